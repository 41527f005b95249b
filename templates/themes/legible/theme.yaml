# For tired eyes and dim rooms: one typeface whose letters cannot be mistaken, open lines, and strong contrast.
fonts: {text: Atkinson Hyperlegible, headings: Atkinson Hyperlegible, sans: Atkinson Hyperlegible}
bold_font: text
lightest_ink: 0.36
pale: 0.08
title_sizes: {cover: 5, opener: 3.4, fact: 1.7, masthead: 2, pocket: 2.6}
