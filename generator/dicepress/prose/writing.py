"""Trees and plain text back to Markdown, in a form that this package, GitHub and Obsidian all read alike."""

import re
from xml.etree.ElementTree import Element

_MARKS = re.compile(
    r"[*`]|\\(?![^\W_]| )|(?<![^\W_])_|_(?![^\W_])"  # Emphasis, code and escapes.
    r"|\](?=[(\[:])|\[(?=[\[^!]|[ xX]\])|(?<=!)\["  # Links, footnotes, callouts, tasks and pictures.
    r"|<(?=[\w/!?])|&(?=#?\w+;)|([~=%{])(?=\1)|(?<= )\^"  # HTML, doubled marks such as a citation's, and block ids.
)
_LINE_MARKS = re.compile(r"(?m)^[ \t]*(\d+(?=[.)](?:\s|$))|(?=[#>]|[-+](?:\s|$)|[-|:= ]+$))")
_EMPHASIS = {"strong": "**", "em": "*", "s": "~~"}
_ALIGNED = {"left": (":", "-"), "center": (":", ":"), "right": ("-", ":")}
_WIDEST_PADDING = 40


def escaped(text: str, block: bool = False) -> str:
    """Plain text as Markdown that prints just that text. Only in a `block` could a line be taken for a list."""
    text = _MARKS.sub(r"\\\g<0>", text)
    text = _LINE_MARKS.sub(r"\1\\", re.sub(r"(?m)^[ \t]+", "", text)) if block else text
    return re.sub(r"(?<=\S)[ \t]*\n(?=\s*\S)(?!\n)", "  \n", text)


def as_markdown(root: Element, inline: bool = False) -> str:
    """The Markdown for a tree such as `parse_as_typed` gives. `inline` is for text that will be read as a cell is."""
    if inline:
        return "\n\n".join(map(_inline, root))
    text, previous, other_marker = "", "", False
    for block in root:
        # Two lists in a row would be read as one if they had the same marker.
        other_marker = block.tag == previous and not other_marker
        under_item = root.tag == "li" and previous == "p" and block.tag in ("ul", "ol") and not block.get("start")
        text, previous = text + ("\n" if under_item else "\n\n") + _block(block, other_marker), block.tag
    return text.lstrip("\n")


def _block(block: Element, other_marker: bool) -> str:
    if block.tag == "p":
        return _LINE_MARKS.sub(r"\1\\", _inline(block))
    if block.tag == "pre":
        fence = _ticks_round(block.text or "", 3)
        return f"{fence}\n{block.text}\n{fence}"
    if block.tag == "blockquote":
        return "\n".join(f"> {line}" if line else ">" for line in as_markdown(block).split("\n"))
    if block.tag in ("ul", "ol"):
        numbered = enumerate(block, int(block.get("start", "1")))
        marker = {"ul": ("- ", "* "), "ol": ("{}. ", "{}) ")}[block.tag][other_marker]
        return "\n".join(_item(item, marker.format(number)) for number, item in numbered)
    if block.tag == "table":
        return _table(block)
    if block.tag == "hr":
        return "___"
    return "#" * int(block.tag[1]) + " " + re.sub(r"(?<= )(?=#+$)", r"\\", _on_one_line(block))


def _item(item: Element, marker: str) -> str:
    box = {"task": "[ ] ", "task done": "[x] "}.get(item.get("class", ""), "")
    return marker + box + re.sub(r"\n(?=.)", "\n" + " " * len(marker), as_markdown(item))


def _table(table: Element) -> str:
    rows = [[_on_one_line(cell).replace("|", "\\|") for cell in row] for row in table.iter("tr")]
    widths = [min(max(3, *map(len, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)]
    ends = [_ALIGNED.get(heading.get("align", ""), ("-", "-")) for heading in table.iter("th")]
    rows.insert(1, [left + "-" * (width - 2) + right for (left, right), width in zip(ends, widths, strict=True)])
    lines = (" | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "\n".join(f"| {line} |" for line in lines)


def _on_one_line(element: Element) -> str:
    return _inline(element, "<br>").replace("\n", " ")


def _inline(element: Element, line_break: str = "  \n") -> str:
    text = _MARKS.sub(r"\\\g<0>", element.text or "")
    for number, child in enumerate(element, 1):
        tail = _MARKS.sub(r"\\\g<0>", child.tail or "")
        if child.tag == "br":
            text += (line_break if text[-1:].strip() and tail.strip() else "<br>") + tail
            continue
        if child.tag == "a" and text.endswith("!"):
            text = text[:-1] + "\\!"
        touching = re.search(r"[\w*~]", text[-1:] + (tail[:1] or ("x" if number < len(element) else "")))
        text += _span(child, _inline(child, line_break), stands_apart=not touching) + tail
    return text


def _span(element: Element, inside: str, stands_apart: bool) -> str:
    if element.tag == "span":
        return inside
    if element.tag == "code":
        code = element.text or ""
        ticks, space = _ticks_round(code, 1), " " if "`" in code else ""
        return f"{ticks}{space}{code}{space}{ticks}"
    if element.tag == "a" and not len(element) and element.text == element.get("href"):
        return f"<{element.text}>"
    if element.tag == "a":
        return f"[{_balanced(inside)}]({_address(element.attrib['href'])})"
    if element.tag == "img":
        title = ' "{}"'.format(escaped(element.attrib["title"]).replace('"', '\\"')) if element.get("title") else ""
        return f"![{_balanced(escaped(element.get('alt', '')))}]({_address(element.attrib['src'])}{title})"
    # Asterisks are only sure to be read as emphasis when they hug the words and touch nothing else. Tags always are.
    if element.tag in _EMPHASIS and stands_apart and inside.strip(" \n\u00a0*~") == inside != "":
        return f"{_EMPHASIS[element.tag]}{inside}{_EMPHASIS[element.tag]}"
    return f"<{element.tag}>{inside}</{element.tag}>"


def _balanced(words: str) -> str:
    """The words of a link, in which a lone bracket would end it early."""
    return words if words.startswith("![") else re.sub(r"\\.|([\[\]])", lambda it: "\\" * bool(it[1]) + it[0], words)


def _address(address: str) -> str:
    return f"<{address}>" if re.search(r"[ ()]", address) else address


def _ticks_round(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
