rules:
  old_sport:
    title: An Old Sport
    kind: lore
    index: [Troll Realms]
    index_title: false
    text: |
      Trolls have played trollball for longer than anyone has dared to ask them about it, and they love it dearly.
      Word of it reached the daylight in *Troll Realms*, a supplement for RuneQuest. It is much like any other ball
      game, except that the players are armed, the spectators join in, and the ball is a live trollkin.

  winning:
    title: Winning
    index: [Goals, Scoring, Match length]
    text: |
      **Scoring.** Get a trollkin over the other side's goal line, or as much of one as is still alive, and you score
      {{ plural(goal_points, "point") }}. {{ ruling scoring }}

      **Time.** Agree beforehand how long to play; whoever leads when time is up has won. {{ ruling length }}
      If nobody leads, turn to {{ see level_at_time }}.
    brief: |
      **Goal:** {{ plural(goal_points, "point") }} for a live trollkin over the line
      {{ "between the stakes" if scoring == "posts" else "anywhere" }}, carried, lobbed or punted. {{ mark scoring }}
      Play {{ match_rounds }} rounds. {{ mark length }}

  sides:
    title: The Sides
    index: [Goalie, Field players, Substitutes, Great troll, Dark troll]
    text: |
      A side is {{ squad | words }} trolls. Up to {{ great_trolls | words }} may be a great troll; the rest are dark
      trolls. No more than {{ goalies + fielders | words }} are on the field at once.

      - **{{ goalies | Words }} goalie,** usually the great troll, never leaves his own red zone.
      - **{{ fielders | Words }} field players** go where they please, but for the law of the {{ see red_zones }}.
      - **{{ squad - goalies - fielders | Words }} substitutes** wait off the field, and may prowl anywhere round its
        edge. One comes on only when the troll he replaces is over a sideline.

      {{ ruling line_up }}
    brief: |
      **Sides:** {{ goalies }} goalie, {{ fielders }} field players, {{ squad - goalies - fielders }} substitutes; at
      most {{ great_trolls }} great troll.

  sponsors:
    title: Sponsors
    index: [Healing]
    text: |
      Every side needs a sponsor, who must be male and the leader of a cult. Most sponsors patch up their casualties
      as they come off the field. {{ ruling healing }}

  the_field:
    title: Marking Out
    index: [Field, Posts, Rocks and pits]
    index_title: false
    text: |
      **The field** is {{ field_length }} feet long and {{ field_width }} wide. In the middle of each short end is a
      **goal** {{ goal_width }} feet across. Stakes usually show the goals and the corners.

      **A post,** most often of wood, stands on the midline {{ post_distance }} feet out from each goal.

      **Feet and metres.** {{ ruling units }}
    brief: |
      **Field:** {{ field_length }} × {{ field_width }} ft ({{ field_length * foot | decimal(1) }} ×
      {{ field_width * foot | decimal(1) }} m); goals {{ goal_width }} ft; a post {{ post_distance }} ft out from each.
      A metre is {{ 1 / foot | decimal(1) }} ft. {{ mark units }}

  red_zones:
    title: Red Zones
    index: [Possession]
    text: |
      Before each goal lies a red zone, marked out with great care. {{ ruling zone_shape }}

      Your own red zone is always open to you. You may enter **the enemy's** only while your side has the trollkin.
      {{ ruling possession }}
    brief: |
      **Red zone:** a {{ zone_shape }} from the goal to the post. {{ mark zone_shape }} The goalie stays in his. Enter
      the enemy's only with possession; lose it and you have {{ plural(zone_grace, "round") }} to leave.
      {{ mark possession }}

  rites:
    title: Before the Match
    kind: lore
    index: [Sacrifices, Ceremony]
    index_title: false
    text: |
      The posts are holy, and receive sacrifices before play. Nothing is wasted: the victims' blood is used to draw
      the red zones. This is the one solemn moment of the night, and players and crowd stand together to chant for
      victory.

  the_crowd:
    title: The Barrage
    index: [Crowd, Spectators]
    text: |
      Spectators may pelt any opposing player who stands in a red zone, goalies excepted. They throw bones, stones
      and, above all, the jugs they have just emptied.

      Each round that a side is in **the enemy's red zone,** roll {{ crowd_casts }} for the number of missiles, then
      {{ die missiles }} for each one. {{ ruling barrage }}

      {{ ruling crowd_reach }}
    brief: |
      **In {{ "the enemy's" if crowd_reach == "enemy" else "either" }} red zone** {{ mark crowd_reach }} at any time in a
      round: {{ crowd_casts }} missiles for the side. Each hit strikes a random troll there, never a goalie or the trollkin;
      armour counts each time; no Dodge. {{ mark barrage }}

  the_laws:
    title: The Laws
    index: [Fouls, Magic, Warding, Weapons]
    index_title: false
    text: |
      - **Blunt weapons only:** nothing that cuts or impales. Wear any armour you like.
      - **No missiles** but the ball.
      - **No magic** on the field. A Warding makes the user glow, and he is expelled in disgrace.
      - **No maiming** the trollkin on purpose while you hold it. You may parry with it, or let go and then hit it;
        such dodges are all part of the game.
      - **No hurting spectators,** whatever they throw.
      - **No trespassing** in the enemy's red zone without the trollkin.
    brief: |
      **Fouls:** edged or pointed weapons; any missile but the ball; maiming a trollkin you hold; hurting a spectator;
      trespass in a red zone. **Magic:** he glows and is expelled.

  the_giants:
    title: The Giants
    index: [Referees, Giant's kick]
    text: |
      A match normally has {{ referees | words }} giants for referees, who are paid with an enormous dinner afterwards.
      They know one penalty, which is to boot the offender off the field.

      **The chase.** A giant must get within reach. The troll may run or dodge, and if the giant loses interest that is
      the end of the matter. {{ ruling chase }}

      **The kick** has a skill of {{ giant_skill }}%, does {{ giant_damage }} damage and sends the troll
      {{ giant_flight }} metres. {{ ruling kick_details }}

      **And again.** A giant may kick the same troll repeatedly, to finish the job or out of plain bad temper. Once the
      troll is off the field, a substitute may take his place.
    brief: |
      **A giant** chases for {{ giant_patience }} rounds, kicking once in each. {{ mark chase }} **Kick**
      {{ giant_skill }}%, Dodge allowed: {{ giant_damage }} damage less armour, and {{ giant_flight }} m towards the
      nearest sideline. {{ mark kick_details }} Once off, he may be replaced.

  level_at_time:
    title: The Champions' Throw
    index: [Tie-break, Champion]
    index_title: false
    text: |
      If the scores are level when time is up, each side names a **champion** to throw a trollkin. The longer throw
      takes the match. {{ ruling throw_off }}
    brief: |
      **Champions** lob the same trollkin; the longer throw wins. A failed Throw loses {{ lob_scatter }} ft. If level,
      throw again. {{ mark throw_off }}

  not_given:
    title: What the Source Leaves Out
    kind: missing
    text: |
      The source has no statistics for trolls, trollkin or giants, and no rules for combat, Mindlink or Warding: it
      expects you to own RuneQuest. The stock lines here are the editor's, and giants have only their kick. For hit
      locations, strike ranks and spells, go to that game.

  making_trolls:
    title: Making Trolls
    origin: editor
    index: [Characteristics, Making trolls]
    index_title: false
    text: |
      {{ ruling statistics }} Roll each troll's characteristics and skills, work out his hit points and damage bonus,
      and hand him a weapon and some armour; his skin adds to its points. The great troll usually keeps goal. A trollkin wears
      nothing and has Dodge {{ trollkin_dodge }}%.
