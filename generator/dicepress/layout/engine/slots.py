"""Page references that are filled in after layout, so that a galley serves wherever its pages land.

`<a class="page" href="#name"></a>` is laid out as zeros. It is then drawn as all ten digits, to learn their glyphs,
and that drawing is swapped for the comment `%number LINE SLOT`. The position of each run of text on its line is swapped
for `%move LINE X Y`. `pdf/content.py` turns both back into PDF operators.
"""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import pydyf
from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import split_first_line

from dicepress.layout.galley import NumberedLine, Slot

_DIGITS = "0123456789"
_USUAL_LENGTH = 3


def reserve(root: Element) -> bool:
    """Fills the references with zeros, as many as their `data-digits` asks for. False if there are none."""
    links = [link for link in root.iter("a") if "page" in link.get("class", "").split() and not link.text]
    for link in links:
        link.text = "0" * int(link.get("data-digits", _USUAL_LENGTH))
        link.set("data-slot", unquote(link.get("href", "").removeprefix("#")))
    return bool(links)


def _target(box: Any) -> str:
    return str(box.element.get("data-slot", "")) if box.element_tag == "a" else ""


class Slots:
    """The references in some boxes. Make this before they are drawn, and call `mark` after."""

    def __init__(self, roots: list[Any]) -> None:
        self.lines: list[NumberedLine] = []
        self.unmarked: dict[bytes, tuple[bytes, Slot, Element]] = {}
        self._moves: dict[bytes, bytes] = {}
        for line in (box for root in roots for box in root.descendants() if isinstance(box, boxes.LineBox)):
            for runs, align in _stretches(line):
                self._add(runs, align, line)

    def _add(self, runs: list[Any], align: float, line: Any) -> None:
        slots: list[Slot] = []
        for run in runs:
            x, y = run.position_x, run.position_y + run.baseline
            self._moves[_position(x, y)] = b"%%move %d %f %f" % (len(self.lines), x, y)
            if target := _target(run):
                advances = [split_first_line(digit, run.style, None, None, 0)[3] for digit in _DIGITS]
                slot = Slot(target, x, run.width, [], advances)
                self.unmarked[_position(x, y)] = b"%%number %d %d" % (len(self.lines), len(slots)), slot, run.element
                slots.append(slot)
                run.pango_layout.text = _DIGITS
        area = runs[0].position_x, line.position_y, runs[-1].position_x + runs[-1].width, line.position_y + line.height
        self.lines.append(NumberedLine(area, align, slots))

    def mark(self, operators: list[bytes]) -> None:
        pending = None
        for index, operator in enumerate(operators if self._moves else ()):
            if operator in self._moves:
                operators[index] = self._moves[operator]
                pending = self.unmarked.pop(operator, None)
            elif pending and operator.endswith(b"TJ"):
                (operators[index], slot, _), pending = pending, None
                slot.glyphs.extend(re.findall("....", "".join(re.findall(r"<(\w*)>", operator.decode()))))


def _position(x: float, y: float) -> bytes:
    stream = pydyf.Stream()
    stream.set_text_matrix(1, 0, 0, -1, x, y)
    return bytes(stream.stream[0])


def _stretches(line: Any) -> Iterator[tuple[list[Any], float]]:
    """The runs of plain text that close up together, and the side that they keep to."""
    groups: list[list[Any]] = [[]]
    for run in _runs(line):
        if run is None:
            groups.append([])
        else:
            groups[-1].append(run)
    align = {"right": 1, "end": 1, "center": 0.5}.get(line.style["text_align_all"], 0)
    for group in groups:
        if any(map(_target, group)):
            after_leader = any(getattr(child, "is_leader", False) for child in line.descendants())
            yield group, align if len(groups) == 1 else int(after_leader and group is groups[-1])


def _runs(box: Any) -> Iterator[Any]:
    """A line's text boxes, with None at whatever cannot move: pictures, leaders, boxed or underlined words."""
    for child in box.children:
        if not child.is_in_normal_flow():
            continue
        if isinstance(child, boxes.TextBox):
            yield from [child] if child.style["text_decoration_line"] == "none" else (None, child, None)
        elif not isinstance(child, boxes.InlineBox) or child.is_leader:
            yield None
        elif child.background or child.border_width() != child.padding_width() or child.border_bottom_width:
            for run in _runs(child):
                yield from (None, run, None)
        else:
            yield from _runs(child)
