match:
  title: A match of goat-ball
  unit: passes
  options:
    home_tactic: &tactic
      about: Home tactic
      choices: [steady, classic, spoiling, rough, brawl]
      when: pace == "full"
      why: Quick resolution is one check each, with no passes to play.
    away_tactic: {<<: *tactic, about: Away tactic}
    zones: {<<: *tactic, about: Zones, choices: [no, yes, reader]}
    blood: {<<: *tactic, about: Blood-ball, choices: [no, yes, harsh]}
    pace: {about: Resolution, choices: [full, quick]}
    sides:
      about: Stock players
      choices: [rolled, even]
      when: len(teams) < 2
      why: Both teams are given, so there are no stock players.
  setup: new_match(teams, sides)
  play: play_match(setup, [home_tactic, away_tactic], zones, blood, pace)
  story: {stakes: setup.stake, ground: setup.ground}
  heading: "{{ setup.home.name }} v {{ setup.away.name }}"
  players:
    - text: |
        **The ground:** {{ setup.ground }}. **At stake:** {{ setup.stake }}.

        **The game:** {{ terms(setup, zones, blood, pace) }}
      wide: true
    - title: "{{ setup.home.name }}"
      rows: setup.home.players
      cells: &line_up
        Player: "'{row.name} {row.nickname}'"
        Athl.: "'{row.athletics:+}'"
        Acro.: "'{row.acrobatics:+}'"
        Init.: "'{row.dexterity:+}'"
        HP: row.hit_points
    - title: "{{ setup.away.name }}"
      rows: setup.away.players
      cells: *line_up
    - {show: pass_record, when: pace == "full", wide: true}
    - {show: final_score, when: pace == "quick", wide: true}
  referee:
    - text: |
        **The ground:** {{ setup.ground }}. **At stake:** {{ setup.stake }}.
        **The game:** {{ terms(setup, zones, blood, pace) }}
        {{ "A throw lists each check, with any advantage counted in; margins are what the checks make over {fall_dc}. Initiative is rolled only where it matters." if pace == "full" else "" }}
      wide: true
    - {show: play_chart, when: result.length > 0}
    - {title: "{{ setup.home.name }}", when: result.length > 0, rows: "box_score(setup.home, events)", wide: false}
    - {title: "{{ setup.away.name }}", when: result.length > 0, rows: "box_score(setup.away, events)", wide: false}
  state:
    - title: "After pass {{ state.number }}: hot hits {{ state.game.score[0] }}–{{ state.game.score[1] }}"
      text: "{{ state_words(setup, state.game, zones, blood) }}"
  league:
    leaders:
      Hot hits: roster_places(setup, [e.by for e in events if e.kind == "shot" and e.hit])
      Steals: roster_places(setup, [e.carrier for e in events if e.kind == "turnover" and e.stolen])
    casualties: "[{**place, dead: True} for place in roster_places(setup, [e.who for e in events if e.kind == 'out' and e.dead])]"
    stand_in: "{strength: roll(stock_strength), dexterity: roll(stock_dexterity), proficiency: stock_proficiency, trained: 'Athletics', hit_points: roll(stock_hit_points)}"

strips:
  efforts:
    title: Throw and Intercept
    text: Add the player's modifier to get the margin. Below 0 is a fall.
    roll: effort(0)
    each: "{{ result | signed }}"
  placed_efforts:
    title: With advantage
    text: The same, for a player in a good zone.
    roll: effort(0, True)
    each: "{{ result | signed }}"
  shoves:
    title: Knock-Offs
    text: Shover, then target. Add modifiers; the shover must be higher.
    roll: contest(0, 0)
    each: "{{ result.push }} v {{ result.stand }}"
  full_passes:
    title: Whole passes
    text: "{{ team_size | Words }} a side at {{ stock_skill | signed }}, all joining in."
    roll: even_pass()
  shots:
    title: Hot balls
    text: The contest alone, between equals.
    roll: aim()
    each: '{{ "hit" if result.hit else "miss" }}'

