"""A game's values, tables and procedures in the resolver's hands, answering the questions that content asks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product

from dicepress import resolver
from dicepress.cache import Cache, code_version, digest
from dicepress.chances.formats import FORMATS, decimal, estimated, usual
from dicepress.chances.statistics import Measure, StoredMeasure, measure
from dicepress.evaluation.citations import Citation, Question, Statistic, parse_question, split_prose, unmark
from dicepress.model import Game
from dicepress.model.scalars import typed
from dicepress.model.table_rows import ParsedRow, ParsedTable, parse_table
from dicepress.problems import Problems, Text, mistake, suggest
from dicepress.resolver import Expression, Rules, Value, plain, show
from dicepress.words import Words

Bindings = Mapping[str, Value]
NOTHING: Bindings = {}


@dataclass(frozen=True)
class Answer:
    value: Value
    text: str
    is_chance: bool = False
    uses: frozenset[str] = frozenset()
    samples: int = 0
    margin: float = 0

    def interval(self, words: Words) -> str:
        size = Fraction(self.margin * (100 if self.is_chance else 1))
        figure = decimal(size, next((places for places in range(1, 6) if size * 10**places >= 1), 1))
        return words("percentage_points", number=figure) if self.is_chance else f"±{figure}"

    def in_prose(self, words: Words) -> str:
        """The figure, with all that a reader must know if it is an estimate."""
        if not self.samples:
            return self.text
        return words("estimate_in_prose", figure=self.text, interval=self.interval(words), runs=usual(self.samples))


def result_key(*inputs: object) -> str:
    """The cache key of something worked out from these plain values."""
    return digest(code_version("resolver", "chances", "model", "evaluation", "blocks", "matches"), *inputs)


def mentioned(text: str, bindings: Bindings) -> dict[str, Value]:
    words = set(re.findall(r"\w+", text))
    return {name: value for name, value in bindings.items() if name in words}


class Evaluator:
    def __init__(
        self, game: Game, cache: Cache, words: Words, settings: Bindings = NOTHING, parent: "Evaluator | None" = None
    ) -> None:
        self.game, self.cache, self.words, self.settings, self.parent = game, cache, words, settings, parent
        self.switches = {name: ruling for name, ruling in game.rulings.items() if ruling.readings}
        readings = {name: ruling.default or next(iter(ruling.readings)) for name, ruling in self.switches.items()}
        self.values: dict[str, Value] = {str(name): typed(tree) for name, tree in (game.values | readings).items()}
        self.values.update(settings)
        self._varied: dict[str, Evaluator] = {}

    @cached_property
    def tables(self) -> dict[str, ParsedTable]:
        """The tables' rows. Their faults were reported on loading."""
        if self.parent:
            return self.parent.tables
        tables, reported = {}, Problems()
        for name, table in self.game.tables.items():
            tables[str(name)] = ParsedTable(table.die, (), (), ())
            with reported.gathering():
                tables[str(name)] = parse_table(name, table, reported)
        return tables

    @cached_property
    def _uncited(self) -> dict[str, resolver.Table]:
        """Each table before its citations are worked out, which is the same whatever the values."""
        if self.parent:
            return self.parent._uncited
        return {name: self._table(parsed, None) for name, parsed in self.tables.items()}

    @cached_property
    def rules(self) -> Rules:
        """A cell may cite another table's cell, so tables are finished in the order in which they need each other."""
        procedures = {str(name): resolver.Procedure(it.inputs, it.steps) for name, it in self.game.procedures.items()}
        tables = dict(self._uncited)
        waiting = {name: cited for name, parsed in self.tables.items() if (cited := list(_citations(parsed)))}
        problems = Problems()
        while True:
            rules = Rules(self.values, dict(tables), procedures)
            if not waiting:
                problems.stop_if_any()
                return rules
            ready = [name for name in waiting if not self._needs(waiting[name], rules, problems) & waiting.keys()]
            if not ready:
                cell = next(iter(waiting.values()))[0].subject
                raise mistake(cell, "this table's cells cite the table itself, in the end. Cite a value instead.")
            for name in ready:
                with problems.gathering():
                    tables[name] = self._table(self.tables[name], rules)
                del waiting[name]

    def _needs(self, citations: list[Citation], rules: Rules, problems: Problems) -> set[str]:
        needs: set[str] = set()
        for citation in (citation for citation in citations if not citation.verb):
            with problems.gathering():
                question = parse_question(citation.subject)
                if question.statistics or question.settings or citation.game:
                    raise mistake(citation.subject, "a cell can cite only this game's values. Put odds under 'odds'.")
                needs |= rules.expression(question.expression).uses
        return needs

    def _table(self, parsed: ParsedTable, rules: Rules | None) -> resolver.Table:
        return resolver.Table(
            str(parsed.die) or None, tuple(self._row(row, parsed.fields, rules) for row in parsed.rows)
        )

    def _row(self, row: ParsedRow, fields: tuple[str, ...], rules: Rules | None) -> resolver.Row:
        cells: dict[str, Value] = {}
        rolled: dict[str, tuple[str, ...]] = {}
        for field, cell in zip(fields, row.cells, strict=True):
            printed, parts = "", [""]
            for piece in split_prose(cell) if rules else [cell]:
                text = piece if isinstance(piece, str) else self._in_cell(piece, rules)
                printed += text
                if isinstance(piece, Citation) and piece.verb in ("roll", "draw"):
                    source = piece.subject if piece.verb == "roll" else f"draw({piece.subject}).text"
                    parts += [Text(source, piece.subject.where), ""]
                else:
                    parts[-1] += text
            cells[field] = typed(unmark(printed))
            if len(parts) > 1:
                # Emphasis may span a roll, so the marks are taken out of the text as a whole.
                parts[::2] = unmark("\0".join(parts[::2])).split("\0")
                rolled[field] = tuple(parts)
        if fields and "text" not in cells:
            cells["text"] = cells[fields[0]]
            if fields[0] in rolled:
                rolled["text"] = rolled[fields[0]]
        exact = row.low if row.low is not None and row.low == row.high else None
        return resolver.Row(row.low, row.high, unmark(str(row.key)) if exact is None else exact, cells, rolled)

    def _in_cell(self, citation: Citation, rules: Rules | None) -> str:
        verb, subject, _ = citation
        if not verb:
            return self.answer(subject, rules=rules).text
        if verb == "roll":
            return self.dice_as_printed(subject)
        if verb == "die" and subject in self.tables:
            return self.tables[subject].die
        block = self.game.blocks().get(subject) if verb in ("see", "draw") else None
        return str(getattr(block, "title", ""))

    def dice_as_printed(self, dice: str) -> str:
        """Dice with the values in them written out: `roll(kick) + bonus` reads `2d6 + 3`."""
        named = re.sub(r"\broll\((\w+)\)", r"\1", dice)
        written = re.sub(r"\b[a-z_]\w*", lambda name: show(self.values.get(name[0], name[0])), named)
        return re.sub(r"\((\d+)\)(?=d)", r"\1", written)

    def varied(self, settings: Bindings) -> "Evaluator":
        """The same game with other values or readings."""
        for name, setting in settings.items():
            if name not in self.values:
                raise mistake(name, f"there is no value or switch '{name}'. {suggest(name, self.values)}")
            readings = self.switches[Text(name)].readings if name in self.switches else None
            if readings and setting not in map(typed, readings):
                raise mistake(name, f"'{name}' has no reading '{show(setting)}'. {suggest(show(setting), readings)}")
        if all(self.values[name] == setting for name, setting in settings.items()):
            return self
        key = repr(sorted(settings.items()))
        if key not in self._varied:
            merged = {**self.settings, **{str(name): setting for name, setting in settings.items()}}
            self._varied[key] = Evaluator(self.game, self.cache, self.words, merged, self)
        return self._varied[key]

    def expression(self, text: str, bindings: Bindings = NOTHING) -> tuple[Expression, Bindings]:
        """The compiled expression, and those of the bindings that it needs."""
        needed = mentioned(text, bindings)
        return self.rules.expression(text, needed), needed

    def evaluate(self, text: str, bindings: Bindings = NOTHING) -> Value:
        expression, needed = self.expression(text, bindings)
        return expression.evaluate(needed)

    def listed(self, text: str, bindings: Bindings = NOTHING) -> tuple[Value, ...]:
        items = self.evaluate(text, bindings)
        if not isinstance(items, tuple):
            raise mistake(text, f"a list belongs here, but this gives {show(items)[:40]}. Write it in brackets.")
        return items

    def under(self, question: Question, bindings: Bindings) -> "Evaluator":
        return self.varied({name: self.evaluate(setting, bindings) for name, setting in question.settings})

    def answer(self, text: str, bindings: Bindings = NOTHING, rules: Rules | None = None) -> Answer:
        """What `EXPRESSION [with …] [| format]` comes to."""
        question = parse_question(text)
        game = self.under(question, bindings)
        rules = rules or game.rules
        measures = {statistic.name: game._measure(statistic, bindings) for statistic in question.statistics}
        known = {
            **mentioned(question.expression, bindings),
            **{name: _whole(it.value) for name, it in measures.items()},
        }
        expression = rules.expression(question.expression, known)
        if expression.random:
            raise mistake(text, "this rolls dice, so it has no one value. Put it inside chance(…) or mean(…).")
        value = expression.evaluate(known)
        uses = expression.uses.union(*(game.expression(it.of, bindings)[0].uses for it in question.statistics))
        samples = min((it.samples for it in measures.values() if it.samples), default=0)
        margin = _margin(expression, known, measures, value) if samples else 0
        kind = next((it.kind for it in question.statistics if it.name == question.expression), "")
        style = question.format or {"chance": "percent", "never": "percent", "mean": "decimal"}.get(kind, "")
        written = game._written(value, question, style, bindings)
        written = estimated(written, self.words) if samples else written
        return Answer(value, written, style == "percent", uses - dict(question.settings).keys(), samples, margin)

    def _written(self, value: Value, question: Question, style: str, bindings: Bindings) -> str:
        name = question.expression
        if not style:
            as_typed = None if name in bindings or name in self.settings else self.game.values.get(name)
            return str(as_typed) if isinstance(as_typed, str) else usual(value)
        if not isinstance(value, int | Fraction):
            raise mistake(name, f"'{style}' needs a number, but this gives '{show(value)[:40]}'. Remove the format.")
        return FORMATS[style](value, question.places, self.words)

    def _measure(self, statistic: Statistic, bindings: Bindings) -> Measure:
        roll, needed = self.expression(statistic.of, bindings)
        key = result_key(statistic.kind, statistic.of, roll.fingerprint(), [*needed, *map(plain, needed.values())])
        stored = self.cache.recall(
            key, StoredMeasure, lambda: measure(statistic.kind, statistic.of, roll, needed).stored()
        )
        return Measure.restored(stored)


def _citations(parsed: ParsedTable) -> Iterator[Citation]:
    for cell in (cell for row in parsed.rows for cell in row.cells if "{{" in cell):
        yield from (piece for piece in split_prose(cell) if isinstance(piece, Citation))


def _whole(number: Fraction) -> int | Fraction:
    return number.numerator if number.denominator == 1 else number


def _margin(expression: Expression, known: Bindings, measures: Mapping[str, Measure], value: Value) -> float:
    """How far the result moves when each estimate in it goes to either end of its interval."""
    ends = [[(name, it.value + Fraction(it.margin) * way) for way in (-1, 1)] for name, it in measures.items()]
    results = (expression.evaluate({**known, **dict(corner)}) for corner in product(*ends[:8]))
    if not isinstance(value, int | Fraction):
        return 0
    return max(abs(float(result - value)) for result in results if isinstance(result, int | Fraction))
