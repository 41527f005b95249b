rules:
  saving_rolls:
    title: Making a Save
    index: [Saving rolls, Doubles]
    index_title: false
    text: |
      Any feat that rests on an attribute is a **saving roll**. The GM names the attribute and a level: “L1SR on LK” is
      a level 1 saving roll on Luck. The roll's level has nothing to do with the delver's.

      **The target** is {{ save_base }}, plus {{ save_step }} for each level. Roll {{ save_dice }}, add the attribute
      and try to reach it.

      **Doubles add and roll over.** Keep the score and roll again, for as long as doubles keep coming.

      **A dice total under {{ save_minimum }} always fails,** however great the attribute. The chance of that is
      {{ chance(save_throws().total < save_minimum) | one_in }}. {{ ruling minimum_on_total }}

      The notes reckon that level 1 troubles only novices, while level 5 may stretch a delver of that level. Take the
      warning seriously: a new human fails
      {{ chance(not saving_roll(roll(attribute_dice), 1)) | percent(0) }} of level 1 rolls.
    brief: |
      **Attribute + {{ save_dice }}** must reach {{ save_base }} + {{ save_step }} a level. **Doubles** add and roll
      again, any number of times.
      A dice total **under {{ save_minimum }}** always fails. {{ mark minimum_on_total }}
  converting:
    title: The Same Odds on Other Dice
    origin: editor
    index: [Conversion]
    index_title: false
    text: |
      The notes leave the converting to you, so here is the saving roll done. Take the attribute from the target to find
      what the dice must make, then read across.

      **In a percentile game,** roll the chance or less on d100. **In a d20 game,** roll the number shown or more, with
      no modifier: the attribute is already in it. That is the nearest that a d20 can come. A dash means less than half the
      chance of a natural 20, so use d100.

odds:
  save_targets:
    title: Targets
    origin: source
    rows: {name: level, label: Level, values: "range(1, 6)"}
    cells:
      Target: save_target(level)
      Best odds from: save_target(level) - save_minimum
    text: Beyond the attribute in the last column, more is no help.
  save_chances:
    title: The chance of making a save
    style: grid
    wide: true
    rows: {name: level, label: Level, values: "range(1, 6)"}
    columns: {name: score, label: Attribute, values: [6, 9, 12, 15, 18, 21, 25, 30]}
    cell: chance(saving_roll(score, level)) | percent(0)
  save_conversion:
    title: Any save, converted
    rows: {name: need, label: Dice need, values: "range(save_minimum, save_minimum + 16)",
           each: "{{ need }}{{ ' or less' if need == save_minimum else '' }}"}
    cells:
      Chance: chance(saving_roll(save_target(1) - need, 1)) | percent(0)
      On d20: d20_target(round_nearest(20 * chance(saving_roll(save_target(1) - need, 1))))
  save_on_d20:
    title: The d20 roll of equal odds
    wide: true
    rows: {name: level, label: Level, values: "range(1, 6)"}
    columns: {name: score, label: Attribute, values: [6, 9, 12, 15, 18, 21, 25, 30]}
    cell: d20_target(round_nearest(20 * chance(saving_roll(score, level))))

procedures:
  save_target:
    inputs: level
    steps: |
      return save_base + save_step * level
  save_throws:
    about: The dice of a saving roll, with doubles rolled over.
    steps: |
      total = 0
      thrown = []
      while True:
        throw = faces(save_dice)
        total += sum(throw)
        thrown += [throw]
        if min(throw) != max(throw): return {total: total, thrown: thrown}
  throw_words:
    inputs: thrown
    steps: |
      return join([join(throw, "+") for throw in thrown], ", then ")
  save_words:
    inputs: spare
    steps: |
      if spare < 0: return "just fails" if spare >= -2 else "fails"
      return "scrapes through" if spare <= 1 else ("makes it" if spare < 7 else "makes it easily")
  saving_roll:
    about: True if the save is made.
    inputs: attribute, level, who="The delver", on="attribute", doing=""
    steps: |
      target = save_target(level)
      throws = save_throws()
      made = throws.total >= save_minimum and attribute + throws.total >= target
      if throws.total < save_minimum:
        say "{who}{'' if doing == '' else ' {doing}, and'} fails outright (rolls {throw_words(throws.thrown)}: under {save_minimum})."
      else:
        say "{who}{'' if doing == '' else ' {doing}, and'} {save_words(attribute + throws.total - target)} (rolls {throw_words(throws.thrown)}; with {on} {attribute}, {attribute + throws.total} against {target})."
      emit save(who=who, attribute=attribute, level=level, total=throws.total, made=made)
      return made
  d20_target:
    about: The roll on a d20 that this many faces reach.
    inputs: winning_faces
    steps: |
      return "{21 - winning_faces}+" if winning_faces > 0 else "—"

examples:
  lucky_example:
    title: Saved by doubles
    text: The floor drops away under Wat, whose Luck is wretched. The GM calls for an L1SR on LK.
    call: saving_roll(sample_lk, 1, who="Wat", on="LK")
    want: result

claims:
  minimum_fails: {text: The dice total under 5, figure: chance(save_throws().total < save_minimum), stated: 4/36}
  minimum_one_in: {text: A save fails whatever the attribute, figure: "chance(not saving_roll(100, 1))", stated: 1 in 9}
  first_target: {text: The level 1 target, figure: save_target(1), stated: 20, printed: false}
  second_target: {text: The level 2 target, figure: save_target(2), stated: 25, printed: false}
  third_target: {text: The level 3 target, figure: save_target(3), stated: 30, printed: false}
  fifth_target: {text: The level 5 target, figure: save_target(5), stated: 40, printed: false}
