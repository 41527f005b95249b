"""The HTML that people put in Markdown files, as Markdown. A word in angle brackets that is no tag stays as it is."""

import re
from html import unescape

from dicepress.loading.markdown.dialects import quoted
from dicepress.loading.markdown.draft import BOX, BREAK, EXTRA_LINE, Draft

_GAP = EXTRA_LINE * 2
_MORE = r"(?:\s[^<>]*)?"
"""A tag's attributes."""
_WRAPPERS = "div|p|center|section|article|aside|main|header|footer|nav|figure|figcaption|ul|ol|dl|dd|blockquote"
_ORDER_TO_CLICK = re.compile(
    r"(?i)(?:(?:click|tap)(?: here)? (?:to (?:expand|show|see|open)|for)|expand(?: for|$))\b\W*"
)
_MOST_SPAN = 100


def _pair(tags: str) -> re.Pattern[str]:
    """An element that holds no other of its kind."""
    inside = r"(?P<inside>(?>(?:[^<]++|<(?!/?(?P=tag)\b))*))"
    return re.compile(rf"<(?P<tag>{tags})(?P<more>{_MORE})>{inside}</(?P=tag)\s*>", re.IGNORECASE)


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""(?i)\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag)
    return unescape(found[1] or found[2] or found[3] or "") if found else ""


def _one_line(html: str) -> str:
    return " ".join(html.replace(EXTRA_LINE, " ").split())


def without_html(draft: Draft, page_breaks: bool) -> None:
    if "<" not in draft.text:
        return
    draft.change(_pair("style|script"))
    draft.leave_out(_pair("iframe|video|audio|svg"), "a video, frame or drawing in HTML")
    breaks = r"""(?i)<\w+\s[^<>]*(?:break-(?:before|after)\s*:\s*(?:always|page)|class=["']page-?break)[^<>]*>"""
    draft.change(breaks, lambda found: BREAK * page_breaks + found[0])
    draft.change(rf"(?i)<img{_MORE}>", _picture)
    draft.change(_pair("a"), _link)
    draft.change(_pair("h[1-6]"), _heading)
    draft.change(_pair("table"), _table)
    draft.change(_pair("pre"), lambda found: _code(draft, found))
    for _ in range(3):  # These may lie inside one another.
        draft.change(_pair("details"), lambda found: _details(draft, found))
        draft.change(_pair("ul|ol"), _list)
    draft.change(_pair("blockquote"), lambda found: f"{_GAP}> {quoted(_flush(found['inside']))}{_GAP}")
    draft.change(_pair("dt"), lambda found: f"{_GAP}**{_one_line(found['inside'])}**")
    draft.change(rf"(?im)^[ \t]*<hr{_MORE}/?>", f"{EXTRA_LINE}***{EXTRA_LINE}")
    draft.change(
        r"(?i)</?(?:font|big|abbr|cite|tt|nobr|wbr|picture|source|link|meta)(?:\s+[\w-]+=[^<>]*)>|</?(?:font|big|abbr|cite|tt|nobr|wbr)>"
    )
    draft.change(rf"(?im)^(?P<row>[ >]*\|.*)|[ \t]*</?(?:{_WRAPPERS}){_MORE}>[ \t]*", _unwrapped)
    draft.change(r"(?im)^(?:[ \t]*(?:<br */?>|&nbsp;))+[ \t]*$")


def _unwrapped(found: re.Match[str]) -> str:
    """A wrapper ends a paragraph, but in a table's row there are only lines."""
    if found["row"]:
        return re.sub(rf"(?i)</?(?:{_WRAPPERS}){_MORE}>", " ", found["row"])
    before = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
    return " " if re.match(r" *(?:>|#|[-*+] |\d+\. )", before) else _GAP


def _flush(text: str) -> str:
    """Without the indent that it has for lying inside a tag."""
    indent = min((len(it) for it in re.findall(r"\n([ \t]*)\S", text)), default=0)
    return re.sub(rf"\n[ \t]{{0,{indent}}}", "\n", text)


def _picture(found: re.Match[str]) -> str:
    address, words = _attribute(found[0], "src"), re.sub(r"[\[\]]", "", _attribute(found[0], "alt"))
    return f"![{_one_line(words)}](<{address}>)" if address else found[0]


def _link(found: re.Match[str]) -> str:
    """An anchor is kept in one spelling, for the outline to find."""
    address, name = _attribute(found["more"], "href"), _attribute(found["more"], "(?:name|id)")
    words = f"[{_one_line(found['inside'])}](<{address}>)" if address and found["inside"].strip() else found["inside"]
    return f"<#{name}>" * bool(name) + words


