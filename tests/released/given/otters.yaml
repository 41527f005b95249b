game: talent
teams:
  otters:
    roster: side
    name: The Otters
    players:
      - {name: Ada, role: Champion, str: 11, dex: 15, con: 13, int: 10, wis: 13, char: 12}
      - {name: Bo, str: 15, dex: 9, con: 14, int: 8, wis: 10, char: 9}
