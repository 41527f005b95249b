"""Finds the line whose indent has slipped, by trying which one, put right, makes the file sound.

YAML notices such a slip only when a later line no longer fits. Or it does not, and the line lands under another key.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from dicepress.blocks.registry import Game
from dicepress.loading.leagues import is_league
from dicepress.loading.yaml_tree import Keys, parse_yaml
from dicepress.model import FORMAT, Addition, Fanzine, Manifest, Model
from dicepress.model.league import League
from dicepress.problems import INDENTATION, UNKNOWN_KEY, ContentError, Place, Problem, Problems, Text

_MOST_LETTERS, _MOST_TRIALS = 1_500_000, 150
"""How much is read again, and how often, before the search gives up."""
_USUAL_STEP = 2


class Mended(NamedTuple):
    text: str
    slip: Problem


class _Shift(NamedTuple):
    lines: list[int]
    """Counted from 0."""
    by: int


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _model(tree: Keys, file: str) -> type[Model]:
    if Path(file).stem == "dicepress":
        return Manifest
    return Fanzine if "masthead" in tree else League if is_league(tree) else Addition if "game" in tree else Game


def _misfits(text: str, file: str) -> set[tuple[Any, ...]] | None:
    """The keys that are missing, unknown or of the wrong shape. None if it is not YAML at all."""
    try:
        tree = parse_yaml(text, file, repeats := Problems())
    except ContentError:
        return None
    if not isinstance(tree, Keys):
        return None
    model, found = _model(tree, file), set[tuple[Any, ...]]((it.where.line,) for it in repeats)
    try:
        # Of a game's files, only one need have these.
        model.model_validate({"format": FORMAT, "title": Text(file), **tree} if model is Game else tree)
    except ValidationError as failure:
        found |= {(*error["loc"], error["type"]) for error in failure.errors()}
    return found


def _shifts(lines: list[str], near: Sequence[int]) -> Iterator[_Shift]:
    """Each line where the indent changes, the nearest first, moved to each indent that the lines round it suggest."""
    filled = [at for at, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    depths = [_indent(lines[at]) for at in filled]
    for place in sorted(range(1, len(filled)), key=lambda it: min(abs(filled[it] - at) for at in near)):
        own, before, after = depths[place], depths[place - 1], depths[min(place + 1, len(depths) - 1)]
        above = lines[filled[place - 1]]
        inner = len(above) - len(above.lstrip(" -"))  # In a list, the keys line up after the dash.
        if above.partition(" #")[0].rstrip(" |>+-").endswith(":"):
            wanted = [inner + _USUAL_STEP, max(after, inner + _USUAL_STEP)]
        elif own == before == inner:
            continue
        else:
            outer = {inner, *(depth for depth in depths[:place] if depth <= before)}
            wanted = sorted(outer, key=lambda it: (abs(it - after), -it))
        # It may have slipped alone, with the lines under it, or with those that are level with it.
        under, level = (len(list(takewhile(test, depths[place + 1 :]))) for test in (own.__lt__, own.__eq__))
        for others in dict.fromkeys([0, under, level]):
            moved = filled[place : place + others + 1]
            yield from (_Shift(moved, depth - own) for depth in dict.fromkeys(wanted) if depth != own)


def _shifted(lines: list[str], shift: _Shift) -> str:
    moved = {at: " " * (_indent(lines[at]) + shift.by) + lines[at].lstrip(" ") for at in shift.lines}
    return "\n".join(moved.get(at, line) for at, line in enumerate(lines))


def _slip(lines: list[str], shift: _Shift, file: str, faults: Sequence[Problem]) -> Problem:
    first, more = shift.lines[0], len(shift.lines) - 1
    own = _indent(lines[first])
    where = Place(file, first + 1, own + 1)
    fault = "has lost its indent" if shift.by > 0 else "is indented too far"
    others = f", and move the {'next line' if more == 1 else f'next {more} lines'} with it" if more else ""
    message = f"this line {fault}. Start it with {own + shift.by} spaces instead of {own}{others}."
    # A key that is unknown where it stands may be just that.
    unknown = (it.message for it in faults if it.where == where and it.kind == UNKNOWN_KEY)
    return Problem(where, " If it stands where you meant it: ".join([message, *islice(unknown, 1)]), INDENTATION)


def with_indent_mended(text: str, file: str, faults: Sequence[Problem]) -> Mended | None:
    """The text with one slip put right, if that explains the file's faults better than a misspelling does."""
    before, lines = _misfits(text, file), text.split("\n")
    suspect = [it for it in faults if it.kind == INDENTATION] if before is None else faults if before else []
    if not suspect:
        return None
    respelt = _misfits(_respelt(lines, faults), file)
    fewest, best = _MOST_TRIALS if respelt is None else min(len(respelt), len(before or respelt)), None
    shifts = _shifts(lines, [it.where.line - 1 for it in suspect[:_MOST_TRIALS]])
    trials = islice((it for it in shifts if not _joins_text(lines, it)), min(_MOST_TRIALS, _MOST_LETTERS // len(text)))
    # The likeliest slip is one line that has lost some of its indent.
    for shift in sorted(trials, key=lambda it: (it.by < 0, len(it.lines) > 1)):
        left = _misfits(_shifted(lines, shift), file)
        if left is not None and len(left) < fewest and (before is None or left < before):
            fewest, best = len(left), shift
            if not left:
                break
    return Mended(_shifted(lines, best), _slip(lines, best, file, faults)) if best else None


def _respelt(lines: list[str], faults: Sequence[Problem]) -> str:
    """With each unknown key changed to the known one that it is most like."""
    lines = list(lines)
    for fault in faults:
        if fault.kind == UNKNOWN_KEY and fault.subject:
            line, start = lines[fault.where.line - 1], fault.where.column - 1
            lines[fault.where.line - 1] = line[:start] + re.sub("^[^:]*", fault.subject, line[start:])
    return "\n".join(lines)


def _joins_text(lines: list[str], shift: _Shift) -> bool:
    """Whether a key would become part of a `|` text above it, where anything at all would pass."""
    first = shift.lines[0]
    key, colon, _ = lines[first].strip().partition(":")
    depth = _indent(lines[first]) + shift.by
    for line in reversed(lines[:first]) if colon and key.isidentifier() and key.islower() and key != "else" else ():
        if line.strip() and _indent(line) < depth:
            depth = _indent(line)
            if line.rstrip(" +-").endswith((": |", ": >")):
                return True
    return False
