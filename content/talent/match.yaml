rules:
  prerolled_matches:
    title: The Pre-rolled Match
    origin: editor
    text: |
      A handout rolls {{ score_dice }} for every score and draws its stakes from {{ see stakes }}. **A friendly** is the
      best of {{ usual_rounds }} between equal sides. **A feud** is the best of {{ big_rounds }}, with hatred. **A trial**
      is the best of {{ solemn_rounds[0] }}, with the court's bat and a ball that favours one side. In feuds and trials
      each side brings {{ side_size + lowest(roll(turnout)) }} to {{ side_size + highest(roll(turnout)) }} players.

      A side is **plainly stronger** if its STR modifiers total {{ stronger_by }} more than the other's. A side that loses
      a round **changes its champion** for the best of the rest, if the rules allow. If a whole side is hurt, its
      champion plays on alone.

      **Canny** batters swing with STR if its modifier is higher than their DEX's, and otherwise bat mixed.

      **On a roster,** Swing is the DEX swing and Slog the STR swing, penalty included. Run is the batter's save in the
      scrum, and Direct the pitcher's.

match:
  title: A match of Talent
  unit: rounds
  options:      # `usual` is whatever suits the occasion
    occasion: {about: Occasion, choices: [any, friendly, feud, trial]}
    best_of: {about: Best of, choices: [usual, 3, 5, 7, 9]}
    sides:
      about: Sides
      choices: [usual, equal, unequal]
      when: len(teams) < 2
      why: Both teams are given, and each fields its whole roster.
    hatred: {about: Hatred, choices: [usual, none, bitter]}
    scrums: {about: Scrums, choices: [saves, mass, brawl]}
    home_swing: {about: Home batting, choices: [canny, dex, str, mixed]}
    away_swing: {about: Away batting, choices: [canny, dex, str, mixed]}
    favoured:
      about: Favoured by the evidence
      choices: [either, home, away]
      when: occasion in ["any", "trial"]
      why: Only a trial has a judge to favour a side.
  setup: new_match(teams, occasion, best_of, sides, hatred, favoured)
  play: play_match(setup, scrums, [home_swing, away_swing])
  story: {stakes: setup.stakes, ground: setup.ground}
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players:
    - {text: "{{ billing(setup) }}", wide: true}
    - title: "{{ setup.sides[0].name }}{{ setup.sides[0].wearing }}"
      wide: false
      rows: side_sheet(setup.sides[0])
    - title: "{{ setup.sides[1].name }}{{ setup.sides[1].wearing }}"
      wide: false
      rows: side_sheet(setup.sides[1])
    - text: "{{ join([side.boast for side in setup.sides], ' ') }}"
      when: setup.sides[1].boast != ""
      wide: true
    - title: How to play
      wide: true
      text: |
        Roll d{{ action_die }} and add the modifier. **Pitch:** {{ needed(fair_pitch) }} is fair and
        {{ needed(dangerous_pitch) }} dangerous; {{ foul_limit }} fouls lose the round. **Swing** (DEX) or **Slog** (STR,
        penalty included): {{ needed(playable_hit) }} hits; {{ miss_limit }} misses lose the round. **Run:** roll
        {{ dex_retrieval }} after a swing or {{ str_retrieval }} after a slog, {{ scrum_words(scrums) }} Hold your
        **Nerve** when jeered. The first player listed is the champion.
    - title: Distance by round
      wide: true
      rows: "[['Round'] + [n + 1 for n in range(setup.rounds)] + ['Won']] + [[side.name] + ['' for n in range(setup.rounds + 1)] for side in setup.sides]"
  referee:
    - {text: "{{ billing(setup) }}", wide: true}
    - {title: Line score, wide: true, rows: "line_score(setup, result, events)"}
    - {show: runs_figure, wide: true}
    - {title: Champions, wide: true, rows: "box_score(setup, events)"}
    - text: >-
        F is a forfeit, and R a replay. The log gives each die and then its modifier. The stakes, the judge's ball, the
        changes of champion and the test of strength are the editor's.
  state:
    - title: "After round {{ state.number }}: {{ state.score[0] }}–{{ state.score[1] }}"
      text: "{{ state_words(setup, state) }}"
  league:
    leaders:
      Distance: "[{side: e.side, player: setup.sides[e.side].players[e.batter].place, count: e.distance} for e in events if e.kind == 'outcome']"
      Hits: "[{side: e.side, player: setup.sides[e.side].players[e.batter].place} for e in events if e.kind == 'outcome' and e.outcome == 'playable']"

figures:
  runs_figure:
    title: How far they got
    origin: editor
    wide: true
    file: runs.svg
    alt: Bars for the distance that each side made in each round. The log gives the figures.
    data:
      names: "[side.name for side in setup.sides]"
      played: "[[one.label, one.marks, one.distances, one.winner] for one in rounds_played(events)]"

