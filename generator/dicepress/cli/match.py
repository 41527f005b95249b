import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicepress.cli import options as shared
from dicepress.cli.fixture import chosen, game_and_teams
from dicepress.library import fresh_seed
from dicepress.problems import Text, UsageError
from dicepress.resolver import plain, show

if TYPE_CHECKING:
    from dicepress.documents.plan import Settings
    from dicepress.matches.setup import MatchSetup

_STRIPS = "How many sets of dice strips. Left out: one, or none with --code."


def match(
    game: shared.GameArgument,
    seed: shared.Seed = None,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=10_000, help="How many matches.")] = 1,
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="Reprint the match with this code.")
    ] = None,
    options: shared.MatchOptions = None,
    teams: shared.Teams = None,
    strips: Annotated[int | None, typer.Option("--strips", metavar="N", min=0, max=100, help=_STRIPS)] = None,
    list_options: Annotated[bool, typer.Option("--list", help="List the game's options, teams and values.")] = False,
    out: shared.Out = Path("build"),
    paper: shared.Paper = "a4",
    mono: shared.Mono = False,
    large: shared.Large = False,
    no_duplex: Annotated[bool, typer.Option("--no-duplex", help="For a one-sided printer: no filler pages.")] = False,
    project: shared.ProjectOption = None,
    changes: shared.Changes = None,
    house: shared.House = None,
    as_json: shared.Json = False,
) -> None:
    """Play matches, and print each as a players' copy and a referee's copy."""
    from dicepress.matches.setup import setup_and_seeds

    if code is not None and (seed is not None or count > 1):
        raise UsageError("A code stands for one match. Leave out --seed and --count.")
    desk, names = game_and_teams(game, project, house, changes, teams)
    seed = fresh_seed() if seed is None else seed
    fixture, seeds = setup_and_seeds(desk, seed, count, code, chosen(options), names)
    if list_options:
        _list(fixture)
    elif as_json:
        matches = [
            {
                "code": played.code,
                "result": plain(played.result),
                "log": [line for heading, lines in played.log for line in (heading, *lines) if line],
                "setup": plain(played.setup),
                "events": plain(played.events),
            }
            for played in map(fixture.play, seeds)
        ]
        print(json.dumps({"seed": None if code else seed, "options": fixture.options, "matches": matches}, default=str))
    else:
        from dicepress.documents.plan import Settings

        if code is None:
            print(f"Seed {seed}", flush=True)
        sheets = int(code is None) if strips is None else strips
        _print(fixture, seeds, range(seed, seed + sheets), out, Settings(paper, mono, large), not no_duplex)


def _list(fixture: "MatchSetup") -> None:
    desk = fixture.game
    for name, option in fixture.match.options.items():
        print(f"--option {name}={'|'.join(option.choices)}\n    {option.about}")
    for name, team in desk.game.teams.items():
        print(f"--team {name}\n    {team.name}")
    for name, roster in desk.game.rosters.items():
        keys = ", ".join(key for key, column in roster.columns.items() if not column.derive)
        print(f"--team FILE\n    A team of your own, on roster '{name}'. A player has: {keys}")
    for key, value in desk.evaluator.values.items():
        readings = getattr(desk.game.rulings.get(Text(key)), "readings", ())
        if key in fixture.uses:
            typed = f"[{', '.join(map(show, value))}]" if isinstance(value, tuple) else show(value)
            others = [reading for reading in readings if reading != value]
            print(f"--set {desk.id}.{key}={'|'.join([str(value).lower() if type(value) is bool else typed, *others])}")


def _print(
    fixture: "MatchSetup", seeds: list[int], strip_seeds: range, out: Path, settings: "Settings", duplex: bool
) -> None:
    from dicepress.cli.build import showing_progress
    from dicepress.publish.matches import print_matches

    with showing_progress() as progress:
        printed = print_matches(
            fixture, seeds, out, settings=settings, strip_seeds=strip_seeds, duplex=duplex, progress=progress
        )
    for code, heading in printed.matches:
        print(f"{code}  {heading}")
    for path in printed.files:
        print(path)
    if duplex:
        print("Print two-sided, flipping on the long edge. For a one-sided printer, add --no-duplex.")
