"""Answers the questions that content asks of a game's values, tables and procedures."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from dicepress.cache import digest
from dicepress.chances.statistics import Measure, exact_measure, measure
from dicepress.evaluation.answers import Answer, written_answer
from dicepress.evaluation.citations import Citation, Question, Statistic, drawn_from, parse_question, split_wording
from dicepress.evaluation.logic import Logic, words_in
from dicepress.evaluation.workings import Pending, Workings, result_key, stored
from dicepress.model.scalars import typed
from dicepress.model.table_rows import ParsedTable
from dicepress.problems import ContentError, Text, mistake, suggest
from dicepress.resolver import Expression, Record, Rules, TooHard, Value, show
from dicepress.words import Words

T = TypeVar("T")
Bindings = Mapping[str, Value]
NOTHING: Bindings = {}

_FEWEST_CHARGED_STEPS = 1_000_000
_STEPS_TO_COMPILE_A_LETTER = 30


def mentioned(text: str, bindings: Bindings) -> dict[str, Value]:
    words = set(re.findall(r"\w+", text)) if bindings else ()
    return {str(name): value for name, value in bindings.items() if name in words}


class Edit(NamedTuple):
    """A change to a game's logic, which a preview shows before all its figures are worked out again."""

    before: "Evaluator"
    changed: set[str]
    """The names whose meanings it may have changed."""


