"""What `match` and `simulate` are asked to play."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dicepress.problems import ContentError, UsageError

if TYPE_CHECKING:
    from dicepress.resolved import ResolvedGame


def chosen(options: list[str] | None) -> dict[str, str]:
    pairs = [option.partition("=") for option in options or ()]
    return {name.strip(): choice.strip() for name, _, choice in pairs}


def game_and_teams(
    game: str, project: Path | None, house: list[Path] | None, changes: list[str] | None, teams: list[str] | None
) -> tuple["ResolvedGame", list[str]]:
    """The game, and the ids of the teams given. A file stands for the teams in it."""
    from dicepress.loading.files import shown
    from dicepress.matches.edition import edition_of
    from dicepress.resolved import ResolvedProject, open_project

    files = {team: Path(team) for team in teams or () if Path(team).suffix}
    given = project, [*(house or ()), *files.values()], changes or ()
    resolved = ResolvedProject(open_project(*given, only=game)).game(game)
    with suppress(ContentError):  # An earlier edition may still be sound.
        if resolved.game.match and edition_of(resolved).other_games:
            resolved = ResolvedProject(open_project(*given)).game(game)
    names: list[str] = []
    for team in teams or ():
        found = (
            [team] if team not in files else [it for it in resolved.game.teams if it.where.file == shown(files[team])]
        )
        if not found:
            raise UsageError(f"{team} has no teams of {resolved.game.title}. Check its 'game' and 'teams'.")
        names += map(str, found)
    return resolved, names
