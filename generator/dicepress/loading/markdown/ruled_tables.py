"""Tables ruled with dashes, as Pandoc writes those of a Word file, turned into tables drawn with bars."""

import re
from bisect import bisect_right
from itertools import zip_longest

_COLUMNS = r" *-{2,}+(?: ++-{2,}+)+ *"
_BORDER = r" *-{5,}+ *"
_FILLED = r"(?: *+\S.*+\n)"
# Rows of several lines, between two borders. The headings stand under the first, or there are none.
_BORDERED = re.compile(
    rf"(?m)^(?<!.\n)(?:{_BORDER}\n(?P<head>{_FILLED}{{1,5}}?))?(?P<rule>{_COLUMNS})\n"
    rf"(?P<body>(?:(?!#)(?!{_COLUMNS}$){_FILLED}\n?)+?)(?:{_BORDER}|{_COLUMNS})$(?!\n.)"
)
_OPEN = re.compile(rf"(?m)^(?<!.\n)(?P<head>{_FILLED})(?P<rule>{_COLUMNS})(?P<body>(?:\n *+\S.*)+)")
_GRID_LINE = r" *\+(?:[-=:]++\+)+ *"
_GRID = re.compile(rf"(?m)^{_GRID_LINE}(?:(?>(?:\n *\|.*)+)\n{_GRID_LINE}$)+")


def with_bars(text: str) -> str:
    """Each keeps its count of lines."""
    if re.search(r"--(?: +--|\+)", text):
        text = _OPEN.sub(_from_columns, _BORDERED.sub(_from_columns, _GRID.sub(_from_grid, text)))
    return text


def _from_columns(found: re.Match[str]) -> str:
    """A word belongs to the column that it starts in."""
    starts, body = [it.start() for it in re.finditer("-+", found["rule"])][1:], found["body"].strip("\n")

    def cells(lines: str) -> list[str]:
        words: list[list[str]] = [[] for _ in range(len(starts) + 1)]
        for word in (word for line in lines.split("\n") for word in re.finditer(r"\S+", line)):
            words[bisect_right(starts, word.start())].append(re.sub(r"(?<!\\)\|", r"\|", word[0]))
        return list(map(" ".join, words))

    rows = re.split(r"\n\s*\n", body) if re.search(r"\n\s*\n", body) else body.split("\n")
    return _drawn(list(map(cells, [found["head"] or "", *rows])), found[0])


def _from_grid(found: re.Match[str]) -> str:
    rows = []
    for lines in re.split(rf"(?m)^{_GRID_LINE}$", found[0])[1:-1]:
        split = (re.split(r"(?<!\\)\|", line.strip())[1:-1] for line in lines.strip("\n").split("\n"))
        cells = ("\n".join(map(str.strip, cell)).strip() for cell in zip_longest(*split, fillvalue=""))
        rows.append([re.sub(r"\n\n+|\n(?=[-*] )", "<br>", cell).replace("\n", " ") for cell in cells])
    has_head = re.search(r"(?m)^ *\+:?=", found[0])
    return _drawn(rows if has_head else [[""] * len(rows[0]), *rows], found[0])


def _drawn(rows: list[list[str]], typed: str) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (rows[0], ["-"] * len(rows[0]), *rows[1:])]
    return "\n".join(lines) + "\n" * (typed.count("\n") + 1 - len(lines))
