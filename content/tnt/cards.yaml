# What the GM hands out: a character sheet, ready-made delvers to go on it, and a card for each monster.
values:
  ready_delvers: 12      # the editor's

procedures:
  ready_made_delver:
    about: A named delver of any type, armed from the stand-in lists.
    steps: |
      who = draw(delver_names)
      one = recruit(who.name, pick(["Warrior", "Warrior", "Rogue", "Wizard"]))
      worn = [row.key for row in rows(armours) if protection(row.hits, one.type) == one.hits]
      arms = [{weapon: one.weapon, dice: one.dice, plus: one.weapon_adds}]
      return {**one, level: 1, arms: arms, gear: worn[0:1], notes: "Known for {who.known_for}."}
  wounded_attack:
    about: What a monster that began at `full` rolls at this MR.
    inputs: mr, full
    steps: |
      return "{monster_dice(mr, full)}d{combat_die} + {monster_adds(mr)}"

generators:
  delvers_for_hire:
    title: Delvers for hire
    origin: editor
    roll: ready_made_delver()
    count: ready_delvers
    unique: result.name
    each: "**{{ result.name }},** {{ lower(result.kindred) }} {{ lower(result.type) }}"

character_sheets:
  delver:
    title: Delver
    from: delvers_for_hire
    per_page: 2
    blanks_per_page: 1
    parts:
      - across:
          - width: 3
            down:
              - fields: {type: {label: Type, width: 1.3}, kindred: Kindred, level: {label: Level, width: 0.5}}
              - fields: {speaks: {label: Languages, width: 2.2}, ap: Adventure Points}
              - stats: {st: ST, iq: IQ, lk: LK, con: CON, dex: DEX, chr: CHR}
          - {portrait: portrait, lines: 6}
      - across:
          - title: In a fight
            stats:
              adds: {label: Adds, derive: "adds_of(character.st, character.lk, character.dex) | signed"}
              missile_adds: {label: Missile, derive: "adds_of(character.st, character.lk, character.dex, True) | signed"}
              hits: Armour
          - title: Wear and tear
            width: 1.75
            tracks:
              con_lost: {label: CON lost, boxes: 20, limit: character.con}
              st_spent: {label: ST spent, boxes: 20, limit: character.st}
      - table: arms
        lines: 3
        columns:
          weapon: {label: Weapon, width: 3}
          dice: Dice
          plus: Plus
          score: {label: With your Adds, width: 2, derive: "'{item.dice}d{combat_die}{item.plus + character.adds:+}'"}
      - across:
          - {title: Armour and gear, slots: gear, lines: 6}
          - {title: Spells and deeds, notes: notes, lines: 6}
      - text: |
          **To save,** roll {{ save_dice }} and add the attribute; doubles add and roll again. Level 1 needs
          {{ save_target(1) }}, and each level {{ save_step }} more. Dice under {{ save_minimum }} always fail.
          **Adds:** on ST, LK and DEX, +1 a point over {{ adds_above }} and −1 a point under {{ adds_below }}.
    foot: "{{ character.name }} was named and armed from the editor's lists."

cards:
  monsters:
    title: Monsters
    from: monsters
    heading: "{{ capital(row.name) }}"
    subheading: "You notice {{ row.look }}."
    stats:
      MR: "{{ row.mr }}"
      Dice: "{{ monster_dice(row.mr) }}"
      Adds: "{{ monster_adds(row.mr) | signed }}"
    text: |
      It fights with **{{ row.blow }}**. Hits come off its MR, and its attack weakens to match. {{ mark wounded_dice }}

      | At MR | It rolls |
      |:-:|:-:|
      | {{ row.mr }} | {{ wounded_attack(row.mr, row.mr) }} |
      | {{ row.mr * 3 // 4 }} | {{ wounded_attack(row.mr * 3 // 4, row.mr) }} |
      | {{ row.mr // 2 }} | {{ wounded_attack(row.mr // 2, row.mr) }} |
      | {{ row.mr // 4 }} | {{ wounded_attack(row.mr // 4, row.mr) }} |
    foot: "{{ row.key }} on the {{ die monsters }}"
    back: {heading: Something in the dark, picture: cards/doorway.svg}
