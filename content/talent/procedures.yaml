procedures:
  needed:
    about: The least total that beats a number.
    inputs: number
    steps: |
      return number if beat == "meet" else number + 1
  modifier_of:
    inputs: score
    steps: |
      return lookup(score_modifiers, score).modifier
  sum_shown:
    about: A die and its modifier, as the narration gives them.
    inputs: rolled
    steps: |
      if rolled.modifier == 0: return "{rolled.die}"
      return "{rolled.die}+{rolled.modifier}" if rolled.modifier > 0 else "{rolled.die}−{-rolled.modifier}"
  save:
    inputs: modifier
    steps: |
      die = 1d(action_die)
      return {made: die + modifier >= needed(scrum_save), die: die, modifier: modifier}
  throw_pitch:
    about: One pitch, which is a fumble, foul, fair, dangerous or critical.
    inputs: modifier
    steps: |
      die = 1d(action_die)
      grade = "foul"
      if die == 1: grade = "fumble"
      elif die == action_die: grade = "critical"
      elif die + modifier >= needed(fair_pitch):
        grade = "dangerous" if die + modifier >= needed(dangerous_pitch) else "fair"
      return {grade: grade, die: die, modifier: modifier}
  swing_at:
    about: One swing at a fair, dangerous or critical pitch.
    inputs: grade, modifier
    steps: |
      die = 1d(action_die)
      perfect = die == action_die
      hit = perfect or (die > 1 and die + modifier >= needed(playable_hit))
      if grade == "critical" and critical_pitch == "unplayable": hit = perfect
      bruised = die == 1 or (grade == "dangerous" and not hit) or (grade == "critical" and not perfect)
      bonus = 0
      if perfect: bonus = critical_bonus
      elif hit and die + modifier >= needed(great_hit): bonus = great_bonus
      return {hit: hit, bruised: bruised, bonus: bonus, fumbled: die == 1, die: die, modifier: modifier}
  foul_words:
    inputs: thrown, fouls, pitcher
    steps: |
      call = "foul {fouls}" if fouls < foul_limit else "foul {fouls}, and the round is forfeit"
      if thrown.grade == "fumble": return "{pitcher} fumbles ({sum_shown(thrown)}): {call}."
      miss = ["{pitcher} pitches wide", "{pitcher} finds the dirt", "{pitcher} sends it over everyone"][(thrown.die + fouls) % 3]
      return "{miss} ({sum_shown(thrown)}): {call}."
  swing_words:
    inputs: thrown, swung, style, number, misses, pitcher, batter
    steps: |
      ball = ["A fair ball from {pitcher}", "An honest pitch by {pitcher}", "{pitcher} keeps it fair"][number % 3]
      if number == 1: ball = ["{pitcher} pitches fair", "{pitcher} lobs one in", "{pitcher} opens gently"][thrown.die % 3]
      if thrown.grade == "dangerous":
        spot = ["ribs", "head", "shins", "knuckles"][(thrown.die + number) % 4]
        ball = "{pitcher} aims for the {spot}" if number == 1 else ["{pitcher} tries the {spot}", "{pitcher} goes for the {spot}"][number % 2]
      if thrown.grade == "critical": ball = "A murderous pitch from {pitcher}"
      act = "fumbles" if swung.fumbled else "misses"
      if swung.hit: act = "smashes it" if swung.bonus > 0 else ("connects at last" if misses > 0 else "connects")
      tail = ""
      if swung.bruised: tail = ", but is bruised" if swung.hit else " and is bruised"
      if not swung.hit: tail += ": miss {misses}" + (", and the round is forfeit" if misses >= miss_limit else "")
      return "{ball} ({sum_shown(thrown)}); {batter} {act} ({style} {sum_shown(swung)}){tail}."
  at_bat:
    about: Pitches until a hit or a forfeit. `bat` is the DEX modifier and `heave` the STR; `style` is DEX, STR or mixed.
    inputs: pitch, bat, nerve=0, style="DEX", heave=0, pitcher="The pitcher", batter="the batter"
    steps: |
      if style not in ["DEX", "STR", "mixed"]: fail "The style must be DEX, STR or mixed, not {style}."
      fouls = 0
      misses = 0
      bruised = 0
      jeered = False
      while fouls < foul_limit and misses < miss_limit:
        thrown = throw_pitch(pitch - jeered * jeer_penalty)
        if thrown.grade in ["foul", "fumble"]:
          fouls += 1
          emit pitch(grade=thrown.grade, hit=False, bruised=False)
          say "{foul_words(thrown, fouls, pitcher)}"
          if thrown.grade == "fumble" and not jeered:
            steady = save(nerve)
            jeered = not steady.made
            say "Everyone jeers, and {pitcher} " + ("is rattled" if jeered else "ignores them") + " (CHAR {sum_shown(steady)})."
          continue
        using = "STR" if style == "STR" or (style == "mixed" and misses < miss_limit - 1) else "DEX"
        swung = swing_at(thrown.grade, (heave - str_penalty if using == "STR" else bat) - bruised * bruise_penalty)
        bruised += swung.bruised
        misses += not swung.hit
        emit pitch(grade=thrown.grade, hit=swung.hit, bruised=swung.bruised)
        say "{swing_words(thrown, swung, using, fouls + misses + swung.hit, misses, pitcher, batter)}"
        if swung.hit:
          return {outcome: "playable", style: using, bonus: swung.bonus, bruises: bruised, jeered: jeered, fouls: fouls, misses: misses}
      outcome = "pitcher forfeits" if fouls >= foul_limit else "batter forfeits"
      return {outcome: outcome, style: "none", bonus: 0, bruises: bruised, jeered: jeered, fouls: fouls, misses: misses}
  retrieval:
    inputs: style, bonus=0
    steps: |
      dice = str_retrieval if style == "STR" else dex_retrieval
      return roll(dice) + bonus
  edge_of:
    about: The batting side's edge. `stronger` is 1 if it is plainly the stronger, and -1 if the defence is.
    inputs: attackers, defenders, stronger=0
    steps: |
      return (attackers - defenders) * player_edge + stronger * stronger_edge
  run_of_saves:
    about: The distance made by this many saves.
    inputs: number, modifier, batter="The batter"
    steps: |
      distance = 0
      seen = []
      needs = needed(scrum_save) - modifier
      for n in range(number):
        die = 1d(action_die)
        seen += [die]
        distance += die >= needs
      if number == 0:
        say "{batter} is buried without a roll: distance 0."
      else:
        say "{batter} {'goes nowhere' if distance == 0 else ['shoves forward', 'ploughs on', 'breaks clear'][min(distance // 2, 2)]} ({plural(number, 'save')} needing {needs}: {join(seen, ', ')}): distance {distance}."
      return distance
  saves_scrum:
    about: The third way. `push` is the batter's CON or STR, `wits` the pitcher's INT, WIS or CHAR.
    inputs: score, push=0, wits=0, edge=0, batter="The batter", pitcher="The pitcher"
    steps: |
      number = score + (edge if edges == "rolls" else 0)
      say "{batter}'s retrieval score is {score}" + (", with an edge of {edge:+}." if edge != 0 else ".")
      orders = save(wits)
      if orders.made:
        fewer = roll(directing_die)
        number -= fewer
        say "{pitcher} {['rallies the defence', 'closes the line', 'calls it well'][score % 3]} (save {sum_shown(orders)}), taking off {plural(fewer, 'roll')}."
      else:
        say "{pitcher} {'shouts in vain' if score % 2 == 0 else 'goes unheard'} (save {sum_shown(orders)})."
      return run_of_saves(max(0, number), push + (edge if edges == "bonus" else 0), batter)
  scrum:
    about: Retrieval and a run of saves.
    inputs: style="DEX", bonus=0, push=0, wits=0, edge=0, batter="The batter", pitcher="The pitcher"
    steps: |
      score = retrieval(style, bonus)
      return saves_scrum(score, push, wits, edge, batter, pitcher)
  damage_words:
    inputs: seen
    steps: |
      return "attackers' damage {join([turn[0] for turn in seen], ', ')}; defenders' {join([turn[1] for turn in seen], ', ')}"
  mass_scrum:
    about: The second way, given the number of players on each side.
    inputs: turns, attackers, defenders
    steps: |
      distance = 0
      seen = []
      for turn in range(turns):
        dealt = roll(mass_damage) + attackers
        taken = roll(mass_damage) + defenders
        distance += dealt - taken
        seen += [[dealt, taken]]
      say "The sides heave for {plural(turns, 'turn')} ({damage_words(seen)}): distance {distance}."
      return distance
  brawl_turn:
    about: One side's damage in a turn, given each player's STR modifier.
    inputs: fighters
    steps: |
      damage = 0
      for modifier in fighters:
        die = 1d(action_die)
        if die + modifier >= needed(brawl_target): damage += roll(brawl_damage)
      return damage
  brawl_scrum:
    about: The first way, given each side's STR modifiers.
    inputs: turns, attackers, defenders
    steps: |
      distance = 0
      seen = []
      for turn in range(turns):
        dealt = brawl_turn(attackers)
        taken = brawl_turn(defenders)
        distance += dealt - taken
        seen += [[dealt, taken]]
      say "Fists fly for {plural(turns, 'turn')} ({damage_words(seen)}): distance {distance}."
      return distance
  injury:
    about: One player's roll after a scrum. A `hero` is a player character.
    inputs: hate=False, hero=False, con=0, who="The player", tell_all=False
    steps: |
      dice = hatred_die if hate else injury_die
      die = roll(dice)
      if die > hurt_on:
        if tell_all: say "{who} rolls {die} on the {dice}, and is unhurt."
        return {struck: False, out: False}
      if not hero:
        say "{who} rolls {die} on the {dice}, and misses the next play."
        return {struck: True, out: True}
      tough = shrugs_off(con, who, die, dice)
      return {struck: True, out: not tough}
  shrugs_off:
    about: The save of a player character who is hurt.
    inputs: con, who, die, dice
    steps: |
      tough = save(con)
      say "{who} is hurt ({die} on the {dice}), " + ("but saves (CON {sum_shown(tough)}) and plays on." if tough.made else "fails to save (CON {sum_shown(tough)}) and misses the next play.")
      return tough.made
  casualties:
    about: How many of these players, none a player character, one scrum puts out.
    inputs: number, hate=False
    steps: |
      out = 0
      for n in range(number):
        out += injury(hate).out
      return out
  champion:
    about: A champion with the same modifier in everything.
    inputs: modifier=0, style="DEX", name="The champion"
    steps: |
      return {name: name, style: style, pitch: modifier, dex: modifier, heave: modifier, push: modifier, wits: modifier, nerve: modifier}
  hampered:
    about: A champion carrying bruises or jeers.
    inputs: one, penalty
    steps: |
      if penalty == 0: return one
      return {**one, pitch: one.pitch - penalty, dex: one.dex - penalty, heave: one.heave - penalty, push: one.push - penalty, wits: one.wits - penalty, nerve: one.nerve - penalty}
  equipped:
    about: A champion with the judge's favour, and the court's bat if it is a trial.
    inputs: one, favour=0, trial=False
    steps: |
      swing = favour + (court_bonus if trial and court_bat == "counts" else 0)
      return {**one, pitch: one.pitch + favour, dex: one.dex + swing, heave: one.heave + swing}
  one_play:
    about: An at-bat and its scrum. The longer scrums need each side's STR modifiers, the champion's first.
    inputs: batter, pitcher, edge=0, method="saves", attackers=[], defenders=[]
    steps: |
      turn = at_bat(pitcher.pitch, batter.dex, pitcher.nerve, batter.style, batter.heave, pitcher.name, batter.name)
      sore = turn.bruises * bruise_penalty
      rattled = turn.jeered * jeer_penalty
      distance = 0
      if turn.outcome == "playable" and method == "saves":
        distance = scrum(turn.style, turn.bonus, batter.push - sore, pitcher.wits - rattled, edge, batter.name, pitcher.name)
      elif turn.outcome == "playable":
        turns = retrieval(turn.style, turn.bonus)
        if method == "mass":
          distance = mass_scrum(turns, len(attackers), len(defenders))
        else:
          distance = brawl_scrum(turns, [attackers[0] - sore] + attackers[1:], [defenders[0] - rattled] + defenders[1:])
      return {outcome: turn.outcome, distance: distance, sore: sore, rattled: rattled, bruises: turn.bruises, fouls: turn.fouls}
  round_winner:
    about: Who takes a round whose first play was run, given its distance and the reply.
    inputs: mark, outcome, distance
    steps: |
      if outcome != "playable": return "first" if outcome == "batter forfeits" else "second"
      if distance == mark: return "tie"
      return "first" if mark > distance else "second"
  opening_forfeit:
    about: Who takes a round forfeited in its first play.
    inputs: outcome
    steps: |
      return "first" if outcome == "pitcher forfeits" else "second"
  champions_round:
    about: A round between equal sides, without injuries. The winner is first, second or tie.
    inputs: first, second
    steps: |
      opening = one_play(first, second)
      if opening.outcome != "playable": return {winner: opening_forfeit(opening.outcome), forfeit: True}
      reply = one_play(hampered(second, opening.rattled), hampered(first, opening.sore))
      return {winner: round_winner(opening.distance, reply.outcome, reply.distance), forfeit: reply.outcome != "playable"}
  first_takes_round:
    about: Whether the side batting first takes the round, with ties replayed.
    inputs: first, second
    steps: |
      while True:
        winner = champions_round(first, second).winner
        if winner != "tie": return winner == "first"
  champions_match:
    about: Whether `ours`, who bats first in the odd rounds, wins the match.
    inputs: ours, theirs, rounds
    steps: |
      won = 0
      lost = 0
      while max(won, lost) <= rounds // 2:
        if (won + lost) % 2 == 0:
          taken = first_takes_round(ours, theirs)
        else:
          taken = not first_takes_round(theirs, ours)
        won += taken
        lost += not taken
      return won > lost
  court_bat_bonus:
    about: The court bat as a weapon.
    inputs: ball_shaped=False
    steps: |
      return court_bonus if ball_shaped else club_bonus
