"""Fragments in, galleys out: lay them out together, adjust those that do not fit, then check and draw each."""

from collections.abc import Iterator
from functools import lru_cache
from logging import LogRecord
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.css.properties import Dimension

from dicepress.layout.engine import fonts, slots
from dicepress.layout.engine.cascade import Altered
from dicepress.layout.engine.drawing import Pen, bottom_of_matter, draw_slices
from dicepress.layout.engine.folding import rearrange
from dicepress.layout.engine.headlines import Headlines
from dicepress.layout.engine.labels import Labels
from dicepress.layout.engine.lines import Ruler
from dicepress.layout.engine.navigation import Navigation
from dicepress.layout.engine.preflight import Survey
from dicepress.layout.engine.structure import Structure
from dicepress.layout.engine.styles import ParsedStyle, forget_parsed, listening
from dicepress.layout.engine.tables import grids
from dicepress.layout.engine.tagging import tags_of
from dicepress.layout.galley import BlankPage, Break, Fragment, Galley, Slice, Style
from dicepress.layout.source_map import SourceMap, excerpt, parse_fragment, too_long
from dicepress.problems import ContentError, Place, Problem

_BLEED = "@page { bleed: 20mm }"
"""A page's background is drawn this far past its edges, for a print shop to trim."""
_ENDLESS = 10**8
# Every galley starts at the corner of one endless page, so it comes out the same whichever others it is set with.
_GALLEYS = f"""@page {{ size: {_ENDLESS}px !important; margin: 0 !important; padding: 0 !important }}
.galley {{ position: absolute !important; top: 0 !important; left: 0 !important }}"""


def blank_page(style: Style) -> BlankPage:
    return _prepared(style)[1]


@lru_cache(maxsize=32)
def _prepared(style: Style) -> tuple[ParsedStyle, BlankPage]:
    with listening() as log:
        parsed = ParsedStyle(style)
        page = parsed.boxes([], _BLEED).lay_out()
        if page.canvas_background and page.canvas_background.color.alpha == 1:
            # CSS gives the colour of `html` or `body` only to what lies inside the margins. Nobody means that.
            page.background = page.background._replace(color=page.canvas_background.color)
        width, height = page.margin_width(), page.margin_height()
        pen = Pen(page, (-width, -height, 3 * width, 3 * height), style.mono, Structure())
        Navigation(page)
        ink = pen.draw_page()
    _stop_if_any(list(_logged(log, SourceMap(Element("div")))))
    drawn = [Slice(0, height, Break.BLOCK, ink)] if ink else []
    drawing = Galley(1, width, drawn, 0, 0, b"", [], fonts.glyphs_used(pen.fonts), pen.resources(), False, 0)
    left, top, root = page.content_box_x(), page.content_box_y(), page.children[0]
    gap = root.children[0].style["column_gap"]
    rem = root.style["font_size"]
    area = left, top, left + page.width, top + page.height
    return parsed, BlankPage(width, height, area, getattr(gap, "value", rem), rem, drawing, parsed.fonts.declared())


def set_galleys(style: Style, fragments: list[Fragment]) -> list[Galley]:
    """Raises ContentError with all that fails preflight."""
    parsed, blank = _prepared(style)
    _stop_if_any([problem for fragment in fragments for problem in too_long(fragment.html)])
    jobs = [_Job(fragment, style, blank) for fragment in fragments]
    try:
        with listening() as log:
            waiting = jobs
            while waiting:
                _lay_out([job for job in waiting if job.css == waiting[0].css], parsed)
                waiting = [job for job in waiting if job.galley is None]
    except Exception as error:  # WeasyPrint has no errors of its own for what it cannot lay out or draw.
        forget_parsed()
        if len(jobs) == 1:
            message = f"the typesetter failed ({error!r}). Simplify or split it."
            raise ContentError(SourceMap(jobs[0].root).problem(None, message)) from error
        return [galley for fragment in fragments for galley in set_galleys(style, [fragment])]
    everything = Element("div")
    everything.extend(job.root for job in jobs)
    _stop_if_any([*(problem for job in jobs for problem in job.problems), *_logged(log, SourceMap(everything))])
    return [job.galley for job in jobs if job.galley]


def _lay_out(jobs: list["_Job"], parsed: ParsedStyle) -> None:
    """One try at each job. A job that has to change its HTML is left unfinished, for the next try."""
    by_root, ruler = {job.root: job for job in jobs}, Ruler()
    boxes = parsed.boxes(list(by_root), jobs[0].css + _GALLEYS)
    body = boxes.root.children[0]
    body.children = [box for box in body.children if box.element in by_root and by_root[box.element].size(box, ruler)]
    page = boxes.lay_out()
    for placeholder in page.children[0].children[0].children:
        by_root[placeholder.element].finish(placeholder._box, page, boxes.style_for)