procedures:
  skills_of:
    about: A roster line's Athletics and Acrobatics modifiers.
    inputs: player
    steps: |
      athletics = modifier(player.strength, player.proficiency, player.trained in ["Athletics", "both"])
      acrobatics = modifier(player.dexterity, player.proficiency, player.trained in ["Acrobatics", "both"])
      return {athletics: athletics, acrobatics: acrobatics}

  stock_player:
    inputs: name, nickname
    steps: |
      strength = roll(stock_strength)
      dexterity = roll(stock_dexterity)
      trained = pick(["Athletics", "both"])
      hit_points = roll(stock_hit_points)
      return {name: name, nickname: nickname, strength: strength, dexterity: dexterity, proficiency: stock_proficiency, trained: trained, hit_points: hit_points}

  take_the_field:
    about: A roster line as the match keeps it.
    inputs: line, name, side_number, place, even
    steps: |
      skills = {athletics: stock_skill, acrobatics: stock_skill} if even else skills_of(line)
      return {**skills, id: place, side: side_number, name: name, nickname: get(line, "nickname", ""),
        best: max(skills.athletics, skills.acrobatics), hit_points: line.hit_points,
        strength: modifier(line.strength), dexterity: modifier(line.dexterity)}

  unused_name:
    about: The name itself or, if it is taken, the name with II or III after it.
    inputs: name, taken
    steps: |
      if name in taken:
        name += " II"
      while name in taken:
        name += "I"
      return name

  new_match:
    inputs: teams, sides="rolled"
    steps: |
      given = [p.name for team in teams for p in team.players]
      spare = [row.text for row in rows(given_names) if row.text not in given]
      earned = [row.text for row in rows(nicknames)]
      both = []
      taken = []
      for s in range(2):
        if s < len(teams):
          title = teams[s].name
          lines = teams[s].players
        else:
          title = pick([row.text for row in rows(team_names) if s == 0 or row.text != both[0].name])
          lines = []
          for i in range(len(teams[0].players) if len(teams) > 0 else team_size):
            name = pick(spare)
            nickname = pick(earned)
            spare = without(spare, name) if len(spare) > 1 else spare
            earned = without(earned, nickname) if len(earned) > 1 else earned
            line = stock_player(name, nickname)
            lines += [line]
        players = []
        for line in lines:
          name = unused_name(line.name, taken)
          players += [take_the_field(line, name, s, len(taken), sides == "even" and s >= len(teams))]
          taken += [name]
        both += [{name: unused_name(title, [side.name for side in both]), players: players}]
      ground = draw(grounds).text
      stake = draw(stakes).text
      return {home: both[0], away: both[1], ground: ground, stake: stake}

  kick_off:
    about: What is fixed for the match, and its state after the opening catch. Each side is listed strongest first.
    inputs: setup, plans, zones, blood
    steps: |
      players = setup.home.players + setup.away.players
      sides = [[p.id for p in sorted(side.players, by="athletics", reverse=True)] for side in [setup.home, setup.away]]
      cast = {players: players, names: [p.name for p in players], sides: sides, plans: plans, zones: zones, blood: blood}
      places = [0] * len(players)
      if zones != "no":
        for p in players:
          places[p.id] = pick(range(1, zone_count(len(players)) + 1))
        say "Starting zones: {zone_words(players, places)}."
      if blood == "no":
        kick = draw(kick_offs).text
        say "{kick}"
      else:
        say "No goat is asked to kick a spear. The referee throws it in."
      carrier = opening_catch([p.acrobatics for p in setup.home.players], [p.acrobatics for p in setup.away.players], cast.names).catcher
      emit catch(side=players[carrier].side, by=carrier, zones=places)
      game = {up: sides, zones: places, hit_points: [p.hit_points for p in players], ball: players[carrier].side,
        carrier: carrier, held: [carrier], hits: 0, score: [0, 0], outcome: ""}
      return {cast: cast, game: game}

  quick_finish:
    inputs: home, away
    steps: |
      winner = quick_game([p.best for p in home], [p.best for p in away], [p.name for p in home], [p.name for p in away])
      emit quick(winner=winner)
      return winner

  has_ended:
    about: Whether play stops after this many passes.
    inputs: game, passes
    steps: |
      if len(game.up[0]) == 0 or len(game.up[1]) == 0 or (hits_to_win > 0 and game.hits >= hits_to_win):
        return True
      if time_limit <= 0:
        return passes >= nightfall
      return passes >= time_limit and (game.score[0] != game.score[1] or passes >= time_limit + extra_time)

  play_match:
    inputs: setup, plans=["steady", "steady"], zones="no", blood="no", pace="full"
    steps: |
      if pace == "quick":
        heading "Quick resolution"
        winner = quick_finish(setup.home.players, setup.away.players)
        return final_result(setup, winner, [0, 0], 0, "by quick resolution")
      heading "The opening catch"
      start = kick_off(setup, plans, zones, blood)
      cast = start.cast
      game = start.game
      passes = 0
      while True:
        passes += 1
        heading "Pass {passes}: {[setup.home, setup.away][game.ball].name}{', hot' if len(game.held) > hot_passes else ''}"
        emit round(number=passes, side=game.ball, carrier=game.carrier, completed=len(game.held) - 1)
        game = play_pass(game, cast)
        if has_ended(game, passes):
          return full_time_result(setup, game, passes)
        if passes == time_limit // 2:
          aside = draw(incidents).text
          say "{aside}"
        if passes == time_limit:
          say "TIME! The hot hits are level, so the next one wins."
        if passes % (state_every if passes <= passes_shown else passes_shown) == 0:
          emit state(number=passes, game=game)

  full_time_result:
    about: Who has won, once play has stopped.
    inputs: setup, game, passes
    steps: |
      heading "The end"
      left = [len(side) for side in game.up]
      length = plural(passes, "pass", "passes")
      if sum(left) == 0:
        say "Nobody at all is left standing."
        return final_result(setup, "draw", game.score, passes, "")
      if 0 in left:
        say "{[setup.home, setup.away][index(left, 0)].name} have nobody left standing."
        return final_result(setup, "home" if left[1] == 0 else "away", game.score, passes, "outright in {length}")
      if hits_to_win > 0 and game.hits >= hits_to_win:
        return final_result(setup, ["home", "away"][game.ball], game.score, passes, "with a hot hit, in {length}")
      if time_limit <= 0:
        say "Night falls, and the match is abandoned."
        return final_result(setup, "draw", game.score, passes, "")
      if game.score[0] != game.score[1]:
        how = "on hot hits, {max(game.score)} to {min(game.score)}, after {length}"
        return final_result(setup, "home" if game.score[0] > game.score[1] else "away", game.score, passes, how)
      say "The hot hits are still level, so quick resolution settles it."
      home, away = [[p for p in side.players if game.hit_points[p.id] > 0] for side in [setup.home, setup.away]]
      winner = quick_finish(home, away)
      return final_result(setup, winner, game.score, passes, "by quick resolution, after {length} left the hot hits level")

  final_result:
    inputs: setup, winner, score, passes, how
    steps: |
      summary = "Nothing can part the sides, and the game is drawn." if winner == "draw" else "{setup[winner].name} win {how}."
      say "{summary}"
      return {winner: winner, score: score, length: passes, summary: summary}
