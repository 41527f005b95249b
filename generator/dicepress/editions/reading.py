"""Kept editions and teams, read back. They may be a stranger's, so they are checked just as a game's files are."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from dicepress import model
from dicepress.blocks.registry import Game
from dicepress.cache import digest
from dicepress.evaluation.context import GameContext
from dicepress.loading.files import inside, read_bytes, shown
from dicepress.loading.house import lay_over
from dicepress.loading.references import check_game
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import MAX_DEPTH
from dicepress.model.base import BLANK, Id, PlainText, Tree
from dicepress.model.design import Design
from dicepress.problems import ContentError, Place, Problems, Text, mistake

M = TypeVar("M", bound=model.Model)


class _Change(model.Model):
    title: PlainText
    section: Id
    id: Id
    row: PlainText = BLANK
    after: PlainText = BLANK


class _EditionFile(model.Model):
    game: Tree
    house: tuple[_Change, ...]


def read_team(path: Path) -> model.Team:
    return _validated(model.Team, _read(path), path)


def read_story(path: Path) -> dict[str, str]:
    story = _read(path)
    if not isinstance(story, dict) or not all(isinstance(text, str) for text in story.values()):
        raise _damaged(path)
    return story


def read_edition(path: Path, today: GameContext, additions: Iterable[model.Addition] = ()) -> model.Project:
    """Today's project with an edition in the place of the game, and as much of some house rules as fits that."""
    stored, faults = _validated(_EditionFile, _read(path), path), Faults()
    tree, game = stored.game, _validated(Game, stored.game, path)
    check_game(game, faults)
    if faults or not game.match or not all(isinstance(getattr(game, it.section, None), dict) for it in stored.house):
        raise _damaged(path)
    # A reprint is credited, and looks, as the game does today.
    game = game.model_copy(update={key: getattr(today.game, key) for key in ("credit", "rights", *Design.model_fields)})
    houses = {it.title: model.Addition(game=Text(today.id), title=it.title) for it in stored.house}
    changes = [model.Change(it.section, it.id, it.row, "", it.after, houses[it.title]) for it in stored.house]
    loaded = model.LoadedGame(today.id, path.parent, game, game, digest(path.name, today.loaded.digest), today.words)
    for addition in additions:
        tree, more = lay_over(tree, loaded.game, addition, today.words, Problems())
        loaded = replace(loaded, game=validate(Game, tree, Faults()) or loaded.game)
        changes += more
    project = today.project.loaded
    return replace(
        project,
        games={**project.games, today.id: replace(loaded, changes=tuple(changes))},
        sources={**project.sources, shown(path): model.Source(path.absolute(), path.parent)},
    )


def _read(path: Path) -> Any:
    try:
        data = read_bytes(inside(path.parent, Text(path.name, Place(shown(path)))))
        return _located(msgspec.json.decode(data), Place(shown(path)), MAX_DEPTH + 1)
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise _damaged(path) from None


def _located(data: object, where: Place, depth_left: int) -> Any:
    """JSON as the loader has YAML: every scalar is text that knows its file."""
    if depth_left < 0:
        raise ValueError
    if isinstance(data, dict):
        return {Text(key, where): _located(value, where, depth_left - 1) for key, value in data.items()}
    if isinstance(data, list):
        return [_located(item, where, depth_left - 1) for item in data]
    return Text(str(data), where)


def _validated(kind: type[M], tree: Any, path: Path) -> M:
    try:
        return kind.model_validate(tree)
    except ValueError:
        raise _damaged(path) from None


def _damaged(path: Path) -> ContentError:
    fault = "this file is damaged, or was written by a later Dicepress. Restore it from a copy, or upgrade."
    return mistake(Place(shown(path)), fault)
