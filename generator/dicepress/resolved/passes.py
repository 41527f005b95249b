"""The cache's memory of what has passed its check, so that it is not checked again while it stays the same."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from dicepress import model
from dicepress.evaluation.context import GameContext, ProjectContext
from dicepress.evaluation.workings import result_key


class Pass(NamedTuple):
    """What something rested on, besides what is in its key, when a check found no mistake in it."""

    games: dict[str, str]
    """The digest of each other game that it cites."""
    files: dict[str, str]
    steps: int


def game_key(game: GameContext) -> str:
    return result_key("game", game.loaded.digest, game.project.proofing)


def play_key(game: GameContext, blocks_that_see_the_match: object) -> str:
    """For a game's handout and strips. Whatever else they can show is checked by itself, and need only exist."""
    content = game.game
    ids = list(game.entries), list(content.rulings)
    # The files that content names are found from the file that names them.
    typed_in = [it.where.file for it in (*content.strips, *game.entries, (content.match or content).title)]
    parts = content.match, content.strips, blocks_that_see_the_match
    return result_key("play", game.evaluator.key, parts, ids, game.loaded.folder, typed_in)


def publication_key(project: ProjectContext, content: model.Manifest | model.Fanzine) -> str:
    typed = [content.masthead, *(it.text for it in content.articles)] if isinstance(content, model.Fanzine) else []
    around = list(project.games), project.loaded.folder, project.words.digest, project.proofing
    return result_key(content, [text.where.file for text in typed], around, project.loaded.leagues)


def find_pass(project: ProjectContext, key: str) -> Pass | None:
    found, games = project.cache.get(key, Pass), project.loaded.games
    if found is None or any(name not in games or games[name].digest != it for name, it in found.games.items()):
        return None
    return found if are_as_found(found.files.items()) else None


def are_as_found(files: Collection[tuple[Path | str, str]]) -> bool:
    """Each file is still there, and its links still lead to the same place."""
    return all(os.path.realpath(path) == real and Path(real).is_file() for path, real in files)
