masthead: The Slippery Gazette
number: 7
date: Lammas
tagline: News from under the water
editor: Hester Quill
cover: cover.png
cover_credit: Ida Sedge
colour: "#7a3b12"
first_page: 41
fonts:
  text: [Body.ttf]
  headings: Alegreya Sans
articles:
  - file: tickling.md
    game: eel-racing
  - title: The referee's sheet
    centre: true
    text: "{{ show eel-racing.sheet }}"
  - title: Race of the year
    by: Barnaby Tench
    standfirst: "All {{ eel-racing: lengths }} lengths of it."
    columns: 1
    text: |
      The banks were crowded by noon.

      {{ break }}

      {{ match eel-racing 5 coax=tickle }}
  - title: Wanted
    new_page: false
    text: "**Wanted:** a tub that holds water."
back: Next issue, leeches.
