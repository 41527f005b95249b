# A house rule. Try it with:  dicepress match goat-ball --house content/examples/no-brawling.yaml
game: goat-ball
title: No brawling
why: As written, a side that does nothing but shove nearly always beats one that plays ball.
values:
  stalling: forbidden
  shoves_a_side: 1
