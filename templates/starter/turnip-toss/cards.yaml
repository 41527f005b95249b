# A generator rolls a table or a procedure so many times. It gives the same list in every build, until you change its seed.
# For a fresh list, try: dicepress roll villagers --count 5
generators:
  villagers:
    title: Villagers who will throw
    origin: editor
    roll: villager()
    count: 8
    unique: result.name
    each: "**{{ result.name }}** the {{ lower(result.trade) }}, who hopes for {{ result.prize }}"

procedures:
  villager:
    steps: |
      name = draw(names).text
      trade = pick(rows(folk))
      prize = draw(prizes).text
      return {name: name, trade: trade.key, arm: trade.arm, prize: prize}

# One card for each row of a table or result of a generator. They print in cards.pdf, with their backs.
cards:
  barrels:
    title: Barrels
    from: barrels
    copies: side
    size: poker
    heading: "{{ row.key }} barrel"
    picture: barrel.svg
    stats: {Yards: "{{ row.yards }}", Target: "{{ row.target }}", Points: "{{ row.points }}"}
    text: |
      Lay this card to call your barrel, then roll **{{ throw }}**.

      On a still day a clerk lands it {{ chance(toss(row.key) > 0) | percent(0) }} of the time.
    back: Turnip Toss

# One definition gives a blank form to fill in, and a sheet for each villager.
character_sheets:
  thrower:
    title: Thrower
    from: villagers
    per_page: 4
    parts:
      - across:
          - width: 2
            down:
              - fields: {trade: Trade, prize: Hopes for}
              - stats:
                  arm: Arm
                  far: {label: Far barrel, derive: 'chance(toss("Far", character.arm) > 0) | percent(0)'}
          - {portrait: portrait, lines: 5}
      - {title: Points in each end, slots: points, lines: ends}
      - {title: Excuses, notes: excuses}
