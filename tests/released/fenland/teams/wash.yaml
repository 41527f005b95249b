game: eel-racing
teams:
  wash:
    roster: stable
    name: Wash Wanderers
    fields: {parish: Welney}
    players:
      - {name: Żmija, position: Snig, inches: 41}
      - {name: Thread, position: Snig, inches: 29, oiled: no}
    text: New to the fair.
