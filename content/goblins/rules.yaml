rules:
  net_team:
    title: Net Teams
    index: [Netter, Thumper, Penalty roll]
    text: |
      A Netter and a Thumper take the pitch only **as a pair**. They are bought together, for {{ net_team_cost() }} gold;
      the single prices are for replacing one of them. {{ ruling pairs }}

      **Each has his own penalty roll** of {{ penalty_number }}+. If either is caught, both miss the rest of the match.
      {{ ruling penalties }}
    brief: |
      **After each drive** Netter and Thumper each roll {{ penalty_dice }}. On {{ penalty_number }}+ for either, both are
      sent off. {{ mark penalties }} They take the pitch only as a pair; if one is hurt, the other finishes the drive.
      {{ mark pairs }}

  the_net:
    title: Throwing the Net
    index: [Net]
    index_title: false
    text: |
      A Netter has {{ nets_per_drive | words }} {{ "throw" if nets_per_drive == 1 else "throws" }} a drive, at **Quick or Short range** only. Nobody can intercept
      the net, or catch it. {{ ruling net_roll }}

      **A target with Dodge or Sidestep** may slip it with an Agility roll at {{ net_dodge | signed }}.
      {{ ruling net_reroll }}

      **A netted player** makes a plain strength roll each turn before he moves. If he fails, his movement is
      {{ "halved" if net_slowing == 2 else "divided by {net_slowing}" }} for that turn. {{ ruling strength_roll }}

      He blocks, and is blocked, as usual.
    brief: |
      **Net:** {{ nets_per_drive }} a drive, as the Pass action; a {{ net_needs("Quick pass") }}+ hits at Quick range,
      {{ net_needs("Short pass") }}+ at Short. {{ mark net_roll }} Dodge or Sidestep slips it on Agility at
      {{ net_dodge | signed }}, {{ "with no re-roll" if net_reroll == "once" else "and Dodge re-rolls it" }}. {{ mark net_reroll }}
      **Netted** for the drive: each turn he rolls ST on the agility table. If he fails, his MA is
      {{ "halved" if net_slowing == 2 else "divided by {net_slowing}" }}, rounding up. {{ mark strength_roll }}

  the_stik:
    title: Swinging It
    index: [Big Stik]
    index_title: false
    text: |
      In place of a Pass, Foul or Block, a Thumper may hit an adjacent player. Make an **armour roll at
      {{ stik_armour | signed }}**. If it beats the armour, the victim goes prone and takes an **injury roll at
      {{ stik_injury | signed }}**. {{ ruling stik_action }}

      The Stik also gives **Mighty Blow** on an ordinary block, though a swing is nearly always the better idea.
    brief: |
      **Big Stik,** instead of a Pass, Foul or Block: armour at {{ stik_armour | signed }} on a standing neighbour,
      {{ "without moving" if stik_action == "standing" else "after a move if he likes" }}. {{ mark stik_action }} If
      broken, prone and injury at {{ stik_injury | signed }}. Mighty Blow on real blocks.

  stik_advice:
    title: Swing, Don't Block
    index_title: false
    kind: box
    origin: editor
    text: |
      A swing risks nothing. A Thumper who blocks a player with ST {{ thumper().st + 1 }} falls over himself
      {{ chance(thumper_block(thumper().st + 1).attacker_down) | percent(0) }} of the time, and floors the target alone
      only {{ chance(clean_block(thumper().st + 1)) | percent(0) }} of the time. Block only when you must knock a
      heavily armoured carrier down, and have friends to assist.

  brewmeister:
    title: Fungus Beer
    index: [Brewmeister]
    text: |
      As the match starts, roll {{ pints_die }} for the **pints** that the Brewmeister has brought.

      **One pint,** at any moment, puts any hurt goblin of the team back on the pitch. It does nothing for the dead.
      Note serious injuries all the same: they take effect after the match.

      **A dosed goblin** has a further {{ beer_penalty | signed }} to catch, throw, pick up and intercept.
      {{ ruling dosing }}

      **Leftovers** may be sold after the match, at {{ pint_price }} gold crowns a pint.
    brief: |
      **Brewmeister:** {{ pints_die }} pints. One puts any living goblin back
      {{ "in Reserves" if beer_to_reserves else "on the pitch (prone, by a sideline in his half)" }} {{ mark dosing }} with
      {{ beer_penalty | signed }} to catch, throw, pick up and intercept. Serious injuries still count afterwards.
      Leftovers sell at {{ pint_price }}.

  woah_nelly:
    title: Bolting
    index: [Woah Nelly!]
    text: |
      Even a tame spider hates sudden movement, and may make for the stands.

      **Every turn,** before the rider moves, throw a die. On a {{ bolts_on }} the spider bolts {{ bolt_die }} squares in a
      {{ die scatter }} scatter direction. {{ ruling bolting }}

      **Prone players** roll out of its way. **A standing player** in its path is blocked, which ends the rider's turn but
      does not use the team's Blitz.
    brief: |
      **Before a spider moves** roll {{ reins_die }}. {{ mark bolting }} On {{ bolts_on }} it bolts {{ bolt_die }} squares, {{ die scatter }}
      direction, over the prone. It blocks the first standing player and stops; no Blitz is used.

  taking_fright:
    title: Taking Fright
    index_title: false
    text: |
      Whenever a player up to {{ fright_range | words }} squares from the rider fails an armour check, roll on
      {{ see frights }}. {{ ruling fright_trigger }}

      {{ ruling thrown_rider }}
    brief: |
      **Armour {{ fright_trigger }}** on another player within {{ fright_range }} squares: roll for each rider. {{ mark fright_trigger }}
      A thrown rider lies prone, and remounts next drive. {{ mark thrown_rider }}

  the_shaman:
    title: Calling on the Powers
    index: [Shaman]
    index_title: false
    text: |
      Night and Forest Goblins can both hire a Shaman. He may call on gods, winds, demons or his own lice, and the
      outcome is erratic, comic and mostly useless. Now and then it is terrible. {{ ruling shaman_price }}

      **Once a match,** name up to {{ shaman_targets | words }} players from one team, yours or theirs. Only then roll
      {{ die spells }}. {{ ruling shaman_dice }}
    brief: |
      **Once a match,** when a wizard could cast, {{ mark shaman_price }} name up to {{ shaman_targets }} players of one team, then roll. {{ ruling shaman_dice }}

  reading_spells:
    title: Reading the Spells
    origin: editor
    index: [Dazed & Confused, Fireball, Lightning Bolt, Zap!, Spells]
    index_title: false
    text: |
      **The Colors!** {{ ruling dazed }}

      **Temporal Instability:** {{ ruling vanishing }}

      **Kaboom!** {{ ruling burnt_ball }}

      **The standard spells:** {{ ruling standard_spells }}

      **Treeman's Curse:** {{ ruling rooted }}

      **Portents and Pennies:** {{ ruling coach_spells }}
    brief: |
      **Dazed:** {{ skill_die }} before acting; on {{ dazed_on }} he does nothing. {{ mark dazed }} **Zap!** Out until the next drive.
      **Fireball** floors on {{ fireball_dice }} over AG, **Lightning** on {{ lightning_dice }} over AG, both with Mighty
      Blow. {{ mark standard_spells }} **Foul Appearance:** {{ foul_block }}+ to block him; {{ foul_penalty | signed }} to pass or catch within
      {{ foul_range }} squares.

      **Vanished:** {{ ruling vanishing }}

      **Rooted:** {{ ruling rooted }}

      **Kaboom!** {{ ruling burnt_ball }}

      **Portents and Pennies** count once. {{ mark coach_spells }}

  event_sheets:
    title: Pre-rolled Event Sheets
    origin: editor
    text: |
      A pre-rolled match is a sheet of what the goblins' own rules do, turn by turn. Read it out as a result from
      elsewhere in the league, or borrow its rolls for the table. It has no board, so these short cuts stand in for one.

      - **Reach.** A Netter or Thumper finds a target on {{ reach_on }}+, and a rider is near enough to take fright on
        {{ near_on }}+, on a {{ skill_die }}. A bolting spider rolls on {{ see bolt_paths }}.
      - **Blocks.** Each team throws one a turn, by one of its stronger players, with no assists.
      - **The ball.** The team that has it rolls on {{ see progress }} each turn. Any standing player may carry it; if he
        goes down, the other team gets it on {{ spill_on }}+.
      - **Staff.** A pint goes to each goblin carried off, and the apothecary to the first who is seriously injured or
        dead. The Shaman casts in a random turn. Re-rolls, turnovers and ordinary wizards are left out.
      - **Leagues.** A seriously injured player misses {{ plural(matches_missed, "match", "matches") }}.

