# How the pre-rolled sides behave. None of this is a rule of the game.
values:
  ready_trollkin: 4         # rolled up before the match
  temper_die: d20
  temper: 1                 # a side fouls on this or less, each round
  brawl_temper: 3
  maim_damage: d4
  limp_share: 0.5           # of his hit points, at which a troll goes off
  grab_tries: 3             # trolls who reach a loose trollkin in one round
  goalie_reach: 10          # feet that a goalie comes out to meet a carrier
  swing_reach: 20           # feet that a spare troll comes to hit a carrier
  clear_run: 30             # feet; a longer run on a rough field meets an obstacle
  brawl_gap: 5              # rounds between blows off the ball, if nobody is brawling
  state_gap: 5              # rounds between the referee's summaries
  favour: 15                # added to a favoured side's Attack, Dodge and Grapple
  clear_lead: 3             # points of STR or SIZ that make a troll confident
  good_throw: 70            # at which a troll would rather lob than run
  good_kick: 60             # at which he punts, if no sprint would reach the goal

rules:
  pre_rolled:
    title: How the Handouts Play
    origin: editor
    index: [Tactics, Pre-rolled matches]
    text: |
      A pre-rolled match uses these rules on a measured field, with nobody to coach it.

      **A carrier** is met halfway by the nearest opponent, who blocks if he has {{ clear_lead }} more SIZ, tries to
      steal if his STR beats the grip by as much, and otherwise swings. A big friend may cut him off first, and another
      may hold the goalie. One more opponent swings if the run ends within {{ swing_reach }} feet of him. The carrier
      uses one hand if that grip beats the ball's STR by {{ 2 * clear_lead }}, and then swings first. He parries
      with the ball if his Throw beats his Dodge, which is hard on the ball. On a rough field, a run of over
      {{ clear_run }} feet needs a Jump, or is halved.

      **A loose trollkin** draws up to {{ grab_tries | words }} trolls. One who is no stronger than it is hits it
      instead; so does one whose side leads, if his Attack beats his Grapple.

      **Fatigue** only limits sprints: a troll spends on them what his STR + CON can spare from a whole match. He limps
      off at {{ limp_share | words }} of his hit points, and dives only from a giant's last kick. Each round a side
      fouls on a {{ temper_die }} roll of {{ temper }}, or up to {{ brawl_temper }} if brawling.

      - **Mixed:** carry it, and sprint for the line. Those with Throw {{ good_throw }}% lob, and those with Kick
        {{ good_kick }}% punt from deep.
      - **Ground:** always carry it, behind a wall of friends.
      - **Air:** pass and shoot whenever there is a target.
      - **Brawl:** one hand on the ball, and hit everybody.

      **A favoured side** adds {{ favour }}% to Attack, Dodge and Grapple. **In a league,** wounds and deaths are all mended by the
      next match, but a troll expelled for magic misses it.

