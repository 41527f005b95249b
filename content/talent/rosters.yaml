rosters:
  side:
    title: Talent side
    text: >-
      Write each player's scores, then the modifiers that they give. Pitch is the better of DEX and WIS; Slog is STR with
      its penalty; Run is the better of CON and STR; Direct is the best of INT, WIS and CHAR.
    lines: roster_lines
    fields:
      colour: Colour
      home: Family or crew
      brawn: {label: Total STR modifiers, derive: "sum([modifier_of(p.str) for p in players])"}
    columns:
      name: {label: Name, width: 12}
      role: {label: Role, choices: [Line, Champion], default: Line, width: 8}
      trade: {label: Trade, width: 10}
      pc: {label: PC, choices: [no, yes], default: no, width: 3}
      str: {label: STR, number: true}
      dex: {label: DEX, number: true}
      con: {label: CON, number: true}
      int: {label: INT, number: true}
      wis: {label: WIS, number: true}
      char: {label: CHAR, number: true}
      pitch: {label: Pitch, derive: "'{skills_of(player).pitch:+}'"}
      swing: {label: Swing, derive: "'{skills_of(player).dex:+}'"}
      slog: {label: Slog, derive: "'{skills_of(player).heave - str_penalty:+}'"}
      run: {label: Run, derive: "'{skills_of(player).push:+}'"}
      direct: {label: Direct, derive: "'{skills_of(player).wits:+}'"}
    limits:
      - count: player.role == "Champion"
        at_least: 1
        at_most: 1
        message: "A side starts with exactly one champion. Give one player role: Champion."
      - each: lower(player.trade) not in ["harpooner", "harpooners"]
        message: "{{ player.name }} is a Harpooner, and the law forbids them to play. Field someone else."
      - each: min(player.str, player.dex, player.con, player.int, player.wis, player.char) >= lowest_score()
        message: "{{ player.name }} has a score under {{ lowest_score() }}. Write the scores themselves, not their modifiers."
      - require: len(players) <= roster_lines
        message: The roster holds {{ roster_lines }} players. Drop some, or raise the value roster_lines.
    show: [score_modifiers, champions, dice_rules]

procedures:
  lowest_score:
    about: Where the table of modifiers levels off.
    steps: |
      score = 10
      while modifier_of(score) > rows(score_modifiers)[0].modifier:
        score -= 1
      return score
  skills_of:
    about: What a player's scores are worth as champion.
    inputs: player
    steps: |
      dex = modifier_of(player.dex)
      heave = modifier_of(player.str)
      nerve = modifier_of(player.char)
      return {name: player.name, style: "DEX",
        pitch: dex if player.dex >= player.wis else modifier_of(player.wis), dex: dex, heave: heave,
        push: heave if player.str >= player.con else modifier_of(player.con),
        wits: nerve if player.char >= player.int and player.char >= player.wis else modifier_of(max(player.int, player.wis)), nerve: nerve}

teams:
  gannets:
    roster: side
    name: Gannets
    text: A whaling crew, quick of hand and short of temper.
    fields: {colour: yellow, home: The whaler Patience}
    players:
      - {name: Maren, role: Champion, trade: Mate, str: 11, dex: 15, con: 13, int: 10, wis: 13, char: 12}
      - {name: Ketil, trade: Oar, str: 15, dex: 9, con: 14, int: 8, wis: 10, char: 9}
      - {name: Dulse, trade: Lookout, str: 8, dex: 16, con: 10, int: 12, wis: 14, char: 11}
      - {name: Bram, trade: Oar, str: 13, dex: 10, con: 12, int: 9, wis: 7, char: 10}
      - {name: Hesper, trade: Cook, str: 10, dex: 11, con: 15, int: 11, wis: 12, char: 14}
      - {name: Osk, trade: Oar, str: 14, dex: 8, con: 11, int: 7, wis: 9, char: 8}
      - {name: Signy, trade: Helm, str: 9, dex: 13, con: 9, int: 14, wis: 11, char: 10}
      - {name: Noll, trade: Boy, str: 7, dex: 12, con: 8, int: 10, wis: 6, char: 13}
      - {name: Eben, trade: Flenser, str: 12, dex: 11, con: 10, int: 10, wis: 11, char: 6}
  ropewalk:
    roster: side
    name: Ropewalkers
    text: Three generations of ropemakers, who have pulled together all their lives.
    fields: {colour: red, home: The Pascoe family}
    players:
      - {name: Tobit, role: Champion, trade: Spinner, pc: yes, str: 14, dex: 11, con: 14, int: 9, wis: 10, char: 11}
      - {name: Wenna, trade: Owner, str: 9, dex: 10, con: 12, int: 15, wis: 16, char: 13}
      - {name: Jago, trade: Porter, str: 16, dex: 8, con: 13, int: 8, wis: 9, char: 10}
      - {name: Tamsin, trade: Splicer, str: 11, dex: 14, con: 10, int: 12, wis: 11, char: 9}
      - {name: Denzil, trade: Tarrer, str: 13, dex: 9, con: 9, int: 10, wis: 8, char: 7}
      - {name: Loveday, trade: Clerk, str: 8, dex: 12, con: 11, int: 13, wis: 12, char: 15}
      - {name: Ruan, trade: Spinner, str: 12, dex: 10, con: 13, int: 9, wis: 10, char: 11}
      - {name: Keziah, trade: Hackler, str: 13, dex: 11, con: 10, int: 11, wis: 9, char: 12}
      - {name: Col, trade: Cousin, str: 10, dex: 7, con: 11, int: 6, wis: 10, char: 10}

tallies:
  line_tally:
    title: Distance by round
    rows: [Home, Away]
    columns: solemn_rounds[-1]
  count_tally:
    title: This round's plays
    rows: [First, Second]
    columns: [Fouls, Misses, Bruises, Jeered]
  play_tally:
    title: Play by play
    rows: 2 * solemn_rounds[-1]
    columns: [Round, Batter, Fouls, Misses, Bruises, Jeered, Retrieval, Distance, Hurt]

score_sheet:
  fields: [Date, Home side, Away side, Stakes, Best of, Judge's ball]
  show: [line_tally, play_tally]
