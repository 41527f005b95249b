"""Whether a text has Markdown marks in it, and whether it has too many. Neither question needs the parser."""

import re

from dicepress.problems import mistake
from dicepress.prose.typography import CLOSE, OPEN

INLINE_MARK = re.compile(r"[*_`\[\\<]|&#?\w+;|~~|==|%%|://|www\.|  \n|\s\^")
"""Text with none of these needs no parser, and most cells have none."""

MAX_MARKS = 2_000
"""In one paragraph, cell or row. Python-Markdown copies the whole paragraph for each mark that it reads."""


def check_marks(text: str) -> None:
    if len(text) > MAX_MARKS and len(INLINE_MARK.findall(text)) > MAX_MARKS:
        raise mistake("", f"'{excerpt(text)}' runs on for more than {MAX_MARKS:,} Markdown marks. Break it up.")


def excerpt(text: str) -> str:
    """The start of some text, for a message."""
    return " ".join(re.sub(f"{OPEN}\\d+{CLOSE}", "…", text[:400]).split())[:60]
