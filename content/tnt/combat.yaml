rules:
  combat_round:
    title: The Round
    index: [Combat score, Group combat]
    text: |
      1. **Fight or cast,** never both.
      2. **Roll your combat score:** the weapon's dice, the weapon's adds and your personal Adds. A
         {{ sword_dice }}+{{ sword_adds }} weapon with Adds of {{ veteran_adds }} rolls
         {{ sword_dice }}d{{ combat_die }} + {{ sword_adds }} + {{ veteran_adds }}.
      3. **Total each side.** The lower side takes the difference in hits. Nobody parries: that is already in the
         totals. {{ ruling level_totals }}
      4. **Share the hits.** {{ ruling sharing }}
      5. **Armour and shields** stop their rating in hits, and the rest comes off CON.
      6. **Spells take effect** as the round ends.

      {{ ruling wear }}
    brief: |
      1. **Fight or cast,** never both.
      2. **Score:** weapon dice + weapon adds + personal Adds (Missile Adds if shooting {{ mark missiles }}), never
         below 0. {{ mark wear }}
      3. **Total each side.** The lower takes the difference; level totals hurt nobody. {{ mark level_totals }}
      4. **Share** hits evenly; odd ones go to those with most CON or MR. {{ mark sharing }}
      5. **Armour** and shield each stop their rating; the rest comes off CON. {{ mark wear }}
      6. **Spells** take effect.
  wounds:
    title: Wounds
    index: [Unconsciousness, Death, Healing]
    text: |
      A delver **passes out** when ST or CON sinks to about {{ faint_low }} or {{ faint_high }}. {{ ruling fainting }}

      Lost CON comes back only by magic, or with days or weeks of rest.
    brief: |
      **Unconscious** at ST or CON {{ faint_at() }} or less; **dead** at 0. {{ mark fainting }} CON returns only by magic
      or long rest.
  arms:
    title: Arms and Armour
    index: [Weapons, Buckler]
    index_title: false
    text: |
      A weapon is rated in dice and adds. Ordinary ones stop at about {{ mundane_dice }}d{{ combat_die }} and a few adds,
      and those usually take both hands; magic ones know no limit. {{ ruling no_lists }}

      A **buckler** stops {{ buckler_hits }} hits, so losing by {{ sample_loss }} costs
      {{ hits_through(sample_loss, buckler_hits) }} CON. A warrior would lose
      {{ hits_through(sample_loss, protection(buckler_hits, "Warrior")) }}.
  monster_ratings:
    title: Monster Ratings
    index: [MR]
    text: |
      One number describes a monster. Its **Monster Rating** (MR) is the damage that kills it, and also sets its attack.

      **Dice:** divide MR by {{ mr_per_die }}, round down and add {{ mr_free_dice }}.

      **Adds:** divide MR by {{ mr_per_add }}. {{ ruling half_mr }}

      So a python of MR {{ python_mr }} rolls {{ monster_attack(python_mr) }}.

      **Hits come off MR,** and the attack weakens to match. {{ ruling wounded_dice }}
    brief: |
      **Dice:** MR ÷ {{ mr_per_die }}, rounded down, + {{ mr_free_dice }}. **Adds:** MR ÷ {{ mr_per_add }}, rounded
      {{ half_mr }}. {{ mark half_mr }} Hits come off MR. {{ ruling wounded_dice }}
  stand_offs:
    title: Stand-offs
    origin: editor
    text: |
      A feeble warrior in fine armour can meet a monster that he cannot outroll and that cannot dent him.
      {{ ruling deadlock }} Somebody must then run, talk or think of something.
    brief: "**Stand-off:** if neither side's best roll can hurt the other, stop rolling. {{ mark deadlock }}"

