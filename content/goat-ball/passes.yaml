# One pass of a pre-rolled match. Players are known by their place in `cast.players`. The `cast` never changes, and
# `game` holds only what does; kick_off makes both.
procedures:
  surest:
    about: The player whom a side picks to carry.
    inputs: cast, standing
    steps: |
      return max([cast.players[i] for i in standing], by="acrobatics").id

  receivers:
    about: Who may take a pass. Those who have held the ball may do so only if nobody else is left, by leaping.
    inputs: game
    steps: |
      fresh = [i for i in game.up[game.ball] if i not in game.held]
      return fresh if len(fresh) > 0 else without(game.up[game.ball], game.carrier)

  carriers_note:
    about: What the carrier writes down. The target is None if there is to be no throw.
    inputs: game, cast
    steps: |
      if cast.plans[game.ball] == "brawl" and stalling == "legal":
        return None
      if len(game.held) > hot_passes:
        return min([cast.players[i] for i in game.up[1 - game.ball]], by="acrobatics").id
      mates = receivers(game)
      if len(mates) == 0:
        return None
      if cast.zones == "reader":
        return min([{id: i, gap: abs(game.zones[i] - game.zones[game.carrier])} for i in mates], by="gap").id
      return pick(mates)

  shovers_of:
    about: The players whom the two tactics send to shove. Each side's strongest come first.
    inputs: game, cast, target
    steps: |
      ours = game.up[game.ball]
      theirs = game.up[1 - game.ball]
      attack = cast.plans[game.ball]
      defence = cast.plans[1 - game.ball]
      attackers = []
      if target == None:
        attackers = ours
      elif attack in ["rough", "brawl"]:
        must_catch = target in game.held or cast.zones == "reader"
        attackers = [i for i in ours if i != game.carrier and not (i == target and must_catch)]
      elif attack == "steady" and len(game.held) <= hot_passes and len(ours) - len(theirs) < steady_lead:
        attackers = [i for i in ours if i != game.carrier and i != target][:1]
      defenders = []
      if defence == "brawl" or game.outcome == "held":
        defenders = theirs
      elif defence == "spoiling" or (defence == "steady" and (game.hits > 0 or attack == "brawl")):
        defenders = theirs[:1]
      if shoves_a_side > 0:
        return attackers[:shoves_a_side] + defenders[:shoves_a_side]
      return attackers + defenders

  victims_for:
    about: Whom a shover would go for, best first. Nobody spoils his own side's throw by shoving its target.
    inputs: game, cast, side, target, marked
    steps: |
      if side != game.ball and (shoving == "unlimited" or game.carrier not in marked):
        return [game.carrier]
      rivals = [i for i in reversed(game.up[1 - side]) if i != target or side != game.ball]
      fresh = [i for i in rivals if i not in marked]
      return fresh if len(fresh) > 0 or shoving == "single" else rivals

  declare_all:
    about: The actions other than Throw and Intercept, slowest first. Initiative is rolled only if the order matters.
    inputs: game, cast, target, shovers
    steps: |
      ours = game.up[game.ball]
      tactic = cast.plans[game.ball]
      order = shovers
      if tactic == "spoiling" or (tactic == "steady" and any([i not in ours for i in shovers])):
        order += [i for i in ours if i not in shovers and i != game.carrier and i != target and game.zones[i] == game.zones[game.carrier]]
      if len(order) > 1 and len(shovers) > 0:
        places = initiative([cast.players[i].dexterity for i in order], [cast.names[i] for i in order])
        order = [order[place] for place in places]
      declared = []
      marked = []
      guarded = False
      for i in order:
        here = game.zones[i]
        if i in shovers:
          rivals = victims_for(game, cast, cast.players[i].side, target, marked)
          near = rivals if cast.zones == "no" else [rival for rival in rivals if game.zones[rival] == here]
          if len(near) > 0:
            declared += [{by: i, act: "knock-off", target: near[0]}]
            marked += near[:1]
          elif len(rivals) > 0:
            declared += [{by: i, act: "move", target: here + (1 if game.zones[rivals[0]] > here else -1)}]
        elif not guarded and any([a.act == "move" and a.target == here and a.by not in ours for a in declared]):
          declared += [{by: i, act: "block", target: here}]
          guarded = True
        elif not guarded and (tactic == "spoiling" or game.carrier in marked):
          declared += [{by: i, act: "defend", target: game.carrier}]
          guarded = True
      emit declare(actions=declared)
      return declared

  put_out:
    about: A player leaves the platforms, by a shove, a hit or a fall. The dead have no hit points.
    inputs: game, cast, who, cause, by=None
    steps: |
      side = cast.players[who].side
      game.up[side] = without(game.up[side], who)
      if cast.blood == "harsh" and game.hit_points[who] > 0:
        say "{cast.names[who]} is put to death."
        game.hit_points[who] = 0
      emit out(who=who, cause=cause, by=by, dead=game.hit_points[who] == 0)
      return game

  settle_moves:
    inputs: game, cast, declared
    steps: |
      for action in [a for a in declared if a.act == "move"]:
        player = cast.players[action.by]
        stopped = False
        for other in [a for a in declared if a.act == "block" and a.target == action.target]:
          blocker = cast.players[other.by]
          if blocker.side != player.side:
            tussle = contest(blocker.athletics, player.best)
            stopped = tussle.won
            say "{blocker.name} {'Blocks' if stopped else 'fails to Block'} {player.name} ({tussle.push} against {tussle.stand})."
            emit block(by=blocker.id, target=player.id, won=stopped)
        if not stopped:
          say "{player.name} Moves to zone {action.target}."
          emit move(by=player.id, start=game.zones[player.id], end=action.target)
          game.zones[player.id] = action.target
      return game

  settle_shoves:
    inputs: game, cast, declared
    steps: |
      defended = None
      for action in declared:
        if action.act == "defend":
          defended = action.target
          say "{cast.names[action.by]} Defends {cast.names[defended]}."
      for action in reversed(declared):
        if action.act != "knock-off":
          continue
        player = cast.players[action.by]
        victim = cast.players[action.target]
        if player.id not in game.up[player.side] or victim.id not in game.up[victim.side]:
          continue
        if game.zones[player.id] != game.zones[victim.id]:
          say "{player.name} shoves the air where {victim.name} was."
          continue
        won = knock_off(player.athletics, victim.best, victim.id == defended, player.name, victim.name)
        emit shove(by=player.id, target=victim.id, won=won)
        if won:
          game = put_out(game, cast, victim.id, "shove", player.id)
          if victim.id == game.carrier:
            return game
      return game

  roll_side:
    about: The margins of some players' Throw or Intercept checks.
    inputs: game, cast, ids, target
    steps: |
      margins = []
      for i in ids:
        placed = cast.zones != "no" and well_placed(game.zones[i], game.zones[game.carrier], game.zones[target])
        margin = check(cast.players[i].best, placed) - fall_dc
        margins += [margin]
      return margins

  checks_words:
    inputs: cast, ids, margins
    steps: |
      return join(["{cast.names[i]} {margin + fall_dc}" for i, margin in zip(ids, margins)], ", ") if len(ids) > 0 else "nobody"

  settle_throw:
    about: The checks, the falls and the totals. Those who are `busy` have taken another action.
    inputs: game, cast, target, busy
    steps: |
      carrier = game.carrier
      hot = len(game.held) > hot_passes
      helpers = [carrier] + [i for i in game.up[game.ball] if i != carrier and i not in busy]
      rivals = [i for i in game.up[1 - game.ball] if i not in busy]
      if cast.zones == "reader":
        helpers = [i for i in helpers if i == carrier or i == target]
        rivals = [i for i in rivals if in_the_way(game.zones[i], game.zones[carrier], game.zones[target])]
      leaps = not hot and target in game.held
      if leaps:
        say "Nobody new is left to pass to, so {cast.names[target]} leaps for an unused platform."
      throws = roll_side(game, cast, helpers, target)
      steals = roll_side(game, cast, rivals, target)
      say "{cast.names[carrier]} {'aims at' if hot else 'throws to'} {cast.names[target]} ({checks_words(cast, helpers, throws)} against {checks_words(cast, rivals, steals)})."
      ours = sum(throws)
      theirs = sum(steals)
      fallen = []
      if min(throws + steals) < 0:
        ours = sum([margin for margin in throws if margin > 0])
        theirs = sum([margin for margin in steals if margin > 0])
        fallen = [i for i, margin in zip(helpers + rivals, throws + steals) if margin < 0]
      for i in fallen:
        say "{cast.names[i]} {['slips off', 'overreaches and falls', 'misses a pillar'][(i + ours) % 3]}."
        game = put_out(game, cast, i, "fall")
      if hot and second_target and target in fallen:
        target = other_target(game, cast, target)
        fallen = [i for i in fallen if i == carrier or i == target]
      outcome = "dropped" if carrier in fallen or target in fallen else verdict(ours, theirs)
      emit throw(by=carrier, target=target, hot=hot, leaps=leaps, players=helpers + rivals, margins=throws + steals, ours=ours, theirs=theirs, outcome=outcome)
      if outcome == "dropped":
        say "The ball goes down with {cast.names[carrier]}." if carrier in fallen else "With {cast.names[target]} gone, the throw fails."
        return turn_over(game, cast)
      if outcome == "level":
        say "There is no way through (margins {ours} to {theirs}), and {cast.names[carrier]} holds on."
        return {**game, outcome: "level"}
      if outcome == "turnover":
        thief = rivals[index(steals, max(steals))] if len(steals) > 0 and max(steals) >= 0 else None
        say "{steal_words(cast, thief, theirs - ours)} (margins {ours} to {theirs})."
        return turn_over(game, cast, thief)
      if hot:
        say "The way is clear (margins {ours} to {theirs})."
        return settle_shot(game, cast, target)
      say "{cast.names[target]} {catch_words(ours, theirs)} (margins {ours} to {theirs}). " + ("That is {hot_passes + 1} platforms: the ball is hot!" if len(game.held) == hot_passes else "That makes {len(game.held)}.")
      game.held += [target]
      return {**game, outcome: "complete", carrier: target}

  catch_words:
    inputs: ours, theirs
    steps: |
      return "clings on" if ours - theirs < fall_dc else "has all day" if ours > 2 * theirs else "takes it cleanly" if ours % 2 == 0 else "gathers it in"

  steal_words:
    inputs: cast, thief, gap
    steps: |
      if thief == None:
        return "The ball drops short"
      return "{cast.names[thief]} " + ("just hooks it in" if gap < fall_dc else ["plucks it out of the air", "snatches it", "cuts it out"][gap % 3])

  other_target:
    about: Under the house rule, whom a hot ball goes at once its target is off.
    inputs: game, cast, target
    steps: |
      if len(game.up[1 - game.ball]) == 0:
        return target
      other = min([cast.players[i] for i in game.up[1 - game.ball]], by="acrobatics")
      say "{cast.names[game.carrier]} turns on {other.name} instead."
      return other.id

  settle_shot:
    inputs: game, cast, target
    steps: |
      carrier = cast.players[game.carrier]
      mark = cast.players[target]
      shot = aim(carrier.acrobatics, mark.acrobatics, carrier.name, mark.name)
      emit shot(by=carrier.id, target=target, hit=shot.hit)
      if not shot.hit:
        return turn_over(game, cast)
      if cast.blood != "no":
        game.hit_points[target] = spear_hit(carrier.strength, game.hit_points[target], mark.name)
      game = put_out(game, cast, target, "hit", carrier.id)
      game.score[game.ball] += 1
      holder = surest(cast, game.up[game.ball])
      say "That is {game.score[0]}–{game.score[1]} in hot hits" + (", and {cast.names[holder]} gathers the rebound." if len(game.up[mark.side]) > 0 else ".")
      return {**game, outcome: "hit", hits: game.hits + 1, carrier: holder, held: game.held if after_a_hit == "hot" else [holder]}

  turn_over:
    about: The ball changes sides and the living climb back, unless a side is wholly out.
    inputs: game, cast, thief=None
    steps: |
      if len(game.up[0]) == 0 or len(game.up[1]) == 0:
        return {**game, outcome: "turnover"}
      up = cast.sides
      if cast.blood != "no":
        up = [[i for i in side if game.hit_points[i] > 0] for side in up]
      ball = 1 - game.ball
      carrier = thief
      if thief == None:
        carrier = surest(cast, up[ball])
        say "Turnover: {cast.names[carrier]} takes the ball."
      if len(up[0]) + len(up[1]) > len(game.up[0]) + len(game.up[1]):
        back = [cast.names[i] for i in up[0] + up[1] if i not in game.up[0] and i not in game.up[1]]
        say "{back} {'climbs' if len(back) == 1 else 'climb'} back up."
      emit turnover(side=ball, carrier=carrier, stolen=thief != None)
      return {**game, up: up, ball: ball, carrier: carrier, held: [carrier], hits: 0, outcome: "turnover"}

  play_pass:
    about: One pass. Its `outcome` is complete, hit, level, turnover, or held if there was no throw.
    inputs: game, cast
    steps: |
      target = carriers_note(game, cast)
      shovers = shovers_of(game, cast, target)
      declared = []
      if len(shovers) > 0 or cast.plans[game.ball] == "spoiling":
        declared = declare_all(game, cast, target, shovers)
        if cast.zones != "no":
          game = settle_moves(game, cast, declared)
        game = settle_shoves(game, cast, declared)
        if game.carrier not in game.up[game.ball]:
          return turn_over(game, cast)
      if target == None or len(game.up[1 - game.ball]) == 0:
        say "{cast.names[game.carrier]} holds on to the ball."
        return {**game, outcome: "held"}
      if target not in game.up[cast.players[target].side]:
        say "{cast.names[game.carrier]} throws to where {cast.names[target]} used to be."
        return turn_over(game, cast)
      return settle_throw(game, cast, target, [a.by for a in declared])
