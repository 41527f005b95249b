examples:
  grab_example:
    title: A steal
    text: Vorg (STR 19) goes after Grun (STR 17), who has the trollkin under one arm.
    call: steals(60, 19, 30, 17, 1, "Vorg", "Grun")
    want: result.stolen
  struggle_example:
    title: One hand on the ball
    text: Grun (STR 17) wants his club, so he carries Pib (STR 10) in one hand. The round ends.
    call: trollkin_escapes(10, 17, 1, "Grun", "Pib")
    want: result
    after: The bracket gives the chance, and then the roll. With both hands its chance would be {{ chance(trollkin_escapes(10, 17, 2)) | percent(0) }}.
  loose_example:
    title: Pib runs for it
    text: Nobody is near enough to make a grab.
    call: run_loose("Pib")
    want: result.legs >= 3
  lob_example:
    title: A wild lob
    text: Grun (STR 17) can lob Pib (SIZ 9) up to {{ lob_range(17, 9) }} metres, and Hask is within that.
    call: lob(55, "Grun", "to Hask")
    want: result.feet > catch_near
    after: Hask will have to dive, and holds it {{ chance(catches(result.feet, 60, 40)) | percent(0) }} of the time.
  punt_example:
    title: A punt that comes off
    text: Later Hask is too far off for a lob. Grun's damage bonus is {{ bonus_for(17, 18) }}.
    call: punt_pass(55, 60, 40, bonus_for(17, 18), "Grun", "Hask")
    want: result
  block_example:
    title: A block
    text: Vorg (SIZ 21) runs at Grun (SIZ 18), who scorns to dodge.
    call: collision(21, 18, "Vorg", "Grun")
    want: result.a_down and result.b_down
  barrage_example:
    title: Into the red zone
    text: Grun, with 3 points of armour, goes in alone.
    call: crowd_barrage(3, "Grun")
    want: result >= 3
  giant_example:
    title: Sent off
    text: Vorg throws his club at Hask, 25 feet from the sideline and right under the nose of a giant.
    call: giant_chase(25, 30, 3, "Vorg", "Big Hob")
    want: result
  tie_example:
    title: Two great trolls
    text: Old Morg (STR 27) and Thudd (STR 25) throw a trollkin of SIZ 9.
    call: tie_break(27, 25, 55, 65, 9, "Old Morg", "Thudd")
    want: not result

odds:
  resistance_odds:
    title: Resistance at a glance
    wide: true
    rows: {name: who, label: You are, values: {Ahead: 1, Behind: -1}}
    columns: {name: gap, label: By this many points, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    cell: chance(d100 <= resist_need(who * gap, 0)) | percent(0)
  dodge_odds:
    title: Is the dive worth it?
    text: The chance that a giant's kick lands.
    rows: {name: skill, label: Dodge, values: [20, 30, 40, 50], each: "{{ skill }}%"}
    cells:
      Standing: chance(giant_kick(dodge=skill).landed) | percent(0)
      Diving: chance(giant_kick(dodge=skill, diving=True).landed) | percent(0)
  grip_odds:
    title: One hand or two?
    style: grid
    text: How often a trollkin of STR 10 gets free.
    rows: {name: strength, label: Carrier's STR, values: [12, 14, 16, 18, 22, 26]}
    cells:
      One hand: chance(trollkin_escapes(10, strength, 1)) | percent(0)
      Two hands: chance(trollkin_escapes(10, strength, 2)) | percent(0)
  pass_odds:
    title: Lob or punt?
    style: lines
    text: >-
      The chance that a pass is caught, when passer and receiver have the same skill and the receiver has Jump 40%.
      Punt for distance; lob to keep the ball.
    rows: {name: skill, label: Skill, values: [30, 40, 50, 60, 70, 80, 90], each: "{{ skill }}%"}
    cells:
      Lob: chance(lob_pass(skill, skill, 40)) | percent(0)
      Punt: chance(punt_pass(skill, skill, 40)) | percent(0)
  punt_odds:
    title: How long will the ball last?
    text: Good punts of a trollkin with 10 hit points.
    rows: {name: bonus, label: Bonus, values: "['d4', 'd6', '2d6']"}
    cells:
      Dead in two: chance(punts_lasted(10, bonus) <= 2) | percent(0)
      Mean punts: mean(punts_lasted(10, bonus)) | decimal(1)
  block_odds:
    title: Should you block him?
    style: grid
    wide: true
    text: Who ends up on the ground, by how much bigger you are.
    rows: {name: lead, label: Your SIZ, values: [-6, -3, 0, 3, 6, 9], each: "{{ lead | signed }}"}
    cells:
      Only he falls: chance(fall(collision(19 + lead, 19)) == "b") | percent(0)
      Both fall: chance(fall(collision(19 + lead, 19)) == "both") | percent(0)
      Neither: chance(fall(collision(19 + lead, 19)) == "neither") | percent(0)
      Only you fall: chance(fall(collision(19 + lead, 19)) == "a") | percent(0)
  barrage_odds:
    title: Hits in one barrage
    style: bars
    distribution: crowd_hits()
    up_to: 6
  armour_odds:
    title: How much armour?
    text: Damage from one round alone in the red zone.
    rows: {name: points, label: Armour, values: [0, 1, 2, 3, 4, 5, 6]}
    cells:
      Mean: mean(crowd_barrage(points)) | decimal(1)
      Unhurt: chance(crowd_barrage(points) == 0) | percent(0)
      8+: chance(crowd_barrage(points) >= 8) | percent(0)
  boot_odds:
    title: Where to commit your foul
    style: grid
    wide: true
    text: >-
      The chance of being put off the field. From the middle it takes
      {{ mean(kicks_to_clear(field_width // 2)) | decimal(1) }} landed kicks on average.
    rows: {name: feet, label: From the sideline, values: "[10, 20, 30, field_width // 2]", each: "{{ feet }} ft"}
    cells:
      One landed kick: chance(boot(feet).off) | percent(0)
      Whole chase, no Dodge: chance(giant_chase(feet, 0)) | percent(0)
      Dodge 30%: chance(giant_chase(feet, 30)) | percent(0)
      Dodge 50%: chance(giant_chase(feet, 50)) | percent(0)
  tie_odds:
    title: Strong or skilful?
    style: grid
    text: Your champion's chance against one of STR 24 and Throw 60%.
    rows: {name: strength, label: STR, values: [21, 23, 24, 25, 27]}
    columns: {name: skill, label: Throw, values: [40, 60, 80], each: "{{ skill }}%"}
    cell: chance(tie_break(strength, 24, skill, 60)) | percent(0)

claims:
  lob_to_keep:
    text: With skills of 60%, a lob is caught more often than a punt
    figure: chance(lob_pass(60, 60, 40))
    above: chance(punt_pass(60, 60, 40))
    origin: editor

procedures:
  fall:
    about: Who fell in a collision, in a word.
    inputs: result
    steps: |
      if result.a_down: return "both" if result.b_down else "a"
      return "b" if result.b_down else "neither"

figures:
  field_plan:
    title: The field, to scale
    file: field.svg
    wide: true
    data: {shape: zone_shape, small: "False"}
    text: The sides line up for the drop. The shape of the red zones is the editor's. {{ mark zone_shape }}
  field_sketch:
    title: The field
    file: field.svg
    data: {shape: zone_shape, small: "True"}
  scatter_rose:
    title: The scatter rose
    file: rose.svg
    wide: false
    data: {ways: "[{key: row.key, way: row.way} for row in rows(compass)]"}
