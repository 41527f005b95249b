rules:
  host_rolls:
    title: Agility Rolls
    index_title: false
    origin: host
    text: |
      These notes are reminders. You need Blood Bowl itself to play.

      **Roll {{ skill_die }}**, add the modifiers, and reach the number for the player's AG. The lowest face always fails
      and the highest always succeeds. Each enemy tackle zone is {{ tackle_zone | signed }}.
    brief: |
      **{{ skill_die }}:** the lowest face fails, the highest succeeds. Each tackle zone is {{ tackle_zone | signed }}.

  host_harm:
    title: Blocks and Armour
    keep_together: true
    index: [Blocks, Armour]
    index_title: false
    origin: host
    text: |
      **A block** uses one die between equals, two if either player is stronger, and three if he is more than twice as
      strong. The stronger side picks the result.

      **Armour** is broken if {{ armour_dice }} exceeds AV; then roll for injury. {{ ruling injury_roll }}

      **After a drive,** each player who is KO'd wakes on {{ wakes_on }}+. A secret weapon's owner rolls
      {{ penalty_dice }}, and is sent off if it reaches his penalty number.
    brief: |
      **Block:** one die; two if either is stronger, three if over twice as strong; the stronger picks. **Armour** breaks if
      {{ armour_dice }} exceeds AV. {{ ruling injury_roll }} The KO'd wake on {{ wakes_on }}+ after a drive.

  host_skills:
    title: Skills
    origin: host
    index: [Accurate, Dodge, Foul Appearance, Stunty]
    text: |
      **Accurate:** {{ accurate_bonus | signed }} to pass.

      **Dodge:** Re-roll a failed dodge. A stumble is only a push.

      **Foul Appearance:** {{ foul_penalty | signed }} to pass or catch within {{ foul_range | words }} squares of him, and
      it takes a {{ foul_block }}+ to block him.

      **Stunty:** Ignore tackle zones when dodging.

  stand_ins:
    title: Check Your Rulebook
    kind: box
    origin: editor
    index: [Mighty Blow, Apothecary]
    index_title: false
    text: |
      We could not confirm these for the 3rd edition. The odds assume them, and your rulebook overrules them.

      **Mighty Blow** is {{ mighty_blow | signed }} on both armour and injury. **Stunty** players pass at
      {{ stunty_pass | signed }}, and injury rolls against them are at {{ stunty_injury | signed }}. **Block** keeps a
      player up on Both down. **An apothecary** undoes one injury a match on {{ apothecary_needs }}+. **A match** is {{ halves | words }} halves of
      {{ turns_per_half | words }} turns, on {{ pitch_length }} by {{ pitch_width }} squares.

      For Leap, Multiple Block, Right Stuff, Sidestep, Sprint and Sure Feet, see the rulebook.
    brief: |
      **Mighty Blow:** {{ mighty_blow | signed }} armour and injury. **Stunty** victim: {{ stunty_injury | signed }} injury.

tables:
  agility_table:
    title: Agility
    origin: host
    key: AG
    columns: [Needs]
    rows: {<=1: 6, 2: 5, 3: 4, 4: 3, 5: 2, 6+: 1}

  ball_rolls:
    title: Handling the ball
    origin: host
    key: Roll
    columns: [Modifier, Squares]
    rows:
      Pick up: [+1, –]
      Catch: [+1, –]
      Intercept: [-2, –]
      Quick pass: [+1, 3]
      Short pass: [0, 6]
      Long pass: [-1, 10]
      Long bomb: [-2, 13]
    text: The catch is of an accurate pass. Ranges are along a row of squares, from a later edition's ruler.

  injuries:
    title: Injuries
    origin: host
    die: 2d6
    modified: true
    rows:
      <=7: Stunned
      8-9: KO
      10: Badly Hurt
      11: Seriously Injured
      12+: Dead
    text: The split of the last three rows is the editor's. {{ mark injury_roll }}

  block_dice:
    title: The block die
    origin: editor
    die: d6
    rows:
      1: Attacker down
      2: Both down
      3-4: Pushed
      5: Stumbles
      6: Defender down
    text: Our stand-in for the special die, from the attacker's worst result to his best.

  scatter:
    title: Scatter
    origin: editor
    die: d8
    columns: [Direction, East, North]
    rows:
      1: [north-west, -1, +1]
      2: [north, 0, +1]
      3: [north-east, +1, +1]
      4: [west, -1, 0]
      5: [east, +1, 0]
      6: [south-west, -1, -1]
      7: [south, 0, -1]
      8: [south-east, +1, -1]

