import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicepress.cli import options as shared
from dicepress.cli.match_arguments import chosen, game_and_teams
from dicepress.library import fresh_seed
from dicepress.problems import Text, UsageError
from dicepress.resolver import plain, show

if TYPE_CHECKING:
    from dicepress.documents.plan import Settings
    from dicepress.matches.setup import MatchSetup, Played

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
    from dicepress.editions import setup_and_seeds
    from dicepress.matches.setup import MatchSetup

    if code is not None and (seed is not None or count > 1):
        raise UsageError("A code stands for one match. Leave out --seed and --count.")
    resolved, names = game_and_teams(game, project, house, changes, teams)
    if list_options:
        return _list(MatchSetup(resolved, chosen(options), names))
    seed = fresh_seed() if seed is None else seed
    setup, seeds = setup_and_seeds(resolved, seed, count, code, chosen(options), names)
    earlier = bool(setup.reprint and setup.reprint.earlier_rules)
    if as_json:
        about = {"seed": None if code else seed, "options": setup.options, "earlier_rules": earlier}
        return print(json.dumps({**about, "matches": [_as_data(setup.play(it)) for it in seeds]}, default=str))
    from dicepress.documents.plan import Settings

    if code is None:
        print(f"Seed {seed}", flush=True)
    elif earlier:
        print("This match was played under earlier rules or teams. It is reprinted as it was.", flush=True)
    sheets = int(code is None) if strips is None else strips
    _print(setup, seeds, range(seed, seed + sheets), out, Settings(paper, mono, large), not no_duplex)


def _as_data(played: "Played") -> dict[str, object]:
    return {
        "code": played.code,
        "result": plain(played.result),
        "log": [line for heading, lines in played.log for line in (heading, *lines) if line],
        "setup": plain(played.setup),
        "events": plain(played.events),
    }


def _list(setup: "MatchSetup") -> None:
    resolved = setup.game
    for name, option in setup.match.options.items():
        print(f"--option {name}={'|'.join(option.choices)}\n    {option.about}")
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
            print(
                f"--set {resolved.id}.{key}={'|'.join([str(value).lower() if type(value) is bool else typed, *others])}"
            )


def _print(
    setup: "MatchSetup", seeds: list[int], strip_seeds: range, out: Path, settings: "Settings", duplex: bool
) -> None:
    from dicepress.cli.build import showing_progress
    from dicepress.publish.matches import print_matches

    with showing_progress() as progress:
        printed = print_matches(
            setup, seeds, out, settings=settings, strip_seeds=strip_seeds, duplex=duplex, progress=progress
        )
    for code, heading in printed.matches:
        print(f"{code}  {heading}")
    for path in printed.files:
        print(path)
    if duplex:
        print("Print two-sided, flipping on the long edge. For a one-sided printer, add --no-duplex.")
