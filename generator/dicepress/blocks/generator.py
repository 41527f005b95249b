"""A procedure or a table, rolled so many times and printed as a numbered list."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated

from pydantic import Field

from dicepress import model
from dicepress.blocks.kind import BlockKind, shown_nowhere
from dicepress.blocks.table import Row, Table
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.cited_prose import one_line
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.evaluation.squads import count_of
from dicepress.evaluation.subjects import Subject, numbered, plain, row_as_typed
from dicepress.evaluation.workings import result_key
from dicepress.model.base import BLANK, Markdown, PlainText, Script
from dicepress.model.scalars import typed
from dicepress.problems import Place, Text, mistake, suggest
from dicepress.resolver import Expression, Record, Rules, Value, YesNo, is_dice
from dicepress.words import ENGLISH, Words

MOST_RESULTS, _USUAL_COUNT = 10_000, 10
_MOST_STEPS = 200_000_000
_REPEATS_IN_A_ROW, _REPEATS_FOR_EACH_RESULT = 20_000, 30
"""After so many repeats running, a generator is taken to have nothing new to give."""
_DICE = (4, 6, 8, 10, 12, 20, 100)
"""A list of one of these lengths is headed by its die, since it can be rolled on."""
_TABLE = re.compile(r"\s*(?:(\w+)|draw\(\s*(\w+)\s*\))\s*")


class GeneratorEntry(model.Block):
    """Results that are rolled when the game is built, and are the same every time."""

    roll: Script
    """Dice, a procedure's call or a table's id."""
    count: Script = Text(str(_USUAL_COUNT))
    each: Markdown = BLANK
    """How to print each `result`."""
    columns: dict[PlainText, Markdown] = {}
    """Instead of `each`: `Heading: cell` pairs."""
    unique: Script = BLANK
    """`true` leaves out repeats. Or say what must differ, such as `result.name`."""
    seed: Annotated[int, Field(ge=0)] | None = None
    """Another seed gives other results."""
    text: Markdown = BLANK


@dataclass(frozen=True, kw_only=True)
class Generator(Table):
    results: tuple[Subject, ...]

    @property
    def values(self) -> list[Value]:
        return [it.value for it in self.results]


def roll_many(
    roll: Expression, count: int, source: Random, identity: Callable[[Value], Hashable] | None, where: Place
) -> list[Value]:
    """With `identity`, a result is rolled again if that gives the same for an earlier one."""
    if not 0 < count <= MOST_RESULTS:
        raise mistake(where, f"{count:,} results cannot be rolled. Ask for 1 to {MOST_RESULTS:,}.")
    sample, last_step = roll.sampler(), roll.rules.steps_taken + _MOST_STEPS
    results, repeats = dict[Hashable, Value](), 0
    while len(results) < count:
        result = sample(source)
        key = identity(result) if identity else len(results)
        repeats = repeats + 1 if key in results else 0
        results.setdefault(key, result)
        too_slow = roll.rules.steps_taken > last_step
        if repeats > _REPEATS_IN_A_ROW + _REPEATS_FOR_EACH_RESULT * len(results) or (too_slow and repeats):
            fault = f"{count:,} different results are wanted, but rolling again and again gives only {len(results):,}."
            raise mistake(where, f"{fault} Ask for fewer, or allow repeats.")
        if too_slow:
            raise mistake(where, f"this is too much work to roll {count:,} times. Ask for under {len(results):,}.")
    return list(results.values())


def _rows(cells: Iterable[tuple[Prose, ...]], where: Place) -> tuple[Row, ...]:
    return tuple(Row(str(number), each, where) for number, each in enumerate(cells, 1))


def _key(count: int, words: Words) -> str:
    return f"d{count}" if count in _DICE else words("result_number")


def of_plain_dice(dice: Text, count: int | None, seed: int, unique: bool) -> Generator:
    """Results that belong to no game."""
    values = roll_many(
        Rules().expression(dice), count or _USUAL_COUNT, Random(seed), repr if unique else None, dice.where
    )
    return Generator(
        game="",
        id="",
        title=str(dice),
        where=dice.where,
        die="",
        key=_key(len(values), ENGLISH),
        columns=(ENGLISH("result"),),
        rows=_rows(((plain(value, dice.where, ENGLISH),) for value in values), dice.where),
        results=tuple(Subject(value, dice.where) for value in values),
    )


class _Rolling:
    def __init__(self, game: GameContext, name: Text, entry: GeneratorEntry) -> None:
        self.game, self.name, self.entry = game, name, entry
        named = _TABLE.fullmatch(entry.roll)
        self.table = (named[1] or named[2]) if named else ""
        self.parsed = game.evaluator.tables.get(self.table)

    def expression(self) -> Expression:
        """A table, a procedure or a value that holds dice may be named bare."""
        text, game = self.entry.roll, self.game
        if self.parsed:
            text = Text(f"draw({self.table})", text.where)
        elif self.table in game.game.procedures:
            text = Text(f"{self.table}()", text.where)
        elif isinstance(game.evaluator.values.get(self.table), str):
            text = Text(f"roll({self.table})", text.where)
        elif self.table.isidentifier() and not is_dice(self.table) and self.table not in game.evaluator.values:
            advice = suggest(self.table, [*game.game.tables, *game.game.procedures])
            raise mistake(text, f"there is no random table or procedure '{self.table}'. {advice}", subject=self.table)
        question = parse_question(text)
        if question.statistics or question.format:
            raise mistake(text, "dice, a call or a table belongs here. Put any odds or format in 'each'.")
        return game.evaluator.under(question, {}).rules.expression(question.expression)

    def subject(self, result: Value, number: int) -> Subject:
        """A drawn row keeps the Markdown of those cells that roll nothing."""
        cells = {}
        if self.parsed and isinstance(result, Record):
            index = self.game.rules.scope.table(self.table)
            at = index.position(result["roll"])
            cells = {k: it for k, it in row_as_typed(self.parsed, at).items() if k not in index.table.rows[at].rolled}
        return numbered(self.game, Subject(result, self.name.where, cells), number)

    def columns(self, first: Value) -> Mapping[str, str]:
        """By its heading, each column's frame. If the entry has none, the field that the column prints."""
        game, entry = self.game, self.entry
        if entry.columns:
            return {game.line(label): cell for label, cell in entry.columns.items()}
        if not entry.each and self.parsed and len(self.parsed.fields) > 1:
            return dict(zip(map(game.line, self.parsed.labels), self.parsed.fields, strict=True))
        if not entry.each and not self.parsed and isinstance(first, Record):
            return {field.replace("_", " ").capitalize(): field for field in first}
        return {game.words("result"): entry.each or "text"}

    def cells(self, subject: Subject, columns: Mapping[str, str]) -> tuple[Prose, ...]:
        write = subject.fill if self.entry.each or self.entry.columns else subject.printed
        return tuple(write(self.game, it) for it in columns.values())

    def identity(self) -> Callable[[Value], Hashable] | None:
        unique, flag = self.entry.unique, typed(self.entry.unique)
        if unique and not isinstance(flag, bool | YesNo):
            return cache(lambda result: self.game.evaluator.evaluate(unique, self.subject(result, 0).bindings))

        def as_printed(result: Value) -> Hashable:
            return tuple(one_line(it).casefold() for it in self.cells(self.subject(result, 0), self.columns(result)))

        return cache(as_printed) if flag else None


