# The drives and turns of a pre-rolled event sheet. `game` is the state that open_match makes, and `cast`
# is what never changes. Players are known by their place in `game.players`.
tables:
  progress:
    title: How the drive goes
    origin: editor
    die: 2d6
    modified: true
    rows:
      <=4: Ball lost
      5-7: No ground made
      8+: Ground gained
    text: >-
      Add the team's lead in players who are up and unhindered, from {{ -most_edge | signed }} to
      {{ most_edge | signed }}. {{ gains_to_score | Words }} gains without losing the ball make a touchdown.

  bolt_paths:
    title: In the spider's way
    index_title: false
    origin: editor
    die: d8
    rows:
      1: The crowd
      2: A team-mate
      3-4: An opponent
      5-8: Open grass

procedures:
  start_drive:
    about: Spells wear off, the KO'd may wake, and each team fields its dearest players. Net Teams play only in pairs.
    inputs: game, cast
    steps: |
      for i in game.ko:
        face = roll(skill_die)
        say "{cast.players[i].name} {'wakes up' if face >= wakes_on else 'sleeps on'} ({face})."
        if face >= wakes_on:
          emit wake(who=i)
          game.ko = without(game.ko, i)
      missing = game.ko + game.gone
      up = []
      pairs = []
      for s in range(2):
        netters = [i for i in cast.benches[s].netters if i not in missing]
        clubs = [i for i in cast.benches[s].thumpers if i not in missing]
        ours = [[netters[i], clubs[i]] for i in range(min(len(netters), len(clubs), on_pitch // 2))]
        chosen = ([i for pair in ours for i in pair] + [i for i in cast.benches[s].others if i not in missing])[:on_pitch]
        emit line_up(side=s, players=chosen)
        up += [chosen]
        pairs += ours
      game = {**game, players: cast.players, up: up, prone: [], stunned: [], vanished: [], pairs: pairs, marked: [],
        riders: [i for i in cast.riders if i in up[0] or i in up[1]], playing: True, drives: game.drives + 1}
      game = take_ball(game, game.ball)
      say "Kick-off: {carrier_name(game)} receives, with {len(up[game.ball])} on his side against {len(up[1 - game.ball])}."
      return game

  end_drive:
    about: The penalty rolls. The `receiver` has the ball for the next drive.
    inputs: game, receiver
    steps: |
      for pair in game.pairs:
        living = [i for i in pair if i not in game.dead]
        if len(living) == 0:
          continue
        caught = penalty_rolls([game.players[i].name for i in living])
        emit penalty(pair=living, caught=caught)
        if caught:
          excuse = draw(excuses).text
          say "“{excuse}”"
          emit sent_off(side=game.players[pair[0]].side, pair=living)
          game.gone += [i for i in living if i not in game.gone]
          game.ko = [i for i in game.ko if i not in living]
      return {**game, playing: False, ball: receiver, carrier: None}

  carrier_name:
    inputs: game
    steps: |
      return "nobody" if game.carrier == None else game.players[game.carrier].name

  take_ball:
    about: One of a team's standing players takes the ball, and its attack starts afresh.
    inputs: game, side
    steps: |
      carrier = None
      if len(game.up[side]) > 0:
        carrier = pick(game.up[side])
      emit ball(side=side, carrier=carrier)
      return {**game, ball: side, carrier: carrier, gains: 0}

  loose_ball:
    about: The ball bounces if its carrier is no longer on his feet.
    inputs: game
    steps: |
      if game.carrier == None or game.carrier in game.up[game.ball]:
        return game
      face = roll(skill_die)
      after = take_ball(game, 1 - game.ball if face >= spill_on else game.ball)
      say "{carrier_name(game)} drops the ball (his bounce {face}), and {carrier_name(after)} {'steals it' if face >= spill_on else 'saves it'}."
      return after if face >= spill_on else {**after, gains: game.gains}

  leave_pitch:
    inputs: game, who
    steps: |
      side = game.players[who].side
      game.up[side] = without(game.up[side], who)
      return {**game, prone: without(game.prone, who), stunned: without(game.stunned, who), riders: without(game.riders, who)}

  suffer:
    about: A player takes the result of an injury roll, and the staff do what they can.
    inputs: game, who, harm, floored=True
    steps: |
      p = game.players[who]
      if carried_off(harm):
        return treat(leave_pitch(game, who), p, harm)
      if who in game.stunned or not (floored or harm == "stunned"):
        return game
      emit down(who=who, stunned=harm == "stunned")
      game.up[p.side] = without(game.up[p.side], who)
      if harm == "stunned":
        game.stunned += [who]
        game.prone = without(game.prone, who)
      elif who not in game.prone:
        game.prone += [who]
      return game

  treat:
    about: The apothecary or the Brewmeister sees to a player who is carried off.
    inputs: game, p, harm
    steps: |
      saved = False
      if game.apothecary[p.side] and harm in ["serious", "dead"]:
        game.apothecary[p.side] = False
        face = roll(skill_die)
        saved = face >= apothecary_needs
        say "The apothecary {'patches {p.name} up for the next drive' if saved else 'cannot mend {p.name}'} (apothecary's roll {face})."
      emit carried_off(side=p.side, who=p.id, harm=harm, saved=saved)
      if saved:
        return game
      if game.pints[p.side] > 0 and harm != "dead" and lookup(hiring, p.position).role in ["Player", "Net Team"]:
        game.pints[p.side] -= 1
        game.dosed += [] if p.id in game.dosed else [p.id]
        say "A pint puts {p.name} back {'in Reserves' if beer_to_reserves else 'on the pitch'}, leaving {plural(game.pints[p.side], 'pint')}."
        emit pint(side=p.side, who=p.id)
        game.prone += [] if beer_to_reserves else [p.id]
        return game
      game["ko" if harm == "ko" else "gone"] += [p.id]
      game.dead += [p.id] if harm == "dead" else []
      return game

  aftershock:
    about: The frights that follow armour rolls, and then the ball. A thrown rider's own fall may scare the rest.
    inputs: game, falls
    steps: |
      while len(falls) > 0 and len(game.riders) > 0:
        fall = falls[0]
        falls = falls[1:]
        if (fall.harm != "no effect") != (fright_trigger == "broken"):
          continue
        for i in game.riders:
          face = roll(skill_die)
          if i == fall.who or face < near_on:
            continue
          rider = game.players[i]
          outcome = fright(rider.ag, rider.name)
          emit fright(who=i, outcome=outcome)
          if outcome == "reins dropped":
            game.players[i].loose = True
          elif outcome == "thrown":
            goblin = lookup(forest_list, "Goblin")
            skills = lower("{goblin.skills}, {rider.earned}")
            game.players[i] = {**rider, ma: goblin.ma, st: goblin.st, ag: goblin.ag, av: goblin.av, skills: skills, loose: False, thrown: True}
            game.riders = without(game.riders, i)
            emit thrown(side=rider.side, who=i)
            hit = quietly(armour_roll(goblin.av, "stunty" in skills))
            say "He is {harm_words(hit.harm)} ({hit_dice(hit, rider.name)})."
            game = suffer(game, i, hit.harm)
            falls += [{who: i, harm: hit.harm}]
      return loose_ball(game)

  scuffle:
    about: One block, with its armour and injury rolls.
    inputs: game, attacker, target
    steps: |
      emit block(by=attacker.id, target=target.id)
      if target.spell == "Noxious Fumes":
        face = roll(skill_die)
        if face < foul_block:
          say "{attacker.name} cannot face the smell ({face}) of {target.name}."
          return game
      outcome = block(attacker.st, target.st, "dodge" in target.skills, attacker.blocks, target.blocks)
      falls = []
      if outcome.target_down:
        bonus = mighty_blow if "big stik" in attacker.skills or "mighty blow" in attacker.skills else 0
        hit = quietly(armour_roll(target.av, "stunty" in target.skills, bonus, bonus))
        falls += [{**hit, who: target.id, name: target.name}]
      if outcome.attacker_down:
        hit = quietly(armour_roll(attacker.av, "stunty" in attacker.skills))
        falls += [{**hit, who: attacker.id, name: attacker.name}]
      say "{block_words(attacker, target, outcome, falls)}"
      if len(falls) == 0:
        return game
      for fall in falls:
        game = suffer(game, fall.who, fall.harm, game.players[fall.who].spell != "Treeman's Curse")
      return aftershock(game, falls)

  block_words:
    inputs: attacker, target, outcome, falls
    steps: |
      verb = ["shoves", "jostles", "elbows"][outcome.face % 3]
      if outcome.attacker_down:
        verb = "goes down with" if outcome.target_down else "falls over"
      elif outcome.target_down:
        verb = ["flattens", "trips", "sits on", "fells"][(attacker.id + target.id) % 4]
      if target.spell == "Treeman's Curse":
        verb = "falls over" if outcome.attacker_down else "takes some bark off" if outcome.target_down else "cannot budge"
      dice = join(["block {outcome.face}"] + [hit_dice(fall, fall.name) for fall in falls], "; ")
      hurt = ["{fall.name} is {harm_words(fall.harm)}" for fall in falls if fall.harm != "no effect"]
      return "{attacker.name} {verb} {target.name} ({dice}){', and ' if len(hurt) > 0 else ''}{join(hurt, ' and ')}."

  bolt_words:
    inputs: rider, dash
    steps: |
      return "{rider.name}'s spider bolts {plural(dash.squares, 'square')} {dash.direction}"

  run_wild:
    inputs: game, rider
    steps: |
      dash = bolt()
      way = draw(bolt_paths).text
      emit bolt(side=rider.side, by=rider.id, squares=dash.squares)
      game.players[rider.id].loose = False
      if way == "The crowd":
        wound = quietly(injury())
        say "{bolt_words(rider, dash)}, into the crowd ({rider.name}'s injury {injury_dice(wound)}). He {'is {harm_words(wound.harm)}' if carried_off(wound.harm) else 'limps round to Reserves'}."
        emit crowd(who=rider.id)
        game = leave_pitch(game, rider.id)
        if carried_off(wound.harm):
          game = treat(game, rider, wound.harm)
        return loose_ball(game)
      others = without(game.up[rider.side if way == "A team-mate" else 1 - rider.side], rider.id)
      if way == "Open grass" or len(others) == 0:
        say "{bolt_words(rider, dash)}, over open grass."
        return game
      say "{bolt_words(rider, dash)}, at {lower(way)}."
      target = pick(others)
      return scuffle(game, rider, game.players[target])

  cast_spell:
    about: The Shaman names the dearest players on their feet. A burnt ball ends the drive.
    inputs: game, cast, side
    steps: |
      standing = [game.players[i] for i in game.up[side if cast.shamans == "ours" else 1 - side]]
      marks = sorted(standing, by="cost", reverse=True)[:shaman_targets]
      if len(marks) == 0:
        return game
      effects = shaman([victim(p.name, p.ag, p.av, "stunty" in p.skills) for p in marks], "The Shaman of {cast.benches[side].name}")
      emit spell(side=side, targets=[p.id for p in marks], spells=[e.spell for e in effects])
      game.spell_used[side] = True
      for p, effect in zip(marks, effects):
        game.players[p.id] = {**p, spell: effect.spell, st: p.st + (godly_strength if effect.spell == "Strength of the Gods!" else 0)}
        game.marked += [p.id] if p.id not in game.marked else []
        if effect.spell in ["Zzap!", "Temporal Instability"]:
          emit vanish(who=p.id)
          game = leave_pitch(game, p.id)
          game.vanished += [{who: p.id, turns: effect.away}] if effect.away > 0 else []
        else:
          game = suffer(game, p.id, effect.harm, effect.floored or effect.spell == "The Colors!")
      if any([p.id == game.carrier and effect.spell == "Kaboom!" for p, effect in zip(marks, effects)]):
        say "The ball burns too, which ends the drive."
        return start_drive(end_drive(game, game.ball), cast)
      return aftershock(game, [{who: p.id, harm: effect.harm} for p, effect in zip(marks, effects) if effect.floored])

  ride:
    about: A team's Woah Nelly! checks. Gives the game, and the riders who have lost their turn.
    inputs: game, side, idle
    steps: |
      calls = []
      bolting = []
      for i in game.riders:
        rider = game.players[i]
        if rider.side != side or i in idle or i not in game.up[side] or rider.spell == "Treeman's Curse":
          continue
        if rider.loose:
          bolting = [i] + bolting
          say "{rider.name} has no reins."
        else:
          grip = reins()
          emit reins(by=i, face=grip.face)
          calls += [[i, grip.face]]
          if grip.bolts:
            bolting += [i]
      if len(calls) > 0:
        say "(Woah Nelly! {join(['{game.players[call[0]].name} {call[1]}' for call in calls], ', ')}.)"
      for i in bolting:
        if i in game.riders and i in game.up[side]:
          game = run_wild(game, game.players[i])
      return {game: game, bolted: bolting}

  cast_net:
    about: A Netter goes for the carrier, or else the fastest opponent who is not yet netted.
    inputs: game, p, foes
    steps: |
      foe = game.players[game.carrier] if game.carrier in foes else max([game.players[i] for i in foes], by="ma")
      reach = pick(["Quick pass", "Short pass"])
      skill = "Dodge" if "dodge" in foe.skills else "Sidestep" if "sidestep" in foe.skills or "side step" in foe.skills else "none"
      game.players[p.id].nets -= 1
      emit net(side=p.side, by=p.id, target=foe.id)
      if throw_net(reach, skill, foe.ag, p.ag + (beer_penalty if p.id in game.dosed else 0), p.name, foe.name):
        game.players[foe.id].netted = True
        game.marked += [foe.id] if foe.id not in game.marked else []
        emit netted(side=p.side, target=foe.id)
      return game

  swing_stik:
    inputs: game, p, foe
    steps: |
      hit = quietly(swing(foe.av, "stunty" in foe.skills))
      emit swing(side=p.side, by=p.id, target=foe.id, harm=hit.harm)
      if hit.harm == "no effect":
        say "{p.name}'s Big Stik {['only annoys', 'bounces off', 'parts the hair of'][foe.id % 3]} {foe.name} ({hit_dice(hit, foe.name)})."
      else:
        say "{p.name}'s Big Stik leaves {foe.name} {harm_words(hit.harm)} ({hit_dice(hit, foe.name)})."
        game = suffer(game, foe.id, hit.harm)
      return aftershock(game, [{who: foe.id, harm: hit.harm}])

  use_weapons:
    about: One net, as the team's Pass action, and each Thumper's swing. Gives the game, and those who have acted.
    inputs: game, cast, side, idle
    steps: |
      acted = []
      passed = False
      for i in cast.benches[side].netters + cast.benches[side].thumpers:
        p = game.players[i]
        nets = p.position == "Netter"
        if i not in game.up[side] or i in idle or i == game.carrier or (nets and (passed or p.nets == 0)):
          continue
        face = roll(skill_die)
        if face < reach_on:
          continue
        foes = [foe for foe in game.up[1 - side] if not game.players[foe].netted] if nets else game.up[1 - side]
        if len(foes) == 0:
          continue
        acted += [i]
        if nets:
          passed = True
          game = cast_net(game, p, foes)
          continue
        foe = pick(foes)
        if cast.thumpers == "block":
          game = scuffle(game, p, game.players[foe])
        else:
          game = swing_stik(game, p, game.players[foe])
      return {game: game, acted: acted}

  advance:
    about: The editor's stand-in for moving the ball. A carrier who is hindered hands it to a team-mate who is not.
    inputs: game, cast, side, hindered
    steps: |
      free = game.up[side] if len(hindered) == 0 else [i for i in game.up[side] if i not in hindered]
      if len(free) == 0:
        return game
      if game.carrier not in free:
        game.carrier = pick(free)
        emit ball(side=side, carrier=game.carrier)
        say "{carrier_name(game)} takes over the ball."
      edge = clamp(len(free) - len(game.up[1 - side]), -most_edge, most_edge)
      row = draw(progress, edge)
      emit run(by=game.carrier, result=row.text)
      if row.text == "Ball lost":
        after = take_ball(game, 1 - side)
        say "{carrier_name(game)} {['drops the ball', 'is robbed', 'runs the wrong way'][row.roll % 3]} (drive {roll_words(row.roll - edge, edge)}), and {carrier_name(after)} has it."
        return after
      if row.text != "Ground gained":
        say "{carrier_name(game)} {['mills about with the ball', 'gets nowhere with the ball', 'stops to argue'][row.roll % 3]} (drive {roll_words(row.roll - edge, edge)})."
        return game
      game.gains += 1
      if game.gains < gains_to_score:
        say "{carrier_name(game)} {['scuttles upfield', 'carries the ball through a gap', 'sneaks down the wing'][row.roll % 3]} (drive {roll_words(row.roll - edge, edge)})."
        return game
      game.score[side] += 1
      say "TOUCHDOWN! {carrier_name(game)} scrambles over (drive {roll_words(row.roll - edge, edge)}) for {cast.benches[side].name}, and it is {game.score[0]}–{game.score[1]}."
      emit touchdown(side=side, by=game.carrier)
      return end_drive(game, 1 - side)

  hindrances:
    about: Who of a team is dazed and `idle` this turn, and who is `slowed` by a net or by roots.
    inputs: game, side
    steps: |
      idle = []
      slowed = []
      for p in [game.players[i] for i in game.marked if i in game.up[side]]:
        if p.spell == "The Colors!":
          if dazed_roll(p.name):
            idle += [p.id]
            continue
        if p.spell == "Treeman's Curse":
          slowed += [p.id]
        elif p.netted:
          heave = quietly(netted_move(p.st, p.ma))
          say "{p.name} {'runs in spite of the net' if heave.free else 'is tangled, with MA {heave.squares}'} (ST roll {heave.words})."
          slowed += [] if heave.free else [p.id]
      return {idle: idle, slowed: slowed}

  throw_block:
    about: One block a turn, by one of the stronger players who are free.
    inputs: game, cast, side, busy
    steps: |
      if len(game.up[1 - side]) == 0:
        return game
      free = [i for i in cast.benches[side].strong if i in game.up[side] and i not in busy and not game.players[i].thrown]
      if len(free) == 0:
        free = [i for i in game.up[side] if i not in busy]
      if len(free) == 0:
        return game
      attacker = pick(free)
      target = pick(game.up[1 - side])
      return scuffle(game, game.players[attacker], game.players[target])

  team_turn:
    about: The prone stand up first. The stunned turn face up at the end, and the vanished may return.
    inputs: game, cast, side, number
    steps: |
      emit turn(side=side, number=number)
      if len(game.prone) > 0:
        game.up[side] += [i for i in game.prone if game.players[i].side == side]
        game.prone = [i for i in game.prone if game.players[i].side != side]
      resting = game.stunned
      if cast.benches[side].casts == number:
        game = cast_spell(game, cast, side)
      idle = []
      slowed = []
      if len(game.marked) > 0:
        held = hindrances(game, side)
        idle = held.idle
        slowed = held.slowed
      if len(game.riders) > 0:
        riding = ride(game, side, idle)
        game = riding.game
        idle += riding.bolted
      busy = idle
      if len(game.pairs) > 0 and len(cast.benches[side].netters) > 0:
        armed = use_weapons(game, cast, side, idle)
        game = armed.game
        busy += armed.acted
      game = throw_block(game, cast, side, busy + [game.carrier])
      if game.ball == side:
        game = advance(game, cast, side, idle + slowed)
      for i in resting:
        if game.players[i].side == side and i in game.stunned:
          game = {**game, stunned: without(game.stunned, i), prone: game.prone + [i]}
      if len(game.vanished) > 0 and game.playing:
        game = count_down(game, cast)
      return game

  count_down:
    about: A team turn passes for those who have vanished.
    inputs: game, cast
    steps: |
      for i in [away.who for away in game.vanished if away.turns <= 1]:
        say "{game.players[i].name} reappears."
        emit reappear(who=i)
        game.up[game.players[i].side] += [i]
        game.riders += [i] if i in cast.riders and not game.players[i].thrown else []
      game.vanished = [{**away, turns: away.turns - 1} for away in game.vanished if away.turns > 1]
      return game
