"""Teams from a spreadsheet, written as a file of YAML that any project with their game can hold."""

from collections.abc import Mapping
from pathlib import Path

from dicepress import model
from dicepress.exchange.saving import add_file
from dicepress.exchange.yaml_output import scalar
from dicepress.matches.edition import team_name
from dicepress.problems import Text


def teams_as_yaml(game: str, teams: Mapping[Text, model.Team]) -> str:
    def keys(typed: Mapping[Text, Text]) -> str:
        return "{" + ", ".join(f"{key}: {scalar(text, in_list=True)}" for key, text in typed.items()) + "}"

    lines = [f"game: {game}", "teams:"]
    for key, team in teams.items():
        lines += [f"  {key}:", f"    roster: {team.roster}", f"    name: {scalar(team.name)}"]
        lines += [f"    fields: {keys(team.fields)}"] if team.fields else []
        lines += ["    players:", *(f"      - {keys(player)}" for player in team.players)]
    return "\n".join(lines) + "\n"


def not_yet_in(game: model.Game, teams: Mapping[Text, model.Team]) -> dict[Text, model.Team]:
    """Less those that the game has already, with the very same players."""
    held = set(map(team_name, game.teams.values()))
    return {key: team for key, team in teams.items() if team_name(team) not in held}


def add_teams(project: Path, game: str, teams: Mapping[Text, model.Team], name: str) -> Path:
    """Writes `teams/name.yaml`, or the next free name."""
    return add_file(project, project / "teams", name, teams_as_yaml(game, teams))
