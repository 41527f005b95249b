"""Tables kept as JSON or YAML: Foundry RollTables of any version, Datasworn oracles, and `import --json`'s own."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from json.decoder import JSONObject  # type: ignore[attr-defined]
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from dicepress.exchange.importers.imported_text import from_html
from dicepress.loading.yaml_tree import Keys, parse_yaml
from dicepress.problems import Place, Problems, Text, mistake, place_of
from dicepress.prose.writing import escaped
from dicepress.table_finding.found import FoundRow, FoundTable
from dicepress.table_finding.rolls import key_of, whole_die

_ORACLE_CELLS = ("text", "result", "text2", "text3", "detail", "summary", "description")


def parse_json(text: Text) -> list[Any]:
    """Each JSON value in the text (a Foundry pack has one to a line), its objects and their fields with places."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def place(offset: int) -> Place:
        line = bisect_right(starts, offset)
        return Place(text.where.file, line, offset - starts[line - 1] + 1)

    def placed(source: tuple[str, int], *settings: Any) -> tuple[Keys, int]:
        plain, end = JSONObject(source, *settings)
        keys = Keys()
        keys.where = place(source[1] - 1)
        for key, value in plain.items():
            where = place(max(text.find(f'"{key}"', source[1], end), source[1]))
            keys[Text(key, where)] = Text(value, where) if isinstance(value, str) else value
        return keys, end

    decoder: Any = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    decoder.parse_object = placed
    decoder.scan_once = py_make_scanner(decoder)
    values, at = [], 0
    try:
        while start := re.compile(r"\S").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise mistake(
            place(error.pos), f"this is not JSON: {error.msg.lower()}. Mend it, or export it again."
        ) from None
    except RecursionError:
        raise mistake(text, "this is nested too deeply to hold tables. Export it again.") from None
    return values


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
        if isinstance(fields.get("results"), list):
            plain = tuple(Text(escaped(each), each.where) for each in headings)
            yield _foundry(fields, FoundTable(plain, markdown=True, where=tree.where), notes)
        elif isinstance(fields.get("rows"), list) and all(isinstance(row, Keys) for row in fields["rows"]):
            yield _oracle(fields, FoundTable(headings, markdown=True, where=tree.where), notes)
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


def _range(low: Any, high: Any, where: Place) -> Text:
    ends = [str(end).removesuffix(".0") if end not in (None, "", "null", "~") else None for end in (low, high)]
    if None in ends and any(ends):
        return Text(f"<={ends[1]}" if ends[0] is None else f"{ends[0]}+", where)
    return Text("" if ends[0] is None else ends[0] if ends[0] == ends[1] else "-".join(map(str, ends)), where)


def _foundry(table: dict[str, Any], found: FoundTable, notes: Problems) -> FoundTable:
    ours = _fields(_fields(table.get("flags")).get("dicepress"))
    found.columns = tuple(map(str, ours["columns"])) if isinstance(ours.get("columns"), list) else ()
    results = [(_fields(result), place_of(result)) for result in table["results"]]
    weighted = all("weight" in result and not result.get("range") for result, _ in results)
    for result, at in results:
        ends = result.get("range")
        key = _range(ends[0], ends[1], at) if isinstance(ends, list) and len(ends) == 2 else Text("", at)
        key = _text(result, "weight") if weighted else _reopened(key, ours)
        name, words = _text(result, "name"), _text(result, "description", "text")
        cells = [from_html(cell) for cell in words.split("|")] if len(found.columns) > 1 else [from_html(words)]
        if name and from_html(name) != cells[0]:
            cells[0] = f"**{from_html(name)}** {cells[0]}" if cells[0] else from_html(name)
        found.rows.append(FoundRow(key, tuple(cells)))
    formula = _text(ours, "die") if _text(ours, "formula") == _text(table, "formula") else Text("")
    formula = formula or _text(table, "formula")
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


def _reopened(key: Text, ours: dict[str, Any]) -> Text:
    """Foundry has no open ends, so an export stands a far number in for one."""
    if found := re.fullmatch(r"(-?\d{1,18})-(-?\d{1,18})", key):
        low, high = (None if end.lstrip("-") == ours.get("open") else int(end) for end in found.groups())
        return Text(key_of(low, high), key.where) if None in (low, high) else key
    return key


def _oracle(table: dict[str, Any], found: FoundTable, notes: Problems) -> FoundTable:
    _set_die(found, _text(table, "dice", "die") or Text("d100", found.where))
    found.modified = table.get("modified") is True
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
