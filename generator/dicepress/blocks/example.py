"""Worked examples: a procedure's own narration, from given dice or from dice found to give a wanted outcome."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.evaluation import records
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import NOTHING, Evaluator
from dicepress.evaluation.records import Prose
from dicepress.model.base import BLANK, Markdown, Script, WordList
from dicepress.model.scalars import typed
from dicepress.problems import ContentError, Text, mistake
from dicepress.resolver import Run, Value


class ExampleEntry(model.Block):
    text: Markdown = BLANK
    """Sets the scene; the procedure's narration follows."""
    call: Script
    dice: WordList | None = None
    """The faces that fall, in order."""
    want: Script = BLANK
    """Instead of dice: a test of `result` that the example must pass."""
    after: Markdown = BLANK
    """A closing remark, which may cite `result`."""


@dataclass(frozen=True, kw_only=True)
class Example(records.Block):
    template: ClassVar[str] = "example.html"

    lines: tuple[str, ...]
    after: Prose = Prose()
    note: str = ""

    @property
    def prefers_wide(self) -> bool:
        return True

    @property
    def steps(self) -> tuple[str, ...]:
        """Many short lines read better as one paragraph."""
        many_and_short = len(self.lines) > 6 and sum(map(len, self.lines)) < 36 * len(self.lines)
        return (" ".join(self.lines),) if many_and_short else self.lines


def resolve(game: GameContext, name: Text, example: ExampleEntry) -> Example:
    note = ""
    try:
        run = _tell(game.evaluator, example)
    except ContentError:
        # House rules can ask for other dice than the game's author gave, or rule the outcome out.
        if not game.loaded.changes or example != game.loaded.original.section("examples").get(name):
            raise
        run, note = _tell(game.as_published.evaluator, example), game.words("example_without_house_rules")
    if not run.lines:
        raise mistake(example.call, "this call says nothing, so the example is empty. Add 'say' lines to its steps.")
    teller = game.as_published if note else game
    heading = teller.heading(name, example)
    if game.loaded.changes and not note:
        heading["changed"] |= game.without_house_rules(lambda it: _tell(it.evaluator, example).lines) != run.lines
    after = teller.prose(example.after, {"result": run.value}, "paragraphs")
    return Example(**heading, lines=run.lines, after=after, note=note)


class _Told(NamedTuple):
    value: Value
    lines: tuple[str, ...]


def _tell(evaluator: Evaluator, example: ExampleEntry) -> _Told:
    def work_out() -> _Told:
        run = _run(evaluator, example)
        return _Told(run.value, tuple(line.text for line in run.log))

    evaluator.workings.stop_if_over_budget(example.call)
    return _Told(*evaluator.recall(("example", example.call, example.dice, example.want), work_out))


def _run(evaluator: Evaluator, example: ExampleEntry) -> Run:
    question = parse_question(example.call)
    evaluator = evaluator.under(question, NOTHING)
    call, _ = evaluator.expression(question.expression)
    if example.dice is None:
        want = example.want or Text("True", example.call.where)
        test = evaluator.rules.expression(want, ["result"])
        inputs = "example", call.fingerprint(), test.fingerprint()
        return call.run(dice=evaluator.recall_odds(inputs, call.uses | test.uses, lambda: call.find(want).dice))
    faces = []
    for text in example.dice:
        face = typed(text)
        if type(face) is not int:
            raise mistake(text, f"'{text}' is not a die's face. List whole numbers, as in [5, 5, 6, 3].")
        faces.append(face)
    return call.run(dice=faces)


def _check(game: model.Game, name: Text, example: ExampleEntry) -> None:
    if example.dice is not None and example.want:
        raise mistake(name, f"example '{name}' has both 'dice' and 'want'. Keep one.")


KIND = BlockKind("examples", ExampleEntry, resolve, order=50, check=_check, may_lag=True)