tables:
  weapons:
    title: Stand-in weapons
    index: [Weapons]
    index_title: false
    origin: editor
    key: Weapon
    columns: {dice: Dice, adds: Adds, st: ST, dex: DEX}
    rows:
      Knife: [1, 3, 0, 0]
      Dagger: [2, 0, 4, 5]
      Staff: [2, 2, 6, 8]
      Cudgel: [3, 0, 7, 3]
      Spear: [3, 2, 9, 8]
      Sword: ["{{ sword_dice }}", "{{ sword_adds }}", 12, 10]
      War axe: [4, 3, 16, 8]
      Great maul: ["{{ mundane_dice }}", 0, 24, 10]
    text: Enough to start with. ST and DEX are the least that will do.
  armours:
    title: Stand-in armour
    index: [Armour]
    index_title: false
    origin: editor
    key: Armour
    columns: {hits: Hits, st: ST, dex: DEX}
    rows:
      Stout coat: [1, 0, 0]
      Padded jack: [2, 4, 0]
      Buckler: ["{{ buckler_hits }}", 5, 6]
      Leather: [4, 10, 6]
      Mail shirt: [6, 17, 8]
    text: Only the buckler's hits come from the notes. {{ mark no_lists }}

figures:
  round_figure:
    title: Where the hits go
    origin: editor
    wide: true
    file: round.svg

