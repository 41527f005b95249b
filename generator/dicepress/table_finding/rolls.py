"""How people write a row's roll and name a table's die."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf

from dicepress.model.scalars import parse_range
from dicepress.prose import plain_text
from dicepress.resolver import is_dice

Span = tuple[int | None, int | None]

USUAL_DICE = ("d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d1000", "d66", "d666", "2d6", "3d6")
ONLY_DICE = ("d100", "d66")
"""Ranges that cover one of these exactly are seldom anything but rolls."""
ORDER_TO_ROLL = "Roll:"
"""A line that says only this shows that the list under it is rolled on."""
COUNTS = re.compile(r"#|no\.?|nr\.?|num|number|range|total|results?", re.IGNORECASE)
"""Headings over numbers that may or may not be rolls."""

# A spreadsheet names months in its owner's language.
_MONTH = (
    "(?:jan|jän|ene|gen|feb|fév|fev|mar|mär|mrz|mrt|apr|avr|abr|may|mai|mag|mei|jun|juin|giu|jul|juil|lug|aug|aoû|ago"
    r"|sep|set|oct|okt|ott|out|nov|dec|dez|déc|dic)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember|[vrst])?\b\.?"
)
_DATE = (
    rf"\d{{1,2}}[-/]{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/]\d{{1,4}}"
    r"|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}(?:[ T]0?0:00(?::00)?)?"
)
_NUMBER = r"[-−–+]?\d{1,9}"
_ROLL = (
    rf"{_DATE}|(?:[<>]=?|[≤≥]) ?{_NUMBER}|\d{{1,3}}(?:, ?\d{{1,3}})+(?=[.:)*])"
    rf"|{_NUMBER}(?: ?(?:[-‐‑‒–—−]|to) ?{_NUMBER}(?!\w)|\+|[-–−](?=[\s:*_])"
    r"| or (?:more|less|higher|lower|fewer|under|over))?"
)
KEYED = re.compile(
    rf"\s*(?:[-*+•] +)?(?P<key>[*_(\[]{{0,3}}(?:{_ROLL})(?:\\?[.:)\]][*_]{{0,3}}|[*_]{{1,3}}[.:)]?)?)"
    r"(?:\s+[-–—=:|]\s+|\s*[|;,](?!\d)\s*|\s+|$|(?<=[.:)])(?=[^\W\d]))",
    re.IGNORECASE,
)
"""The start of a line that has a roll, up to where its result begins."""
_MODIFIER = r"(?: ?(?:[+±]|plus\b) ?(?:your )?@?[^\W\d][\w.]*)?"
_DIE = re.compile(
    r"(?<![\w+])(\d{0,3})[dwkкд](\d{1,7}|%|00|f\b|\(\d{1,7}\))((?:k[hl]|d[hl])\d|!(?!\w)|[dt]aro)?(?!\w)"
    r"((?: ?[-+−] ?(?:\d{0,3}d\d{1,4}|\d{1,4}(?! ?[a-z]{2})\b))*)",
    re.IGNORECASE,
)
_ROLL_HEADS = re.compile(
    r"(?:(?:die|dice|the|modified|random)[ _-]?)?(?:rolls?|rolled|throw|die|dice|d|range|total|results?)"
    r"(?:[ _-]?(?:roll|range|result|total))?|[a-z]+[ _]roll"
    r"|#|no\.?|nr\.?|num|number|wurf|würfel|dés?|jet|dado|tirada|worp|rzut|бросок",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def unmarked(text: str) -> str:
    """A key or heading without its marks, even those that pair with one outside it, and with ordinary digits."""
    plain = re.sub(r"[*`\u200b\ufeff]|(?<!\w)_+|(?<!_)_++(?!\w)", "", plain_text(text) if len(text) < 500 else text)
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def bare_key(key: str) -> str:
    """A roll without what lists and spreadsheets put round it: `**1.**`, `(1)`, `'1-3`, `="1-3"`, `1.0`."""
    plain = re.sub(r"^(?:=\"|['’\"(\[])|(?:\.0+|[.:)\]\"]{1,2})$", "", unmarked(key)).replace("--", " - -")
    if re.fullmatch(r"\d{1,9}(?: ?(?:,|/|&|or) ?\d{1,9})+", plain):
        first, *rest = map(int, re.findall(r"\d+", plain))
        return f"{first}-{rest[-1]}" if rest == list(range(first + 1, first + 1 + len(rest))) else plain
    # Two hyphens are a typewriter's dash, unless the first number is negative too.
    return plain if plain.startswith("-") else plain.replace(" - -", "-")


@lru_cache(maxsize=1024)
def span_of(key: str) -> Span | None:
    return None if len(key) > 80 or is_date(key) else parse_range(bare_key(key))


def spans_of(keys: Iterable[str]) -> list[tuple[float, float]]:
    """The lowest and highest result of each key that is a roll. An open end is infinite."""
    spans = filter(None, map(span_of, keys))
    return [(-inf if low is None else low, inf if high is None else high) for low, high in spans]


def reach(keys: Iterable[str]) -> tuple[int, int]:
    """The lowest and highest numbers in some rolls."""
    ends = [end for key in keys for end in span_of(key) or () if end is not None]
    return min(ends, default=0), max(ends, default=0)


def has_open_end(keys: Iterable[str]) -> bool:
    return any(None in (span_of(key) or ()) for key in keys)


def run_on(keys: Iterable[str]) -> bool:
    """Whether most keys start where the one before ends, as rolls do and prices do not. On a d66, 21 follows 16."""
    steps = [(before[1], after[0]) for before, after in pairwise(spans_of(keys))]
    joined = sum(start == end + 1 or (end > 10 and end % 10 == 6 and start == end + 5) for end, start in steps)
    return joined > 0 and 2 * joined >= len(steps)


def is_date(key: str) -> bool:
    """Whether a roll looks like what a spreadsheet makes of `1-3`."""
    spaced = rf"\d{{1,2}}(?:\. ?| ){_MONTH}(?:[- ]\d{{2,4}})?|{_MONTH} \d{{1,2}}(?:, \d{{4}})?"
    return bool(re.fullmatch(rf"{_DATE}|{spaced}", key, re.IGNORECASE))


def is_roll(key: str) -> bool:
    return is_date(key) or span_of(key) is not None


def key_of(low: int | None, high: int | None) -> str:
    """A range as a game's YAML has it."""
    if low is None or high is None:
        return f"<={high}" if low is None else f"{low}+"
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"