class Evaluator:
    """Results are cached by `recall`, whose hits need no parsing, and slow ones again by `recall_odds`."""

    def __init__(self, logic: Logic, workings: Workings, words: Words, settings: Bindings = NOTHING) -> None:
        self.logic, self.workings, self.words, self.settings = logic, workings, words, settings
        self.values: dict[str, Value] = {**logic.values, **settings}
        self.edit: Edit | None = None
        self._digests: dict[int, tuple[Value, str]] = {}
        """By `id`. Each value is held too, so that no other can take its id."""

    @cached_property
    def key(self) -> str:
        """Changes with everything that an answer can depend on, apart from its question."""
        settings = stored(tuple(sorted(self.settings.items())))
        return result_key(self.logic.digest, self.words.digest, settings)

    @property
    def tables(self) -> dict[str, ParsedTable]:
        return self.logic.tables

    @cached_property
    def rules(self) -> Rules:
        if self.key not in self.logic.compiled:
            self.logic.compiled[self.key] = self.logic.rules(self.values, self._in_cell, self.words)
        return self.logic.compiled[self.key]

    def _in_cell(self, rules: Rules, citation: Citation) -> str:
        verb, subject, _ = citation
        if not verb:
            return self._answer(parse_question(subject), {}, NOTHING, rules).text
        if verb == "index":
            return subject.strip('"')
        if verb == "roll":
            return self.dice_as_printed(subject)
        if verb == "die" and subject in self.tables:
            return self.tables[subject].die
        name, wording = split_wording(subject)
        return wording or self.logic.titles.get(drawn_from(name)[0], "") if verb in ("see", "draw") else ""

    def dice_as_printed(self, dice: str) -> str:
        """Dice with the values in them written out: `roll(kick) + bonus` reads `2d6 + 3`."""
        named = re.sub(r"\broll\((\w+)\)", r"\1", dice)
        written = re.sub(r"\b[a-z_]\w*", lambda name: show(self.values.get(name[0], name[0])), named)
        return re.sub(r"\((\d+)\)(?=d)", r"\1", written)

    def varied(self, settings: Bindings, typed_at: Mapping[Text, Text] | None = None) -> "Evaluator":
        """The same game with other values or readings. A wrong reading is blamed on its text in `typed_at`."""
        for name, setting in settings.items():
            if name not in self.values:
                raise mistake(name, f"there is no value or switch '{name}'. {suggest(name, self.values)}", subject=name)
            readings = self.logic.readings.get(name)
            if readings and setting not in map(typed, readings):
                fault = f"'{name}' has no reading '{show(setting)}'. {suggest(show(setting), readings)}"
                raise mistake((typed_at or {}).get(Text(name), name), fault)
        same = all(repr(stored(self.values[name])) == repr(stored(setting)) for name, setting in settings.items())
        if same and not (self.edit and settings):
            return self
        merged = self.settings if same else {**self.settings, **{str(name): it for name, it in settings.items()}}
        varied = Evaluator(self.logic, self.workings, self.words, merged)
        if self.edit:
            with suppress(ContentError):  # The edit added the value or the reading.
                varied.edit = self.edit._replace(before=self.edit.before.varied(settings))
        return varied

    def under(self, question: Question, bindings: Bindings) -> "Evaluator":
        settings: Bindings = {name: self.evaluate(setting, bindings) for name, setting in question.settings}
        return self.varied(settings, dict(question.settings))

    def recall(self, inputs: object, work_out: Callable[[], T]) -> T:
        """A result that is kept until any value, switch, table or procedure changes."""
        workings, key = self.workings, result_key(self.key, inputs)
        if not self.edit or self.edit.changed & words_in(inputs):
            return workings.recall(key, work_out)
        return workings.recall(result_key(self.edit.before.key, inputs), lambda: workings.recall(key, work_out))

    def put_off_in_a_draft(self) -> None:
        """Even to look for slow odds in the cache, all the procedures that they reach must be checked."""
        if self.edit and not self.workings.waits:
            raise Pending

    def recall_odds(self, inputs: object, uses: frozenset[str], work_out: Callable[[], T], matches: bool = False) -> T:
        """A slow result, whose `inputs` hold the fingerprints of the logic that it rests on. Its steps are charged."""
        key = result_key(inputs, self.logic.guards(uses), self.logic.first_release)

        def charged() -> T:
            if not self.workings.waits and (matches or not self.workings.waits_for_odds):
                raise Pending
            before = self.rules.steps_taken
            result = work_out()
            self.workings.charge(key, self.rules.steps_taken - before)
            return result

        return self.workings.recall(key, charged)

    def expression(self, text: str, bindings: Bindings = NOTHING) -> tuple[Expression, Bindings]:
        """The compiled expression, and those of the bindings that it needs."""
        needed = mentioned(text, bindings)
        return self.rules.expression(text, needed), needed

    def check(self, text: str, names: Iterable[str] = ()) -> None:
        """Raises the mistakes in an expression, which may use these names, without running it."""
        used = tuple(mentioned(text, dict.fromkeys(names)))
        self.recall(("sound", str(text), used), lambda: self.rules.expression(text, used).random)

    def evaluate(self, text: str, bindings: Bindings = NOTHING) -> Value:
        needed = mentioned(text, bindings)
        return self._asked(
            "value", text, bindings, lambda: self._evaluated(self.rules.expression(text, needed), needed)
        )

    def listed(self, text: str, bindings: Bindings = NOTHING) -> tuple[Value, ...]:
        items = self.evaluate(text, bindings)
        if not isinstance(items, tuple):
            raise mistake(text, f"a list belongs here, but this gives {show(items)[:40]}. Write it in brackets.")
        return items

    def answer(self, text: str, bindings: Bindings = NOTHING, share: float = 1) -> Answer:
        """What `EXPRESSION [with …] [| format]` comes to. An estimate gets this `share` of the usual runs."""
        needed = mentioned(text, bindings)

        def work_out() -> Answer:
            question = parse_question(text)
            game = self.under(question, needed)
            measures = {it.name: game._measure(it, needed, share) for it in question.statistics}
            answer = game._answer(question, measures, needed, game.rules)
            if game.settings:
                compiling = game.logic.letters_in(answer.uses) * _STEPS_TO_COMPILE_A_LETTER
                self.workings.charge(game.key, compiling)
            return answer

        return Answer(*self._asked(("answer", share), text, bindings, work_out))

    def _asked(self, kind: object, text: str, bindings: Bindings, work_out: Callable[[], T]) -> T:
        self.workings.stop_if_over_budget(text)
        needed = mentioned(text, bindings)
        # What a handout asks about its own match is seldom asked twice, and would only fill the cache.
        if needed and "setup" in bindings:
            result = work_out()
        else:
            result = self.recall((kind, str(text), [(name, self._digest(it)) for name, it in needed.items()]), work_out)
        self.workings.stop_if_over_budget(text)
        return result

    def _digest(self, value: Value) -> object:
        """A team is asked about once for each of its players, so its digest is kept."""
        if not isinstance(value, tuple | Record):
            return stored(value)
        if id(value) not in self._digests:
            self._digests[id(value)] = value, digest(stored(value))
        return self._digests[id(value)][1]

    def _evaluated(self, expression: Expression, bindings: Bindings) -> Value:
        rules = expression.rules
        before = rules.steps_taken
        value = expression.evaluate(bindings)
        if rules.steps_taken - before > _FEWEST_CHARGED_STEPS:
            figure = result_key(expression.fingerprint(), stored(tuple(bindings.items())))
            self.workings.charge(figure, rules.steps_taken - before)
        return value

    def _answer(self, question: Question, measures: Mapping[str, Measure], bindings: Bindings, rules: Rules) -> Answer:
        name = question.expression
        needed = mentioned(name, bindings)
        expression = rules.expression(name, [*needed, *measures])
        if expression.random:
            raise mistake(name, "this rolls dice, so it has no one value. Put it inside chance(…) or mean(…).")
        answer = written_answer(
            question, measures, lambda numbers: self._evaluated(expression, {**needed, **numbers}), self.words
        )
        as_typed = self.logic.typed_values.get(name)
        if isinstance(as_typed, str) and not (question.format or name in needed or name in self.settings):
            answer = answer._replace(text=self._in_its_language(str(as_typed), answer.value))
        uses = expression.uses.union(*(self.expression(it.of, bindings)[0].uses for it in question.statistics))
        return answer._replace(uses=tuple(sorted(uses - dict(question.settings).keys())))

    def _in_its_language(self, as_typed: str, value: Value) -> str:
        return self.words.figure(as_typed) if type(value) in (int, Fraction) else as_typed

    def _measure(self, statistic: Statistic, bindings: Bindings, share: float) -> Measure:
        kind, text, _ = statistic
        self.put_off_in_a_draft()
        roll, needed = self.expression(text, bindings)

        def work_out() -> Measure:
            try:
                return exact_measure(kind, text, roll, needed)
            except TooHard:
                return measure(kind, text, roll.estimate(needed, share=share))

        self.workings.stop_if_over_budget(text)
        inputs = kind, str(text), roll.fingerprint(), stored(tuple(needed.items())), share
        value, samples, margin = self.recall_odds(inputs, roll.uses, work_out)
        return Measure(Fraction(value), samples, margin)
