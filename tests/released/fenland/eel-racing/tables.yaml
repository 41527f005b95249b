tables:
  water:
    title: The water
    origin: source
    wide: false
    index: [Weather]
    die: 2d6
    modified: true
    columns: {state: State, drag: Drag}
    rows:
      <=4: [Weedy, -1]
      5-10: ["*Slack* water", 0]
      11: ["Flooded for {{ roll d4 }} days", +1]
      12+: ["Strange, with {{ draw omens }}", 0]
    text: Roll once before the race.
  omens:
    title: Omens
    origin: editor
    rows: [Bitterns, Marsh lights, Bells underwater, Fog]
  prizes:
    title: Prizes
    weights: {A smoked ham: 5, A punt: 1}
  bait:
    title: Bait
    key: Morsel
    columns: [Cost, Bonus]
    rows:
      Worm: [12, 1]
      Shrimp: {cost: 35, bonus: "{{ stable_size - 1 }}"}
  breeds:
    title: Breeds
    key: Breed
    columns: [Cost, Vigour]
    rows:
      Grig: [150, 0]
      Snig: [410, 1]
