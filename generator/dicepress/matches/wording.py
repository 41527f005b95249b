"""Tells wording, which may change under a printed code, from numbers and logic, which may not."""

import re
from collections.abc import Iterator
from typing import Any

_PROSE_KEYS = {"about", "after", "alt", "brief", "choice", "heading", "index", "question", "text", "title", "why"}
_DIGIT = r"[-−.]?\d"
_IN_PROSE = re.compile(rf"(?s)\{{\{{.*?(?:\}}\}}|\Z)|\w{{12}}\.[a-z]{{3,4}}\b|{_DIGIT}")
"""A citation, the name of a kept picture, or a digit."""
_IN_NARRATION = re.compile(rf"[-−.]?\{{[^{{}}]*\}}|{_DIGIT}")
_NARRATION = re.compile(r'(?m)((?:^ *|: +)(?:say|heading) +)"((?:[^"{}\\\n]|\{[^"{}\n]*\})*)" *$')
_COMMENT_OR_BLANK = re.compile(r"(?m)^ *(#.*)?(\n|\Z)")


def digits_in(text: str) -> str:
    """With their signs and decimal points."""
    return "".join(re.findall(_DIGIT, text))


def without_wording(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry with its prose and narration cut down to their citations and numbers. Cells are data, and stay whole."""
    bare = dict(entry)
    for key in entry.keys() & _PROSE_KEYS:
        bare[key] = [found for text in texts_in(entry[key]) for found in _IN_PROSE.findall(text)]
    if "steps" in entry:
        steps = _COMMENT_OR_BLANK.sub("", entry["steps"])
        bare["steps"] = _NARRATION.sub(lambda line: line[1] + " ".join(_IN_NARRATION.findall(line[2])), steps).strip()
    return {key: value for key, value in bare.items() if value != [] and key != "index_title"}


def texts_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    else:
        for item in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from texts_in(item)
