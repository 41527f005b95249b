import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicepress.api import fresh_seed
from dicepress.cli import options as shared
from dicepress.cli.match_arguments import chosen, game_and_teams
from dicepress.cli.progress import session_in
from dicepress.problems import Text, UsageError
from dicepress.resolver import plain, show

if TYPE_CHECKING:
    from dicepress.matches.setup import MatchSetup, Played
    from dicepress.pipeline.choices import Choices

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
    resolved, names = game_and_teams(game, project, house, changes, teams)
    if list_options:
        return _list(MatchSetup(resolved, chosen(options), names))
    seed = fresh_seed() if seed is None else seed
    setup, seeds = setup_and_seeds(resolved, seed, count, code, chosen(options), names)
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
    _print(setup, seeds, range(seed, seed + sheets), out, Choices(paper, mono, large, duplex=duplex))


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


def _print(setup: "MatchSetup", seeds: list[int], strip_seeds: range, out: Path, choices: "Choices") -> None:
    with session_in(out) as session:
        from dicepress.pipeline.match_printing import print_matches

        printed = print_matches(session, setup, seeds, strip_seeds, out, choices)
    for code, heading in printed.matches:
        print(f"{code}  {heading}")
    print(*printed.paths, sep="\n")
    if printed.duplex:
        print("Print two-sided, flipping on the long edge. For a one-sided printer, add --no-duplex.")
    for note in printed.notes:
        print(note, file=sys.stderr)
