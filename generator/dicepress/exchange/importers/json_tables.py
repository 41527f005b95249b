"""Tables kept as JSON or YAML: Foundry RollTables of any version, Datasworn oracles, and `import --json`'s own."""

import json
import re
from collections.abc import Iterator
from typing import Any

from dicepress.exchange.importers.imported_text import from_html
from dicepress.loading.yaml_tree import Keys, parse_yaml
from dicepress.problems import ContentError, Place, Problems, Text, mistake, place_of
from dicepress.prose.writing import escaped
from dicepress.table_finding.checking import UNPRINTABLE
from dicepress.table_finding.found import FoundRow, FoundTable
from dicepress.table_finding.rolls import whole_die

_ORACLE_CELLS = ("text", "result", "text2", "text3", "detail", "summary", "description")


def parse_json(text: Text) -> Any:
    """JSON is YAML, once its tabs are spaces and its odd characters are spelt as YAML spells them."""
    emoji = r"(?i)\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}"
    plain = re.sub(emoji, lambda escapes: json.loads(f'"{escapes[0]}"'), text.replace("\t", " "))
    plain = UNPRINTABLE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", plain)
    values = re.sub(r"\}(?= *\n+\{)", "},", plain)  # A Foundry pack has one to a line.
    try:
        return parse_yaml(f"[{values}]", text.where.file, Problems())
    except ContentError as error:
        raise mistake(error.problems[0].where, "this is not JSON. Mend it, or export it again.") from None


def parse_yaml_1_2(text: Text) -> Any:
    """YAML 1.2 lets an anchor's name hold dots and the like. PyYAML does not, so each is given a number instead."""
    name = r"([^\s\[\]{},]+)"
    numbers = {anchor: at for at, anchor in enumerate(re.findall(rf"(?m)(?:^|[:-] |[\[,]) *+&{name}", text))}
    odd = {anchor: f"anchor-{at}" for anchor, at in numbers.items() if not re.fullmatch(r"[\w-]+|#?\w+;.*", anchor)}
    return parse_yaml(re.sub(rf"(?<=[&*]){name}", lambda found: odd.get(found[1], found[1]), text), text.where.file)


def tables_in_json(tree: Any, headings: tuple[Text, ...], notes: Problems) -> Iterator[FoundTable]:
    if isinstance(tree, list):
        for item in tree:
            yield from tables_in_json(item, headings, notes)
    elif isinstance(tree, Keys):
        fields = _fields(tree)
        if name := _text(fields, "name", "title", "label"):
            headings = (*headings, name)
        rows = fields.get("rows", fields.get("table"))  # Datasworn has used both names.
        if isinstance(fields.get("results"), list):
            plain = tuple(Text(escaped(each), each.where) for each in headings)
            yield _foundry(fields, FoundTable(plain, markdown=True, where=tree.where), notes)
        elif isinstance(rows, list) and all(isinstance(row, Keys) for row in rows):
            yield _oracle(fields | {"rows": rows}, FoundTable(headings, markdown=True, where=tree.where), notes)
        else:
            yield from tables_in_json(list(tree.values()), headings, notes)


def _fields(node: Any) -> dict[str, Any]:
    return {key.lower(): value for key, value in node.items()} if isinstance(node, dict) else {}


def _text(fields: dict[str, Any], *names: str) -> Text:
    """The first of the fields that holds text."""
    for name in names:
        value = fields.get(name)
        if isinstance(value, Text) and value.strip() and value not in ("null", "~"):
            return Text(value.strip(), value.where)
    return Text("", place_of(fields.get(names[0])))


def _range(low: Any, high: Any, where: Place, far: str = "") -> Text:
    """Foundry has no open ends, so an export stands the number `far` in for one."""
    missing = (None, "", "null", "~", far, f"-{far}")
    ends = [None if end in missing else str(end).removesuffix(".0") for end in (low, high)]
    if None in ends and any(ends):
        return Text(f"<={ends[1]}" if ends[0] is None else f"{ends[0]}+", where)
    return Text("" if ends[0] is None else ends[0] if ends[0] == ends[1] else "-".join(map(str, ends)), where)


def _foundry(table: dict[str, Any], found: FoundTable, notes: Problems) -> FoundTable:
    ours = _fields(_fields(table.get("flags")).get("dicepress"))
    found.columns = tuple(map(str, ours["columns"])) if isinstance(ours.get("columns"), list) else ()
    results = [(_fields(result) or {"text": result}, place_of(result)) for result in table["results"]]
    weighted = not any(result.get("range") for result, _ in results)
    for result, at in results:
        ends = result.get("range")
        low, high = ends if isinstance(ends, list) and len(ends) == 2 else (None, None)
        key = (_text(result, "weight") or Text("1", at)) if weighted else _range(low, high, at, _text(ours, "open"))
        name, words = _text(result, "name"), _text(result, "description", "text")
        cells = [from_html(cell) for cell in words.split("|")] if len(found.columns) > 1 else [from_html(words)]
        if name and from_html(name) != cells[0]:
            cells[0] = f"**{from_html(name)}** {cells[0]}" if cells[0] else from_html(name)
        found.rows.append(FoundRow(key, tuple(cells)))
    formula = _text(table, "formula")
    formula = _text(ours, "die") or formula if _text(ours, "formula") == formula else formula
    if not formula and not weighted:
        notes.add(formula if formula.where.line else found.where, "'formula' is empty, so the file names no die.")
    _set_die(found, formula)
    found.kind = "weighted" if weighted else "table"
    found.after = tuple(filter(None, [from_html(_text(table, "description"))]))
    return found


def _set_die(found: FoundTable, formula: Text) -> None:
    found.head = formula if whole_die(formula) else "Roll"
    if formula and not whole_die(formula):
        found.faults.add(formula, f"the formula '{formula}' is not dice that can be read. Write it like 2d6+1.")


def _oracle(table: dict[str, Any], found: FoundTable, notes: Problems) -> FoundTable:
    _set_die(found, _text(table, "dice", "die") or Text("d100", found.where))
    found.modified = table.get("modified") == "true"
    rows = [(_fields(row), place_of(row)) for row in table["rows"]]
    names = [name for name in _ORACLE_CELLS if any(_text(row, name) for row, _ in rows)]
    labels = _fields(table.get("column_labels"))
    found.columns = tuple(_text(labels, name) for name in names)
    if isinstance(table.get("columns"), list):
        found.columns = tuple(map(str, table["columns"]))
    found.after = tuple(words for name in ("summary", "description", "text") if (words := _text(table, name)))
    for row, at in rows:
        ends = _fields(row.get("roll")) or row
        key = _range(ends.get("min", ends.get("low")), ends.get("max", ends.get("high")), at)
        listed = row.get("cells")
        cells = tuple(map(str, listed) if isinstance(listed, list) else (_text(row, name) for name in names))
        if not key and ("roll" in row or "min" in row):
            notes.add(at, "this row cannot be rolled, so it is kept in the table's text.")
            found.after += (" ".join(cells),)
        else:
            found.rows.append(FoundRow(key, cells))
    return found
