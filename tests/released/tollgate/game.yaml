# The first release took the text `no` for true, kept a rolled cell as text, and stripped Markdown from cells in a way
# of its own. This game's matches depend on all three.
format: 1
title: Tollgate
values:
  raining: no
  carts: 6
tables:
  tolls:
    title: Tolls
    die: d2
    columns: [Coins]
    rows:
      1: ["{{ roll d2 }}"]
      2: [2]
  loads:
    title: Loads
    rows:
      - "**Turnips** and *leeks*"
      - STR*2 + DEX*3 sacks
      - 'A lone * and an escaped \* and \_this\_'
      - "`Salt` from [the coast](https://example.org) in __big__ _jars_"
      - "Fish &amp; eels<br>***fresh***, ~~stale~~, snake_case_name"
      - "**{{ roll d6 }} geese** at 2*{{ carts }}*3"
  carters:
    title: Carters
    key: Name
    columns: [Cry]
    rows:
      "*Old* Tom": ['Whoa\!']
      Nan*cy*2: [Gee *up]
procedures:
  open_gate:
    steps: |
      carter = pick(rows(carters))
      return {carter: carter.key, cry: carter.cry}
  take_tolls:
    inputs: setup, bribe
    steps: |
      score = [0, 0]
      for cart in range(carts):
        toll = draw(tolls)
        load = draw(loads)
        say "{setup.carter} cries {setup.cry} and pays {toll.coins} for {load.text}."
        emit paid(coins=toll.coins, load=load.text)
        if toll.coins == 2:
          score[0] += 1
        else:
          score[1] += 1
      if bribe:
        extra = d6
        say "The keeper pockets {extra}."
        score[0] += 10 + extra
      if raining:
        score[1] += 100
      winner = "home" if score[0] > score[1] else "away"
      return {winner: winner, score: score, length: carts, summary: "The day ends {score[0]} to {score[1]}."}
match:
  title: A day at the gate
  options:
    bribe: {about: Keeper bribed, choices: [no, yes]}
  setup: open_gate()
  play: take_tolls(setup, bribe)
