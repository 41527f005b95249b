"""The names of files and folders: making them safe, telling their kind, and sorting them."""

import re

_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?")


def safe_file_name(name: str) -> str:
    """A name, or a path with forward slashes, that Windows can hold too: `nul/aux.csv` becomes `_nul/_aux.csv`.

    No id starts with an underscore, so two ids never get the same name.
    """
    return "/".join(f"_{part}" if _RESERVED.fullmatch(part) else part for part in name.split("/"))


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def in_counting_order(name: str) -> str:
    """A key for sorting by which "Rule 2" comes before "Rule 10"."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name)
