# What a handout or a league says about an event sheet. All of it is worked out from the set-up and the events.
procedures:
  team_sheet:
    about: A team as a table, with one row for players who are alike.
    inputs: team
    steps: |
      table = [["Position", "Players", "MA", "ST", "AG", "AV", "Skills", "Value"]]
      kinds = [[p.position, p.ma, p.st, p.ag, p.av, p.skills] for p in team.players]
      for i in range(len(kinds)):
        if index(kinds, kinds[i]) == i:
          alike = [team.players[j] for j in range(len(kinds)) if kinds[j] == kinds[i]]
          table += [[kinds[i][0], join([p.name for p in alike], ", ")] + kinds[i][1:] + [sum([p.value for p in alike])]]
      return table

  staff_words:
    inputs: team
    steps: |
      row = lookup(team_lists, team.list)
      staff = [plural(team.rerolls, "re-roll"), "Fan Factor {team.fan_factor}"]
      staff += [row[job] for job in ["healer", "wizard"] if team[job] == "yes"]
      return "{join(staff, ', ')}: {staff_cost(team):,} gold. The whole team is worth {sum([p.value for p in team.players]) + staff_cost(team):,}."

  box_score:
    inputs: setup, events
    steps: |
      table = [["", "Home", "Away"]]
      kinds = [["touchdown", "Touchdowns"], ["carried_off", "Carried off"], ["netted", "Nets landed"], ["swing", "Stik swings"]]
      kinds += [["sent_off", "Pairs sent off"], ["pint", "Pints drunk"], ["bolt", "Spiders bolting"], ["thrown", "Riders thrown"]]
      for kind in kinds:
        sides = [e.side for e in events if e.kind == kind[0]]
        if len(sides) > 0 or kind[0] == "touchdown":
          table += [[kind[1], count(sides, 0), count(sides, 1)]]
      return table

  chart_marks:
    about: The events that the chart shows, each with its turn.
    inputs: events
    steps: |
      marks = []
      number = 1
      for event in events:
        if event.kind == "turn":
          number = event.number
        elif event.kind in ["touchdown", "carried_off", "netted", "bolt", "spell", "pint", "sent_off"]:
          marks += [{number: number, side: event.side, kind: event.kind}]
      return marks

  roster_place:
    about: A player as a league knows him.
    inputs: setup, who
    steps: |
      home = len(setup.sides[0].players)
      return {side: 0, player: who} if who < home else {side: 1, player: who - home}

  lasting_harm:
    about: Who is dead or seriously injured after the match, beer or no beer.
    inputs: events, harm
    steps: |
      hurt = [e for e in events if e.kind == "carried_off" and not e.saved]
      dead = [e.who for e in hurt if e.harm == "dead"]
      if harm == "dead":
        return dead
      serious = [e.who for e in hurt if e.harm == "serious" and e.who not in dead]
      return [who for at, who in enumerate(serious) if index(serious, who) == at]

  aftermath:
    about: What a league's commissioner needs to write down about one team.
    inputs: setup, events, side
    steps: |
      players = setup.sides[0].players + setup.sides[1].players
      scorers = [players[e.by].name for e in events if e.kind == "touchdown" and e.side == side]
      tally = [name + (" ×{count(scorers, name)}" if count(scorers, name) > 1 else "") for at, name in enumerate(scorers) if index(scorers, name) == at]
      notes = ["{tally} scored"] if len(tally) > 0 else []
      for harm in ["dead", "serious"]:
        names = [players[i].name for i in lasting_harm(events, harm) if roster_place(setup, i).side == side]
        notes += ["{names} {harm_words(harm)}"] if len(names) > 0 else []
      pints = sum([e.pints if e.kind == "brew" else -1 for e in events if e.kind in ["brew", "pint"] and e.side == side])
      if pints > 0:
        notes += ["{plural(pints, 'pint')} sold for {sell_beer(pints):,} gold"]
      if any(["Pennies from Heaven" in e.spells and roster_place(setup, e.targets[0]).side == side for e in events if e.kind == "spell"]):
        notes += ["{winnings_bonus:+} on the winnings die"]
      return "{join(notes, '; ') if len(notes) > 0 else 'nothing to report'}."

  ball_words:
    inputs: setup, game
    steps: |
      team = setup.sides[game.ball].name
      if not game.playing:
        return "{team} receive the next kick-off."
      return "{'Nobody' if game.carrier == None else carrier_name(game)} has the ball for {team}, with {game.gains} of the {gains_to_score} gains that make a touchdown."

  team_words:
    about: All that a coach needs to take over his team between two turns.
    inputs: setup, game, side
    steps: |
      ours = [p for p in game.players if p.side == side]
      groups = [["KO'd", game.ko], ["out of the match", game.gone], ["dosed", [i for i in game.dosed if i not in game.gone]]]
      notes = []
      if game.playing:
        playing = [p for p in ours if p.id in game.up[side] + game.prone + game.stunned]
        away = [p for p in ours if p.id in [one.who for one in game.vanished]]
        notes += ["{len(playing)} on the pitch"]
        notes += ["{p.name} under {p.spell}" for p in playing if p.spell in ["The Colors!", "Noxious Fumes", "Treeman's Curse", "Strength of the Gods!"]]
        notes += ["{p.name} vanished for {plural(one.turns, 'more turn')}" for p in away for one in game.vanished if one.who == p.id]
        groups = [["prone", game.prone], ["stunned", game.stunned], ["netted", [p.id for p in playing if p.netted]],
          ["net thrown", [p.id for p in playing if p.position == "Netter" and p.nets == 0]],
          ["on foot", [p.id for p in playing if p.thrown]], ["without reins", [p.id for p in playing if p.loose]],
          ["in Reserves", [p.id for p in ours if p not in playing + away and p.id not in game.ko + game.gone]]] + groups
      for label, ids in groups:
        names = [p.name for p in ours if p.id in ids]
        notes += ["{label}: {join(names, ', ')}"] if len(names) > 0 else []
      team = setup.sides[side]
      staff = lookup(team_lists, team.list)
      if team.healer == "yes":
        notes += ["{plural(game.pints[side], 'pint')} left" if staff.healer == "Brewmeister" else "apothecary {'unused' if game.apothecary[side] else 'used'}"]
      if team.wizard == "yes" and staff.wizard == "Shaman":
        notes += ["Shaman {'used' if game.spell_used[side] else 'unused'}"]
      return "{join(notes, '; ') if len(notes) > 0 else 'all fit'}."