strips:
  pitch_strip:
    title: Pitches
    text: At +0.
    roll: throw_pitch(0)
    each: "{{ result.die }} {{ result.grade }}"
  at_bat_strip:
    title: At-bats
    text: +0 against a DEX swing at +0.
    roll: at_bat(0, 0)
    each: "{{ {'playable': 'hit', 'pitcher forfeits': 'fouled out', 'batter forfeits': 'missed out'}[result.outcome] }}{{ ' {result.bonus:+}' if result.bonus > 0 else '' }}"
  dex_run_strip:
    title: DEX runs
    text: Distance; equal sides at +0.
    roll: scrum("DEX")
  str_run_strip:
    title: STR runs
    text: Distance; equal sides at +0.
    roll: scrum("STR")
  injury_strip:
    title: Hurt
    text: In a side of {{ side_size }}, without hatred.
    roll: casualties(side_size)

balances:
  match_balance:
    title: One swing or both?
    text: A side that keeps to one swing, against canny batting, in a friendly. Replays count as rounds.
    cases:
      Always DEX: {occasion: friendly, home_swing: dex}
      Always STR: {occasion: friendly, home_swing: str}

procedures:
  billing:
    about: What everyone knows before play.
    inputs: setup
    steps: |
      text = "A {setup.occasion}, best of {setup.rounds}. At stake: {setup.stakes}. The ground is {setup.ground}."
      if setup.hate: text += " The sides hate each other, so injuries are rolled on a {hatred_die}."
      if setup.occasion == "trial":
        text += " The evidence favours the {setup.sides[setup.favoured].name}, so the judge picks {setup.ball.text}: {setup.ball.bonus:+} to their pitches and swings."
        if court_bat == "counts": text += " The court bat gives both sides {court_bonus:+} to swings."
      if setup.stronger != 0: text += " The {setup.sides[0 if setup.stronger > 0 else 1].name} are plainly the stronger."
      return text
  side_sheet:
    inputs: side
    steps: |
      table = [["Player", "Pitch", "Swing", "Slog", "Run", "Direct", "Nerve"]]
      for one in side.players:
        table += [[one.name] + ["{n:+}" for n in [one.pitch, one.dex, one.heave - str_penalty, one.push, one.wits, one.nerve]]]
      return table
  scrum_words:
    inputs: method
    steps: |
      if method == "saves":
        return "and make that many saves; each {needed(scrum_save)} gains ground. The pitcher may Direct the defence to take away {directing_die} of them."
      turn = "each side deals {mass_damage} plus its players" if method == "mass" else "each player who makes {needed(brawl_target)} with STR (Slog {str_penalty:+}) deals {brawl_damage}"
      return "and fight for that many turns, in which {turn}. The distance is the attackers' damage less the defenders'."
  state_words:
    about: All that players need to take over between two rounds.
    inputs: setup, state
    steps: |
      text = "The {setup.sides[state.first].name} bat first."
      for side, now in zip(setup.sides, state.sides):
        owed = [duty for duty, done in [["bat", now.batted], ["pitch", now.pitched]] if not done]
        text += " {side.players[now.champion].name} is champion for the {side.name}, and " + ("must {owed} before any change." if len(owed) > 0 else "may be changed.")
      hurt = [side.players[at].name for side, now in zip(setup.sides, state.sides) for at in now.hurt]
      return text + " Missing the next play: {hurt if len(hurt) > 0 else 'nobody'}."
  rounds_played:
    about: Each round, with what each side made of it. F marks a forfeit, and R a replay.
    inputs: events
    steps: |
      rounds = []
      for e in events:
        if e.kind == "round":
          replay = len(rounds) > 0 and rounds[-1].winner == -1
          rounds += [{label: "{e.number}R" if replay else "{e.number}", winner: -1, marks: ["–", "–"], distances: [0, 0]}]
        elif e.kind == "outcome" and e.outcome == "playable":
          rounds[-1].marks[e.side] = "{e.distance}"
          rounds[-1].distances[e.side] = e.distance
        elif e.kind == "verdict":
          rounds[-1].winner = e.winner
          if e.forfeit: rounds[-1].marks[1 - e.winner] = "F"
      return rounds
  line_score:
    inputs: setup, result, events
    steps: |
      rounds = rounds_played(events)
      table = [["Round"] + [one.label for one in rounds] + ["Won"]]
      for at, side in enumerate(setup.sides):
        table += [[side.name] + [one.marks[at] for one in rounds] + [result.score[at]]]
      return table
  box_score:
    inputs: setup, events
    steps: |
      table = [["Champion", "Side", "At bat", "Hits", "Distance", "Bruises", "Pitched", "Fouls"]]
      plays = [e for e in events if e.kind == "outcome"]
      for side in [0, 1]:
        for at, one in enumerate(setup.sides[side].players):
          batted = [play for play in plays if play.side == side and play.batter == at]
          pitched = [play for play in plays if play.side != side and play.pitcher == at]
          if len(batted) + len(pitched) == 0: continue
          table += [[one.name, setup.sides[side].name, len(batted), len([play for play in batted if play.outcome == "playable"]),
            sum([play.distance for play in batted]), sum([play.bruises for play in batted]), len(pitched), sum([play.fouls for play in pitched])]]
      return table
