# What happens to the trollkin in one round of a match. Each procedure returns the new state, `m`.
procedures:
  move_ball:
    inputs: m, to, how, side=-1
    steps: |
      emit ball(how=how, side=side, east=to[0], south=to[1])
      m.spot = to
      return m

  take_ball:
    inputs: m, cast, i, how
    steps: |
      m.holder = i
      m.owner = cast[i].side
      # A troll keeps a hand for his weapon if he is a brawler, or so strong that one hand will do.
      m.hands = 1 if cast[i].tactic == "brawl" or cast[i].one_hand >= m.ball.strength + 2 * clear_lead else 2
      emit take(who=i, how=how, hands=m.hands)
      return m

  let_go:
    inputs: m
    steps: |
      emit loose()
      m.holder = -1
      m.owner = -1
      return m

  drop_ball:
    inputs: m
    steps: |
      say "{m.ball.name} is loose."
      return let_go(m)

  hurt_ball:
    inputs: m, damage
    steps: |
      if damage <= 0: return m
      m.ball.hp -= damage
      if m.ball.hp > 0: say "{m.ball.name} has {plural(m.ball.hp, 'hit point')} left."
      emit bruise(damage=damage, left=m.ball.hp)
      return m

  score_goal:
    inputs: m, cast, i, how
    steps: |
      side = cast[i].side
      m.score[side] += goal_points
      m.scored = True
      say "GOAL! {cast[i].name} {goal_news(m.score, side, how)} for {cast[i].team}: {m.score[0]}–{m.score[1]}."
      emit goal(round=m.round, who=i, side=side, how=how, score=m.score)
      return m

  goal_news:
    inputs: score, side, how
    steps: |
      deed = {carry: "carries it over", lob: "lands it", punt: "lands it", fluke: "flukes it in"}[how]
      lead = score[side] - score[1 - side]
      if sum(score) == goal_points: return "{deed} to open the scoring"
      if lead == 0: return "{deed} to level it"
      if lead < 0: return "{deed} to pull one back"
      return "{deed} to take the lead" if lead == goal_points else "{deed} to stretch the lead"

  scramble:
    about: The nearest trolls go for a loose trollkin, one after another.
    inputs: m, cast
    steps: |
      for n in range(grab_tries):
        i = nearest(m, cast, m.free, m.spot, m.stride, True)
        if i < 0:
          if n == 0: say "Nobody can get to {m.ball.name}."
          break
        m = go_for_ball(step_up(m, cast, i, m.spot), cast, i)
        if m.holder >= 0 or m.ball.hp <= 0: break
      return m

  go_for_ball:
    about: A troll grabs at the loose trollkin. He hits it instead if he could not hold it for long, or to waste time.
    inputs: m, cast, i
    steps: |
      troll = cast[i]
      wastes_time = troll.attack > troll.grapple and m.score[troll.side] > m.score[1 - troll.side]
      if wastes_time or troll.strength <= m.ball.strength:
        say "{troll.name} {'plays for time' if wastes_time else 'wants a weaker ball'}."
        emit act(who=i, what="swat")
        hit = blow(troll.attack, troll.weapon, troll.bonus, 0, trollkin_dodge, 0, troll.name, m.ball.name)
        return hurt_ball(m, hit.troll)
      emit act(who=i, what="grab")
      if grabs(troll.grapple, trollkin_dodge, troll.name, m.ball.name): return take_ball(m, cast, i, "grab")
      return m

  bolt:
    about: A loose trollkin runs, until it blunders into a troll who can hold it.
    inputs: m, cast
    steps: |
      run = quietly(run_loose())
      start = m.spot
      legs = []
      for leg in run.path:
        m = move_ball(m, inside(displaced(m.spot, leg.way, in_feet(leg.metres))), "loose")
        legs += [leg]
        i = nearest(m, cast, m.free, m.spot, catch_near)
        if i < 0: continue
        say "{m.ball.name} {flight_words(start, legs, m.round)}, right under {cast[i].name}’s nose."
        m = go_for_ball(step_up(m, cast, i, m.spot), cast, i)
        if m.holder >= 0 or m.ball.hp <= 0: return m
        start = m.spot
        legs = []
      if len(legs) > 0: say "{m.ball.name} {flight_words(start, legs, m.round)}."
      return m

  flight_words:
    inputs: at, legs, round
    steps: |
      told = []
      for leg in legs:
        to = displaced(at, leg.way, in_feet(leg.metres))
        at = inside(to)
        told += ["{leg.metres} m {initials(leg.way)}{'' if at == to else ' (out, and thrown back)'}"]
      return "{['bolts', 'scuttles', 'flees', 'scampers'][round % 4]} {join(told, ', ')}"

  carrier_plays:
    about: The carrier's choice between a shot, a pass and a run.
    inputs: m, cast
    steps: |
      i = m.holder
      troll = cast[i]
      if i in m.keepers: return clear_ball(m, cast)
      mouth = goal_mouth(m, troll.side)
      far = gap(m.spot, mouth)
      if troll.tactic != "ground" and troll.kick >= good_kick and far > m.dash:
        return send_ball(m, cast, towards(m.spot, mouth, troll.punt_feet - 1), "punt")
      shoots = troll.tactic == "air" or (troll.tactic == "mixed" and troll.throw >= good_throw)
      if not shoots: return carry(m, cast, far > m.stride and (troll.tactic == "ground" or far <= m.dash))
      lob_feet = in_feet(lob_range(troll.strength, m.ball.siz))
      if far > m.stride + lob_feet:
        m = pass_ball(m, cast, lob_feet)
        if i not in m.free: return m
      m = carry(m, cast, far > m.stride + lob_feet, min(lob_feet - 4, far) if far > goalie_reach else 0)
      if m.holder != i or m.stopped or m.scored or m.ball.hp <= 0: return m
      return shoot(m, cast, lob_feet)

  goal_mouth:
    about: The place on the goal line that the carrier makes for.
    inputs: m, side
    steps: |
      room = goal_width // 4 if scoring == "posts" else field_width // 2
      return before_goal(1 - side, 0, field_width // 2 + clamp(m.spot[1] - field_width // 2, -room, room))

  shoot:
    about: A lob at goal, or else a punt, if either will reach.
    inputs: m, cast, lob_feet
    steps: |
      troll = cast[m.holder]
      aim = before_goal(1 - troll.side, -2, goal_mouth(m, troll.side)[1])
      if gap(m.spot, aim) <= lob_feet: return send_ball(m, cast, aim, "lob")
      aim = before_goal(1 - troll.side, -10, field_width // 2)
      if troll.tactic == "air" and gap(m.spot, aim) <= troll.punt_feet: return send_ball(m, cast, aim, "punt")
      return m

  pass_ball:
    about: A lob to the friend who is furthest forward, if one is in range and well ahead.
    inputs: m, cast, lob_feet
    steps: |
      side = m.owner
      least = feet_out(m.spot, side) - goalie_reach
      receiver = -1
      for j in free_fielders(m, cast, side):
        if feet_out(m.at[j], side) < least and gap(m.spot, m.at[j]) <= lob_feet:
          least = feet_out(m.at[j], side)
          receiver = j
      if receiver < 0: return m
      return send_ball(m, cast, m.at[receiver], "lob", receiver)

  clear_ball:
    about: A goalie may not run with the ball, so he lobs it to a friend or punts it upfield.
    inputs: m, cast
    steps: |
      i = m.holder
      troll = cast[i]
      if troll.tactic == "ground" or troll.throw >= good_throw:
        m = pass_ball(m, cast, in_feet(lob_range(troll.strength, m.ball.siz)))
        if i not in m.free: return m
      return send_ball(m, cast, towards(m.spot, goal_mouth(m, troll.side), troll.punt_feet - 1), "punt")

  send_ball:
    about: The carrier lobs or punts at a place, which is a receiver's, or behind the goal line, or just upfield.
    inputs: m, cast, aim, how, receiver=-1
    steps: |
      i = m.holder
      troll = cast[i]
      feet = gap(m.spot, aim)
      if receiver >= 0: mark = "{feet} ft to {cast[receiver].name}"
      else: mark = "{feet} ft {'upfield' if aim == inside(aim) else 'at goal'}"
      m.free = without(m.free, i)
      emit send(who=i, how=how, east=aim[0], south=aim[1], receiver=receiver)
      if how == "lob":
        flight = lob(troll.throw, troll.name, mark)
      else:
        flight = punt(troll.kick, troll.bonus, troll.name, mark)
        if not flight.away: return let_go(m)
        m = hurt_ball(m, flight.damage)
      lands = displaced(aim, flight.way, flight.feet)
      m = move_ball(m, inside(lands), how, troll.side)
      m.holder = -1
      if m.ball.hp <= 0: return let_go(m)
      if feet_out(lands, troll.side) < 0 and on_target(lands):
        return last_chance(m, cast, i, "fluke" if how == "lob" and flight.feet > 0 else how)
      if lands == m.spot and aim != inside(aim): say "It falls short."
      if lands == m.spot: return come_down(m, cast, receiver, flight.feet)
      say "It comes down {'wide' if feet_out(lands, troll.side) < 0 else 'out of play'}, and the crowd throws it back."
      return let_go(m)

  last_chance:
    about: A shot is on target. It scores, unless a goalie gets under it and holds it.
    inputs: m, cast, shooter, how
    steps: |
      j = nearest(m, cast, [j for j in m.keepers if j in m.free], m.spot, m.stride)
      if j >= 0:
        say "{cast[j].name}, in goal, gets under it."
        m = step_up(m, cast, j, m.spot)
        emit act(who=j, what="save")
        if catches(0, cast[j].throw, cast[j].jump, cast[j].name): return take_ball(m, cast, j, "catch")
      return score_goal(m, cast, shooter, how)

  come_down:
    about: Those near where the trollkin lands try to catch it, the nearest first. A friend who does may run on.
    inputs: m, cast, receiver, strayed
    steps: |
      while True:
        j = nearest(m, cast, m.free, m.spot, catch_dive)
        if j < 0: break
        troll = cast[j]
        feet = strayed if j == receiver else gap(m.at[j], m.spot)
        emit act(who=j, what="catch")
        if not catches(feet, troll.throw, troll.jump, troll.name):
          m.free = without(m.free, j)
          continue
        runs_on = troll.side == m.owner and feet <= catch_on
        m = take_ball(step_up(m, cast, j, m.spot), cast, j, "catch")
        if runs_on: m = carry(m, cast, False)
        return m
      return drop_ball(m)
