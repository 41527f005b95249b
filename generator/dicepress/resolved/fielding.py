"""The teams that someone names for a match, by id, as FILE or as FILE:NAME."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dicepress import model
from dicepress.evaluation.context import GameContext
from dicepress.file_names import is_yaml
from dicepress.loading.files import shown
from dicepress.loading.team_sheets import picked, read_team_sheet, split_pick
from dicepress.problems import Problems, Text, UsageError, place_of


def fielded(game: GameContext, given: Sequence[str], find: Callable[[Text], Path]) -> tuple[GameContext, list[str]]:
    """The game with those teams in it, and their ids. A lone file gives its first two teams; one of two, its first.

    A YAML file must have been loaded with the project.
    """
    names: list[str] = []
    added: dict[Text, model.Team] = {}
    for entry in given:
        file, name = (Text(part, place_of(entry)) for part in split_pick(entry))
        if not file:
            names.append(entry)
            continue
        if is_yaml(file):
            teams = {key: it for key, it in game.game.teams.items() if key.where.file == shown(find(file))}
            if not teams:
                raise UsageError(f"{file} has no teams of {game.game.title}. Check its 'game' and 'teams'.")
        else:
            teams = read_team_sheet(find(file), game.game, added)
        chosen = picked(teams, name, file)[: 2 if len(given) == 1 and not name else 1]
        added |= {key: teams[key] for key in chosen if key not in game.game.teams}
        names += map(str, chosen)
    return game.project.with_teams(game.id, added) if added else game, names


def checked_sheet(game: GameContext, file: Path, roster: str = "", language: str = "") -> dict[Text, model.Team]:
    """The teams in a spreadsheet, each held to its roster's limits."""
    teams, problems = read_team_sheet(file, game.game, (), roster, language), Problems()
    with_them = game.project.with_teams(game.id, teams)
    for key in teams:
        with problems.gathering():
            with_them.team(key)
    problems.stop_if_any()
    return teams
