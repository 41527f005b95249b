# The pre-rolled fight. Combat and saves are the book's own procedures; what frames them is the editor's.
rules:
  prerolled_fights:
    title: The Pre-rolled Fight
    origin: editor
    text: |
      A handout rolls up a party, arms it from the stand-in lists and sends it into a lair. It has one wizard, who
      fights hand to hand, as the notes give no spells.

      **The monsters** come from {{ see monsters }}, up to {{ most_monsters | words }} of a kind. Their MR is then
      changed so that their average roll is {{ fair_percent }}% of the party's, or {{ easy_percent }}% in an easy fight
      and {{ grim_percent }}% in a grim one.

      **The fight breaks off** as a stand-off if {{ lull_rounds | words }} rounds running hurt nobody, or after
      {{ round_limit }} rounds in all.

      **In a league,** each party fights monsters of its own. It scores up to {{ league_points }} for the share of their
      MR that it destroys, and as much for the share of its own CON that it keeps. The dead never return, and the
      unconscious miss a fight; novices take their places.
  fight_tactics:
    title: Perils, Stunts and Flight
    origin: editor
    index: [Stunts, Running away, Perils]
    index_title: false
    text: |
      Three uses for a level {{ peril_level }} saving roll, in handouts or at your own table.

      **A peril** guards the door. Everyone saves, or loses {{ peril_damage }} CON whatever their armour.

      **A stunt** may be tried by one delver after a lost round, and by each only once. Save, and your combat score
      counts {{ stunt_factor | times }}; fail, and it counts for nothing.

      **To flee,** save on LK or take a parting blow of {{ parting_blow }}, whatever your armour. The unconscious are
      dragged along.

      **Daring** parties try stunts for which the dice need {{ stunt_nerve }} or less, and flee when half are down.
      **Wary** ones try none, and flee when anyone falls. **Stubborn** ones just fight.
    brief: |
      Each is a level {{ peril_level }} save; armour is no help. **Peril:** fail and lose {{ peril_damage }} CON.
      **Stunt** (after a lost round, once each): score ×{{ stunt_factor }}, or 0 on a failure. **Flight:** save on LK or
      lose {{ parting_blow }} CON.

