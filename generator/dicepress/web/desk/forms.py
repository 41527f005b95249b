"""What was typed into a form, and the answer to it. A field's text has the field as its place, so mistakes find it."""

import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import urlencode

import jinja2

from dicepress.bundled import TEMPLATES
from dicepress.file_names import safe_file_name
from dicepress.loading.files import shown
from dicepress.problems import ContentError, MachineError, Place, Problem, Text, UsageError, mistake
from dicepress.resolved import ResolvedGame, one_line

_FIELD = "field:"
_IN_A_FORM = {
    "no_number": "{subject} needs a whole number, such as 12.",
    "no_roster": "A team with no roster cannot have its matches rolled. Make the team first, or play at the table.",
    "no_winner": "A knockout match needs a winner. Choose the team that went through.",
}
"""By their kinds, other words for the mistakes whose remedies speak of YAML."""
_MOST_NOTES = 10_000


class Upload(NamedTuple):
    name: str
    data: bytes


class Form:
    def __init__(self, values: Mapping[str, str], uploads: Mapping[str, Upload] = {}, folder: Path = Path()) -> None:
        """`folder` is a temporary one, for whatever the library reads only from files."""
        self.values, self._uploads, self._folder = values, uploads, folder
        self._origins: dict[str, Callable[[Place], str]] = {}
        """For each file made from this form, the field that a place in it came from."""

    def lines(self, name: str) -> Text:
        return Text(normalize("NFC", self.values.get(name, "")), Place(_FIELD + name, 1, 1))

    def text(self, name: str, needed: bool = False) -> Text:
        typed = self.lines(name)
        if needed and not typed.strip():
            raise mistake(typed, "fill this in.")
        return Text(" ".join(typed.split()), typed.where)

    def ticked(self, name: str) -> bool:
        return bool(self.values.get(name))

    def number(self, name: str, low: int, high: int) -> int | None:
        """None if the field is blank."""
        text = self.text(name)
        digits = re.sub(r"[, ](?=\d{3}\b)", "", text)
        if text and not (re.fullmatch(r"[0-9]{1,30}", digits) and low <= int(digits) <= high):
            raise mistake(text, f"write a whole number from {low:,} to {high:,}.")
        return int(digits) if text else None

    def choice(self, name: str, choices: Collection[str]) -> Any:
        """None if the field is blank."""
        if (text := self.text(name)) and text not in choices:
            raise mistake(text, f"'{text}' is not on offer any more. Open this page again.")
        return str(text) or None

    def starting(self, prefix: str) -> dict[str, Text]:
        """The fields that are filled in and whose names start so, by the rest of their names."""
        names = (name for name in self.values if name.startswith(prefix) and self.text(name))
        return {name.removeprefix(prefix): self.text(name) for name in names}

    def game(self, games: Sequence[ResolvedGame]) -> ResolvedGame | None:
        """The one chosen, or else the first."""
        return next((it for it in games if it.id == self.text("game")), games[0] if games else None)

    def upload(self, name: str) -> Path | None:
        upload = self._uploads.get(name)
        return self.as_file(upload.name, upload.data, lambda _: name) if upload else None

    def as_file(self, name: str, data: bytes, field_at: Callable[[Place], str]) -> Path:
        """A temporary file, whose mistakes are shown at the field that `field_at` names."""
        stem, _, suffix = re.sub(r"[^\w .'-]+", " ", re.split(r"[/\\]", name)[-1]).rpartition(".")
        path = self._folder / safe_file_name(f"{stem.strip(' .')[:50] or 'file'}.{suffix.strip()[:8] or 'txt'}")
        path.write_bytes(data)
        self._origins[shown(path)] = field_at
        return path

    @contextmanager
    def blaming(self, name: str, lead: str = "") -> Iterator[None]:
        """Shows at a field the mistakes that would belong to none, each after the `lead`."""
        where = self.text(name).where
        try:
            yield
        except UsageError as error:
            raise mistake(where, str(error)) from None
        except ContentError as error:
            placed = (it if self.placed(it)[0] else Problem(where, lead + self.placed(it)[1]) for it in error.problems)
            raise ContentError(*placed) from None

    def placed(self, problem: Problem) -> tuple[str, str]:
        """The name of its field, if it has one, and the words to show."""
        where, message = problem.where, problem.message[:1].upper() + problem.message[1:]
        if where.file.startswith(_FIELD):
            reworded = _IN_A_FORM.get(problem.kind, "").format(subject=problem.subject)
            return where.file.removeprefix(_FIELD), reworded or message
        if where.file not in self._origins:
            return "", message if where.file == "expression" else str(problem)
        name, cell = self._origins[where.file](where), str(where).partition(": cell ")[2]
        has_lines = where.line and (name in self._uploads or "\n" in self.lines(name))
        return name, f"Cell {cell}: {message}" if cell else f"Line {where.line}: {message}" if has_lines else message


class Answer(NamedTuple):
    """What the page is to do after an action."""

    html: str = ""
    """To show under the form."""
    go: str = ""
    """An address to open instead."""
    cells: Mapping[str, str] = {}
    """Text for the page's `output` elements, by their names."""
    mistakes: Collection[tuple[str, str]] = ()


def answer_to(form: Form, action: Callable[[], Answer]) -> Answer:
    try:
        return action()
    except ContentError as error:
        return Answer(mistakes=list(map(form.placed, error.problems)))
    except (UsageError, MachineError, OSError) as error:
        return Answer(mistakes=[("", str(error))])


@contextmanager
def library_notes() -> Iterator[list[Problem]]:
    """Gathers the warnings that a command would print. The list is filled at the end."""
    logger, handler = logging.getLogger("dicepress"), BufferingHandler(_MOST_NOTES)
    logger.addHandler(handler)
    notes: list[Problem] = []
    try:
        yield notes
    finally:
        notes += [it.msg if isinstance(it.msg, Problem) else Problem(Place(), it.getMessage()) for it in handler.buffer]
        logger.removeHandler(handler)


def address(screen: str, **query: object) -> str:
    given = urlencode({key: value for key, value in query.items() if value})
    return f"/_desk/{screen}?{given}".rstrip("?")


@cache
def _templates() -> jinja2.Environment:
    """The bundled ones only: a project's own templates never run at the desk."""
    loader = jinja2.FileSystemLoader(TEMPLATES / "web/desk")
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    templates.globals["address"] = address
    templates.filters |= {"plain": one_line, "shown": shown, "words": lambda it: re.sub("[_-]", " ", it).capitalize()}
    return templates


def render(template: str, /, **data: object) -> str:
    return _templates().get_template(f"{template}.html").render(data)


def answer(macro: str, /, **data: object) -> Answer:
    """The HTML of one of the macros in answers.html."""
    return Answer(str(getattr(_templates().get_template("answers.html").module, macro)(**data)))
