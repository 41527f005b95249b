# Pre-rolled matches. Try: dicepress match turnip-toss --count 4 --team wallow
match:
  title: A match of Turnip Toss
  unit: ends
  options:
    home_aim: {about: The home side's barrel, choices: [Middle, Near, Far]}
    away_aim: {about: The away side's barrel, choices: [Middle, Near, Far]}
    strangers:
      about: Rolled-up players
      choices: [any, Smith]
      when: len(teams) < 2
      why: Both sides are teams that you gave.
  setup: new_match(teams, strangers)
  play: play_match(setup, [home_aim, away_aim])
  story: {stakes: setup.prize}      # --story "stakes=the last pie"
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  # The players' copy sees only the set-up, so it cannot spoil the result.
  players:
    - text: "**Wind:** {{ setup.weather.wind }} ({{ setup.weather.modifier | signed }}). **Prize:** {{ setup.prize }}."
    - title: "{{ setup.sides[0].name }}"
      rows: setup.sides[0].players
      cells: {Name: row.name, Trade: row.position, Arm: row.arm}
    - title: "{{ setup.sides[1].name }}"
      rows: setup.sides[1].players
      cells: {Name: row.name, Trade: row.position, Arm: row.arm}
    - show: score
  referee:
    - {title: Running score, chart: result.lines}
  # Printed in the log at each `emit state`, so that players can take over from there.
  state:
    - title: After end {{ state.end }}
      rows: zip(setup.sides, state.score)
      cells: {Side: "row[0].name", Score: "row[1]", Ends left: ends - state.end}

procedures:
  new_match:
    inputs: given, strangers
    steps: |
      unused = shuffle([row.text for row in rows(names)])
      sides = given
      for name in ["Upper Green", "Mill End"][len(given):]:
        players = []
        for place in range(side):
          trade = pick([row for row in rows(folk) if strangers in ["any", row.key]])
          players += [{name: unused[0], position: trade.key, arm: trade.arm}]
          unused = unused[1:] + unused[:1]
        sides += [{name: name, players: players}]
      weather = draw(wind)
      prize = draw(prizes)
      return {sides: sides, weather: weather, prize: prize.text}

  play_match:
    inputs: setup, aims
    steps: |
      score = [0, 0]
      lines = [{name: team.name, points: [0]} for team in setup.sides]
      for end in range(1, ends + 1):
        heading "End {end}"
        for turn in range(2):
          for player in setup.sides[turn].players:
            score[turn] += toss(aims[turn], player.arm + setup.weather.modifier, player.name)
          lines[turn].points += [score[turn]]
        say "The score is {score[0]}–{score[1]}."
        if end % 2 == 0 and end < ends:
          emit state(end=end, score=score)
      winner = "draw"
      summary = "A draw, {score[0]} all. The judge keeps {setup.prize}."
      if score[0] != score[1]:
        best = index(score, max(score))
        winner = ["home", "away"][best]
        summary = "{setup.sides[best].name} win {max(score)}–{min(score)}, and take {setup.prize}."
      return {winner: winner, score: score, length: ends, summary: summary, lines: lines}

# Results rolled in advance, for the referee to tick off.
strips:
  throws: {title: Throws, roll: roll(throw), count: 30}

# Win rates, from simulated matches.
balances:
  tactics:
    title: Does boldness pay?
    text: The other side always throws for the middle barrel.
    cases:
      Aiming near: {home_aim: Near}
      Aiming far: {home_aim: Far}
