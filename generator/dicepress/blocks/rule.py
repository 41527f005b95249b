"""Rules, and other titled pieces of prose."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose, Ruled
from dicepress.problems import Text
from dicepress.words import Words

_ENDS_IN_A_BOX = re.compile(r"(\|.*|```|~~~|!\[.*\))\Z")
"""A row of a table, some code or a picture, none of which can take more words."""


@dataclass(frozen=True, kw_only=True)
class Rule(records.Block):
    template: ClassVar[str] = "rule.html"

    brief: Prose = Prose()
    kind: Literal["rule", "lore", "box", "missing", "summary"] = "rule"
    level: int | None = None
    """Its place in the book's outline. At 0, its chapter's heading stands for its own."""
    leads_on: bool = False
    """What follows belongs with it, so it has less room below."""


def resolve(game: GameContext, name: Text, rule: model.Rule) -> Rule:
    written = rule if rule.text.strip() else rule.model_copy(update={"text": ""})  # A heading may have no words.
    heading = game.heading(name, written, "source", room="chapter")
    return Rule(
        **heading,
        brief=_with_all_marks(game.prose(rule.brief, room="paragraphs"), heading["text"], game.words),
        kind=rule.kind,
        level=rule.level,
    )


def _with_all_marks(brief: Prose, text: Prose, words: Words) -> Prose:
    """A brief may put a ruling in its own words, so it ends by pointing to any of its rule's that it has not marked."""

    def marks(prose: Prose) -> dict[tuple[str, int], Ruled]:
        return {(it.game, it.number): replace(it, text=None) for it in prose.pieces if isinstance(it, Ruled)}

    unmarked = sorted(marks(text).keys() - marks(brief).keys())
    if not brief or not unmarked:
        return brief
    *pieces, last = brief.pieces
    pieces += filter(None, [last.rstrip() if isinstance(last, str) else last])
    end = pieces[-1] if pieces else ""
    runs_on = not _ENDS_IN_A_BOX.search(end) if isinstance(end, str) else not isinstance(end, records.Block)
    before, _, after = words.phrases["see_rulings"].partition("{marks}")
    listed = [piece for key in unmarked for piece in (" ", marks(text)[key])][1:]
    return replace(brief, pieces=(*pieces, (" " if runs_on else "\n\n") + before, *listed, after))


KIND = BlockKind("rules", model.Rule, resolve, order=10)
