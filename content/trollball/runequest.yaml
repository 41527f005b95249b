rules:
  skill_rolls:
    title: Skill Rolls
    origin: host
    index: [Criticals, Fatigue, Round]
    text: |
      Roll d100: **your skill or less** succeeds. A roll of {{ sure_success }} or less always succeeds, and
      {{ sure_failure }} or more always fails. A roll within about {{ special_share | words }} of your skill is a
      special success, and within {{ critical_share | words }} a critical; the very highest rolls fumble.

      **A round** lasts {{ round_seconds }} seconds. Each point of **fatigue** below zero takes {{ fatigue_penalty }}%
      off your rolls, and a round's rest restores {{ fatigue_rest }} points.
    brief: |
      **Skill:** d100, at or under. Up to {{ sure_success }} always succeeds; {{ sure_failure }}+ always fails.

  resistance:
    title: The Resistance Table
    origin: host
    text: |
      To match one score against another, roll d100. Equal scores give you **{{ resist_base }}%;** add
      {{ resist_step }}% for each point by which yours is higher, or take it off for each point lower.
      {{ ruling table_ends }}
    brief: |
      **Resistance:** {{ resist_base }}% + {{ resist_step }}% × (your score − his), from
      {{ resist_need(0, 100) }}% to {{ resist_need(100, 0) }}%. {{ mark table_ends }}

  stand_ins:
    title: Hit Points and Fatigue
    origin: editor
    index: [Hit points, Fatigue]
    index_title: false
    text: |
      Use your rulebook's figures if you have it; these stand in for them. **Hit points** are the mean of CON and SIZ,
      rounded up, and at none you are dead. **Fatigue** starts at STR + CON, less your load, and falls by
      {{ round_fatigue }} in each active round. {{ ruling plain_rolls }}
    brief: |
      **Hit points:** mean of CON and SIZ, rounded up; dead at none. **Fatigue:** STR + CON − load;
      −{{ round_fatigue }} a round; below zero, −{{ fatigue_penalty }}% a point.

tables:
  damage_bonus:
    title: Damage bonus
    origin: host
    key: STR + SIZ
    columns: {bonus: Bonus}
    rows:
      <=12: -d4
      13-24: 0
      25-32: d4
      33-40: d6
      41-56: 2d6
      57-72: 3d6
      73-88: 4d6

  armours:
    title: Armour
    origin: host
    key: Armour
    columns: {points: Points}
    rows:
      Soft leather: 1
      Stiff leather: 2
      Cuirbouilli: 3
      Bezainted: 4
      Ring: 5
      Lamellar: 6

  weapons:
    title: Blunt weapons
    origin: editor
    key: Weapon
    columns: {damage: Damage}
    rows:
      Cosh: d6
      Mace: d8
      Club: d10
      Maul: 2d8

  stock:
    title: Trolls and trollkin
    index_title: false
    origin: editor
    key: Kind
    columns: {strength: STR, con: CON, siz: SIZ, dex: DEX, skin: Skin}
    rows:
      Dark: [3d6+6, 3d6, 3d6+8, 3d6, 1]
      Great: [4d6+12, d4+14, 4d6+12, 3d6, 2]
      Trollkin: [2d6+3, 3d6, d6+6, 3d6+3, 0]

  stock_skills:
    title: A player's skills
    index_title: false
    origin: editor
    key: Skill
    columns: {dice: Per cent}
    rows:
      Attack: d6×5+40
      Throw: d6×5+45
      Kick: d6×5+35
      Dodge: d6×5+15
      Grapple: d6×5+45
      Jump: d6×5+25

procedures:
  skill_need:
    about: The highest d100 roll that succeeds with this skill.
    inputs: skill
    steps: return clamp(round_up(skill), sure_success, sure_failure - 1)

  resist_need:
    about: The resistance table, as the highest d100 roll that succeeds.
    inputs: active, passive
    steps: |
      need = resist_base + resist_step * (active - passive)
      if table_ends == "automatic": return clamp(need, 0, 100)
      return clamp(need, resist_floor, resist_ceiling)

  hit_points:
    inputs: con, siz
    steps: return round_up((con + siz) / 2)

  bonus_for:
    about: A damage bonus, as dice.
    inputs: strength, siz
    steps: return lookup(damage_bonus, strength + siz).bonus

  in_feet:
    inputs: metres
    steps: return round_nearest(metres / foot)
