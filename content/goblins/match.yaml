match:
  title: A goblin event sheet
  unit: drives
  options:
    home_list:
      about: Home list
      choices: &lists [any, common, night, forest]
      when: len(teams) == 0
      why: The home team is given, and has its own list.
    away_list:
      about: Away list
      choices: *lists
      when: len(teams) < 2
      why: The away team is given, and has its own list.
    thumpers:
      about: Thumpers
      choices: [swing, block]
      when: >-
        has_thumpers(teams)
        or any([wish == "night" or (wish == "any" and thumpers == "block") for wish in [home_list, away_list][len(teams):]])
      why: Neither team has a Thumper.
    shamans:
      about: Shamans' targets
      choices: [theirs, ours]
      when: has_shaman(teams) or any([wish != "common" for wish in [home_list, away_list][len(teams):]])
      why: Neither team has a Shaman.
  setup: new_match(teams, [home_list, away_list], thumpers, shamans)
  play: play_match(setup, thumpers, shamans)
  story: {stakes: setup.prize, ground: setup.venue}
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players:
    - text: "**The venue:** {{ setup.venue }}. **The prize:** {{ setup.prize }}."
      wide: true
    - title: "{{ setup.sides[0].name }} ({{ setup.sides[0].list }})"
      rows: team_sheet(setup.sides[0])
      wide: true
    - {text: "{{ staff_words(setup.sides[0]) }}", wide: true}
    - title: "{{ setup.sides[1].name }} ({{ setup.sides[1].list }})"
      rows: team_sheet(setup.sides[1])
      wide: true
    - {text: "{{ staff_words(setup.sides[1]) }}", wide: true}
    - {show: turn_track, wide: true}
    - {show: trick_track}
  referee:
    - text: |
        **The venue:** {{ setup.venue }}. **The prize:** {{ setup.prize }}. There is no board behind this sheet: who is
        in reach, and how each drive goes, are the editor's rolls. Dice belong to the player who acts, unless they name another.
      wide: true
    - {show: event_chart}
    - {title: Box score, rows: "box_score(setup, events)", wide: false}
    - title: After the match
      wide: false
      text: |
        **{{ setup.sides[0].name }}:** {{ aftermath(setup, events, 0) }}

        **{{ setup.sides[1].name }}:** {{ aftermath(setup, events, 1) }}
  state:
    - title: "After turn {{ state.number }}: {{ state.game.score[0] }}–{{ state.game.score[1] }}"
      text: |
        {{ ball_words(setup, state.game) }}
        **{{ setup.sides[0].name }}:** {{ team_words(setup, state.game, 0) }}
        **{{ setup.sides[1].name }}:** {{ team_words(setup, state.game, 1) }}
  league:
    leaders:
      Touchdowns: "[roster_place(setup, e.by) for e in events if e.kind == 'touchdown']"
      Carried off: "[roster_place(setup, e.who) for e in events if e.kind == 'carried_off']"
    casualties: >-
      [{**roster_place(setup, who), dead: True} for who in lasting_harm(events, "dead")]
      + [{**roster_place(setup, who), misses: matches_missed} for who in lasting_harm(events, "serious")]

strips:
  reins_checks:
    title: Woah Nelly!
    text: Squares and direction, when he bolts.
    roll: strip_bolt()
  fright_rolls:
    title: Frights
    text: For a rider with AG 3.
    roll: fright()
  swings:
    title: Big Stik
    text: Against a Stunty player with AV 7.
    roll: big_stik(7, True)
    each: "{{ harm_words(result) }}"
  penalty_checks:
    title: Penalty rolls
    text: One entry for the pair.
    roll: penalty_rolls()
    each: '{{ "sent off" if result else "play on" }}'
  castings:
    title: Shaman
    text: Roll any further dice yourself.
    roll: draw(spells).text
    count: 20

balances:
  list_balance:
    title: What the tricks are worth
    text: Event sheets against a team from the common list. They measure our short cuts as much as the lists.
    cases:
      Night: {home_list: night, away_list: common}
      Forest: {home_list: forest, away_list: common}

