rules:
  background:
    title: Where They Came From
    kind: lore
    index: [Milo Sharp]
    text: |
      Milo Sharp wanted more variety in a Stunty league of goblins and halflings. So he split the goblins as Warhammer
      Fantasy Battle does, kept some stars for one tribe, and added new ones.

      His rules were a draft, meant for the Citadel Journal once a league had tested them. He invited comments, and
      asked that they not be reposted or reworked in the meantime.

  choosing:
    title: Choosing a List
    index: [Team lists]
    index_title: false
    text: |
      **A team takes one list,** with its special rules. The {{ len(rows(team_lists)) | words }} lists cannot ally with one another.

      {{ ruling money }}
    brief: |
      **One list** a team, and no allies from the other two. Up to {{ squad_limit }} players. {{ mark money }}

  buying:
    title: Buying a Team
    origin: host
    text: |
      A new team has {{ budget }} gold crowns to spend, and puts {{ on_pitch }} players on the pitch. A wizard costs
      {{ wizard_cost }}. {{ ruling staff_prices }}

      **A veteran** is worth more than he cost. {{ ruling veterans }}

  common_goblins:
    title: The Common Sort
    index: [Goblins]
    index_title: false
    text: |
      Plain goblins have an ordinary wizard, an ordinary apothecary and the famous names. {{ ruling goblin_speed }}

      **Stars:** {{ for_hire("Goblins", ["Star"]) }}.

      **Allies:** Trolls, and Orcs of every position.

  allies:
    title: Allies
    text: |
      Allies still bring their penalties to re-rolls and Fan Factor. Jervis's newer revisions to the ally rules are not
      used. {{ ruling league_rules }} See {{ see hiring }}.

  stunty_league:
    title: In a Stunty League
    index: [Stunty league]
    index_title: false
    kind: box
    text: |
      Allow Big Guy allies from the start of the season. Any ally who is not a Goblin, a Halfling or a Big Guy should
      cost **{{ stunty_ally_factor | times }} the price**, so that the odd Orc or Wood Elf stays odd.

  not_supplied:
    title: Squigs, Stars and Allies
    kind: missing
    index: [Squigs, Fanatics]
    index_title: false
    text: |
      The author had mislaid his Squig rules, so there are none for Squigs or Squig Hoppers. Nor does he give lines or
      prices for Fanatics, Pogo, Bommer, Nobbla, Trolls or Orcs, or set out the ally penalties and Rookie Big Guy rules
      that he cites. {{ ruling outsiders }}

  night_goblins:
    title: Out of the Caves
    index: [Night Goblins, Fungus Beer]
    index_title: false
    text: |
      Night Goblins have a Shaman for a wizard and a Brewmeister for an apothecary. Their re-rolls cost
      {{ lookup(team_lists, "Night Goblins").reroll }}, since they train drunk on Fungus Beer. {{ ruling night_linemen }}

      **Stars:** {{ ["Net Teams"] + ["{star}s" for star in for_hire("Night Goblins", ["Star"])] }}.

      **Allies:** Trolls and Black Orcs.

  forest_goblins:
    title: Out of the Woods
    index: [Forest Goblins]
    index_title: false
    text: |
      Forest Goblins have a Shaman, whose rules the author marked as unfinished, and an ordinary apothecary.

      **Stars:** Spider Riders, Gigantic Spider Riders and Wolf Riders.

      **Allies:** Trolls, and any Orcs but Black Orcs.

  riders:
    title: Riders
    index: [Spider Rider, Wolf Rider, Gigantic Spider Rider]
    text: |
      Riders are positions on the roster. They make no penalty roll, and earn skills like anyone else. The Gigantic
      Spider Rider advances by Jervis's Rookie Big Guy rules. {{ ruling rookie_spider }}

      A full stable costs {{ sum([row.most * row.cost for row in rows(forest_list) if row.key != "Goblin"]) }} gold.

tables:
  team_lists:
    title: The lists
    index_title: false
    wide: true
    key: List
    columns: {wizard: Wizard, healer: Apothecary, reroll: Re-roll}
    rows:
      Goblins: {wizard: Wizard, healer: Apothecary, reroll: "60,000"}
      Night Goblins: {wizard: Shaman, healer: Brewmeister, reroll: "70,000"}
      Forest Goblins: {wizard: Shaman, healer: Apothecary, reroll: "60,000"}

  common_list:
    title: Goblin players
    index_title: false
    wide: true
    key: Position
    columns: &line {most: Max., ma: MA, st: ST, ag: AG, av: AV, skills: Skills, cost: Cost}
    rows:
      Goblin: ["{{ squad_limit }}", "{{ goblin_ma() }}", 2, 3, 7, "Dodge, Stunty, Right Stuff", "40,000"]

  night_list:
    title: Night Goblin players
    index_title: false
    wide: true
    key: Position
    columns: *line
    rows:
      Goblin:
        most: "{{ squad_limit }}"
        ma: "{{ lookup(common_list, 'Goblin').ma }}"
        st: "{{ lookup(common_list, 'Goblin').st }}"
        ag: "{{ lookup(common_list, 'Goblin').ag }}"
        av: "{{ lookup(common_list, 'Goblin').av }}"
        skills: "{{ lookup(common_list, 'Goblin').skills }}"
        cost: "{{ lookup(common_list, 'Goblin').cost }}"
      Netter: ["{{ net_teams }}", "{{ goblin_ma() }}", 2, 3, 7, "Dodge, Stunty, Accurate, Net", "80,000"]
      Thumper: ["{{ net_teams }}", "{{ goblin_ma() }}", 2, 3, 7, "Dodge, Stunty, Big Stik", "60,000"]
    text: The Goblin line and the limit on Net Teams are the editor's. {{ mark night_linemen }}

  forest_list:
    title: Forest Goblin players
    index_title: false
    wide: true
    key: Position
    columns: *line
    rows:
      Goblin: ["{{ squad_limit }}", "{{ forest_ma }}", 2, 3, 7, "Dodge, Stunty, Right Stuff", "40,000"]
      Spider Rider: [2, 6, 3, 3, 7, "Dodge, Leap, Sure Feet, Woah Nelly!", "80,000"]
      Gigantic Spider Rider: [1, 5, 4, 3, 8, "Multiple Block, Sure Feet, Woah Nelly!", "110,000"]
      Wolf Rider: [2, 7, 3, 3, 7, "Dodge, Sprint, Sure Feet", "80,000"]

  hiring:
    title: Who may hire whom
    wide: true
    key: Who
    columns: {role: Hired as, common: Goblins, night: Night Goblins, forest: Forest Goblins}
    rows:
      Goblin: [Player, yes, yes, yes]
      Netter: [Net Team, –, yes, –]
      Thumper: [Net Team, –, yes, –]
      Spider Rider: [Player, –, –, yes]
      Gigantic Spider Rider: [Player, –, –, yes]
      Wolf Rider: [Player, –, –, yes]
      Pogo: [Star, yes, –, –]
      Bommer: [Star, yes, –, –]
      Nobbla: [Star, yes, –, –]
      Fanatic: [Star, –, yes, –]
      Squig: [Star, –, yes, –]
      Squig Hopper: [Star, –, yes, –]
      Troll: [Big Guy ally, yes, yes, yes]
      Black Orc: [Ally, yes, yes, –]
      Orc: [Ally, yes, –, yes]
    text: “Orc” is any Orc but a Black Orc.

