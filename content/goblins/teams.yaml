# A star or ally takes his figures from your own rules:
#   {name: Lump, position: Troll, price: 100000, movement: 4, strength: 5, agility: 1, armour: 9, extra_skills: Mighty Blow}
rosters:
  goblin_team:
    title: Goblin team
    lines: squad_limit
    fields:
      list: {label: List, choices: [Goblins], default: Goblins, hidden: true}
      coach: Coach
      league: &league {label: League, choices: [open, Stunty], default: open}
      rerolls: &rerolls {label: Re-rolls, number: true, default: 0}
      fan_factor: &fans {label: Fan Factor, number: true, default: 1}
      healer: &healer {label: Apothecary, choices: [yes, no], default: no}
      wizard: &wizard {label: Wizard, choices: [yes, no], default: no}
      spent: &spent {label: Spent in all, derive: "sum([p.cost for p in players]) + staff_cost(team)"}
      treasury: &treasury {label: Treasury, derive: budget - team.spent}
      worth: &worth {label: Team value, derive: "sum([p.value for p in players]) + staff_cost(team)"}
    columns: &columns
      name: {label: Name, width: 18}
      position: {label: Position, choices: hiring, width: 18}
      price: {label: Usual price, number: true, default: 0, hidden: true}
      movement: {label: Own MA, number: true, default: 0, hidden: true}
      strength: {label: Own ST, number: true, default: 0, hidden: true}
      agility: {label: Own AG, number: true, default: 0, hidden: true}
      armour: {label: Own AV, number: true, default: 0, hidden: true}
      extra_skills: {label: Extra skills, hidden: true}
      ma: {label: MA, derive: "line_of(player, team.list, team.league).ma"}
      st: {label: ST, derive: "line_of(player, team.list, team.league).st"}
      ag: {label: AG, derive: "line_of(player, team.list, team.league).ag"}
      av: {label: AV, derive: "line_of(player, team.list, team.league).av"}
      skills: {label: Skills, width: 36, derive: "line_of(player, team.list, team.league).skills"}
      cost: {label: Cost, width: 9, total: true, derive: "line_of(player, team.list, team.league).cost"}
      value: {label: Value, width: 9, total: true, derive: "value_of(player, team.list, team.league)"}
    limits:
      - &hired
        each: may_hire(team.list, player.position)
        message: >-
          {{ team.list }} cannot hire {{ player.name }}, who is listed as {{ player.position }}.
          Choose from: {{ join(for_hire(team.list), ", ") }}.
      - &outsider
        each: >-
          is_listed(team.list, player.position) or not may_hire(team.list, player.position)
          or min(player.price, player.ma, player.st, player.ag, player.av) > 0
        message: >-
          These rules have no line for {{ player.position }}. Give {{ player.name }} a price, movement, strength,
          agility and armour from your own.
      - &list_price
        each: player.price == 0 or not is_listed(team.list, player.position)
        message: The list sets the price of {{ player.name }}. Remove his price, or change the list's in a house rule.
      - &figures
        each: min(player.movement, player.strength, player.agility, player.armour) >= 0
        message: "{{ player.name }} has a figure below 0. Give the figure itself, not a change to it."
      - &stunty_price
        each: player.price == 0 or player.cost <= player.price or team.spent <= budget
        message: >-
          In a Stunty league {{ player.name }} costs {{ player.cost }}, not {{ player.price }}, and the team cannot afford
          it. Drop him or something else; only Goblin, Halfling and Big Guy allies come at the usual price.
      - &budget
        require: team.spent <= budget
        message: The team costs {{ team.spent }}, which is {{ team.spent - budget }} over budget. Drop a player, a re-roll or some staff.
      - &fewest
        require: len(players) >= on_pitch
        message: A team needs {{ on_pitch }} players. Add {{ on_pitch - len(players) }} more.
      - &most
        count: "True"
        at_most: squad_limit
        message: A team has at most {{ squad_limit }} players. Drop {{ len(players) - squad_limit }}.
      - &extras
        require: team.rerolls >= 0 and team.fan_factor >= 1 and team.fan_factor <= most_fans
        message: Give 0 or more re-rolls, and a Fan Factor from 1 to {{ most_fans }}.
    show: [common_list]

  night_team:
    title: Night Goblin team
    lines: squad_limit
    fields:
      list: {label: List, choices: [Night Goblins], default: Night Goblins, hidden: true}
      coach: Coach
      league: *league
      rerolls: *rerolls
      fan_factor: *fans
      healer: {<<: *healer, label: Brewmeister}
      wizard: &shaman {<<: *wizard, label: Shaman}
      spent: *spent
      treasury: *treasury
      worth: *worth
    columns: *columns
    limits:
      - *hired
      - *outsider
      - *list_price
      - *figures
      - *stunty_price
      - *budget
      - *fewest
      - *most
      - *extras
      - each: player.position != "Netter" or how_many(players, "Netter") <= how_many(players, "Thumper")
        message: Every Netter needs a Thumper of his own. Add a Thumper, or drop a Netter.
      - each: player.position != "Thumper" or how_many(players, "Thumper") <= how_many(players, "Netter")
        message: Every Thumper needs a Netter of his own. Add a Netter, or drop a Thumper.
      - count: player.position == "Netter"
        at_most: lookup(night_list, "Netter").most
        message: A team has at most {{ lookup(night_list, "Netter").most }} Net Teams. Drop a Netter and his Thumper.
    show: [night_list]

  forest_team:
    title: Forest Goblin team
    lines: squad_limit
    fields:
      list: {label: List, choices: [Forest Goblins], default: Forest Goblins, hidden: true}
      coach: Coach
      league: *league
      rerolls: *rerolls
      fan_factor: *fans
      healer: *healer
      wizard: *shaman
      spent: *spent
      treasury: *treasury
      worth: *worth
    columns: *columns
    limits:
      - *hired
      - *outsider
      - *list_price
      - *figures
      - *stunty_price
      - *budget
      - *fewest
      - *most
      - *extras
      - count: player.position == "Spider Rider"
        at_most: lookup(forest_list, "Spider Rider").most
        message: A team has at most {{ plural(lookup(forest_list, "Spider Rider").most, "Spider Rider") }}. Give this one another position.
      - count: player.position == "Gigantic Spider Rider"
        at_most: lookup(forest_list, "Gigantic Spider Rider").most
        message: A team has at most {{ plural(lookup(forest_list, "Gigantic Spider Rider").most, "Gigantic Spider Rider") }}. Give this one another position.
      - count: player.position == "Wolf Rider"
        at_most: lookup(forest_list, "Wolf Rider").most
        message: A team has at most {{ plural(lookup(forest_list, "Wolf Rider").most, "Wolf Rider") }}. Give this one another position.
    show: [forest_list]

