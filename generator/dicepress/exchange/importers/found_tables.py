"""Tables on their way in: as each reader finds them, and once their die is settled and their rows are checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicepress.problems import Place, Problem, Problems, Text


class FoundRow(NamedTuple):
    key: Text
    """The roll as typed; or the weight, in a weighted table; empty in a bare list."""
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Preamble:
    """What stands above a table."""

    headings: tuple[Text, ...]
    """From the file's name down to the nearest heading."""
    lines: tuple[Text, ...] = ()
    """The prose between that heading and the table."""


@dataclass
class FoundTable:
    """Something laid out like a table, which may yet prove not to be a random one."""

    preamble: Preamble
    where: Place
    rows: list[FoundRow]
    columns: tuple[str, ...] = ()
    head: Text | None = None
    """What stands over the rolls, or the file's own field for the die."""
    kind: str = "table"
    """`table`, `numbered` or `bare` (lists), or `weighted`."""
    markdown: bool = False
    """Its text is Markdown, not plain."""
    modified: bool = False
    """The source would use rows beyond the die's reach."""
    label: str = ""
    """Tells it from the other tables that share its title."""
    after: list[str] = field(default_factory=list)
    """Text in or under the table that is not a row."""


class ImportedRow(NamedTuple):
    low: int | None
    high: int | None
    cells: tuple[str, ...]


@dataclass(frozen=True)
class ImportedTable:
    """A random table whose rows cover its die exactly once. Its title is plain text, and the rest Markdown."""

    title: str
    die: str
    columns: tuple[str, ...]
    rows: tuple[ImportedRow, ...]
    text: str = ""
    modified: bool = False


@dataclass
class ImportReport:
    """All that came of one file."""

    tables: list[ImportedTable] = field(default_factory=list)
    skipped: Problems = field(default_factory=Problems)
    notes: Problems = field(default_factory=Problems)
    """Whatever was worked out and not read, for the user to check."""
    faults: Problems = field(default_factory=Problems)

    def skip(self, where: Place, title: str, reason: str) -> None:
        self.skipped.add(where, f"skipped '{title}': {reason}")

    def remarks(self) -> list[Problem]:
        return sorted({*self.skipped, *self.notes})
