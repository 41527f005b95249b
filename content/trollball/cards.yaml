# The source has no statistics for trolls or trollkin, so all of these are rolled on the editor's stand-in tables.
procedures:
  card_troll:
    about: A named troll, for a side that is short of one.
    inputs: breed
    steps: |
      who = draw(troll_names)
      return {**new_troll(who.name, breed, "Sub"), known_for: who.known_for}
  card_trollkin:
    about: A named ball.
    steps: |
      line = lookup(stock, "Trollkin")
      one = {**draw(trollkin_names), strength: roll(line.strength), con: roll(line.con), siz: roll(line.siz)}
      return {**one, hp: hit_points(one.con, one.siz)}

generators:
  free_agents:
    title: Trolls looking for a side
    origin: editor
    roll: card_troll("Great" if d(squad) <= great_trolls else "Dark")
    count: 18
    seed: 1
    unique: result.name
    each: "**{{ result.name }},** known for {{ result.known_for }}"
  spare_balls:
    title: Spare trollkin
    origin: editor
    roll: card_trollkin()
    count: 9
    unique: result.trollkin
    each: "**{{ result.trollkin }},** who was {{ result.who_was }}"

cards:
  trolls:
    title: Trolls
    from: free_agents
    heading: "{{ row.name }}"
    subheading: "{{ row.breed }} troll, known for {{ row.known_for }}"
    picture: cards/troll.svg
    stats:
      STR: "{{ row.strength }}"
      CON: "{{ row.con }}"
      SIZ: "{{ row.siz }}"
      HP: "{{ row.hp }}"
      Armour: "{{ row.armour }}"
    text: |
      **{{ row.weapon }}** {{ row.attack }}%, for {{ lookup(weapons, row.weapon).damage }}; damage bonus {{ row.bonus }}.

      **Throw**&nbsp;{{ row.throw }}%, **Kick**&nbsp;{{ row.kick }}%, **Dodge**&nbsp;{{ row.dodge }}%,
      **Grapple**&nbsp;{{ row.grapple }}%, **Jump**&nbsp;{{ row.jump }}%.
    back: {heading: Troll, picture: cards/troll.svg}
  trollkin:
    title: Trollkin
    from: spare_balls
    heading: "{{ row.trollkin }}"
    subheading: "Was {{ row.who_was }}"
    picture: cards/trollkin.svg
    stats:
      STR: "{{ row.strength }}"
      CON: "{{ row.con }}"
      SIZ: "{{ row.siz }}"
      HP: "{{ row.hp }}"
      Dodge: "{{ trollkin_dodge }}%"
    text: |
      **Held:** at the end of each round, match its STR against the carrier's grip.

      **Loose:** it runs {{ trollkin_move }} m a round.
    back: {heading: The ball, picture: cards/trollkin.svg}
