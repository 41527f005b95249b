game: eel-racing
teams:
  cut:
    roster: stable
    name: New Cut Nippers
    players:
      - {name: Whip, position: Snig, inches: 33, oiled: yes}
      - {name: Tadpole, position: Grig, inches: 9, oiled: yes}
