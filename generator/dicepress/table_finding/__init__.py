"""Finds random tables in what people type, and checks each against its die.

`lines` and `grids` find whatever is laid out like a table. `die_choice` decides whether it is rolled on, and with which
die. `checking` makes it an entry such as a game's YAML gives. `rolls` knows how rolls and dice are spelt.
"""

from collections.abc import Sequence
from contextlib import suppress

from dicepress.model import Table
from dicepress.problems import Problems, Text
from dicepress.table_finding.checking import checked_table
from dicepress.table_finding.found import NotRandom, assembled
from dicepress.table_finding.lines import tables_in_text


def markdown_tables(source: Text, headings: Sequence[Text]) -> list[Table]:
    """The random table in a pipe table or list: none if it is not rolled on, and several if they stand side by side.

    `source` may start with the paragraph above, and `headings` run down to the nearest, since either may name the die.
    Cells are Markdown as typed, and every roll and cell keeps its line. A gap or an overlap raises ContentError.
    """
    tables = []
    # The outermost heading is taken for the file's name, of which there is no need here.
    for found in assembled(tables_in_text(source, [Text(""), *headings], markdown=True)):
        found.among_prose = True
        with suppress(NotRandom):
            tables.append(checked_table(found, Problems()))
    return tables
