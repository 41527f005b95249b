rules:
  you_need:
    title: What you need
    kind: summary
    text: |
      {{ see host_rolls as Blood Bowl }}, a {{ die spells }}, and a team bought from one of the
      {{ len(rows(team_lists)) | words }} {{ see choosing as lists }}.

  the_aim:
    title: The aim
    kind: summary
    text: |
      **Win** as usual, on touchdowns. These rules add only what the goblins get up to.

  each_match:
    title: Through a match
    kind: summary
    text: |
      1. **At the start,** Night Goblins roll {{ pints_die }} for {{ see brewmeister as pints of beer }}.
      2. **Each turn,** check every spider {{ see woah_nelly as before it moves }}.
      3. **Once a match,** a Shaman may {{ see the_shaman as cast a spell }}.
      4. **After each drive,** each Netter and Thumper makes {{ see net_team as a penalty roll }}.

  key_rolls:
    title: The rolls that matter
    kind: summary
    text: |
      **A net:** {{ net_needs("Quick pass") }}+ at Quick range and {{ net_needs("Short pass") }}+
      {{ see the_net as at Short }}. {{ mark net_roll }}

      **The Big Stik:** armour at {{ stik_armour | signed }}, and injury at {{ stik_injury | signed }} {{ see the_stik as if it breaks }}.

      **A pint** brings back a hurt goblin, with {{ beer_penalty | signed }} to handle the ball.

      **A spider** bolts {{ bolt_die }} squares on a {{ bolts_on }}, and may {{ see taking_fright as take fright }} at
      violence within {{ fright_range | words }} squares.

      **The Shaman** names up to {{ shaman_targets | words }} players, then rolls {{ die spells }} for
      {{ see spells as the spell }}.

      **A penalty roll** of {{ penalty_number }}+ sends off the pair.

  first_game:
    title: Your first game
    kind: summary
    origin: editor
    text: |
      Field {{ see moon_lickers }} against {{ see web_wasters }}, for nets and beer against spiders. Check
      {{ see stand_ins as our stand-ins }} first.