def _heading(found: re.Match[str]) -> str:
    name = _attribute(found["more"], "id")
    return f"{'#' * int(found['tag'][1])} {_one_line(found['inside'])}{f' <#{name}>' * bool(name)}{EXTRA_LINE}"


def _code(draft: Draft, found: re.Match[str]) -> str:
    lines = ["```", *unescape(re.sub(rf"</?code{_MORE}>", "", found["inside"])).strip("\n").split("\n"), "```"]
    return EXTRA_LINE + "\n".join(map(draft.hide, lines)) + EXTRA_LINE


def _details(draft: Draft, found: re.Match[str]) -> str:
    """A box with the summary as its title, unless it holds headings of the book or nothing at all."""
    summary = _pair("summary").search(found["inside"])
    title, inside = _one_line(summary["inside"]) if summary else "", found["inside"]
    if summary:
        inside = inside[: summary.start()] + "\n" * summary[0].count("\n") + inside[summary.end() :]
    where = draft.place_of(found)
    if not inside.strip():
        draft.notes.add(where, f"'{title}' is left out, since nothing stands under it.")
        return ""
    if re.search(r"(?m)^ *(?:#+ |\|)", inside):
        return f"{_GAP}**{title}**{_GAP}" * bool(title) + _flush(inside)
    title = re.sub(r"(?i)</?(?:b|strong)>|^#+ ", "", title)
    if order := _ORDER_TO_CLICK.match(title):
        draft.notes.add(where, f"'{order[0].strip()}', which is for a website, is left out.")
        title = title[order.end() :][:1].upper() + title[order.end() + 1 :]
    return f"{EXTRA_LINE}{BOX} {title}{quoted(EXTRA_LINE + _flush(inside))}{EXTRA_LINE}"


def _list(found: re.Match[str]) -> str:
    first, *items = re.split(rf"(?i)<li{_MORE}>", re.sub(rf"(?i)</li\s*>|</?p{_MORE}>", " ", found["inside"]))
    before = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
    if before.lstrip().startswith("|"):
        return first + "<br>".join(f"• {_one_line(item)}" for item in items)
    lines = [first.strip()]
    for number, item in enumerate(items, 1):
        own, *inner = (it for it in item.split(EXTRA_LINE) if it.strip()) if item.strip() else [""]
        lines += [f"{f'{number}.' if found['tag'].lower() == 'ol' else '-'} {_one_line(own)}"]
        lines += [f"    {it}" for it in inner]
    return _GAP + EXTRA_LINE.join(lines) + _GAP


def _table(found: re.Match[str]) -> str:
    """A cell that spans several is put in the first of them."""
    from bs4 import BeautifulSoup

    table, cells = BeautifulSoup(found[0], "html.parser"), dict[tuple[int, int], str]()
    rows = table.find_all("tr")
    for number, row in enumerate(rows):
        column = 0
        for cell in (it for it in row.find_all(["td", "th"]) if it.find_parent("tr") is row):
            while (number, column) in cells:
                column += 1
            down, across = (_span(cell.get(name)) for name in ("rowspan", "colspan"))
            cells |= {(number + y, column + x): "" for y in range(min(down, len(rows) - number)) for x in range(across)}
            cells[number, column] = _cell(cell.decode_contents())
    width = max((column + 1 for _, column in cells), default=0)
    lines = ["|" + "|".join(cells.get((y, x)) or " " for x in range(width)) + "|" for y in range(len(rows))]
    if rows and getattr(rows[0].find(["td", "th"]), "name", "") == "td" and not rows[0].find_parent("thead"):
        lines.insert(0, "| " * width + "|")
    lines.insert(1, "|-" * width + "|")
    for row in rows:
        row.extract()
    caption = _one_line(table.get_text(" "))
    return f"{_GAP}**{caption}**" * bool(caption) + _GAP + "\n".join(lines if width else ()) + _GAP


def _span(typed: object) -> int:
    return min(max(int(str(typed)), 1), _MOST_SPAN) if re.fullmatch(r"\d{1,9}", str(typed)) else 1


def _cell(html: str) -> str:
    own = re.split(r"(?i)<t[dhr]\b", html)[0]  # A cell that is never closed seems to hold those after it.
    lines = re.split(rf"(?i)</?(?:{_WRAPPERS}|li){_MORE}>", own)
    return "<br>".join(filter(None, map(_one_line, lines))).replace("|", "\\|")
