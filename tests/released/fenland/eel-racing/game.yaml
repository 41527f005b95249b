format: 1
id: eel-racing
title: Eel Racing
tagline: First eel through {{ lengths }} lengths of drain wins.
host: Any game with a marsh
credit: Collected by Osbert Reed.
rights: Free to copy among friends.
language: en-GB
accent: "#2f5d34"
facts:
  lengths to a race: "{{ lengths }}"
  eels to a stable: "{{ stable_size }}"

values:
  lengths: 18
  stable_size: 3
  wriggle: 2d4
  dart_needs: 7
  purse: 1,200
  stake_factor: 1.5
  posts: [4, 9, 15]
  tidal: true
  bell: 010
  start_time: 1:30
  crowd: 40

glossary:
  Grig: A young eel.
  Sluice: The gate at the end of the drain.

book:
  - title: In the Drain
    show: [swimming, lore, warning, gap, water, first_heat, lucky_heat, drain]
  - title: The Odds
    show: [darting, bait_odds, spread, pace_lines, coaxing]
sheet:
  - title: Every heat
    show: [swimming, water, laps]
score_sheet:
  fields: [Fair, Steward]
  show: [laps]
