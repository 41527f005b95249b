"""One file of somebody's tables in; checked random tables out, with an account of everything that was not one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from dicepress.exchange.importers.imported_text import imported
from dicepress.exchange.importers.json_tables import parse_json, parse_yaml_1_2, tables_in_json
from dicepress.exchange.importers.sheet_tables import csv_tables, is_delimited, xlsx_tables
from dicepress.loading.code_pages import code_page
from dicepress.loading.files import read_text, shown
from dicepress.model import Table
from dicepress.problems import ContentError, Place, Problems, Text, mistake
from dicepress.prose.dice_buttons import without_dice_buttons
from dicepress.table_finding.checking import checked_table
from dicepress.table_finding.found import FoundTable, NotRandom, assembled
from dicepress.table_finding.lines import tables_in_text
from dicepress.table_finding.rolls import ORDER_TO_ROLL

_FORMS = "Markdown, text, CSV, xlsx, and Foundry or Datasworn JSON and YAML"
_UNREAD = {".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf", ".html", ".htm", ".zip"}


@dataclass
class ImportReport:
    """All that came of one file."""

    tables: list[Table] = field(default_factory=list)
    skipped: Problems = field(default_factory=Problems)
    notes: Problems = field(default_factory=Problems)
    """Whatever was worked out and not read, for the user to check."""
    faults: Problems = field(default_factory=Problems)
    """What is wrong with the random tables that are not in `tables`."""


def read_tables(path: Path, die: str = "", language: str = "") -> ImportReport:
    """Every sound random table in a file. Raises ContentError if there is none."""
    report = ImportReport()
    found = assembled(_find(path, language, report.notes))
    for table in found:
        table.alone = len(found) == 1 and not (table.among_prose and (table.markdown or table.kind == "bare"))
        try:
            with report.faults.gathering():
                report.tables.append(imported(checked_table(table, report.notes, die), table))
        except NotRandom as reason:
            report.skipped.add(table.where, f"skipped '{table.title}': {reason}")
    if not report.tables:
        report.faults.stop_if_any()
        example = "A table has a roll and a result on each line, as in '1-3 Rain'."
        report.skipped.add(Place(shown(path), 1, 1), f"there is no random table in this file. {example}")
        report.skipped.stop_if_any()
    return report


def _find(path: Path, language: str, notes: Problems) -> Iterable[FoundTable]:
    start, suffix = Place(shown(path), 1, 1), path.suffix.lower()
    words = " ".join(re.split(r"[-_\s]+", path.stem)).strip()
    name = Text(words[:1].upper() + words[1:], start)
    if suffix in _UNREAD:
        raise mistake(start, f"{suffix} files are not read. Save it as one of these: {_FORMS}.")
    if suffix in (".xlsx", ".xlsm"):
        return xlsx_tables(path, name, notes)
    try:
        text = Text(read_text(path, code_page(language) if language else "utf-8"), start)
    except ContentError:
        text = Text(read_text(path, page := code_page(language)), start)
        remedy = "If its letters come out wrong, give its language, as in --language pl."
        notes.add(start, f"this file is not Unicode, so it is read as {page}. {remedy}")
    markdown = suffix in (".md", ".markdown", ".mdx")
    if not markdown and (fenced := re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", text, re.DOTALL)):
        text = Text(fenced[1] + fenced[2], start)
    if suffix in (".json", ".db", ".jsonl") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return tables_in_json(parse_json(text), (name,), notes)
    if suffix in (".yaml", ".yml"):
        return tables_in_json(parse_yaml_1_2(text), (name,), notes)
    if suffix in (".csv", ".tsv") or (not markdown and is_delimited(text)):
        return csv_tables(text, name)
    return tables_in_text(Text(without_dice_buttons(text, ORDER_TO_ROLL), start), (name,), markdown)
