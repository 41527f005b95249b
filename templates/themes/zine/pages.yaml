formats:
  book: &book {top: 16, side: 12, bottom: 17, points: 8, smallest: 7}
  fanzine: {<<: *book, fits: {0: [7.75, 8, 8.25, 8.5]}}
  sheet: {fits: {3: &sizes [9, 9.5, 10, 10.5, 11], 4: *sizes}}
# A typewriter's letters are wide, so a slightly larger page gains letters in each line, and not larger type.
scales:
  150: {type: 1}
