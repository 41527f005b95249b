claims:
  platforms_used:
    text: The platforms that it takes to heat the ball
    figure: hot_passes + 1
    stated: 4
    printed: false
  numbers_count:
    text: One interceptor fewer makes a pass likelier
    origin: editor
    figure: chance(even_pass(team_size, team_size - 1) == "complete")
    above: chance(even_pass() == "complete")
  sure_footing:
    text: The chance of a fall for a player whose modifier is one short of the DC
    origin: editor
    figure: chance(effort(fall_dc - 1) < 0)
    stated: 0%
    printed: false
  hits_get_easier:
    text: Each hot hit makes the next one easier
    origin: editor
    figure: chance(hot_throw(crew(), crew(team_size - 1)) == "hit")
    above: chance(hot_throw(crew(), crew()) == "hit")
  brawl_wins:
    text: A brawling side nearly always beats a steady one
    origin: editor
    case: {home_tactic: brawl, sides: even}
    above: 85%
    count: 200
  throwing_is_no_cure:
    text: It still does if the carrier must throw
    origin: editor
    case: {home_tactic: brawl, sides: even, stalling: forbidden}
    above: 85%
    count: 200
  one_shove_cures:
    text: With one shove a side as well, steady play wins more than two matches in five
    origin: editor
    case: {away_tactic: brawl, sides: even, stalling: forbidden, shoves_a_side: 1}
    above: 40%
    count: 400

examples:
  first_catch:
    title: The goat obliges
    text: Two a side wait for the kick. Orrak and Veth face Kauna and Dolm.
    call: opening_catch([2, 4], [3, 1], ["Orrak", "Veth", "Kauna", "Dolm"])
    want: result.catcher == 1
  a_pass:
    title: A pass
    text: Veth has written “Throw to Orrak”. Orrak and little Pim join in, while Kauna and Dolm Intercept.
    call: throw_ball([4, 6, 0], [5, 5], who=["Veth", "Orrak", "Pim"], rivals=["Kauna", "Dolm"])
    want: result.outcome == "complete" and result.throwers_down == 1
    after: Orrak now carries, and Pim is out until the next turnover.
  a_hot_throw:
    title: A hot throw
    text: The ball is hot and Veth wants Dolm. Orrak helps; Dolm and Kauna Intercept.
    call: hot_throw([4, 6], [5, 5], 4, 1, ["Veth", "Orrak"], ["Dolm", "Kauna"])
    want: result == "hit"
    after: Dolm is out, and Veth's side picks its next carrier.
  a_shove:
    title: A shove
    text: Kauna goes for Veth, the carrier. Orrak has the higher initiative, hears it coming, and Defends.
    call: knock_off(5, 4, True, "Kauna", "Veth")
    want: not result
    after: The throw goes ahead, without Orrak's margin or Kauna's.
  a_quick_game:
    title: Settled before supper
    text: Orrak and Veth play Kauna and Dolm, and the table has a dragon to get on with.
    call: quick_game([6, 4], [5, 5], ["Orrak", "Veth"], ["Kauna", "Dolm"])
    dice: [12, 7, 10, 9]
    after: '{{ "Orrak and Veth win." if result == "home" else "Kauna and Dolm win." if result == "away" else "Nobody wins." }}'
  a_thunder_scrum:
    title: Three's a crowd
    text: Veth throws to Orrak, with two rival pairs in the way.
    call: thunder_scrum([4, 6], [[5, 5], [4, 5]], ["Veth", "Orrak"], [["Kauna", "Dolm"], ["Isk", "Harn"]])
    want: result == 2
  a_spear:
    title: A grave quarrel
    text: In blood-ball, Orrak's hot throw finds Dolm.
    call: spear_hit(4, 8, "Dolm")
    want: result == 0

odds:
  join_odds:
    title: How many join the throw?
    text: The chance of completing a pass, with everyone at {{ stock_skill | signed }}.
    style: grid
    rows: {name: throwers, label: Throwers, values: "range(1, team_size + 2)"}
    columns: {name: interceptors, label: Interceptors, values: "range(1, team_size + 2)"}
    cell: chance(even_pass(throwers, interceptors) == "complete") | percent(0)
  footing_odds:
    title: Is it worth the risk?
    text: One Throw or Intercept check.
    rows: {name: skill, label: Modifier, values: [-1, 0, 2, 3, 4, 5, 7], each: "{{ skill | signed }}"}
    cells:
      Falls: chance(effort(skill) < 0) | percent(0)
      Mean margin: mean(max(0, effort(skill))) | decimal(1)
  shove_odds:
    title: Shoving the carrier
    text: The chance that the carrier goes off, when skills are equal.
    rows: {name: shovers, label: Shovers, values: "range(1, team_size + 1)"}
    cells:
      Alone: chance(mob(shovers)) | percent(0)
      Defended: chance(mob(shovers, True)) | percent(0)
  spoil_odds:
    title: Shove or intercept?
    text: The chance that a full side completes a pass, when some defenders shove the carrier and the rest intercept.
    rows: {name: shovers, label: Shovers, values: "range(0, team_size + 1)"}
    cells:
      All throw: chance(spoiled_pass(shovers) == "complete") | percent(0)
      One Defends: chance(spoiled_pass(shovers, 1) == "complete") | percent(0)
  hot_odds:
    title: Will the hot ball hit?
    text: A full side throws, with everyone at {{ stock_skill | signed }}. Each hit makes the next one easier.
    style: bars
    rows: {name: interceptors, label: Interceptors, values: "reversed(range(0, team_size + 1))"}
    cells:
      Hit: chance(hot_throw(crew(), crew(interceptors)) == "hit") | percent(0)
  length_odds:
    title: How long a game lasts
    text: All throw and all intercept, at {{ stock_skill | signed }}, with no time limit.
    rows: {name: size, label: A side, values: "range(smallest_side, largest_side + 1)"}
    cells:
      A possession wins: chance(possession(size).won) | one_in
      Mean passes: mean(possession(size).passes) / chance(possession(size).won) | decimal(1)
  cure_odds:
    title: Two ways to shorten it
    text: Mean passes in a game of {{ team_size | words }} a side, if the ball heats sooner or fewer hot hits win.
    rows: {name: hot_passes, label: Passes to heat, values: [1, 2, 3]}
    columns: {name: hits_to_win, label: Hits to win, values: {One: 1, Two: 2, All: 0}}
    cell: mean(possession().passes) / chance(possession().won) | decimal(1)
  zone_odds:
    title: What a good zone is worth
    text: The chance of completing a pass between full sides, by how many on each have advantage.
    style: grid
    rows: {name: placed, label: Throwers, values: "range(2, team_size + 1)"}
    columns: {name: marking, label: Interceptors, values: "range(0, team_size + 1, 2)"}
    cell: chance(zoned_pass(placed, marking) == "complete") | percent(0)
  quick_odds:
    title: Skill or numbers?
    text: The chance that a side of {{ team_size | words }} has the larger sum, by its lead in skill for each player.
    style: grid
    rows: {name: lead, label: Lead, values: [-2, -1, 0, 1, 2, 3], each: "{{ lead | signed }}"}
    columns: {name: opponents, label: Opponents, values: "range(team_size - 1, team_size + 2)"}
    cell: chance(quick_sums(crew(team_size, stock_skill + lead), crew(opponents)) == "higher") | percent(0)
