"""`dicepress odds` and `roll`."""

import json
import re
from typing import Annotated

import typer

from dicepress.api import fresh_seed, run, understand
from dicepress.cli.odds_report import report
from dicepress.cli.options import Changes, Expr, GameOption, House, Json, ProjectOption, Seed
from dicepress.problems import UsageError
from dicepress.resolver import Expression, meaning, plain, show


def _joined(words: list[str]) -> str:
    """An expression typed without quotes arrives in pieces, and so does a misspelt option."""
    for word in words:
        if word.startswith("--"):
            raise UsageError(f"There is no option {word}. See --help.")
    return " ".join(words)


def odds(
    words: Expr,
    game: GameOption = None,
    project: ProjectOption = None,
    changes: Changes = None,
    house: House = None,
    as_json: Json = False,
) -> None:
    """Give the exact odds of dice or of a game's procedure."""
    expression = _joined(words)
    print(report(expression, understand(expression, game, project, house, changes), as_json=as_json))


def roll(
    typed: Expr,
    game: GameOption = None,
    seed: Seed = None,
    dice: Annotated[
        str | None, typer.Option("--dice", metavar="5,5,6,3", help="The faces that fall, in order.")
    ] = None,
    project: ProjectOption = None,
    changes: Changes = None,
    house: House = None,
    as_json: Json = False,
) -> None:
    """Roll dice, a game's procedure or a table, and tell what happened."""
    expression = _joined(typed)
    faces = None if dice is None else re.findall(r"[^\s,;]+", dice)
    if not all(re.fullmatch(r"[+-]?[0-9]{1,18}", face) for face in faces or ()):
        raise UsageError(f"--dice {dice}: list whole numbers, as in 5,5,6,3.")
    question = understand(expression, game, project, house, changes)
    if not isinstance(question, Expression):
        raise UsageError("That is a question about odds, not a roll. Ask 'dicepress odds'.")
    seed = fresh_seed() if seed is None and faces is None else seed
    result = run(question, seed, None if faces is None else list(map(int, faces)))
    log = [line.text for line in result.log]
    if not log and result.dice:
        log = [f"Rolled {', '.join(map(str, result.dice))}."]
    if as_json:
        data = {"value": plain(result.value), "dice": result.dice, "log": log, "events": plain(result.events)}
        return print(json.dumps({**data, "seed": seed}))
    words = meaning(expression)
    print("\n".join([*([f"{expression}: {words}"] if words else []), *log]))
    print(f"Result: {show(result.value)}" + ("" if seed is None else f"  (seed {seed})"))
