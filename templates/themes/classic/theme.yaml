# Another theme's theme.yaml need hold only what differs from this one.

fonts:
  text: Spectral
  headings: Spectral
  sans: Alegreya Sans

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

# An accent that is lighter than this is darkened. `pale` is the strength of its tint behind examples.
lightest_ink: 0.53
pale: 0.09

# In rem. A title starts at its size, and shrinks as far as its CSS allows if it does not fit.
# fact_width is the least room for each figure on an opening page; masthead_share is the title's share of a sheet's head.
title_sizes: {cover: 6.1, opener: 4.4, fact: 1.9, masthead: 2.4, pocket: 3.3, fact_width: 7.4, masthead_share: 0.5}
dice: {opener: 3.8, back_cover: 5.4, pocket: 6}
