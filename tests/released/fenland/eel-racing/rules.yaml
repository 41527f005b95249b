rules:
  swimming:
    title: Swimming
    origin: source
    wide: false
    index: [Wriggling]
    text: |
      **An eel swims** {{ wriggle }} lengths, {{ mean(roll(wriggle)) }} on average and {{ median(roll(wriggle)) }} in
      the middle, from {{ lowest(roll(wriggle)) }} to {{ highest(roll(wriggle)) }}.

      It darts {{ chance(dart()) }} of the time, which is {{ chance(dart()) | fraction }} or
      {{ chance(dart()) | one_in }}. With a lower bar it darts {{ chance(dart()) with dart_needs=5 | percent(0) }}.
      {{ ruling level_dart }}

      A stable has {{ stable_size | words }} eels and a purse of {{ purse }}. {{ stable_size | Words }} stewards pay
      {{ 2 | times }} over, at a factor of {{ stake_factor | decimal(2) }}, and bait gives
      {{ lookup(bait, "Worm").bonus | signed }}. The bell is number {{ bell }} and rings at {{ start_time }}.
      Roll {{ die water }} on {{ see water }}. Stalls never end {{ never(stall()) }} of the time. {{ mark herons }}
    brief: "**Swim** {{ wriggle }} lengths, and dart on {{ dart_needs }}. {{ mark level_dart }}"
  lore:
    title: Fen lore
    kind: lore
    origin: editor
    text: |
      Old hands say that eels smell thunder. A steward chalks \{{ on the winning tub.

      {{ show bait }}
  warning:
    title: A warning
    kind: box
    origin: host
    text: Nobody wades in after dusk.
  gap:
    title: Dead heats
    kind: missing
    text: The old notes are silent about dead heats.

rulings:
  herons:
    question: May herons watch?
    choice: Herons are shooed away.
    why: They eat the runners.
  level_dart:
    title: Level darts
    question: Does a roll of exactly {{ dart_needs }} dart?
    readings:
      beats: A dart must beat the number.
      meets: A dart need only meet the number.
    default: meets
    why: It keeps races short.

claims:
  dart_chance:
    text: An eel darts
    figure: chance(dart())
    stated: 3/16
    origin: source

examples:
  first_heat:
    title: A first heat
    origin: editor
    wide: false
    index: [Heats]
    text: Silver slips into the drain.
    call: swim(who="Silver")
    dice: [3, 4]
    after: Silver has made {{ result }} lengths.
  lucky_heat:
    title: A lucky heat
    call: swim(who="Bootlace")
    want: result == 10
    after: Bootlace has made {{ result }} lengths.

odds:
  darting:
    title: Darting by bait
    origin: editor
    wide: true
    index: [Darts]
    text: Bait is added to the roll.
    style: grid
    rows: {name: dart_needs, label: Needs, values: "range(6, 9)"}
    columns: {name: bonus, label: Bait, values: [0, 1], each: "{{ bonus | signed }}"}
    cell: chance(dart(bonus)) | percent(1)
  bait_odds:
    title: Is bait worth it
    style: table
    rows: {name: bonus, label: Lure, values: {Unbaited: 0, Baited: 'lookup(bait, "Worm").bonus'}}
    cells:
      Darts: chance(dart(bonus)) | fraction
      Mean swim: mean(swim(bonus)) | decimal(3)
  spread:
    title: Length of a swim
    style: bars
    distribution: roll(wriggle)
    up_to: 7
  pace_lines:
    title: Pace of an eel
    style: lines
    rows: {name: bonus, label: Coaxing, values: [0, 1, 2], each: "{{ bonus | signed }}"}
    cells: {Darting: chance(dart(bonus))}

figures:
  drain:
    title: The drain
    origin: editor
    wide: false
    index: [Course]
    file: drain.svg
    data: {half: lengths // 2}
    text: Seen from the bank.

tallies:
  laps:
    title: Lengths swum
    origin: editor
    wide: true
    index: [Tally]
    rows: [Nearside, Farside]
    columns: stable_size * 2
    text: Tick each heat.
