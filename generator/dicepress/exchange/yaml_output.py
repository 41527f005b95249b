"""Imported tables as tidy YAML."""

import json
import re
from collections.abc import Collection, Sequence

from dicepress.model import Table
from dicepress.model.scalars import free_id


def scalar(text: str, in_list: bool = False) -> str:
    """Text as YAML that any reader gives back unchanged, in quotes only if it needs them."""
    if not text.isprintable():
        return json.dumps(text, ensure_ascii=False).replace("\u2028", "\\L").replace("\u2029", "\\P")
    plain = re.fullmatch(r"(?:[^\W_]|[(“‘]|[-+]\d)(?:(?!: | #).)*(?<![: ])", text)
    if plain and not (in_list and re.search(r"[,\[\]{}:?]", text)) and text.lower() != "null":
        return text
    return f'"{text}"' if not re.search(r'["\\]', text) else "'" + text.replace("'", "''") + "'"


def _listed(texts: Sequence[str]) -> str:
    return f"[{', '.join(scalar(text, in_list=True) for text in texts)}]"


def table_ids(tables: Sequence[Table], taken: Collection[str] = ()) -> list[str]:
    """An id for each table that nothing else has."""
    ids, used = [], set(taken)
    for table in tables:
        ids.append(free_id(table.title, used, "table"))
        used.add(ids[-1])
    return ids


def as_yaml(tables: Sequence[Table], ids: Sequence[str]) -> str:
    entries = []
    for name, table in zip(ids, tables, strict=True):
        lines = [f"  {name}:", f"    title: {scalar(table.title)}", f"    die: {table.die}"]
        lines += ["    modified: true"] if table.modified else []
        lines += [f"    text: {scalar(table.text)}"] if table.text else []
        lines += [f"    columns: {_listed(table.columns)}"] if table.columns != ["Result"] else []
        lines.append("    rows:")
        for roll, cells in table.rows.items():
            lines.append(f"      {roll}: {_listed(cells) if len(cells) > 1 else scalar(cells[0])}")
        entries.append("\n".join(lines))
    return "tables:\n" + "\n\n".join(entries) + "\n"
