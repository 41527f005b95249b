game: eel-racing
title: Midsummer rules
why: The light lasts longer.
values: {lengths: 21}
rules:
  warning: {text: Nobody wades in after midnight.}
  lanterns: {title: Lanterns, text: "A lantern tempts an eel {{ chance(tempted()) }} of the time."}
tables:
  bait:
    rows:
      Worm: {cost: 14}
procedures:
  tempted:
    steps: return d8 >= 6
odds:
  lantern_odds: {title: Lantern light, distribution: d3}
examples:
  lantern_heat: {title: By lantern, call: swim(who="Wisp"), dice: [1, 2]}
