# Page sizes and margins in millimetres, and sizes of type in points.
# A project's templates/pages.yaml, or a theme's, need hold only what it adds or changes.

# What `page` can name: width, then height.
sizes:
  a4: [210, 297]
  a5: [148, 210]
  a6: [105, 148]
  letter: [215.9, 279.4]
  half-letter: [139.7, 215.9]

# What a deck's `size` can name, besides those.
card_sizes:
  poker: [63.5, 88.9]
  bridge: [57.15, 88.9]
  tarot: [69.85, 120.65]
  mini: [44.45, 63.5]

papers:
  a4: {name: A4, double: A3, sheet: a4, half: a5}
  letter: {name: Letter, double: Tabloid, sheet: letter, half: half-letter}

bleed: 3
card_bleed: 3.175
# Each sheet of a booklet sticks out from the one round it by about the paper's thickness, so its pages move so much
# nearer to the fold. The innermost move no more than `most_creep`.
creep: 0.1
most_creep: 4
# How near a home printer can print to the foot of its paper.
unprintable_edge: 8
export_widths: [85, 130]

# The height of a line to be written on, in rem, and the heights that a form chooses from to fill its page.
pencil_line: 2.1
line_heights: [3.0, 2.7, 2.4, 2.1, 1.9]

# size: a whole sheet, upright or landscape, half of one, an eighth, or the book's `page`.
# gutter: how far each page moves away from the spine.
# voice: a book sets its text in the text font; a sheet is all sans, with nothing smaller than its text.
# points: the usual size of the text. smallest: the size to which a wide table may shrink.
# fits: for each number of pages that may be taken, the sizes of type that may be used to keep to it.
#   The number is 0 where something else decides how many pages there are.
formats:
  book: &book
    {size: book, top: 16, side: 14, bottom: 17, gutter: 2, voice: book, columns: 2, narrowest_column: 48,
     points: 9, smallest: 7.5}
  fanzine: {<<: *book, fits: {0: [8.5, 8.75, 9, 9.25, 9.5]}}
  fanzine_cover: {size: book, top: 11, side: 11, bottom: 11, voice: book, points: 9, smallest: 7.5}
  fanzine_back: {<<: *book, gutter: 0, columns: 1, points: 11, fits: {1: [8.5, 9, 10, 11]}}
  pull_out:
    {size: book, top: 9, side: 10, bottom: 13, gutter: 2, columns: 2, narrowest_column: 48, points: 9, smallest: 9,
     fits: {1: &sheet_sizes [9, 9.25, 9.5, 9.75, 10, 10.25, 10.5, 10.75, 11, 11.25, 11.5, 11.75],
            2: *sheet_sizes, 4: *sheet_sizes, 6: *sheet_sizes, 8: *sheet_sizes}}
  sheet:
    {size: landscape, top: 6.5, side: 10, bottom: 13.5, columns: 3, points: 10, smallest: 9,
     fits: {1: *sheet_sizes, 2: *sheet_sizes}}
  form: &form {size: sheet, top: 10, side: 10, bottom: 10, columns: 2, points: 10, smallest: 8, fits: {1: [9, 10]}}
  wide_form: {<<: *form, size: landscape, columns: 3}
  players: &handout
    {size: sheet, top: 13, side: 13, bottom: 18, columns: 2, points: 11, smallest: 8,
     fits: {1: [9, 10, 11], 2: [9, 10], 4: [9]}}
  referee: {<<: *handout, points: 10, fits: {1: [9.25, 10], 2: [8.5, 9.25, 10], 4: [7.5, 8, 8.5, 9.5]}}
  league: {<<: *handout, points: 10, fits: {1: [9, 10, 11], 2: [9, 10]}}
  # So many strips to a page, and so many results to a strip before it goes on in the next.
  strips: {<<: *handout, columns: 6, rows: 36, fits: {0: [9, 10]}}
  pocket: {size: eighth, top: 6, side: 6, bottom: 6, columns: 2, points: 7.5, smallest: 6.5, fits: {0: [7.5, 8.25, 9]}}
  # A card takes its size from its deck, and its margins are its border. Small frames start at one of the smaller sizes.
  card: {size: sheet, top: 3, side: 3, bottom: 3, points: 10, smallest: 7, fits: {0: [7, 7.5, 8, 8.5, 9, 9.5, 10, 11]}}
  card_sheet: {size: sheet, top: 6, side: 6, bottom: 6, points: 10, smallest: 7}
  character_sheet: {size: sheet, top: 8, side: 8, bottom: 8, points: 11, smallest: 7, fits: {0: [7, 7.5, 8, 9, 10, 11, 12]}}
  test_sheet: {size: half, top: 14, side: 14, bottom: 14, points: 12, smallest: 12}
  screen: {size: half, top: 1, side: 29, bottom: 1, voice: book, points: 12, smallest: 12}
  export: {size: sheet, top: 1, side: 1, bottom: 1, voice: book, points: 9, smallest: 7.5}

# The formats of size `book` are written for A5. From each width of page upwards, their margins and type are multiplied.
scales:
  0: {sides: 0.68, ends: 0.82, type: 0.92}
  120: {sides: 0.85, ends: 0.92}
  135: {}
  150: {sides: 1.08, ends: 1.05, type: 1.05}
  165: {sides: 1.15, ends: 1.15, type: 1.08}
  195: {sides: 1.4, ends: 1.35, type: 1.16}

# What --large changes. A list of fits that is empty lets the text take the pages that it needs.
large_print:
  book: &large_book {size: sheet, top: 20, side: 16, bottom: 21, columns: 1, points: 16, smallest: 14}
  fanzine: {<<: *large_book, fits: {0: [16, 16.5, 17, 17.5]}}
  fanzine_cover: {size: sheet, points: 16, smallest: 14}
  fanzine_back: {<<: *large_book, fits: {1: [14, 15, 16]}}
  pull_out: {<<: *large_book, points: 14, fits: {1: &large_sizes [14, 15, 16], 2: *large_sizes, 4: *large_sizes, 6: *large_sizes, 8: *large_sizes}}
  sheet:
    {columns: 2, points: 14, smallest: 14,
     fits: {1: *large_sizes, 2: *large_sizes, 3: *large_sizes, 4: *large_sizes, 5: *large_sizes, 6: *large_sizes}}
  form: {columns: 1, points: 16, smallest: 13, fits: {1: [14, 16]}}
  wide_form: {columns: 2, points: 16, smallest: 13, fits: {1: [14, 16]}}
  players: &large_handout {columns: 1, points: 16, smallest: 14, fits: {}}
  referee: *large_handout
  league: *large_handout
  strips: {columns: 3, points: 16, smallest: 14, rows: 20, fits: {0: [14, 16]}}
  card: {fits: {0: [7, 7.5, 8, 9, 10, 11, 12, 14, 16]}}
  character_sheet: {fits: {0: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}
  pocket: {points: 11, smallest: 10, fits: {0: [11, 11.75, 12.5]}}
  export: {points: 16, smallest: 14}
