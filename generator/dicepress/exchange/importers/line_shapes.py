"""What a single line of text looks like: a row, a bullet, a rule, cells between bars."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dicepress.exchange.importers.cell_tables import Cells
from dicepress.exchange.importers.roll_keys import DATE, dice_in, unmarked
from dicepress.problems import Text

_NUMBER = r"[-−–+]?\d{1,9}"
_ROLL = (
    rf"{DATE}|(?:[<>]=?|[≤≥]) ?{_NUMBER}"
    rf"|{_NUMBER}(?: ?(?:[-‐‑‒–—−]|to) ?{_NUMBER}(?!\w)|\+|[-–−](?=[\s:])"
    r"| or (?:more|less|higher|lower|fewer|under|over))?"
)
KEYED = re.compile(
    rf"\s*(?:[-*+•] +)?(?P<key>[*_(\[]{{0,3}}(?:{_ROLL})(?:\\?[.:)\]][*_]{{0,3}}|[*_]{{1,3}}[.:)]?)?)"
    r"(?:\s+[-–—=:|]\s+|\s*[|;,](?!\d)\s*|\s+|$|(?<=[.:)])(?=[^\W\d]))",
    re.IGNORECASE,
)
BULLET = re.compile(r"\s*[-*+•·]\s+")
RULE = re.compile(r"[\s|:+]*+(?>(?:[-=_*─][\s|:+]*+){3,})|(?=.*\|)(?=.*-)[\s|:-]*+")
BAR = re.compile(r"(?<!\\)\|")
LIST_HEADS = re.compile(r"(?:result|name|item|outcome|encounter|event|description)s?|entry|entries|text", re.I)


def text_lines(text: Text) -> list[Text]:
    file = text.where
    return [Text(line.rstrip(), file._replace(line=number)) for number, line in enumerate(text.split("\n"), 1)]


def is_list_title(lines: list[Text], heading: str) -> bool:
    first = unmarked(lines[0])
    dice = dice_in(first)
    named = dice and (dice[0] == f"d{len(lines) - 1}" or not any(map(dice_in, lines[1:])))
    echoed = first.lower().removesuffix("s") == heading.lower().removesuffix("s")
    return bool(named or echoed or first.endswith(":") or LIST_HEADS.fullmatch(first))


def are_quantities(keys: list[Text]) -> bool:
    """Whether the numbers that start some lines count things, as in `10 coins`, and are not rolls."""
    if not all(key.isascii() and key.isdigit() for key in keys) or len(keys) < 3 or int(keys[0]) < 2:
        return False
    steps = [int(after) - int(before) for before, after in pairwise(keys)]
    return min(steps) < 0 and 2 * sum(abs(step) == 1 for step in steps) < len(steps)


def is_wrapped(lines: list[Text]) -> bool:
    """Whether lines are one paragraph, broken to fit the page."""
    return any(len(a) > 50 and a[-1] not in ".!?" and b[0].islower() for a, b in pairwise(lines))


def are_sentences(lines: Sequence[str]) -> bool:
    return any(line.endswith((".", ">")) or len(line) > 80 for line in lines)


def indent_of(line: str) -> int:
    wide = line.expandtabs(4)
    return len(wide) - len(wide.lstrip())


def key_in(line: Text) -> Text:
    found = KEYED.match(line)
    return line.part(*found.span("key")) if found else line


def split_at(line: Text, gaps: str | re.Pattern[str]) -> Cells:
    edges = [0, *(edge for gap in re.finditer(gaps, line) for edge in gap.span()), len(line)]
    cells = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        cell = line[start:end]
        cells.append(Text(cell.strip(), line.part(end - len(cell.lstrip()), end).where))
    return cells


def cells_in(line: Text) -> Cells:
    cells = split_at(line, BAR)
    inner = cells[not cells[0] : len(cells) - (not cells[-1])] or cells[:1]
    return [Text(cell.replace("\\|", "|"), cell.where) for cell in inner]
