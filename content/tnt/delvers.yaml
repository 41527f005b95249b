rules:
  the_notes:
    title: A Light Game
    kind: lore
    index: [Delvers]
    index_title: false
    text: |
      Tunnels & Trolls calls its adventurers **delvers** and sends them down a hole. A party usually has one wizard,
      and most of the rest are warriors.

      These pages follow notes written for referees who want to run its adventures under other rules. That takes some
      work, but the game is small and simple enough to map on to almost anything. In principle it needs only
      d{{ combat_die }}s, though scenarios reach for other dice too.
  game_time:
    title: Time
    keep_together: true
    index: [Round, Turn]
    text: |
      **A combat round** lasts {{ round_minutes }} minutes.

      **A full turn** lasts {{ turn_minutes }} minutes, or {{ turn_minutes // round_minutes | words }} rounds.
    brief: "**Round:** {{ round_minutes }} minutes. **Turn:** {{ turn_minutes }} minutes."
  negotiable:
    title: Fun Comes First
    index_title: false
    kind: box
    text: |
      Realism gives way to fun, and every rule is open to haggling. Attributes soar in play, far past anything human;
      if you convert a veteran to another game, you must decide how to show it.
  not_in_the_notes:
    title: What You Will Not Find
    kind: missing
    index: [Spells]
    text: |
      The notes list no spells or spell costs. They do not say how
      much a staff saves, how far a kris reaches, how most kindreds alter attributes, what earns Adventure Points or how
      far a new level raises a score. For all these, see the game's rulebook. {{ mark no_lists }}
  rolling_up:
    title: Attributes
    index: [Character creation]
    text: |
      **Roll {{ attribute_dice }}** for each of the {{ len(rows(attributes)) | words }} attributes. That gives
      {{ lowest(roll(attribute_dice)) }} to {{ highest(roll(attribute_dice)) }}; the ordinary run is {{ adds_below }} to
      {{ adds_above }}, where {{ chance(attribute_adds(roll(attribute_dice)) == 0) | percent(0) }} of rolls fall.
      Then choose a type and a kindred, work out your Adds and roll for languages.

      **Minimum scores** guard the good things: ST and DEX for arms and armour, IQ and DEX for spells.

      **High CHR** makes a leader. Monsters have negative CHR by custom, which has no effect in the rules.
    brief: |
      **Roll {{ attribute_dice }}** each for ST, IQ, LK, CON, DEX and CHR. Dwarf: ST ×{{ dwarf_st }}. Elf: CHR
      ×{{ elf_chr }}, rounded up. {{ mark kindred_rounding }}
  kindreds:
    title: Kindreds
    index: [Dwarves, Elves]
    text: |
      Be a human, dwarf, elf, hobbit, fairy or leprechaun, or anything else that the GM will stand for. (The writer of
      the notes has no time for fairies and leprechauns.) Each kindred adjusts the rolled attributes, but the notes give
      only two of the adjustments. {{ ruling kindred_rounding }}

      Most starting scores are under 20, and none passes {{ highest(roll(attribute_dice)) * dwarf_st }}.
  speed:
    title: Speed
    text: |
      Some tables add **Speed (SP)**. It is a plain {{ attribute_dice }} whatever your kindred, and it never rises.
  personal_adds:
    title: Adds
    index: [Missile Adds]
    text: |
      Look at **ST, LK and DEX**. Each point over {{ adds_above }} is worth +1, and each point under {{ adds_below }}
      costs 1. {{ ruling neutral_band }} The sum is your **personal Adds**, which go on every combat score.

      **Missile Adds** are the same, but the DEX part, good or bad, counts {{ missile_dex | times }}. {{ ruling missiles }}
    brief: |
      **Adds:** on each of ST, LK and DEX, +1 a point over {{ adds_above }}, −1 a point under {{ adds_below }}.
      {{ mark neutral_band }}
      **Missile Adds:** the DEX part counts ×{{ missile_dex }}; use them in an ordinary score. {{ mark missiles }}
  delver_types:
    title: The Four Types
    index: [Warriors, Wizards, Rogues, Warrior-wizards]
    index_title: false
    text: |
      **Warriors** may wield anything for which they have the ST and DEX. Their armour and shields stop
      {{ warrior_armour | times }} the usual hits.

      **Wizards** cast spells. Of ordinary weapons they may use only those of {{ wizard_dice }} dice or fewer: daggers
      and sticks.

      **Rogues** cast spells with difficulty, and get nothing extra from armour.

      **Warrior-wizards** must roll {{ gifted_minimum }} or more for every attribute, which is about
      {{ chance(born_gifted()) | one_in }}. {{ ruling gifted }} For all that, the notes rate them little above rogues,
      and rogues poorly.
    brief: |
      **Warriors** count armour and shields ×{{ warrior_armour }}; no other type does. {{ mark gifted }}
      **Wizards** use ordinary weapons of up to {{ wizard_dice }} dice. **Rogues** cast with difficulty.
      **Warrior-wizards** need {{ gifted_minimum }}+ on every attribute as rolled. {{ mark gifted }}
  wizardry:
    title: Magic
    index: [Meteoric iron, Kris, Recovering Strength]
    text: |
      **Casting** drains the wizard's ST for a while. The limit is {{ plural(spells_a_round, "spell") }} a round, so
      {{ spells_a_turn() }} a turn.

      **Spent ST** returns at {{ st_recovery }} for each turn of light activity. The GM may refuse it after a turn of
      hard work.

      **Wizards sense magic** within {{ sense_feet }} feet, and can tell good from bad.

      **Meteoric iron** cancels nearby magic of levels 1 to {{ iron_level }}. The kris, a wavy dagger, is forged from
      it, and wizards keep well away.
    brief: |
      **Spells** cost ST, less with a staff; {{ spells_a_round }} a round. ST returns at {{ st_recovery }} a restful
      turn. Wizards **sense magic** within {{ sense_feet }} ft. **Meteoric iron** (a kris) cancels nearby magic of levels
      1–{{ iron_level }}.
  staves:
    title: Mind the Staff
    kind: box
    index: [Staff]
    index_title: false
    text: |
      A magic staff lowers the ST cost of spells. A **deluxe staff** is awake, learns spells, and may drain whoever
      holds it for purposes of its own. Warriors think twice before robbing a dead wizard.
  advancement:
    title: Levels
    index: [Adventure Points]
    text: |
      **Adventure Points** (AP) bring levels, and GMs are free with them. Each new level raises at least
      {{ level_raises | words }} attribute. {{ ruling level_gaps }}
    brief: |
      **Levels:** level 2 at {{ lookup(known_levels, 2).ap }} AP, level 3 at {{ lookup(known_levels, 3).ap }}. Each
      raises at least {{ level_raises | words }} attribute.
  languages:
    title: Languages
    index: [Wizard Speech, Common Tongue]
    text: |
      Everyone has a **native tongue**: Elven, Dwarvish, Orcish and so on. Roll for one more for each point of IQ over
      {{ tongue_iq }}; {{ chance(draw(tongues).text == "Common Tongue") | percent(0) }} of rolls give the Common Tongue.
      {{ ruling tongue_rolls }}

      **High Tongues** are those of thinking folk and dragons. **Low Tongues** are those of cattle and other things
      that get eaten. **Wizard Speech** is a vague sort of telepathy: everyone understands it, and very few, not all of
      them wizards, can speak it.
    brief: "**Languages:** your own, and a roll for each point of IQ over {{ tongue_iq }}."

tables:
  attributes:
    title: The attributes
    index_title: false
    key: Short
    columns: [Attribute]
    rows:
      ST: Strength
      IQ: Intelligence
      LK: Luck
      CON: Constitution, or health
      DEX: Dexterity
      CHR: Charisma
  kindred_factors:
    title: Known adjustments
    index_title: false
    key: Kindred
    columns: {attribute: Attribute, factor: Times}
    rows:
      Dwarf: [ST, "{{ dwarf_st }}"]
      Elf: [CHR, "{{ elf_chr }}"]
  known_levels:
    title: Known levels
    index_title: false
    key: Level
    columns: {ap: Adventure Points}
    rows:
      2: 1,000
      3: 3,000
      20: 16,000,000

figures:
  adds_ruler:
    title: What a score adds
    origin: editor
    wide: true
    file: adds.svg
    data:
      scale: "[[n, attribute_adds(n)] for n in range(adds_below - 6, adds_above + 9)]"

procedures:
  attribute_adds:
    about: What one score is worth in Adds.
    inputs: score
    steps: |
      return max(0, score - adds_above) - max(0, adds_below - score)
  adds_of:
    about: Personal Adds, hand to hand or with a missile.
    inputs: st, lk, dex, missile=False
    steps: |
      return attribute_adds(st) + attribute_adds(lk) + attribute_adds(dex) * (missile_dex if missile else 1)
  work_out_adds:
    inputs: st, lk, dex, who="The delver"
    steps: |
      say "ST {st} gives {attribute_adds(st):+}, LK {lk} gives {attribute_adds(lk):+} and DEX {dex} gives {attribute_adds(dex):+}."
      say "{who} has Adds of {adds_of(st, lk, dex):+}, or {adds_of(st, lk, dex, True):+} with a missile."
      return adds_of(st, lk, dex)
  qualifies:
    about: Whether these scores, as rolled, allow a warrior-wizard.
    inputs: scores
    steps: |
      return min(scores) >= gifted_minimum
  born_gifted:
    about: Whether a new delver may be a warrior-wizard.
    inputs: with_speed=False
    steps: |
      for n in range(len(rows(attributes)) + with_speed):
        score = roll(attribute_dice)
        if not qualifies([score]): return False
      return True
  adjusted:
    about: A rolled score after the kindred's adjustment.
    inputs: score, attribute, kindred
    steps: |
      for row in rows(kindred_factors):
        if row.key == kindred and row.attribute == attribute: score = round_up(score * row.factor)
      return score
  roll_attributes:
    about: A new delver's scores.
    inputs: kindred="Human", who="The delver"
    steps: |
      scores = {st: 0, iq: 0, lk: 0, con: 0, dex: 0, chr: 0}
      rolled = []
      for row in rows(attributes):
        score = roll(attribute_dice)
        rolled += [score]
        scores[lower(row.key)] = score
      say "{who} rolls {[row.key + ' {score}' for row, score in zip(rows(attributes), rolled)]}."
      for row in rows(kindred_factors):
        if row.key == kindred:
          scores[lower(row.attribute)] = adjusted(scores[lower(row.attribute)], row.attribute, kindred)
          say "Being of {lower(kindred)} stock makes that {row.attribute} {scores[lower(row.attribute)]}."
      return {**scores, gifted: qualifies(rolled)}
  roll_speed:
    about: The optional attribute.
    steps: |
      return roll(attribute_dice)
  tongue_count:
    about: Rolls on the language table.
    inputs: iq
    steps: |
      return max(0, iq - tongue_iq)
  learn_tongues:
    about: Every language that a delver knows.
    inputs: iq, native="Common Tongue", who="The delver"
    steps: |
      known = [native]
      for n in range(min(tongue_count(iq), len(rows(tongues)) - 1)):
        tongue = draw(tongues).text
        while tongue in known:
          tongue = draw(tongues).text
        known += [tongue]
      say "With IQ {iq}, {who} speaks {known}."
      return known
  roll_delver:
    about: Attributes, Adds and languages.
    inputs: kindred="Human", native="Common Tongue", who="The delver"
    steps: |
      scores = roll_attributes(kindred, who)
      bonus = work_out_adds(scores.st, scores.lk, scores.dex, who)
      known = learn_tongues(scores.iq, native, who)
      return {**scores, adds: bonus, speaks: known}
  spells_a_turn:
    steps: |
      return turn_minutes // round_minutes * spells_a_round
  recover_strength:
    about: ST after some turns, restful or not.
    inputs: st, full, turns, restful=True, who="The wizard"
    steps: |
      if restful: st = min(full, st + turns * st_recovery)
      say "After {plural(turns, 'turn')} of {'light activity' if restful else 'hard work'}, {who} has ST {st} of {full}."
      return st

examples:
  adds_example:
    title: Strong, quick and cursed
    call: work_out_adds(sample_st, sample_lk, sample_dex, who="Wat")
  new_delver_example:
    title: A new dwarf
    call: roll_delver("Dwarf", "Dwarvish", who="Hodda")
    want: result.st >= 11 * dwarf_st and len(result.speaks) == 2

claims:
  gifted_odds: {text: A new delver may be a warrior-wizard, figure: chance(born_gifted()), stated: 1 in 360}
  lowest_score: {text: The lowest rolled attribute, figure: lowest(roll(attribute_dice)), stated: 3, printed: false}
  highest_score: {text: The highest rolled attribute, figure: highest(roll(attribute_dice)), stated: 18, printed: false}
  highest_start:
    text: The highest starting score, a dwarf's ST
    figure: highest(adjusted(roll(attribute_dice), "ST", "Dwarf"))
    stated: 36
    printed: false
  sample_adds: {text: "Adds for ST 15, LK 4 and DEX 20", figure: "adds_of(15, 4, 20)", stated: 6, printed: false}
  spells_in_a_turn: {text: Spells in a full turn, figure: spells_a_turn(), stated: 5, printed: false}
  common_half:
    text: A language roll gives the Common Tongue
    figure: chance(draw(tongues).text == "Common Tongue")
    stated: 1/2
    printed: false
