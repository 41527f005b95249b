rulings:
  side_size:
    question: How many make a side?
    choice: Play {{ team_size | words }} a side.
    why: The source never says. Heating the ball takes {{ hot_passes + 1 | words }} platforms, which suggests a player for each.
  opening_ties:
    question: What if team-mates tie for the opening catch, or the second roll ties too?
    choice: Team-mates who tie choose between themselves; rivals roll until they are parted.
    why: Only a tie between teams affects possession.
  initiative_ties:
    question: Who declares first on equal initiative?
    choice: On a tie the higher Dexterity declares later; failing that, roll off.
    why: Speaking late is the reward for being quick.
  stalling:
    title: Stalling
    question: Must the carrier throw?
    readings:
      legal: The carrier may take any action, and need never throw.
      forbidden: By house rule, the carrier must Throw whenever there is someone to throw to or at.
    why: Nothing forbids holding on, though a side that only shoves turns the game into a brawl.
  bare_success:
    question: What of a check of exactly {{ fall_dc }}, or a natural 1?
    choice: A check of exactly {{ fall_dc }} keeps your feet and adds nothing; a natural 1 is just a low roll.
    why: In the host game, meeting the DC is enough, and a natural 1 is only a low roll.
  shoving:
    title: Ganging up
    question: Who can be shoved, and by how many?
    readings:
      unlimited: Anyone is in reach and failure costs nothing. Several shoves at one player are separate contests, and one Defend covers them all.
      single: Anyone is in reach and failure costs nothing, but by house rule no player may be shoved twice in a pass.
    why: The source sets no limit.
  order_of_play:
    question: In what order do the declared actions happen?
    choice: Settle Moves and Defends first, then Knock-Offs from the highest initiative down, then the throw. A player who is already off loses the action.
    why: The source orders only the declarations, but its Knock-Offs can spoil a throw, so they must come before it.
  key_falls:
    question: Must carrier and receiver roll, and what if one of them, or a hot throw's target, falls?
    choice: >-
      The carrier must roll for a Throw, and the receiver may. If the carrier or the target falls, the throw fails.
      {{ "By house rule, a hot throw whose target has fallen may go at someone else." if second_target else "" }}
    why: A throw fails if its target is knocked off, and a fall leaves the same empty platform.
  level_totals:
    title: Level totals
    question: What happens when the throw and intercept totals are level?
    readings:
      nothing: Nothing changes; the carrier keeps the ball and the count.
      throwers: The throwers have the better of it.
      interceptors: It is a turnover.
    why: The source covers only higher and lower. A tied contest in the host game changes nothing.
  fresh_platforms:
    question: How do we keep track of the {{ hot_passes + 1 | words }} platforms?
    choice: >-
      Each player has a platform, so pass to someone who has not yet held the ball. If no such team-mate is standing,
      one who has held it may leap to an unused platform, and must roll for the Throw. A lone player cannot pass.
    why: The source demands different platforms, but its mechanics never track them. The leap lets a small side play.
  level_shot:
    title: Level hot throws
    question: Does a level hot-throw contest hit? May Athletics be used?
    readings:
      miss: A tie is a miss, and Athletics is no help.
      hit: A tie is a hit, and Athletics is no help.
    why: The thrower has to win, and only Acrobatics is named.
  after_a_hit:
    title: After a hit
    question: Is the ball still hot after a hit, and who has it?
    readings:
      hot: The ball stays hot until a turnover.
      cools: By house rule, the ball must be heated all over again.
    why: The description keeps it hot and the mechanics are silent. Whoever has possession after the throw picks the carrier; the victim's platform matters only on a map.
  new_carrier:
    question: Who carries after a turnover?
    choice: After an interception it must be the best roller, the side breaking ties. A throw that fails for want of a target is a turnover too.
    why: The description lets the side choose and the mechanics name the best roller. The ruling keeps both.
  returns:
    question: Who comes back on a turnover?
    choice: Both sides return, even a carrier whose fall lost the ball, and the count of passes starts again. But first see whether a side is wholly out; if both are, it is a draw.
    why: Unless defeat is checked first, the last player's fall would bring the whole side back.
  full_time:
    question: When does the referee call time?
    choice: >-
      {{ "After {time_limit} passes, the side with more hot hits wins. If they are level, the next hot hit wins; after {extra_time} more passes, use quick resolution." if time_limit > 0 else "Play to a finish, however long it takes." }}
    why: The source has no limit, and an even game can outlast the evening. Shoves do not count, since heating the ball is the point of the game.
  short_cut:
    question: Is there a shorter way to win?
    choice: >-
      {{ "Before time, only a wipe-out ends the game, though a house rule can let a hot hit or two settle it." if hits_to_win == 0 else "By house rule, the first hot hit wins the game." if hits_to_win == 1 else "By house rule, a side that lands {hits_to_win} hot hits in one possession wins the game." }}
    why: The source asks for a wipe-out. Asking for less is the simplest way to shorten the game.
  zone_layout:
    question: How do the zones lie, and when is advantage judged?
    choice: Lay them in a row, {{ zone_count(usual_teams * team_size) | words }} for {{ usual_teams * team_size | words }} players. Judge advantage when the carrier's note is shown; the carrier always has it.
    why: The target is secret until then, and the carrier is always in the carrier's zone.
  blocking:
    question: How does Block work?
    choice: Roll as for a Knock-Off; a mover who loses stays put.
    why: The source names the action and gives it no roll.
  readers_changes:
    question: Would the first reader's changes cause trouble?
    choice: Use them only with zones. The throwers have just two dice, and complete {{ chance(even_pass(2, team_size) == "complete") | percent }} of passes if {{ team_size | words }} may intercept.
    why: They cap the throwers' dice and not the interceptors'.
  stump_jumps:
    question: How hard is a jump on the second reader's map?
    choice: Each jump is an Athletics or Acrobatics check at DC {{ fall_dc }}, and failure is a fall.
    why: The comment gives no figure, and the game has only one DC.
  tie_break:
    title: Quick tie-break
    question: In quick resolution, which results count as tied? What of unequal sides?
    readings:
      paired: Cancel equal results one for one. Unequal sides still compare plain sums.
      struck: Strike out every result that both sides rolled. Unequal sides still compare plain sums.
    why: Two rolls of the same number should beat one. The larger side is a heavy favourite, as it would be on the platforms.
  many_teams:
    question: How is a thunder scrum played?
    choice: Each rival team has its own intercept total, and the highest to beat the throw takes the ball, rolling off if tied. A team that is wiped out stays out.
    why: The source gives the variant no mechanics.
  spear_wounds:
    question: What does the spear do, and do the dead come back?
    choice: A hit deals {{ spear_damage }} plus the thrower's Strength modifier. Anyone at 0 hit points, or put to death, stays out. Falls do no harm.
    why: The source gives no damage for spears or falls.
  casting:
    question: What does magic cost in an empowered game?
    choice: Casting is your action for the pass. Agree the list beforehand.
    why: The source gives neither costs nor lists.
