"""Finds random tables in what people type, and checks each against its die.

`lines` and `grids` find whatever is laid out like a table. `die_choice` decides whether it is rolled on, and with which
die. `checking` makes it an entry such as a game's YAML gives. `rolls` knows how rolls and dice are spelt. `in_books`
is the more cautious way in, for the tables of a book that is printed from Markdown.
"""
