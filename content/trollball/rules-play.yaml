rules:
  kick_off:
    title: The Drop
    origin: editor
    index: [Kick-off, Restart]
    text: "{{ ruling restarts }}"
    brief: |
      **Start, and after a goal:** sides in their own halves; a giant drops the trollkin at the centre, loose.
      {{ mark restarts }}

  round_order:
    title: Order of a Round
    origin: editor
    text: |
      1. **Substitutes** come on; sponsors heal.
      2. **Trolls move and act,** the carrier first. Opponents may block, grab or strike as he passes. If the trollkin
         is loose, trolls of either side go for it one at a time, the nearest first; toss for ties.
      3. **Giants** chase offenders.
      4. **The crowd** throws.
      5. **The trollkin** struggles if held, and runs if not.
    brief: |
      1. Substitutes on; sponsors heal.
      2. Move and act, carrier first. For a loose ball, the nearest first; toss for ties.
      3. Giants chase offenders.
      4. The crowd throws.
      5. The trollkin struggles or runs.

  moving:
    title: Moving
    index: [Sprinting, Jump]
    text: |
      Trolls move as in RuneQuest. They may **sprint** at up to {{ sprint_speed | times }} their speed, for
      {{ sprint_fatigue | times }} the fatigue. {{ ruling pace }}

      **Rocks and pits.** Roll Jump, as usual, to get on to the one or over the other. {{ ruling terrain }}
    brief: |
      **Move** {{ troll_move }} m, or {{ troll_move * busy_share }} m if you carry or act. {{ mark pace }} **Sprint:**
      ×{{ sprint_speed }} speed, ×{{ sprint_fatigue }} fatigue. **Rocks, pits:** Jump, or stop short. {{ mark terrain }}

  dodging:
    title: Dodging
    index: [Diving dodge]
    text: |
      **An ordinary dodge** is a Dodge roll. **A diving dodge** multiplies your skill by {{ dive_factor }}, but you
      finish on the ground and spend the whole of the next round getting up. {{ ruling skill_limits }}
    brief: |
      **Dodge:** as skill. **Diving:** ×{{ dive_factor }}, but you lose the next round getting up. Skills
      stop at {{ sure_failure - 1 }}%; round up. {{ mark skill_limits }}

  grabbing:
    title: Grabbing
    index: [Grapple, Stealing the ball]
    text: |
      Roll Grapple to lay hands on a trollkin or a troll who is running or dodging. {{ ruling stealing }}
    brief: |
      **Grab:** Grapple; the target may Dodge. To steal, then match STR against the carrier's grip. {{ mark stealing }}
      A trollkin has Dodge {{ trollkin_dodge }}%. {{ mark statistics }}

  struggling:
    title: The Struggle
    index: [Escape, Grip]
    text: |
      The ball does not want to play. At the end of every round, match its STR against its carrier's **grip:**

      - **Two hands:** all his STR.
      - **One hand:** {{ one_hand_share | words }} of his STR.

      {{ ruling struggle }} {{ ruling halves }}
    brief: |
      **End of each round:** trollkin's STR against the carrier's (two hands, no weapon {{ mark struggle }}) or
      {{ one_hand_share | words }} of it (one hand; round {{ halves }} {{ mark halves }}).

  running_loose:
    title: Running Loose
    index: [Loose trollkin, Scatter]
    text: |
      A trollkin that gets free bolts at once. Roll {{ die compass }} for its direction and {{ bolt_length }} for the
      metres it runs. Then it swerves: roll both again, and go on until it is caught or has no movement left this
      round. {{ ruling loose }}
    brief: |
      **Loose:** it runs {{ bolt_length }} m in a {{ die compass }} direction, again and again, until caught or it has
      run {{ trollkin_move }} m. Go for it if a leg ends within {{ catch_near }} ft. The crowd throws it back in.
      {{ mark loose }}

  lobbing:
    title: Lobs
    wide: false
    index: [Throw, Passing]
    text: |
      A lob is a high arc, and its range in metres is **your STR less the trollkin's SIZ.** Roll Throw. Succeed, and
      it comes down on the very spot; fail, and it comes down within {{ lob_scatter }} feet of it.
      {{ ruling wild_lob }}
    brief: |
      **Lob** (Throw): STR − trollkin's SIZ in metres. Success: on the spot. Failure: {{ lob_scatter }} ft off,
      {{ die compass }} direction. {{ mark wild_lob }}

  punting:
    title: Punts
    index: [Kick]
    text: |
      A punt's range in metres is **your STR.** Roll Kick. Succeed, and the trollkin comes down {{ punt_scatter }} feet
      from where you aimed, in a {{ die compass }} direction, having suffered your damage bonus. Fail, and you drop it
      and it runs loose. {{ ruling punt_details }}
    brief: |
      **Punt** (Kick): STR in metres. Success: {{ punt_scatter }} ft off, {{ die compass }} direction; it takes
      your damage bonus. Failure: dropped, loose. Either may be aimed short. {{ mark punt_details }}

  catching:
    title: Catches
    text: |
      Catching is a Throw roll, and the further off the trollkin comes down, the harder it is. {{ ruling catch_reach }}
    brief: |
      **Catch:** either side, the nearest first; a goalie gets under any shot. Dropped, it is loose.
      {{ mark catch_reach }}

  blocking:
    title: Blocks
    index: [Collision]
    text: |
      When two trolls collide, **each** matches his SIZ against the other's on the resistance table. A success floors
      the other troll, so one may fall, or both, or neither. {{ ruling collisions }}
    brief: |
      **Block:** he may Dodge; if not, each rolls SIZ against SIZ, and a success floors the other. The floored drop the
      trollkin and take a round to rise. {{ mark collisions }}

  fighting:
    title: Blows
    origin: editor
    index: [Combat, Parry]
    text: |
      Hitting other players is legal, and expected; so is hitting a loose trollkin. Use RuneQuest's combat rules, or this short cut: roll your
      **Attack** skill, and let the target Dodge. A blow that lands does its weapon's damage plus your damage bonus,
      less his armour.

      **Parrying with the ball.** {{ ruling parrying }}
    brief: |
      **Blow:** Attack, then his Dodge; weapon + bonus − armour. A carrier may instead **parry** at Throw, and the
      trollkin takes it. {{ mark parrying }}

  casualties:
    title: Casualties
    index: [Death, Resurrection, Substitutes]
    text: |
      **The hurt** must be over a sideline before a substitute comes on. They may walk, or be helped, carried, shoved
      or dragged.

      **The dead** are restored to life by the god of the game, once the body is off the field. Until it is,
      there is no substitute either. {{ ruling returning }}
    brief: |
      **No substitute** until the hurt or dead troll is off the field. There sponsors heal {{ sponsor_healing }} a round
      {{ mark healing }} and the dead rise, whole. Both return as substitutes. {{ mark returning }}

  dead_ball:
    title: Dead Ball
    kind: box
    index: [Priestess, Mindlink, Trollkin]
    text: |
      Only one trollkin is in play at a time, but a match gets through several. The best seat at the ground belongs to
      a priestess, a noted beauty, who is in Mindlink with the ball and **faints when it dies.** Play stops until she
      has been brought round and a new trollkin found, usually by snatching one at random from the crowd.
    brief: |
      **Dead trollkin:** the priestess faints and the clock stops. Drop a new one on the spot. {{ mark restarts }}

