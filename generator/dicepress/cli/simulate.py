import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

import typer

from dicepress.api import fresh_seed
from dicepress.chances.formats import mean_text, percent
from dicepress.cli import options as shared
from dicepress.cli.match_arguments import chosen, game_and_teams


def simulate(
    game: shared.GameArgument,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=10**7, help="How many matches.")] = 2000,
    seed: shared.Seed = None,
    options: shared.MatchOptions = None,
    teams: shared.Teams = None,
    workers: Annotated[
        int | None, typer.Option("--workers", min=1, max=61, help="Left out: one for each core.")
    ] = None,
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

    resolved, names = game_and_teams(game, project, house, changes, teams)
    setup = MatchSetup(resolved, chosen(options), names)
    seed = fresh_seed() if seed is None else seed
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=count)
        summary = simulating.simulate(
            setup, count, seed, workers, lambda done: bar.update(task, completed=done)
        ).summary()
    if as_json:
        print(json.dumps({"game": resolved.id, "seed": seed, "options": setup.options, **summary}, default=str))
    else:
        print(f"{resolved.game.title}: {count:,} simulated matches (seed {seed}). Brackets hold 95% intervals.\n")
        print("\n".join(_lines(summary, setup.match.unit)))


def _lines(summary: dict[str, Any], unit: str) -> Iterator[str]:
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
