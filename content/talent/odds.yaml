rules:
  which_swing:
    title: Swing Hard
    index_title: false
    origin: editor
    text: |
      A STR swing looks a poor bargain. An average batter who uses it forfeits
      {{ chance(at_bat(0, 0, style="STR").outcome == "batter forfeits") }} of at-bats, against
      {{ chance(at_bat(0, 0).outcome == "batter forfeits") }} with DEX.

      But its retrieval dice average {{ mean(retrieval("STR")) | decimal(1) }} against
      {{ mean(retrieval("DEX")) | decimal(1) }}, and every miss makes the pitcher throw again, with another chance to
      foul out. Batting first against a DEX hitter, with ties replayed, the average champion takes
      {{ chance(first_takes_round(champion(0, "STR"), champion())) }} of rounds with STR and
      {{ chance(first_takes_round(champion(), champion())) }} with DEX.

      **Mixed** batting swings with STR until one more miss would forfeit, and then with DEX. For the average champion
      it is the best of the three.

claims:
  swing_hard:
    text: The average champion takes more rounds with STR than with DEX
    origin: editor
    figure: chance(first_takes_round(champion(0, "STR"), champion()))
    above: chance(first_takes_round(champion(), champion()))
  mix_them:
    text: Mixed batting takes more still
    origin: editor
    figure: chance(first_takes_round(champion(0, "mixed"), champion()))
    above: chance(first_takes_round(champion(0, "STR"), champion()))
  strong_slog:
    text: A batter whose STR modifier is higher than his DEX's does best with STR alone
    origin: editor
    figure: "chance(first_takes_round({**champion(0, 'STR'), heave: 1}, champion()))"
    above: "chance(first_takes_round({**champion(0, 'mixed'), heave: 1}, champion()))"
  misses_tire:
    text: A pitcher fouls out more often against a STR swing
    origin: editor
    figure: chance(at_bat(0, 0, style="STR").outcome == "pitcher forfeits")
    above: chance(at_bat(0, 0).outcome == "pitcher forfeits")

odds:
  one_pitch:
    title: One pitch
    rows: {name: modifier, label: Pitcher, values: "range(-1, 4)", each: "{{ modifier | signed }}"}
    cells:
      Foul: chance(throw_pitch(modifier).grade in ["foul", "fumble"]) | percent(0)
      Fair: chance(throw_pitch(modifier).grade == "fair") | percent(0)
      Dangerous: chance(throw_pitch(modifier).grade in ["dangerous", "critical"]) | percent(0)
  at_bat_odds:
    title: Who forfeits?
    text: Against a DEX swing at +0. The pitcher's CHAR is +0.
    rows: {name: modifier, label: Pitch, values: "range(-1, 4)", each: "{{ modifier | signed }}"}
    cells:
      Pitcher: chance(at_bat(modifier, 0).outcome == "pitcher forfeits") | percent(0)
      Batter: chance(at_bat(modifier, 0).outcome == "batter forfeits") | percent(0)
      Neither: chance(at_bat(modifier, 0).outcome == "playable") | percent(0)
  scrum_chart:
    title: The chance of making a distance or more
    style: lines
    wide: true
    text: A run of saves between equal sides, with no modifiers.
    rows: {name: mark, label: Distance, values: "range(1, 8)"}
    columns: {name: style, label: Hit, values: {DEX hit: "'DEX'", STR hit: "'STR'"}}
    cell: chance(scrum(style) >= mark)
  edge_odds:
    title: What friends are worth
    text: Average distance, by the batting side's edge in numbers and strength.
    rows: {name: edge, label: Edge, values: [-4, -2, 0, 2, 4], each: "{{ edge | signed }}"}
    cells:
      DEX hit: mean(scrum("DEX", edge=edge)) | decimal(1)
      STR hit: mean(scrum("STR", edge=edge)) | decimal(1)
  injury_odds:
    title: Somebody is hurt in the scrum
    rows: {name: number, label: Players, values: "[10, 2 * side_size, 30]"}
    cells:
      Usually: chance(casualties(number) > 0) | percent(0)
      With hatred: chance(casualties(number, True) > 0) | percent(0)
  swing_odds:
    title: Average distance of a play
    text: By the modifier used to swing, all others being +0. A forfeit counts 0.
    rows: {name: modifier, label: Modifier, values: "range(-2, 4)", each: "{{ modifier | signed }}"}
    cells:
      With DEX: "mean(one_play({**champion(), dex: modifier}, champion()).distance) | decimal(2)"
      With STR: "mean(one_play({**champion(0, 'STR'), heave: modifier}, champion()).distance) | decimal(2)"
  style_rounds:
    title: Taking the round
    text: Batting first against a DEX hitter, by your STR modifier. All else is +0, and ties are replayed.
    rows: {name: modifier, label: STR, values: "range(-2, 4)", each: "{{ modifier | signed }}"}
    columns: {name: style, label: Swing, values: {DEX: "'DEX'", STR: "'STR'", Mixed: "'mixed'"}}
    cell: "chance(first_takes_round({**champion(0, style), heave: modifier}, champion()))"
  long_matches:
    title: Does the better champion win?
    style: grid
    wide: true
    text: Better at everything than an average rival, with equal sides, DEX swings and no injuries.
    rows: {name: modifier, label: Better by, values: [1, 2], each: "{{ modifier | signed }}"}
    columns: {name: rounds, label: Best of, values: "[1, usual_rounds, big_rounds] + solemn_rounds"}
    cell: chance(champions_match(champion(modifier), champion(), rounds)) | percent(0)
  ball_odds:
    title: The weight of the evidence
    text: The favoured side's chance of winning a trial between average champions, both with the court's bat.
    rows: {name: favour, label: Ball, values: [1, 2], each: "{{ favour | signed }}"}
    columns: {name: rounds, label: Best of, values: solemn_rounds}
    cell: chance(champions_match(equipped(champion(), favour, True), equipped(champion(), 0, True), rounds)) | percent(0)