procedures:
  recruit:
    about: A rolled-up delver with the best weapon he can use and some armour he can bear.
    inputs: name, type
    steps: |
      folk = draw(recruits)
      one = quietly(roll_delver(folk.kindred, folk.native_tongue, name))
      if one.gifted and type != "Wizard": type = "Warrior-wizard"
      usable = [row for row in rows(weapons) if one.st >= row.st and one.dex >= row.dex and may_wield(type, row.dice)]
      if len(usable) == 0: fail "No weapon suits a {lower(type)} with ST {one.st} and DEX {one.dex}. Add a small one to the weapons table."
      worth = [twice_average(row.dice, row.adds) for row in usable]
      arm = usable[index(worth, max(worth))]
      coat = pick([row.hits for row in rows(armours) if one.st >= row.st and one.dex >= row.dex])
      return {**one, name: name, type: type, kindred: folk.kindred, weapon: arm.key, dice: arm.dice, weapon_adds: arm.adds,
              armour: coat, hits: protection(coat, type)}
  roll_party:
    inputs: size
    steps: |
      delvers = []
      for at, row in enumerate(shuffle(rows(delver_names))[0:size]):
        type = "Wizard" if at == size - 1 else ("Rogue" if at == 2 else "Warrior")
        one = recruit(row.name, type)
        delvers += [{**one, note: "is known for {row.known_for}"}]
      return delvers
  delvers_of:
    about: The delvers on a party roster, or the one on a delver's record.
    inputs: team
    steps: |
      if team.roster == "party": return team.players
      arm = [item for item in team.players if item.dice > 0][0]
      return [{**team, players: [], weapon: arm.name, dice: arm.dice, weapon_adds: arm.weapon_adds}]
  monsters_for:
    about: How many monsters of this MR it takes to make an average roll.
    inputs: average, mr
    steps: |
      return round_nearest(2 * average / twice_average(monster_dice(mr), monster_adds(mr)))
  roll_pack:
    about: Monsters whose average roll together is near `average`.
    inputs: average
    steps: |
      suited = [row for row in rows(monsters) if 1 <= monsters_for(average, row.mr) <= most_monsters]
      breed = pick(suited if len(suited) > 0 else rows(monsters))
      number = clamp(monsters_for(average, breed.mr), 1, most_monsters)
      mr = matching_mr(round_nearest(average / number))
      marks = ["big", "lame", "old", "thin"]
      pack = []
      for at in range(number):
        mark = "" if number == 1 else (marks[at] + " " if at < len(marks) else "number {at + 1} ")
        rating = max(1, mr + (number - 1 - 2 * at) // 2 + (1 if number % 2 == 0 and at == 0 else 0))
        pack += [{name: mark + breed.name, mr: rating, full: rating}]
      article = "an" if breed.name[0:1] in ["a", "e", "i", "o", "u"] else "a"
      counted = ["two", "three", "four"][number - 2] if number in [2, 3, 4] else "{number}"
      kind = breed.name if number == 1 else get(odd_plurals, breed.name, breed.name + "s")
      return {breed: breed, members: pack, kind: {name: kind}, name: "{article if number == 1 else counted} {kind}"}
  new_fight:
    inputs: teams, danger="fair", party_size="four"
    steps: |
      delvers = []
      for team in teams:
        for one in delvers_of(team):
          twins = len([other for other in delvers if other.given == one.name])
          delvers += [{**one, given: one.name, name: one.name if twins == 0 else "{one.name} {twins + 1}"}]
      name = "{[team.name for team in teams]}"
      if len(teams) == 0:
        delvers = roll_party(index(["two", "three", "four", "five", "six"], party_size) + 2)
        name = draw(party_names).text
      percent = {easy: easy_percent, fair: fair_percent, grim: grim_percent}[danger]
      doubled = sum([twice_average(one.dice, one.weapon_adds + one.adds) for one in delvers])
      pack = roll_pack(round_nearest(doubled * percent / 200))
      lair = draw(lairs).text
      peril = draw(perils)
      prize = draw(loot).text
      return {name: name, delvers: delvers, pack: pack, lair: lair, peril: peril, prize: prize}
  on_their_feet:
    inputs: delvers
    steps: |
      limit = faint_at()
      return [at for at in range(len(delvers)) if delvers[at].con > limit and delvers[at].st > limit]
  save_or_suffer:
    about: Everyone standing saves on one attribute or loses CON.
    inputs: delvers, attribute, damage
    steps: |
      for at in on_their_feet(delvers):
        one = delvers[at]
        if saving_roll(one[lower(attribute)], peril_level, one.name, attribute): continue
        rolled = roll(damage)
        left = max(0, one.con - rolled)
        delvers[at].con = left
        say "{one.name} drops to CON {left} ({rolled} on the {damage}){fate_words(one.st, left)}."
        emit hurt(who=one.name, lost=one.con - left, con=left)
      return delvers
  try_stunt:
    about: The best of the willing delvers tries it, if the dice need no more than he dares. `at` is -1 if nobody does.
    inputs: delvers, willing, stunt
    steps: |
      best = sorted([{at: at, score: delvers[at][lower(stunt.save)]} for at in willing], by="score")[-1]
      if save_target(peril_level) - best.score > stunt_nerve: return {at: -1, factor: 1}
      made = saving_roll(best.score, peril_level, delvers[best.at].name, stunt.save, stunt.text)
      if not made: say "{delvers[best.at].name} scores nothing this round."
      emit stunt(who=delvers[best.at].name, made=made)
      return {at: best.at, factor: stunt_factor if made else 0}
  party_total:
    about: The total of those who are `up`, and what each one's dice showed.
    inputs: delvers, up, trick
    steps: |
      total = 0
      rolls = []
      for at in up:
        one = delvers[at]
        factor = trick.factor if at == trick.at else 1
        if factor == 0:
          rolls += [0]
          continue
        score = combat_score(one.dice, one.weapon_adds + one.adds)
        total += score.total * factor
        rolls += [score.rolled]
        emit score(side="delvers", who=one.name, dice=one.dice, rolled=score.rolled, total=score.total * factor)
      return {total: total, rolls: rolls}
  party_words:
    inputs: delvers, up, trick, rolls
    steps: |
      shown = []
      for at, rolled in zip(up, rolls):
        one = delvers[at]
        factor = trick.factor if at == trick.at else 1
        bonus = one.weapon_adds + one.adds
        part = "{rolled}" + ("" if bonus == 0 else ("+{bonus}" if bonus > 0 else "−{-bonus}"))
        if rolled + bonus < 0: part += " counts 0"
        shown += ["{one.name} " + ("0" if factor == 0 else part if factor == 1 else "{factor}×[{part}]")]
      return join(shown, ", ")
  pack_total:
    about: The total of the living monsters, and what each one's dice showed.
    inputs: pack
    steps: |
      total = 0
      rolls = []
      for beast in pack:
        if beast.mr == 0: continue
        dice = monster_dice(beast.mr, beast.full)
        score = combat_score(dice, monster_adds(beast.mr))
        total += score.total
        rolls += [score.rolled]
        emit score(side="monsters", who=beast.name, dice=dice, rolled=score.rolled, total=score.total)
      return {total: total, rolls: rolls}
  pack_words:
    inputs: pack, rolls
    steps: |
      return join([("{beast.name} " if len(pack) > 1 else "") + "{rolled}{monster_adds(beast.mr):+}"
                   + " on {monster_dice(beast.mr, beast.full)}d{combat_die}"
                   for beast, rolled in zip([beast for beast in pack if beast.mr > 0], rolls)], ", ")
  wound_pack:
    inputs: pack, hits
    steps: |
      alive = [at for at in range(len(pack)) if pack[at].mr > 0]
      shares = share_hits(hits, [pack[at].mr for at in alive])
      for n in range(len(alive)):
        if shares[n] == 0: continue
        beast = pack[alive[n]]
        left = max(0, beast.mr - shares[n])
        pack[alive[n]].mr = left
        emit wound(who=beast.name, share=shares[n], mr=left)
        say "The {beast.name} takes {shares[n]} and {'dies' if left == 0 else 'drops to MR {left}'}."
      return pack
  sides_deadlocked:
    inputs: delvers, pack
    steps: |
      up = [delvers[at] for at in on_their_feet(delvers)]
      ours = [score_range(one.dice, one.weapon_adds + one.adds) for one in up]
      theirs = [score_range(monster_dice(beast.mr, beast.full), monster_adds(beast.mr)) for beast in pack if beast.mr > 0]
      # Hits are dealt round the party, sturdiest first, so the first to bleed sets what they can shrug off.
      order = sorted([{hits: one.hits, rank: -one.con} for one in up], by="rank")
      shrugged = min([one.hits * len(up) + place for place, one in enumerate(order)])
      party_range = {low: sum([r.low for r in ours]), high: sum([r.high for r in ours])}
      return deadlocked(party_range, {low: sum([r.low for r in theirs]), high: sum([r.high for r in theirs])}, shrugged)
  foes_left:
    about: What to call the monsters that are still alive.
    inputs: foes, pack
    steps: |
      alive = [beast.name for beast in pack if beast.mr > 0]
      return alive[0] if len(alive) == 1 else foes.kind.name
  turn_of_battle:
    about: Words for a round's margin.
    inputs: margin, before, number, blow
    steps: |
      if margin == 0: return "Dead level: much noise, no blood."
      if margin > 0:
        if before < 0: return ["The party rallies and wins", "The tide turns: the party wins", "The line steadies, and wins"][number % 3] + " by {margin}."
        if margin < 8: return ["The party edges it", "The party has the better of it", "A scrappy round, won"][number % 3] + " by {margin}."
        return ["The party presses home, winning", "They drive forward and win", "Steel tells: won"][number % 3] + " by {margin}."
      if margin > -8: return ["The party gives a step, losing", "Hard pressed, the party loses", "The party comes off worse"][number % 3] + " by {-margin}."
      return ["The party meets {blow} and loses", "The line buckles, beaten", "The party is driven back, losing"][number % 3] + " by {-margin}."
  play_fight:
    inputs: setup, tactic="daring"
    steps: |
      pack = setup.pack.members
      heading "At the door"
      say "{setup.peril.text} Everyone needs an L{peril_level}SR on {setup.peril.save}."
      delvers = save_or_suffer(setup.delvers, setup.peril.save, peril_damage)
      history = [{con: [one.con for one in delvers], mr: [beast.mr for beast in pack], ours: 0, theirs: 0}]
      ideas = []
      tried = []
      margin = 0
      lull = 0
      while True:
        up = on_their_feet(delvers)
        willing = [at for at in up if at not in tried] if tactic == "daring" else []
        ending = fight_ending(delvers, len(up), pack, tactic, len(willing) > 0, lull, len(history) - 1)
        if ending != "": break
        number = len(history)
        if (number - 1) % state_gap == 0: emit state(round=number - 1, delvers=delvers, pack=pack, willing=willing)
        heading "Round {number}"
        emit round(number=number)
        trick = {at: -1, factor: 1}
        if margin < 0 and len(willing) > 0:
          if len(ideas) == 0: ideas = rows(stunts)
          idea = pick(ideas)
          trick = try_stunt(delvers, willing, idea)
          if trick.at >= 0:
            ideas = without(ideas, idea)
            tried += [trick.at]
        ours = party_total(delvers, up, trick)
        theirs = pack_total(pack)
        say "The party makes {ours.total} ({party_words(delvers, up, trick, ours.rolls)}) and the {foes_left(setup.pack, pack)} {theirs.total} ({pack_words(pack, theirs.rolls)})."
        say turn_of_battle(ours.total - theirs.total, margin, number, setup.pack.breed.blow)
        margin = ours.total - theirs.total
        emit totals(delvers=ours.total, monsters=theirs.total)
        if margin > 0: pack = wound_pack(pack, margin)
        if margin < 0: delvers = take_hits(delvers, -margin)
        now = {con: [one.con for one in delvers], mr: [beast.mr for beast in pack], ours: ours.total, theirs: theirs.total}
        lull = lull + 1 if margin <= 0 and now.con == history[-1].con else 0
        history += [now]
      if ending == "flight":
        heading "Run for it"
        say "The delvers have had enough. Each needs an L{peril_level}SR on LK to get clear."
        emit flight()
        delvers = save_or_suffer(delvers, "LK", parting_blow)
        history[-1].con = [one.con for one in delvers]
        if len(on_their_feet(delvers)) == 0: ending = "defeat"
      return fight_result(setup, delvers, pack, history, ending)
  fight_ending:
    about: Why the fight stops now, or empty text.
    inputs: delvers, standing, pack, tactic, stunts_left, lull, rounds
    steps: |
      down = len(delvers) - standing
      if all([beast.mr == 0 for beast in pack]): return "victory"
      if down == len(delvers): return "defeat"
      if rounds > 0 and ((tactic == "wary" and down > 0) or (tactic == "daring" and 2 * down >= len(delvers))): return "flight"
      if lull > 0 and not stunts_left and sides_deadlocked(delvers, pack): return "deadlock"
      if lull >= lull_rounds: return "lull"
      return "time" if rounds >= round_limit else ""
  fight_result:
    inputs: setup, delvers, pack, history, ending
    steps: |
      rounds = plural(len(history) - 1, "round")
      foes = "the {setup.pack.kind.name}"
      if ending == "victory": story = "The delvers kill {foes} in {rounds}, and find {setup.prize}."
      elif ending == "defeat": story = "The last delver falls after {rounds}, leaving the lair to {foes}."
      elif ending == "flight": story = "The delvers flee from {foes} after {rounds}."
      elif ending == "deadlock": story = "A stand-off after {rounds}: neither side can hurt the other."
      elif ending == "lull": story = "A stand-off after {rounds}: nobody has bled in the last {lull_rounds}, and both sides back away."
      else: story = "A stand-off: after {rounds} both sides are too tired to go on."
      dead = [one.name for one in delvers if condition(one.st, one.con) == "dead"]
      if len(dead) > 0: story += " {dead} {'is' if len(dead) == 1 else 'are'} dead."
      heading "The end"
      say "{story}"
      winner = "delvers" if ending == "victory" else ("monsters" if ending in ["defeat", "flight"] else "stand-off")
      slain = len([beast for beast in pack if beast.mr == 0])
      return {winner: winner, ending: ending, score: [slain, len(delvers) - len(on_their_feet(delvers))], length: len(history) - 1, summary: story, delvers: delvers, pack: pack, history: history}
