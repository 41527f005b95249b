# For the photocopier: a typewriter, poster headlines, and nothing but solid black on white.
fonts: {text: IBM Plex Mono, headings: Anton, sans: IBM Plex Sans Condensed}
bold_font: text
headline_font: headings
black_and_white: true
pale: 0
title_sizes: {cover: 9.5, opener: 6, fact: 2.4, masthead: 2.2, pocket: 3.8}