procedures:
  strip_bolt:
    steps: |
      if not reins().bolts:
        return "steady"
      dash = bolt()
      return "{dash.squares} {dash.direction}"

  has_thumpers:
    inputs: teams
    steps: |
      return any([p.position == "Thumper" for team in teams for p in team.players])

  has_shaman:
    inputs: teams
    steps: |
      return any([team.wizard == "yes" and lookup(team_lists, team.list).wizard == "Shaman" for team in teams])

  stock_team:
    about: A legal team from one list. Specialists come first, then linemen, staff, re-rolls, spares and fans.
    inputs: tribe, name, names
    steps: |
      lines = list_lines(tribe)
      goblin = [line for line in lines if line.key == "Goblin"][0]
      groups = [[line] for line in lines if line.key not in ["Goblin", "Netter", "Thumper"]]
      if tribe == "Night Goblins":
        groups += [[line for line in lines if line.key in ["Netter", "Thumper"]]]
      hired = []
      left = budget - fan_cost
      for group in groups:
        price = sum([line.cost for line in group])
        wanted = pick(range(min(1, group[0].most), group[0].most + 1))
        for i in range(wanted):
          if price + max(0, on_pitch - len(hired) - len(group)) * goblin.cost <= left:
            hired += group
            left -= price
      left -= max(0, on_pitch - len(hired)) * goblin.cost
      hired += [goblin] * (on_pitch - len(hired))
      prices = {wizard: wizard_cost, healer: apothecary_cost, reroll: lookup(team_lists, tribe).reroll, spare: goblin.cost}
      extras = shuffle(["spare", "spare", "spare", "reroll", "reroll"])
      bought = []
      for item in ["wizard", "healer", "reroll"] + extras:
        if prices[item] <= left and (item != "spare" or len(hired) + count(bought, "spare") < squad_limit):
          bought += [item]
          left -= prices[item]
      hired += [goblin] * count(bought, "spare")
      players = [{name: names[i % len(names)], position: line.key, skills: line.skills, extra_skills: "", cost: line.cost,
        value: line.cost, ma: line.ma, st: line.st, ag: line.ag, av: line.av} for i, line in enumerate(hired)]
      return {name: name, list: tribe, rerolls: count(bought, "reroll"), fan_factor: clamp(1 + left // max(1, fan_cost), 1, most_fans),
        healer: "yes" if "healer" in bought else "no", wizard: "yes" if "wizard" in bought else "no", players: players}

  unused_name:
    about: The name itself or, if it is taken, the name with II or III after it.
    inputs: name, taken
    steps: |
      if name in taken:
        name += " II"
      while name in taken:
        name += "I"
      return name

  told_apart:
    about: A team with a name of its own for itself and each player.
    inputs: team, earlier
    steps: |
      taken = [p.name for other in earlier for p in other.players]
      for i in range(len(team.players)):
        if team.players[i].name in taken:
          team.players[i].name = unused_name(team.players[i].name, taken)
        taken += [team.players[i].name]
      return {**team, name: unused_name(team.name, [other.name for other in earlier])}

  new_match:
    about: The two teams. One that is rolled on `any` list has the Thumpers or the Shaman that an option calls for.
    inputs: teams, wishes=["any", "any"], thumpers="swing", shamans="theirs"
    steps: |
      tribes = {common: "Goblins", night: "Night Goblins", forest: "Forest Goblins"}
      sides = []
      for team in teams[:2]:
        sides += [told_apart(team, sides)]
      taken = [p.name for team in sides for p in team.players]
      names = []
      if len(sides) < 2:
        names = shuffle([row.text for row in rows(goblin_names) if row.text not in taken])
      for s in range(len(sides), 2):
        wish = wishes[s]
        last = s == 1 or wishes[1] not in ["any", "night"]
        if wish == "any" and thumpers == "block" and last and not has_thumpers(sides):
          wish = "night"
        elif wish == "any":
          # The home team always has tricks, and the away team different ones.
          lists = ["night", "forest"] if s == 0 or (shamans == "ours" and not has_shaman(sides)) else ["common", "night", "forest", "night", "forest"]
          wish = pick([key for key in lists if s == 0 or tribes[key] != sides[0].list])
        titles = [row["goblins" if wish == "common" else wish] for row in rows(team_names)]
        title = pick([name for name in titles if s == 0 or name != sides[0].name])
        team = stock_team(tribes[wish], title, names if len(names) > 0 else ["Spare"])
        if len(names) < len(team.players):
          team = told_apart(team, sides)
        names = names[len(team.players):]
        sides += [team]
      venue = draw(venues).text
      prize = draw(prizes).text
      return {sides: sides, venue: venue, prize: prize}

  bench_of:
    about: What never changes about a team, given its players as the match keeps them.
    inputs: team, players
    steps: |
      casts = 0
      if has_shaman([team]):
        casts = pick(range(1, halves * turns_per_half + 1))
      weakest = min([p.st for p in players])
      return {name: team.name, casts: casts, strong: [p.id for p in players if p.st > weakest],
        netters: [p.id for p in players if p.position == "Netter"], thumpers: [p.id for p in players if p.position == "Thumper"],
        others: [p.id for p in sorted(players, by="cost", reverse=True) if p.position not in ["Netter", "Thumper"]]}

  open_match:
    about: What is fixed for the match, and its state before the first kick-off.
    inputs: setup, thumpers, shamans
    steps: |
      players = []
      benches = []
      pints = [0, 0]
      apothecary = [False, False]
      for s, team in enumerate(setup.sides):
        ours = [{id: i, side: s, name: p.name, position: p.position, cost: p.value, st: p.st, ma: p.ma, ag: p.ag, av: p.av,
          skills: lower(p.skills), earned: p.extra_skills, blocks: p.extra_skills != "" and "block" in skills_in(p.extra_skills),
          nets: nets_per_drive, netted: False, loose: False, thrown: False, spell: ""} for i, p in enumerate(team.players, len(players))]
        players += ours
        bench = bench_of(team, ours)
        benches += [bench]
        healer = lookup(team_lists, team.list).healer if team.healer == "yes" else ""
        apothecary[s] = healer == "Apothecary"
        if healer == "Brewmeister":
          pints[s] = quietly(brew())
          label = draw(brews).text
          say "The Brewmeister of {team.name} has brought {plural(pints[s], 'pint')} of {label}."
          emit brew(side=s, pints=pints[s])
      cast = {players: players, benches: benches, riders: [p.id for p in players if "woah nelly!" in p.skills], thumpers: thumpers, shamans: shamans}
      # `up` holds each side's standing players, and `marked` those who are netted or under a spell.
      game = {players: players, up: [[], []], prone: [], stunned: [], vanished: [], riders: [], marked: [], pairs: [],
        ko: [], gone: [], dead: [], dosed: [], pints: pints, apothecary: apothecary, spell_used: [False, False],
        playing: False, ball: 0, carrier: None, gains: 0, drives: 0, score: [0, 0]}
      return {cast: cast, game: game}

  play_match:
    inputs: setup, thumpers="swing", shamans="theirs"
    steps: |
      heading "Before the kick-off"
      start = open_match(setup, thumpers, shamans)
      cast = start.cast
      game = start.game
      first = pick([0, 1])
      game.ball = first
      say "{setup.sides[first].name} win the toss, keep the coin, and receive."
      for half in range(halves):
        receiver = (first + half) % 2
        for number in range(half * turns_per_half + 1, (half + 1) * turns_per_half + 1):
          for s in [receiver, 1 - receiver]:
            heading "Turn {number}: {setup.sides[s].name}"
            if not game.playing:
              game = start_drive(game, cast)
            game = team_turn(game, cast, s, number)
          if number % turns_per_half == 0:
            if game.playing:
              game = end_drive(game, 1 - receiver)
            game.ball = 1 - receiver
          if number % state_every == 0 and number < halves * turns_per_half:
            emit state(number=number, game=game)
        if half + 1 < halves:
          interval = draw(half_time).text
          heading "Half-time: {game.score[0]}–{game.score[1]}"
          say "{interval}"
      lead = game.score[0] - game.score[1]
      summary = "A {game.score[0]}–{game.score[1]} draw, which both teams claim as a win."
      if lead != 0:
        summary = "{setup.sides[0 if lead > 0 else 1].name} win {max(game.score)}–{min(game.score)}."
      heading "Full time"
      say "{summary}"
      return {winner: "home" if lead > 0 else "away" if lead < 0 else "draw", score: game.score, length: game.drives, summary: summary}
