"""Typewriter marks turned into a printer's: a language's quotes and dice, inch marks, minus signs and dashes."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dicepress.words import ENGLISH, Words

OPEN, CLOSE = "\ufdd0", "\ufdd1"
"""Two code points that are never text. Between them stands the number of a citation, which counts as a figure."""

CJK = "[\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f]"
"""A pattern for one letter or mark of Chinese or Japanese."""

INLINE_TAGS = frozenset({"a", "br", "code", "em", "img", "mark", "s", "span", "strong", "sub", "sup"})

_WORD_KEYS = {"\ufdd2": "open_quote", "\ufdd3": "close_quote", "\ufdd4": "open_inner_quote"}
_WORD_KEYS |= {"\ufdd5": "close_inner_quote", "\ufdd6": "die_letter", "\ufdd7": "to"}
"""More such code points, which stand for a language's own marks until the last step."""
_DOUBLE, _SINGLE, _DIE, _TO = ("\ufdd2", "\ufdd3", "″"), ("\ufdd4", "\ufdd5", "′"), "\ufdd6", "\ufdd7"
_STAND_IN = re.compile(f"[{''.join(_WORD_KEYS)}]")

_STARTS, _ENDS = rf"[\d{OPEN}]", rf"[\d{CLOSE}]"
_RULES = [
    (re.compile(pattern), mark)
    for pattern, mark in [
        (f"(?<={CJK})\n(?={CJK})", ""),
        ("\u2011", "-"),
        ("[\u202f\u2007]", "\u00a0"),
        (r"\.\.\.", "…"),
        (r"(?<=[^\s.]) (?=[,.](?: (?!\.)|$))", ""),
        (r"<=(?= ?[-\d])", "≤"),
        (r">=(?= ?[-\d])", "≥"),
        (rf"(?<!\w)(-\d+|{OPEN}\d+{CLOSE})--(?=\d)", rf"\1 {_TO} −"),
        (r"(?<=\w)---(?=\w)", "—"),
        (r"(?<=\w)--(?=\w)", "–"),
        (r"(?<= )---?(?= )", "–"),
        (rf"(?<![^\s(\[/=≤≥≈:,])-(?={_STARTS}|[dD]\d)", "−"),
        (rf"(?<![^\W\d])([dD]\d+)-(?={_STARTS}|[dD]\d)", r"\1−"),
        (rf"(?<=[\d{CLOSE}A-Z)]) - (?={_STARTS}|[A-Z]{{2}})", " − "),
        (r"(?<=\S) - ", " – "),
        (rf"(?<![\w\-{OPEN}])(\d+%?|{OPEN}\d+{CLOSE})-(?=(?:\d+|{OPEN}\d+{CLOSE})(?![\w-]))", r"\1–"),
        (r"(?<![^\W\d])(d\d+) x (?=\d)", r"\1 × "),
        (r"(?<![^\W\d])(d\d+) ([+−×]) (?=\d)", "\\1\u00a0\\2\u00a0"),
        (r"(?<![^\W\d])d(?=\d|%)", _DIE),
        (r"(?<=\S) (?=[;:!?](?!\S))", "\u00a0"),
    ]
]
_TYPEWRITTEN = re.compile(f"\n{CJK}|[-<>\u2011\u202f\u2007]|\\.\\.|d[\\d%]| [;:!?,.]")
_ADDRESS = re.compile(r"((?:https?://|www\.)[^\s\"]+)")
_LONG_RUN = re.compile(r"[^ \n]{25,}")
"""Too long to keep on one line. Text pasted from a web page can have a no-break space between all its words."""

_OPENS = r"(?<![^\s(\[‘“\"'—–/])(?<![^\s(\[][\"'])"
_QUOTES = [
    # Each finds the marks of one kind, and names those that open a quotation and those that may be a measure.
    (re.compile(rf'(?P<opens>[“„]|{_OPENS}"(?!\s))|(?P<measure>(?<=[\d{CLOSE}½¼¾])")|["”]'), _DOUBLE),
    (
        re.compile(
            rf"(?P<opens>‘|{_OPENS}'(?!\s|(?:em|tis|twas|til|\d\ds)\b))"
            rf"|(?P<measure>(?<=[\d{CLOSE}½¼¾])'(?!(?!x\d)[^\W\d]))|['’](?!\w)"
        ),
        _SINGLE,
    ),
]


def polished(text: str, words: Words = ENGLISH) -> str:
    """Plain text as a printer would set it."""
    return _finished(_with_quotes(text), "", words)


def polish(element: Element, words: Words) -> None:
    """Polishes a tree in place. Quotations carry on across emphasis and links, and code stays as it was typed."""
    if element.tag == "pre":
        return
    if len(element) and element[0].tag not in INLINE_TAGS:
        for child in element:
            polish(child, words)
        return
    pieces = list(_pieces(element))
    whole, start = _with_quotes("".join(text for _, _, text in pieces)), 0
    for owner, attribute, text in pieces:
        if attribute:
            setattr(owner, attribute, _finished(whole[start : start + len(text)], whole[start - 1 : start], words))
        elif owner.tag == "img":
            owner.attrib.update({key: polished(typed, words) for key, typed in owner.items() if key != "src"})
        start += len(text)


def _pieces(element: Element) -> Iterator[tuple[Element, str, str]]:
    """Each piece of text, with the element and attribute that hold it. A stand-in has no attribute."""
    if element.tag in ("code", "br", "img"):
        yield element, "", "x" if element.tag == "code" else "\n"
        return
    if element.text:
        yield element, "text", element.text
    for child in element:
        yield from _pieces(child)
        if child.tail:
            yield child, "tail", child.tail


def _with_quotes(text: str) -> str:
    """Each mark gives way to exactly one other, so the text keeps its length."""
    if "'" not in text and '"' not in text:
        return text
    letters = list(text.replace("'", "’"))
    for pattern, (opening, closing, prime) in _QUOTES:
        marks, is_open = list(pattern.finditer(text)), False
        # After a number, the mark closes an open quotation only if no later mark will.
        closed_later, closes = set[int](), False
        for mark in reversed(marks):
            closes = closes if mark["measure"] else not mark["opens"]
            closed_later.update([mark.start()] if closes else [])
        for mark in marks:
            if mark["measure"] and (not is_open or mark.start() in closed_later):
                letters[mark.start()] = prime
                continue
            # A single mark that closes nothing is an apostrophe.
            was_open, is_open = is_open, bool(mark["opens"])
            if mark[0] == '"' or (mark[0] == "'" and (was_open or is_open)):
                letters[mark.start()] = opening if is_open else closing
    for address in _ADDRESS.finditer(text):
        letters[address.start() : address.end()] = address[0]
    return "".join(letters)


def _finished(text: str, before: str, words: Words) -> str:
    """`before` is the letter that precedes the text, if it carries on from another piece."""
    if _TYPEWRITTEN.search(text):
        pieces = _ADDRESS.split(text)
        for number in range(0, len(pieces), 2):
            carries_on = number or before not in f" \n([‘“—–{_DOUBLE[0]}{_SINGLE[0]}"
            lead = "x" if carries_on else " " * len(before)
            piece = lead + pieces[number]
            for pattern, mark in _RULES:
                piece = pattern.sub(mark, piece)
            pieces[number] = piece[len(lead) :]
        text = "".join(pieces)
    text = _STAND_IN.sub(lambda mark: words(_WORD_KEYS[mark[0]]), text)
    return _LONG_RUN.sub(lambda run: run[0].replace("\u00a0", " "), text) if "\u00a0" in text else text
