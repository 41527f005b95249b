"""Fenced blocks that hold no code: what Obsidian's plug-ins and mdBook show as boxes. Each keeps its count of lines."""

import re

_BOX = re.compile(r"""(?:ad-|admonish *)(?P<kind>[\w-]*)(?:.*?"(?P<title>[^"]*)")?""")
_SETTING = re.compile(r"(?m)^(?:title: *(?P<title>.*)|(?:collapse|icon|color):.*)")
_ENTRY = re.compile(r"(?P<nested>[ -]*)(?:(?P<key>[\w ]+):(?: +|$))?(?P<value>.*)")
_NOT_FIGURES = ("layout", "image", "columns", "dice", "render", "bestiary")


def as_a_box(language: str, inside: str) -> str | None:
    """The block as `:::kind title` and so on, or None if it is code. `inside` starts with a line end."""
    if box := _BOX.match(language):
        titles = (setting["title"] for setting in _SETTING.finditer(inside))
        title = box["title"] or next(filter(None, titles), "")
        return f"::::{box['kind'] or 'note'} {title}{_SETTING.sub('', inside)}\n::::"
    if language == "statblock":
        return "::::statblock" + "\n".join(map(_stat_line, inside.split("\n"))) + "\n::::"
    return None


def _stat_line(line: str) -> str:
    """A line of a creature's YAML, as a line of its stat block."""
    entry = _ENTRY.fullmatch(line)
    assert entry
    key, value = entry["key"] or "", re.sub(r"""^\[(?!\[)(.*)\]$|^(["'])(.*)\2$|^[|>]-?$""", r"\1\3", entry["value"])
    if key in _NOT_FIGURES:
        return ""
    if key == "name":
        return f"***{value}.***" if entry["nested"] else f"#### {value}"
    label = key.replace("_", " ").capitalize() if len(key) > 3 else key.upper()
    return f"**{label}** {value}  " if key and key != "desc" else f"{value}  "
