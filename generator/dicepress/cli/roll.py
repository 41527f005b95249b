import json
import re
from typing import Annotated

import typer

from dicepress.api import fresh_seed, run
from dicepress.cli.options import Changes, Expr, GameOption, House, Json, ProjectOption, Seed
from dicepress.cli.question import Scope, joined, understand
from dicepress.problems import UsageError
from dicepress.resolver import Expression, meaning, plain, show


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
    expression = joined(typed)
    faces = None if dice is None else re.findall(r"[^\s,;]+", dice)
    if not all(re.fullmatch(r"[+-]?[0-9]{1,18}", face) for face in faces or ()):
        raise UsageError(f"--dice {dice}: list whole numbers, as in 5,5,6,3.")
    question = understand(expression, Scope(game, project, house, changes))
    if not isinstance(question, Expression):
        raise UsageError("That is a question about odds, not a roll. Ask 'dicepress odds'.")
    seed = fresh_seed() if seed is None and faces is None else seed
    result = run(question, seed, None if faces is None else list(map(int, faces)))
    log = [line.text for line in result.log]
    if not log and result.dice:
        log = [f"Rolled {', '.join(map(str, result.dice))}."]
    if as_json:
        events = [plain(event) for event in result.events]
        print(
            json.dumps({"value": plain(result.value), "dice": result.dice, "log": log, "events": events, "seed": seed})
        )
        return
    words = meaning(expression)
    print("\n".join([*([f"{expression}: {words}"] if words else []), *log]))
    print(f"Result: {show(result.value)}" + ("" if seed is None else f"  (seed {seed})"))
