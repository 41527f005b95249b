# The order of a match: rounds, the bench, the giants, the crowd and the result.
procedures:
  cast_of:
    about: Every troll, the home side first, with what the match needs to know of him.
    inputs: sides, plans
    steps: |
      return [{**p, side: side, number: number, team: sides[side].name, tactic: plans[side],
               one_hand: grip(p.strength, 1), punt_feet: in_feet(p.strength)}
              for side in range(2) for number, p in enumerate(sides[side].players)]

  new_state:
    inputs: fixture, cast, rough
    steps: |
      everyone = range(len(cast))
      stride = in_feet(troll_move * busy_share)
      return {round: 0, score: [0, 0], everyone: everyone, obstacle: fixture.ground.obstacle if rough else "",
              # Feet in a round: for a troll who only moves, one who also carries or acts, and the same at a sprint.
              run: in_feet(troll_move), stride: stride, dash: round_down(stride * sprint_speed),
              # A troll is in one of these, unless he has been expelled. The fallen are hurt or dead, and on the field.
              playing: [i for i in everyone if cast[i].role != "Sub"], fallen: [],
              bench: [i for i in everyone if cast[i].role == "Sub"],
              keepers: [i for i in everyone if cast[i].role == "Goal"],
              # The free can still act this round. The delayed will lose the next, getting up or fleeing a giant.
              free: [], delayed: [], hunts: [], offences: [],
              at: [[0, 0] for i in everyone], hp: [p.hp for p in cast], sprints: [spare_sprints(p) for p in cast],
              # The ball, where it is, who has it (or -1), and the side in possession, as it still is during a pass.
              ball: fixture.balls[0], spot: [0, 0], holder: -1, owner: -1, hands: 2,
              dead: 0, used: [ball.name for ball in fixture.balls],
              # This round's toss, whether it has had a goal, and whether the carrier has been brought to a halt.
              first: 0, scored: False, stopped: False}

  spare_sprints:
    about: How often a troll can sprint, and still have fatigue for every round of the match.
    inputs: troll
    steps: |
      if sprint_fatigue <= 1 or round_fatigue <= 0: return match_rounds
      return (troll.strength + troll.con - match_rounds * round_fatigue) // ((sprint_fatigue - 1) * round_fatigue)

  play_match:
    inputs: fixture, plans, rough
    steps: |
      cast = cast_of(fixture.sides, plans)
      m = line_up_sides(new_state(fixture, cast, rough), cast)
      emit drop(east=m.spot[0], south=m.spot[1], at=m.at, ball=m.ball)
      for n in range(1, match_rounds + 1):
        m.round = n
        heading "Round {n}"
        emit round(number=n)
        if n == 1: say "The chanting dies away, and {m.ball.name} is dropped at the centre."
        m = play_round(m, cast, fixture)
        if m.scored or m.ball.hp <= 0: m = restart(m, cast, fixture)
        if n % state_gap == 0 and n < match_rounds:
          emit state(round=n, score=m.score, playing=m.playing, fallen=m.fallen, bench=m.bench, keepers=m.keepers,
                     delayed=m.delayed, hunts=m.hunts, at=m.at, hp=m.hp, ball=m.ball, spot=m.spot,
                     holder=m.holder, hands=m.hands)
      return full_time(m, cast, fixture)

  play_round:
    inputs: m, cast, fixture
    steps: |
      m = begin_round(work_bench(m, cast), cast)
      targets = exposed(m, cast)
      for i in m.fallen: m = haul_off(m, cast, i)
      if m.holder < 0: m = scramble(m, cast)
      else: m = carrier_plays(m, cast)
      if m.holder >= 0 and not m.scored and m.ball.hp > 0: m = catch_up(m, cast)
      if not m.scored and m.ball.hp > 0: m = off_the_ball(m, cast, fixture.giants)
      if not m.scored: m = take_positions(m, cast)
      emit moved(at=m.at)
      targets += exposed(m, cast)
      if len(m.hunts) > 0: m = giants_chase(m, cast)
      if len(targets) > 0: m = crowd_throws(m, cast, targets)
      if m.scored or m.ball.hp <= 0: return m
      if m.holder >= 0:
        carrier = cast[m.holder]
        if not trollkin_escapes(m.ball.strength, carrier.strength, m.hands, carrier.name, m.ball.name): return m
        m = let_go(m)
      return bolt(m, cast)

  begin_round:
    about: Lists those who can act. The side that wins the toss is listed first, and so wins ties for the ball.
    inputs: m, cast
    steps: |
      toss = d2
      able = [i for i in m.playing if i not in m.delayed] if len(m.delayed) > 0 else m.playing
      m.first = toss - 1
      m.free = [i for i in able if cast[i].side == m.first] + [i for i in able if cast[i].side != m.first]
      if len(m.delayed) > 0: m.delayed = []
      m.scored = False
      m.stopped = False
      return m

  injure:
    inputs: m, cast, i, damage
    steps: |
      if damage <= 0: return m
      m.hp[i] -= damage
      emit wound(who=i, damage=damage, left=m.hp[i])
      if m.hp[i] > 0 and (m.hp[i] > cast[i].hp * limp_share or i in m.fallen):
        say "{cast[i].name} has {plural(m.hp[i], 'hit point')} left."
        return m
      if m.hp[i] <= 0:
        say "{cast[i].name} {['drops dead', 'is killed outright', 'dies, for now'][m.round % 3]}."
        emit death(who=i)
      else:
        say "{cast[i].name} has {plural(m.hp[i], 'hit point')} left, and has had enough."
        emit hurt(who=i)
      if i in m.playing:
        m.playing = without(m.playing, i)
        m.free = without(m.free, i)
        m.fallen += [i]
      return drop_ball(m) if i == m.holder else m

  leave_field:
    about: A troll goes over a sideline, where the dead rise at once.
    inputs: m, cast, i, why
    steps: |
      m = {**m, playing: without(m.playing, i), fallen: without(m.fallen, i), keepers: without(m.keepers, i),
           free: without(m.free, i), delayed: without(m.delayed, i), hunts: [hunt for hunt in m.hunts if hunt.who != i]}
      emit off(who=i, why=why)
      if why == "expelled": return m
      m.bench += [i]
      if m.hp[i] <= 0:
        say "The god of the game raises {cast[i].name}."
        emit risen(who=i)
        m.hp[i] = cast[i].hp
      return m

  work_bench:
    about: Sponsors heal, the hurt limp off and substitutes come on.
    inputs: m, cast
    steps: |
      for i in m.bench:
        if m.hp[i] < cast[i].hp:
          healed = roll(sponsor_healing)
          m.hp[i] = min(cast[i].hp, m.hp[i] + healed)
          emit heal(who=i, rolled=healed)
      for i in m.fallen:
        if m.hp[i] > 0:
          say "{cast[i].name} {['limps', 'crawls', 'staggers'][i % 3]} off."
          m = leave_field(m, cast, i, "hurt")
      if len(m.playing) + len(m.fallen) == 2 * (goalies + fielders): return m
      for i in m.bench:
        side = cast[i].side
        present = [j for j in m.playing + m.fallen if cast[j].side == side]
        if len(present) >= goalies + fielders or m.hp[i] <= cast[i].hp * limp_share: continue
        in_goal = len([j for j in present if j in m.keepers]) < goalies
        at = before_goal(side, 0, field_width // 2) if in_goal else before_goal(side, field_length // 3, 0)
        m.bench = without(m.bench, i)
        m.playing += [i]
        m.at[i] = at
        if in_goal: m.keepers += [i]
        say "{cast[i].name} {'takes over in goal' if in_goal else 'comes on'}, with {plural(m.hp[i], 'hit point')}."
        emit on(who=i, in_goal=in_goal, east=at[0], south=at[1])
      return m

  haul_off:
    about: The nearest friend drags a body to the nearer side of the field, unless it lies in the enemy's red zone.
    inputs: m, cast, i
    steps: |
      edge = [m.at[i][0], 0 if m.at[i][1] < field_width // 2 else field_width]
      j = nearest(m, cast, free_fielders(m, cast, cast[i].side), m.at[i], m.stride)
      if j < 0 or zone_at(m.at[i]) == 1 - cast[i].side: return m
      say "{cast[j].name} drags {cast[i].name}’s body off."
      emit haul(who=j, body=i, east=edge[0], south=edge[1])
      m.at[j] = edge
      m.free = without(m.free, j)
      return leave_field(m, cast, i, "dead")

  off_the_ball:
    about: One spare troll of each side may lose his temper, or pick a fight.
    inputs: m, cast, giants
    steps: |
      for side in [m.first, 1 - m.first]:
        brawling = cast[0 if side == 0 else -1].tactic == "brawl"
        mood = roll(temper_die)
        fouls_now = mood <= (brawl_temper if brawling else temper)
        if not (fouls_now or brawling or (side == m.first and m.round % brawl_gap == 0)): continue
        idle = [i for i in free_fielders(m, cast, side) if zone_at(m.at[i]) != 1 - side]
        if len(idle) == 0 or m.ball.hp <= 0: continue
        i = pick(idle)
        if fouls_now:
          m = commit_foul(m, cast, i, giants)
          continue
        j = nearest(m, cast, [j for j in free_fielders(m, cast, 1 - side) if zone_at(m.at[j]) < 0], m.at[i], m.stride)
        if j >= 0: m = strike(step_up(m, cast, i, m.at[j]), cast, i, j)
      return m

  commit_foul:
    inputs: m, cast, i, giants
    steps: |
      spare = [g.giant for g in giants if g.giant not in [hunt.giant for hunt in m.hunts]]
      if len(spare) == 0: return m
      foul = draw(fouls)
      if foul.roll in m.offences: foul = draw(fouls)
      if foul.law == "Maiming":
        if m.owner != cast[i].side or m.holder in m.keepers or zone_at(m.spot) >= 0: return m
        i = m.holder
        damage = roll(maim_damage)
        say "Foul! {cast[i].name} {foul.offence} ({damage} damage), then drops it and looks innocent."
        m = let_go(hurt_ball(m, damage))
      else:
        say "Foul! {cast[i].name} {foul.offence}."
      m.offences += [foul.roll]
      emit foul(who=i, law=foul.law)
      if foul.law == "Magic":
        say "{cast[i].name} is expelled in disgrace."
        return leave_field(m, cast, i, "expelled")
      patience = roll(giant_patience)
      m.free = without(m.free, i)
      m.hunts += [{who: i, giant: spare[m.round % len(spare)], until: m.round + patience - 1}]
      return m

  giants_chase:
    about: Each giant who is after a troll takes one kick. The troll dives from the last, having little to lose.
    inputs: m, cast
    steps: |
      hunts = m.hunts
      m.hunts = []
      for hunt in hunts:
        i = hunt.who
        if i not in m.playing: continue
        north = m.at[i][1] < field_width // 2
        feet = m.at[i][1] if north else field_width - m.at[i][1]
        last = hunt.until <= m.round
        say "{cast[i].name} is {feet} ft from the sideline."
        kick = giant_kick(feet, cast[i].dodge, last, cast[i].armour, 0, cast[i].name, hunt.giant)
        m.at[i] = inside(displaced(m.at[i], "north" if north else "south", in_feet(kick.metres)))
        emit giant(who=i, feet=feet, landed=kick.landed, metres=kick.metres, off=kick.off, south=m.at[i][1])
        m = injure(m, cast, i, kick.damage)
        if kick.off:
          m = leave_field(m, cast, i, "booted")
        elif i in m.playing:
          if kick.aimed or not last: m.delayed += [i]
          if last: say "{hunt.giant} {['loses interest', 'wanders off', 'forgets why'][m.round % 3]}."
          else: m.hunts += [hunt]
      return m

  crowd_throws:
    about: A barrage at each side that has had a troll in range this round, if he is alive and still on the field.
    inputs: m, cast, targets
    steps: |
      for side in range(2):
        there = [i for i in m.playing + m.fallen if cast[i].side == side and i in targets and m.hp[i] > 0]
        if len(there) == 0: continue
        volley = crowd_volley()
        struck = []
        for damage in volley.hits:
          i = pick(there)
          struck += [{who: i, damage: damage}]
        emit barrage(side=side, there=there, casts=volley.casts, hits=struck)
        say "The crowd pelts {[cast[i].name for i in there]} in the red zone with {plural(volley.casts, ['jug', 'bone', 'stone', 'jug'][m.round % 4])}{', and misses' if len(struck) == 0 else ''}."
        for i in there:
          hits = [hit.damage for hit in struck if hit.who == i]
          if len(hits) == 0: continue
          through = sum([max(0, damage - cast[i].armour) for damage in hits])
          say "{cast[i].name} {'takes {through}' if through > 0 else 'shrugs it off'} ({'hit' if len(hits) == 1 else 'hits'} of {hits}, against armour {cast[i].armour})."
          m = injure(m, cast, i, through)
      return m

  restart:
    about: After a goal the trollkin is dropped at the centre. After a dead ball a new one is dropped on the spot.
    inputs: m, cast, fixture
    steps: |
      if m.scored:
        for i in [i for i in m.fallen if m.hp[i] <= 0]:
          say "{cast[i].name}’s body is dragged off."
          m = leave_field(m, cast, i, "dead")
        if m.round == match_rounds: return m
        say "{m.ball.name} is {['carried back to', 'dropped again at', 'dusted off and returned to'][sum(m.score) % 3]} the centre."
        m = line_up_sides(m, cast)
        emit drop(east=m.spot[0], south=m.spot[1], at=m.at, ball=m.ball)
        return m
      emit dead_ball(name=m.ball.name)
      say "DEAD BALL! So much for {m.ball.name}. The priestess {['faints', 'swoons into the beer', 'keels over again', 'is getting tired of fainting'][min(m.dead, 3)]}."
      m = let_go(m)
      m.dead += 1
      if m.round == match_rounds and m.score[0] != m.score[1]: return m
      if m.dead == 1:
        lull = draw(crowd_incidents)
        say "{lull.text}"
      if m.dead < len(fixture.balls):
        m.ball = fixture.balls[m.dead]
      else:
        m.ball = fresh_trollkin(m.used)
        m.used += [m.ball.name]
      emit new_ball(ball=m.ball)
      say "In its place comes {m.ball.name} (STR {m.ball.strength}, SIZ {m.ball.siz}, HP {m.ball.hp}), who was {m.ball.was}."
      return m

  champion_of:
    about: A side's strongest troll, and of those the best thrower. The fallen and expelled stand only as a last resort.
    inputs: m, cast, side
    steps: |
      fit = [i for i in m.playing + m.bench if cast[i].side == side]
      if len(fit) == 0: fit = [i for i in m.everyone if cast[i].side == side]
      return max([[cast[i].strength, cast[i].throw, i] for i in fit])[2]

  full_time:
    inputs: m, cast, fixture
    steps: |
      heading "Full time"
      home_wins = m.score[0] > m.score[1]
      manner = ""
      if m.score[0] == m.score[1]:
        champions = [champion_of(m, cast, 0), champion_of(m, cast, 1)]
        a = cast[champions[0]]
        b = cast[champions[1]]
        say "It is level, so {a.name} (STR {a.strength}) and {b.name} (STR {b.strength}) will throw {m.ball.name} (SIZ {m.ball.siz})."
        home_wins = tie_break(a.strength, b.strength, a.throw, b.throw, m.ball.siz, a.name, b.name)
        emit throw_off(champions=champions, side=0 if home_wins else 1)
        manner = " on the champions’ throw, after a draw at"
      won = fixture.sides[0 if home_wins else 1].name
      lost = fixture.sides[1 if home_wins else 0].name
      say "{won} go home with {fixture.prize}."
      summary = "{won} beat {lost}{manner} {max(m.score)}–{min(m.score)}."
      winner = "home" if home_wins else "away"
      return {winner: winner, score: m.score, length: match_rounds, summary: summary, cast: cast}
