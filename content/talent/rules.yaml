rules:
  the_play:
    title: A Play
    text: |
      The sides form **two facing lines**, a set distance apart. {{ ruling side_numbers }} A champion steps out from
      each: the defence's with the ball, the offence's with the bat.

      Pitches may be fair or foul, and are often meant to hurt. The batter tries to drive one past the defenders. Then
      **the offence charges** and the defence stands in its way, with full contact.

      The run ends when the defence carries the ball back over the offence's starting line. **Mark where the batter has
      got to.** The sides change over, and the other tries to do better.
    brief: |
      Swap bat and ball for the second play. The referee says who is plainly stronger. {{ mark side_numbers }} **The greater distance** takes the round; replay a tie. {{ mark ties }}
      **A forfeit** ends the round at once. {{ mark batting_order }} Bruises and jeers then clear.
  rounds_and_matches:
    title: Rounds
    index: [Match length]
    text: |
      **A round** is two plays, one at bat for each side, and the greater distance takes it. {{ ruling ties }}
      {{ ruling batting_order }}

      **A match** is normally the best of {{ usual_rounds }} rounds, and a big game the best of {{ big_rounds }}. For rite
      or law it is {{ join(solemn_rounds, ", ") }} or more, as the court decides.
    brief: |
      **Best of {{ usual_rounds }}** rounds; {{ big_rounds }} for a big game; {{ join(solemn_rounds, ", ") }} or more for
      rite or law. {{ side_size }} a side. {{ mark side_numbers }} Toss to bat first, then alternate.
      {{ mark batting_order }} Replay a tied round. {{ mark ties }}
  champions:
    title: Champions
    text: |
      Pick the sides, and a **champion** for each. A side may change its champion between rounds, but only one who has
      both batted and pitched.
    brief: "**Champions** may be changed between rounds, once they have both batted and pitched."
  dice_rules:
    title: Rolls and Saves
    keep_together: true
    origin: editor
    index: [Criticals, Fumbles, Saves]
    index_title: false
    text: |
      Talent was written for an old-school d20 game that it does not name. Use your own, or these.

      **An attack roll** is d{{ action_die }} plus a modifier. {{ ruling no_level }}
      {{ ruling beat }} {{ ruling naturals }}

      **Saves.** {{ ruling saves }}
    brief: |
      Roll **d{{ action_die }} + modifier**; nothing is added for level. {{ mark no_level }} The numbers here are the least
      that succeed. {{ mark beat }} Every **save**
      needs {{ needed(scrum_save) }}. {{ mark saves }} On a pitch or swing, a natural {{ action_die }} is a **critical** and
      a natural 1 a **fumble**. {{ mark naturals }}
  pitching:
    title: The Pitch
    index: [Fouls, Jeers, Forfeits]
    text: |
      Pitch and swing are both attack rolls. The pitcher goes first, adding **DEX or WIS**.

      **Beat {{ fair_pitch }}** and the pitch is fair. Anything less is a foul, and is pitched again.
      **{{ foul_limit | Words }} fouls** forfeit the whole round, both plays. {{ ruling counting }}

      **Beat {{ dangerous_pitch }}** and it is dangerous as well: a batter who misses it is bruised.

      **A critical** bruises the batter unless the swing is a critical too. {{ ruling critical_pitch }}

      **A fumble** sets everyone jeering. Save CHAR, or take {{ -jeer_penalty | signed }} on all rolls for the rest of the
      round. {{ ruling jeers }}
    brief: |
      Add **DEX or WIS**.

      - **Under {{ needed(fair_pitch) }}:** foul; pitch again. {{ foul_limit }} fouls in a play forfeit the round. {{ mark counting }}
      - **{{ needed(fair_pitch) }}+:** fair.
      - **{{ needed(dangerous_pitch) }}+:** dangerous; a miss bruises.
      - **Critical:** bruises unless the swing is a critical. {{ ruling critical_pitch }}
      - **Fumble:** a foul; save CHAR or take {{ -jeer_penalty | signed }} for the round, once only. {{ mark jeers }}
  batting:
    title: The Swing
    index: [Batting]
    text: |
      Against a fair pitch, the batter swings with **DEX**, or with **STR at {{ -str_penalty | signed }}**.
      {{ ruling swing_choice }}

      **Beat {{ playable_hit }}** and the ball is in play. **{{ miss_limit | Words }} misses** forfeit the whole round.

      **Beat {{ great_hit }}** for {{ great_bonus | signed }} to the retrieval score; a critical gives
      {{ critical_bonus | signed }}. {{ ruling great_hits }}

      **A fumble** bruises the batter, however gentle the pitch.
    brief: |
      Choose **DEX**, or **STR {{ -str_penalty | signed }}** on top of its modifier, each swing. {{ mark swing_choice }}

      - **Under {{ needed(playable_hit) }}:** miss. {{ miss_limit }} misses forfeit the round.
      - **{{ needed(playable_hit) }}+:** in play.
      - **{{ needed(great_hit) }}+:** {{ great_bonus | signed }} retrieval. **Critical:** {{ critical_bonus | signed }} instead. {{ mark great_hits }}
      - **Fumble:** a miss and a bruise.
  bruises:
    title: Bruises
    text: |
      Each bruise is {{ -bruise_penalty | signed }} on the batter's rolls until the round ends, when it is patched up.
      {{ ruling bruising }}
    brief: |
      **Each bruise** (one a pitch at most) is {{ -bruise_penalty | signed }} on swings, pitches and saves for the round.
      {{ mark bruising }}
  retrieval_rule:
    title: Retrieval
    text: |
      How long do the defenders take to fetch the ball? Roll the **retrieval score**: {{ dex_retrieval }} after a DEX hit,
      {{ str_retrieval }} after a STR hit, with any bonus from the swing.
    brief: "**Retrieval score:** {{ dex_retrieval }} after a DEX hit, {{ str_retrieval }} after STR, plus any bonus."
  three_scrums:
    title: Three Ways to Run It
    index: [Scrum]
    index_title: false
    text: |
      1. **A brawl.** Fight a full unarmed combat for as many turns as the retrieval score. Even its inventor expects
         this to drag.
      2. **A mass combat.** Use any mass-combat rules, unarmed, for as many turns; the sides may be unequal. The
         distance is the attackers' damage less the defenders'.
      3. **A run of saves,** as below.

      {{ ruling which_scrum }}
    brief: |
      **Instead of saves,** fight unarmed for retrieval-score turns. Distance is the attackers' damage less the defenders', and may be
      negative. {{ mark which_scrum }}
  scrum_of_saves:
    title: The Run of Saves
    index: [Distance, Scrum]
    index_title: false
    text: |
      The batter makes as many **CON or STR saves** as the retrieval score, each needing to beat {{ scrum_save }}. The
      tally is the distance. {{ ruling tally }}

      **Numbers** give {{ player_edge | signed }} for each extra player and {{ -player_edge | signed }} for each one
      short. **A plainly stronger side** has {{ stronger_edge }} more in its favour. {{ ruling edges }}

      **The pitcher directs the defence,** and may save INT, WIS or CHAR to take away {{ directing_die }} of the rolls.
      {{ ruling directing }}
    brief: |
      That is the batter's number of **CON or STR saves**; each success is 1 of distance. {{ mark tally }}

      - **±{{ player_edge }}** for each player more or fewer; **±{{ stronger_edge }}** if one side is plainly stronger.
        {{ ruling edges }}
      - The pitcher saves **INT, WIS or CHAR**, once, to remove {{ directing_die }} saves. {{ mark directing }}
  stand_in_scrums:
    title: If You Have No Combat Rules
    origin: editor
    kind: box
    text: |
      **Brawl.** Each turn, every player rolls d{{ action_die }} + STR, and deals {{ brawl_damage }} damage on
      {{ needed(brawl_target) }} or more.

      **Mass combat.** Each turn, a side deals {{ mass_damage }} damage plus its number of players.

      The damage only measures ground. Between equal sides, a long hit then makes the result wilder but no better.
    brief: |
      **Brawl:** each player rolls d{{ action_die }} + STR a turn; {{ needed(brawl_target) }}+ deals {{ brawl_damage }}.
      **Mass combat:** each side deals {{ mass_damage }} + its players a turn.
  injuries:
    title: Counting the Cost
    index: [Hatred, Injuries]
    index_title: false
    text: |
      After every scrum, **everyone who was in it rolls a {{ injury_die }}**, or a {{ hatred_die }} if the sides hate each
      other. On a {{ hurt_on }}, that player is too hurt for the next play. A player character may save CON to shrug
      it off.

      {{ ruling recovery }}
    brief: |
      Everyone in the scrum rolls **{{ injury_die }}** ({{ hatred_die }} with hatred). On a {{ hurt_on }}, miss the next
      play; a player character may save CON. A substitute stands in for a hurt champion. {{ mark recovery }}

