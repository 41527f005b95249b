rules:
  the_game:
    title: The Game
    kind: lore
    index: [Goliaths, Ball]
    index_title: false
    text: |
      Goliaths play something like dodgeball, well above the ground. The teams spring from perch to perch, pass among
      themselves, and do their best to unseat each other. The ball is a stuffed goatskin: lumpy, hairy and no pleasure
      to catch.

  the_ground:
    title: The Ground
    index: [Platforms, Team size]
    text: |
      **Platforms:** Scatter {{ platforms }} or more at random. Pillars, boulders and stumps all serve.

      **Teams:** There are usually {{ usual_teams | words }}, and nobody uses magic. {{ ruling side_size }}
    brief: |
      **Set out** {{ platforms }} or more platforms and {{ usual_teams | words }} teams of {{ team_size }}.
      {{ mark side_size }} No magic.

  winning:
    title: Winning
    index: [Out]
    text: |
      **Heat the ball** with {{ hot_passes | words }} completed passes among your side, using
      {{ hot_passes + 1 | words }} different platforms. Then throw it at someone.

      **You are out** if a hot ball hits you, or if you touch the ground for any reason. You stay out until possession
      next changes.

      **A side with everyone out** has lost, and the last side left wins. That can take all day:
      see {{ see the_clock }}.
    brief: |
      **Out:** hit by a hot ball, or on the ground. No actions until the next turnover. **A side with everyone out
      loses;** check that before anyone returns. {{ mark returns }}

  host_checks:
    title: Checks and Contests
    origin: host
    index: [Advantage, Contest, Initiative]
    text: |
      **A check** is {{ check_die }} plus your modifier, and succeeds if it meets the DC. The die's highest and lowest
      faces are nothing special.

      **Your modifier** is your ability score less {{ average_score }}, divided by {{ points_per_modifier }} and rounded
      down, plus your proficiency bonus if you are trained. Athletics uses Strength; Acrobatics uses Dexterity.

      **In a contest** both roll, and the higher wins. A tie leaves things as they were.

      **With advantage,** roll twice and keep the better die. The Help action gives it.

      **Initiative** is a plain Dexterity check.
    brief: |
      **Check:** {{ check_die }} + modifier; meet the DC. **Contest:** higher wins, a tie changes nothing.
      **Advantage:** the better of two dice. **Initiative:** a Dexterity check.

  opening:
    title: The Opening Catch
    index: [Goat]
    text: |
      By custom a goat kicks the ball into play. Often a referee throws it instead.

      **Everyone leaps,** rolling Dexterity (Acrobatics), and the best result takes the ball. If rivals share the best
      result, those players roll again. {{ ruling opening_ties }}
    brief: |
      **Opening catch:** all roll Acrobatics and the best carries. Rivals tied for best roll again; team-mates choose.
      {{ mark opening_ties }}

  declaring:
    title: Declaring
    index: [Pass, Carrier]
    text: |
      Play runs in rounds, each called a **pass**.

      **Roll initiative** afresh every pass, and declare actions from the lowest result to the highest, so that the
      quick can answer the slow. {{ ruling initiative_ties }}

      **The carrier** writes an action down, with the target of any Throw, and shows it once all the others have
      spoken. {{ ruling stalling }}

      **Players who are out** do nothing until a turnover brings them back.
    brief: |
      Roll **initiative** and declare from lowest to highest. {{ ruling initiative_ties }} The **carrier** writes down
      an action ({{ "it need not be a Throw" if stalling == "legal" else "a Throw, if one is possible" }}) and its target, and shows them last. {{ mark stalling }}

  actions:
    title: The Actions
    index: [Throw, Intercept, Knock-Off, Defend, Margin]
    text: |
      **Throw** is open to the whole side in possession. Roll Strength (Athletics) or Dexterity (Acrobatics), as you
      like, against DC {{ fall_dc }}. Fail, and you fall. Succeed, and your margin goes into the *throw total*.

      **Intercept** is the same check for the other side, at the same risk. Margins go into the *intercept total*.
      {{ ruling bare_success }}

      **Knock-Off** sets your Athletics against an opponent's Athletics or Acrobatics, as the opponent likes. Win, and
      off they go. {{ ruling shoving }}
      {{ "By house rule, a side may try only {shoves_a_side} in a pass." if shoves_a_side > 0 else "" }}

      **Defend** is Help for someone who faces a Knock-Off: they roll with advantage.
    brief: |
      **Throw** (side with the ball) or **Intercept** (the others): Athletics or Acrobatics, DC {{ fall_dc }}. Fail and
      fall; otherwise add the margin to your side's total. Exactly {{ fall_dc }} keeps your feet. {{ mark bare_success }}

      **Knock-Off:** your Athletics against their Athletics or Acrobatics. Win and they are out. {{ "One shove a victim." if shoving == "single" else "Anyone is in reach; roll each shove apart." }}
      {{ mark shoving }} {{ "Only {shoves_a_side} a side in a pass." if shoves_a_side > 0 else "" }}

      **Defend:** a team-mate has advantage against Knock-Offs.

  settling:
    title: Settling the Pass
    index_title: false
    text: |
      {{ ruling order_of_play }}

      **Carrier knocked off:** The pass ends at once in a turnover.

      **Target knocked off:** The Throw fails. {{ ruling key_falls }}

      **Throw total higher:** The pass is complete, and its target is the new carrier.

      **Intercept total higher:** A turnover, and the best interceptor of the pass carries. Tell it as a catch or as a
      ball batted to the ground.

      **Totals level:** {{ ruling level_totals }}
    brief: |
      1. Moves and Defends, then Knock-Offs from the highest initiative down, then the throw. {{ mark order_of_play }}
      2. **Carrier or target knocked off:** turnover. So too if either falls{{ ", though a hot ball may find a new target" if second_target else "" }}. {{ mark key_falls }}
      3. **Throw total higher:** complete; the receiver carries.
      4. **Intercept total higher:** turnover; the best interceptor carries.
      5. **Level:** {{ ruling level_totals }}

  hot_ball:
    title: The Hot Throw
    index: [Hot ball]
    index_title: false
    text: |
      After {{ hot_passes | words }} completed passes, using {{ hot_passes + 1 | words }} different platforms, the carrier
      may aim at an opponent. {{ ruling fresh_platforms }}

      **Win the totals** first, just as for a pass.

      **Then take aim.** The carrier rolls Dexterity (Acrobatics) with advantage against the target's Dexterity
      (Acrobatics). Lose, and it is a turnover. {{ ruling level_shot }}

      **A hit** puts the target out. It is called a *knock-off* even if the victim never leaves the perch. The ball goes
      to the victim's platform, still hot and still the throwers'. Hit or miss, the side that now has possession picks
      its carrier. {{ ruling after_a_hit }}
    brief: |
      **{{ hot_passes }} completed passes over {{ hot_passes + 1 }} different platforms** heat the ball. Pass to someone
      new; if nobody is left, the receiver leaps to an unused platform, and must roll. {{ mark fresh_platforms }}

      **Then aim** at an opponent. Win the totals, and roll Acrobatics with advantage against the target's Acrobatics.

      **Win:** the target is out and the throwers pick a carrier. {{ ruling after_a_hit }} **Lose:** turnover.
      {{ ruling level_shot }}

  turnovers:
    title: Turnovers
    text: |
      Possession changes when:

      - the ball is **intercepted**;
      - the **ball touches the ground**;
      - the **carrier touches the ground**.

      The side that gains the ball chooses who holds it. {{ ruling new_carrier }}

      Those who were out climb back up. {{ ruling returns }}
    brief: |
      **Turnover:** an interception, or ball or carrier on the ground. The best interceptor carries; with no
      interception, **the side that gains the ball picks** its carrier. {{ mark new_carrier }} Both sides return, and
      the count starts again. {{ mark returns }}

  advice:
    title: What the Odds Say
    origin: editor
    text: |
      These figures give every player {{ stock_skill | signed }}, our stand-in for a fit young goliath, unless they say
      otherwise.

      **Numbers count.** With everyone joining in, a pass is completed
      {{ chance(even_pass(team_size, team_size) == "complete") | percent(0) }} of the time. Take one thrower away and it
      is {{ chance(even_pass(team_size - 1, team_size) == "complete") | percent(0) }}; take one interceptor away instead
      and it is {{ chance(even_pass(team_size, team_size - 1) == "complete") | percent(0) }}.

      **So do shoves.** One Knock-Off between equals works {{ chance(knock_off()) | percent(0) }} of the time, or
      {{ chance(knock_off(defended=True)) | percent(0) }} against a Defend. An opponent shoved off by the side in
      possession misses every pass until the turnover.

      **Footing.** At {{ fall_dc - 1 | signed }} or better, no Throw or Intercept can make you fall.

  endless:
    title: Why It Never Ends
    origin: editor
    index: [Length of a game]
    index_title: false
    text: |
      Every turnover brings everyone back, so a side must put all its opponents out in a single possession. If
      {{ team_size | words }} throw and {{ team_size | words }} intercept, the chance of that is
      {{ chance(possession().won) | one_in }}, and the average game lasts
      **{{ mean(possession().passes) / chance(possession().won) | decimal(1) }} passes**.

      Defenders can make it worse. If they all shove the carrier instead, expect
      {{ mean(possession(shovers=team_size).passes) / chance(possession(shovers=team_size).won) | decimal(0) }} passes.
      Bring a tent.

  the_brawl:
    title: The Trouble with Brawls
    index: [Brawls]
    index_title: false
    kind: box
    origin: editor
    text: |
      As written, a side that does nothing but shove nearly always beats one that plays ball. Making the carrier throw
      does not cure it.

      If your table discovers the brawl, try a house rule with two parts: **the carrier must throw, and a side may try
      only one Knock-Off in a pass.** Steady play, with one player shoving back, then wins more than two matches in
      five against it. Expect a long, scrappy game.

  the_clock:
    title: The Time Limit
    kind: box
    origin: editor
    text: |
      {{ ruling full_time }}

      {{ ruling short_cut }}
    brief: "{{ ruling full_time }} {{ ruling short_cut }}"

  zone_rules:
    title: Playing with Zones
    index: [Move, Block, Zones]
    index_title: false
    text: |
      To make position matter, divide the ground into zones. The source's untested guess is one for about every
      {{ players_per_zone | words }} players. {{ ruling zone_layout }}

      **Move** is a new action, and takes you to a neighbouring zone.

      **Throw and Intercept** have advantage if you share a zone with the carrier or the target.

      **Knock-Off and Defend** work only on someone in your own zone.

      **Block** is another new action: you try to keep opponents out of your zone. {{ ruling blocking }}
    brief: |
      One zone for about {{ players_per_zone }} players, in a row. {{ mark zone_layout }} **Move:** to the next zone. **Block:** your Athletics against a
      mover's Athletics or Acrobatics; win and they stay put. {{ mark blocking }} **Throw, Intercept:** advantage in the
      carrier's or target's zone. **Knock-Off, Defend:** own zone only.

  first_reader:
    title: A Reader's Variant
    index: [Prepare to catch]
    index_title: false
    text: |
      One of the article's readers proposed three changes.

      - **Only the thrower and the catcher** roll towards the throw.
      - **Prepare to catch** is a new action, and gives the carrier a choice of receivers.
      - **Intercept** only from the thrower's zone, the catcher's, or one in between.

      The reader asked whether this would cause trouble, and the source has no reply. {{ ruling readers_changes }}
    brief: |
      **Reader's variant:** only thrower and catcher roll; the carrier picks among those who *prepare to catch*;
      intercept only from their zones or one between. Use it only with zones. {{ mark readers_changes }}

  second_reader:
    title: A Map of Stumps
    index_title: false
    text: |
      A second reader would play on a map of scattered stumps, with checks to jump from one to the next. Where you stand
      decides whether you can intercept. {{ ruling stump_jumps }}
    brief: |
      **On a map:** DC {{ fall_dc }} a jump. {{ mark stump_jumps }} Position decides who may intercept.

  quick_rules:
    title: One Roll Each
    index: [Quick resolution]
    index_title: false
    text: |
      When only the result matters, **every player makes one check**, Athletics or Acrobatics. The side with the larger
      sum wins.

      **If the sums are level,** the best single result that is not tied decides it. {{ ruling tie_break }}

      **If nothing parts them,** the game is drawn, after hours of gruelling play.
    brief: |
      One Athletics or Acrobatics check each; the **larger sum** wins. Level: the best untied single result
      ({{ "cancel ties one for one" if tie_break == "paired" else "strike out every shared number" }}) {{ mark tie_break }};
      failing that, a draw.

  thunder:
    title: Thunder Scrum
    text: |
      More than {{ usual_teams | words }} teams take to the platforms, all against all. {{ ruling many_teams }}
    brief: "**Thunder scrum:** all against all. {{ ruling many_teams }}"

  blood_ball:
    title: Blood-ball
    text: |
      The rules are the same, but **the ball is a spear**, and a hit often kills. {{ ruling spear_wounds }}

      In the **harsher** form, everyone who is knocked off, by whatever means, is put to death.

      Clans play it only to settle their gravest quarrels. The smaller peoples of the decadent south stage it in arenas
      for fun, which disgusts the goliaths.
    brief: |
      **Blood-ball:** a hit deals {{ spear_damage }} + Strength modifier; at 0 hit points you stay out.
      {{ mark spear_wounds }} **Harsher:** all who are knocked off die.

  empowered:
    title: Empowered Games
    keep_together: true
    index: [Magic]
    text: |
      Spells and supernatural powers are allowed, sometimes only from a fixed list. **Deadly spells** are normally
      barred, except in blood-ball. **Flight** is always barred. {{ ruling casting }}
    brief: |
      **Empowered:** a spell is your action. {{ mark casting }} No flight; nothing deadly outside blood-ball.

  wyrmdoom:
    title: At Wyrmdoom Crag
    index: [Wyrmdoom Crag]
    index_title: false
    kind: lore
    text: |
      Empowered games are rare at Wyrmdoom Crag, and blood-ball is never played there. The young talk of both in
      whispers.

  no_spell_list:
    title: Lists and Statistics
    index_title: false
    kind: missing
    text: |
      The source has no list of permitted spells and no statistics for players. Take both from your own campaign.

  pre_rolled:
    title: Pre-rolled Matches
    origin: editor
    text: |
      **Stock players** have Strength {{ stock_strength }}, Dexterity {{ stock_dexterity }}, {{ stock_hit_points }} hit
      points and a proficiency bonus of {{ stock_proficiency | signed }}. All are trained in Athletics, and half in
      Acrobatics too. In an *even* match, all have {{ stock_skill | signed }} in both.

      **In a handout** each side keeps to one of the tactics below. Players always use their better skill, the strongest
      do the shoving, and a hot ball is aimed at the clumsiest opponent. Initiative is rolled only among
      those whose order matters. With zones, a shover who is out of reach Moves,
      and a guard who sees one coming Blocks. The goat, the ground and the crowd are colour, and change no roll.
      With no time limit, a match is abandoned as a draw after {{ nightfall }} passes.
