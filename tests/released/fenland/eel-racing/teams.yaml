rosters:
  stable:
    title: Eel stable
    origin: editor
    wide: true
    index: [Stables]
    text: One line to an eel.
    lines: stable_size
    positions: breeds
    fields:
      parish: {label: Parish, width: 20}
      licence: {label: Licence, choices: [full, fair], default: fair, hidden: true}
      tubs: {label: Tubs, number: true, default: 2, total: false}
      spent: {label: Spent, derive: "sum([p.cost for p in players])"}
    columns:
      name: {label: Name, width: 18}
      position: Breed
      inches: {label: Inches, number: true}
      oiled: {label: Oiled, choices: [yes, no], default: no}
      lure: {label: Lure, choices: bait, default: Worm}
      vigour: {label: Vigour, hidden: true}
      reach: {label: Reach, derive: player.inches // 2}
      cost: {label: Cost, number: true, total: true}
    limits:
      - {each: player.inches <= 48, message: "{{ player.name }} is a conger."}
      - {count: player.position == "Snig", at_least: 1, at_most: 2, message: A stable has one or two snigs.}
      - {require: team.spent <= purse, message: "The stable is {{ team.spent - purse }} over its purse."}
    show: [breeds]
teams:
  lode:
    roster: stable
    name: Lode Lashers
    text: Champions three fairs running.
    fields: {parish: Upware}
    players:
      - {name: Silver, position: Snig, inches: 37, oiled: yes}
      - {name: Bootlace, position: Grig, inches: 15, lure: Shrimp}
