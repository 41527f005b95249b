tables:
  tactics:
    title: Tactics
    origin: editor
    wide: true
    key: Tactic
    columns: {attack: With the ball, defence: Without it}
    rows:
      steady: ["The strongest spare player shoves until the side has {{ steady_lead }} more standing or the ball is hot; one Defends against a shove already declared; the rest throw.", "All intercept, but one shoves the carrier after a hot hit or against brawlers."]
      classic: [All throw., All intercept.]
      spoiling: [One always Defends the carrier; the rest throw., One shoves the carrier; the rest intercept.]
      rough: [The carrier throws; the rest shove., All intercept.]
      brawl: ["All shove, and nobody throws unless the rules insist.", All shove the carrier.]
    text: Whatever its tactic, a whole side shoves a carrier who has not thrown in the last pass.

  given_names:
    title: Players' names
    origin: editor
    die: d66
    rows: {11: Aruk, 12: Bessa, 13: Brog, 14: Corva, 15: Daveth, 16: Ekko, 21: Ennok, 22: Falka, 23: Garrow,
      24: Gethi, 25: Hakka, 26: Hulda, 31: Ilvo, 32: Jorra, 33: Kethra, 34: Korm, 35: Lanak, 36: Lothi, 41: Maug,
      42: Mirra, 43: Nakka, 44: Odrun, 45: Ostra, 46: Pavo, 51: Quarl, 52: Rauk, 53: Runa, 54: Skarn, 55: Tavi,
      56: Thessa, 61: Ulma, 62: Urd, 63: Vanko, 64: Wenna, 65: Yarro, 66: Zurl}

  nicknames:
    title: Names earned on the pillars
    origin: editor
    rows: [Twice-Fallen, Goatbitten, Longreach, Butterthumb, Cloudbotherer, Stump-Hugger, the Avalanche, Never-Ducks,
      Half-an-Ear, Softlander, Wrong-Pillar, the Unshoved, Hairball, Eagle-Teaser, Slow-to-Speak, Elbows, Lichenfoot,
      Almost-Caught-It, the Plummet, Mother's Pride]

  team_names:
    title: Teams
    origin: editor
    rows: [Cornice Crows, Moraine Rams, Thin Air Yaks, Tarn Wolves, Icefall Choughs, Cairn Bears, North Face Hares,
      Talus Lynxes, Rime Ravens, Saddleback Boars, Crevasse Stoats, Windgap Vultures]

  grounds:
    title: Grounds
    origin: editor
    rows:
      - basalt columns beside a steaming spring
      - the stumps of a pine wood that an avalanche felled
      - "{{ roll d6 + platforms }} boulders left by a glacier, which is coming back for them"
      - the pillars of a roofless dwarven hall
      - stepping stones in a tarn, with {{ roll d4 + 1 }} inches of ice on it
      - the backbone of something very large
      - chimney stacks poking out of a buried village
      - ice pillars, cut at dawn and shorter by noon
      - the heads of a row of forgotten kings
      - salt stacks, much licked by the goat
      - the piers of a bridge that a giant borrowed
      - old cairns in a meadow of waist-high nettles

  stakes:
    title: Stakes
    origin: editor
    rows:
      - the summer grazing on the south slope
      - "{{ roll 2d6 }} goats, not counting the one that kicks off"
      - the right to name a newly climbed peak
      - the dry end of the winter cave
      - "{{ roll d4 + 1 }} wheels of cheese older than the players"
      - who must tell the chief about the rope bridge
      - first pick of the mammoth
      - safe passage for a party of lowlanders
      - the last word in an argument begun {{ roll 3d20 }} years ago
      - a captain's braid, to be cut off on the spot
      - a winter of carrying the other side's firewood
      - the ball, which was somebody's favourite goat

  kick_offs:
    title: What the goat does
    origin: editor
    die: 2d6
    rows:
      2: The goat recognises the ball. After a respectful silence, the referee throws it in.
      3: The goat kicks the referee, who lets go of the ball.
      4: The goat eats {{ roll d4 + 1 }} stitches first, and the ball goes up trailing straw.
      5: The goat has climbed a platform and will not come down. The referee throws in.
      6: The goat looks away, then back-heels it with contempt.
      7: The goat kicks high and true, and the elders nod.
      8: The goat takes a long run-up and uses its head.
      9: No goat will volunteer, so the referee throws in.
      10: The goat misses {{ roll d4 + 1 }} times, and pretends it meant to.
      11: The kick strikes a pillar, a spectator and another pillar on its way up.
      12: The ball vanishes into cloud, and comes back with frost on it.

  incidents:
    title: Meanwhile, in the crowd
    origin: editor
    rows:
      - An elder explains that the pillars were higher in her day.
      - A child keeps the score aloud, wrongly.
      - An eagle circles, taking an interest in the ball.
      - A lowland pedlar sells {{ roll 2d6 }} helmets, all too small.
      - The cheering starts a modest avalanche on the next mountain.
      - Two uncles begin a side bet over {{ draw stakes }}.
      - A halfling asks whether she might have a go.
      - Cloud rolls in, and the back rows follow the game by ear.
      - A retired champion called {{ draw given_names }} {{ draw nicknames }} shouts advice to both sides.
      - A scout from a southern arena is found, and shown the quick way down.
      - The goat's relatives arrive, and watch without blinking.
      - Someone's grandfather wakes and asks if it is still the same game.
