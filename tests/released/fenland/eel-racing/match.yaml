procedures:
  dart:
    about: Whether an eel darts.
    inputs: bonus=0
    steps: |
      total = roll(wriggle) + bonus
      return total > dart_needs or (total == dart_needs and level_dart == "meets")
  swim:
    inputs: bonus=0, who="The eel"
    steps: |
      gone = roll(wriggle) + bonus
      say "{who} swims {plural(gone, 'length')}."
      if gone >= dart_needs:
        say "It darts on."
        gone += 2
      return gone
  stall:
    steps: |
      stuck = d4 == 1
      while stuck:
        stuck = d2 > 0
      return True
  new_race:
    inputs: teams
    steps: |
      sides = [{name: team.name, vigour: sum([p.vigour + (p.oiled == "yes") for p in team.players])} for team in teams]
      sides = (sides + [{name: "Parson's Eel", vigour: 1}, {name: "Miller's Eel", vigour: 1}])[:2]
      state = draw(water)
      prize = draw(prizes)
      return {sides: sides, water: state.text, drag: state.drag, prize: prize.text}
  race:
    inputs: setup, coax, nobbled
    steps: |
      gone = [0, 0]
      track = [[0], [0]]
      heat = 0
      while max(gone) < lengths:
        heat += 1
        heading "Heat {heat}"
        for side in range(2):
          bonus = setup.drag + setup.sides[side].vigour
          if side == 0 and coax == "tickle": bonus += 1
          if side == 1 and nobbled == "yes": bonus -= 1
          made = swim(bonus, setup.sides[side].name)
          gone[side] += made
          track[side] += [gone[side]]
          emit swam(side=side, made=made)
      say "A crowd of {crowd} cheers."
      winner = "draw" if gone[0] == gone[1] else "home" if gone[0] > gone[1] else "away"
      return {winner: winner, score: gone, length: heat, track: track, summary: "It ends {gone[0]} to {gone[1]}."}

match:
  title: A race at the fair
  unit: heats
  options:
    coax: {about: Coaxing, choices: [whistle, tickle]}
    nobbled: {about: Rival nobbled, choices: [no, yes], secret: true}
  setup: new_race(teams)
  play: race(setup, coax, nobbled)
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players:
    - text: The prize is {{ setup.prize }}, and the water is {{ setup.water }}.
    - title: The runners
      rows: setup.sides
      cells: {Runner: row.name, Vigour: row.vigour}
      wide: false
    - show: laps
    - {title: The posts, when: tidal, chart: "[{name: 'Posts', points: posts}]"}
  referee:
    - {title: Final lengths, rows: '[["Nearside", "Farside"], result.score]'}
    - {title: Progress, chart: "[{name: 'Nearside', points: result.track[0]}]"}
    - {title: Best swim, text: Of either eel., wide: true, rows: "[max(events, by='made')]", cells: {Made: row.made}}
    - {show: drain, when: len(events) > 0}

strips:
  swims: {title: Swims, text: Tick one off for each heat., roll: swim(), each: "{{ result }} lengths", count: 8}

balances:
  coaxing:
    title: Does tickling pay
    origin: editor
    wide: false
    index: [Tickling]
    text: Nearside is coaxed.
    count: 50
    cases: {Whistled: {coax: whistle}, Tickled: {coax: tickle, lengths: 24}}