claims:
  net_team_price:
    text: The price of a Net Team
    figure: net_team_cost()
    stated: 140,000
    printed: false

procedures:
  goblin_ma:
    about: The MA of the goblins on the common and Night lists.
    steps: |
      return forest_ma if goblin_speed == "equal" else common_ma

  list_lines:
    about: The players that a list prices.
    inputs: tribe
    steps: |
      if tribe == "Night Goblins":
        return rows(night_list)
      return rows(forest_list) if tribe == "Forest Goblins" else rows(common_list)

  may_hire:
    inputs: tribe, position
    steps: |
      row = lookup(hiring, position)
      return (row.night if tribe == "Night Goblins" else row.forest if tribe == "Forest Goblins" else row.common) == "yes"

  for_hire:
    about: Whom a list may hire in some roles.
    inputs: tribe, roles=["Player", "Net Team", "Star", "Big Guy ally", "Ally"]
    steps: |
      return [row.key for row in rows(hiring) if row.role in roles and may_hire(tribe, row.key)]

  net_team_cost:
    steps: |
      return lookup(night_list, "Netter").cost + lookup(night_list, "Thumper").cost

  ally_cost:
    about: What a star or ally costs in a league, given his usual price.
    inputs: price, role="Ally", league="Stunty"
    steps: |
      return price * stunty_ally_factor if league == "Stunty" and role == "Ally" else price

  is_listed:
    inputs: tribe, position
    steps: |
      return position in [row.key for row in list_lines(tribe)]

  line_of:
    about: A roster line's figures. Those typed for an outsider or a veteran replace the list's.
    inputs: player, tribe, league
    steps: |
      if is_listed(tribe, player.position):
        line = [row for row in list_lines(tribe) if row.key == player.position][0]
      else:
        line = {ma: 0, st: 0, ag: 0, av: 0, skills: "", cost: ally_cost(player.price, lookup(hiring, player.position).role, league)}
      ma = player.movement if player.movement != 0 else line.ma
      st = player.strength if player.strength != 0 else line.st
      ag = player.agility if player.agility != 0 else line.ag
      av = player.armour if player.armour != 0 else line.av
      skills = join([words for words in [line.skills, player.extra_skills] if words != ""], ", ")
      return {ma: ma, st: st, ag: ag, av: av, skills: skills, cost: line.cost}

  skills_in:
    about: The skills that a text names, once each and in small letters, however they are parted.
    inputs: text
    steps: |
      text = lower(text) + ","
      found = []
      start = 0
      for at in range(len(text)):
        if text[at:at + 1] in [",", ";", "/", "&"] or text[at:at + 5] == " and ":
          name = text[start:at]
          start = at + (4 if text[at:at + 1] == " " else 1)
          while name[:1] == " ":
            name = name[1:]
          while name[-1:] == " ":
            name = name[:-1]
          found += [name] if name not in found + ["", "none", "-", "–", "—"] else []
      return found

  value_of:
    about: A player's cost, and more for what he has gained. An outsider's price covers all that is typed for him.
    inputs: player, tribe, league
    steps: |
      now = line_of(player, tribe, league)
      if not is_listed(tribe, player.position):
        return now.cost
      line = [row for row in list_lines(tribe) if row.key == player.position][0]
      points = sum([max(0, now[figure] - line[figure]) for figure in ["ma", "st", "ag", "av"]])
      earned = [skill for skill in skills_in(player.extra_skills) if skill not in skills_in(line.skills)]
      return now.cost + len(earned) * skill_value + points * figure_value

  staff_cost:
    about: What a team pays for everything but its players.
    inputs: team
    steps: |
      cost = team.rerolls * lookup(team_lists, team.list).reroll + team.fan_factor * fan_cost
      return cost + (apothecary_cost if team.healer == "yes" else 0) + (wizard_cost if team.wizard == "yes" else 0)

  how_many:
    inputs: players, position
    steps: |
      return count([p.position for p in players], position)
