"""Lays house rules and teams over a game's tree, and lists what they changed."""

import re
from collections.abc import Container
from copy import copy
from fractions import Fraction
from typing import Any

from dicepress.model import Addition, Change, Game
from dicepress.model.scalars import parse_range, typed
from dicepress.model.table_rows import ParsedTable, read_table
from dicepress.problems import Problems, Text, mistake, suggest
from dicepress.resolver import YesNo, is_dice, show
from dicepress.words import Words


def lay_over(
    tree: dict[Any, Any], game: Game, house: Addition, words: Words, problems: Problems, lost: Container[str] = ()
) -> tuple[Any, list[Change]]:
    """A copy of `tree`, which `game` was made from, with the addition applied, but not to the `lost` ids."""
    overlay = _Overlay(tree, game, house, words)
    for section in ("values", "rules", "tables", "procedures", "odds", "examples", "teams"):
        for name, entry in getattr(house, section).items():
            with problems.gathering():
                if name not in lost or name in getattr(game, section):
                    overlay.apply(section, name, entry)
    return overlay.tree, overlay.changes


class _Overlay:
    def __init__(self, tree: dict[Any, Any], game: Game, house: Addition, words: Words) -> None:
        self.tree, self.game, self.house, self.words = copy(tree), game, house, words
        self.rewritten = words("as_published"), words("changed_by_house")
        self.changes: list[Change] = []

    def put(self, section: str, name: Text, entry: object) -> None:
        self.tree[section] = {**(self.tree.get(section) or {}), name: entry}

    def note(self, section: str, name: str, before: str = "", after: str = "", row: str = "") -> None:
        if before != after or not before:
            self.changes.append(Change(section, str(name), str(row), str(before), str(after), self.house))

    def apply(self, section: str, name: Text, entry: Any) -> None:
        known = getattr(self.game, section)
        if section == "values":
            self.value(name, entry)
        elif section == "teams":
            if name in known:
                raise mistake(name, f"the game already has a team '{name}'. Give yours another id.")
            self.put(section, name, entry)
        elif not isinstance(entry, dict):
            raise mistake(name, f"'{name}' needs the keys to change under it, such as 'text:' or 'rows:'.")
        elif name not in known and not {"title", "steps"} & entry.keys():
            raise mistake(name, f"there is no '{name}' to change. {suggest(name, known)} A new one needs a title.")
        elif section == "tables" and "title" not in entry:
            self.rows(name, entry)
        else:
            old = self.tree[section][name] if name in known and section != "tables" else {}
            # A brief of the old wording would contradict the new.
            new = {**{key: old[key] for key in old if key != "brief" or "text" not in entry}, **entry}
            self.put(section, name, new if section == "procedures" else {**new, "origin": Text("house")})
            self.note(section, name, *(self.rewritten if name in known else ("", self.words("added_by_house"))))

    def value(self, name: Text, setting: Any) -> None:
        switches = {key: ruling for key, ruling in self.game.rulings.items() if ruling.readings}
        if ruling := switches.get(name):
            if not isinstance(setting, str) or setting not in ruling.readings:
                raise mistake(name, f"'{name}' has no reading '{setting}'. {suggest(str(setting), ruling.readings)}")
            self.put("rulings", name, {**self.tree["rulings"][name], "default": setting})
            self.note("rulings", name, ruling.default or next(iter(ruling.readings)), setting)
            return
        old = self.game.values.get(name)
        if old is None and not self.cites(name):
            raise mistake(name, f"there is no value '{name}'. {suggest(name, [*self.game.values, *switches])}")
        if old is not None and not _can_replace(old, setting):
            raise mistake(name, f"'{name}' is {_kind(old)} ({_wording(old)}), and '{_wording(setting)}' is not.")
        _refuse_point(setting)
        self.put("values", name, setting)
        if old is None or typed(old) != typed(setting):
            self.note("values", name, "" if old is None else _wording(old), _wording(setting))

    def cites(self, name: str) -> bool:
        """A value that the game lacks is new if these house rules use it, and otherwise a slip of the pen."""
        house = self.house
        return bool(re.search(rf"\b{name}\b", repr([house.rules, house.tables, house.procedures, house.odds])))

    def rows(self, name: Text, entry: dict[Any, Any]) -> None:
        parsed = read_table(name, self.game.tables[name])
        rows: dict[Text, Any] = {row.key: list(row.cells) for row in parsed.rows}
        keys = {parse_range(key) or key: key for key in rows}
        patch = entry.get("rows", {})
        if not isinstance(patch, dict) or "weights" in entry:
            raise mistake(name, "to change rows, give each its key, as in '3-4: text'. To replace all, add a 'title'.")
        for key, cells in patch.items():
            old_key = keys.get(parse_range(key) or key) or key
            old = rows.get(old_key, [])
            if isinstance(cells, dict) and old:
                cells = {**dict(zip(parsed.fields, old, strict=True)), **cells}
            elif isinstance(cells, dict) and set(cells) < set(parsed.fields) and not parsed.die:
                raise mistake(key, f"there is no row '{key}'. {suggest(key, rows)} A new row needs every cell.")
            self.check_figures(name, parsed, cells)
            # The key is given the house rule's place, so that a fault in the row is blamed there.
            rows = {Text(it, key.where) if it == old_key else it: row for it, row in (rows | {old_key: cells}).items()}
            self.note("tables", name, *_before_and_after(parsed, old, cells), row=old_key)
        table = {key: value for key, value in self.tree["tables"][name].items() if key != "weights"}
        self.put("tables", name, {**table, "die": parsed.die, **entry, "rows": rows})
        if entry.keys() - {"rows"}:
            self.note("tables", name, *self.rewritten)

    def check_figures(self, name: Text, parsed: ParsedTable, cells: Any) -> None:
        """A cell that is not what the game's sums expect would fail far from where it was typed."""
        typed_cells = cells if isinstance(cells, dict) else dict(zip(parsed.fields, cells, strict=False))
        if isinstance(cells, str) or len(typed_cells) != len(parsed.fields):
            return
        for number, field in enumerate(parsed.fields):
            cell = typed_cells.get(field)
            if isinstance(cell, str) and all(_kind(row.cells[number]) == "a number" for row in parsed.rows):
                _refuse_point(cell)
                if _kind(cell) != "a number" and "{{" not in cell and self.reads(name):
                    raise mistake(cell, f"the game does sums with '{field}', and '{cell}' is no number. Use digits.")

    def reads(self, table: str) -> bool:
        return bool(re.search(rf"\b{table}\b", repr([self.game.procedures, self.game.rosters])))