match:
  title: A match of Trollball
  unit: rounds
  options:
    home_tactic: {about: Home tactic, choices: [mixed, ground, air, brawl]}
    away_tactic: {about: Away tactic, choices: [mixed, ground, air, brawl]}
    surface: {about: Field, choices: [clear, rough]}
    favoured: {about: Favoured, choices: [either, home, away]}
  setup: new_match(teams, favoured)
  story: {stakes: setup.prize, ground: setup.ground.ground}
  play: play_match(setup, [home_tactic, away_tactic], surface == "rough")
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players:
    - text: |
        **Tonight at {{ setup.ground.ground }},** over {{ match_rounds }} rounds, for {{ setup.prize }}.
        {{ "Beware of " + setup.ground.obstacle + "." if surface == "rough" else "" }}
        {{ "" if favoured == "either" else "The posts favour the {favoured} side: its Attack, Dodge and Grapple below include an extra {favour}%." }}
        **Refereeing:** {{ join([g.giant + ", who " + g.manner for g in setup.giants], "; ") }}.
    - title: "Home: {{ setup.sides[0].name }}"
      text: "Sponsor: {{ setup.sides[0].sponsor }}, of {{ setup.sides[0].cult }}."
      rows: team_sheet(setup.sides[0].players)
      wide: true
    - title: "Away: {{ setup.sides[1].name }}"
      text: "Sponsor: {{ setup.sides[1].sponsor }}, of {{ setup.sides[1].cult }}."
      rows: team_sheet(setup.sides[1].players)
      wide: true
    - title: The trollkin, in order of use
      text: Each has Dodge {{ trollkin_dodge }}%. All the statistics on this page are the editor's.
      rows: setup.balls
      cells: {Name: row.name, STR: row.strength, SIZ: row.siz, HP: row.hp, Who was: row.was}
      wide: true
    - show: goal_tally
  referee:
    - title: "Home: {{ setup.sides[0].name }}"
      rows: box_score(result.cast, events, 0)
      wide: false
    - title: "Away: {{ setup.sides[1].name }}"
      rows: box_score(result.cast, events, 1)
      wide: false
    - show: ball_path
    - text: >-
        **Takes** are grabs, catches and steals; **floors,** opponents knocked down; **wounds,** hit points lost. In the
        log, “Throw 60%: 23” is a d100 roll of 23 against a chance of 60%, and “40 ft out” is measured from the line
        that the carrier attacks. In the summaries, a place is in feet from the home end, then from the north side.
        The sides' tactics and tempers are the editor's.
      wide: true
  state:
    - title: "After round {{ state.round }}: {{ state.score[0] }}–{{ state.score[1] }}"
      text: "{{ ball_news(setup.sides, state) }}"
      rows: state_lines(setup.sides, state)
  league:
    leaders:
      Goals: "[credit(result.cast[e.who]) for e in events if e.kind == 'goal']"
      Opponents floored: "[credit(result.cast[e.by]) for e in events if e.kind == 'floored']"
      Fouls: "[credit(result.cast[e.who]) for e in events if e.kind == 'foul']"
    casualties: "[{**credit(result.cast[e.who]), misses: 1} for e in events if e.kind == 'off' and e.why == 'expelled']"
    stand_in: roll_figures(player.breed)

figures:
  ball_path:
    title: Where the ball went
    file: path.svg
    alt: A plan of the field with the trollkin's path drawn on it. The log tells each move in words.
    wide: true
    data: {drives: "drives_of(result.cast, events)", shape: zone_shape}

strips:
  percentiles:
    title: d100
    text: For skills and resistance. Cross out one at a time.
    roll: faces("4d100")
    each: "{{ join(result) }}"
  barrages:
    title: Barrage
    text: The damage of each hit, before armour.
    roll: crowd_volley()
    each: "{{ join(result.hits, ', ') if len(result.hits) > 0 else 'all miss' }}"
  scatters:
    title: Punt drift
    text: How far from the mark.
    roll: drift()
    each: "{{ result.feet }} ft {{ initials(result.way) }}"
  bolts:
    title: Loose trollkin
    text: One round's legs, in metres.
    roll: run_loose()
    each: "{{ join(['{initials(leg.way)} {leg.metres}' for leg in result.path], ', ') }}"
  boots:
    title: Giant's kick
    text: Damage and flight, if it lands.
    roll: boot()
    each: "{{ result.damage }} damage, {{ result.metres }} m"
  new_balls:
    title: New trollkin
    text: STR, SIZ and hit points.
    roll: fresh_trollkin()
    each: "{{ result.name }} {{ result.strength }}/{{ result.siz }}/{{ result.hp }}"

balances:
  tactics:
    title: Which tactic wins?
    text: Each tactic against a side that mixes its play. Keep hold of the ball; carrying it beats throwing it.
    cases:
      Ground: {home_tactic: ground}
      Air: {home_tactic: air}
      Brawl: {home_tactic: brawl}

claims:
  carrying_pays:
    text: A side that always carries the ball beats one that takes to the air
    case: {home_tactic: ground, away_tactic: air}
    above: 50%
    count: 200
    origin: editor

