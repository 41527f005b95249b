cards:
  spells:
    title: The Shaman's spells
    from: spells
    heading: "{{ row.spell }}"
    subheading: "{{ row.key }} on the Shaman's {{ die spells }}"
    picture: cards/toadstools.svg
    text: |
      {{ row.effect }}

      {{ spell_reminder(row.spell) }}
    foot: Up to {{ shaman_targets | words }} players of one team
    back: {heading: The Shaman, picture: cards/toadstools.svg}
  players:
    title: Goblin players
    from: >-
      [{**row, tribe: tribe.key} for tribe in rows(team_lists) for row in list_lines(tribe.key)]
    heading: "{{ row.key }}"
    subheading: "{{ row.tribe }}, up to {{ row.most }} a team"
    picture: cards/goblin.svg
    stats: {MA: "{{ row.ma }}", ST: "{{ row.st }}", AG: "{{ row.ag }}", AV: "{{ row.av }}"}
    text: |
      **Skills:** {{ row.skills }}

      **Cost:** {{ row.cost }} gold crowns
    foot: >-
      {{ "" if row.tribe != "Night Goblins" else "This line is the editor's." if row.key == "Goblin" else "The limit is the editor's." }}
    back: {heading: Goblins, picture: cards/goblin.svg}

procedures:
  spell_reminder:
    about: What a spell's card adds, to save looking it up.
    inputs: spell
    steps: |
      if spell == "Kaboom!": return join(["{row.key}: {row.text}." for row in rows(kaboom)], " ")
      if spell == "The Colors!": return "Editor's ruling: he rolls {skill_die} before he acts, and on a {dazed_on} does nothing."
      if spell == "Zzap!": return "Editor's ruling: he is a frog, and out of play until the next drive."
      if spell not in ["Fireball", "Lightning Bolt"]: return ""
      dice = fireball_dice if spell == "Fireball" else lightning_dice
      return "Editor's ruling: it floors him if {dice} beats his AG, with Mighty Blow."
