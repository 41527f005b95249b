"""The width of text as WeasyPrint measures it, and some repairs to the way that it sets lines."""

import re
from typing import Any

import weasyprint.layout.inline
from weasyprint.formatting_structure import boxes
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout, split_first_line

from dicepress.layout.engine.cascade import Altered

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *source);")
_set_up = Layout.setup
_WIDEST_SPACE = 0.65
"""In ems: a typewriter's is 0.6."""
_END_OF_LAST_WORD = re.compile(r"\w+[)”’]*[.!?:][)”’]*\s*")


def _copy_setup(layout: Any, style: Any) -> None:
    """WeasyPrint sets Pango up afresh for each run of text, which is slow and leaks. Once for each style is enough."""
    if "pango_setup" not in vars(style):
        _set_up(first := Layout.__new__(Layout), style)
        style.pango_setup = vars(first)
    vars(layout).update(style.pango_setup)
    layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), gobject.g_object_unref)


def _split_first_line(text: str, style: Any, context: Any, room: float | None, *more: Any, **named: Any) -> Any:
    """If all that overhangs a line is a final space, WeasyPrint breaks it after its first word, or not at all.

    Such a line is set again a little narrower, so that its last word goes over instead. A paragraph's last word goes
    over whole too, rather than leave a syllable alone on a line.
    """
    line = _, length, rest, width, *_ = split_first_line(text, style, context, room, *more, **named)
    too_early = rest is not None and length <= len((text[:1] + text[1:].partition(" ")[0]).encode())
    if room and (width > room or (too_early and width < room / 2)) and text[-1].isspace():
        narrower = split_first_line(text, style, context, room - style["font_size"] * _WIDEST_SPACE, *more, **named)
        line = narrower if narrower[3] <= room else line
    if _splits_last_word(text, line[2]):
        line = split_first_line(text, Altered(style, hyphens="manual"), context, room, *more, **named)
    line[0].cut_from = text, line[2]
    return line


def _splits_last_word(text: str, rest: int | None) -> bool:
    """And has other words to leave on the line. `rest` counts bytes."""
    taken = text.encode()[: rest or 0].decode()
    return taken[-1:].isalpha() and " " in taken and bool(_END_OF_LAST_WORD.fullmatch(text, len(taken)))


def ending_of(box: Any) -> str:
    """How a run of text ends: with a `space`, in `mid-word`, with a `hyphen` that the layout added, or with none."""
    drawn, (text, rest) = box.pango_layout.text, getattr(box.pango_layout, "cut_from", ("", None))
    if drawn[-1:].isspace():
        return "space"
    taken = text.encode()[: rest or 0].decode()
    if not taken or taken[-1].isspace() or not text[len(taken) :][:1].strip():
        return ""
    return "hyphen" if len(drawn) > len(taken) else "mid-word"


Layout.setup = _copy_setup
weasyprint.layout.inline.split_first_line = _split_first_line


class Ruler:
    """Measures the text in boxes that are not laid out yet. Cells repeat their words, so it remembers each width."""

    def __init__(self) -> None:
        self._widths: dict[tuple[int, str], float] = {}

    def width(self, text: str, style: Any) -> float:
        key = id(style), text
        if key not in self._widths:
            self._widths[key] = split_first_line(text, style, None, None, 0)[3]
        return self._widths[key]

    def measure(self, box: Any) -> tuple[float, float]:
        """The width of its widest word, and of its longest line if none is wrapped."""
        widest = longest = word = line = 0.0
        for child in box.descendants():
            if isinstance(child, boxes.LineBox) or (isinstance(child, boxes.TextBox) and child.text == "\n"):
                word = line = 0
            elif isinstance(child, boxes.TextBox):
                line += self.width(child.text, child.style)
                first, *others = child.text.split(" ")
                word += self.width(first, child.style) if first else 0
                widest, longest = max(widest, word), max(longest, line)
                if others:
                    # The widest word is all but sure to be one of the two with the most letters.
                    widest = max(widest, *(self.width(it, child.style) for it in sorted(others, key=len)[-2:]))
                    word = self.width(others[-1], child.style) if others[-1] else 0
        return widest, longest
