"""The order of a folder's Markdown files, if the website that they were written for gives one."""

import posixpath
import re
from collections.abc import Sequence
from itertools import groupby
from math import inf
from pathlib import PurePath
from urllib.parse import unquote

from dicepress.problems import Problems, Text
from dicepress.prose.openings import split_front_matter

_MENUS = ("SUMMARY.md", "_sidebar.md", "_navbar.md")
_LINKED_FILE = re.compile(r"\]\(<?/?([^()<>#\n]+)")
_PLACE_KEYS = ("nav_order", "sidebar_position", "order", "weight")


def in_reading_order(texts: Sequence[Text], notes: Problems) -> list[Text]:
    """That of GitBook's, mdBook's or Docsify's menu, which is itself left out; or else that of the front matter."""
    menus = [it for it in texts if len(texts) > 1 and _path(it).name in _MENUS and _is_mostly_links(it)]
    listed = []
    for menu in menus:
        notes.add(menu, "this menu gives the order of the files, and is left out.")
        folder = _path(menu).parent.as_posix()
        listed += [posixpath.normpath(posixpath.join(folder, unquote(it))) for it in _LINKED_FILE.findall(menu)]
    places = {name: place for place, name in enumerate(dict.fromkeys(listed))}
    folders = groupby((it for it in texts if it not in menus), key=lambda it: _path(it).parent)
    pages = [page for _, in_folder in folders for page in sorted(in_folder, key=_stated_place)]
    return sorted(
        pages, key=lambda it: places.get(_path(it).as_posix(), -1 if it is texts[0] and _is_index(it) else inf)
    )


def _path(text: Text) -> PurePath:
    return PurePath(text.where.file)


def _is_index(text: Text) -> bool:
    return _path(text).stem.lower() in ("index", "_index", "readme")


def _is_mostly_links(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    return 2 * len(_LINKED_FILE.findall(text)) > len(lines)


def _stated_place(text: Text) -> float:
    """A folder's index stays first, since its number places it among other folders."""
    front, _ = split_front_matter(text)
    numbers = (front.get(key, "").strip() for key in _PLACE_KEYS)
    return -inf if _is_index(text) else next((float(it) for it in numbers if re.fullmatch(r"-?\d+(\.\d+)?", it)), inf)
