"""The one reader and writer of Markdown, for rules, cells, articles, imports and exports.

It reads what people type for GitHub or Obsidian. `elements` has the functions to call. Behind them, `comments` takes
out what is not for print, `structure` finds the blocks, `inline` knows the marks inside them, `conversion` runs those
through Python-Markdown and checks that no word was lost, and `typography` sets the quotes and dashes. `writing` goes
the other way.
"""

from dicepress.prose.comments import blank_comments
from dicepress.prose.elements import letters, parse, parse_as_typed, pictures, plain_pieces, plain_text, words_of
from dicepress.prose.typography import CLOSE, OPEN, polished

__all__ = [
    "CLOSE",
    "OPEN",
    "blank_comments",
    "letters",
    "parse",
    "parse_as_typed",
    "pictures",
    "plain_pieces",
    "plain_text",
    "polished",
    "words_of",
]