tables:
  actions:
    title: What a troll can do
    wide: true
    key: Action
    columns: {skill: Roll, effect: What happens}
    rows:
      Block: [SIZ v SIZ, "Both trolls roll, and each success floors the other."]
      Catch: [Throw, "Full skill if it lands on you, otherwise {{ catch_share | words }}."]
      Dodge: [Dodge, "Skill ×{{ dive_factor }} if you dive, but you lose the next round."]
      Grab: [Grapple, Seize a running trollkin or troll.]
      Jump: [Jump, "Mount a rock, clear a pit or dive for a catch."]
      Lob: [Throw, "Flies STR − its SIZ in metres; {{ lob_scatter }} feet astray if you fail."]
      Punt: [Kick, "Flies STR metres, {{ punt_scatter }} feet astray; dropped if you fail."]

  catch_bands:
    title: Making a catch
    index_title: false
    key: It lands
    columns: {within: Within, skill: Roll}
    rows:
      On you: ["{{ catch_on }} ft", Throw]
      Close by: ["{{ catch_near }} ft", "{{ catch_share | Words }} Throw"]
      Further off: ["{{ catch_dive }} ft", "Jump, then {{ catch_share | words }} Throw"]
    text: The distances are the editor's. {{ mark catch_reach }}

  missiles:
    title: Missiles from the crowd
    index_title: false
    die: d6
    columns: {effect: Missile, damage: Damage}
    rows:
      1: [Hits, d4]
      2: [Hits hard, 2d4]
      3-6: [Misses, 0]

  compass:
    title: Which way it goes
    die: d8
    columns: {way: Direction}
    rows:
      1: north
      2: north-east
      3: east
      4: south-east
      5: south
      6: south-west
      7: west
      8: north-west
    text: For a bolting trollkin, a punt or a wild lob. The numbering is the editor's.
