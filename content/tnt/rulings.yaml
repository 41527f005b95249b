rulings:
  neutral_band:
    question: Do scores of exactly {{ adds_below }} and {{ adds_above }} change your Adds?
    choice: Scores from {{ adds_below }} to {{ adds_above }} count for nothing.
    why: The notes' own example works out no other way.
  kindred_rounding:
    question: How are kindred adjustments rounded, and what of the other kindreds?
    choice: Round up, and take any other adjustment from the game's rulebook.
    why: Guessed multipliers would pass for real ones.
  gifted:
    question: Which rolls must a warrior-wizard make, and is his armour doubled?
    choice: Test the rolls before kindred, leaving out Speed. His armour counts only at face value.
    why: >-
      The plain rolls give the notes' own odds; with Speed they would be {{ chance(born_gifted(True)) | one_in }}. Only warriors
      are promised better armour.
  tongue_rolls:
    question: What is on the language table, and what if a tongue comes up twice?
    choice: Use our table, and roll again for a tongue already known. Humans are born to the Common Tongue.
    why: The notes give the Common Tongue's share, which we take to be of each roll, but no table.
  level_gaps:
    question: What do the levels in between cost, and how far do attributes rise?
    choice: The notes price only the levels in the table; the rest is up to the GM or the rulebook.
    why: Three points do not fix a curve.
  no_lists:
    question: Where are the spells, weapons and armour?
    choice: Take the full lists from the game's rulebook. We offer a few stand-in arms, and invent no spells.
    why: A fight needs weapons, but made-up magic would be another game.
  minimum_on_total:
    question: Does the minimum of {{ save_minimum }} apply to the first throw or to the total?
    choice: Judge the total after any doubles. Equalling the target is enough.
    why: The notes count four failing throws, and none of them is a double.
  missiles:
    question: How are missiles resolved?
    choice: A shooter rolls an ordinary combat score, using Missile Adds.
    why: The notes give the Adds and no other use for them.
  level_totals:
    question: What if the totals are level?
    choice: Level totals hurt nobody.
    why: The difference is nothing.
  sharing:
    question: Who takes a side's hits?
    choice: Split them evenly among those still fighting. Odd hits go one apiece to those with most CON or MR.
    why: An even split is quick, and gives nobody a reason to argue. Armour comes after sharing, since each wears his own.
  wear:
    question: Do armour and shield add up, or wear out? Does spent ST lower Adds? Can a score be negative?
    choice: Armour and shield add together and never wear out. Adds follow current ST. No combat score falls below 0.
    why: Our answers need the least bookkeeping, and a weak friend should not help the enemy.
  fainting:
    title: Passing out
    question: When exactly does a delver pass out, and when does he die?
    readings:
      late: Call it {{ faint_low }} or less, and death at 0.
      early: Call it {{ faint_high }} or less, and death at 0.
    why: With the higher figure, a delver can be rolled up unconscious. The tables of duels run on to CON 0.
  half_mr:
    title: Odd ratings
    question: How is half of an odd MR rounded?
    readings:
      up: Round a monster's adds up.
      down: Round a monster's adds down.
    why: The game's seventh edition rounds up, and it hardly moves the odds.
  wounded_dice:
    title: Wounded monsters
    question: Does a wounded monster lose dice as well as adds?
    readings:
      shrink: Both dice and adds follow the current MR.
      fixed: Adds follow the current MR, but the monster keeps all its dice.
    why: >-
      The notes derive both from MR. The seventh edition keeps the dice, which takes our veteran's chance against MR 30
      from {{ chance(veteran_duel(30).winner == "delver") with wounded_dice="shrink" }} to
      {{ chance(veteran_duel(30).winner == "delver") with wounded_dice="fixed" }}.
  deadlock:
    question: What if neither side can be hurt?
    choice: When neither side's best roll can harm the other, call a stand-off.
    why: Unless someone calls a halt, the fight never ends.
  what_is_a_match:
    question: This is no sport, so what is a match? And what does it convert to?
    choice: A match is one pre-rolled fight. The percentages and d20 targets are ours.
    why: For all their title, the notes convert to no particular game.
