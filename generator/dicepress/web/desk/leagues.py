"""Starting a league, and typing in its results."""

from dataclasses import replace
from typing import Any

from dicepress.exchange.saving import check_unchanged, free_file, version_of
from dicepress.leagues.results import TypedResults
from dicepress.leagues.schedule import round_count
from dicepress.loading.files import read_text
from dicepress.loading.leagues import FOLDER, load_league
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model import Source
from dicepress.model.league import MOST_TEAMS, League
from dicepress.problems import Text, UsageError, mistake
from dicepress.resolved.resolved_league import ResolvedLeague
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, address
from dicepress.web.desk.matches import chosen_seed

_POINTS = ("win", "draw", "loss")


def league_list(club: Club, form: Form) -> dict[str, Any]:
    project = club.project()
    games = [it for it in project.games.values() if it.game.match]
    return {"games": games, "game": form.game(games), "leagues": project.leagues}


def _validated(tree: dict[str, Any]) -> League:
    league = validate(League, tree, faults := Faults())
    faults.stop_if_any()
    assert league
    return league


def start(club: Club, form: Form) -> Answer:
    project = club.project()
    game, typed_names = project.game(form.text("game")), form.lines("others")
    names = [Text(" ".join(line.split()), typed_names.where) for line in typed_names.splitlines() if line.strip()]
    teams = [*(Text(key, form.text("teams").where) for key in form.starting("team.")), *({"name": it} for it in names)]
    options = game.game.match.options if game.game.match else {}
    tree = {
        "game": form.text("game"),
        "title": form.text("title", needed=True),
        "kind": form.text("kind").part(0, len(form.text("kind").removesuffix(" twice"))),
        "meet": Text("twice") if form.text("kind").endswith(" twice") else None,
        "teams": teams,
        "seed": Text(str(chosen_seed(form))) if form.ticked("rolled") else None,
        "through": Text("1") if form.text("rolled") == "weekly" else None,
        "options": {
            it: form.text(f"option.{it}") for it in options if form.text(f"option.{it}") != options[it].choices[0]
        },
        "points": {it: form.text(it) for it in _POINTS if form.text(it)},
    }
    tree = {key: value for key, value in tree.items() if value}
    if not 2 <= len(teams) <= MOST_TEAMS:
        raise mistake(form.text("teams"), f"a league takes 2 to {MOST_TEAMS} teams. Tick some, or type their names.")
    path = free_file(club.home / FOLDER, form.text("title"), project.leagues)
    loaded = load_league(path.stem, _validated(tree), game.game, Source(path, club.home))
    ResolvedLeague(game, loaded).check()
    club.save(path, tree)
    return Answer(go=address("league", name=path.stem, saved=1))


def _entries(league: ResolvedLeague) -> dict[str, int | None]:
    """For each fixture, by the start of its fields' names, its place in the league's `results`."""
    typed, places = TypedResults(league.loaded), {id(it): at for at, it in enumerate(league.league.results)}
    found = {f"{it.round}.{it.pair[0]}.{it.pair[1]}": typed.entry(it.round, *it.pair) for it in league.fixtures}
    return {name: entry and places[id(entry.result)] for name, entry in found.items()}


def _as_shown(league: ResolvedLeague) -> dict[str, tuple[str, str]]:
    """The score and the winner that each fixture's fields start with."""
    shown = {}
    for fixture, (name, at) in zip(league.fixtures, _entries(league).items(), strict=True):
        result, data = None if at is None else league.league.results[at], league.match_data(fixture)
        score = "{}-{}".format(*data["score"]) if result and result.score else ""
        shown[name] = score, data["winner"] or "draw" if result and result.winner else ""
    return shown


def results_form(club: Club, form: Form) -> dict[str, Any]:
    project = club.project()
    league = project.league(form.text("name"))
    file = club.file_of(project.loaded, league.league.title)
    return {
        "league": league,
        "fixtures": list(zip(league.fixtures, _as_shown(league).items(), strict=True)),
        "last_round": round_count(league.league, len(league.names)),
        "file": file,
        "version": version_of(file) if file else "",
    }


def save_results(club: Club, form: Form) -> Answer:
    project = club.project()
    league = project.league(form.text("name"))
    if not (file := club.file_of(project.loaded, league.league.title)):
        raise UsageError("This league is only an example, and cannot be changed. Start one of your own.")
    check_unchanged(file, form.text("version"))
    tree = parse_yaml(read_text(file), league.league.title.where.file)
    changes: dict[str, Any] = {"results": _with_results(league, form, tree.get("results") or []) or None}
    if league.league.seed is not None:
        changes["through"] = form.text("through") or None
    changed = _validated({key: value for key, value in {**tree, **changes}.items() if value is not None})
    ResolvedLeague(league.game, replace(league.loaded, league=changed)).check()
    club.save(file, changes, form.text("version"))
    return Answer(go=address("league", name=league.loaded.id, saved=1))


def _with_results(league: ResolvedLeague, form: Form, results: list[Any]) -> list[Any]:
    """The league's `results`, with those that the form has changed. Their other keys, such as casualties, stay."""
    entries, kept = _entries(league), dict(enumerate(results))
    for fixture, (name, shown) in zip(league.fixtures, _as_shown(league).items(), strict=True):
        score, winner = form.text(f"score.{name}"), form.text(f"winner.{name}")
        if (score, winner) == shown:
            continue
        at = len(results) + len(kept) if (place := entries[name]) is None else place
        which = zip(("round", "home", "away"), (fixture.round, *(league.names[it] for it in fixture.pair)), strict=True)
        entry = {**kept.pop(at, {}), **{key: Text(str(it), score.where) for key, it in which}}
        entry = {key: it for key, it in {**entry, "score": score, "winner": winner}.items() if it}
        if entry.keys() - {"round", "home", "away"}:
            kept[at] = entry
    return [kept[at] for at in sorted(kept)]
