# What a handout or a league says about a match. All of it is worked out from the set-up and the events.
procedures:
  terms:
    about: The agreed form of the game, in words.
    inputs: setup, zones, blood, pace
    steps: |
      name = "goat-ball" if blood == "no" else "blood-ball" if blood == "yes" else "blood-ball, with death for all who are knocked off"
      if pace == "quick":
        return "{name}, by quick resolution."
      count_of_zones = zone_count(len(setup.home.players + setup.away.players))
      where = "" if zones == "no" else ", in {count_of_zones} zones" + (" with the first reader's changes" if zones == "reader" else "")
      heating = "The ball is hot after {plural(hot_passes, 'completed pass', 'completed passes')}, using {hot_passes + 1} different platforms."
      early = "Put the whole of the other side out" if hits_to_win == 0 else "Land {plural(hits_to_win, 'hot hit')} in one possession, or put the other side out,"
      clock = ", or (the editor's ruling) lead on hot hits after {time_limit} passes. If they are level, the next one within {extra_time} passes wins" if time_limit > 0 else ""
      return "{name}{where}. {heating} {early} to win{clock}."

  zone_words:
    inputs: players, places
    steps: |
      return join(["{p.name} {places[p.id]}" for p in players], ", ")

  state_words:
    about: All that players need to take over between two passes.
    inputs: setup, game, zones, blood
    steps: |
      players = setup.home.players + setup.away.players
      text = "{players[game.carrier].name} carries for {[setup.home, setup.away][game.ball].name}"
      if len(game.held) > hot_passes:
        text += ", and the ball is hot."
      elif len(game.held) > 1:
        text += ", after {plural(len(game.held) - 1, 'completed pass', 'completed passes')}: {join([players[i].name for i in game.held], ' to ')}."
      else:
        text += ", with no pass completed."
      out = [p.name for p in players if p.id not in game.up[p.side] and game.hit_points[p.id] > 0]
      dead = [p.name for p in players if game.hit_points[p.id] == 0]
      wounded = ["{p.name} {game.hit_points[p.id]}" for p in players if game.hit_points[p.id] not in [0, p.hit_points]]
      text += " Out: {out if len(out) > 0 else 'nobody'}."
      text += " Dead: {dead}." if len(dead) > 0 else ""
      text += " Hit points left: {join(wounded, ', ')}." if len(wounded) > 0 else ""
      text += " Hits in this possession: {game.hits}." if hits_to_win > 1 else ""
      return text + (" Zones: {zone_words([p for p in players if game.hit_points[p.id] > 0], game.zones)}." if zones != "no" else "")

  box_score:
    inputs: side, events
    steps: |
      columns = [
        [e.by for e in events if e.kind == "throw" and e.outcome == "complete" and not e.hot],
        [e.carrier for e in events if e.kind == "turnover" and e.stolen],
        [e.by for e in events if e.kind == "shove" and e.won],
        [e.by for e in events if e.kind == "shot" and e.hit],
        [e.who for e in events if e.kind == "out"]]
      dead = [e.who for e in events if e.kind == "out" and e.dead]
      lines = [[p.name + (" (dead)" if p.id in dead else "")] + [count(ids, p.id) for ids in columns] for p in side.players]
      return [["Player", "Passes", "Steals", "Shoves", "Hits", "Out"]] + lines

  timeline:
    about: The last passes, for the chart. Each has its outcome, and how many of each side were out when it was settled.
    inputs: setup, events
    steps: |
      turns = []
      out = [0, 0]
      dead = [0, 0]
      for e in events:
        if e.kind == "round":
          turns = turns[-max(time_limit + extra_time, passes_shown):]
          turns += [{number: e.number, side: e.side, completed: e.completed, outcome: "held", out: out}]
        elif e.kind == "out":
          side = 0 if e.who < len(setup.home.players) else 1
          out[side] += 1
          dead[side] += e.dead
          turns[-1].out = out
        elif e.kind == "throw" and e.outcome == "complete":
          turns[-1].outcome = "hit" if e.hot else "complete"
        elif e.kind == "turnover":
          turns[-1].outcome = "turnover"
          out = dead
      return turns

  roster_places:
    about: Some players, each as a league knows them.
    inputs: setup, ids
    steps: |
      home = len(setup.home.players)
      return [{side: 0, player: i} if i < home else {side: 1, player: i - home} for i in ids]
