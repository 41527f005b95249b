rulings:
  beat:
    title: Beating a number
    question: A pitch must “beat” {{ fair_pitch }}, and is foul below it. What of exactly {{ fair_pitch }}?
    readings:
      meet: To beat a number, equal it or better.
      exceed: To beat a number, you must roll higher than it.
    why: >-
      The only failure named is falling below. Average champions forfeit
      {{ chance(champions_round(champion(), champion()).forfeit) with beat="meet" }} of rounds if equalling is enough, and
      {{ chance(champions_round(champion(), champion()).forfeit) with beat="exceed" }} if not.
  naturals:
    question: What are criticals and fumbles?
    choice: A natural {{ action_die }} is a critical and always succeeds; a natural 1 is a fumble, and a foul or a miss. Saves have neither.
    why: We follow the common custom of d20 games.
  saves:
    question: How is a save rolled?
    choice: Roll d{{ action_die }}, add the modifier and beat {{ scrum_save }}, whatever the save is for.
    why: The scrum's is the only number given.
  no_level:
    question: Does an attack bonus for level count?
    choice: Add nothing for level.
    why: Only the modifier is mentioned.
  side_numbers:
    question: How many to a side, and when is one plainly stronger?
    choice: Play {{ side_size }} a side unless the story says otherwise.
    why: The article gives no number, so we take baseball's. Who is plainly stronger is for the referee to say.
  batting_order:
    question: Who bats first, and is anything played after a forfeit?
    choice: Toss to bat first, and alternate by rounds. A forfeit ends the round at once, with no scrum.
    why: A forfeit loses both plays, so nothing is left to play for.
  ties:
    question: What if the distances are equal?
    choice: Replay a tied round, in the same order.
    why: >-
      It happens in {{ chance(champions_round(champion(), champion()).winner == "tie") | percent(0) }} of rounds between
      average champions, and a court needs an answer.
  counting:
    question: Must the fouls come in a row?
    choice: Count all the fouls in a play, and count misses separately.
    why: Baseball would count them all.
  jeers:
    question: Does jeering add up?
    choice: A second jeering adds nothing.
    why: The pitcher is either rattled or not.
  critical_pitch:
    title: Critical pitches
    question: Can an ordinary swing hit a critical pitch?
    readings:
      playable: An ordinary swing can still hit it.
      unplayable: Only a critical swing can hit it.
    why: >-
      The bruise is the only penalty stated. An average batter forfeits
      {{ chance(at_bat(0, 0).outcome == "batter forfeits") with critical_pitch="playable" }} of at-bats if it can be hit,
      and {{ chance(at_bat(0, 0).outcome == "batter forfeits") with critical_pitch="unplayable" }} if not.
  swing_choice:
    question: Does the STR penalty replace the modifier, and when do you choose?
    choice: Choose before each swing. The penalty comes on top of the STR modifier.
    why: If it replaced the modifier, being strong would not help.
  great_hits:
    question: Is the {{ great_hit }} natural, and do the two bonuses add?
    choice: Modifiers count towards it, and the bonuses do not add together.
    why: Every other number to beat is a total.
  bruising:
    question: Can one pitch bruise twice, and which rolls suffer?
    choice: One pitch gives one bruise at most. It counts on every later swing, save and pitch, but not on retrieval or injury dice.
    why: Retrieval and injury dice measure the ball and the crush, not the batter.
  which_scrum:
    question: The brawl has no score, and the mass combat no rules. Which should we use?
    choice: We recommend the saves. Score a brawl like a mass combat, and let a negative distance stand.
    why: Only the third way is complete.
  tally:
    question: Is the tally of successes, margins or totals?
    choice: Count the successes.
    why: A save is made or it is not.
  edges:
    title: Edges in the scrum
    question: Do numbers and strength give more saves, or better ones?
    readings:
      rolls: These change the number of saves.
      bonus: These modify each save.
    why: The pitcher's die comes off the total of rolls, which suggests that the rest is counted in rolls too.
  directing:
    question: How often may the pitcher try, and can the rolls go below none?
    choice: The pitcher tries once, and cannot take the number below 0.
    why: A choice of three saves is not three saves.
  recovery:
    question: How long does an injury last, and what if it is the champion's?
    choice: An injury lasts one play, and a substitute stands in for a hurt champion. Any death is the referee's decision.
    why: The article speaks only of the next play, and somebody must hold the bat.
  ball_numbers:
    question: What does the judge's ball do?
    choice: >-
      A ball gives the favoured side {{ lowest(draw(judges_balls).bonus) | signed }} or
      {{ highest(draw(judges_balls).bonus) | signed }} on its pitches and swings.
    why: The article gives no numbers. Ours tilt a trial without settling it.
  court_bat:
    title: The court bat
    question: Does the court bat's {{ court_bonus | signed }} count in a game?
    readings:
      counts: In a trial, both batters add it to their swings.
      ignored: It adds nothing to swings in a game.
    why: >-
      Nothing is more like a baseball than the ball. It takes an average batter's forfeits from
      {{ chance(at_bat(0, 0).outcome == "batter forfeits") }} to
      {{ chance(at_bat(0, court_bonus).outcome == "batter forfeits") }}.