def dice_in(text: str) -> list[str]:
    """Each die that some text names, in Dicepress's spelling."""
    dice = []
    for count, sides, rule, rest in _DIE.findall(unmarked(text)):
        sides = "100" if sides in ("%", "00") else sides.upper()
        more = re.sub(r"(?<!\d)1d", "d", rest.lower().replace(" ", "").replace("−", "-"))
        dice.append(f"{'' if count == '1' else count}d{sides}{rule.lower()}{more}")
    return dice


def dice_to_roll(line: str) -> list[str]:
    """The dice that prose tells one to roll for a result, as in `Roll a d6:`. `Roll d6 damage` names only an amount."""
    sequel = r"(?=\s*(?:$|[.:,;)]|(?:on|for|to|and|or|each|when|if|once|twice|below|at|table)\b))"
    told = rf"\b(?:roll|throw|die|dice)\b[^.]{{0,20}}?(?>{_DIE.pattern}{_MODIFIER}){sequel}"
    alone = rf"^{_DIE.pattern}{_MODIFIER}[.:]?$|(?:{_DIE.pattern}){_MODIFIER}:$"
    return [die for found in re.finditer(f"{told}|{alone}", unmarked(line), re.I) for die in dice_in(found[0])]


def whole_die(formula: str) -> str:
    """The die, if the text is nothing but a dice formula and perhaps a modifier; else nothing."""
    plain = re.sub(r"^dice: *|\\|\s*[+-]\s*(?:modifier$|@[\w.]+)", "", formula.strip())
    plain = re.sub(r"(?<=\d)x$", "!", plain)
    if re.fullmatch(r"\(?1?d6\*10\)?\+1?d6|\(?10\*1?d6\)?\+1?d6", plain.replace(" ", "")):
        return "d66"
    if re.fullmatch(r"\(?\d{0,2}d\d{1,3}[\dd+\-() ]{0,20}[*x×] ?\d[\dd+\-()*x× ]{0,30}", plain):
        return plain
    if re.match(r"\w{3,13}\(", plain) and is_dice(plain):  # Such as max(d6, d8).
        return plain
    return dice_in(plain)[0] if _DIE.fullmatch(plain) else ""


def without_die(heading: str) -> str:
    """`Roll 1d6: Weather` and `Weather (d6)` both give `Weather`."""
    lead, die = (
        r"(?:(?:roll|throw|würfle|wirf|lancez?|jetez?|tira|lanza) (?:an? |on |einen |un )?)?",
        rf"(?:{_DIE.pattern}){_MODIFIER}",
    )
    for pattern in (
        rf"\s*[(\[（]{lead}{die}[)\]）]",
        rf"^{lead}{die}(?: for\b| on\b)?[\s:.,–—-]*",
        rf"{lead}{die}[:.]?$",
    ):
        heading = re.sub(pattern, "", heading, count=1, flags=re.IGNORECASE)
    return heading.strip(" :,–—-")


def heads_rolls(heading: str) -> bool:
    """Whether a column's heading says that it holds rolls: `d6`, `Roll (2d6)`, `2d6 + CHA`, `Roll`."""
    plain = unmarked(heading)
    if len(plain) > 60:
        return False
    rest = re.sub(r" score$|\s*[+±].*|\(.*\)", "", without_die(plain), flags=re.IGNORECASE).strip()
    return bool(whole_die(heading) or _ROLL_HEADS.fullmatch(rest) or (dice_in(plain) and not rest))


def takes_modifiers(text: str) -> bool:
    return bool(re.search(r"d\d+\W{0,2}(?:[+±]|plus\b) ?(?!\d*d\d)(?:@|[^\W\d])|\bmodifie[dr]", text, re.IGNORECASE))


def die_for(keys: Sequence[str]) -> str:
    """The one die that the rows' lowest and highest results point to, or nothing."""
    if len(keys) < 2 or has_open_end(keys):
        return ""
    low, high = reach(keys)
    if (low, high) in ((11, 66), (111, 666)):
        return f"d{high}"
    if low == 1 and (f"d{high}" in USUAL_DICE or all(start == end for start, end in spans_of(keys))):
        return plain_die(high)
    if low == 0 and high in (9, 99):
        return f"d{high + 1}-1"
    if low in (2, 3, 4) and high / low in (4, 6, 8, 10, 12):
        return f"{low}d{high // low}"
    return ""


def plain_die(sides: int) -> str:
    """One die of so many sides. A bare `d66` would be read as digits."""
    return f"d({sides})" if re.fullmatch("66+", str(sides)) else f"d{sides}"
