"""A match's log, as a report: its lines run on as paragraphs, names show their sides, and the dice stand back."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from dicepress.evaluation.records import NAME_END, NAME_STARTS, Handout
from dicepress.layout.flow import Item
from dicepress.prose import polished
from dicepress.render.items import in_column
from dicepress.render.renderer import Renderer
from dicepress.words import Words

_PARAGRAPH_LETTERS = 320
_MARK = re.compile(f"[{NAME_STARTS}{NAME_END}]")
_NAME = re.compile(f"([{NAME_STARTS}][^{NAME_END}]*{NAME_END})")
_DICE = re.compile(r"\([^()]*\d[^()]*\)")
_SCORE = re.compile(r"\b\d{1,4}–\d{1,4}\b")
_SHOUT = re.compile(r"[A-Z][A-Z -]*[A-Z]{2}(?:!|(?<=[A-Z]{4}):)")
_FULL_STOP = re.compile(rf"""[.!?…]["'”’){NAME_END}]?$""")
_SIDES = dict(zip(NAME_STARTS, ("home", "away"), strict=True))


class Span(NamedTuple):
    text: str
    kinds: str
    """Those that it is, of home, away, score and dice, with spaces between."""


def paragraphs(said: Iterable[str]) -> Iterator[str]:
    """A shout such as `GOAL!` starts a paragraph, and so does whatever follows a line that is no sentence."""
    run = ""
    for line in filter(None, map(str.strip, said)):
        if run and (len(run + line) > _PARAGRAPH_LETTERS or _SHOUT.match(line) or not _FULL_STOP.search(run)):
            yield run
            run = ""
        run = f"{run} {line}".lstrip()
    if run:
        yield run


def spans(marked: str, words: Words) -> list[Span]:
    """Text cut wherever a name, a score or some dice start or end. Nothing in a name is taken for dice."""
    pieces = _NAME.split(polished(marked, words))
    text = _MARK.sub("", "".join(pieces))
    kinds = [_SIDES.get(piece[:1], "") for piece in pieces for _ in _MARK.sub("", piece)]
    nameless = "".join("x" if side else letter for letter, side in zip(text, kinds, strict=True))
    for kind, pattern in (("score", _SCORE), ("dice", _DICE)):
        for at in (at for found in pattern.finditer(nameless) for at in range(*found.span())):
            kinds[at] = f"{kinds[at]} {kind}".lstrip()
    runs = groupby(zip(text, kinds, strict=True), lambda it: it[1])
    return [Span("".join(letter for letter, _ in run), kind) for kind, run in runs]


def log_items(renderer: Renderer, handout: Handout, columns: int, with_state: bool = False) -> Iterator[Item]:
    """The state is for a referee whose players may step in. A reader has no use for it."""
    if handout.sides and any(_MARK.search(line) for it in handout.report for line in it.lines):
        yield in_column(renderer.html("log-key.html", sides=handout.sides), columns)
    for title, said, state in handout.report:
        shouts = ((found[0] if (found := _SHOUT.match(it)) else "", it) for it in paragraphs(said))
        marked = [(shout, spans(paragraph[len(shout) :], renderer.words)) for shout, paragraph in shouts]
        if title or marked:
            html = renderer.html("log.html", heading=spans(title, renderer.words), passages=marked, code=handout.code)
            yield in_column(html, columns)
        for wide, blocks in groupby(state if with_state else (), lambda it: it.goes_across):
            share = 1 if wide else columns
            html = renderer.html("log-state.html", blocks=list(blocks), columns=share, starts=NAME_STARTS, end=NAME_END)
            yield in_column(html, share)
