"""A league's file, with the teams that it names."""

from collections.abc import Callable
from pathlib import Path

from dicepress import model
from dicepress.file_names import is_yaml
from dicepress.loading.files import inside, shown
from dicepress.loading.team_sheets import picked, read_team_sheet, split_pick
from dicepress.loading.yaml_tree import Keys
from dicepress.model.league import MOST_TEAMS, League, LoadedLeague, same_name
from dicepress.problems import Problems, Text, mistake, suggest

FOLDER = "leagues"
_LONGEST_NAME = 80

SheetReader = Callable[[Path, model.Game, list[Text]], dict[Text, model.Team]]


def is_league(tree: Keys) -> bool:
    """A league lists its teams. House rules and files of teams, which also have a `game`, give theirs by id."""
    teams = tree.get(Text("teams"))
    in_folder = Path(tree.where.file).parent.name == FOLDER and not isinstance(teams, dict)
    return "game" in tree and (in_folder or "kind" in tree or (bool(teams) and not isinstance(teams, dict)))


def load_league(
    name: str, league: League, game: model.Game, source: model.Source, read_sheet: SheetReader = read_team_sheet
) -> LoadedLeague:
    problems, names, teams = Problems(), list[Text](), dict[int, tuple[Text, model.Team]]()
    if not game.match:
        raise mistake(league.game, f"{game.title} has no 'match' section, so it has no leagues. Add one.")
    for entrant in league.teams:
        with problems.gathering():
            if bool(entrant.team) == bool(entrant.name):
                raise mistake(entrant.team or league.title, "each of 'teams' needs a 'team' or a 'name'. Give one.")
            names += [entrant.name] if entrant.name else []
            taken = [key for key, _ in teams.values()]
            for key, team in _teams(entrant.team, game, source, taken, read_sheet).items() if entrant.team else ():
                teams[len(names)] = key, team
                names.append(Text(" ".join(team.name.split()), entrant.team.where))
    problems.stop_if_any()
    if not 2 <= len(names) <= MOST_TEAMS:
        raise mistake(
            league.title, f"a league takes 2 to {MOST_TEAMS} teams, and this has {len(names)}. Change 'teams'."
        )
    for at, team_name in enumerate(names):
        if same_name(team_name) in map(same_name, names[:at]):
            problems.add(team_name, f"'{team_name}' is in the league twice. Rename or remove one.")
        elif len(team_name) > _LONGEST_NAME:
            problems.add(team_name, f"'{team_name[:20]}…' has more than {_LONGEST_NAME} letters. Shorten the name.")
    _check_format(league, len(names), problems)
    problems.stop_if_any()
    return LoadedLeague(name, league, tuple(names), teams)


def _teams(
    entry: Text, game: model.Game, source: model.Source, taken: list[Text], read_sheet: SheetReader
) -> dict[Text, model.Team]:
    file, name = (Text(part, entry.where) for part in split_pick(entry))
    if not file:
        if found := [key for key, team in game.teams.items() if same_name(entry) in (key, same_name(team.name))]:
            return {found[0]: game.teams[found[0]]}
        hint = f"{suggest(entry, game.teams)} For a side with no roster, write {{name: {entry}}}."
        raise mistake(entry, f"{game.title} has no team '{entry}'. {hint}", subject=entry)
    path = inside(source.root, file, source.path.parent)
    if is_yaml(file):
        teams = {key: team for key, team in game.teams.items() if Path(key.where.file).resolve() == path.resolve()}
        if not teams:
            raise mistake(file, f"{shown(path)} has no teams of {game.title}. Check its 'game' and 'teams'.")
    else:
        teams = read_sheet(path, game, taken)
    return {key: teams[key] for key in picked(teams, name, file)}


def _check_format(league: League, count: int, problems: Problems) -> None:
    """Keys that would do nothing are refused."""
    most = count - 1 + count % 2
    if league.meet == "twice" and league.kind != "round-robin":
        problems.add(league.title, "teams meet twice only in a round robin. Remove 'meet', or change 'kind'.")
    if league.rounds and league.kind != "swiss":
        problems.add(league.title, "only a Swiss league chooses its 'rounds'. Remove them, or change 'kind'.")
    elif league.rounds and league.rounds > most:
        problems.add(league.title, f"{count} teams have all met after {most} rounds. Lower 'rounds'.")
    if league.through is not None and league.seed is None:
        problems.add(league.title, "'through' says how many rounds to pre-roll. Add a 'seed', or remove it.")