procedures:
  agility_needs:
    about: The lowest face that passes an Agility roll.
    inputs: score, bonus=0
    steps: |
      # The skill die has a face for each row of the agility table.
      return clamp(lookup(agility_table, score).needs - bonus, 2, len(rows(agility_table)))

  agility_roll:
    inputs: score=3, bonus=0
    steps: |
      needs = agility_needs(score, bonus)
      face = roll(skill_die)
      return {passed: face >= needs, words: "{face}, needing {needs}"}

  roll_words:
    about: A roll and its modifier. A true minus sign keeps it from reading as a range.
    inputs: total, bonus
    steps: |
      return "{total}" + ("" if bonus == 0 else "+{bonus}" if bonus > 0 else "−{-bonus}")

  harm_named:
    about: A row of the injury or Kaboom! table, as a result.
    inputs: text
    steps: |
      return "serious" if text == "Seriously Injured" else lower(text)

  harm_words:
    inputs: harm
    steps: |
      return "seriously injured" if harm == "serious" else "KO'd" if harm == "ko" else "unhurt" if harm == "no effect" else harm

  injury_dice:
    about: The dice of an injury roll, in words.
    inputs: wound
    steps: |
      return roll_words(wound.total, wound.bonus) + (", then {wound.second}" if wound.second > 0 else "")

  injury:
    about: An injury roll.
    inputs: bonus=0, stunty=False, who="The victim"
    steps: |
      bonus += stunty_injury if stunty else 0
      row = draw(injuries, bonus)
      wound = {harm: harm_named(row.text), total: row.roll - bonus, bonus: bonus, second: 0}
      if injury_roll == "sigurd" and wound.harm not in ["stunned", "ko"]:
        second = draw(kaboom)
        wound = {**wound, harm: harm_named(second.text), second: second.roll}
      say "The injury roll is {injury_dice(wound)}: {who} is {harm_words(wound.harm)}."
      return wound

  hit_dice:
    about: The dice of an armour roll and its injury roll, in words that name the victim.
    inputs: hit, who
    steps: |
      return "{who}'s armour {roll_words(hit.total, hit.bonus)}" + ("" if hit.wound == None else ", injury {injury_dice(hit.wound)}")

  armour_roll:
    about: An armour roll, and the injury roll if it breaks through.
    inputs: av, stunty=False, armour_bonus=0, injury_bonus=0, who="the victim"
    steps: |
      total = roll(armour_dice)
      if total + armour_bonus <= av:
        say "The armour roll is {roll_words(total, armour_bonus)}, which does not beat AV {av}."
        return {harm: "no effect", total: total, bonus: armour_bonus, wound: None}
      say "The armour roll is {roll_words(total, armour_bonus)}, which beats AV {av}."
      wound = injury(injury_bonus, stunty, who)
      return {harm: wound.harm, total: total, bonus: armour_bonus, wound: wound}

  block:
    about: A block with no assists, in which the stronger player picks the die that suits him. `blocks` is the Block skill.
    inputs: st, target_st, target_dodges=False, blocks=False, target_blocks=False
    steps: |
      face = draw(block_dice)
      dice = 1 if st == target_st else 3 if max(st, target_st) > 2 * min(st, target_st) else 2
      for i in range(dice - 1):
        other = draw(block_dice)
        if (other.roll > face.roll) == (st > target_st):
          face = other
      floored = face.text == "Defender down" or (face.text == "Both down" and not target_blocks) or (face.text == "Stumbles" and not target_dodges)
      return {attacker_down: face.text == "Attacker down" or (face.text == "Both down" and not blocks), target_down: floored, face: face.roll}
