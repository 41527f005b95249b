format: 1
title: Tunnels & Trolls
tagline: Everyone rolls a fistful of dice, the smaller heap bleeds, and doubles may save you.
credit: >-
  From conversion notes on Tunnels & Trolls signed Jason, last updated on 26 June 2000. This is an unofficial
  restatement of those notes in our own words, and no substitute for the game's rulebook.
rights: The notes state no licence. Tunnels & Trolls belongs to its owners.
accent: "#5b2a86"
cover: art/cover.svg
cover_words: true
opener: art/opener.svg
facts:
  attributes: "{{ len(rows(attributes)) }}"
  minutes a round: "{{ round_minutes }}"
  for a level 1 save: "{{ save_target(1) }}"
  saves fail, at best: "{{ chance(save_throws().total < save_minimum) | one_in }}"

values:
  round_minutes: 2
  turn_minutes: 10
  spells_a_round: 1
  st_recovery: 1
  attribute_dice: 3d6
  dwarf_st: 2
  elf_chr: 1.5
  gifted_minimum: 12
  warrior_armour: 2
  wizard_dice: 2
  sense_feet: 30
  iron_level: 3
  level_raises: 1
  adds_above: 12
  adds_below: 9
  missile_dex: 2
  tongue_iq: 12
  save_dice: 2d6
  save_base: 15
  save_step: 5
  save_minimum: 5
  faint_low: 2
  faint_high: 3
  combat_die: 6
  mundane_dice: 6
  buckler_hits: 3
  mr_per_die: 10
  mr_free_dice: 1
  mr_per_add: 2

  # The source's own examples.
  sample_st: 15
  sample_lk: 4
  sample_dex: 20
  sword_dice: 3
  sword_adds: 4
  veteran_adds: 12
  python_mr: 50
  sample_loss: 5

  # The editor's: the fighters in the odds tables, and the pre-rolled fights.
  veteran_con: 15
  novice_con: 11
  party_lines: 8
  easy_percent: 100
  fair_percent: 115
  grim_percent: 130
  most_monsters: 4
  peril_level: 1
  peril_damage: d3
  stunt_factor: 2
  stunt_nerve: 9
  parting_blow: d6
  lull_rounds: 4
  round_limit: 15
  state_gap: 3
  league_points: 10
  odd_plurals: {cave goose: cave geese}

book:
  - title: How to Play
    show: [you_need, the_aim, each_round, key_rolls, first_game]
  - title: Going Underground
    spots: [art/spot-1.svg]
    show: [the_notes, game_time, negotiable, not_in_the_notes]
  - title: Making a Delver
    spots: [art/spot-5.svg]
    show: [rolling_up, attributes, speed, kindreds, kindred_factors, personal_adds, adds_ruler, adds_example,
           languages, tongues, new_delver_example]
  - title: Warriors and Wizards
    spots: [art/spot-2.svg]
    show: [delver_types, wizardry, staves, advancement, known_levels]
  - title: Saving Rolls
    spots: [art/spot-3.svg]
    show: [saving_rolls, save_targets, lucky_example, save_chances]
  - title: Combat
    spots: [art/spot-6.svg]
    show: [combat_round, round_figure, sharing_example, wounds, stand_offs]
  - title: Kitting Out
    show: [arms, weapons, armours, lantern_company, second_sons]
  - title: Monsters
    spots: [art/spot-4.svg]
    show: [monster_ratings, monster_attacks, python_example, duel_example, monsters]
  - title: How Big a Monster?
    spots: [art/spot-7.svg]
    show: [the_cliff, cliff_chart, novice_duels, sizing_up, fair_ratings, party_rounds]
  - title: A Fight in the Dark
    show: [prerolled_fights, fight_tactics, tactics_balance]
  - title: Saves in Other Games
    show: [converting, save_conversion, save_on_d20]

sheet:
  - title: Delvers
    show: [rolling_up, personal_adds, delver_types]
  - title: Time and magic
    show: [game_time, wizardry]
  - title: Saving rolls
    show: [saving_rolls, save_targets]
  - title: Every combat round
    show: [combat_round]
  - title: Wounds and stand-offs
    show: [wounds, stand_offs]
  - title: Monsters
    show: [monster_ratings, monster_attacks]
  - title: Will the save be made?
    show: [save_chances]
  - title: In other games
    show: [save_conversion]
  - title: A fair fight
    show: [sizing_up, fair_ratings]
  - title: Weapons
    show: [weapons]
  - title: Armour
    show: [armours]
  - title: Perils, stunts and flight
    show: [fight_tactics]
  - title: Afterwards
    show: [advancement, languages]
  - title: Tally
    show: [round_tally]

glossary:
  Adds: What a fighter adds to the dice. Personal Adds come from ST, LK and DEX; weapons and monsters have their own.
  Adventure Points (AP): The experience that brings new levels.
  Delver: An adventurer.
  Hits: Points of damage, and the number of them that armour stops.
  Kindred: A people, such as dwarves or elves.
  L1SR: A level 1 saving roll. The attribute follows, as in “L1SR on LK”.
  Monster Rating (MR): One number for both a monster's health and its attack.
  Stand-off: A fight in which neither side can hurt the other.
