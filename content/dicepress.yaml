format: 1
title: The Dicepress Compendium
subtitle: Five games for rough company
cover: art/cover.svg
spots: [goat-ball/art/spot-5.svg, trollball/art/spot-2.svg]
games: [trollball, goblins, goat-ball, talent, tnt]
introduction: |
  Here are four sports that no sane insurer would touch, and one way to go down a hole. Each first appeared as a fan's
  notes or article. We have put the rules in our own words and in the order of play, added what a referee needs from
  the host game, and settled the questions that the sources leave open. None of it is official.

  Each game opens with a page on how to play it. Turn to:

  - {{ see trollball.you_need as Trollball }} for an evening of violence, with a ball that fights back.
  - {{ see goblins.you_need as Goblin Teams }} if you own Blood Bowl, and have been winning too often.
  - {{ see goat-ball.you_need as Goat-ball }} if your fifth-edition party has fallen in with goliaths.
  - {{ see talent.you_need as Talent }} if you need a feud or a lawsuit settled with a bat.
  - {{ see tnt.you_need as Tunnels & Trolls }} if you would rather go underground with a fistful of dice.

  **The figures are computed.** Every worked example and table of odds comes from running the rules as they are printed
  here. Odds are exact unless they are marked as estimates.

  **The rulings are suggestions.** They have been calculated and simulated, not playtested. Each game ends with a list
  of them, with the reason for each, so that you can overrule us with a clear conscience.
