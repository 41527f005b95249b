# Another theme's theme.yaml need hold only what differs from this one.

fonts:
  text: Spectral
  headings: Spectral
  sans: Alegreya Sans
  drawings: Alegreya Sans  # Their labels are placed by hand, so a wider font could make them collide.
  fallback: [Alegreya Sans, Spectral]
# Which of those sets bold words, and a fanzine's headlines.
bold_font: sans
headline_font: sans

# Each is a file of an installed font package, or a file in the project. The regular one comes first.
font_files:
  Spectral:
    - fontpkg_spectral/Spectral-Regular.ttf
    - fontpkg_spectral/Spectral-Italic.ttf
    - fontpkg_spectral/Spectral-Bold.ttf
    - fontpkg_spectral/Spectral-BoldItalic.ttf
    - fontpkg_spectral/Spectral-ExtraBold.ttf
  Alegreya Sans:
    - fontpkg_alegreya_sans/AlegreyaSans-Regular.ttf
    - fontpkg_alegreya_sans/AlegreyaSans-Italic.ttf
    - fontpkg_alegreya_sans/AlegreyaSans-Bold.ttf
    - fontpkg_alegreya_sans/AlegreyaSans-BoldItalic.ttf
    - fontpkg_alegreya_sans/AlegreyaSans-ExtraBold.ttf
  Anton: [fontpkg_anton/Anton-Regular.ttf]
  Atkinson Hyperlegible:
    - fontpkg_atkinson_hyperlegible/AtkinsonHyperlegible-Regular.ttf
    - fontpkg_atkinson_hyperlegible/AtkinsonHyperlegible-Italic.ttf
    - fontpkg_atkinson_hyperlegible/AtkinsonHyperlegible-Bold.ttf
    - fontpkg_atkinson_hyperlegible/AtkinsonHyperlegible-BoldItalic.ttf
  IBM Plex Mono:
    - fontpkg_ibm_plex_mono/IBMPlexMono-Regular.ttf
    - fontpkg_ibm_plex_mono/IBMPlexMono-Italic.ttf
    - fontpkg_ibm_plex_mono/IBMPlexMono-Bold.ttf
    - fontpkg_ibm_plex_mono/IBMPlexMono-BoldItalic.ttf
  IBM Plex Sans Condensed:
    - fontpkg_ibm_plex_sans_condensed/IBMPlexSansCondensed-Regular.ttf
    - fontpkg_ibm_plex_sans_condensed/IBMPlexSansCondensed-Italic.ttf
    - fontpkg_ibm_plex_sans_condensed/IBMPlexSansCondensed-Bold.ttf
    - fontpkg_ibm_plex_sans_condensed/IBMPlexSansCondensed-BoldItalic.ttf

# If true, there are no colours or tints, and photographs are made of black dots.
black_and_white: false
# page_colour: "#f8f1e1" would colour the pages of books and fanzines.

# An accent that is lighter than this is darkened. `pale` is the strength of its tint behind examples.
lightest_ink: 0.53
pale: 0.09

# In rem. A title starts at its size, and shrinks as far as its CSS allows if it does not fit.
# fact_width is the least room for each figure on an opening page; masthead_share is the title's share of a sheet's head.
title_sizes: {cover: 6.1, opener: 4.4, fact: 1.9, masthead: 2.4, pocket: 3.3, fact_width: 7.4, masthead_share: 0.5}
dice: {opener: 3.8, back_cover: 5.4, pocket: 6}
