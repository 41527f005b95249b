match:
  title: A fight in the dark
  unit: rounds
  options:
    danger: {about: Danger, choices: [fair, easy, grim], secret: true}
    tactic: {about: Tactic, choices: [daring, wary, stubborn]}
    party_size:
      about: Delvers
      choices: [four, two, three, five, six]
      when: len(teams) == 0
      why: A party that you give brings its own delvers.
  setup: new_fight(teams, danger, party_size)
  play: play_fight(setup, tactic)
  sides: "[[setup.name, setup.delvers], setup.pack]"
  story: {stakes: setup.prize, ground: setup.lair}
  heading: "{{ setup.name }} v {{ setup.pack.name }}"
  players:
    - text: |
        You have come to {{ setup.lair }}. Rumour promises {{ setup.prize }}. In the way:
        **{{ setup.pack.name }}**. The first thing you notice is {{ setup.pack.breed.look }}.
    - title: "{{ setup.name }}"
      wide: true
      rows: setup.delvers
      cells:
        Delver: row.name
        Type: "'{row.kindred} {lower(row.type)}'"
        ST: row.st
        IQ: row.iq
        LK: row.lk
        CON: row.con
        DEX: row.dex
        CHR: row.chr
        Adds: "'{row.adds:+}'"
        Weapon: row.weapon
        Rolls: "'{row.dice}d{combat_die}{row.weapon_adds + row.adds:+}'"
        Stops: row.hits
    - title: Who you are
      when: len(get(setup.delvers[0], "note", "")) > 0
      text: "{{ join(['{one.name} {one.note}, and speaks {one.speaks}.' for one in setup.delvers], ' ') }}"
    - title: How to fight
      text: |
        Everyone rolls; the side with the lower total shares the difference. Your armour stops the hits shown, and the
        rest comes off CON. At CON {{ faint_at() }} you pass out. To **save**, roll {{ save_dice }} (doubles add and roll
        again) and add the attribute: level 1 needs {{ save_target(1) }}, and dice under {{ save_minimum }} always fail.
    - {show: fight_tally, wide: true}
    - title: CON left after each round
      wide: true
      rows: "[['Delver'] + [n + 1 for n in range(round_limit)]] + [[one.name] + ['' for n in range(round_limit)] for one in setup.delvers]"
  referee:
    - text: The lair is {{ setup.lair }}.
      wide: true
    - title: The delvers
      rows: "[{**one, full: start.con} for one, start in zip(result.delvers, setup.delvers)]"
      cells:
        Delver: row.name
        Rolls: "'{row.dice}d{combat_die}{row.weapon_adds + row.adds:+}'"
        Stops: row.hits
        CON: row.full
        Left: row.con
        Fate: condition(row.st, row.con)
    - title: The monsters
      rows: result.pack
      cells:
        Monster: capital(row.name)
        MR: row.full
        Rolls: "'{monster_dice(row.full)}d{combat_die}{monster_adds(row.full):+}'"
        Left: row.mr
    - title: CON and MR, round by round
      when: result.length > 0
      wide: true
      chart: >-
        [{name: "Party's CON", points: [sum(then.con) for then in result.history]},
        {name: "Monsters' MR", points: [sum(then.mr) for then in result.history]}]
    - title: Totals
      when: result.length > 0
      wide: true
      rows: >-
        [["Round"] + [n + 1 for n in range(result.length)],
        ["Delvers"] + [then.ours for then in result.history[1:]],
        ["Monsters"] + [then.theirs for then in result.history[1:]]]
    - text: >-
        The log gives each score as dice plus adds. The arms, the monsters, the peril, stunts, flight and
        stand-offs are the editor's.
  state:
    - title: "{{ 'Before the first round' if state.round == 0 else 'After round {state.round}' }}"
      rows: state_lines(state)
  league:
    solo: league_score(setup, result)
    leaders:
      Stunts made: "[{side: 0, player: e.who} for e in events if e.kind == 'stunt' and e.made]"
    casualties: fallen_delvers(result.delvers)
    stand_in: new_recruit(player.type)

strips:
  save_strip:
    title: Saving rolls
    text: Add the attribute. Doubles are already rolled over.
    roll: save_throws().total
    each: "{{ 'fails' if result < save_minimum else result }}"
  sword_strip:
    title: Sword
    text: Add personal Adds.
    roll: combat_score(sword_dice, sword_adds).total
  small_monster_strip:
    title: MR 20
    text: Unwounded, adds included.
    roll: combat_score(monster_dice(20), monster_adds(20)).total
  python_strip:
    title: Python
    text: MR {{ python_mr }}, adds included.
    roll: combat_score(monster_dice(python_mr), monster_adds(python_mr)).total
  dice_strip:
    title: Single dice
    text: For any weapon or monster. Cross out as many as you need.
    roll: faces("6d{combat_die}")
    each: "{{ join(result, ' ') }}"
  attribute_strip:
    title: Attributes
    text: For delvers needed in a hurry.
    roll: roll(attribute_dice)

balances:
  tactics_balance:
    title: How rolled-up parties fare
    text: The danger is the referee's secret, and the way to favour one side. The tactic is the party's.
    cases:
      An easy fight: {danger: easy}
      A grim fight: {danger: grim}
      A stubborn party: {tactic: stubborn}

procedures:
  state_lines:
    about: All that a table needs to take over a fight.
    inputs: state
    steps: |
      lines = [["Fighter", "Rolls", "Left", "Stops", "State"]]
      for at, one in enumerate(state.delvers):
        doing = "stunt left" if at in state.willing else condition(one.st, one.con)
        lines += [[one.name, "{one.dice}d{combat_die}{one.weapon_adds + one.adds:+}", "CON {one.con}", one.hits, doing]]
      for beast in state.pack:
        if beast.mr == 0: continue
        rolls = "{monster_dice(beast.mr, beast.full)}d{combat_die}{monster_adds(beast.mr):+}"
        lines += [[beast.name, rolls, "MR {beast.mr}", 0, "wounded" if beast.mr < beast.full else "unhurt"]]
      return lines
  league_score:
    inputs: setup, result
    steps: |
      full = sum([beast.full for beast in result.pack])
      destroyed = full - sum([beast.mr for beast in result.pack])
      kept = sum([one.con for one in result.delvers])
      return league_points * destroyed // full + league_points * kept // sum([one.con for one in setup.delvers])
  fallen_delvers:
    about: The casualties of a party. A delver's own record lists gear and not players, so he is left out.
    inputs: delvers
    steps: |
      return [{side: 0, player: at, dead: True} if condition(one.st, one.con) == "dead" else {side: 0, player: at, misses: 1}
              for at, one in enumerate(delvers) if condition(one.st, one.con) != "standing" and "players" not in one]
  new_recruit:
    about: The roster's columns for a novice who takes a casualty's place.
    inputs: type
    steps: |
      one = recruit("", "Warrior" if type == "Warrior-wizard" else type)
      return {type: one.type, kindred: one.kindred, st: one.st, iq: one.iq, lk: one.lk, con: one.con, dex: one.dex,
              chr: one.chr, weapon: one.weapon, dice: one.dice, weapon_adds: one.weapon_adds, armour: one.armour,
              magic: "no", needs_st: 0, needs_dex: 0}
