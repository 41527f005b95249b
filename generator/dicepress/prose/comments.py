"""Comments, which are not printed: `<!-- as on GitHub -->` and `%% as in Obsidian %%`."""

import re
from collections.abc import Callable

from dicepress.prose.typography import CLOSE

# Code and escaped characters are matched too, so that what looks like a comment inside them is passed over.
_COMMENT = re.compile(
    rf"""
    ^[ \t>]*+(?P<fence>`{{3,}}+(?=[^`\n]*$)|~{{3,}}+) .*? (?:\n[ \t>]*+(?P=fence)|\Z)
    | (?<!`)(?P<ticks>`{{1,9}}+)(?!`) (?:(?!\n[ \t]*\n).)*? (?<!`)(?P=ticks)(?!`)
    | \\.
    | (?P<comment> <!--(?:(?!<!--).)*?--> | (?<![\w%{CLOSE}])%%.*?%% )   # d%% is a die, and opens no comment
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def without_comments(source: str, stand_in: Callable[[str], str]) -> str:
    """Each gives way to what `stand_in` makes of it."""
    if "<!--" not in source and "%%" not in source:
        return source
    return _COMMENT.sub(lambda found: stand_in(found[0]) if found["comment"] else found[0], source)


def blank_comments(source: str) -> str:
    """Spaces in place of the comments, so that everything else keeps its line and column."""
    return without_comments(source, lambda comment: re.sub(".", " ", comment))
