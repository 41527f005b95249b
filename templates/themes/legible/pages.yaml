# One column, until the page is wide enough for two of about fifty letters.
formats:
  book: &book {top: 18, side: 15, narrowest_column: 76, points: 10, smallest: 8}
  fanzine: {<<: *book, fits: {0: [9.75, 10, 10.25, 10.5]}}
  sheet: {fits: {3: &sizes [9, 9.5, 10, 10.5, 11], 4: *sizes}}
scales:
  150: {type: 1}
  165: {type: 1.05}
  195: {sides: 1.15, type: 1.05}
