"""Teams, typed into their roster's own columns or read from a spreadsheet."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from dicepress import model
from dicepress.blocks.team import totals_of
from dicepress.evaluation.squads import MAX_LINES, Squad, choices_of, count_of, is_number, rows_by_key
from dicepress.exchange.saving import free_file, version_of
from dicepress.exchange.team_files import add_teams, not_yet_in
from dicepress.loading.leagues import load_league
from dicepress.loading.team_sheets import free_team_id
from dicepress.model.league import same_name
from dicepress.problems import ContentError, Problems, Text, UsageError, mistake
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.resolved.fielding import checked_sheet
from dicepress.resolved.resolved_league import ResolvedLeague
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, address, answer, library_notes


def team_list(club: Club, form: Form) -> dict[str, Any]:
    project = club.project()
    games = [it for it in project.games.values() if it.game.rosters]
    game = form.game(games)
    own = [key for key in game.game.teams if club.file_of(project.loaded, key)] if game else []
    return {"games": games, "game": game, "own": own}


def import_sheet(club: Club, form: Form) -> Answer:
    game = club.project().game(form.text("game"))
    if not (file := form.upload("sheet")):
        raise mistake(form.text("sheet"), "choose a spreadsheet first.")
    with library_notes() as notes, form.blaming("sheet"):
        fresh = not_yet_in(game.game, checked_sheet(game, file))
        if not fresh:
            raise UsageError("Every team in this file is in the game already.")
    club.prepare(club.home / "teams")
    path = add_teams(club.home, game.id, fresh, file.stem)
    told = [it.message for it in notes]
    return answer("teams", game=game, teams=fresh, file=path, notes=told)


def _roster(game: ResolvedGame, form: Form) -> Text:
    if (name := form.text("roster")) not in game.game.rosters:
        raise UsageError(f"{game.game.title} has no roster '{name}'. Choose again from the list of teams.")
    return name


def _own_key(club: Club, game: ResolvedGame, form: Form) -> Text | None:
    """The id of the team that is being changed. A team that is not the project's own is copied instead."""
    key = next((key for key in game.game.teams if key == form.text("team")), None)
    return key if key and club.file_of(game.project.loaded, key) else None


def _described(
    game: ResolvedGame, columns: Mapping[Text, model.Column], positions: Text | None
) -> list[dict[str, Any]]:
    """Each column as a form needs it. One that a position fills in may be left blank."""
    given = game.evaluator.tables[positions].fields if positions else ()
    if positions and "position" not in columns:
        columns = {Text("position"): model.Column(label=game.game.tables[positions].key or Text("Position")), **columns}
    return [
        {
            "id": key,
            "label": it.label,
            "choices": choices_of(
                partial(rows_by_key, game), positions if positions and key == "position" else it.choices
            ),
            "number": is_number(it),
            "default": it.default or "",
            "total": it.total,
            "spare": it.hidden and it.default is not None,
            "worked_out": bool(it.derive),
            "by_position": key in given,
        }
        for key, it in columns.items()
        if not (it.hidden and (it.derive or key in given))
    ]


def team_form(club: Club, form: Form) -> dict[str, Any]:
    game = club.project().game(form.text("game"))
    roster, key = game.game.rosters[_roster(game, form)], _own_key(club, game, form)
    team, file = game.game.teams.get(form.text("team")), key and club.file_of(game.project.loaded, key)
    players = list(team.players) if team else []
    return {
        "game": game,
        "roster": roster,
        "team": team,
        "file": file,
        "version": version_of(file) if file else "",
        "fields": _described(game, roster.fields, None),
        "columns": _described(game, roster.columns, roster.positions),
        "players": players + [{}] * (count_of(game, roster.lines, {}) - len(players)),
    }


def _rows(form: Form) -> dict[str, dict[Text, Text]]:
    """By their numbers, the rows that have anything in them. A row's mistakes are shown under it."""
    rows: dict[str, dict[Text, Text]] = {}
    for name, text in form.starting("player.").items():
        row, _, column = name.partition(".")
        rows.setdefault(row, {})[Text(column, form.text(f"player.{row}").where)] = text
    if len(rows) > MAX_LINES:
        raise UsageError(f"A team may list at most {MAX_LINES} players.")
    return rows


def _team(game: ResolvedGame, form: Form, rows: Mapping[str, dict[Text, Text]]) -> model.Team:
    fields = {Text(key, text.where): text for key, text in form.starting("fact.").items()}
    typed = {"roster": _roster(game, form), "name": form.text("name"), "fields": fields, "players": (*rows.values(),)}
    return model.Team.model_construct(**typed)  # type: ignore[arg-type]


def totals(club: Club, form: Form) -> Answer:
    """The figures of the rows that are complete so far, and the limits that those break."""
    game, rows, unfinished = club.project().game(form.text("game")), _rows(form), []
    whole = Text("team", form.text("team").where)
    try:
        squad = Squad(game, whole, _team(game, form, rows))
    except ContentError as error:
        faulty = {form.placed(it)[0].partition(".")[2].partition(".")[0] for it in error.problems}
        unfinished = [row for row in rows if row in faulty]
        rows = {row: it for row, it in rows.items() if row not in faulty}
        try:
            squad = Squad(game, whole, _team(game, form, rows))
        except ContentError as error:
            return answer("waiting", mistakes=[form.placed(it)[1] for it in error.problems] if rows else [])
    cells = {f"fact.{key}": text for key, text in squad.facts.printed.items()}
    cells |= {f"total.{key}": text for key, text in totals_of(squad).items()}
    for row, line in zip(rows, squad.players, strict=True):
        cells |= {f"player.{row}.{key}": text for key, text in line.printed.items()}
    breaches = list(dict.fromkeys(it.message for it in squad.breaches())) if rows else None
    return answer("limits", breaches=breaches, unfinished=unfinished)._replace(cells=cells)


def save(club: Club, form: Form) -> Answer:
    project = club.project()
    game, problems = project.game(form.text("game")), Problems()
    own, team = _own_key(club, game, form), _team(game, form, _rows(form))
    key = Text(own or free_team_id(team.name, game.game.blocks()), form.text("team").where)
    with problems.gathering():
        others = (same_name(it.name) for other, it in game.game.teams.items() if other != key)
        if same_name(form.text("name", needed=True)) in others:
            raise mistake(team.name, "another team has this name. Give yours its own.")
    with problems.gathering():
        if not team.players:
            raise mistake(key, "the team has no players yet. Fill in a row.")
        problems += Squad(game, key, team).breaches()
    problems.stop_if_any()
    with form.blaming("name"):
        _check_leagues(project, project.with_teams(game.id, {key: team}), key)
    entry = {"roster": team.roster, "name": team.name, "fields": team.fields or None, "players": list(team.players)}
    changes = {f"teams.{key}.{name}": it for name, it in entry.items()}
    if file := own and club.file_of(project.loaded, own):
        club.save(file, changes, form.text("version"))
    else:
        club.save(free_file(club.home / "teams", team.name), {"game": game.id, **changes})
    return Answer(go=address("team", game=game.id, roster=team.roster, team=key, saved=1))


def _check_leagues(project: ResolvedProject, game: ResolvedGame, team: Text) -> None:
    """A league's results may name the team or its players."""
    for name, it in project.loaded.leagues.items():
        if it.league.game == game.id and any(key == team for key, _ in it.teams.values()):
            source = project.loaded.sources[it.league.game.where.file]
            ResolvedLeague(game, load_league(name, it.league, game.game, source)).check()
