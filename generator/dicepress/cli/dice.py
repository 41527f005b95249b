"""`dicepress odds` and `roll`."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from dicepress.api import fresh_seed, generated, is_plain_dice, run, understand
from dicepress.cli.odds_report import report
from dicepress.cli.options import Changes, Expr, GameOption, House, Json, Large, Mono, Paper, ProjectOption, Seed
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
    count: Annotated[int | None, typer.Option("--count", metavar="N", min=1, help="List so many results.")] = None,
    unique: Annotated[bool, typer.Option("--unique", help="Leave repeats out of the list.")] = False,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="PATH", help="Make a PDF of the list: a file or folder.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file under --out.")] = False,
    paper: Paper = None,
    mono: Mono = None,
    large: Large = None,
    project: ProjectOption = None,
    changes: Changes = None,
    house: House = None,
    as_json: Json = False,
) -> None:
    """Roll dice, a game's procedure or a table, and tell what happened. Or roll many times, and list the results."""
    expression = _joined(typed)
    if count or unique or out:
        if dice is not None:
            raise UsageError("--dice gives the faces of one roll. For a list that can be repeated, give a --seed.")
        from dicepress.cli import roll_lists

        opened = None
        if game or project or house or changes or out or not is_plain_dice(expression):
            opened = roll_lists.opened(project, house, changes, game)
        seed = fresh_seed() if seed is None else seed
        rolls = generated(opened, game, expression, count, seed, unique)
        if out and opened:
            return roll_lists.save(opened, rolls, seed, out, force, {"paper": paper, "mono": mono, "large": large})
        return roll_lists.print_out(rolls, seed, as_json)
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
