"""A match's log, as a report: its lines run on as paragraphs, and the dice stand back from the story."""

import re
from collections.abc import Iterable, Iterator

from dicepress.evaluation.records import Handout
from dicepress.layout.flow import Item
from dicepress.prose import polished
from dicepress.render.items import in_column
from dicepress.render.renderer import Renderer

_PARAGRAPH_LETTERS = 320
_DICE = re.compile(r"(\([^()]*\d[^()]*\))")
_SHOUT = re.compile(r"[A-Z][A-Z -]*[A-Z]{2}(?:!|(?<=[A-Z]{4}):)")
_FULL_STOP = re.compile(r"""[.!?…]["'”’)]?$""")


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


def _marked(paragraph: str) -> tuple[str, list[str]]:
    """Its shout, and the rest in pieces of which every second one is dice."""
    shout = found[0] if (found := _SHOUT.match(paragraph)) else ""
    return shout, _DICE.split(polished(paragraph)[len(shout) :])


def log_items(renderer: Renderer, handout: Handout, columns: int) -> Iterator[Item]:
    for title, said in handout.log:
        marked = list(map(_marked, paragraphs(said)))
        yield in_column(renderer.html("log.html", title=title, paragraphs=marked, code=handout.code), columns)
