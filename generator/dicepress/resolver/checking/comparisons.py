"""Finds comparisons that can never hold: a switch or option against none of its choices, or sides of different kinds.

A comparison is refused only if no origin of one side can equal any origin of the other. So a column that holds both 4
and "—" may be compared with either, and the verdict is the same for odds, samples and narrated runs.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from itertools import zip_longest
from typing import NamedTuple

from dicepress.problems import ContentError, Problems, suggest
from dicepress.resolver.checking.expressions import Checked
from dicepress.resolver.checking.origins import ANYTHING, SOME_TEXT, Assignments, Callers, Origin, Tracer
from dicepress.resolver.checking.scope import Scope
from dicepress.resolver.checking.texts import TextsInCode, TextsInData, texts_compared
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.notation import is_dice
from dicepress.resolver.syntax.tree import Constant, Node, Routine, place
from dicepress.resolver.values import Value, describe, show
from dicepress.resolver.yes_no import YesNo

# Tracing every comparison to its end would take several times as long as all other checking.
_SHORT_TRACE, _LONG_TRACE, _ALL_TRACES = 24, 5000, 100_000


class _Pair(NamedTuple):
    """Two things that are tested for equality; or, with no `right`, one that is tested for truth."""

    left: Node
    right: Node | None
    is_search: bool
    """It is the items of `right` that `left` is compared with."""
    at: tree.Spot
    routine: Routine

    def quoted_text(self) -> str | None:
        sides = (self.left, self.right)
        return next((it.value for it in sides if type(it) is Constant and isinstance(it.value, str)), None)


class _Side:
    """The origins found so far for one side of a comparison."""

    def __init__(self) -> None:
        self.origins: list[Origin] = []
        self.kinds: set[str] = set()
        self.inexact_kinds: set[str] = set()
        self.values: set[Value] = set()
        self.flags: set[Value] = set()
        """Each yes or no. It equals several values that have other hashes, so a set would not find them."""

    def add(self, origin: Origin) -> None:
        self.origins.append(origin)
        self.kinds |= origin.kinds
        if not origin.is_exact:
            self.inexact_kinds |= origin.kinds
        else:
            (self.flags if isinstance(origin.value, YesNo) else self.values).add(origin.value)

    def may_equal(self, origin: Origin) -> bool:
        if origin.kinds & (self.inexact_kinds if origin.is_exact else self.kinds):
            return True
        one_by_one = [*self.flags, *self.values] if isinstance(origin.value, YesNo) else [*self.flags]
        return origin.is_exact and (origin.value in self.values or origin.value in one_by_one)


class Comparisons:
    """Checks a game's comparisons, and remembers which of them can hold whatever question is asked."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.assignments = scope, Assignments()
        self._doubtful: dict[Routine, list[_Pair]] = {}

    def in_game(self) -> Problems:
        return self._check(self._game, None, {})

    def in_question(self, question: Checked, bound: Mapping[str, Value]) -> Problems:
        """Checks the question, and the procedures that it reaches for what it passes to them."""
        return self._check([question, *filter(None, self.scope.reached(question).values())], question, bound)

    @cached_property
    def _game(self) -> list[Checked]:
        found = []
        for key in self.scope.with_code():
            with suppress(ContentError):
                found.append(self.scope.checked(key))
        return found

    @cached_property
    def _game_texts(self) -> TextsInCode:
        return TextsInCode(self._game)

    @cached_property
    def _data_texts(self) -> TextsInData:
        return TextsInData(self.scope)

    def _check(self, reached: list[Checked], question: Checked | None, bound: Mapping[str, Value]) -> Problems:
        new_tracer = partial(Tracer, self.scope, self.assignments, question.routine if question else None, bound)
        problems, callers, work = Problems(), _callers(reached), 0
        for checked in reached:
            pairs, doubtful = self._doubtful.get(checked.routine), []
            for pair in _pairs(checked) if pairs is None else pairs:
                if work > _ALL_TRACES:
                    return problems
                tracer = new_tracer(callers, _SHORT_TRACE)
                message = self._mistake(pair, tracer, question)
                if message or (tracer.gave_up and self._is_suspect(pair)):
                    work += tracer.work + _SHORT_TRACE * len(self._game)
                    # A procedure that the question does not reach may pass something else, so all are asked.
                    tracer = new_tracer(_callers([question, *self._game]) if question else callers, _LONG_TRACE)
                    if message := self._mistake(pair, tracer, question):
                        problems.add(place(pair.at), message)
                if message or tracer.passed_question or tracer.passed_uncalled:
                    doubtful.append(pair)
                work += tracer.work
            if checked is not question:
                self._doubtful[checked.routine] = doubtful
        return problems

    def _is_suspect(self, pair: _Pair) -> bool:
        """Does it compare with a text that the game never gives to anything?"""
        text = pair.quoted_text()
        return text is not None and text not in self._game_texts.given and text not in self._data_texts.all

    def _mistake(self, pair: _Pair, tracer: Tracer, question: Checked | None) -> str | None:
        if pair.right is None:
            return _always_true(tracer.origins(pair.left, (), pair.routine)) if self.scope.choices else None
        left, right = sides = _Side(), _Side()
        if _may_be_equal(pair, tracer, sides, by_kind_alone=not self.scope.choices):
            return None
        # An uncalled procedure may be one that the match calls with other choices, so it waits for a question.
        for this, other in (sides, sides[::-1]) if question or not tracer.passed_uncalled else ():
            if name := next((origin.choice_of for origin in this.origins if origin.choice_of), None):
                return _no_such_choice(name, self.scope.choices[name], other.origins[0])
        if tracer.passed_uncalled or left.kinds & right.kinds:
            return None
        return None if self._may_be_mixed(pair, left.origins + right.origins, tracer, question) else _unlike(*sides)

    def _may_be_mixed(self, pair: _Pair, origins: list[Origin], tracer: Tracer, question: Checked | None) -> bool:
        """Might another question, or another run, bring the kind that is missing here?

        A procedure may take either a number or "all", and be asked about one at a time. That is assumed wherever the
        game shows a sign of it.
        """
        texts = {origin.value for origin in origins if isinstance(origin.value, str) and origin is not SOME_TEXT}
        if any(not any(map(str.isalnum, text)) for text in texts):
            return True  # A blank or a dash stands for anything that is missing.
        if any(it is SOME_TEXT for it in origins) and any(type(it.value) is bool for it in origins):
            return True  # Text that is put together may come out as yes or no.
        if not (tracer.passed_input or tracer.passed_binding):
            return False
        if texts & (self._data_texts.all if tracer.passed_binding else self._data_texts.mixed):
            return True
        if tracer.passed_part_of_binding and not texts:
            return True  # A field of a match's set-up may hold 0 in one match and a record in the next.
        tracer.work += len(pair.routine.body.reads)  # What follows goes through the whole procedure.
        code, quoted = TextsInCode([question, *self._game]) if question else self._game_texts, pair.quoted_text()
        if quoted is None:
            return any(text in code.compared for text in texts if not _is_figure(text))
        return not _is_figure(quoted) and (quoted in code.given or _has_other_uses(pair))


