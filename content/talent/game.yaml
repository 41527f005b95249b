format: 1
title: Talent
tagline: Half baseball, half rugby, and binding in law. Mind your ribs.
host: Any old-school d20 game
credit: >-
  From a blog article on the islanders of the Lantern Berth, written for a hexcrawl of that region; its writer is not
  named. This is an unofficial restatement in our own words.
rights: The article states no licence.
accent: "#1f4e79"
cover: art/cover.svg
cover_words: true
opener: art/opener.svg
facts:
  for a fair pitch: "{{ needed(fair_pitch) }}+"
  to hit it: "{{ needed(playable_hit) }}+"
  fouls to forfeit: "{{ foul_limit }}"
  rounds, as a rule: "{{ usual_rounds }}"

values:
  usual_rounds: 3
  big_rounds: 5
  solemn_rounds: [7, 9]
  action_die: 20
  fair_pitch: 8
  dangerous_pitch: 14
  foul_limit: 3
  jeer_penalty: 1
  bruise_penalty: 1
  str_penalty: 2
  playable_hit: 10
  great_hit: 18
  great_bonus: 1
  critical_bonus: 2
  miss_limit: 3
  dex_retrieval: d10
  str_retrieval: 2d6
  scrum_save: 14
  player_edge: 1
  stronger_edge: 2
  directing_die: d4
  injury_die: d20
  hatred_die: d12
  hurt_on: 1
  club_bonus: 1
  court_bonus: 3

  # The editor's: stand-ins for the host game, and the pre-rolled matches.
  score_dice: 3d6
  side_size: 9
  roster_lines: 12
  turnout: d5 - 3
  stronger_by: 6
  brawl_target: 12
  brawl_damage: d2
  mass_damage: d12

book:
  - title: How to Play
    show: [you_need, the_aim, each_play, key_rolls, first_game]
  - title: The Islanders' Game
    spots: [art/spot-1.svg]
    show: [islanders, occasions, kit, other_sports]
  - title: The Shape of a Match
    spots: [art/spot-5.svg]
    show: [the_play, ground_figure, rounds_and_matches, champions, dice_rules, score_modifiers]
  - title: Pitching
    show: [pitching, one_pitch, forfeit_example]
  - title: Batting
    spots: [art/spot-2.svg]
    show: [batting, bruises, at_bat_figure, hit_example, at_bat_odds]
  - title: DEX or STR?
    spots: [art/spot-7.svg]
    show: [which_swing, swing_odds, style_rounds, long_matches]
  - title: The Scrum
    spots: [art/spot-6.svg]
    show: [retrieval_rule, three_scrums, scrum_of_saves, scrum_example, stand_in_scrums, mass_example, scrum_chart,
           edge_odds]
  - title: Injuries
    spots: [art/spot-3.svg]
    show: [injuries, injury_odds, injury_example]
  - title: Trial by Talent
    spots: [art/spot-4.svg]
    show: [courts, court_bat_rule, star_metal, bat_tricks, judges_balls, ball_odds]
  - title: Ready to Play
    show: [gannets, ropewalk, prerolled_matches, match_balance]

sheet:
  - title: Before play
    show: [rounds_and_matches, champions]
  - title: Rolls and saves
    show: [dice_rules, score_modifiers]
  - title: 1. The pitch
    show: [pitching, one_pitch]
  - title: 2. The swing
    show: [batting, bruises]
  - title: 3. The scrum
    show: [retrieval_rule, scrum_of_saves]
  - title: 4. Injuries
    show: [injuries, injury_odds]
  - title: 5. Change over
    show: [the_play]
  - title: Score
    show: [line_tally, count_tally]
  - title: Longer scrums
    show: [three_scrums, stand_in_scrums]
  - title: In court
    show: [courts, court_bat_rule]
  - title: The evidence
    show: [judges_balls]
  - title: The at-bat
    show: [at_bat_odds]
  - title: DEX or STR?
    show: [style_rounds]

glossary:
  At-bat: One champion's turn with the bat, ending in a playable ball or a forfeit.
  Bruise: A penalty on the batter's rolls that lasts until the round ends.
  Champion: The player who pitches and bats for a side.
  Distance: How far the batter gets in the scrum; the score of a play.
  Harpooners: The body that recruits at games and tries the gravest crimes. They may not play.
  Play: An at-bat and the scrum that follows it.
  Retrieval score: How long the defence takes to bring the ball back.
  Scrum: The batting side's charge, and the other side's efforts to stop it.
