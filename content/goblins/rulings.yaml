rulings:
  money:
    question: What are the prices in, how large is a team, and are riders stars?
    choice: All prices are in gold crowns, and a team has at most {{ squad_limit }} players, riders among them.
    why: The source writes its prices three ways. It lists riders as stars, then says plainly that they are positions.
  staff_prices:
    question: What do the other staff cost?
    choice: Allow {{ apothecary_cost }} for an apothecary or Brewmeister, and {{ fan_cost }} a point for a Fan Factor of 1 to {{ most_fans }}.
    why: The source prices none of them. Our prices are stand-ins for the host game's.
  goblin_speed:
    title: Goblin MA
    question: Why has a Forest goblin MA {{ forest_ma }} and any other MA {{ common_ma }}, at one price?
    readings:
      written: Their MA is {{ common_ma }} as written, though Forest goblins get {{ forest_ma }} for the same money.
      equal: By house rule, every goblin on foot has MA {{ forest_ma }}.
    why: It may be a slip or it may be design, and we cannot tell which.
  night_linemen:
    question: Who else plays for the Night Goblins?
    choice: Fill the team with the common list's Goblins.
    why: The source gives this list no ordinary players. Common goblins match its Netter and Thumper.
  outsiders:
    question: How do we field the stars and allies who have no rules here?
    choice: Take their figures from your own rules. Our ready-made and generated teams do without them.
    why: Anything we made up would not be the author's.
  league_rules:
    question: What are the ally penalties?
    choice: Use the penalties that your league uses.
    why: The source cites them and does not give them.
  rookie_spider:
    question: What are the Rookie Big Guy rules?
    choice: If you lack them, he needs {{ big_guy_points | times }} the usual Star Player Points.
    why: The source cites them and does not give them.
  pairs:
    question: How many Net Teams may play, and what if one partner is hurt?
    choice: A team may have {{ net_teams | words }} pairs. They are stars, and earn no skills, but Stunty works for them. If one is hurt, the other finishes the drive and then waits for a partner.
    why: They are listed among the stars, with Stunty printed on their lines.
  penalties:
    question: Which way does the penalty roll go?
    choice: Roll {{ penalty_dice }} after each drive played; {{ penalty_number }} or more is caught.
    why: The source's wording could mean either. Other secret weapons are caught on a high roll.
  net_roll:
    title: Net throws
    question: What does it take to hit with the net?
    readings:
      stunty: It is the team's Pass action and a passing roll, at {{ accurate_bonus | signed }} for Accurate and {{ stunty_pass | signed }} for Stunty. A miss wastes the net, but is no turnover.
      unhindered: It is the team's Pass action and a passing roll, at {{ accurate_bonus | signed }} for Accurate, with no penalty for Stunty. A miss wastes the net, but is no turnover.
    why: No roll is given, but without one the Netter's Accurate would be pointless.
  net_reroll:
    title: Slipping the net
    question: Does Dodge re-roll the attempt to slip a net? Do tackle zones count?
    readings:
      once: He has no re-roll from Dodge, and ignores tackle zones.
      reroll: Dodge lets him re-roll it, and he ignores tackle zones.
    why: The skill has already earned him the attempt.
  strength_roll:
    question: What is a strength roll, and when does the net come off?
    choice: Read the agility table with his ST, and round his movement up. Success frees him for that turn only; the net stays on until the drive ends.
    why: The host game has no such roll, and the source never removes the net.
  stik_action:
    title: Swinging
    question: May a Thumper move and then swing? Do assists or Mighty Blow add to it?
    readings:
      standing: As with a Block, he cannot move first and the victim must be standing. Assists and Mighty Blow add nothing, and a swing is never a turnover.
      moving: He may move first if he uses the team's Pass or Foul. The victim must be standing, assists and Mighty Blow add nothing, and a swing is never a turnover.
    why: The Stik is strong enough without them, though “in place of a Pass or Foul” could allow the move.
  dosing:
    question: Where does a dosed player come back, and who may drink?
    choice: >-
      {{ "By house rule he returns to Reserves" if beer_to_reserves else "Place him prone on any empty square beside a sideline, in his own half" }};
      if he was only stunned, turn him face up. The penalty lasts the match and does not grow with more pints. Beer is
      no help to allies, or to anyone sent off.
    why: The source puts him back on the pitch at once, and does not say where.
  bolting:
    question: Which die is thrown for Woah Nelly!, and how does a spider bolt?
    choice: Use a {{ reins_die }} whenever he acts, with no re-roll. The spider runs straight, makes no dodges and blocks friend or foe; off the edge, the crowd gets him.
    why: The source names no die. A straight run is the quickest to play.
  fright_trigger:
    title: Frights
    question: Does “failing an armour check” mean that the armour breaks? Whose next turn is meant?
    readings:
      broken: That means any other player whose armour is broken. Roll once for each rider; “next turn” is his own team's, and Whew! does not excuse its usual check.
      unbroken: That means any other player whose armour is rolled against and holds. Roll once for each rider; “next turn” is his own team's, and Whew! does not excuse its usual check.
    why: It is the player who fails, and the screaming that upsets the spider.
  thrown_rider:
    question: What becomes of a thrown rider?
    choice: A thrown rider lies prone, with the Forest goblin's line and any skills he has earned. A ball he held bounces, which on his own turn is a turnover. He remounts for the next drive.
    why: The source says only that he is a lineman until the drive ends.
  shaman_price:
    question: What does the Shaman cost, and when does he cast?
    choice: He has a wizard's price and timing, and both lists use the same table.
    why: He replaces the wizard, and the Forest version was never finished.
  shaman_dice:
    title: Two targets
    question: With two targets, is there one spell or two?
    readings:
      one: One spell strikes them all, but roll any further dice for each.
      each: Roll a separate spell for each.
    why: The source describes one roll, and some results speak of players in the plural.
  dazed:
    question: What is Dazed & Confused?
    choice: There is no armour roll. A Dazed & Confused player rolls {{ skill_die }} before he acts, and on a {{ dazed_on }} does nothing.
    why: It is never defined. Our version resembles Bone Head.
  vanishing:
    question: How long does a player vanish, and what of the ball?
    choice: Round up, for {{ lowest(turns_away()) }} to {{ highest(turns_away()) }} turns, and count both teams'. A ball he held bounces. If the drive ends first, he returns to Reserves.
    why: Only rounding up gives the range that the source states.
  burnt_ball:
    question: What follows when Kaboom! destroys the ball?
    choice: A burnt ball ends the drive, and the carrier's team receives. An apothecary may treat the victim.
    why: The team that lost the ball has suffered enough.
  standard_spells:
    question: How do Zap!, Fireball and Lightning Bolt work on named players?
    choice: Only the named players are affected. A Fireball floors one if {{ fireball_dice }} beats his AG, and a Lightning Bolt if {{ lightning_dice }} does; roll armour and injury with Mighty Blow. Zap! makes him a frog, out of play until the next drive.
    why: The host game's spells use templates. The rolls to hit are its own; Zap! and the lightning's Mighty Blow are stand-ins.
  rooted:
    question: Can a rooted player be pushed, or floored in other ways?
    choice: He cannot be pushed, but anything other than a block floors him. If Stunned he loses his next action; a KO or worse removes him.
    why: The source protects him only from being knocked down by blocks.
  coach_spells:
    question: Do Portents and Pennies count twice for two targets?
    choice: Each counts once, however many targets there are. If the coach has no cards left, you learn nothing.
    why: They affect the coach, of whom there is one.
  injury_roll:
    title: Injuries
    question: Which injury table is meant?
    readings:
      single: One roll settles how bad a casualty is.
      sigurd: For any casualty, roll again, unmodified, on the Kaboom! table (the fans' “Sigurd” rule).
    why: >-
      The source does not say, though Kaboom! splits as the fan rule does. A swing kills an ordinary AV 7 player
      {{ chance(big_stik(7) == "dead") with injury_roll="single" }} of the time on one roll, and
      {{ chance(big_stik(7) == "dead") with injury_roll="sigurd" }} on two.
  draft_request:
    question: The author asked in 1996 that his draft not be reposted or reworked for the time being. What have we done about that?
    choice: We restate the mechanics in our own words, credit him, print no contact details, and record his request beside the credit.
    why: The source carries no licence. Bear the request in mind before you publish these pages.
  veterans:
    question: What is a player worth once he has improved?
    choice: His value rises by {{ skill_value }} for each extra skill, and by {{ figure_value }} for each point of MA, ST, AG or AV above his list's. Only his cost counts against the budget.
    why: The source lets players earn skills and puts no price on them. A team should not turn illegal by improving.
