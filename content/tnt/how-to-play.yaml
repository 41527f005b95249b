rules:
  you_need:
    title: What you need
    kind: summary
    text: |
      A GM, a heap of d{{ combat_die }}s and a delver each: roll {{ attribute_dice }} for
      {{ see rolling_up as every attribute }}, choose {{ see delver_types as a type }} and work out
      {{ see personal_adds as your Adds }}.

  the_aim:
    title: The aim
    kind: summary
    text: |
      **Go down a hole,** and come back alive with the points for {{ see advancement as a new level }}.

  each_round:
    title: Each round of a fight
    kind: summary
    text: |
      1. **Fight or cast,** and roll {{ see combat_round as your combat score }}.
      2. **Total each side.** The lower shares the difference as hits. {{ mark sharing }}
      3. **Armour** stops some, and the rest come {{ see wounds as off CON }}.
      4. **Spells** take effect.

  key_rolls:
    title: The rolls that matter
    kind: summary
    text: |
      **A combat score:** your weapon's dice and adds, and your personal Adds: +1 for each point of ST, LK
      and DEX over {{ adds_above }}, and −1 for each under {{ adds_below }}.

      **A monster** has only a rating, its MR. It rolls {{ mr_free_dice }}d{{ combat_die }}, and another for each full
      {{ mr_per_die }} of MR, and adds MR ÷ {{ mr_per_add }}. Hits {{ see monster_ratings as come off MR }}.

      **A saving roll** settles any other feat. {{ save_dice }} plus an attribute must reach {{ save_base }}, and
      {{ save_step }} more for each {{ see saving_rolls as level of the roll }}.

      **Doubles** add and roll again, but a dice total under {{ save_minimum }} always fails.

  first_game:
    title: Your first game
    kind: summary
    origin: editor
    text: |
      Send {{ see lantern_company }} to meet {{ see monsters as something in the dark }}. A few points of MR turn a win into
      a massacre, so {{ see sizing_up as size it up first }}.