teams:
  gutter_gits:
    roster: goblin_team
    name: Gutter Gits
    text: No tricks, plenty of spares.
    fields: {coach: Old Mange, rerolls: 3, fan_factor: 6, healer: yes, wizard: yes}
    players:
      - {name: Nab, position: Goblin}
      - {name: Filch, position: Goblin}
      - {name: Scarper, position: Goblin}
      - {name: Dreg, position: Goblin}
      - {name: Mither, position: Goblin}
      - {name: Sneck, position: Goblin}
      - {name: Cadge, position: Goblin}
      - {name: Whinge, position: Goblin}
      - {name: Tatter, position: Goblin}
      - {name: Smut, position: Goblin}
      - {name: Skive, position: Goblin}
      - {name: Drip, position: Goblin}
      - {name: Spare, position: Goblin}
      - {name: Other Spare, position: Goblin}
  moon_lickers:
    roster: night_team
    name: Moon Lickers
    text: Both Net Teams, for as long as the referee allows.
    fields: {coach: Mother Mildew, rerolls: 2, fan_factor: 2, healer: yes, wizard: yes}
    players:
      - {name: Tangle, position: Netter}
      - {name: Wallop, position: Thumper}
      - {name: Snarl, position: Netter}
      - {name: Clonk, position: Thumper}
      - {name: Blewit, position: Goblin}
      - {name: Morel, position: Goblin}
      - {name: Inkcap, position: Goblin}
      - {name: Stinkhorn, position: Goblin}
      - {name: Puffball, position: Goblin}
      - {name: Murk, position: Goblin}
      - {name: Damp, position: Goblin}
      - {name: Squint, position: Goblin}
      - {name: Hiccup, position: Goblin}
  web_wasters:
    roster: forest_team
    name: Web Wasters
    text: The whole stable, and very little change.
    fields: {coach: Chief Twitch, rerolls: 1, fan_factor: 3, healer: yes, wizard: yes}
    players:
      - {name: Big Itch, position: Gigantic Spider Rider}
      - {name: Skitter, position: Spider Rider}
      - {name: Dangle, position: Spider Rider}
      - {name: Fleabag, position: Wolf Rider}
      - {name: Yelp, position: Wolf Rider}
      - {name: Burr, position: Goblin}
      - {name: Nettle, position: Goblin}
      - {name: Twig, position: Goblin}
      - {name: Gall, position: Goblin}
      - {name: Tick, position: Goblin}
      - {name: Mulch, position: Goblin}
      - {name: Conker, position: Goblin}
