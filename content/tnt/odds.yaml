rules:
  the_cliff:
    title: The Cliff
    wide: true
    index_title: false
    origin: editor
    text: |
      Whoever wins the early rounds tends to win them all, so a fight goes from safe to hopeless in a few points of MR.
      Take the notes' sample fighter, with a {{ sword_dice }}+{{ sword_adds }} weapon and Adds of {{ veteran_adds }},
      and make him a warrior with CON {{ veteran_con }} and a buckler. Fighting to the death, he wins
      {{ chance(veteran_duel(30).winner == "delver") }} of the time against MR 30,
      {{ chance(veteran_duel(35).winner == "delver") }} against MR 35, and
      {{ chance(veteran_duel(40).winner == "delver") }} against MR 40.

      Watch the multiples of {{ mr_per_die }}, where the monster gains a die. Armour puts off the fall, but the
      drop is all the steeper when it comes.
  sizing_up:
    title: What a Party Can Face
    origin: editor
    index: [Balancing a fight]
    text: |
      Add up the party's dice, and all its adds, personal and weapon. The table gives the **biggest single monster**
      whose average roll is no better than theirs. The delvers should win that fight, in armour or out of
      it, since wounds weaken a monster and do not weaken them. If it averages {{ grim_percent }}% of their roll, most
      parties lose, and should run.

      **A pack** outrolls one monster of the same total MR, since each member gets
      its own extra dice. Divide the party's dice and adds by the number of monsters,
      and look that up for each.
    brief: Total the party's dice and adds. For a pack, divide both by the number of monsters.

odds:
  monster_attacks:
    title: Attacks by rating
    origin: source
    rows: {name: mr, label: MR, values: [5, 10, 15, 20, 30, 40, 50, 75, 100]}
    cells:
      Rolls: monster_attack(mr)
      Average: mean(combat_score(monster_dice(mr), monster_adds(mr)).total) | decimal(1)
  cliff_chart:
    title: The veteran's chance, from MR 28 to MR 42
    style: lines
    wide: true
    rows: {name: mr, label: Monster Rating, values: "range(28, 43)"}
    columns:
      name: rating
      label: Armour
      values: {No armour: 0, Buckler: buckler_hits, Mail shirt: "lookup(armours, 'Mail shirt').hits"}
    cell: chance(veteran_duel(mr, rating).winner == "delver")
  novice_duels:
    title: A novice alone
    style: grid
    wide: true
    text: The chance that a warrior with a sword, no personal Adds and CON {{ novice_con }} wins a fight to the death.
    rows:
      name: rating
      label: Armour
      values: {No armour: 0, Buckler: buckler_hits, Mail shirt: "lookup(armours, 'Mail shirt').hits"}
    columns: {name: mr, label: MR, values: [10, 13, 15, 17, 19, 20, 22, 25]}
    cell: chance(duel(sword_dice, sword_adds, novice_con, protection(rating, "Warrior"), mr).winner == "delver") | percent(0)
  fair_ratings:
    title: The MR that matches a party
    rows: {name: dice, label: Dice, values: [3, 6, 9, 12, 15, 18]}
    columns: {name: adds, label: Adds, values: [0, 10, 20, 30, 45], each: "{{ adds | signed }}"}
    cell: matching_mr(average_score(dice, adds))
  party_rounds:
    title: Novices together
    style: grid
    wide: true
    text: The chance that a party with swords and no personal Adds wins the first round against one monster.
    rows: {name: size, label: Delvers, values: "range(2, 7)"}
    columns: {name: mr, label: MR, values: "range(30, 101, 10)"}
    cell: chance(first_round(size * sword_dice, size * sword_adds, mr) > 0) | percent(0)

claims:
  even_roll_unarmoured:
    text: An unarmoured novice beats the monster that matches his roll
    figure: chance(duel(sword_dice, sword_adds, novice_con, 0, matching_mr(average_score(sword_dice, sword_adds))).winner == "delver")
    above: 50%
    origin: editor
  even_roll_party:
    text: A party beats the monsters that match its roll
    case: {danger: easy}
    winner: delvers
    above: 75%
    count: 300
    printed: false
    origin: editor
  grim_roll_party:
    text: A party wins a grim fight
    case: {danger: grim}
    winner: delvers
    below: 50%
    count: 300
    printed: false
    origin: editor
  pack_outrolls:
    text: Two monsters of MR 20 roll more than one of MR 40
    figure: 2 * average_score(monster_dice(20), monster_adds(20))
    above: average_score(monster_dice(40), monster_adds(40))
    origin: editor
  mail_drop_steeper:
    text: The veteran's chance falls further from MR 39 to 40 in mail than from 29 to 30 without
    figure: >-
      chance(veteran_duel(39, lookup(armours, "Mail shirt").hits).winner == "delver")
      - chance(veteran_duel(40, lookup(armours, "Mail shirt").hits).winner == "delver")
    above: chance(veteran_duel(29, 0).winner == "delver") - chance(veteran_duel(30, 0).winner == "delver")
    origin: editor

procedures:
  average_score:
    inputs: dice, adds
    steps: |
      return twice_average(dice, adds) * 0.5
  twice_average:
    about: Twice a roll's average, which is a whole number and so quicker to work with.
    inputs: dice, adds
    steps: |
      return dice * (combat_die + 1) + 2 * adds
  matching_mr:
    about: The highest MR whose average roll is no more than `average`.
    inputs: average
    steps: |
      mr = 1
      limit = round_down(2 * average)
      for stride in [100, 10, 1]:
        while twice_average(monster_dice(mr + stride), monster_adds(mr + stride)) <= limit:
          mr += stride
      return mr
