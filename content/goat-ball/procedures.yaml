procedures:
  modifier:
    about: The modifier for an ability score, with a proficiency bonus if trained.
    inputs: score, proficiency=0, trained=False
    steps: |
      return (score - average_score) // points_per_modifier + (proficiency if trained else 0)

  crew:
    about: The modifiers of a number of equal players.
    inputs: size=team_size, skill=stock_skill
    steps: |
      return [skill for i in range(size)]

  named:
    about: A name from a list, or a number where the list runs out.
    inputs: who, place
    steps: |
      return who[place] if place < len(who) else "Player {place + 1}"

  check:
    about: One ability check.
    inputs: skill=stock_skill, advantage=False
    steps: |
      face = roll(check_die)
      if advantage:
        face = max(face, roll(check_die))
      return face + skill

  compare:
    inputs: ours, theirs
    steps: |
      return "higher" if ours > theirs else "lower" if ours < theirs else "level"

  leap:
    about: One side's best result in the opening catch, with the modifiers and places of those who rolled it.
    inputs: skills, places, who
    steps: |
      best = 0
      tied = []
      leaders = []
      calls = []
      for i in range(len(skills)):
        total = check(skills[i])
        calls += ["{named(who, places[i])} {total}"]
        if i == 0 or total > best:
          best = total
          tied = []
          leaders = []
        if total == best:
          tied += [skills[i]]
          leaders += [places[i]]
      return {best: best, skills: tied, places: leaders, calls: calls}

  opening_catch:
    about: Who takes the opening ball, given each side's Acrobatics modifiers.
    inputs: home, away, who=[]
    steps: |
      home_places = range(len(home))
      away_places = range(len(home), len(home + away))
      while True:
        ours = leap(home, home_places, who)
        theirs = leap(away, away_places, who)
        say "Up they go (Acrobatics: {join(ours.calls + theirs.calls, ', ')})."
        if ours.best != theirs.best:
          catcher = ours.places[0] if ours.best > theirs.best else theirs.places[0]
          say "{named(who, catcher)} comes down with the ball."
          return {side: "home" if ours.best > theirs.best else "away", catcher: catcher}
        say "{[named(who, i) for i in ours.places + theirs.places]} all but tear it in half, and roll again."
        home = ours.skills
        away = theirs.skills
        home_places = ours.places
        away_places = theirs.places

  initiative:
    about: The order of declaring, as places in the list of Dexterity modifiers, slowest first.
    inputs: dexterities, who=[]
    steps: |
      rolls = []
      for i in range(len(dexterities)):
        total = check(dexterities[i])
        rolls += [[total, dexterities[i], i]]
      rolls = sorted(rolls)
      if any([rolls[i][0] == rolls[i - 1][0] and rolls[i][1] == rolls[i - 1][1] for i in range(1, len(rolls))]):
        # Shuffling first settles the last ties as a roll-off would.
        rolls = shuffle(rolls)
        rolls = sorted(sorted(rolls, by=1), by=0)
      say "(Initiative: {join(['{named(who, r[2])} {r[0]}' for r in rolls], ', ')}.)"
      return [r[2] for r in rolls]

  effort:
    about: One Throw or Intercept check. Gives the margin, which is negative for a fall.
    inputs: skill=stock_skill, advantage=False
    steps: |
      return check(skill, advantage) - fall_dc

  effort_words:
    inputs: who, margin
    steps: |
      return "{who} {margin + fall_dc}" + (" (a fall)" if margin < 0 else "")

  side_total:
    about: A side's throw or intercept total. The ball is dropped if one of the first `needed` players falls.
    inputs: skills, advantage=False, needed=0, who=[], label="throw"
    steps: |
      total = 0
      falls = 0
      dropped = False
      calls = []
      for i in range(len(skills)):
        margin = effort(skills[i], advantage)
        calls += [effort_words(named(who, i), margin)]
        total += max(margin, 0)
        if margin < 0:
          falls += 1
          dropped = dropped or i < needed
      if len(skills) > 0:
        say "The {label} checks are {calls}. Their margins over {fall_dc} come to {total}."
      return {total: total, falls: falls, dropped: dropped}

  pass_totals:
    about: Whether the throw total is higher than, level with or lower than the intercept total.
    inputs: throwers, interceptors, advantage=False
    steps: |
      ours = side_total(throwers, advantage).total
      theirs = side_total(interceptors, label="intercept").total
      return compare(ours, theirs)

  verdict:
    about: What two totals mean for the ball.
    inputs: ours, theirs
    steps: |
      if ours > theirs or (ours == theirs and level_totals == "throwers"):
        return "complete"
      return "level" if ours == theirs and level_totals == "nothing" else "turnover"

  throw_ball:
    about: A whole throw, with falls. The first thrower is the carrier. The target is the second or, if the ball is hot, the first interceptor.
    inputs: throwers, interceptors, hot=False, advantage=False, who=[], rivals=[]
    steps: |
      ours = side_total(throwers, advantage, 1 if hot else 2, who)
      theirs = side_total(interceptors, False, 1 if hot and not second_target else 0, rivals, "intercept")
      outcome = "turnover" if ours.dropped or theirs.dropped else verdict(ours.total, theirs.total)
      if ours.dropped:
        say "The ball goes down with the faller: a turnover."
      elif theirs.dropped:
        say "With its target gone, the throw fails: a turnover."
      elif outcome == "complete":
        say "With {ours.total} against {theirs.total}, {'the throw gets through' if hot else 'the pass is complete'}."
      elif outcome == "level":
        say "The totals are level, and the carrier holds on."
      else:
        say "With {ours.total} against {theirs.total}, the ball is intercepted."
      return {outcome: outcome, throwers_down: ours.falls, interceptors_down: theirs.falls}

  even_pass:
    about: A pass among equal players.
    inputs: throwers=team_size, interceptors=team_size, skill=stock_skill, advantage=False
    steps: |
      return throw_ball(crew(throwers, skill), crew(interceptors, skill), advantage=advantage).outcome

  contest:
    about: An Athletics contest, for a Knock-Off or a Block.
    inputs: athletics, resist, defended=False
    steps: |
      push = check(athletics)
      stand = check(resist, defended)
      return {won: push > stand, push: push, stand: stand}

  shove_words:
    inputs: tussle, target
    steps: |
      if tussle.won:
        return "sends {target} flying" if tussle.push >= 2 * tussle.stand else "{'topples' if tussle.push % 2 == 0 else 'unseats'} {target}"
      return "{'bounces off' if 2 * tussle.push <= tussle.stand else 'cannot shift' if tussle.push % 2 == 0 else 'only rocks'} {target}"

  knock_off:
    about: Whether a shove unseats its target.
    inputs: athletics=stock_skill, resist=stock_skill, defended=False, who="The shover", target="the target"
    steps: |
      tussle = contest(athletics, resist, defended)
      say "{who} {shove_words(tussle, target)} ({tussle.push} against {tussle.stand}{' with advantage' if defended else ''})."
      return tussle.won

  mob:
    about: Whether any of several equal shovers unseats one player.
    inputs: shovers, defended=False, skill=stock_skill
    steps: |
      most = 1 if shoving == "single" else shoves_a_side if shoves_a_side > 0 else shovers
      for i in range(min(shovers, most)):
        if knock_off(skill, skill, defended):
          return True
      return False

  spoiled_pass:
    about: A pass among equals, when some of the defenders shove the carrier and the rest intercept.
    inputs: shovers, guards=0
    steps: |
      if mob(shovers, guards > 0):
        return "turnover"
      return even_pass(team_size - guards, team_size - shovers)

  aim:
    about: The Acrobatics contest that ends a hot throw.
    inputs: thrower=stock_skill, dodger=stock_skill, who="The carrier", target="the target"
    steps: |
      shot = check(thrower, True)
      dodge = check(dodger)
      hit = shot > dodge or (shot == dodge and level_shot == "hit")
      if hit:
        say "HIT! {who} lets fly ({shot} with advantage against {dodge}) and gets {target} {'full in the chest' if shot >= 2 * dodge else 'on the shin' if shot % 2 == 0 else 'on the ear'}."
      else:
        say "{who} lets fly ({shot} with advantage against {dodge}), but {target} {'ducks' if dodge % 2 == 0 else 'leaps clear'}."
      return {hit: hit, contest: compare(shot, dodge)}

  hot_throw:
    about: A whole hot throw, which gives hit, level or turnover.
    inputs: throwers, interceptors, thrower=stock_skill, dodger=stock_skill, who=[], rivals=[]
    steps: |
      outcome = throw_ball(throwers, interceptors, True, who=who, rivals=rivals).outcome
      if outcome != "complete":
        return outcome
      shot = aim(thrower, dodger, named(who, 0), named(rivals, 0))
      return "hit" if shot.hit else "turnover"

  possession:
    about: One possession between equal sides. All throw; some defenders shove the carrier and the rest intercept.
    inputs: size=team_size, skill=stock_skill, shovers=0
    steps: |
      ours = size
      theirs = size
      completed = 0
      hits = 0
      passes = 0
      while True:
        passes += 1
        hot = completed >= hot_passes
        shoving_now = min(shovers, theirs)
        if mob(shoving_now, False, skill):
          return {won: False, passes: passes}
        throw = throw_ball(crew(ours, skill), crew(theirs - shoving_now, skill), hot)
        ours -= throw.throwers_down
        theirs -= throw.interceptors_down
        if theirs == 0 or throw.outcome == "turnover":
          return {won: theirs == 0 or ours == 0, passes: passes}
        if throw.outcome == "complete" and not hot:
          completed += 1
        elif throw.outcome == "complete":
          if not aim(skill, skill).hit:
            return {won: False, passes: passes}
          theirs -= 1
          hits += 1
          if theirs == 0 or hits == hits_to_win:
            return {won: True, passes: passes}
          if after_a_hit == "cools":
            completed = 0

  zone_count:
    about: How many zones suit a number of players.
    inputs: players
    steps: |
      return max(usual_teams, round_nearest(players / players_per_zone))

  well_placed:
    about: Whether a zone gives advantage on Throw and Intercept.
    inputs: zone, carrier_zone, target_zone
    steps: |
      return zone == carrier_zone or zone == target_zone

  in_the_way:
    about: Whether the first reader's variant allows an interception from a zone.
    inputs: zone, carrier_zone, target_zone
    steps: |
      return min(carrier_zone, target_zone) <= zone and zone <= max(carrier_zone, target_zone)

  zoned_pass:
    about: A pass among equals, of whom some on each side have advantage from their zone.
    inputs: placed_throwers, placed_interceptors
    steps: |
      near = side_total(crew(placed_throwers), True, 2)
      far = side_total(crew(team_size - placed_throwers), False, 2 - placed_throwers)
      ours = near.total + far.total
      if near.dropped or far.dropped:
        return "turnover"
      theirs = side_total(crew(placed_interceptors), True, label="intercept").total
      theirs += side_total(crew(team_size - placed_interceptors), label="intercept").total
      return verdict(ours, theirs)

  stump_jump:
    about: A jump on the second reader's map.
    inputs: skill=stock_skill, who="The player"
    steps: |
      margin = effort(skill)
      say "{who} jumps with a check of {margin + fall_dc}, and {'lands' if margin >= 0 else 'falls'}."
      return margin >= 0

  thunder_scrum:
    about: One throw against several teams. Gives 0 if the throwers keep the ball, or the number of the team that takes it.
    inputs: throwers, rival_teams, who=[], rivals=[]
    steps: |
      ours = side_total(throwers, who=who).total
      best = 0
      takers = []
      for i in range(len(rival_teams)):
        theirs = side_total(rival_teams[i], who=rivals[i] if i < len(rivals) else [], label="intercept").total
        if verdict(ours, theirs) == "turnover" and theirs >= best:
          takers = takers + [i + 1] if theirs == best else [i + 1]
          best = theirs
      if len(takers) == 0:
        say "Nobody beats {ours}, and the throwers keep the ball."
        return 0
      say "The best total to beat {ours} is {best}, and that team takes the ball."
      return pick(takers)

  spear_hit:
    about: The hit points left after a hit in blood-ball.
    inputs: strength_modifier, hit_points, target="The target"
    steps: |
      face = roll(spear_damage)
      damage = max(0, face + strength_modifier)
      left = max(0, hit_points - damage)
      if left == 0:
        say "The spear deals {damage} ({face} on the die, {strength_modifier:+}). {target} had {plural(hit_points, 'hit point')}, and will not climb back."
      else:
        say "The spear deals {damage} ({face} on the die, {strength_modifier:+}), leaving {target} {plural(left, 'hit point')}."
      return left

  quick_sums:
    about: Quick resolution before any tie-break.
    inputs: home, away
    steps: |
      lead = 0
      for skill in home:
        lead += check(skill)
      for skill in away:
        lead -= check(skill)
      return compare(lead, 0)

  quick_checks:
    inputs: skills, who=[]
    steps: |
      totals = []
      calls = []
      for i in range(len(skills)):
        total = check(skills[i])
        totals = sorted(totals + [total])
        calls += ["{named(who, i)} {total}"]
      say "{calls} make {sum(totals)}."
      return totals

  untied:
    about: The results of one side that the other side's do not cancel.
    inputs: ours, theirs
    steps: |
      if tie_break == "struck":
        return [total for total in ours if total not in theirs]
      for total in theirs:
        if total in ours:
          ours = without(ours, total)
      return ours

  quick_game:
    about: Quick resolution, which gives home, away or draw.
    inputs: home, away, who=[], rivals=[]
    steps: |
      ours = quick_checks(home, who)
      theirs = quick_checks(away, rivals)
      if sum(ours) != sum(theirs):
        return "home" if sum(ours) > sum(theirs) else "away"
      left = untied(ours, theirs)
      right = untied(theirs, ours)
      if len(left + right) == 0:
        say "Every result is tied. After hours of play, it is a draw."
        return "draw"
      best = max(left + right)
      say "The sums are level, so the best untied result decides: {best}."
      return "home" if best in left else "away"
