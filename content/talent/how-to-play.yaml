rules:
  you_need:
    title: What you need
    kind: summary
    text: |
      A d{{ action_die }} and the smaller dice, and two sides, each with {{ see champions as a champion }}.

  the_aim:
    title: The aim
    kind: summary
    text: |
      **Get further** than the other side's batter to take a round. {{ see rounds_and_matches as A match }} is usually the best of
      {{ usual_rounds | words }}.

  each_play:
    title: Each side's play
    kind: summary
    text: |
      1. **Pitch** until one {{ see pitching as is fair }}.
      2. **Swing,** and after a miss {{ see batting as pitch again }}.
      3. **Charge,** until the ball is {{ see retrieval_rule as fetched back }}.
      4. **Count** {{ see injuries as the injured }}, and change over.
      5. **After both plays,** the greater distance takes the round. Replay a tie. {{ mark ties }}

  key_rolls:
    title: The rolls that matter
    kind: summary
    text: |
      **Pitch:** d{{ action_die }} + DEX or WIS. It is fair on {{ needed(fair_pitch) }}+, and dangerous on
      {{ needed(dangerous_pitch) }}+, when a miss means {{ see bruises as a bruise }}. {{ mark beat }}

      **Swing:** d{{ action_die }} + DEX, or STR at {{ -str_penalty | signed }}. The ball is in play on
      {{ needed(playable_hit) }}+.

      **A forfeit:** {{ foul_limit | words }} fouls, or {{ miss_limit | words }} misses, lose the round.

      **Retrieval:** {{ dex_retrieval }} after a DEX hit, and {{ str_retrieval }} after a STR hit.

      **The scrum:** that many CON or STR saves, needing {{ needed(scrum_save) }}+. The successes are
      {{ see scrum_of_saves as the distance }}. {{ mark tally }}

      **Injury:** a {{ hurt_on }} on a {{ injury_die }}, for each player.

  first_game:
    title: Your first game
    kind: summary
    origin: editor
    text: |
      Field {{ see gannets }} against {{ see ropewalk }}. Leave {{ see courts as the courts }} until somebody has a
      grievance.
