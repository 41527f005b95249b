rulings:
  scoring:
    title: Scoring
    question: Where, and how, must the trollkin cross the line?
    readings:
      posts: It must be carried over between the goal stakes, or lobbed or punted to come down alive behind them.
      line: It may be carried over the end line anywhere, or lobbed or punted to come down alive behind it.
    why: If any part of the line would do, the goal would have no purpose.
  length:
    question: How long is a match?
    choice: "{{ match_rounds | Words }} rounds will do, with the clock stopped for dead balls."
    why: A match needs time for a few goals, and must fit one sitting.
  line_up:
    question: Must the great troll keep goal, and who replaces a goalie?
    choice: The great troll may play in the field. Whoever replaces a goalie becomes the goalie.
    why: The source gives a custom, not a law.
  healing:
    question: How fast do sponsors heal?
    choice: A troll off the field regains {{ sponsor_healing }} hit points a round.
    why: No figure is given, and quick healing keeps the bench turning over.
  units:
    question: Is the game measured in feet or metres?
    choice: >-
      The field and all scatter are in feet, runs and ranges in metres. A metre is {{ 1 / foot | decimal(1) }} feet,
      so the field is {{ field_length * foot | decimal(1) }} by {{ field_width * foot | decimal(1) }} metres.
    why: The source mixes them, and scatter read as metres would be far wilder.
  zone_shape:
    title: Red zones
    question: What shape is a red zone?
    readings:
      triangle: It is the triangle between the goal stakes and the post.
      box: It is as wide as the goal, and reaches out to the post.
      band: It spans the field, from the end line out to the post.
    why: The triangle is the only shape that the stakes and the post fix.
  possession:
    question: What of attackers in the zone when the trollkin is in the air, or lost?
    choice: >-
      You keep possession through your own pass. Once it is lost, you have {{ plural(zone_grace, "round") }} on your
      feet to get out.
    why: Without some grace, every pass and every fumble would be a foul.
  table_ends:
    title: Resistance
    question: Can a resistance roll be certain?
    readings:
      clamped: The chance is never under {{ resist_floor }}% or over {{ resist_ceiling }}%.
      automatic: Off the end of the table, success or failure is automatic.
    why: Even a great troll should have something to fear.
  plain_rolls:
    question: Do criticals, specials and fumbles count?
    choice: The odds and examples here use plain success and failure, total hit points and fresh trolls.
    why: The source gives them no effect on the ball.
  restarts:
    question: How does play start and restart?
    choice: >-
      To begin, and after each goal, the sides stand in their own halves and a giant drops the trollkin, loose, at the
      centre. After a dead ball he drops the new one where the old one fell.
    why: The source has no kick-off.
  pace:
    question: How far does a troll move?
    choice: >-
      A troll covers {{ troll_move }} metres in a round, or {{ troll_move * busy_share }} if he carries the trollkin,
      acts or does both. A sprint multiplies either distance.
    why: The source gives no speeds, and a carrier should have to sprint to score from the centre.
  terrain:
    question: Does the field have rocks and pits?
    choice: Both are optional. A troll who fails stops short.
    why: The source mentions them only under Jump.
  skill_limits:
    question: What of skills that are halved, or doubled past certainty?
    choice: No skill counts for more than {{ sure_failure - 1 }}%, and fractions round up.
    why: The highest rolls always fail in RuneQuest.
  stealing:
    question: Can a grab be dodged, and how is the trollkin taken from a carrier?
    choice: >-
      The target may Dodge. To take the trollkin from a carrier, grab him, then match your STR against his grip.
    why: A thief fights the same grip as the trollkin does.
  struggle:
    question: How is the struggle rolled, and why use one hand?
    choice: The trollkin rolls, on the resistance table. A carrier who uses both hands cannot use a weapon.
    why: The source names no table, and the safer grip should cost something.
  halves:
    title: Half STR rounds
    question: How is a one-handed grip rounded?
    readings:
      up: A one-handed grip rounds up.
      down: A one-handed grip rounds down.
    why: Skills and hit points round up too.
  loose:
    question: How far does a loose trollkin run, and what if it leaves the field?
    choice: >-
      It has {{ trollkin_move }} metres a round, the last leg cut short. If it leaves the field the crowd throws it
      back at that spot; running through a goal by itself scores nothing. A troll who has not acted may go for it
      if a leg ends within {{ catch_near }} feet of him.
    why: No movement is given, and somebody has to earn the point.
  wild_lob:
    question: Where does a failed lob land, and what if the trollkin is too big to throw?
    choice: >-
      Take the full distance rolled, in a {{ die compass }} direction. Anyone can lob
      {{ plural(shortest_lob, "metre") }}.
    why: A wild lob should scatter just as a punt does.
  punt_details:
    question: Are ranges fixed, and how is a punt's damage taken?
    choice: >-
      You may punt or lob short of your range. Punt damage comes off total hit points, with no armour; no bonus, no
      damage.
    why: Nobody could pass at a fixed range.
  catch_reach:
    question: How near is near, and what follows a dropped catch?
    choice: >-
      Anyone within {{ catch_dive }} feet may try, on either side, the nearest first. If nobody holds it, the trollkin
      is loose and unhurt. A goalie who has not acted gets right under any shot.
    why: The source has three bands but no distances. Ours cover any scatter, and a high arc gives a goalie time.
  collisions:
    question: What makes a collision, and what does a fall cost?
    choice: >-
      Run into an opponent on purpose and you collide, unless he Dodges. A floored troll drops the trollkin and takes
      a round to rise.
    why: A fall should cost as much as a diving dodge.
  parrying:
    question: How do you parry with a trollkin?
    choice: Roll Throw in place of Dodge. If you succeed, the trollkin takes the blow.
    why: The source allows it but gives no roll, and Throw is the skill for handling the ball.
  returning:
    question: When do the hurt and the dead come back?
    choice: >-
      The dead rise whole. The healed and the risen return as substitutes; with none to hand, play
      short. The end lines count as sidelines.
    why: A side should not run out of trolls.
  barrage:
    question: Whom does the crowd hit?
    choice: >-
      Roll once for the side if any of it was there at any time in the round. Each hit strikes one of those trolls at
      random, never the trollkin. Armour counts against each; nobody may Dodge.
    why: A roll for every troll would make escorts suicidal.
  crowd_reach:
    title: Zone pelted
    question: Is a side pelted in its own red zone?
    readings:
      enemy: In practice the crowd leaves a side alone in its own red zone.
      either: Field players in their own red zone draw a barrage too.
    why: The source's laws allow it in both zones, but its dice are only for the enemy's.
  chase:
    question: Do giants see every foul, and when do they lose interest?
    choice: >-
      Every foul is seen. The giant keeps at it for {{ giant_patience }} rounds and gets one kick in each; running
      away is a Dodge. A booted troll may return as a substitute, but one expelled for magic may not.
    why: The source gives giants no speed and no span of attention.
  kick_details:
    question: Can a giant's kick miss, and which way does the troll go?
    choice: >-
      It still misses on {{ sure_failure }} or more, and can be dodged. Roll damage and distance separately; armour
      counts, and the giant adds no bonus. The troll flies towards the nearest sideline.
    why: The kick is a skill roll like any other, and its purpose is to remove the troll.
  throw_off:
    question: How is the champions' throw measured?
    choice: >-
      Both lob the same trollkin as far as they can, and roll Throw; a failure falls {{ lob_scatter }} feet short. If
      they are level, they throw again.
    why: On range alone, champions of equal STR would tie for ever.
  statistics:
    question: What are the players' statistics?
    choice: Use your own RuneQuest trolls, or the stock lines given here.
    why: The source has none.