tables:
  frights:
    title: Frights
    die: d8
    columns: [Result, Effect]
    rows:
      1: [Yee-haw!, "Agility roll. If he fails, the spider throws him and flees into the crowd. Roll armour and injury; he is a plain goblin until the drive ends."]
      2: [Uh-oh!, "He drops the reins. The spider bolts at the very start of the next turn, with no check."]
      3-8: [Whew!, He keeps control and moves as usual next turn.]

  spells:
    title: What the Shaman does
    wide: true
    die: d12
    columns: [Spell, Effect]
    rows:
      1: [The Colors!, "Placed prone, and Dazed & Confused until the next drive."]
      2: [Temporal Instability, "Vanishes for {{ vanish_die }}/{{ vanish_divisor }} team turns; mark the square. If it is taken, he scatters {{ return_die }} squares at random until he finds an empty one or the crowd."]
      3: [Noxious Fumes, Has Foul Appearance until the next drive.]
      4: [Kaboom!, "Bursts into flame: roll on the Kaboom! table. A ball that he holds is destroyed, and kicked off afresh."]
      5: [Zzap!, The standard Zap! spell.]
      6: [Foul Appearance Part 2, "Orange and purple spots, for life. No effect, but paint the model."]
      7: [Fireball, The standard spell.]
      8: [Treeman's Curse, "Rooted until he is chopped free for the next drive. Blocks cannot floor him, but still roll armour and injury."]
      9: [Lightning Bolt, The standard spell.]
      10: [Portents of Power, See one random Special Event card of the targets' coach.]
      11: [Pennies from Heaven, "The targets' coach adds {{ winnings_bonus }} to his winnings die."]
      12: [Strength of the Gods!, "{{ godly_strength | signed }} ST until the next drive."]

  kaboom:
    title: Kaboom!
    die: d6
    rows:
      1-3: Badly Hurt
      4-5: Seriously Injured
      6: Dead
