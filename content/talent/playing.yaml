# Setting up and playing a pre-rolled match. Side 0 is home and side 1 away.
procedures:
  unused_name:
    about: The name itself or, if it is taken, the name with II or III after it.
    inputs: name, taken
    steps: |
      if name in taken: name += " II"
      while name in taken: name += "I"
      return name
  ready_player:
    about: A roster line as the match keeps it. `place` is where it was on the roster, and a low `rank` makes a good champion.
    inputs: one, place
    steps: |
      skills = skills_of(one)
      merit = 2 * skills.pitch + 2 * skills.push + max(skills.dex, skills.heave) + skills.wits
      hero = one.pc == "yes"
      return {**skills, place: place, hero: hero, con: modifier_of(one.con) if hero else 0, rank: -merit - (1000 if one.role == "Champion" else 0)}
  line_up:
    about: A side ready to play, its champion first and the rest in order of merit.
    inputs: name, colour, players
    steps: |
      return {name: name, wearing: ", in {colour}" if colour != "" else "", boast: "", players: sorted(players, by="rank"), brawn: sum([one.heave for one in players])}
  given_side:
    about: A team from a roster, with names that no `earlier` side has.
    inputs: team, earlier
    steps: |
      taken = [one.name for side in earlier for one in side.players]
      players = []
      for place, one in enumerate(team.players):
        name = unused_name(one.name, taken)
        players += [ready_player({**one, name: name}, place)]
        taken += [name]
      title = team.name[4:] if lower(team.name[0:4]) == "the " else team.name
      return line_up(unused_name(title, [side.name for side in earlier]), team.colour, players)
  rolled_side:
    about: A side of stock islanders, with names that no `earlier` side has.
    inputs: size, earlier
    steps: |
      crew = pick([row for row in rows(crews) if len(earlier) == 0 or row.side != earlier[0].name])
      taken = [one.name for side in earlier for one in side.players]
      names = [row.name for row in rows(islander_names) if row.name not in taken]
      players = []
      for place in range(size):
        if len(names) == 0: names = [unused_name("Cousin {len(taken) + place + 1}", taken)]
        at = 1d(len(names))
        name = names[at - 1]
        names = names[:at - 1] + names[at:]
        one = {name: name, role: "Line", pc: "no", str: roll(score_dice), dex: roll(score_dice), con: roll(score_dice), int: roll(score_dice), wis: roll(score_dice), char: roll(score_dice)}
        players += [ready_player(one, place)]
      side = line_up(crew.side, crew.colour, players)
      deed = draw(embroidery).text
      return {**side, boast: "{side.players[0].name}’s embroidery shows {deed}."}
  turnout_against:
    about: How many turn out for a side that is not to have `theirs`. The tries are few, in case a house rule fixes the turnout.
    inputs: theirs
    steps: |
      for attempt in range(20):
        size = max(1, side_size + roll(turnout))
        if size != theirs: return size
      return theirs + 1
  gather_sides:
    about: The given teams, and rolled-up sides to make two.
    inputs: teams, unequal
    steps: |
      if len(teams) > 2: fail "Talent is played by two sides, but {len(teams)} teams were given."
      both = []
      for team in teams:
        both += [given_side(team, both)]
      while len(both) < 2:
        size = max(1, side_size) if len(both) == 0 else len(both[0].players)
        if unequal: size = turnout_against(0 if len(both) == 0 else size)
        side = rolled_side(size, both)
        both += [side]
      return both
  new_match:
    about: Only a court favours a side, so asking for one makes the match a trial.
    inputs: teams, occasion="any", best_of="usual", sides="usual", hatred="usual", favoured="either"
    steps: |
      if favoured != "either": occasion = "trial"
      cause = pick([row for row in rows(stakes) if occasion == "any" or occasion == row.occasion])
      rounds = {friendly: usual_rounds, feud: big_rounds, trial: solemn_rounds[0]}[cause.occasion]
      if best_of != "usual": rounds = best_of
      both = gather_sides(teams, sides == "unequal" or (sides == "usual" and cause.occasion != "friendly"))
      lead = both[0].brawn - both[1].brawn
      ground = draw(grounds).text
      ball = draw(judges_balls)
      evidence = pick([0, 1])
      return {sides: both, occasion: cause.occasion, stakes: cause.stakes, ground: ground, rounds: rounds,
        hate: hatred == "bitter" or (hatred == "usual" and cause.occasion == "feud"), ball: ball,
        favoured: {either: evidence, home: 0, away: 1}[favoured], stronger: (lead >= stronger_by) - (-lead >= stronger_by)}
  style_for:
    inputs: skills, tactic
    steps: |
      if tactic != "canny": return {dex: "DEX", str: "STR", mixed: "mixed"}[tactic]
      return "STR" if skills.heave > skills.dex else "mixed"
  take_field:
    about: Who of a side is in this play, the acting champion first.
    inputs: players, state
    steps: |
      fit = range(len(players))
      if len(state.hurt) > 0: fit = [at for at in fit if at not in state.hurt]
      if len(fit) == 0 or fit[0] == state.champion: return fit if len(fit) > 0 else [state.champion]
      if state.champion in fit: return [state.champion] + without(fit, state.champion)
      say "{players[fit[0]].name} stands in for {players[state.champion].name}."
      return fit
  in_form:
    about: What a player can do in this play.
    inputs: setup, state, side, at, tactic
    steps: |
      skills = setup.sides[side].players[at]
      if tactic != "": skills.style = style_for(skills, tactic)
      if setup.occasion == "trial": skills = equipped(skills, setup.ball.bonus if setup.favoured == side else 0, True)
      return hampered(skills, state.penalties[at])
  brawn_of:
    about: The STR modifiers of those in a longer scrum.
    inputs: players, state, fit
    steps: |
      return [players[at].heave - state.penalties[at] for at in fit]
  count_the_hurt:
    inputs: setup, state, side, fit
    steps: |
      hurt = []
      dice = hatred_die if setup.hate else injury_die
      for at in fit:
        die = roll(dice)
        if die > hurt_on: continue
        one = setup.sides[side].players[at]
        if one.hero:
          if shrugs_off(one.con - state.penalties[at], one.name, die, dice): continue
        else:
          say "{one.name} {['limps off', 'is carried off', 'is helped off'][(at + len(fit)) % 3]} ({die} on the {dice})."
        hurt += [at]
        emit hurt(side=side, player=at)
      return hurt
  after_play:
    about: A side's state after a play. `duty` is batted or pitched, and `penalty` is what the play cost whoever did it.
    inputs: setup, state, side, fit, duty, penalty, scrum_held
    steps: |
      if penalty != 0: state.penalties[fit[0]] += penalty
      if fit[0] == state.champion and not state[duty]: state[duty] = True
      hurt = []
      if scrum_held: hurt = count_the_hurt(setup, state, side, fit)
      if len(hurt) + len(state.hurt) > 0: state.hurt = hurt
      return state
  match_play:
    about: One play, with `side` at bat, and the state that it leaves each side in.
    inputs: setup, ours, theirs, side, method, tactic
    steps: |
      other = 1 - side
      attackers = take_field(setup.sides[side].players, ours)
      defenders = take_field(setup.sides[other].players, theirs)
      emit play(side=side, batter=attackers[0], pitcher=defenders[0], attackers=attackers, defenders=defenders)
      batter = in_form(setup, ours, side, attackers[0], tactic)
      pitcher = in_form(setup, theirs, other, defenders[0], "")
      edge = edge_of(len(attackers), len(defenders), setup.stronger if side == 0 else -setup.stronger)
      if method == "saves":
        play = one_play(batter, pitcher, edge)
      else:
        play = one_play(batter, pitcher, edge, method, brawn_of(setup.sides[side].players, ours, attackers), brawn_of(setup.sides[other].players, theirs, defenders))
      emit outcome(side=side, batter=attackers[0], pitcher=defenders[0], outcome=play.outcome, distance=play.distance, edge=edge, bruises=play.bruises, fouls=play.fouls)
      ours = after_play(setup, ours, side, attackers, "batted", play.sore, play.outcome == "playable")
      theirs = after_play(setup, theirs, other, defenders, "pitched", play.rattled, play.outcome == "playable")
      return {ours: ours, theirs: theirs, outcome: play.outcome, distance: play.distance}
  match_round:
    about: A round with `first` batting first. The winner is a side, or -1 for a tie.
    inputs: setup, states, first, method, tactics
    steps: |
      states = [{**state, penalties: [0] * len(state.penalties)} for state in states]
      opening = match_play(setup, states[first], states[1 - first], first, method, tactics[first])
      if opening.outcome == "playable":
        say "The {setup.sides[1 - first].name} {['reply', 'take the bat', 'have their turn'][opening.distance % 3]}."
        reply = match_play(setup, opening.theirs, opening.ours, 1 - first, method, tactics[1 - first])
        taker = round_winner(opening.distance, reply.outcome, reply.distance)
        forfeit = reply.outcome != "playable"
        states = [reply.theirs, reply.ours]
        distances = [opening.distance, reply.distance]
      else:
        taker = opening_forfeit(opening.outcome)
        forfeit = True
        states = [opening.ours, opening.theirs]
        distances = [0, 0]
      winner = first if taker == "first" else 1 - first if taker == "second" else -1
      if first == 1: return {states: reversed(states), winner: winner, forfeit: forfeit, distances: reversed(distances)}
      return {states: states, winner: winner, forfeit: forfeit, distances: distances}
  round_words:
    inputs: setup, done, score
    steps: |
      if done.winner == -1: return "Level at {done.distances[0]}: the round is played again."
      name = setup.sides[done.winner].name
      ours = score[done.winner]
      theirs = score[1 - done.winner]
      how = "by forfeit" if done.forfeit else "by {done.distances[done.winner]} to {done.distances[1 - done.winner]}"
      if ours > setup.rounds // 2: return "The {name} take the round {how}, and with it the match."
      standing = "lead" if ours > theirs else ("draw level at" if ours == theirs else "trail")
      return "The {name} {['win the round', 'take it', 'have it'][(ours + theirs) % 3]} {how}, and {standing} {ours}–{theirs}."
  change_champion:
    about: A beaten side turns to its best other player, if its champion has both batted and pitched.
    inputs: setup, state, side
    steps: |
      players = setup.sides[side].players
      if not (state.batted and state.pitched): return state
      others = [at for at in range(len(players)) if at != state.champion and at not in state.hurt]
      if len(others) == 0: return state
      say "{players[others[0]].name} replaces {players[state.champion].name} as champion."
      emit change(side=side, old=state.champion, new=others[0])
      return {**state, champion: others[0], batted: False, pitched: False}
  play_match:
    inputs: setup, method="saves", tactics=["canny", "canny"]
    steps: |
      states = [{champion: 0, batted: False, pitched: False, hurt: [], penalties: [0] * len(side.players)} for side in setup.sides]
      first = pick([0, 1])
      score = [0, 0]
      played = 0
      replay = False
      while max(score) <= setup.rounds // 2:
        number = sum(score) + 1
        heading "Round {number}{' again' if replay else ''}: {setup.sides[first].name} bat first"
        emit round(number=number, first=first)
        done = match_round(setup, states, first, method, tactics)
        states = done.states
        played += 1
        replay = done.winner == -1
        if not replay:
          score[done.winner] += 1
          first = 1 - first
        emit verdict(winner=done.winner, forfeit=done.forfeit)
        say "{round_words(setup, done, score)}"
        if not replay and max(score) <= setup.rounds // 2:
          states[1 - done.winner] = change_champion(setup, states[1 - done.winner], 1 - done.winner)
          if number == 1:
            aside = draw(touchline).text
            say "{aside}"
          if setup.rounds <= big_rounds or number % 2 == 0:
            emit state(number=number, score=score, first=first, sides=states)
      won = 0 if score[0] > score[1] else 1
      verdict = {friendly: "It is settled, and the drinking can resume", feud: "The quarrel is over, officially", trial: "The court finds for them"}[setup.occasion]
      if setup.occasion == "trial" and won != setup.favoured: verdict += ", in the teeth of the evidence"
      summary = "The {setup.sides[won].name} beat the {setup.sides[1 - won].name} {score[won]}–{score[1 - won]}. {verdict}."
      return {winner: ["home", "away"][won], score: score, length: played, summary: summary}
