"""What a piece of typed text means: a number, a range of results, or just itself."""

import re
import unicodedata
from collections.abc import Container, Iterator
from fractions import Fraction
from itertools import count

from dicepress.resolver import RESERVED, Record, Value, read_text

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WHOLE = r"[+-]?(?:[1-9][0-9]{0,2}(?:[, \xa0\u202f][0-9]{3}){1,9}|[0-9]{1,30})"


def _whole(text: str) -> int:
    return int(re.sub(r"[,\s]", "", text))


def typed(tree: object) -> Value:
    """Typed content as procedures see it."""
    if isinstance(tree, dict):
        return Record({str(key): typed(value) for key, value in tree.items()})
    if isinstance(tree, list | tuple):
        return tuple(map(typed, tree))
    text = str(tree)
    figure = text.strip().translate(_DASHES)
    if re.fullmatch(_WHOLE, figure):
        return _whole(figure)
    if re.fullmatch(r"[+-]?[0-9]{0,30}\.[0-9]{1,30}", figure):
        number = Fraction(figure)
        return number.numerator if number.denominator == 1 else number
    return {"true": True, "false": False}.get(figure.lower(), read_text(text, is_flag=True))


def parse_range(text: str) -> tuple[int | None, int | None] | None:
    """The lowest and highest results that a row's key stands for (None for an open end), if it is a range."""
    key = text.strip().lower().translate(_DASHES)
    if found := re.fullmatch(rf"({_WHOLE})(?:\s*(?:-|to|\.\.\.?|…)\s*({_WHOLE}))?", key):
        last = found[2] or found[1]
        # On percentile dice 00 is the top of the scale.
        high = 10 ** len(last) if re.fullmatch("00+", last) else _whole(last)
        return (_whole(found[1]) if found[2] else high), high
    if found := re.fullmatch(rf"(<=|=<|≤|<|>=|=>|≥|>|up to|under|over)\s*({_WHOLE})", key):
        sign, number = found[1], _whole(found[2])
        if sign in ("<=", "=<", "≤", "up to", "<", "under"):
            return None, number - (sign in ("<", "under"))
        return number + (sign in (">", "over")), None
    if found := re.fullmatch(rf"({_WHOLE})\s*(?:\+|or (?:more|higher|over|above)|and (?:up|over|above))", key):
        return _whole(found[1]), None
    if found := re.fullmatch(rf"({_WHOLE})\s*(?:-|or (?:less|fewer|lower|under|below)|and (?:under|below))", key):
        return None, _whole(found[1])
    return None


def slug(label: str) -> str:
    """A heading as an id: `Kick modifier` gives `kick_modifier`. Empty if no letter or digit is left."""
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    return re.sub("[^a-z0-9]+", "_", plain.lower()).strip("_")


def numbered(stem: str, joint: str) -> Iterator[str]:
    """`stem`, then `stem_2`, `stem_3` and so on."""
    return (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))


def free_id(title: str, taken: Container[str], kind: str) -> str:
    """An id from a title. `kind` goes before one that a procedure would take for a number, dice or a keyword."""
    stem = slug(title)[:48].strip("_")
    if not re.match("[a-z]", stem) or re.match(r"d(\d|f$)", stem) or stem in RESERVED:
        stem = f"{kind}_{stem}".strip("_")
    return next(name for name in numbered(stem, "_") if name not in taken)
