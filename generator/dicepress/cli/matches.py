"""`dicepress match` and `simulate`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicepress.api import fresh_seed
from dicepress.chances.formats import mean_text, percent
from dicepress.cli import options as shared
from dicepress.cli.progress import session_in, tell_of
from dicepress.problems import ContentError, Text, UsageError
from dicepress.resolver import plain, show

if TYPE_CHECKING:
    from dicepress.evaluation.context import GameContext
    from dicepress.matches.setup import MatchSetup, Played
    from dicepress.pipeline.choices import Choices

_STORY = "Set the stakes, the ground or who is favoured; see --list. May be repeated."
_STRIPS = "How many sets of dice strips. Left out: one, or none with --code."


def match(
    game: shared.GameArgument,
    seed: shared.Seed = None,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=10_000, help="How many matches.")] = 1,
    code: Annotated[str | None, typer.Option("--code", metavar="CODE", help="Reprint this match.")] = None,
    options: shared.MatchOptions = None,
    teams: shared.Teams = None,
    story: Annotated[list[str] | None, typer.Option("--story", metavar="NAME=TEXT", help=_STORY)] = None,
    odds: Annotated[bool, typer.Option("--odds", help="Put simulated betting odds on the players' copy.")] = False,
    strips: Annotated[int | None, typer.Option("--strips", metavar="N", min=0, max=100, help=_STRIPS)] = None,
    list_options: Annotated[bool, typer.Option("--list", help="List the game's options, teams and values.")] = False,
    out: shared.Out = Path("build"),
    paper: shared.Paper = None,
    mono: shared.Mono = None,
    large: shared.Large = None,
    duplex: shared.Duplex = None,
    project: shared.ProjectOption = None,
    changes: shared.Changes = None,
    house: shared.House = None,
    as_json: shared.Json = False,
) -> None:
    """Play matches, and print each as a players' copy and a referee's copy."""
    from dicepress.editions import setup_and_seeds
    from dicepress.matches.setup import MatchSetup

    if code is not None and (seed is not None or count > 1):
        raise UsageError("A code stands for one match. Leave out --seed and --count.")
    resolved, names = _game_and_teams(game, project, house, changes, teams)
    if list_options:
        return _list(MatchSetup(resolved, _chosen(options), names))
    seed = fresh_seed() if seed is None else seed
    setup, seeds = setup_and_seeds(resolved, seed, count, code, _chosen(options), names, _chosen(story))
    earlier = bool(setup.reprint and setup.reprint.earlier_rules)
    if as_json:
        about = {"seed": None if code else seed, "options": setup.options, "earlier_rules": earlier}
        return print(json.dumps({**about, "matches": [_as_data(setup.play(it)) for it in seeds]}, default=str))
    from dicepress.pipeline.choices import Choices

    if code is None:
        print(f"Seed {seed}", flush=True)
    elif earlier:
        print("This match was played under earlier rules or teams. It is reprinted as it was.", flush=True)
    sheets = int(code is None) if strips is None else strips
    _print(setup, seeds, range(seed, seed + sheets), out, Choices(paper, mono, large, duplex=duplex), odds)


def _as_data(played: "Played") -> dict[str, object]:
    return {
        "code": played.code,
        "result": plain(played.result),
        "log": [line for heading, lines in played.log for line in (heading, *lines) if line],
        "setup": plain(played.setup),
        "events": plain(played.events),
    }


def _list(setup: "MatchSetup") -> None:
    from dicepress.matches.story import story_fields, text_at

    resolved, sample = setup.game, setup.set_up(Random(0))
    for name, option in setup.match.options.items():
        print(f"--option {name}={'|'.join(option.choices)}\n    {option.about}")
    for key, route in story_fields(setup.match, sample).items():
        if key not in setup.options:
            print(f"--story {key}=TEXT\n    Such as: {show(text_at(sample, route))}")
    if "favoured" not in (*setup.options, *setup.match.story):
        print("--story favoured=WINNER\n    Rolls sides until that winner, such as home, is the favourite")
    for name, team in resolved.game.teams.items():
        print(f"--team {name}\n    {team.name}")
    for name, roster in resolved.game.rosters.items():
        keys = ", ".join(key for key, column in roster.columns.items() if not column.derive)
        print(f"--team FILE\n    A team of your own, on roster '{name}'. A player has: {keys}")
    for key, value in resolved.evaluator.values.items():
        readings = getattr(resolved.game.rulings.get(Text(key)), "readings", ())
        if key in setup.uses:
            typed = f"[{', '.join(map(show, value))}]" if isinstance(value, tuple) else show(value)
            others = [reading for reading in readings if reading != value]
            current = str(value).lower() if type(value) is bool else typed
            print(f"--set {resolved.id}.{key}={'|'.join([current, *others])}")


def _print(
    setup: "MatchSetup", seeds: list[int], strip_seeds: range, out: Path, choices: "Choices", odds: bool
) -> None:
    with session_in(out) as session:
        from dicepress.pipeline.match_printing import print_matches

        printed = print_matches(session, setup, seeds, strip_seeds, out, choices, odds)
    for code, heading in printed.matches:
        print(f"{code}  {heading}")
    tell_of(printed.paths, printed.notes)
    if printed.duplex:
        print("Print two-sided, flipping on the long edge. For a one-sided printer, add --no-duplex.")


def simulate(
    game: shared.GameArgument,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=10**7, help="How many matches.")] = 2000,
    seed: shared.Seed = None,
    options: shared.MatchOptions = None,
    teams: shared.Teams = None,
    workers: Annotated[int | None, typer.Option(min=1, max=61, help="Left out: one for each core.")] = None,
    project: shared.ProjectOption = None,
    changes: shared.Changes = None,
    house: shared.House = None,
    as_json: shared.Json = False,
) -> None:
    """Play thousands of matches, and give win rates, lengths and scores."""
    from rich.console import Console
    from rich.progress import Progress

    from dicepress.matches.setup import MatchSetup
    from dicepress.pipeline import simulating

    resolved, names = _game_and_teams(game, project, house, changes, teams)
    setup = MatchSetup(resolved, _chosen(options), names)
    seed = fresh_seed() if seed is None else seed
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=count)
        summary = simulating.simulate(setup, count, seed, workers, lambda done: bar.update(task, completed=done))
    if as_json:
        print(json.dumps({"game": resolved.id, "seed": seed, "options": setup.options, **summary}, default=str))
    else:
        print(f"{resolved.game.title}: {count:,} simulated matches (seed {seed}). Brackets hold 95% intervals.\n")
        print("\n".join(_summary_lines(summary, setup.match.unit)))


def _summary_lines(summary: dict[str, Any], unit: str) -> Iterator[str]:
    def mean(figure: dict[str, Any]) -> str:
        return "{} ({} to {})".format(*(mean_text(Fraction(it)) for it in (figure["mean"], *figure["interval"])))

    def share(matches: int, places: int) -> str:
        """Every match of a sample is not every match that could be played."""
        return "every run" if matches == summary["count"] else percent(Fraction(matches, summary["count"]), places)

    width = max(len(row["winner"]) for row in summary["winners"])
    for row in summary["winners"]:
        rate, (low, high) = share(row["wins"], 1), (percent(Fraction(end)) for end in row["interval"])
        yield f"{row['winner']:<{width}}  {rate:>6}  ({low} to {high})"
    length, scores = summary["length"], summary["scores"]
    yield f"\nLength in {unit}: mean {mean(length)}, " + "median {median}, {shortest} to {longest}".format(**length)
    yield "Mean score: " + " against ".join(map(mean, scores["sides"]))
    yield "Commonest scores: " + ", ".join(
        f"{'–'.join(map(str, row['score']))} ({share(row['matches'], 0)})" for row in scores["commonest"]
    )


def _chosen(options: list[str] | None) -> dict[str, str]:
    pairs = [option.partition("=") for option in options or ()]
    return {name.strip(): choice.strip() for name, _, choice in pairs}


def _game_and_teams(
    game: str, project: Path | None, house: list[Path] | None, changes: list[str] | None, teams: list[str] | None
) -> tuple["GameContext", list[str]]:
    """The game, and the ids of the teams given."""
    from dicepress.file_names import is_yaml
    from dicepress.loading.team_sheets import split_pick
    from dicepress.matches.edition import edition_of
    from dicepress.resolved import ResolvedProject, open_project
    from dicepress.resolved.fielding import fielded

    files = [Path(file) for file, _ in map(split_pick, teams or ()) if is_yaml(file)]
    given = project, [*(house or ()), *files], changes or ()
    resolved = ResolvedProject(open_project(*given, only=game)).game(game)
    with suppress(ContentError):  # An earlier edition may still be sound.
        if resolved.game.match and edition_of(resolved).other_games:
            resolved = ResolvedProject(open_project(*given)).game(game)
    return fielded(resolved, teams or (), Path)
