format: 1
title: Goat-ball
tagline: Dodgeball on stone pillars, played by goliaths. Keep the ball in the air and your feet off the ground.
host: Dungeons & Dragons, 5th edition
credit: >-
  From a blog article on playing goat-ball in Dungeons & Dragons 5th edition, and two readers' comments on it. The
  article's writer is not named. This is an unofficial restatement in our own words.
rights: The source states no licence.
accent: "#8a4b08"
cover: art/cover.svg
cover_words: true
opener: art/opener.svg
facts:
  platforms: "{{ platforms }}+"
  passes to heat: "{{ hot_passes }}"
  to stay up: "DC {{ fall_dc }}"
  a side, we suggest: "{{ team_size }}"

values:
  # The source's
  platforms: 12
  usual_teams: 2
  hot_passes: 3
  fall_dc: 5
  players_per_zone: 3
  # The host game's
  check_die: d20
  average_score: 10
  points_per_modifier: 2
  # The editor's
  team_size: 4
  smallest_side: 2
  largest_side: 6
  time_limit: &limit 20   # passes; 0 plays to a finish
  extra_time: 40          # the most passes that are added while the hot hits are level
  nightfall: 600          # passes after which a pre-rolled match with no time limit is abandoned
  steady_lead: 2          # a steady side shoves until it has this many more players standing
  state_every: 5          # passes between a handout's summaries
  passes_shown: 20        # on the score sheet and the chart, when there is no time limit
  spear_damage: d6
  stock_skill: 5          # the modifier that the odds tables assume
  stock_strength: 2d6 + 8
  stock_dexterity: 2d6 + 6
  stock_proficiency: 2
  stock_hit_points: d8 + 3
  highest_score: 30
  # For house rules. As they stand here, they leave the source's game alone.
  hits_to_win: 0          # hot hits in one possession that win outright; 0 needs the whole side out
  shoves_a_side: 0        # the most Knock-Offs that a side may try in a pass; 0 is no limit
  second_target: no       # whether a hot throw whose target has fallen may go at someone else

book:
  - title: How to Play
    show: [you_need, the_aim, each_pass, key_rolls, first_game]
  - title: Up on the Pillars
    spots: [art/spot-1.svg]
    show: [the_game, the_ground, winning, host_checks, ground_plan]
  - title: A Pass, Step by Step
    spots: [art/spot-5.svg]
    show: [opening, declaring, actions, settling, pass_flow, first_catch, a_shove, a_pass]
  - title: The Hot Ball
    spots: [art/spot-2.svg]
    show: [hot_ball, turnovers, a_hot_throw, hot_odds]
  - title: Throw or Shove?
    spots: [art/spot-3.svg]
    show: [advice, shove_odds, footing_odds, spoil_odds, join_odds]
  - title: The Endless Game
    spots: [art/spot-6.svg]
    show: [endless, the_clock, length_odds, cure_odds]
  - title: Zones
    spots: [art/spot-7.svg]
    show: [zone_rules, zone_plan, first_reader, second_reader, zone_odds]
  - title: Quick Resolution
    show: [quick_rules, quick_odds, a_quick_game]
  - title: Wilder Games
    spots: [art/spot-4.svg]
    show: [thunder, a_thunder_scrum, blood_ball, a_spear, empowered, wyrmdoom, no_spell_list]
  - title: Sides and Tactics
    show: [pre_rolled, tactics, the_brawl, tactic_balance, ibexes, marmots]

sheet:
  - {title: Before play, show: [the_ground, opening, host_checks]}
  - {title: Each pass, show: [declaring, actions]}
  - {title: Settle it, show: [settling]}
  - {title: The hot ball, show: [hot_ball]}
  - {title: Turnovers and winning, show: [turnovers, winning, the_clock]}
  - {title: The throw, show: [join_odds]}
  - {title: The shove, show: [shove_odds]}
  - {title: "Option: zones", show: [zone_rules, first_reader, second_reader]}
  - {title: "Option: quick resolution", show: [quick_rules]}
  - {title: Variants, show: [thunder, blood_ball, empowered]}
  - {title: Keep count, show: [pass_track]}

tallies:
  pass_track:
    title: Tally
    rows: [Passes played, Completed in a row, Hot hits]
    columns: [Home, Away]
  pass_record:
    title: Pass by pass
    rows: time_limit if time_limit > 0 else passes_shown
    columns: [Carrier, Throw, Intercept, In a row, Who is out, Hot hits]
  final_score:
    title: Result
    rows: [Home, Away]
    columns: [Hot hits, Players left, Quick resolution]

score_sheet:
  fields: [Home, Away, Ground, Stakes, Referee, Goat]
  show: [pass_record, final_score]

# The time limit is pinned, because without one some of these games would never end.
balances:
  tactic_balance:
    title: Does shoving pay?
    text: Each tactic against steady play, with equal players and the editor's time limit.
    cases:
      Classic: {home_tactic: classic, sides: even, time_limit: *limit}
      Rough: {home_tactic: rough, sides: even, time_limit: *limit}
      Brawl: {home_tactic: brawl, sides: even, time_limit: *limit}

figures:
  ground_plan:
    title: Heating the ball
    file: ground.svg
    wide: true
    text: Each pass goes to a fresh platform, and then the ball is hot. The layout is only a suggestion.
  zone_plan:
    title: A ground in zones
    file: zones.svg
    wide: true
    data: {count: zone_count(usual_teams * team_size)}
    text: A throw across the ground. The zone layout is the editor's.
  pass_flow:
    title: The flow of a pass
    file: flow.svg
    wide: true
  play_chart:
    title: The run of play
    file: play.svg
    alt: A timeline of the match, pass by pass, for each side. The log tells the same in words.
    wide: true
    data:
      turns: timeline(setup, events)
      names: "[setup.home.name, setup.away.name]"

glossary:
  Blood-ball: Goat-ball with a spear for a ball.
  Carrier: The player who holds the ball.
  Hot ball: A ball that may be thrown at opponents, after {{ hot_passes | words }} completed passes over {{ hot_passes + 1 | words }} platforms.
  Knock-off: Putting an opponent out, by a shove or a hot ball. With capitals, the action of shoving.
  Margin: The amount by which a Throw or Intercept check beats DC {{ fall_dc }}.
  Pass: One round of play; also a throw to a team-mate.
  Thunder scrum: A game of more than {{ usual_teams | words }} teams, all against all.
  Turnover: A change of possession, which brings back everyone who is out.
