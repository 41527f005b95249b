# One procedure gives the exact odds, the worked examples and the matches.
# Try: dicepress odds "toss('Far', 1)" --game turnip-toss
procedures:
  toss:
    about: The points that one throw scores.
    inputs: barrel, bonus=0, who="The thrower"
    steps: |
      aim = lookup(barrels, barrel)
      dice = roll(throw)
      if dice <= splat:
        mess = draw(splats)
        say "{who} throws a splat ({dice}). {mess.text}"
        return 0
      total = dice + bonus
      needed = aim.target if rim == "in" else aim.target + 1
      if total < needed:
        say "{who} misses the {lower(barrel)} barrel ({dice}{bonus:+} = {total}, needing {needed})."
        return 0
      say "{who} lands it in the {lower(barrel)} barrel ({dice}{bonus:+} = {total}, needing {needed}) for {aim.points}."
      return aim.points

examples:
  first_throw:
    title: A long throw
    text: Ada the smith tries for the far barrel on a still day.
    call: toss("Far", lookup(folk, "Smith").arm, "Ada")
    want: result > 0  # Or give the faces, as in dice: [5, 4]

# A claim is a figure that you assert. The build stops if it is no longer true.
claims:
  snake_eyes:
    text: Both dice show a one
    figure: chance(roll(throw) == 2)
    stated: 1 in 36
  middle_pays:      # Advice is a claim too.
    text: With no help, the middle barrel pays better than the far one
    figure: mean(toss("Middle"))
    above: mean(toss("Far"))

odds:
  which_barrel:
    title: Which barrel?
    text: The average points of one throw.
    style: grid
    rows: {name: bonus, label: Arm + wind, values: "range(-1, 4)", each: "{{ bonus | signed }}"}
    columns: {name: barrel, label: Barrel, values: "[row.key for row in rows(barrels)]"}
    cell: mean(toss(barrel, bonus)) | decimal(2)

  spread:
    title: The dice
    style: bars
    distribution: roll(throw)
