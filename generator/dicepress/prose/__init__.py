"""The one reader of Markdown, for rules, cells, articles and exports. Text goes in, and a tree of elements comes out.

It reads what people type for GitHub or Obsidian. `comments` takes out what is not for print, `structure` finds the
blocks, `inline` finds the marks inside them, `reader` runs those through Python-Markdown and checks that no word was
lost, and `typography` sets the quotes and dashes.
"""

from dicepress.prose.comments import blank_comments
from dicepress.prose.tree import parse, parse_as_typed, pictures, plain_pieces, plain_text
from dicepress.prose.typography import CLOSE, OPEN, polished

__all__ = [
    "CLOSE",
    "OPEN",
    "blank_comments",
    "parse",
    "parse_as_typed",
    "pictures",
    "plain_pieces",
    "plain_text",
    "polished",
]