def _before_and_after(parsed: ParsedTable, old: list[Any], new: Any) -> tuple[str, str]:
    """In a row of many cells, only those that changed, each under its heading."""
    cells = [new.get(field, "") for field in parsed.fields] if isinstance(new, dict) else new
    if len(parsed.labels) < 3 or not isinstance(cells, list) or len(cells) != len(parsed.labels):
        return _wording(old), _wording(new)
    changed = [at for at, cell in enumerate(cells) if not old or typed(old[at]) != typed(cell)]
    before, after = (
        "; ".join(f"{parsed.labels[at]} {_wording(row[at])}" for at in changed) if row else "" for row in (old, cells)
    )
    return (before, after) if changed else ("unchanged", "unchanged")


def _refuse_point(setting: object) -> None:
    if isinstance(setting, str) and re.fullmatch(r"[1-9]\d{0,2}\.\d00", setting):
        whole, decimal = setting.replace(".", ""), setting.rstrip("0").rstrip(".")
        raise mistake(setting, f"'{setting}' can be read in two ways. Write {whole} or {decimal}.")


def _can_replace(old: object, new: object) -> bool:
    both_flags = all(isinstance(typed(tree), bool | YesNo) for tree in (old, new))
    return both_flags or _kind(old) == _kind(new) or (_kind(old), _kind(new)) == ("dice", "a number")


def _kind(tree: object) -> str:
    value = typed(tree)
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | Fraction):
        return "a number"
    if isinstance(value, str):
        return "dice" if is_dice(value) else "text"
    return "a list" if isinstance(value, tuple) else "a set of keys"


def _wording(tree: object) -> str:
    if isinstance(tree, dict | list):
        return ", ".join(map(_wording, tree.values() if isinstance(tree, dict) else tree))
    return tree if isinstance(tree, str) else show(typed(tree))
