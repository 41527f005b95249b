# Places on the field, and who may stand where. A place is [east, south] in feet from the north-west corner.
# Side 0, the home side, defends the west goal. Every sum here gives the same answer at either end, so that neither is
# the better one. `cast` lists every troll, and `m` is the state of the match: see new_state.
values:
  # Where trolls wait, in feet ahead of the ball and to one side of it. They change places every round.
  support_places: [[18, -10], [16, 12], [-12, 8], [38, -6]]
  cover_places: [[-18, 2], [-32, 12], [-10, -16], [8, 14]]

procedures:
  gap:
    inputs: a, b
    steps: |
      east = a[0] - b[0]
      south = a[1] - b[1]
      return isqrt(east * east + south * south)

  share_of:
    about: A share of a length, rounded towards zero so that east and west round alike.
    inputs: length, part, whole
    steps: return length * part // whole if length >= 0 else -(-length * part // whole)

  towards:
    inputs: a, b, feet
    steps: |
      whole = gap(a, b)
      if whole <= feet: return b
      return [a[0] + share_of(b[0] - a[0], feet, whole), a[1] + share_of(b[1] - a[1], feet, whole)]

  bearing:
    about: A compass direction, as steps east and south.
    inputs: way
    steps: |
      east = (way in ["north-east", "east", "south-east"]) - (way in ["north-west", "west", "south-west"])
      south = (way in ["south-west", "south", "south-east"]) - (way in ["north-west", "north", "north-east"])
      return [east, south]

  displaced:
    inputs: at, way, feet
    steps: |
      east, south = bearing(way)
      if east != 0 and south != 0: feet = (isqrt(2 * feet * feet) + 1) // 2
      return [at[0] + east * feet, at[1] + south * feet]

  inside:
    about: The nearest place on the field.
    inputs: at
    steps: return [max(0, min(at[0], field_length)), max(0, min(at[1], field_width))]

  before_goal:
    about: The place so many feet out from a side's own goal line.
    inputs: side, depth, south
    steps: return [depth if side == 0 else field_length - depth, south]

  feet_out:
    about: How far a place is from the end line that this side attacks. Beyond the line, it is negative.
    inputs: at, side
    steps: return field_length - at[0] if side == 0 else at[0]

  zone_at:
    about: The side whose red zone holds this place, or -1.
    inputs: at
    steps: |
      side = 0 if at[0] < field_length - at[0] else 1
      depth = at[0] if side == 0 else field_length - at[0]
      # On a very short field the zones meet, and the halfway line is in neither.
      if depth > post_distance or 2 * depth == field_length: return -1
      if zone_shape == "band": return side
      across = abs(2 * at[1] - field_width)
      if zone_shape == "box": return side if across <= goal_width else -1
      return side if across * post_distance <= goal_width * (post_distance - depth) else -1

  on_target:
    inputs: at
    steps: return abs(2 * at[1] - field_width) <= (goal_width if scoring == "posts" else field_width)

  free_fielders:
    about: A side's field players who can still act this round, apart from the carrier.
    inputs: m, cast, side
    steps: return [i for i in m.free if cast[i].side == side and i != m.holder and i not in m.keepers]

  nearest:
    about: >-
      The nearest of these trolls who can reach a place and may go there, or -1. Of two as near, it is the one listed
      first. With `may_sprint`, those with fatigue to spare reach further.
    inputs: m, cast, trolls, at, reach, may_sprint=False
    steps: |
      east = at[0]
      south = at[1]
      zone = zone_at(at)
      found = -1
      least = (reach * sprint_speed if may_sprint else reach) + 1
      for i in trolls:
        along = m.at[i][0] - east
        if along >= least or -along >= least: continue
        across = m.at[i][1] - south
        feet = isqrt(along * along + across * across)
        if feet >= least or (feet > reach and m.sprints[i] <= 0): continue
        side = cast[i].side
        if zone != side and (i in m.keepers or (zone >= 0 and m.owner != side)): continue
        found = i
        least = feet
      return found

  step_up:
    about: A troll goes to a place to act there, sprinting if he must. He can do no more this round.
    inputs: m, cast, i, to
    steps: |
      feet = gap(m.at[i], to)
      if feet > m.stride:
        say "{cast[i].name} sprints {feet} ft."
        m = pay_for_sprint(m, i)
      emit step(who=i, east=to[0], south=to[1])
      m.at[i] = to
      m.free = without(m.free, i)
      return m

  pay_for_sprint:
    inputs: m, i
    steps: |
      emit sprint(who=i)
      m.sprints[i] -= 1
      return m

  line_up_sides:
    about: Puts the sides in their own halves, and the trollkin at the centre.
    inputs: m, cast
    steps: |
      # Places are whole feet, so on a field of odd length a toss settles which side of the centre it falls.
      toss = d2
      centre = (field_length + toss - 1) // 2
      places = m.at
      placed = [0, 0]
      for i in m.playing:
        side = cast[i].side
        if i in m.keepers:
          places[i] = before_goal(side, post_distance // 5, field_width // 2)
        else:
          placed[side] += 1
          back = field_length * (11 if 1 < placed[side] < fielders else 16) // 100
          places[i] = [centre + (back if side == 1 else -back), field_width * placed[side] // (fielders + 1)]
      return {**m, at: places, spot: [centre, field_width // 2], holder: -1, owner: -1,
              delayed: [hunt.who for hunt in m.hunts]}

  waiting_place:
    about: Where a troll who has not acted runs, to support the carrier or to cover his goal.
    inputs: m, i, side, turn
    steps: |
      if i in m.keepers:
        lean = clamp(m.spot[1] - field_width // 2, -(goal_width // 6), goal_width // 6)
        return before_goal(side, post_distance // 5, field_width // 2 + lean)
      places = support_places if m.owner == side else cover_places
      place = places[turn % len(places)]
      # Only a troll with work to do there goes within range of the crowd.
      depth = (m.spot[0] if side == 0 else field_length - m.spot[0]) + place[0]
      if depth > field_length - post_distance - 3: depth = field_length - post_distance - 3
      east = max(0, depth) if side == 0 else field_length - max(0, depth)
      south = max(0, m.spot[1] + place[1])
      if south > field_width: south = field_width
      if abs(east - m.at[i][0]) + abs(south - m.at[i][1]) <= m.run: return [east, south]
      return towards(m.at[i], [east, south], m.run)

  take_positions:
    inputs: m, cast
    steps: |
      m.at = [waiting_place(m, i, cast[i].side, cast[i].number + m.round) if i in m.free else m.at[i]
              for i in m.everyone]
      return m

  exposed:
    about: The trolls at whom the crowd may throw just now.
    inputs: m, cast
    steps: |
      found = []
      for i in m.playing + m.fallen:
        if post_distance < m.at[i][0] < field_length - post_distance or i in m.keepers: continue
        zone = zone_at(m.at[i])
        if zone == 1 - cast[i].side or (zone >= 0 and crowd_reach == "either"): found += [i]
      return found

  upfield:
    about: Where a carrier's run has taken him, in words.
    inputs: start, at, side
    steps: |
      left = feet_out(at, side)
      entered = zone_at(at) == 1 - side and zone_at(start) != 1 - side
      if left == 0 and not entered and not on_target(at): return "along the end line"
      if left == 0: return "through the red zone to the line" if entered else "to the line"
      return "into the red zone, {left} ft out" if entered else "to {left} ft out"