class _Job:
    """One fragment on its way to being a galley."""

    def __init__(self, fragment: Fragment, style: Style, blank: BlankPage) -> None:
        self.root = parse_fragment(fragment.html)
        self.root.set("class", "galley")
        self.css = "".join(sheet.text or "" for sheet in self.root.iter("style"))
        self.galley: Galley | None = None
        self.problems: list[Problem] = []
        self._columns, self._widen = fragment.columns, fragment.widen
        self._style, self._blank = style, blank
        self._has_slots = slots.reserve(self.root)
        self._headlines, self._cramped = Headlines(), False

    def size(self, box: Any, ruler: Ruler) -> bool:
        """Chooses its width, and those of its tables' columns. False if its HTML had to be changed."""
        tables, room = list(grids(box, ruler)), self._blank.column_width(self._columns)
        parents = SourceMap(self.root)
        across = self._blank.column_width(1) if self._widen == "if-cramped" else room
        limits = self._blank.room, self._style.smallest_table
        folded = [rearrange(it, parents.parents[it.element], room, across, *limits) for it in tables]
        if any(folded):
            self._columns = 1 if max(filter(None, folded)) > room else self._columns
            return False
        if self._widen != "never":
            wanted = (grid.comfortable if self._widen == "if-cramped" else grid.least * 0.9 for grid in tables)
            self._columns, self._widen = 1 if max(wanted, default=0) > room else self._columns, "never"
            room = self._blank.column_width(self._columns)
        self._cramped |= any(grid.comfortable > room for grid in tables)
        too_wide = (grid for grid in tables if grid.least > room)
        if [it for it in too_wide if it.make_narrower(room, self._style.smallest_table, parents.parents[it.element])]:
            return False
        for grid in tables:
            grid.set_widths(room)
        box.style = Altered(box.style, width=Dimension(room, "px"))
        return True

    def finish(self, box: Any, page: Any, style_for: Any) -> None:
        if self._headlines.refit(box):
            return
        navigation, blank = Navigation(box), self._blank
        survey = Survey(box, blank)
        if survey.too_wide and self.root.get("class") == "galley":
            self.root.set("class", "galley long-words")
            return
        bounds = -blank.width, -blank.height, 3 * blank.width, box.height + 3 * blank.height
        structure = Structure(box, style_for)
        pen = Pen(page, bounds, self._style.mono, structure)
        diagrams = [Labels(diagram) for diagram in survey.diagrams]
        slices, reminders, background = draw_slices(box, blank.room, pen, self._has_slots)
        if slices:
            navigation.share_among(slices, structure)
        before, after = (slices[0].top, bottom_of_matter(box) - slices[-1].bottom) if slices else (0, 0)
        self.galley = Galley(
            *(self._columns, box.width, slices, before, after, background, reminders),
            *(fonts.glyphs_used(pen.fonts), pen.resources(), self._cramped, survey.text_bottom),
            tags_of(structure, slices),
        )
        self._check([*survey.faults, *survey.losses(self.root, style_for)], diagrams, pen, slices)

    def _check(self, faults: list[tuple[Element, str]], diagrams: list[Labels], pen: Pen, slices: list[Slice]) -> None:
        if any(each.bottom - each.top > self._blank.room + 1 for each in slices):
            faults.append((self.root, "something that cannot be split is taller than the page. Make it smaller."))
        # One overfull box makes a fault of every line in it, so only the first is told.
        faults = faults[:1] + [
            (labels.element, f"the label {excerpt(text)} runs off the drawing. Shorten or move it.")
            for labels in diagrams
            for text in labels.cut
        ]
        hidden = "a page reference cannot lie in a see-through box. Remove its opacity."
        sources = SourceMap(self.root)
        self.problems += [
            sources.problem(*fault) for fault in (*faults, *((it, hidden) for it in pen.hidden_references))
        ]
        for character in dict.fromkeys(fonts.unprintable(pen.fonts)):
            self.problems += sources.unprintable(character)


def _logged(records: list[LogRecord], sources: SourceMap) -> Iterator[Problem]:
    for message, record in {record.getMessage(): record for record in records}.items():
        subject = str(record.args[0]) if isinstance(record.args, tuple) and record.args else ""
        element = next(iter(sources.holding(subject)), None) if subject else None
        if element is not None and element.tag == "img":
            remedy = "Save it as PNG, JPEG or SVG in templates/, and give that file's name."
            yield sources.problem(element, f"the picture {excerpt(subject)} cannot be read. {remedy}")
        else:
            report = f"the typesetter reports: {message.rstrip('.')}. Mend the template."
            yield Problem(Place(), report) if element is None else sources.problem(element, report)


def _stop_if_any(problems: list[Problem]) -> None:
    if problems:
        forget_parsed()
        raise ContentError(*problems)