procedures:
  combat_score:
    about: One fighter's roll. `adds` is the weapon's and the fighter's together.
    inputs: dice, adds
    steps: |
      rolled = (dice)d(combat_die)
      return {rolled: rolled, total: max(0, rolled + adds)}
  score_range:
    inputs: dice, adds
    steps: |
      return {low: max(0, dice + adds), high: max(0, dice * combat_die + adds)}
  protection:
    about: The hits that armour of this rating stops for a delver of this type.
    inputs: rating, type
    steps: |
      return rating * warrior_armour if type == "Warrior" else rating
  hits_through:
    inputs: hits, armour
    steps: |
      return max(0, hits - armour)
  faint_at:
    steps: |
      return faint_low if fainting == "late" else faint_high
  condition:
    inputs: st, con
    steps: |
      if min(st, con) <= 0: return "dead"
      return "unconscious" if min(st, con) <= faint_at() else "standing"
  monster_dice:
    about: Dice at this MR, for a monster that began at `full`.
    inputs: mr, full=0
    steps: |
      rating = max(mr, full) if wounded_dice == "fixed" else mr
      return rating // mr_per_die + mr_free_dice
  monster_adds:
    inputs: mr
    steps: |
      return round_up(mr / mr_per_add) if half_mr == "up" else mr // mr_per_add
  monster_attack:
    inputs: mr
    steps: |
      return "{monster_dice(mr)}d{combat_die} + {monster_adds(mr)}"
  share_hits:
    about: Each loser's share, given the CON or MR that each has left.
    inputs: hits, health
    steps: |
      shares = [hits // len(health)] * len(health)
      for odd in range(hits % len(health)):
        at = index(health, max(health))
        shares[at] += 1
        health[at] = -1
      return shares
  take_hits:
    about: A party after losing by `hits`. Each delver has a name, st, con and hits (what his armour stops).
    inputs: delvers, hits
    steps: |
      up = on_their_feet(delvers)
      shares = share_hits(hits, [delvers[at].con for at in up])
      before = delvers
      for n in range(len(up)):
        one = delvers[up[n]]
        lost = min(one.con, hits_through(shares[n], one.hits))
        if lost > 0: delvers[up[n]].con = one.con - lost
        emit hit(who=one.name, share=shares[n], lost=lost, con=one.con - lost)
      say hit_words([{**before[at], share: share, left: delvers[at].con} for at, share in zip(up, shares) if share > 0])
      return delvers
  hit_words:
    about: What a lost round did to each delver who had a share of the hits.
    inputs: struck
    steps: |
      told = ["{one.name} drops to CON {one.left} ({plural(one.share, 'hit')}, less {one.hits}){fate_words(one.st, one.left)}."
              for one in struck if one.left < one.con]
      safe = ["{one.name} {one.share}" for one in struck if one.left == one.con]
      if len(safe) > 0: told += ["Armour stops {'the rest' if len(told) > 0 else 'it all'} ({join(safe, ', ')})."]
      return join(told, " ")
  fate_words:
    inputs: st, con
    steps: |
      return {standing: "", unconscious: " and passes out", dead: " and dies"}[condition(st, con)]
  clash:
    about: By how much one roll beats another.
    inputs: dice, adds, foe_dice, foe_adds, who="The delver", foe="the monster"
    steps: |
      ours = combat_score(dice, adds)
      theirs = combat_score(foe_dice, foe_adds)
      say "{who} makes {ours.total} ({ours.rolled} on {dice}d{combat_die}, {adds:+}) and {foe} {theirs.total} ({theirs.rolled} on {foe_dice}d{combat_die}, {foe_adds:+})."
      return ours.total - theirs.total
  first_round:
    about: By how much a side beats a fresh monster.
    inputs: dice, adds, mr, who="The delver", foe="the monster"
    steps: |
      return clash(dice, adds, monster_dice(mr), monster_adds(mr), who, foe)
  deadlocked:
    about: Whether neither side can do harm, given each one's range and the most hits that the delvers can shrug off.
    inputs: ours, theirs, armour
    steps: |
      return ours.high <= theirs.low and theirs.high - ours.low <= armour
  duel:
    about: One delver against one monster, until CON or MR is gone. `armour` is already doubled for a warrior.
    inputs: dice, adds, con, armour, mr, out_at=0, who="The delver", foe="the monster"
    steps: |
      full = mr
      rounds = 0
      while con > out_at and mr > 0:
        foe_dice = monster_dice(mr, full)
        foe_adds = monster_adds(mr)
        if deadlocked(score_range(dice, adds), score_range(foe_dice, foe_adds), armour):
          say "Neither can hurt the other: a stand-off."
          return {winner: "stand-off", rounds: rounds, con: con, mr: mr}
        rounds += 1
        margin = clash(dice, adds, foe_dice, foe_adds, who, foe)
        if margin > 0:
          mr = max(0, mr - margin)
          say "{capital(foe)} takes {margin}" + (" and drops to MR {mr}." if mr > 0 else " and dies.")
        elif margin < 0:
          con = max(0, con - hits_through(-margin, armour))
          say "{who} loses by {-margin}; armour stops {min(-margin, armour)}, leaving CON {con}."
        else:
          say "Nobody is hurt."
      return {winner: "delver" if mr <= 0 else "monster", rounds: rounds, con: con, mr: mr}
  veteran_duel:
    about: The notes' sample fighter, as a warrior, with armour of this rating.
    inputs: mr, rating=buckler_hits, who="The veteran", foe="the monster"
    steps: |
      return duel(sword_dice, sword_adds + veteran_adds, veteran_con, protection(rating, "Warrior"), mr, 0, who, foe)

examples:
  sharing_example:
    title: Sharing the pain
    text: Hodda (CON 14, a warrior with a buckler), Wat (CON 11, a rogue with another) and Ilse (CON 9, a wizard in a coat) lose a round by 14.
    call: >-
      take_hits([{name: "Hodda", st: 20, con: 14, hits: protection(buckler_hits, "Warrior")},
      {name: "Wat", st: sample_st, con: 11, hits: buckler_hits},
      {name: "Ilse", st: 10, con: 9, hits: lookup(armours, "Stout coat").hits}], 14)
  python_example:
    title: Leave the python alone
    text: Brann, a veteran with a sword and Adds of {{ veteran_adds }}, meets the python.
    call: first_round(sword_dice, sword_adds + veteran_adds, python_mr, who="Brann", foe="the python")
    want: result < 0
    after: >-
      That is {{ -result }} hits coming his way. His chance of winning a first round is
      {{ chance(first_round(sword_dice, sword_adds + veteran_adds, python_mr) > 0) | one_in }}.
  duel_example:
    title: A monster dwindles
    text: Brann picks on a ghoul of MR 24 instead. Each wound makes the next one easier.
    call: veteran_duel(24, who="Brann", foe="the ghoul")
    want: result.winner == "delver" and result.rounds == 3

claims:
  python_attack: {text: The attack of an MR 50 python, figure: monster_attack(50), stated: 6d6 + 25, printed: false}
  buckler_loss: {text: CON lost behind a buckler when beaten by 5, figure: "hits_through(5, buckler_hits)", stated: 2, printed: false}