tables:
  score_modifiers:
    title: Stand-in modifiers
    index: [Modifiers]
    index_title: false
    origin: editor
    key: Score
    columns: [Modifier]
    rows:
      <=3: -3
      4-5: -2
      6-8: -1
      9-12: 0
      13-15: +1
      16-17: +2
      18+: +3

figures:
  ground_figure:
    title: The ground
    origin: editor
    wide: true
    file: ground.svg
    text: Not to scale; the article gives no measurements.
  at_bat_figure:
    title: An at-bat
    origin: editor
    wide: true
    file: at-bat.svg
    data:
      fair: needed(fair_pitch)
      dangerous: needed(dangerous_pitch)
      playable: needed(playable_hit)
      great: needed(great_hit)

examples:
  hit_example:
    title: Hurt, but away
    text: Maren (+1) pitches to Tobit, who has no modifiers and swings with DEX.
    call: at_bat(1, 0, pitcher="Maren", batter="Tobit")
    want: result.outcome == "playable" and result.bruises == 1 and result.fouls == min(1, foul_limit - 1) and result.misses == min(1, miss_limit - 1)
  forfeit_example:
    title: The crowd gets to her
    text: Maren (+1) pitches to Tobit, and her arm deserts her.
    call: at_bat(1, 0, pitcher="Maren", batter="Tobit")
    want: result.outcome == "pitcher forfeits" and result.jeered and result.misses == 0
  scrum_example:
    title: A run of saves
    text: Tobit (CON +1) has hit with STR, and his side has a player more. Maren (WIS +1) directs the defence.
    call: scrum("STR", push=1, wits=1, edge=edge_of(side_size + 1, side_size), batter="Tobit", pitcher="Maren")
    want: result >= 3
  mass_example:
    title: The same sides in a mass combat
    text: This time the retrieval score is 3.
    call: mass_scrum(3, side_size + 1, side_size)
    want: result > 0
  injury_example:
    title: Shrugging it off
    text: Tobit, a player character, crawls out from under a family that hates him.
    call: injury(hate=True, hero=True, con=1, who="Tobit", tell_all=True)
    want: (result.struck or hurt_on < 1) and not result.out