def _callers(reached: list[Checked]) -> Callers:
    found: Callers = {}
    for checked in reached:
        for call in checked.calls:
            found.setdefault(call.routine, []).append((call, checked.routine))
    return found


def _pairs(checked: Checked) -> Iterator[_Pair]:
    routine = checked.routine
    for node in checked.comparisons:
        match node:
            case tree.Comparison(is_membership=True, children=[left, tree.ListOf() as among]):
                yield from (_Pair(left, right, False, right.at, routine) for right in among.children)
            case tree.Comparison(is_membership=True, children=[left, among]) | tree.Call(children=[among, left]):
                yield _Pair(left, among, True, node.at, routine)
            case tree.Comparison(children=operands):
                for n, operator in enumerate(node.operators):
                    if operator in ("==", "!="):
                        yield _Pair(operands[n], operands[n + 1], False, node.at, routine)
            case _:
                yield _Pair(node, None, False, node.at, routine)


def _may_be_equal(pair: _Pair, tracer: Tracer, sides: tuple[_Side, _Side], by_kind_alone: bool) -> bool:
    """Gathers the origins of both sides in turn, and stops as soon as two of them may be equal."""
    assert pair.right
    if any(isinstance(node, Constant) and node.value is None for node in (pair.left, pair.right)):
        return True
    lefts = tracer.origins(pair.left, (), pair.routine)
    rights = tracer.origins(pair.right, (None,) if pair.is_search else (), pair.routine)
    for found in zip_longest(lefts, rights):
        for origin, this, other in zip(found, sides, sides[::-1], strict=True):
            if origin is ANYTHING or (origin and other.may_equal(origin)):
                return True
            if origin and by_kind_alone and origin.kinds & other.kinds:
                return True
            if origin and origin.kinds:
                this.add(origin)
    if pair.is_search and any(it.kinds != {"a list"} for it in tracer.origins(pair.right, (), pair.routine)):
        return True  # `in` may be looking for a field of a record, or a part of a text.
    return not all(side.origins for side in sides)


def _has_other_uses(pair: _Pair) -> bool:
    """Is one side an input that the procedure also uses for something other than to compare it with text?"""
    body = pair.routine.body
    names = [it.name for it in (pair.left, pair.right) if isinstance(it, tree.Name) and it.name in pair.routine.inputs]
    with_text = [node for node in body.walk() if isinstance(node, tree.Comparison) and texts_compared(node)]
    return any(body.reads.count(name) > sum(node.reads.count(name) for node in with_text) for name in names)


def _is_figure(text: str) -> bool:
    """Does the text look as if it was meant to be a number, or to be rolled?"""
    return text.strip("+- ").replace(".", "", 1).isdigit() or is_dice(text)


def _always_true(origins: Iterator[Origin]) -> str | None:
    first = None
    for origin in origins:
        if not origin.choice_of or not origin.value or type(origin.value) is not str:
            return None
        first = first or origin
    return first and f"'{first.choice_of}' counts as true whatever is chosen. Compare it, as in == \"{first.value}\"."


def _no_such_choice(name: str, choices: tuple[Value, ...], other: Origin) -> str:
    written = [*map(show, choices)]
    if not other.is_exact:
        return f"'{name}' is never {min(other.kinds)}. Compare it with one of: {', '.join(written)}."
    advice = "Write it without quotes." if show(other.value) in written else suggest(show(other.value), written)
    return f"'{name}' is never {describe(other.value)}, so this comparison can never hold. {advice}"


def _unlike(left: _Side, right: _Side) -> str:
    figures = [it.value for it in left.origins + right.origins if isinstance(it.value, str) and _is_figure(it.value)]
    advice = 'Compare like with like. To compare anything as text, write "{…}".'
    if figures and "a number" in left.kinds | right.kinds:
        remedy = "To roll it, write roll(…)." if is_dice(figures[0]) else "A number has no quotes."
        advice = f"'{figures[0]}' is text. {remedy}"
    first, second = (
        "True or False" if all(type(it.value) is bool for it in side.origins) else " or ".join(sorted(side.kinds))
        for side in (left, right)
    )
    return f"This compares {first} with {second}, which are never equal. {advice}"
