# A run with the ball, and those who get in its way. Each procedure returns the new state, `m`.
procedures:
  carry:
    about: A run at goal that ends `short` feet from it at the least, past the nearest opponent and then the goalie.
    inputs: m, cast, sprinting, short=0
    steps: |
      i = m.holder
      troll = cast[i]
      mouth = goal_mouth(m, troll.side)
      sprinting = sprinting and m.sprints[i] > 0
      feet = min(gap(m.spot, mouth) - short, m.dash if sprinting else m.stride)
      m.free = without(m.free, i)
      if feet > m.stride: m = pay_for_sprint(m, i)
      manner = "sprint" if feet > m.stride else "run"
      if m.obstacle != "" and feet > clear_run:
        if not jumps(troll.jump, troll.name, m.obstacle): feet = feet // 2
      end = towards(m.spot, mouth, feet)
      halfway = towards(m.spot, end, feet // 2)
      j = nearest(m, cast, free_fielders(m, cast, 1 - troll.side), halfway, m.stride, True)
      if j >= 0:
        m = escort(step_up(run_to(m, cast, halfway, manner), cast, j, halfway), cast, j)
        if j not in m.delayed: m = challenge(m, cast, j)
        if m.holder != i or m.ball.hp <= 0 or m.stopped: return m
        manner = "on"
      m = run_to(m, cast, end, manner)
      if feet_out(end, troll.side) > goalie_reach: return m
      j = nearest(m, cast, [j for j in m.keepers if j in m.free], end, m.stride)
      if j >= 0: m = meet_goalie(m, cast, j)
      if m.holder != i or m.ball.hp <= 0 or m.stopped: return m
      if feet_out(end, troll.side) > 0 or not on_target(end): return m
      return score_goal(m, cast, i, "carry")

  run_to:
    about: One stretch of a run. Only ground that the carrier has really covered is reported.
    inputs: m, cast, to, manner
    steps: |
      if to == m.spot:
        if manner != "on": say "{cast[m.holder].name} has the ball, and heaves for the line."
        return m
      say "{cast[m.holder].name}{run_words(m, cast[m.holder].weapon, manner)} {upfield(m.spot, to, m.owner)}."
      m = move_ball(m, to, "carry", m.owner)
      m.at[m.holder] = to
      return m

  run_words:
    inputs: m, weapon, manner
    steps: |
      if manner == "on": return " goes on"
      verb = "sprints" if manner == "sprint" else ["lumbers", "trots", "thunders", "shambles", "drives"][m.round % 5]
      return ", {lower(weapon)} in hand, {verb}" if m.hands == 1 else " {verb}"

  escort:
    about: A friend of the carrier blocks the troll who has come to stop him, if he is big enough.
    inputs: m, cast, j
    steps: |
      least = cast[j].siz + (0 if cast[m.holder].tactic == "ground" else clear_lead)
      i = nearest(m, cast, [i for i in free_fielders(m, cast, m.owner) if cast[i].siz >= least], m.spot, m.stride)
      if i < 0: return m
      say "{cast[i].name} cuts off {cast[j].name}."
      return run_into(step_up(m, cast, i, m.spot), cast, i, j)

  meet_goalie:
    about: A friend of the carrier tries to hold the goalie, who otherwise comes out to meet him.
    inputs: m, cast, j
    steps: |
      i = nearest(m, cast, free_fielders(m, cast, m.owner), m.at[j], m.stride, True)
      if i >= 0:
        m = step_up(m, cast, i, m.at[j])
        emit act(who=i, what="hold")
        say "{cast[i].name} goes for the goalie."
        if grabs(cast[i].grapple, cast[j].dodge, cast[i].name, cast[j].name):
          m.free = without(m.free, j)
          return m
      return challenge(step_up(m, cast, j, m.spot), cast, j)

  challenge:
    about: An opponent has met the carrier, and blocks, steals or strikes as suits him.
    inputs: m, cast, j
    steps: |
      i = m.holder
      troll = cast[i]
      rival = cast[j]
      if m.hands == 1:
        m = strike(m, cast, i, j)
        if j not in m.playing: return m
      if rival.tactic == "brawl": return strike(m, cast, j, i)
      if rival.siz >= troll.siz + clear_lead:
        say "{rival.name} {['bars the way', 'steps across', 'looms up'][m.round % 3]}."
        return run_into(m, cast, j, i)
      if rival.strength < (troll.one_hand if m.hands == 1 else troll.strength) + clear_lead:
        return strike(m, cast, j, i)
      emit act(who=j, what="steal")
      tug = steals(rival.grapple, rival.strength, troll.dodge, troll.strength, m.hands, rival.name, troll.name)
      m.stopped = tug.held
      return take_ball(m, cast, j, "steal") if tug.stolen else m

  catch_up:
    about: An opponent who is near where the carrier ends up takes a swing at him.
    inputs: m, cast
    steps: |
      j = nearest(m, cast, free_fielders(m, cast, 1 - m.owner), m.spot, swing_reach)
      if j < 0: return m
      return strike(step_up(m, cast, j, m.spot), cast, j, m.holder)

  run_into:
    about: One troll blocks another, who may dodge.
    inputs: m, cast, j, i
    steps: |
      emit act(who=j, what="block")
      if dodges(cast[i].dodge, False, cast[i].name): return m
      crash = collision(cast[j].siz, cast[i].siz, cast[j].name, cast[i].name)
      if crash.a_down: m = floor_troll(m, j, i)
      if crash.b_down: m = floor_troll(m, i, j)
      return m

  floor_troll:
    inputs: m, i, by
    steps: |
      emit floored(who=i, by=by)
      m.delayed += [i]
      return drop_ball(m) if i == m.holder else m

  strike:
    about: One troll hits another. A carrier who is better at Throw than at Dodge parries with the ball.
    inputs: m, cast, j, i
    steps: |
      troll = cast[j]
      victim = cast[i]
      emit act(who=j, what="blow")
      parry = victim.throw if i == m.holder and victim.throw > victim.dodge else 0
      hit = blow(troll.attack, troll.weapon, troll.bonus, victim.armour, victim.dodge, parry, troll.name, victim.name)
      return injure(hurt_ball(m, hit.trollkin), cast, i, hit.troll)
