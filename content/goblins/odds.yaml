claims:
  shortest_absence:
    text: The fewest turns that Temporal Instability lasts
    figure: lowest(turns_away())
    stated: 1
    printed: false
  longest_absence:
    text: The most turns that Temporal Instability lasts
    figure: highest(turns_away())
    stated: 3
    printed: false
  swing_beats_block:
    text: A swing breaks armour more often than a block, even on another goblin
    figure: chance(big_stik(7) != "no effect")
    above: chance(block_harm(7, thumper().st) != "no effect")
  block_floors_the_armoured:
    text: A block between equals floors a player with AV 10 more often than a swing
    origin: editor
    figure: chance(thumper_block(thumper().st).target_down)
    above: chance(big_stik(10) != "no effect")
  net_the_weak:
    text: A net slows the weak more often than the strong
    origin: editor
    figure: chance(not netted_move(2).free)
    above: chance(not netted_move(4).free)
  drink_it:
    text: The average barrel sells for less than one goblin costs
    origin: editor
    figure: mean(sell_beer(brew())) | decimal(0)
    below: lookup(night_list, "Goblin").cost
  frights_unseat:
    text: A spider obeys less often after a fright
    origin: editor
    figure: chance(next_turn(1) == "in control")
    below: chance(next_turn(0) == "in control")
  aim_at_theirs:
    text: A spell removes or hinders its target more often than it helps him
    origin: editor
    figure: chance(shaman_verdict() in ["off", "hindered"])
    above: chance(shaman_verdict() == "helped")

examples:
  a_penalty:
    title: A word with the referee
    text: The drive is over, and Tangle and Wallop are hiding things behind their backs.
    call: penalty_rolls(["Tangle", "Wallop"])
    want: result
  a_net:
    title: Catching an elf
    text: An elf with AG 4 and Dodge strolls within Quick range of Tangle.
    call: throw_net("Quick pass", "Dodge", 4, who="Tangle", target="the elf")
    want: result
  a_swing:
    title: Wallop meets a dwarf
    text: The dwarf has AV 9, and was expecting a block.
    call: big_stik(9, who="Wallop", target="the dwarf")
    want: result == "ko"
  a_dose:
    title: Hair of the dog
    text: Hiccup was carried off, and a pint has brought him back. Now he tries to pick up the ball.
    call: handle_ball("Pick up", True, who="Hiccup")
    want: not result
  a_bolt:
    title: No brakes
    text: Skitter would like to go forwards.
    call: spider_move("Skitter")
    want: result
  a_fright:
    title: A nasty noise
    text: A goblin's armour gives way right beside Dangle.
    call: rough_ride("Dangle")
    want: result == "thrown"
  a_spell:
    title: For once, it works
    text: The Moon Lickers' Shaman has had enough of Nab and Filch.
    call: shaman([victim("Nab"), victim("Filch")])
    want: result[0].spell == "Fireball" and carried_off(result[0].harm)

odds:
  penalty_odds:
    title: How long will they last?
    text: The chance that a Net Team has been sent off.
    style: bars
    rows: {name: drives, label: Drives played, values: [1, 2, 3, 4]}
    cells:
      Sent off: chance(sent_off_by(drives)) | percent(0)
  net_odds:
    title: Will the net hold him?
    text: With no tackle zones on the Netter.
    rows: {name: nimble, label: Target, values: {No Dodge: 0, "Dodge, AG 3": 3, "Dodge, AG 4": 4, "Dodge, AG 5": 5}}
    cells:
      Quick: chance(throw_net("Quick pass", "Dodge" if nimble > 0 else "none", nimble)) | percent(0)
      Short: chance(throw_net("Short pass", "Dodge" if nimble > 0 else "none", nimble)) | percent(0)
  netted_odds:
    title: Whom to net
    text: The chance that a netted player is slowed in a turn. Pick on the weak and quick.
    style: bars
    rows: {name: st, label: ST, values: [1, 2, 3, 4, 5]}
    cells:
      Slowed: chance(not netted_move(st).free) | percent(0)
  stik_or_block:
    title: Big Stik or block?
    text: The chance of breaking armour with a swing, or with an unassisted block against each ST.
    style: grid
    rows: {name: av, label: AV, values: [7, 8, 9, 10]}
    cells:
      Swing: chance(big_stik(av) != "no effect") | percent(0)
      v ST 2: chance(block_harm(av, 2) != "no effect") | percent(0)
      v ST 3: chance(block_harm(av, 3) != "no effect") | percent(0)
  stik_odds:
    title: What a swing does
    wide: true
    rows:
      name: foe
      label: Victim
      values: {"Stunty, AV 7": "[7, True]", AV 7: "[7, False]", AV 8: "[8, False]", AV 9: "[9, False]", AV 10: "[10, False]"}
    cells:
      Nothing: chance(big_stik(foe[0], foe[1]) == "no effect")
      Stunned: chance(big_stik(foe[0], foe[1]) == "stunned")
      KO: chance(big_stik(foe[0], foe[1]) == "ko")
      Badly hurt: chance(big_stik(foe[0], foe[1]) == "badly hurt")
      Serious: chance(big_stik(foe[0], foe[1]) == "serious")
      Dead: chance(big_stik(foe[0], foe[1]) == "dead")
  beer_odds:
    title: The price of a pint
    text: A goblin with AG 3, outside tackle zones. The average barrel would sell for only {{ mean(sell_beer(brew())) | decimal(0) }} gold, so drink it.
    rows: {name: task, label: Roll, values: "[row.key for row in rows(ball_rolls)][:5]"}
    cells:
      Sober: chance(handle_ball(task)) | percent(0)
      Dosed: chance(handle_ball(task, True)) | percent(0)
  fright_odds:
    title: Keep him out of the scrum
    text: A rider's next turn, by the frights since his last. Even with none, a spider bolts at least once in {{ chance(bolts_in(turns_per_half) > 0) | percent(0) }} of halves.
    rows: {name: scares, label: Frights, values: [0, 1, 2, 3]}
    cells:
      Obeys: chance(next_turn(scares) == "in control") | percent(0)
      Bolts: chance(next_turn(scares) == "bolts") | percent(0)
      Thrown: chance(next_turn(scares) == "thrown") | percent(0)
  shaman_odds:
    title: Theirs or yours?
    wide: true
    text: What a casting does to one target with AG 3. Aim at theirs.
    rows:
      name: foe
      label: Target
      values: {"Stunty, AV 7": "[7, True]", AV 8: "[8, False]", AV 9: "[9, False]"}
    cells:
      Off the pitch: chance(shaman_verdict(foe[0], foe[1]) == "off")
      Hindered: chance(shaman_verdict(foe[0], foe[1]) == "hindered")
      Untouched: chance(shaman_verdict(foe[0], foe[1]) == "untouched")
      Helped: chance(shaman_verdict(foe[0], foe[1]) == "helped")
      Dies: chance(shaman_kills(1, foe[0], foe[1]) > 0) | one_in
