game: eel-racing
title: Spring tide
values: {dart_needs: 6}
tables:
  water:
    rows:
      5-10: [Racing, +2]
procedures:
  swim:
    steps: |
      gone = roll(wriggle) + bonus
      say "{who} is swept {gone} along."
      return gone + 3 * (gone >= dart_needs)
