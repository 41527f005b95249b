"""Tables drawn with bars, read by Python-Markdown's table extension."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.tables import TableProcessor

from dicepress.problems import mistake
from dicepress.prose.mark_limits import check_marks, excerpt

MAX_COLUMNS = 100

_UNDER_HEADINGS = re.compile(r"[\s|:]*+-[\s|:-]*+$")


class PipeTables(TableProcessor):
    def __init__(self, parser: Markdown) -> None:
        super().__init__(parser.parser, {"use_align_attribute": True})

    def starts(self, headings: str, line: str) -> bool:
        """Whether the line is the row of dashes under these headings."""
        if "|" not in line or not _UNDER_HEADINGS.match(line):
            return False
        return self.test(Element("div"), f"{_row(headings)}\n{_row(line)}")

    def add(self, parent: Element, lines: list[str]) -> None:
        """Adds the table whose first two lines `starts` has just accepted."""
        rows, width = [_row(line) for line in lines], len(self.separator)
        if width > MAX_COLUMNS:
            raise mistake("", f"a table has {width} columns, and the most is {MAX_COLUMNS}. Split it.")
        for line, row in zip(lines, rows, strict=True):
            if "".join(self._split_row(row)[width:]).strip():  # type: ignore[attr-defined]
                raise mistake(
                    "",
                    f"the row '{excerpt(line)}' has more cells than its table has headings. "
                    "Add a heading, or write a bar inside a cell as \\|.",
                )
        self.run(parent, ["\n".join(rows)])
        if len(rows) == 2:
            parent[-1][-1].clear()  # The extension gives an empty row to a table that has none.
        for cell in parent[-1].iter():
            cell.text = cell.text and cell.text.replace("\\|", "|")


def _row(line: str) -> str:
    """The extension wants every row to start as the headings do, so each is given its opening bar."""
    check_marks(line)
    # The space keeps a backslash that ends the last cell, which the extension would take off with the closing bar.
    line = re.sub(r"(?<!\\)((?:\\\\)+)\|$", r"\1 |", line.strip())
    return "|" + line.replace("\u00a0|", " |").replace("|\u00a0", "| ").removeprefix("|")
