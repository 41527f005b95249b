"""How people write a row's roll and name a table's die."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from dicepress.model.scalars import parse_range
from dicepress.prose import plain_text
from dicepress.resolver import is_dice

Span = tuple[int | None, int | None]

USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)

# A spreadsheet names months in its owner's language.
_MONTH = (
    "(?:jan|jän|ene|gen|feb|fév|fev|mar|mär|mrz|mrt|apr|avr|abr|may|mai|mag|mei|jun|juin|giu|jul|juil|lug|aug|aoû|ago"
    r"|sep|set|oct|okt|ott|out|nov|dec|dez|déc|dic)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember|[vrst])?\b\.?"
)
DATE = (
    rf"\d{{1,2}}(?:-|/|\. ?){_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/]\d{{1,4}}"
    r"|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}(?:[ T]0?0:00(?::00)?)?"
)
_DIE = re.compile(
    r"(?<![\w+])(\d{0,3})[dw](\d{1,7}|%|00|f\b|\(\d{1,7}\))((?:k[hl]|d[hl])\d|!(?!\w)|[dt]aro)?(?!\w)"
    r"((?: ?[-+−] ?(?:\d{0,3}d\d{1,4}|\d{1,4}(?! ?[a-z]{2})\b))*)",
    re.IGNORECASE,
)
_ROLL_HEADS = re.compile(
    r"(?:(?:die|dice|the|modified|random)[ _-]?)?(?:rolls?|rolled|throw|die|dice|d|range|total|results?)"
    r"(?:[ _-]?(?:roll|range|result|total))?|[a-z]+[ _]roll"
    r"|#|no\.?|nr\.?|num|number|wurf|würfel|dés?|jet|dado|tirada|worp",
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
    if pair := re.fullmatch(r"(\d{1,9}) ?(?:, |/|&|or) ?(\d{1,9})", plain):
        return f"{pair[1]}-{pair[2]}" if int(pair[2]) == int(pair[1]) + 1 else plain
    # Two hyphens are a typewriter's dash, unless the first number is negative too.
    return plain if plain.startswith("-") else plain.replace(" - -", "-")


def span_of(key: str) -> Span | None:
    return None if len(key) > 80 or is_date(key) else parse_range(bare_key(key))


def is_date(key: str) -> bool:
    """Whether a roll looks like what a spreadsheet makes of `1-3`."""
    return bool(re.fullmatch(rf"{DATE}|\d{{1,2}} {_MONTH}(?: \d{{4}})?|{_MONTH} \d{{1,2}}(?:, \d{{4}})?", key, re.I))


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


def whole_die(formula: str) -> str:
    """The die, if the text is nothing but a dice formula and perhaps a modifier; else nothing."""
    plain = re.sub(r"\\|\s*[+-]\s*(?:modifier$|@[\w.]+)", "", formula.strip())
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
    lead, die = r"(?:(?:roll|throw) (?:an? |on )?)?", rf"(?:{_DIE.pattern})"
    for pattern in (rf"\s*[(\[]{lead}{die}[)\]]", rf"^{lead}{die}(?: for| on)?[\s:.,–—-]*", rf"{lead}{die}[:.]?$"):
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


def die_for(spans: Sequence[Span]) -> str:
    """The one die that the rows' lowest and highest results point to, or nothing."""
    ends = [end for span in spans for end in span if end is not None]
    if len(spans) < 2 or any(None in span for span in spans):
        return ""
    low, high = min(ends), max(ends)
    if (low, high) in ((11, 66), (111, 666)):
        return f"d{high}"
    if low == 1 and (high in USUAL_SIDES or len(spans) >= high or len(set(ends)) == len(spans)):
        return plain_die(high)
    if low == 0 and high in (9, 99):
        return f"d{high + 1}-1"
    if low in (2, 3, 4) and high / low in (4, 6, 8, 10, 12):
        return f"{low}d{high // low}"
    return ""


def plain_die(sides: int) -> str:
    """One die of so many sides. A bare `d66` would be read as digits."""
    return f"d({sides})" if re.fullmatch("66+", str(sides)) else f"d{sides}"
