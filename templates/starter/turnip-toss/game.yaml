# Start here. Any file in this folder may hold any section; split them as you like.
format: 1
title: Turnip Toss
tagline: Three barrels, a sack of turnips and the honour of the village.
credit: An example game, written for Dicepress.
rights: Yours to change and to pass on.
accent: "#2f5d34"

# Each number of the rules stands once. Change one, and the text, the odds and the matches all follow.
values:
  side: 3
  ends: 4
  throw: 2d6
  splat: 2
  budget: 12

facts:
  to a side: "{{ side }}"
  ends: "{{ ends }}"
  to throw: "{{ throw }}"

# The order of the rulebook, and of the referee sheet, by id.
book:
  - title: Playing
    show: [the_fair, the_match, green, throwing, barrels, first_throw, splats, wind, picking_a_side, folk, villagers]
  - title: Tactics
    show: [which_barrel, spread, tactics]

sheet:
  - title: Before the match
    show: [the_match, wind]
  - title: Each throw
    show: [throwing, barrels, splats]
  - title: Odds and score
    show: [which_barrel, score]

sheets:
  players:
    title: Player aid
    sections:
      - {title: Your throw, show: [throwing, barrels, which_barrel]}

tallies:
  score: {title: Score, rows: [Home, Away], columns: ends}

score_sheet:
  fields: [Date, Village, Judge]
  show: [score]
