"""One file of somebody's tables in; checked random tables out, with an account of everything that was not one."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from dicepress.exchange.importers.checking import checked_table, title_of
from dicepress.exchange.importers.die_choice import NotRandom
from dicepress.exchange.importers.found_tables import FoundTable, ImportReport
from dicepress.exchange.importers.json_tables import parse_json, tables_in_json
from dicepress.exchange.importers.line_shapes import text_lines
from dicepress.exchange.importers.roll_keys import dice_in
from dicepress.exchange.importers.sheet_tables import csv_tables, is_delimited, xlsx_tables
from dicepress.exchange.importers.text_tables import tables_in_text
from dicepress.loading.files import read_text, shown
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.problems import Place, Text, mistake
from dicepress.prose.openings import unstressed

_FORMS = "Markdown, text, CSV, xlsx, and Foundry or Datasworn JSON and YAML"
_UNREAD = {".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf", ".html", ".htm", ".zip"}


def read_tables(path: Path, die: str = "") -> ImportReport:
    """Every random table in a file. `die` is for tables that name none. Any fault in any of them is raised."""
    report = ImportReport()
    found = list(_find(path, report))
    rolled = {table.preamble.headings for table in found if table.kind != "bare"}
    for table, title in zip(found, _titles(found), strict=True):
        try:
            if (
                table.kind == "bare"
                and table.preamble.headings in rolled
                and not dice_in(" ".join(table.preamble.lines[-1:]))
            ):
                raise NotRandom("it has no rolls, and stands beside a table that has. Give it a heading of its own.")
            with report.faults.gathering():
                report.tables.append(checked_table(table, title, report, len(found) == 1, die))
        except NotRandom as reason:
            report.skip(table.where, title, str(reason))
    if not report.tables and not report.faults:
        report.faults += report.skipped
        example = "A table has a roll and a result on each line, as in '1-3 Rain'."
        report.faults.add(Place(shown(path), 1, 1), f"there is no random table in this file. {example}")
    report.faults.stop_if_any()
    return report


def _find(path: Path, report: ImportReport) -> Iterable[FoundTable]:
    start, suffix = Place(shown(path), 1, 1), path.suffix.lower()
    words = " ".join(re.split(r"[-_\s]+", path.stem)).strip()
    name = Text(words[:1].upper() + words[1:], start)
    if suffix in _UNREAD:
        raise mistake(start, f"{suffix} files are not read. Save it as one of these: {_FORMS}.")
    if suffix in (".xlsx", ".xlsm"):
        return xlsx_tables(path, name, report)
    text = Text(read_text(path), start)
    markdown = suffix in (".md", ".markdown", ".mdx")
    if not markdown and (fenced := re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", text, re.DOTALL)):
        text = Text(fenced[1] + fenced[2], start)
    if suffix in (".json", ".db", ".jsonl") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return tables_in_json(parse_json(text), (name,), report)
    if suffix in (".yaml", ".yml"):
        return tables_in_json(parse_yaml(text, start.file), (name,), report)
    if suffix in (".csv", ".tsv") or (not markdown and is_delimited(text)):
        return csv_tables(text, name, report)
    return tables_in_text(text_lines(text), (name,), report, markdown)


def _titles(found: list[FoundTable]) -> list[str]:
    """Each table's heading; where two share one, with the column or the heading above that tells them apart."""
    trails = []
    for table in found:
        trail = [title for heading in table.preamble.headings if (title := title_of(heading))] or ["Table"]
        if dice_in(table.head or "") and title_of(table.preamble.headings[-1]):
            # The die is named elsewhere, so dice in the heading are part of the title.
            trail[-1] = unstressed(table.preamble.headings[-1])
        if len(table.columns) == 1 and table.columns[0] not in ("", "Result") and len(found) > 1:
            siblings = sum(
                1 for other in found[:1000] if other.columns and other.preamble.headings == table.preamble.headings
            )
            table.label = table.label or (table.columns[0] if siblings > 1 else "")
        trails.append([*trail[:-1], f"{trail[-1]} ({table.label})" if table.label else trail[-1]])
    counts = Counter(trail[-1] for trail in trails)
    return [": ".join(trail[-2:]) if counts[trail[-1]] > 1 and len(trail) > 2 else trail[-1] for trail in trails]
