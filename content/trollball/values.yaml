values:
  # From the source.
  goal_points: 1
  squad: 7
  great_trolls: 1
  goalies: 1
  fielders: 4
  referees: 2
  field_length: 153         # feet
  field_width: 90
  goal_width: 30
  post_distance: 30
  giant_skill: 100
  giant_damage: 2d6
  giant_flight: 2d6         # metres
  crowd_casts: d10
  one_hand_share: 0.5       # of the carrier's STR
  bolt_length: 2d6          # metres
  sprint_speed: 2
  sprint_fatigue: 2
  catch_share: 0.5          # of Throw
  dive_factor: 2
  punt_scatter: d20         # feet
  lob_scatter: d20

  # From RuneQuest.
  round_seconds: 12
  sure_success: 5
  sure_failure: 96
  critical_share: 0.05
  special_share: 0.2
  resist_base: 50
  resist_step: 5
  resist_floor: 5
  resist_ceiling: 95
  fatigue_penalty: 1
  fatigue_rest: d3-1

  # The editor's.
  match_rounds: 20
  foot: 0.3048              # metres
  troll_move: 30            # metres a round
  busy_share: 0.5           # of that, for a troll who also acts or carries
  trollkin_move: 20
  trollkin_dodge: 25
  round_fatigue: 1
  catch_on: 2               # feet
  catch_near: 6
  catch_dive: 20
  shortest_lob: 1           # metres
  zone_grace: 1             # rounds
  giant_patience: d4        # rounds
  sponsor_healing: d6

claims:
  five_on_the_field:
    text: Trolls that a side has on the field
    figure: goalies + fielders
    stated: 5
    printed: false
  two_substitutes:
    text: Substitutes that a full side has left over
    figure: squad - goalies - fielders
    stated: 2
    printed: false
  missiles_that_hit:
    text: A missile from the crowd hits
    figure: chance(missile() > 0)
    stated: 2/6
  mean_barrage:
    text: Mean damage of a barrage, before armour
    figure: mean(crowd_barrage())
    stated: 55/8
    origin: editor
