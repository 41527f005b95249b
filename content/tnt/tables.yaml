tables:
  tongues:
    title: Tongues
    origin: editor
    die: d100
    columns: [Tongue, Kind]
    rows:
      01-50: [Common Tongue, High]
      51-58: [Elven, High]
      59-66: [Dwarvish, High]
      67-73: [Orcish, High]
      74-78: [Trollish, High]
      79-83: [Goblin, High]
      84-86: [Dragon, High]
      87-90: [Cow, Low]
      91-93: [Pig, Low]
      94-96: [Goose, Low]
      97-99: [Eel, Low]
      00: [Wizard Speech, Neither]
  delver_names:
    title: Delvers' names
    origin: editor
    die: d20
    columns: [Name, Known for]
    rows:
      1: [Brann, counting the torches aloud]
      2: [Hodda, biting every coin]
      3: [Wat, having been dead once]
      4: [Ilse, mapping in ink]
      5: [Corvin, owing money on every level]
      6: [Mab, listening at open doors]
      7: [Oswy, a pole one foot too short]
      8: [Tace, never going first]
      9: [Jory, naming the rats]
      10: [Sunniva, excellent sandwiches]
      11: [Pell, touching things]
      12: [Gudrun, her late partners]
      13: [Fenn, whistling in ambushes]
      14: [Yolande, reading the small runes]
      15: [Crispin, clean boots]
      16: [Nessa, haggling with traps]
      17: [Ulric, a door-shaped shoulder]
      18: [Bettris, knowing a short cut]
      19: [Quill, writing the ballad first]
      20: [Rook, leaving with more spoons]
  party_names:
    title: Companies
    origin: editor
    rows:
      - The Equal Shares
      - The Torchbearers' Union
      - The Late Arrivals
      - The Friends of the Deceased
      - The Left-Hand Wall Society
      - The Unpaid Bar Bill
      - The Second Attempt
      - The Long Rope Company
      - The Next of Kin
      - The Cautious Optimists
      - The Widow Pargeter's Lodgers
      - The Remaining Volunteers
  recruits:
    title: Who answers the notice
    origin: editor
    die: d6
    columns: [Kindred, Native tongue]
    rows:
      1-4: [Human, Common Tongue]
      5: [Dwarf, Dwarvish]
      6: [Elf, Elven]
    text: Only the kindreds for which the notes give figures.
  lairs:
    title: Lairs
    origin: editor
    rows:
      - a flooded wine cellar, {{ roll d3 }} ft deep in a poor year
      - the waiting room of a wizard dead these {{ roll 2d6 x 10 }} years
      - a chapel to a god who has moved away
      - a stair that goes down in both directions
      - the kitchen of something with very high shelves
      - a gallery of {{ roll 3d6 }} statues, all looking surprised
      - a mushroom farm, lately gone over to meat
      - a tomb with the name left blank
      - a toll bridge over nothing at all
      - a library where the books are chained for your safety
      - the inside of a stopped clock
      - a throne room, {{ roll d6 + 1 }} coups out of date
  perils:
    title: Perils at the door
    origin: editor
    die: d12
    columns: [Peril, Save]
    rows:
      1: [The floor tilts like a tray., DEX]
      2: [Darts hiss out of a smiling fresco., LK]
      3: [The portcullis comes down early., ST]
      4: [A puffball bursts underfoot., CON]
      5: [The warning is written backwards., IQ]
      6: [The door knocker takes offence., CHR]
      7: [Somebody has waxed the steps., DEX]
      8: [The ceiling sheds a few bricks., LK]
      9: [A sluice opens at knee height., ST]
      10: [The air has been used before., CON]
      11: [Only the prime-numbered flagstones are safe., IQ]
      12: [A ghost demands to know who invited you., CHR]
  monsters:
    title: Things in the dark
    index: [Monsters]
    index_title: false
    origin: editor
    die: d20
    columns: {name: Monster, mr: MR, look: What you notice, blow: How it fights}
    rows:
      1: [cellar goblin, 16, a saucepan worn with pride, ankle-high stabbing]
      2: [tomb rat, 16, rings on every toe, yellow teeth]
      3: [candle wight, 18, a smell of birthdays, scalding wax]
      4: [clerk skeleton, 18, a form to be filled in, a sharpened ruler]
      5: [bog hound, 20, wet footprints on the ceiling, snapping jaws]
      6: [orc bailiff, 22, a list of your belongings, the butt of a writ]
      7: [ghoul, 24, a napkin tucked in, filthy nails]
      8: [cave goose, 24, no fear whatever, beak and wing]
      9: [rust beetle, 26, a taste for buckles, grinding mandibles]
      10: [coat-stand horror, 28, far too many hats, brass hooks]
      11: [loom spider, 30, a tapestry of your arrival, needle feet]
      12: [gargoyle, 34, a mouthful of gutter, stone knuckles]
      13: [pudding, 38, somebody's boots inside, smothering folds]
      14: [mole bear, 42, a squint and a temper, shovel claws]
      15: [python, "{{ python_mr }}", a delver-shaped bulge, tightening coils]
      16: [ogre cook, 54, an eye for portions, a swung ladle]
      17: [toll troll, 60, a tariff carved on its chest, the barrier pole]
      18: [minotaur, 66, a ball of other people's string, lowered horns]
      19: [bell golem, 72, a ringing in your ears, a bronze clapper]
      20: [coal wyrm, 80, a warm draught, sparks and cinders]
  stunts:
    title: Desperate stunts
    origin: editor
    die: d12
    columns: {text: The delver, save: Save}
    rows:
      1: [heaves a bench into the thick of it, ST]
      2: [tears a door off and charges behind it, ST]
      3: [spots an old wound and goes for it, IQ]
      4: [works out what is holding the roof up, IQ]
      5: [swings with both eyes shut, LK]
      6: [pulls the nearest lever, LK]
      7: [takes a blow on purpose to get close, CON]
      8: [wades straight through the brazier, CON]
      9: [goes in by way of the chandelier, DEX]
      10: [slides underneath and strikes upwards, DEX]
      11: [shouts “Behind you!” with real feeling, CHR]
      12: [claims to be from the landlord, CHR]
  loot:
    title: Loot
    origin: editor
    rows:
      - "{{ roll 3d6 x 10 }} gold pieces, glued together"
      - a kris, which explains the dead wizard
      - a deluxe staff that clears its throat
      - a map of this room, very accurate
      - "{{ roll 2d6 }} garnets in a sock"
      - a phrase book of {{ draw tongues }}, mostly apologies
      - a crown, {{ roll d3 + 1 }} sizes too large
      - the deeds to {{ draw lairs }}
      - a silver buckler with a bite out of it
      - "{{ roll d6 + 1 }} bottles marked “Probably Healing”"
      - the last party's wages, {{ roll 4d6 x 10 }} gold pieces
      - a key to the door just broken down
