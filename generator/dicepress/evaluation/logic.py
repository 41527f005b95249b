"""The part of a game that figures depend on, and its translation for the resolver."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from operator import is_

from dicepress import resolver
from dicepress.cache import digest
from dicepress.chances.formats import wording
from dicepress.evaluation.citations import Citation, drawn_from, parse_question, split_prose
from dicepress.evaluation.first_release import first_release_pieces
from dicepress.model import Game, Table
from dicepress.model.scalars import typed
from dicepress.model.table_rows import ParsedRow, ParsedTable, parse_table
from dicepress.problems import ContentError, Place, Problems, Text, mistake
from dicepress.prose import plain_pieces
from dicepress.resolver import Rules, Value
from dicepress.words import ENGLISH, Words

Cite = Callable[[Rules, Citation], str]
"""Gives the text of a citation in a cell, from the rules as far as they are finished."""
Unmark = Callable[[list[str]], list[str]]
"""Takes the Markdown out of the pieces of a text."""

_NARRATION = re.compile(r"(?m)^ *(say|heading) .*")


class _TypedTable:
    """With all that is worked out from it alone, which serves again after an edit to something else."""

    def __init__(self, name: Text, table: Table) -> None:
        self._name, self._table = name, table
        self.parts = table.die, table.columns, table.rows, table.weights
        self.described = repr(self.parts)
        self.cited = _words(self.described) if "{{" in self.described else frozenset()
        """Any names that its cells cite are among these."""
        self.uncited: dict[Unmark, resolver.Table] = {}
        """Before its citations are worked out, when it is the same whatever the values."""

    def is_of(self, table: Table) -> bool:
        """The reader gives the very same texts again for a file that has not changed."""
        same = all(map(is_, self.parts[:3], (table.die, table.columns, table.rows)))
        return table is self._table or (same and not table.weights and not self._table.weights)

    @cached_property
    def places(self) -> list[Place]:
        return list(_places(self.parts))

    @cached_property
    def parsed(self) -> ParsedTable:
        """Its faults were reported on loading."""
        with suppress(ContentError):
            return parse_table(self._name, self._table, Problems())
        return ParsedTable(self._table.die, (), (), ())


class Logic:
    """Values, switches, tables and procedures. An edit to nothing but prose leaves them as they were."""

    def __init__(self, game: Game, first_release: bool = False, earlier: "Logic | None" = None) -> None:
        self.first_release = first_release
        self._unmark: Unmark = first_release_pieces if first_release else plain_pieces
        self.typed_values = game.values
        self.readings = {str(name): list(ruling.readings) for name, ruling in game.rulings.items() if ruling.readings}
        self.titles = {str(name): str(getattr(block, "title", "")) for name, block in game.blocks().items()}
        in_force = {name: game.rulings[Text(name)].default or names[0] for name, names in self.readings.items()}
        self._values: dict[str, object] = {**{str(name): tree for name, tree in game.values.items()}, **in_force}
        self.values = {name: typed(tree) for name, tree in self._values.items()}
        self._procedures = {str(name): resolver.Procedure(it.inputs, it.steps) for name, it in game.procedures.items()}
        self._typed_tables: dict[str, _TypedTable] = {}
        for name, table in game.tables.items():
            old = earlier and earlier._typed_tables.get(name)
            self._typed_tables[str(name)] = old if old and old.is_of(table) else _TypedTable(name, table)
        self._tables = {name: table.described for name, table in self._typed_tables.items()}
        self._choices = _choices(game)
        self.compiled: dict[str, Rules] = {}
        """For each choice of settings that was asked about."""

    @cached_property
    def digest(self) -> str:
        # A cell's text holds the titles that it refers to.
        cited = frozenset[str]().union(*(table.cited for table in self._typed_tables.values()))
        titles = {name: title for name, title in self.titles.items() if name in cited}
        tables = list(self._tables), "\n".join(self._tables.values()).encode()
        return digest(self._values, self._choices, self._procedures, *tables, titles, self.first_release)

    @cached_property
    def places(self) -> list[list[Place]]:
        """Where its parts were typed. Compiled rules remember that, for their messages."""
        return [list(_places([self._values, self._procedures])), *(it.places for it in self._typed_tables.values())]

    def changed_since(self, earlier: "Logic") -> set[str]:
        """The name of each definition that differs, and of each that mentions one of those in turn.

        It goes by the text alone, which needs no parsing, so it may find too much but never too little.
        """
        if self.digest == earlier.digest:
            return set()
        now, before = self._definitions, earlier._definitions
        changed, found = set[str](), {name for name in {*now, *before} if now.get(name) != before.get(name)}
        while found:
            changed |= found
            found = {name for name, text in now.items() if name not in changed and _words(text) & found}
        return changed

    @cached_property
    def _definitions(self) -> dict[str, str]:
        parts = self._values, self._choices, self._procedures, self._tables, self.titles
        return {name: repr([part.get(name) for part in parts]) for name in set[str]().union(*parts)}

    def guards(self, names: Collection[str]) -> str:
        """A digest of these definitions if any can `fail`, since the resolver's fingerprints leave such lines out."""
        procedures = [self._procedures[name] for name in sorted(names) if name in self._procedures]
        if not any(re.search(r"(?m)(^|:) *fail\b", steps) for _, steps in procedures):
            return ""
        data = [(self._values.get(name), self._tables.get(name)) for name in sorted(names)]
        return digest([(inputs, _NARRATION.sub("", steps)) for inputs, steps in procedures], data)

    def letters_in(self, names: Collection[str]) -> int:
        """The length of those of these definitions that are procedures."""
        return sum(len(self._procedures[name].steps) for name in names if name in self._procedures)

    @cached_property
    def tables(self) -> dict[str, ParsedTable]:
        return {name: table.parsed for name, table in self._typed_tables.items()}

    def _uncited(self, table: _TypedTable) -> resolver.Table:
        if self._unmark not in table.uncited:
            table.uncited[self._unmark] = _table(table.parsed, None, self._unmark, ENGLISH)
        return table.uncited[self._unmark]

    def rules(self, values: Mapping[str, Value], cite: Cite, words: Words) -> Rules:
        """A cell may cite another table's cell, so tables are finished in the order in which they need each other."""
        tables = {name: self._uncited(table) for name, table in self._typed_tables.items()}
        waiting = {name: cited for name, parsed in self.tables.items() if (cited := list(_citations(parsed)))}
        problems = Problems()
        while True:
            rules = Rules(values, dict(tables), self._procedures, self.first_release, self._choices, wording(words))
            if not waiting:
                problems.stop_if_any()
                return rules
            ready = [name for name in waiting if not _needs(waiting[name], rules, problems) & waiting.keys()]
            if not ready:
                cell = next(iter(waiting.values()))[0].subject
                raise mistake(cell, "this table's cells cite the table itself, in the end. Cite a value instead.")
            for name in ready:
                with problems.gathering():
                    tables[name] = _table(self.tables[name], partial(cite, rules), self._unmark, words)
                del waiting[name]


