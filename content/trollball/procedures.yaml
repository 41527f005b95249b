# Narration gives each d100 roll as (what is rolled, the chance: the roll), and names its owner unless he opens the
# sentence. The wording varies with the roll, and is chosen inside `say` lines, which a simulation skips.
procedures:
  missile:
    about: The damage of one missile from the crowd, before armour; a miss does none.
    steps: |
      cast = draw(missiles)
      return roll(cast.damage)

  crowd_barrage:
    about: One round's damage from the crowd to a lone troll, armour coming off each hit.
    inputs: armour=0, who="the troll"
    steps: |
      casts = roll(crowd_casts)
      say "The {crowd_casts} gives {plural(casts, 'missile')}."
      total = 0
      misses = 0
      for n in range(casts):
        damage = missile()
        total += max(0, damage - armour)
        misses += damage == 0
        thing = ["A jug", "A bone", "A stone", "Another jug"][(n - misses) % 4]
        if damage > armour: say "{thing} hits for {damage}, and {damage - armour} gets through."
        elif damage > 0: say "{thing} hits for {damage}, and bounces off."
      say "With {plural(misses, 'miss', 'misses')}, {who} takes {total} in all."
      return total

  crowd_hits:
    about: How many of one round's missiles hit.
    steps: |
      casts = roll(crowd_casts)
      hits = 0
      for n in range(casts):
        damage = missile()
        hits += damage > 0
      return hits

  crowd_volley:
    about: One round's missiles, with the damage of each hit kept apart for sharing out.
    steps: |
      casts = roll(crowd_casts)
      hits = []
      for n in range(casts):
        damage = missile()
        if damage > 0: hits += [damage]
      return {casts: casts, hits: hits}

  grip:
    about: The STR with which a carrier holds on.
    inputs: carrier_str, hands
    steps: |
      if hands == 2: return carrier_str
      if hands != 1: fail "A troll carries the trollkin in 1 hand or 2, not {hands}."
      if halves == "down": return round_down(carrier_str * one_hand_share)
      return round_up(carrier_str * one_hand_share)

  trollkin_escapes:
    about: The struggle at the end of a round.
    inputs: trollkin_str=10, carrier_str=17, hands=2, who="its carrier", ball="The trollkin"
    steps: |
      held = grip(carrier_str, hands)
      need = resist_need(trollkin_str, held)
      rolled = d100
      if rolled <= need:
        say "{ball} {['bites {who} and is free', 'squirms away from {who}', 'pops out of {who}’s grip'][rolled % 3]} (STR {trollkin_str} v {held}, {need}%: {rolled})."
      else:
        say "{ball} {['kicks in vain', 'squirms, but is held', 'only squeals', 'gnaws {who} to no effect'][rolled % 4]} (STR {trollkin_str} v {held}, {need}%: {rolled})."
      return rolled <= need

  keeps_hold:
    about: Whether a carrier still has the trollkin after so many struggles.
    inputs: trollkin_str=10, carrier_str=17, hands=2, rounds=3, who="its carrier", ball="The trollkin"
    steps: |
      for n in range(rounds):
        if trollkin_escapes(trollkin_str, carrier_str, hands, who, ball): return False
      return True

  run_loose:
    about: A loose trollkin's round, if nobody catches it.
    inputs: ball="The trollkin"
    steps: |
      left = trollkin_move
      legs = 0
      path = []
      while left > 0:
        way = draw(compass)
        rolled = roll(bolt_length)
        metres = min(max(1, rolled), left)
        say leg_words(ball, legs, way, rolled, metres)
        left -= metres
        legs += 1
        path += [{way: way.way, metres: metres}]
      return {legs: legs, path: path}

  leg_words:
    inputs: ball, legs, way, rolled, metres
    steps: |
      opening = "{ball} bolts" if legs == 0 else ["It veers", "It swerves", "It darts"][legs % 3]
      if metres < rolled: return "{opening} {way.way} ({way.roll}); the dice say {rolled} m, but it has only {metres} left."
      return "{opening} {way.way} ({way.roll}) for {metres} m."

  fall_words:
    inputs: a_down, b_down
    steps: |
      if a_down: return "both go down" if b_down else "lands on his own back"
      return "flattens him" if b_down else "neither gives way"

  collision:
    about: Two trolls collide, and each tries to floor the other.
    inputs: a_siz=19, b_siz=19, a="The blocker", b="his opponent"
    steps: |
      a_need = resist_need(a_siz, b_siz)
      a_roll = d100
      b_down = a_roll <= a_need
      b_need = resist_need(b_siz, a_siz)
      b_roll = d100
      a_down = b_roll <= b_need
      say "{a} {['slams into', 'charges', 'barges'][a_roll % 3]} {b} and {fall_words(a_down, b_down)} (SIZ {a_siz} v {b_siz}, {a_need}%: {a_roll}; {b}’s {b_need}%: {b_roll})."
      return {a_down: a_down, b_down: b_down}

  dodges:
    about: An ordinary or diving dodge. With no skill, none is tried.
    inputs: skill=30, diving=False, who="The troll"
    steps: |
      if skill <= 0: return False
      need = skill_need(skill * dive_factor if diving else skill)
      rolled = d100
      if diving: say "{who} dives {'clear' if rolled <= need else 'too late'} (diving Dodge {need}%: {rolled})."
      elif rolled <= need: say "{who} {['ducks away', 'sidesteps', 'twists clear'][rolled % 3]} (Dodge {need}%: {rolled})."
      else: say "{who} {['is too slow', 'ducks too late', 'turns the wrong way'][rolled % 3]} (Dodge {need}%: {rolled})."
      return rolled <= need

  jumps:
    about: Getting on to a rock or over a pit.
    inputs: skill=40, who="The troll", over="a pit"
    steps: |
      need = skill_need(skill)
      rolled = d100
      say "{who} {'clears' if rolled <= need else 'stumbles at'} {over} (Jump {need}%: {rolled})."
      return rolled <= need

  grabs:
    about: Seizing a trollkin or a troll, who may dodge.
    inputs: grapple=60, dodge=0, who="The troll", target="the trollkin"
    steps: |
      need = skill_need(grapple)
      rolled = d100
      if rolled > need:
        say "{who} {['clutches at', 'misses', 'lunges wide of', 'is a step short of'][rolled % 4]} {target} (Grapple {need}%: {rolled})."
        return False
      if dodge <= 0:
        say "{who} seizes {target} (Grapple {need}%: {rolled})."
        return True
      dodge_need = skill_need(dodge)
      dodge_roll = d100
      held = dodge_roll > dodge_need
      say "{who} {['seizes', 'pounces on', 'collars'][rolled % 3] if held else 'almost has'} {target} (Grapple {need}%: {rolled}; {target}’s Dodge {dodge_need}%: {dodge_roll})."
      return held

  steals:
    about: Grabbing a carrier and pulling the trollkin from him.
    inputs: grapple=60, strength=17, dodge=30, carrier_str=17, hands=2, who="The troll", target="the carrier"
    steps: |
      if not grabs(grapple, dodge, who, target): return {held: False, stolen: False}
      held = grip(carrier_str, hands)
      need = resist_need(strength, held)
      rolled = d100
      say "{who} {'tears the ball away' if rolled <= need else 'stops him, but cannot prise the ball loose'} (STR {strength} v {held}, {need}%: {rolled})."
      return {held: True, stolen: rolled <= need}

  catches:
    about: Catching a trollkin that comes down so many feet away.
    inputs: feet=0, throw=50, jump=40, who="The receiver"
    steps: |
      if feet > catch_dive:
        say "{who} is too far off to try."
        return False
      dive = ""
      if feet > catch_near:
        leap_need = skill_need(jump)
        leap = d100
        if leap > leap_need:
          say "{who} dives {feet} ft for it and falls short (Jump {leap_need}%: {leap})."
          return False
        dive = "Jump {leap_need}%: {leap}; "
      need = skill_need(throw if feet <= catch_on else throw * catch_share)
      rolled = d100
      say "{who} {catch_words(feet, rolled <= need, rolled)} ({dive}{'' if feet <= catch_on else 'reduced '}Throw {need}%: {rolled})."
      return rolled <= need

  catch_words:
    inputs: feet, held, rolled
    steps: |
      effort = "dives {feet} ft and " if feet > catch_near else "stretches {feet} ft and " if feet > catch_on else ""
      if held: return effort + ["holds it", "gathers it in", "catches it by an ear"][rolled % 3]
      return effort + ["drops it", "fumbles it", "gets only a handful of rags"][rolled % 3]

  lob_range:
    about: The longest lob, in metres.
    inputs: strength, trollkin_siz
    steps: return max(shortest_lob, strength - trollkin_siz)

  lob:
    about: A lob, and how many feet from the mark it comes down.
    inputs: throw=50, who="The troll", mark="for the mark"
    steps: |
      need = skill_need(throw)
      rolled = d100
      if rolled <= need:
        say "{who} lobs {mark}, {['dead on', 'a beauty', 'straight and true'][rolled % 3]} (Throw {need}%: {rolled})."
        return {feet: 0, way: ""}
      feet = roll(lob_scatter)
      way = draw(compass)
      say "{who} lobs {mark} (Throw {need}%: {rolled}), but it strays {feet} ft {way.way}."
      return {feet: feet, way: way.way}

  punt_damage:
    inputs: bonus
    steps: |
      damage = roll(bonus)
      return max(0, damage)

  punt:
    about: A punt, how many feet from the mark it comes down, and what it does to the trollkin.
    inputs: kick=50, bonus="d6", who="The troll", mark="for the mark"
    steps: |
      need = skill_need(kick)
      rolled = d100
      if rolled > need:
        say "{who} tries to punt {mark}, and drops the ball (Kick {need}%: {rolled})."
        return {away: False, feet: 0, way: "", damage: 0}
      feet = roll(punt_scatter)
      way = draw(compass)
      damage = punt_damage(bonus)
      say "{who} punts {mark} (Kick {need}%: {rolled}), doing the ball {damage} damage; it drifts {feet} ft {way.way}."
      return {away: True, feet: feet, way: way.way, damage: damage}

  lob_pass:
    about: A lob to a receiver who stands on the mark.
    inputs: throw=50, catch=50, jump=40, who="The troll", receiver="the receiver"
    steps: |
      flight = lob(throw, who, "to {receiver}")
      return catches(flight.feet, catch, jump, capital(receiver))

  punt_pass:
    about: A punt to a receiver who stands on the mark.
    inputs: kick=50, catch=50, jump=40, bonus="d6", who="The troll", receiver="the receiver"
    steps: |
      flight = punt(kick, bonus, who, "to {receiver}")
      if not flight.away: return False
      return catches(flight.feet, catch, jump, capital(receiver))

  punts_lasted:
    about: How many good punts it takes to kill a trollkin.
    inputs: hp=10, bonus="d6"
    steps: |
      punts = 0
      while hp > 0:
        hp -= punt_damage(bonus)
        punts += 1
      return punts

  past_armour:
    about: Damage in words, as it stands after armour.
    inputs: damage, armour
    steps: |
      if damage <= armour: return "no damage ({damage} − {armour} armour)"
      if armour == 0: return "{damage}"
      return "{damage - armour} ({damage} − {armour} armour)"

  blow:
    about: A swing of a weapon. The target dodges, or with `parry` holds up the trollkin.
    inputs: attack=55, weapon="Club", bonus="d6", armour=3, dodge=30, parry=0, who="The troll", target="his opponent"
    steps: |
      need = skill_need(attack)
      rolled = d100
      if rolled > need:
        say "{who} {['swings wide of', 'flails at', 'dents the turf beside'][rolled % 3]} {target} (Attack {need}%: {rolled})."
        return {troll: 0, trollkin: 0}
      guard_need = skill_need(parry if parry > 0 else dodge)
      guard = d100
      if guard <= guard_need and parry == 0:
        say "{who} swings, and {target} {['ducks', 'skips away'][guard % 2]} (Attack {need}%: {rolled}; {target}’s Dodge {guard_need}%: {guard})."
        return {troll: 0, trollkin: 0}
      damage = roll(lookup(weapons, weapon).damage) + roll(bonus)
      damage = max(0, damage)
      if guard <= guard_need:
        say "{who} swings, and {target} parries with the ball (Attack {need}%: {rolled}; {target}’s Throw {guard_need}%: {guard}), which takes {damage}."
        return {troll: 0, trollkin: damage}
      say "{who} {['clouts', 'wallops', 'thumps', 'belts'][rolled % 4]} {target} (Attack {need}%: {rolled}; {target}’s {'Throw' if parry > 0 else 'Dodge'} {guard_need}%: {guard}) for {past_armour(damage, armour)}."
      return {troll: max(0, damage - armour), trollkin: 0}

  boot:
    about: A giant's kick that lands, on a troll who stood `feet` from the sideline and has since `flown` some metres.
    inputs: feet=20, armour=0, flown=0
    steps: |
      damage = roll(giant_damage)
      metres = roll(giant_flight)
      off = flown + metres > feet * foot
      say "The kick does {past_armour(damage, armour)}, and he flies {metres} m{', clean off the field' if off else ''}."
      return {damage: max(0, damage - armour), metres: metres, off: off}

  giant_kick:
    about: One kick by a giant at a troll, who may dodge.
    inputs: feet=20, dodge=0, diving=False, armour=0, flown=0, who="the troll", giant="The giant"
    steps: |
      need = skill_need(giant_skill)
      rolled = d100
      say "{giant} {['aims a boot at', 'lets fly at', 'takes a kick at'][rolled % 3]} {who}{'' if rolled <= need else ' and misses'} (Kick {need}%: {rolled})."
      if rolled > need: return {aimed: False, landed: False, damage: 0, metres: 0, off: False}
      if dodges(dodge, diving, capital(who)): return {aimed: True, landed: False, damage: 0, metres: 0, off: False}
      hit = boot(feet, armour, flown)
      return {aimed: True, landed: True, damage: hit.damage, metres: hit.metres, off: hit.off}

  giant_chase:
    about: A whole chase. Is the offender off the field before the giant loses interest?
    inputs: feet=20, dodge=30, armour=0, who="the troll", giant="The giant"
    steps: |
      patience = roll(giant_patience)
      say "{giant} has patience for {plural(patience, 'round')}."
      flown = 0
      for n in range(patience):
        kick = giant_kick(feet, dodge, False, armour, flown, who, giant)
        if kick.off: return True
        flown += kick.metres
      say "{giant} loses interest."
      return False

  kicks_to_clear:
    about: How many kicks must land to put a troll over a sideline so many feet away.
    inputs: feet=45
    steps: |
      flown = 0
      kicks = 0
      while True:
        hit = boot(feet, 0, flown)
        kicks += 1
        if hit.off: return kicks
        flown += hit.metres

  champion_throw:
    about: One champion's throw, in feet.
    inputs: strength=17, throw=50, trollkin_siz=9, who="The champion"
    steps: |
      feet = in_feet(lob_range(strength, trollkin_siz))
      need = skill_need(throw)
      rolled = d100
      if rolled <= need:
        say "{who} throws cleanly (Throw {need}%: {rolled}), the full {feet} ft."
        return feet
      short = roll(lob_scatter)
      say "{who} slips (Throw {need}%: {rolled}) and loses {short} ft of his {feet}: {max(0, feet - short)} ft."
      return max(0, feet - short)

  tie_break:
    about: The champions' throw. True if the first champion wins.
    inputs: a_str=17, b_str=17, a_throw=50, b_throw=50, trollkin_siz=9, a="The first champion", b="The second champion"
    steps: |
      while True:
        first = champion_throw(a_str, a_throw, trollkin_siz, a)
        second = champion_throw(b_str, b_throw, trollkin_siz, b)
        if first != second: break
        say "Level! The trollkin is fetched back."
      say "{a if first > second else b} takes the match."
      return first > second
