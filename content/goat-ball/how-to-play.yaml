rules:
  you_need:
    title: What you need
    kind: summary
    text: |
      A {{ check_die }} each, {{ usual_teams | words }} {{ see the_ground as teams }}, and each player's
      {{ see host_checks as Athletics and Acrobatics }}.

  the_aim:
    title: The aim
    kind: summary
    text: |
      **Heat the ball** with {{ hot_passes | words }} completed passes, then throw it at someone. Put a whole side out
      {{ see winning as to win }}, or lead when {{ see the_clock as time is called }}. {{ mark full_time }}

  each_pass:
    title: Each pass
    kind: summary
    text: |
      1. **Roll initiative,** and {{ see declaring as declare }} from the lowest up. The carrier shows last.
      2. **Settle Knock-Offs,** and then {{ see settling as the throw }}. {{ mark order_of_play }}
      3. **A turnover** brings back all who {{ see turnovers as were out }}.

  key_rolls:
    title: The rolls that matter
    kind: summary
    text: |
      **Throw or Intercept:** Athletics or Acrobatics against DC {{ fall_dc }}. Fail, and you fall. Succeed, and your
      margin goes into {{ see actions as your side's total }}.

      **The higher total** completes the pass, or takes the ball.

      **Knock-Off:** your Athletics against their Athletics or Acrobatics. Win, and they are out. **Defend** gives them
      advantage.

      **A hot throw:** win the totals, then roll Acrobatics with advantage against {{ see hot_ball as the target's }}.

  first_game:
    title: Your first game
    kind: summary
    origin: editor
    text: |
      Field {{ see ibexes }} against {{ see marmots }}, and leave {{ see zone_rules as zones }} for another day. If only
      the result matters, make {{ see quick_rules as one roll each }}.
