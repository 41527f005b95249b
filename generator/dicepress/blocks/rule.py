"""Rules, and other titled pieces of prose."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.problems import Text


@dataclass(frozen=True, kw_only=True)
class Rule(records.Block):
    template: ClassVar[str] = "rule.html"

    brief: Prose = Prose()
    kind: Literal["rule", "lore", "box", "missing"] = "rule"
    level: int | None = None
    """Its place in the book's outline. At 0, its chapter's heading stands for its own."""


def resolve(game: GameContext, name: Text, rule: model.Rule) -> Rule:
    return Rule(
        **game.heading(name, rule, "source", room="chapter"),
        brief=game.prose(rule.brief, room="paragraphs"),
        kind=rule.kind,
        level=rule.level,
    )


KIND = BlockKind("rules", model.Rule, resolve, order=10)
