procedures:
  thumper:
    steps: |
      return lookup(night_list, "Thumper")

  swing:
    about: A Big Stik swing, with its dice.
    inputs: av, stunty=False, target="the victim"
    steps: |
      return armour_roll(av, stunty, stik_armour, stik_injury, target)

  big_stik:
    about: What a Big Stik swing does to its victim.
    inputs: av, stunty=False, who="The Thumper", target="the victim"
    steps: |
      say "{who} swings at {target}."
      return swing(av, stunty, target).harm

  thumper_block:
    about: A Thumper's ordinary block.
    inputs: target_st
    steps: |
      return block(thumper().st, target_st)

  clean_block:
    about: Whether a Thumper's block floors the target alone.
    inputs: target_st
    steps: |
      outcome = thumper_block(target_st)
      return outcome.target_down and not outcome.attacker_down

  block_harm:
    about: What a Thumper's block, with Mighty Blow, does to the target.
    inputs: av, target_st
    steps: |
      if not thumper_block(target_st).target_down:
        return "no effect"
      return armour_roll(av, False, mighty_blow, mighty_blow).harm

  carried_off:
    inputs: harm
    steps: |
      return harm not in ["no effect", "stunned"]

  net_bonus:
    inputs: reach
    steps: |
      if reach not in ["Quick pass", "Short pass"]:
        fail "A net reaches only as far as a 'Quick pass' or a 'Short pass'."
      return lookup(ball_rolls, reach).modifier + accurate_bonus + (stunty_pass if net_roll == "stunty" else 0)

  net_needs:
    about: What a Netter needs to hit, outside tackle zones.
    inputs: reach
    steps: |
      return agility_needs(lookup(night_list, "Netter").ag, net_bonus(reach))

  slip_net:
    about: The roll of a player with Dodge or Sidestep to avoid a net.
    inputs: ag
    steps: |
      return agility_roll(ag, net_dodge)

  throw_net:
    about: Whether a net pins its target. `skill` is Dodge, Sidestep or none.
    inputs: reach="Quick pass", skill="none", target_ag=3, ag=lookup(night_list, "Netter").ag, who="The Netter", target="the target"
    steps: |
      throw = agility_roll(ag, net_bonus(reach))
      if not throw.passed:
        say "{who} throws ({throw.words}) at {target}, and nets some grass."
        return False
      if skill == "none":
        say "{who} throws true ({throw.words}), and nets {target}."
        return True
      slip = slip_net(target_ag)
      words = slip.words
      if not slip.passed and skill == "Dodge" and net_reroll == "reroll":
        slip = slip_net(target_ag)
        words += "; then {slip.words}"
      say "{who} throws true ({throw.words}), {'but' if slip.passed else 'and'} {target} {'slips' if slip.passed else 'fails to slip'} the net ({words})."
      return not slip.passed

  netted_move:
    about: How far a netted player may move this turn.
    inputs: st, ma=6, who="The netted player"
    steps: |
      heave = agility_roll(st)
      squares = ma if heave.passed else round_up(ma / net_slowing)
      say "{who} heaves at the net ({heave.words}) and has {'his full' if heave.passed else 'only'} {plural(squares, 'square')}."
      return {free: heave.passed, squares: squares, words: heave.words}

  penalty_rolls:
    about: Whether a Net Team is sent off after a drive.
    inputs: pair=["the Netter", "the Thumper"]
    steps: |
      caught = False
      calls = []
      for who in pair:
        total = roll(penalty_dice)
        calls += ["{total} for {who}"]
        caught = caught or total >= penalty_number
      say "The referee looks the Net Team over (penalty rolls of {calls}) and {'sends the pair off' if caught else 'finds nothing'}."
      return caught

  sent_off_by:
    about: Whether a Net Team is gone after some drives.
    inputs: drives
    steps: |
      for drive in range(drives):
        if penalty_rolls():
          return True
      return False

  brew:
    about: The Brewmeister's pints.
    inputs: who="The Brewmeister"
    steps: |
      pints = roll(pints_die)
      say "{who} has brought {plural(pints, 'pint')}."
      return pints

  sell_beer:
    inputs: pints
    steps: |
      return pints * pint_price

  handle_ball:
    about: A roll from the ball-handling table, sober or dosed.
    inputs: task="Pick up", dosed=False, ag=3, who="The goblin"
    steps: |
      bonus = lookup(ball_rolls, task).modifier + (beer_penalty if dosed else 0)
      if task not in ["Pick up", "Catch", "Intercept"]:
        bonus += stunty_pass
      attempt = agility_roll(ag, bonus)
      say "{who} rolls {attempt.words}{' after the beer' if dosed else ''}, and {'manages it' if attempt.passed else 'makes a mess of it'}."
      return attempt.passed

  bolt:
    about: Where a spider bolts.
    steps: |
      squares = roll(bolt_die)
      return {squares: squares, direction: draw(scatter).text}

  reins:
    about: The Woah Nelly! check.
    steps: |
      face = roll(reins_die)
      return {bolts: face <= bolts_on, face: face}

  spider_move:
    about: Whether a spider bolts when its rider is about to move.
    inputs: who="The rider"
    steps: |
      grip = reins()
      if not grip.bolts:
        say "{who} rolls {grip.face} and keeps control."
        return False
      dash = bolt()
      say "{who} rolls {grip.face}. The spider bolts {plural(dash.squares, 'square')} {dash.direction}."
      return True

  bolts_in:
    about: How many of some Woah Nelly! checks end in a bolt.
    inputs: checks
    steps: |
      total = 0
      for i in range(checks):
        total += reins().bolts
      return total

  fright:
    about: One roll on the fright table, which gives thrown, reins dropped or holds on.
    inputs: ag=3, who="The rider"
    steps: |
      row = draw(frights)
      if row.text == "Uh-oh!":
        say "{who}'s spider takes fright (fright {row.roll}): Uh-oh! He drops the reins."
        return "reins dropped"
      if row.text != "Yee-haw!":
        say "{who}'s spider only twitches (fright {row.roll})."
        return "holds on"
      seat = agility_roll(ag)
      say "{who}'s spider rears (fright {row.roll}): Yee-haw! He grabs for the saddle (AG roll {seat.words}) and {'clings on' if seat.passed else 'is thrown'}."
      return "holds on" if seat.passed else "thrown"

  rough_ride:
    about: A fright, and the fall that may follow it.
    inputs: who="The rider"
    steps: |
      outcome = fright(lookup(forest_list, "Spider Rider").ag, who)
      if outcome == "thrown":
        armour_roll(lookup(forest_list, "Goblin").av, True, who=who)
      return outcome

  next_turn:
    about: A rider's next turn after some frights, which gives thrown, bolts or in control.
    inputs: scares, ag=3
    steps: |
      loose = False
      for i in range(scares):
        outcome = fright(ag)
        if outcome == "thrown":
          return "thrown"
        loose = loose or outcome == "reins dropped"
      if not loose:
        loose = reins().bolts
      return "bolts" if loose else "in control"

  turns_away:
    about: How many team turns Temporal Instability lasts.
    steps: |
      return round_up(roll(vanish_die) / vanish_divisor)

  reappear:
    about: Where a vanished player comes back. Squares are [east, north], counted from 1, and `taken` lists the full ones.
    inputs: square, taken, who="The player"
    steps: |
      while square in taken:
        way = draw(scatter)
        far = roll(return_die)
        square = [square[0] + way.east * far, square[1] + way.north * far]
        say "The square is taken, so {who} scatters {far} {way.text}."
        if min(square) < 1 or square[0] > pitch_length or square[1] > pitch_width:
          say "He comes back in the crowd."
          return "crowd"
      say "He comes back on an empty square."
      return "pitch"

  dazed_roll:
    about: Whether a Dazed & Confused player loses his action.
    inputs: who="The player"
    steps: |
      face = roll(skill_die)
      if face <= dazed_on:
        say "{who} is still admiring the colours ({face})."
      return face <= dazed_on

  victim:
    about: A target for the Shaman.
    inputs: name="the target", ag=3, av=7, stunty=True
    steps: |
      return {name: name, ag: ag, av: av, stunty: stunty}

  blast:
    about: A Fireball or Lightning Bolt on one target.
    inputs: dice, target
    steps: |
      total = roll(dice)
      if total <= target.ag:
        say "It misses {target.name} (Shaman's {total}, not over AG {target.ag})."
        return {harm: "no effect", floored: False}
      hit = quietly(armour_roll(target.av, target.stunty, mighty_blow, mighty_blow))
      say "It floors {target.name} (Shaman's {total}, over AG {target.ag}), who is {harm_words(hit.harm)} ({hit_dice(hit, target.name)})."
      return {harm: hit.harm, floored: True}

  spell_on:
    about: What a spell does to one target.
    inputs: spell, target
    steps: |
      effect = {spell: spell, harm: "no effect", floored: False, away: 0}
      if spell == "Kaboom!":
        row = draw(kaboom)
        effect.harm = harm_named(row.text)
        say "{target.name} goes up in flames ({row.roll}): {harm_words(effect.harm)}."
      elif spell in ["Fireball", "Lightning Bolt"]:
        hit = blast(fireball_dice if spell == "Fireball" else lightning_dice, target)
        effect = {**effect, **hit}
      elif spell == "Temporal Instability":
        effect.away = turns_away()
        say "{target.name} vanishes for {plural(effect.away, 'team turn')}."
      return effect

  shaman:
    about: One casting, which gives the effect on each target.
    inputs: targets=[victim()], who="The Shaman"
    steps: |
      if len(targets) < 1 or len(targets) > shaman_targets:
        fail "A Shaman names from 1 to {shaman_targets} players."
      say "{who} points at {[target.name for target in targets]}."
      effects = []
      spell = ""
      for target in targets:
        if spell == "" or shaman_dice == "each":
          row = draw(spells)
          spell = row.text
          told = spell in ["Kaboom!", "Fireball", "Lightning Bolt", "Temporal Instability"]
          gloss = "" if told else " A frog, until the next drive." if spell == "Zzap!" else " {row.effect}"
          say "He rolls {row.roll}: {spell}{'' if '!' in spell else '.'}{gloss}"
        effect = spell_on(spell, target)
        effects += [effect]
      return effects

  shaman_kills:
    about: How many of a casting's equal targets die, by any spell or by one.
    inputs: targets=1, av=7, stunty=True, spell=""
    steps: |
      effects = shaman([victim(av=av, stunty=stunty) for i in range(targets)])
      return len([e for e in effects if e.harm == "dead" and spell in ["", e.spell]])

  shaman_verdict:
    about: What a casting is worth against one target.
    inputs: av=7, stunty=True
    steps: |
      effect = shaman([victim(av=av, stunty=stunty)])[0]
      if carried_off(effect.harm) or effect.spell == "Zzap!":
        return "off"
      if effect.floored or effect.spell in ["The Colors!", "Temporal Instability", "Treeman's Curse"]:
        return "hindered"
      return "helped" if effect.spell in ["Noxious Fumes", "Pennies from Heaven", "Strength of the Gods!"] else "untouched"
