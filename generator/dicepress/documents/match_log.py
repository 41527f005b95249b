"""A match's log, set as a report: its lines run on as paragraphs, and the dice stand back from the story."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from dicepress.documents.metrics import BOLD, Face
from dicepress.documents.slugs import Frame, Slug, framed, heading, lines
from dicepress.documents.typography import text
from dicepress.evaluation.records import Handout

_PARAGRAPH_LETTERS = 320
_DICE = re.compile(r"\([^()]*\d[^()]*\)")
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


def _marked(paragraph: str) -> str:
    html = _DICE.sub(r'<i class="dice">\g<0></i>', str(text(paragraph)))
    shout = _SHOUT.match(html)
    return f"<b>{shout[0]}</b>{html[shout.end() :]}" if shout else html


def log_slugs(handout: Handout, width: float, face: Face) -> list[Slug]:
    slugs: list[Slug] = []
    for title, said in handout.log:
        if title:
            slugs.append(heading("h5", text(title), BOLD, width, 0.3))
        for paragraph in paragraphs(said):
            slugs += framed(Frame("<p>", "</p>", 0.3), lines(_marked(paragraph), face, width))
    return framed(
        Frame(Markup('<div class="log" data-name="the log of match {}">').format(handout.code), "</div>"), slugs
    )