procedures:
  drift:
    about: Where a good punt comes down, measured from the mark.
    steps: |
      feet = roll(punt_scatter)
      way = draw(compass)
      return {feet: feet, way: way.way}

  initials:
    about: A compass direction, as its letters.
    inputs: way
    steps: |
      east, south = bearing(way)
      return ["N", "", "S"][south + 1] + ["W", "", "E"][east + 1]

  fresh_trollkin:
    about: A trollkin from the crowd, with a name that the match has not used.
    inputs: used=[]
    steps: |
      row = draw(trollkin_names)
      while row.trollkin in used and any([r.trollkin not in used for r in rows(trollkin_names)]):
        row = draw(trollkin_names)
      line = lookup(stock, "Trollkin")
      strength = roll(line.strength)
      con = roll(line.con)
      siz = roll(line.siz)
      return {name: row.trollkin, was: row.who_was, strength: strength, siz: siz, hp: hit_points(con, siz)}

  roll_figures:
    about: A troll's characteristics, kit and skills, as a roster has them.
    inputs: breed
    steps: |
      line = lookup(stock, breed)
      strength = roll(line.strength)
      con = roll(line.con)
      siz = roll(line.siz)
      worn = pick(rows(armours))
      weapon = pick(rows(weapons))
      return {strength: strength, con: con, siz: siz, armour: worn.points + line.skin, weapon: weapon.key,
              attack: stock_skill("Attack"), throw: stock_skill("Throw"), kick: stock_skill("Kick"),
              dodge: stock_skill("Dodge"), grapple: stock_skill("Grapple"), jump: stock_skill("Jump")}

  new_troll:
    inputs: name, breed, role
    steps: |
      troll = roll_figures(breed)
      return {**troll, name: name, breed: breed, role: role, hp: hit_points(troll.con, troll.siz),
              bonus: bonus_for(troll.strength, troll.siz)}

  stock_skill:
    inputs: skill
    steps: return roll(lookup(stock_skills, skill).dice)

  new_match:
    about: The sides, the ground and the ball. The user's teams come first.
    inputs: given, favoured="either"
    steps: |
      if len(given) > 2: fail "Trollball has two sides, but {len(given)} teams were given."
      both = told_apart(given)
      taken = [p.name for team in both for p in team.players]
      names = shuffle([row.name for row in rows(troll_names) if row.name not in taken])
      places = shuffle(rows(side_places))
      titles = shuffle(rows(side_names))
      backers = shuffle(rows(sponsors_table))
      for side in range(len(given), 2):
        players = []
        for n in range(squad):
          role = "Goal" if n < goalies else "Field" if n < goalies + fielders else "Sub"
          troll = new_troll(names[(side * squad + n) % len(names)], "Great" if n < great_trolls else "Dark", role)
          players += [troll]
        both += [{name: "{places[side].text} {titles[side].text}", players: players,
                  sponsor: backers[side].sponsor, cult: backers[side].cult}]
      if favoured != "either":
        side = 0 if favoured == "home" else 1
        both[side].players = [favoured_troll(p) for p in both[side].players]
      giants = shuffle(rows(giant_names))
      ground = draw(grounds)
      prize = draw(stakes)
      balls = []
      for n in range(max(1, ready_trollkin)):
        ball = fresh_trollkin(taken + [other.name for other in balls])
        balls += [ball]
      return {sides: both, giants: giants[0:referees], ground: ground, prize: prize.text, balls: balls}

  told_apart:
    about: The teams, with a number after each name that has been met before.
    inputs: teams
    steps: |
      met = []
      for side, team in enumerate(teams):
        if side > 0 and team.name == teams[0].name: teams[side].name = "{team.name} II"
        for n, p in enumerate(team.players):
          if p.name in met: teams[side].players[n].name = "{p.name} {'II' if count(met, p.name) == 1 else count(met, p.name) + 1}"
          met += [p.name]
      return teams

  favoured_troll:
    inputs: p
    steps: |
      return {**p, attack: p.attack + favour, dodge: p.dodge + favour, grapple: p.grapple + favour}

  credit:
    about: A troll, as a league knows him.
    inputs: troll
    steps: |
      return {side: troll.side, player: troll.number}

  ball_news:
    about: What a summary says of the trollkin, and of those who cannot act next round.
    inputs: sides, state
    steps: |
      names = [p.name for side in sides for p in side.players]
      ball = state.ball
      news = "{ball.name} (STR {ball.strength}, SIZ {ball.siz}, HP {ball.hp}) is "
      if state.holder < 0: news += "loose at {join(state.spot)}."
      else: news += "held by {names[state.holder]} in {'one hand' if state.hands == 1 else 'both hands'}."
      hunted = [hunt.who for hunt in state.hunts]
      down = [names[i] for i in state.delayed if i in state.playing and i not in hunted]
      if len(down) > 0: news += " {down} must spend a round getting up."
      for hunt in state.hunts: news += " {hunt.giant} chases {names[hunt.who]} until round {hunt.until} ends."
      return news

  state_lines:
    about: A summary's table, with the two sides abreast.
    inputs: sides, state
    steps: |
      home = len(sides[0].players)
      return [["Home", "HP", "Place", "Away", "HP", "Place"]] + [
        troll_state(state, n, a.name) + troll_state(state, home + n, b.name)
        for n in range(home) for a in [sides[0].players[n]] for b in [sides[1].players[n]]]

  troll_state:
    inputs: state, i, name
    steps: |
      if i in state.bench: return [name, state.hp[i], "bench"]
      if i not in state.playing + state.fallen: return [name, state.hp[i], "expelled"]
      hp = "dead" if state.hp[i] <= 0 else "{state.hp[i]}, hurt" if i in state.fallen else state.hp[i]
      return [name, hp, "goal" if i in state.keepers and i in state.playing else join(state.at[i])]

  team_sheet:
    inputs: players
    steps: |
      head = ["Name", "Plays", "STR", "SIZ", "HP", "Bonus", "Armour", "Weapon", "Attack", "Throw", "Kick", "Dodge",
              "Grapple", "Jump"]
      return [head] + [[p.name + (" (great)" if p.breed == "Great" else ""), p.role, p.strength, p.siz, p.hp, p.bonus,
                        p.armour, "{p.weapon} {lookup(weapons, p.weapon).damage}", p.attack, p.throw, p.kick, p.dodge,
                        p.grapple, p.jump] for p in players]

  box_score:
    inputs: cast, happened, side
    steps: |
      lines = [["Troll", "Goals", "Takes", "Floors", "Fouls", "Wounds", "Deaths"]]
      for i, troll in enumerate(cast):
        if troll.side != side: continue
        his = [e for e in happened if get(e, "who", -1) == i]
        kinds = [e.kind for e in his]
        floors = len([e for e in happened if e.kind == "floored" and e.by == i])
        totals = [count(kinds, "goal"), count(kinds, "take"), floors, count(kinds, "foul"),
                    sum([e.damage for e in his if e.kind == "wound"]), count(kinds, "death")]
        lines += [[troll.name] + totals]
      return lines

  drives_of:
    about: The ball's moves from each drop at the centre to the next, for the picture.
    inputs: cast, happened
    steps: |
      drives = []
      moves = []
      deaths = []
      first = 1
      at = [0, 0]
      for e in happened:
        if e.kind == "ball": moves += [{how: e.how, side: e.side, start: at, end: [e.east, e.south]}]
        if e.kind in ["ball", "drop"]: at = [e.east, e.south]
        if e.kind == "dead_ball": deaths += [at]
        if e.kind == "goal":
          span = "Round {first}" if first == e.round else "Rounds {first}–{e.round}"
          drives += [{caption: "{span}: {cast[e.who].name}, {e.score[0]}–{e.score[1]}", moves: moves, deaths: deaths,
                      goal: True}]
          moves = []
          deaths = []
          first = e.round + 1
      if len(moves) + len(deaths) > 0:
        span = "Round {first}" if first == match_rounds else "Rounds {first}–{match_rounds}"
        drives += [{caption: "{span}: no goal", moves: moves, deaths: deaths, goal: False}]
      return drives