def resolve(game: GameContext, name: Text, entry: GeneratorEntry) -> Generator:
    rolling, count = _Rolling(game, name, entry), count_of(game, entry.count, {})
    roll, source = rolling.expression(), Random(str(name) if entry.seed is None else entry.seed)
    before = roll.rules.steps_taken
    game.evaluator.workings.stop_if_over_budget(entry.roll)
    where = entry.count.where if entry.count.where.file else name.where
    values = roll_many(roll, count, source, rolling.identity(), where)
    game.evaluator.workings.charge(result_key("generator", str(name)), roll.rules.steps_taken - before)
    results = tuple(rolling.subject(value, number) for number, value in enumerate(values, 1))
    columns = rolling.columns(values[0])
    return Generator(
        **game.heading(name, entry),
        die="",
        key=_key(count, game.words),
        columns=tuple(columns),
        rows=_rows((rolling.cells(it, columns) for it in results), name.where),
        results=results,
    )


def rolled_afresh(game: GameContext, text: Text, count: int | None, seed: int, unique: bool) -> Generator:
    """One of the game's generators with another seed, or else whatever a generator could roll."""
    table = game.game.tables.get(text)
    entry = game.game.section("generators").get(text) or GeneratorEntry(title=table.title if table else text, roll=text)
    changes = {"seed": seed, "count": Text(str(count), text.where) if count else entry.count}
    return resolve(game, text, entry.model_copy(update=changes | {"unique": entry.unique or Text(str(unique))}))


def _check(game: model.Game, name: Text, entry: GeneratorEntry) -> None:
    if entry.each and entry.columns:
        raise mistake(entry.each, "a generator has 'each' or 'columns', but not both. Take one out.")


def _in_book(game: GameContext, name: Text) -> bool:
    """One that is poured into cards or character sheets is printed there."""
    frames: list[model.Deck | model.CharacterSheet] = [*game.game.cards.values(), *game.game.character_sheets.values()]
    return shown_nowhere(game, name) and all(frame.source != name for frame in frames)


KIND = BlockKind("generators", GeneratorEntry, resolve, order=25, in_book=_in_book, check=_check)
