"""Ink in which everything is either marked as part of a galley's structure, or else as an artifact."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import weasyprint.draw
from weasyprint.formatting_structure import boxes

from dicepress.layout.engine.fonts import glyph_for
from dicepress.layout.engine.inks import InkStream
from dicepress.layout.engine.structure import Leaf, Structure
from dicepress.layout.pdf_syntax import ARTIFACT, PICTURE, TEXT

_END = b"EMC"
_PAINTING = {b"f", b"f*", b"S", b"s", b"B", b"B*", b"b", b"b*", b"Do", b"sh", b"TJ", b"Tj"}
_NESTING = {b"q", b"Q", b"BT", b"ET"}
_LAST_GLYPH = re.compile(rb"(.*<[0-9a-f]*)([0-9a-f]{4})>([^<]*)")
_draw_box = weasyprint.draw.draw_stacking_context


class MarkingStream(InkStream):
    """Its groups and patterns are not marked, since each is drawn whole inside a mark or an artifact."""

    structure: Structure
    _text: Leaf | None = None
    """What is being written."""
    _written: Leaf | None = None
    _font: Any = None
    _in_picture = False

    @contextmanager
    def marked(self, box: Any, tag: str) -> Iterator[None]:
        """WeasyPrint draws each run of text and each picture inside this."""
        is_text = isinstance(box, boxes.TextBox)
        leaf = self.structure.leaves.get(box if is_text else box.element)
        if self._in_picture or (is_text and not leaf):
            yield
        elif is_text:
            self._text = leaf
            yield
            self._text = None
        else:
            self._open(leaf, PICTURE if leaf and leaf.parent.tag == "Figure" else TEXT)
            self._in_picture = True
            yield
            self._in_picture, self._written = False, None
            self.stream.append(_END)

    def _open(self, leaf: Leaf | None, opening: bytes) -> None:
        self.stream.append(opening if leaf else ARTIFACT)
        if leaf:
            leaf.marks.append(len(self.structure.marks))
            self.structure.marks.append(leaf)

    def add_font(self, pango_font: Any) -> Any:
        self._font, size = super().add_font(pango_font)
        return self._font, size

    def begin_text(self) -> None:
        super().begin_text()
        if not (leaf := self._text):
            return
        last = self._written
        if last and self.stream[-1] == _END and (last.parent, last.place + 1) == (leaf.parent, leaf.place):
            self.stream.pop()  # One mark serves for both.
        else:
            self._open(leaf, TEXT)

    def end_text(self) -> None:
        """A screen reader needs a space after a line's last word, and no hyphen in the middle of a word."""
        leaf, self._text = self._text, None
        if leaf and leaf.ending == "hyphen" and (cut := _LAST_GLYPH.fullmatch(self.stream[-1])):
            self.stream[-1:] = [b"%s>] TJ" % cut[1], _END, b"[<%s>%s" % (cut[2], cut[3])]
        elif leaf:
            self.stream += [*(self._space() if leaf.ending == "space" else ()), _END]
        self._written = leaf
        super().end_text()

    def _space(self) -> list[bytes]:
        if not (glyph := self._font and glyph_for(self._font, " ")):
            return []
        self._font.to_unicode[glyph] = " "
        return [b"<%04x> Tj" % glyph]


def draw_box(stream: Any, context: Any) -> None:
    """Replaces WeasyPrint's function. A see-through box, and one that stands for a picture, is marked whole."""
    box = context.box
    if box.style["opacity"] < 1 or (box.element is not None and box.element.get("role") == "img"):
        with stream.marked(box, ""):
            _draw_box(stream, context)
    else:
        _draw_box(stream, context)


weasyprint.draw.draw_stacking_context = draw_box


def with_artifacts(operators: list[bytes], opening: bytes) -> Iterator[bytes]:
    """Whatever is painted outside any mark is put in an artifact, which this opens."""
    run: list[bytes] = []
    marked = paints = False
    for operator in (*operators, b""):
        if marked:
            marked = operator != _END
        elif operator and operator not in _NESTING and operator not in (TEXT, PICTURE, ARTIFACT):
            run.append(operator)
            paints = paints or operator.rpartition(b" ")[2] in _PAINTING
            continue
        else:
            yield from (opening, *run, _END) if paints else run
            run, paints, marked = [], False, operator in (TEXT, PICTURE, ARTIFACT)
        if operator:
            yield operator
