format: 1
title: Goblin Teams
tagline: Three kinds of goblin for Blood Bowl, with nets, spiders, fungus beer and a shaman who means well.
host: Blood Bowl, 3rd edition, with Death Zone
credit: >-
  From “Nu Roolz fer Gobbos!” v1.1, fan rules for Blood Bowl by Milo Sharp, sent to a mailing list on 30 March 1996.
  This is an unofficial restatement in our own words.
rights: >-
  The source states no licence. In 1996 its author asked that it not be reposted or reworked for the time being.
accent: "#2f6b1f"
cover: art/cover.svg
cover_words: true
opener: art/opener.svg
facts:
  team lists: "{{ len(rows(team_lists)) }}"
  to be sent off: "{{ penalty_number }}+"
  pints of beer: "{{ pints_die }}"
  shaman spells: "{{ len(rows(spells)) }}"

values:
  # The source's
  common_ma: 5
  forest_ma: 6
  stunty_ally_factor: 2
  penalty_number: 9
  nets_per_drive: 1
  net_dodge: -2
  net_slowing: 2          # a netted player's movement is divided by this
  stik_armour: 1
  stik_injury: 1
  pints_die: d6
  beer_penalty: -1
  pint_price: 1,000
  bolts_on: 1
  bolt_die: d6
  fright_range: 3
  shaman_targets: 2
  vanish_die: d6
  vanish_divisor: 2
  return_die: d6
  winnings_bonus: 1
  godly_strength: 1
  # The host game's
  budget: 1,000,000
  on_pitch: 11
  skill_die: d6
  armour_dice: 2d6
  penalty_dice: 2d6
  tackle_zone: -1
  accurate_bonus: 1
  wizard_cost: 150,000
  wakes_on: 4
  fireball_dice: d6
  lightning_dice: 2d6
  foul_range: 3
  foul_penalty: -1
  foul_block: 2
  # The editor's, some as stand-ins for the host game's
  squad_limit: 16
  net_teams: 2
  reins_die: d6
  dazed_on: 1
  big_guy_points: 2
  mighty_blow: 1
  stunty_pass: -1
  stunty_injury: 1
  apothecary_cost: 50,000
  apothecary_needs: 2
  fan_cost: 10,000
  most_fans: 9
  skill_value: 20,000     # what each earned skill, and each point of a figure, adds to a player's value
  figure_value: 30,000
  halves: 2
  turns_per_half: 8
  pitch_length: 26
  pitch_width: 15
  reach_on: 4             # pre-rolled matches: a Thumper or Netter finds a target
  near_on: 5              # pre-rolled matches: a rider is near enough to take fright
  spill_on: 4             # pre-rolled matches: a dropped ball goes to the other team
  state_every: 4          # pre-rolled matches: turns between summaries
  matches_missed: 1       # leagues: by a player who is seriously injured
  gains_to_score: 2
  most_edge: 2
  # For house rules. As it stands here, it leaves the source's game alone.
  beer_to_reserves: no    # whether a pint returns a goblin to Reserves, and not to the pitch

book:
  - title: How to Play
    show: [you_need, the_aim, each_match, key_rolls, first_game]
  - title: Three Kinds of Goblin
    spots: [art/spot-1.svg]
    show: [background, choosing, buying, team_lists]
  - title: Goblins
    show: [common_goblins, common_list]
  - title: Night Goblins
    show: [night_goblins, night_list]
  - title: The Brewmeister
    spots: [art/spot-3.svg]
    show: [brewmeister, beer_odds, a_dose]
  - title: Netters and Thumpers
    show: [net_team, penalty_odds, a_penalty, moon_lickers]
  - title: The Net
    spots: [art/spot-5.svg]
    show: [the_net, net_odds, netted_odds, a_net]
  - title: The Big Stik
    spots: [art/spot-2.svg]
    show: [the_stik, stik_advice, stik_or_block, stik_odds, a_swing]
  - title: Forest Goblins
    spots: [art/spot-1.svg, art/spot-6.svg]
    show: [forest_goblins, forest_list, riders, web_wasters]
  - title: Woah Nelly!
    spots: [art/spot-6.svg]
    show: [woah_nelly, taking_fright, frights, spider_plan, fright_odds, a_bolt, a_fright]
  - title: The Shaman
    spots: [art/spot-4.svg]
    show: [the_shaman, spells, reading_spells, kaboom, shaman_odds, a_spell]
  - title: Stars and Allies
    spots: [art/spot-7.svg]
    show: [allies, stunty_league, not_supplied]
  - title: Hiring
    show: [hiring]
  - title: Event Sheets
    show: [event_sheets, progress, bolt_paths, list_balance, gutter_gits]
  - title: From the Host Game
    show: [host_rolls, agility_table, ball_rolls, host_harm, injuries, block_dice, host_skills, stand_ins]

sheet:
  - {title: Before the match, show: [choosing, brewmeister]}
  - {title: Woah Nelly!, show: [woah_nelly, scatter_plan, taking_fright, frights]}
  - {title: Net Teams, show: [the_net, the_stik, net_team]}
  - {title: Net odds, show: [net_odds]}
  - {title: Stik odds, show: [stik_or_block]}
  - {title: The Shaman, show: [the_shaman, spells]}
  - {title: Reading the spells, show: [reading_spells, kaboom]}
  - {title: Agility, show: [host_rolls, agility_table]}
  - {title: The ball, show: [ball_rolls]}
  - {title: Blocks, show: [host_harm, block_dice]}
  - {title: The injury roll, show: [injuries, stand_ins]}
  - {title: Keep count, show: [trick_track]}

tallies:
  trick_track:
    title: Tally
    rows: [Touchdowns, Pints left, Nets thrown, Shaman used]
    columns: [Home, Away]
  turn_track:
    title: Turn by turn
    rows: [Home, Away]
    columns: halves * turns_per_half
  casualty_list:
    title: Casualties and sendings-off
    rows: on_pitch
    columns: [Player, Team, Turn, What happened, Pint or apothecary]

score_sheet:
  fields: [Home, Away, Venue, Date, Referee, Winnings]
  show: [turn_track, trick_track, casualty_list]

figures:
  spider_plan:
    title: A nervous spider
    file: spider.svg
    wide: true
    data: {ways: rows(scatter)}
    text: The numbering of the directions is the editor's; your own scatter template will do as well.
  scatter_plan:
    title: Scatter
    origin: editor
    file: scatter.svg
    data: {ways: rows(scatter)}
  event_chart:
    title: Turn by turn
    file: events.svg
    alt: A timeline of what befell each team, turn by turn. The log tells the same in words.
    wide: true
    data:
      marks: chart_marks(events)
      names: "[team.name for team in setup.sides]"

glossary:
  AG, AV, MA, ST: Agility, Armour Value, Movement Allowance and Strength.
  Big Stik: A Thumper's club, which goes straight to the armour roll.
  Brewmeister: The Night Goblins' apothecary, who has only one remedy.
  Drive: The play from a kick-off to a touchdown or the end of a half.
  Net Team: A Netter and a Thumper, bought and sent off together.
  Penalty roll: A roll after a drive, to see whether the referee has noticed a secret weapon.
  Stunty league: A league of goblin and halfling teams.
  Woah Nelly!: The risk that a rider's spider bolts or throws him.
