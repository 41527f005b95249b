format: 1
title: Trollball
tagline: The players are armed, the referees are giants, and the ball would rather be anywhere else.
host: RuneQuest, 3rd edition
credit: >-
  Trollball comes from the RuneQuest supplement *Troll Realms*. These rules restate, in our own words, a fan's
  summary of that game; the summary does not name its writer.
rights: >-
  The summary states no licence. This edition is unofficial, and is not endorsed by the publishers of RuneQuest.
accent: "#9b1c16"
cover: art/cover.svg
cover_words: true
opener: art/opener.svg
facts:
  to a side: "{{ squad }}"
  on the field: "{{ goalies + fielders }}"
  giant referees: "{{ referees }}"
  point a goal: "{{ goal_points }}"

spots: [art/spot-1.svg, cards/trollkin.svg]
book:
  - title: How to Play
    show: [you_need, the_aim, each_round, key_rolls, first_game]
  - title: The Game
    spots: [art/spot-1.svg]
    show: [old_sport, winning, sides, sponsors, dead_ball]
  - title: The Field
    show: [field_plan, the_field, red_zones, rites]
  - title: RuneQuest in Brief
    show: [skill_rolls, resistance, stand_ins, resistance_odds, damage_bonus, armours]
  - title: A Round of Play
    spots: [art/spot-5.svg]
    show: [kick_off, round_order, moving, actions, dodging, dodge_odds]
  - title: Holding On
    show: [struggling, grip_odds, running_loose, scatter_rose, struggle_example, loose_example]
  - title: Through the Air
    spots: [art/spot-6.svg]
    show: [lobbing, punting, catching, catch_bands, punt_odds, lob_example, punt_example, pass_odds]
  - title: Grabs, Blocks and Blows
    spots: [art/spot-2.svg]
    show: [grabbing, grab_example, blocking, block_example, block_odds, fighting, weapons, casualties]
  - title: The Crowd
    spots: [art/spot-3.svg]
    show: [the_crowd, missiles, armour_odds, barrage_example, barrage_odds]
  - title: Fouls and Giants
    spots: [art/spot-7.svg]
    show: [the_laws, the_giants, giant_example, boot_odds]
  - title: Full Time
    spots: [art/spot-4.svg]
    show: [level_at_time, tie_odds, tie_example]
  - title: Raising a Side
    show: [making_trolls, not_given, stock_skills, stock, gravel_gnashers, mossback_maulers]
  - title: Pre-rolled Matches
    show: [pre_rolled, tactics]

sheet:
  - title: The match
    show: [winning, sides, kick_off]
  - title: The field
    show: [field_sketch, the_field, red_zones]
  - title: Every round
    show: [round_order, moving]
  - title: Rolls
    show: [skill_rolls, resistance, dodging, grabbing]
  - title: The resistance table
    show: [resistance_odds]
  - title: Lobs and punts
    show: [lobbing, punting, catching, catch_bands]
  - title: Blocks and blows
    show: [blocking, fighting]
  - title: The crowd
    show: [the_crowd, missiles]
  - title: The struggle
    show: [struggling, running_loose]
  - title: Scatter
    show: [scatter_rose]
  - title: Fouls and giants
    show: [the_laws, the_giants]
  - title: Casualties
    show: [casualties, dead_ball]
  - title: Level at time
    show: [level_at_time]
  - title: Stock lines
    show: [stock, stand_ins]
  - title: Skills
    show: [stock_skills]
  - title: Armour
    show: [armours]
  - title: Damage bonus
    show: [damage_bonus]
  - title: Blunt weapons
    show: [weapons]
  - title: Score
    show: [score_tally]

tallies:
  score_tally:
    title: Running totals
    rows: [Home, Away, Rounds played, Trollkin's hit points]
    columns: [Tally]
  round_tally:
    title: Round by round
    wide: true
    rows: match_rounds
    columns: [Who has it, Trollkin's hit points, "Fouls, casualties", Home, Away]
  trollkin_tally:
    title: Trollkin used
    wide: true
    rows: 4
    columns: [Name, STR, SIZ, Hit points, Fate]
  goal_tally:
    title: Goals, round by round
    wide: true
    rows: [Home, Away]
    columns: match_rounds

score_sheet:
  fields: [Date, Ground, Home side, Away side, Giants, Priestess]
  show: [round_tally, trollkin_tally]

glossary:
  Barrage: What the crowd throws in one round at trolls in a red zone.
  Carrier: The troll who holds the trollkin.
  Champion: The troll who throws for his side when a match ends level.
  Dark troll: The common troll, and most of any side.
  Floored: Knocked down. A floored troll drops the trollkin and spends a round getting up.
  Goalie: The player who guards the goal and never leaves his red zone.
  Great troll: A bigger and stronger troll. A side may have {{ great_trolls | words }}.
  Lob: A high, arcing throw of the trollkin.
  Mindlink: The spell that joins the priestess's mind to the trollkin's.
  Punt: A kick of the trollkin. It goes further than a lob, and hurts.
  Red zone: The ground before each goal, marked out in blood.
  Restart: The dropping of a trollkin after a goal or a dead ball.
  Sponsor: The cult leader who backs a side and mends its wounded.
  STR, CON, SIZ, DEX: Strength, constitution, size and dexterity.
  Trollkin: A small, stunted relation of the trolls. The ball.
  Warding: The spell on the field that shows up anyone who uses magic.
