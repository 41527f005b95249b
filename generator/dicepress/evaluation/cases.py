"""A case is some options, values and switches under which matches are simulated, for a balance table or a claim."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from dicepress.chances.formats import decimal
from dicepress.chances.statistics import share_of
from dicepress.evaluation.answers import Answer, chance_answer
from dicepress.evaluation.context import GameContext
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake, suggest

Case = Mapping[Text, Text]
OTHER_SIDE = {"home": "away", "away": "home"}
WINNER_ORDER = {"home": -2, "away": -1, "draw": 1}
"""For sorting, with 0 for any other winner."""
_SIDE = re.compile(r"(?<![a-z])(home|away)(?![a-z])")


class Rates(NamedTuple):
    winners: dict[str, Answer]
    """The share of each that ever won."""
    length: Answer


def counterpart(name: str) -> str:
    """`away_tactic` for `home_tactic`, and the other way about. A name for neither side stays as it is."""
    return _SIDE.sub(lambda side: OTHER_SIDE[side[0]], name)


def changes_ends(game: GameContext, case: Case) -> bool:
    """Whether it says something of one side, and all that it says of either can be given to the other."""
    offered = game.game.match.options if game.game.match else {}
    sided = [(Text(counterpart(name)), choice) for name, choice in case.items() if counterpart(name) != name]
    return bool(sided) and all(
        other in offered and counterpart(other) in offered and choice in offered[other].choices
        for other, choice in sided
    )


def rates(game: GameContext, case: Case, count: int) -> Rates:
    """If the sides can change ends, they do so for half of the matches. `home` is then the side that began there."""
    offered = game.game.match.options if game.game.match else {}
    for name in case:
        if name not in offered and name not in game.evaluator.values:
            hint = suggest(name, [*offered, *game.evaluator.values])
            raise mistake(name, f"there is no option, value or switch '{name}'. {hint}", subject=name)
    options = {str(name): setting for name, setting in case.items() if name in offered}
    varied = game.evaluator.varied({name: typed(it) for name, it in case.items() if name not in offered}, case)
    summary, uses = game.simulate(options, varied, count, changes_ends(game, case))
    uses = tuple(name for name in uses if name not in case)
    shares = {it["winner"]: share_of(Fraction(it["wins"], count), count) for it in summary["winners"]}
    mean, (low, high) = Fraction(summary["length"]["mean"]), map(Fraction, summary["length"]["interval"])
    length = Answer(mean, game.words.figure(f"≈{decimal(mean)}"), "decimal", False, uses, count, (low, high))
    return Rates({winner: chance_answer(share, game.words, uses, 0) for winner, share in shares.items()}, length)


def never_seen(game: GameContext, count: int) -> Answer:
    return chance_answer(share_of(Fraction(0), count), game.words)
