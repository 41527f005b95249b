"""Imported tables as tidy YAML."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from dicepress.model import Table
from dicepress.model.scalars import slug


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


def numbered(stem: str, joint: str) -> Iterator[str]:
    """`stem`, then `stem_2`, `stem_3` and so on."""
    return (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))


def table_ids(tables: Sequence[Table], taken: Collection[str] = ()) -> list[str]:
    """An id for each table that nothing else has, and that a procedure will not take for dice or a keyword."""
    ids: dict[str, None] = {}
    for table in tables:
        stem = slug(table.title)[:48].strip("_")
        if not re.match("[a-z]", stem) or re.match(r"d(\d|f$)", stem):
            stem = f"table_{stem}".strip("_")
        ids[next(name for name in numbered(stem, "_") if name not in taken and name not in ids)] = None
    return list(ids)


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
