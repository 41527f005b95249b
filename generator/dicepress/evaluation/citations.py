"""The syntax of `{{ citations }}` in prose, and of the questions that they ask."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicepress.chances.formats import FORMATS
from dicepress.problems import Place, Text, mistake, place_of, suggest
from dicepress.prose import blank_comments

STATISTICS = ("chance", "mean", "median", "lowest", "highest", "never")

_CITATION = re.compile(r"\\[\\{]|\{\{(?P<inside>(?:(?!\{\{).)*?\}*)\}\}|\{\{", re.DOTALL)
_VERB = re.compile(r"(see|show|ruling|mark|die|draw|match)\s+(?=[\w-])|(roll|index(?=\s+\"))\s+|(break)$")
_LEAGUE = re.compile(r"league\s+([\w-]+)(?:\.|(?=:))")
_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


class Citation(NamedTuple):
    verb: str
    """Empty for a figure."""
    subject: Text
    game: Text | None
    """For the verb `league`, the league."""


class Statistic(NamedTuple):
    kind: str
    of: Text
    name: str
    """What stands for it in the question's expression."""


class Question(NamedTuple):
    expression: Text
    statistics: tuple[Statistic, ...]
    settings: tuple[tuple[Text, Text], ...]
    format: str
    places: int | None


def located(text: str) -> Text:
    return text if isinstance(text, Text) else Text(text)


def _trimmed(text: Text, start: int = 0, end: int | None = None) -> Text:
    piece = text[start:end]
    return text.part(start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip()))


def split_prose(prose: str) -> Iterator[str | Citation]:
    """The Markdown between the citations, and the citations."""
    text, done = located(prose), 0
    for found in _CITATION.finditer(blank_comments(text)) if "{{" in text else ():
        if found[0][0] == "\\":
            continue
        if not (found["inside"] or "").strip():
            raise mistake(
                text.part(found.start(), found.end()),
                "this '{{' cites nothing. Close it with '}}' after a value, or write '\\{{' to print the braces.",
            )
        yield str(text[done : found.start()])
        yield _citation(_trimmed(text, *found.span("inside")))
        done = found.end()
    yield str(text[done:])


def _citation(inside: Text) -> Citation:
    game = None
    if league := _LEAGUE.match(inside):
        return Citation("league", inside.part(league.end()), inside.part(*league.span(1)))
    if prefix := re.match(r"([a-z0-9][\w-]*):\s", inside):
        game, inside = inside.part(0, prefix.end(1)), _trimmed(inside, prefix.end())
    verb = _VERB.match(inside)
    if not verb:
        return Citation("", inside, game)
    subject = _trimmed(inside, verb.end())
    if verb[1] and (prefix := re.match(r"([\w-]+)\.", subject)):
        game, subject = subject.part(0, prefix.end(1)), subject.part(prefix.end())
    return Citation(verb[1] or verb[2] or verb[3], subject, game)


def drawn_from(subject: Text) -> tuple[Text, Text]:
    """The table that `draw` names, and how many different rows it asks for. That is empty for a plain draw."""
    found = re.fullmatch(r"(.+?)\s+different\s+(\S+)", subject, re.DOTALL)
    return (subject.part(found.start(2)), subject.part(0, found.end(1))) if found else (subject, Text(""))


def split_wording(subject: Text) -> tuple[Text, str]:
    """The id in `see ID as WORDS`, and the words."""
    found = re.search(r"\s+as\s+", subject)
    return (subject.part(0, found.start()), subject[found.end() :]) if found else (subject, "")


def _unquoted(text: str) -> str:
    """The text with what is in quotes blanked out, so that only real punctuation is found in it."""
    return _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)


def _depths(bare: str) -> list[int]:
    depth, depths = 0, []
    for letter in bare:
        depth += (letter in "([{") - (letter in ")]}")
        depths.append(depth)
    return depths


def parse_question(text: str) -> Question:
    """Reads `EXPRESSION [with name=value, …] [| format]`."""
    return _parse_question(str(text), place_of(text))


@lru_cache(maxsize=8192)
def _parse_question(source: str, where: Place) -> Question:
    text, bare = Text(source, where), _unquoted(source)
    end, style, places = len(text), "", None
    if found := re.search(r"\|\s*(\w+)\s*(?:\(\s*(\d)\s*\))?\s*$", bare):
        end, style, places = found.start(), found[1], int(found[2]) if found[2] else None
        if style not in FORMATS:
            raise mistake(text.part(found.start(1)), f"there is no format '{style}'. {suggest(style, FORMATS)}")
    depths, settings = _depths(bare), []
    if found := re.search(r"\swith\s", bare[:end]):
        commas = [at for at in range(found.end(), end) if bare[at] == "," and not depths[at]]
        for start, stop in zip([found.end() - 1, *commas], [*commas, end], strict=True):
            setting = _trimmed(text, start + 1, stop)
            if not (name := re.match(r"(\w+)\s*=\s*(?=\S)", setting)):
                raise mistake(setting, "after 'with', write name=value, with commas between several.")
            settings.append((setting.part(0, name.end(1)), setting.part(name.end())))
        end = found.start()
    expression, done = source[:end], 0
    statistics: list[Statistic] = []
    for found in re.finditer(rf"(?<![\w.])({'|'.join(STATISTICS)})\(", bare[:end]):
        close = next((at for at in range(found.end(), end) if depths[at] < depths[found.end() - 1]), None)
        if found.start() < done or close is None:
            fault = "is never closed. Add the ')'" if close is None else "stands inside other odds. Move it out"
            raise mistake(text.part(found.start()), f"'{found[0]}' {fault}.")
        done = close + 1
        # The stand-in is as long as the call, so that later columns stay true.
        stand_in = f"q{len(statistics)}_".ljust(done - found.start(), "_")
        statistics.append(Statistic(found[1], _trimmed(text, found.end(), close), stand_in))
        expression = expression[: found.start()] + stand_in + expression[done:]
    return Question(_trimmed(Text(expression, where)), tuple(statistics), tuple(settings), style, places)
