# What each print shop asks for, in millimetres. docs/printing.md says where the figures come from.
# A project's templates/shops.yaml need hold only what it adds or changes.

# bleed: how far colours and pictures run past the cut. `metric_bleed` is for sizes in whole millimetres, such as A5.
# safe: how far words keep from the cut. gutters: how far they keep from the spine, from each number of pages upwards.
# sizes: those on offer, if not every size is.
# stapled, glued: the numbers of pages that can be bound so. A book that is thick enough is glued, but not a fanzine.
# spine: its width is the pages / `pages_to_the_inch`, plus `cover`. Its words keep `safe` from each fold.
shops:
  lulu:
    name: Lulu
    bleed: 3.175
    safe: 12.7
    gutters: {0: 12.7, 61: 15.875, 151: 25.4, 401: 28.575, 601: 31.75}
    sizes: [a4, a5, letter, half-letter, 4.25x6.875in, 5x8in, 6x9in, 6.14x9.21in, 6.625x10.25in, 7x10in, 7.44x9.68in,
            7.5x7.5in, 8.5x8.5in, 9x7in, 11x8.5in, 297x210mm]
    stapled: {least: 4, most: 48, multiple: 4}
    glued: {least: 32, most: 800, multiple: 2}
    spine: {pages_to_the_inch: 444, cover: 1.524, safe: 1.6, least_pages_for_words: 80}
  mixam:
    name: Mixam
    bleed: 3.175
    metric_bleed: 3
    safe: 6.35
    gutters: {0: 12.7}
    stapled: {least: 4, most: 48, multiple: 4}
    glued: {least: 32, most: 800, multiple: 4}
    spine: {pages_to_the_inch: 420, cover: 0.6, safe: 1.5, is_estimate: true}

# A photograph that would be printed with fewer dots to the inch is named.
fewest_dots: 250
# The sizes of type on a spine, in points, and the languages whose spines read from the foot upwards.
spine_points: [7, 14]
spines_read_upwards: [de, es, fr, it]
