rules:
  islanders:
    title: Worship, Law and Bruises
    kind: lore
    index: [Lantern Berth, Harpooners]
    index_title: false
    text: |
      On the islands of the Lantern Berth they play **Talent**. One player hurls a ball, another clubs it as far as
      possible, and then everybody runs into everybody else.

      It is woven into the islanders' worship, their law and their good name, and they hold that it is what makes
      sailors and whalers of them. A side that talks to each other does well. A side that is fit, strong and brutal does
      much better. The **Harpooners** come to watch for recruits, though the law forbids them to play.
  occasions:
    title: Three Kinds of Game
    kind: lore
    index: [Feuds, Weddings]
    index_title: false
    text: |
      **Casual games** make do with whoever and whatever is to hand. Everyone knows how rough is too rough, and nobody
      says.

      **Formal games** have a marked ground, uniforms and picked sides. The friendly ones are exhibitions and weddings,
      where men and women show what they are made of, or just drink and brawl.

      **Serious games** take the place of a family feud, settle a quarrel between crews, or are a public trial by
      combat. Drums go all the way through, tuneless and repetitive, rising with the action. Deaths are unusual, but
      not unknown.
  kit:
    title: What They Wear
    kind: lore
    index: [Uniforms]
    text: |
      The uniform is one loose cotton garment, much like a White City boiler suit. Strips of cloth bind it at the waist,
      at the wrists or upper arms, and at the ankles or above the knees. A peaked cloth cap, tied under the chin, keeps
      the sun off.

      A side wears a single bright colour, and each player's embroidery tells of family, crew, trade and deeds. Plenty
      of people own no kit until a big game or a trial sends them to have it made.
  other_sports:
    title: What the Neighbours Play
    kind: box
    index: [Baronials, White City, Steppe nomads]
    text: |
      **Baronials** box, wrestle and race. In company, a good mercenary is expected to excel at all three.

      **The White City** fills huge public gymnasia with mass callisthenics and standard weights. Its fitness grades
      bring privileges, and honours in military service.

      **Steppe nomads** hold family contests in riding, swordplay, archery and calculation. The head of the family puts
      up livestock, cash or marriage prospects, and a stingy one is despised.
  courts:
    title: Going to Court
    index: [Trials, Judges]
    index_title: false
    text: |
      A defendant may **demand a game**, though the judges can sometimes refuse. Not every case is played. Murder, arson,
      poisoning and the sabotage of boats never are: those go to the Harpooners.

      **Each side brings whom it can,** in a trial as in a feud, so the numbers need not match.

      **The court provides the bat,** of light, hard metal. **The judge picks the ball** from a large collection, some
      kind to the pitcher and some to the batter, according to the evidence so far. {{ ruling ball_numbers }}

      **The result is law,** however the ball was tilted against the side that the judges suspect.
    brief: |
      **The judge's ball** gives the favoured side {{ lowest(draw(judges_balls).bonus) | signed }} or
      {{ highest(draw(judges_balls).bonus) | signed }} to pitch and swing. {{ mark ball_numbers }} Sides may be unequal.
      The result is law.
  court_bat_rule:
    title: The Court Bat
    index: [Star weapons]
    text: |
      A court bat is a **star weapon**. Away from the game it is a {{ club_bonus | signed }} medium club, and it is
      {{ court_bonus | signed }} against anything of about a baseball's size and shape. {{ ruling court_bat }}
    brief: |
      **The court bat** is a {{ club_bonus | signed }} medium club, {{ court_bonus | signed }} against anything like a
      baseball. {{ ruling court_bat }}
  star_metal:
    title: Do Not Mention the Stars
    index_title: false
    kind: lore
    text: |
      The bats are made from asteroids that fell into the sea off the Berth. A nomad would know one at a glance. The
      islanders care nothing for the Star People, and do not thank you for bringing it up.
  bat_tricks:
    title: Tricks and Measurements
    index_title: false
    kind: missing
    text: |
      Island sailors love showy bat-handling and will teach it, but the article gives no rules for that. Nor does it give
      the size of the ground, a unit of distance or a rule for dying. All are left to the referee.