def words_in(*typed: object) -> frozenset[str]:
    """All the words in some of a game's entries, or in parts of them."""
    return _words(repr(typed))


@lru_cache(maxsize=30_000)
def _words(described: str) -> frozenset[str]:
    """`repr` writes a line break as a backslash and an n, which is no part of the next word."""
    return frozenset(re.findall(r"\w+", re.sub(r"\\[nt]", " ", described)))


def _choices(game: Game) -> dict[str, list[Value]]:
    """All that each option, switch and roster column can hold, for the resolver to check comparisons against."""
    listed: dict[str, Iterable[object]] = {}
    for name, roster in game.rosters.items():
        columns = {**roster.fields, **roster.columns}.items()
        listed |= {f"{name}.{key}": it.choices for key, it in columns if isinstance(it.choices, list)}
    # In a procedure a value hides an option of the same name.
    listed |= (
        {name: it.choices for name, it in game.match.options.items() if name not in game.values} if game.match else {}
    )
    listed |= {name: ruling.readings for name, ruling in game.rulings.items() if ruling.readings}
    return {str(name): [*map(typed, choices)] for name, choices in listed.items()}


def _places(tree: object) -> Iterator[Place]:
    if isinstance(tree, dict | list | tuple):
        for part in (*tree, *tree.values()) if isinstance(tree, dict) else tree:
            yield from _places(part)
    elif isinstance(tree, Text):
        yield tree.where


def _citations(parsed: ParsedTable) -> Iterator[Citation]:
    for cell in (cell for row in parsed.rows for cell in row.cells if "{{" in cell):
        yield from (piece for piece in split_prose(cell) if isinstance(piece, Citation))


def _needs(citations: list[Citation], rules: Rules, problems: Problems) -> set[str]:
    needs: set[str] = set()
    for citation in (citation for citation in citations if not citation.verb):
        with problems.gathering():
            question = parse_question(citation.subject)
            if question.statistics or question.settings or citation.game:
                raise mistake(citation.subject, "a cell can cite only this game's values. Put odds under 'odds'.")
            needs |= rules.expression(question.expression).uses
    return needs


def _table(parsed: ParsedTable, cite: Callable[[Citation], str] | None, unmark: Unmark, words: Words) -> resolver.Table:
    return resolver.Table(
        str(parsed.die) or None, tuple(_row(row, parsed.fields, cite, unmark, words) for row in parsed.rows)
    )


def _draw(subject: Text) -> str:
    table, count = drawn_from(subject)
    if not count:
        return f"draw({table}).text"
    return f"'{{[row.text for row in draw_different({table}, {count})]}}'"


def _row(
    row: ParsedRow, fields: tuple[str, ...], cite: Callable[[Citation], str] | None, unmark: Unmark, words: Words
) -> resolver.Row:
    cells: dict[str, Value] = {}
    rolled: dict[str, tuple[str, ...]] = {}
    for field, cell in zip(fields, row.cells, strict=True):
        printed, parts = "", [""]
        for piece in split_prose(cell) if cite else [cell]:
            text = cite(piece) if cite and isinstance(piece, Citation) else str(piece)
            printed += text
            if isinstance(piece, Citation) and piece.verb in ("roll", "draw"):
                source = piece.subject if piece.verb == "roll" else _draw(piece.subject)
                parts += [Text(source, piece.subject.where), ""]
            else:
                parts[-1] += text
        # A cell whose citations are still to be worked out is only a stand-in.
        plain = unmark([printed])[0] if cite or "{{" not in cell else printed
        cells[field] = typed(words.as_typed(plain) if "{{" in cell else plain)
        if len(parts) > 1:
            # Emphasis may span a roll, so the marks are taken out of the text as a whole.
            parts[::2] = unmark(parts[::2])
            rolled[field] = tuple(parts)
    if fields and "text" not in cells:
        cells["text"] = cells[fields[0]]
        if fields[0] in rolled:
            rolled["text"] = rolled[fields[0]]
    exact = row.low if row.low is not None and row.low == row.high else None
    key = unmark([str(row.key)])[0] if row.low is None and row.high is None else str(row.key)
    return resolver.Row(row.low, row.high, key if exact is None else exact, cells, rolled)
