"""Lines of Markdown to blocks: paragraphs, headings, lists, quotations, code, tables and footnotes.

Python-Markdown's own block parser cuts the text at empty lines and wants lists indented by exactly four spaces, so it
garbles much that GitHub shows well. This one takes its place, and goes line by line as CommonMark describes:
https://spec.commonmark.org/0.31.2/#phase-1-block-structure. It is more forgiving in two ways. A list may be indented
by any amount, and indented sentences are prose and not code.
"""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.util import STX, AtomicString

from dicepress.problems import mistake
from dicepress.prose.pipe_tables import PipeTables

MAX_DEPTH = 20
COMMENT = STX
"""Stands where a comment was taken out. Python-Markdown keeps this character for itself, so no text has it."""

_QUOTE = re.compile(r" {0,3}> ?")
_ITEM = re.compile(r" *(?P<marker>[-*+]|(?P<number>[0-9]{1,9})[.)])(?: {1,4}(?=\S)| |$)")
_NOTE = re.compile(r" {0,3}\[\^(?P<label>[^\[\]\s]+)\]: *")
_FENCE = re.compile(r"(?P<indent> *)(?P<marks>`{3,}+(?!.*`)|~{3,}+(?!.*~))(?P<language>.*)")
_HEADING = re.compile(r" {0,3}(?P<level>#{1,6})(?: +|$)(?P<words>.*)")
_UNDERLINE = re.compile(r" {0,3}(=+|-+) *$")
_RULE = re.compile(r" {0,3}([-*_])(?>(?: *+\1){2,}) *$")
_TASK = re.compile(r"\[(?P<tick>[ xX])\] +(?=\S)")
_CALLOUT = re.compile(r" *\[!(?P<kind>[\w-]+)(?:\|[^\]]*)?\][-+]?(?: +|$)")
_LEADING_MARKS = re.compile(r"^(?>(?:[\s>]|(?:[-*+]|#{1,6}|[0-9]{1,9}[.)])\s)+)")
_SENTENCE_END = re.compile(r"[^\W\d][)*_\"”’']*[.!?…][)*_\"”’']*$")
_COLUMNS = re.compile(r"[^\s.!?]  +\S")
_DEFINITION = re.compile(
    r"""\[(?P<label>[^\[\]]+)\]:\s*+(?:<(?P<spaced>[^<>\n]*)>|(?P<address>\S++))"""
    r"""(?:\s++(?P<title>"[^"]*"|'[^']*'|\([^()]*\)))? *(?:\n|$)"""
)
_ADDRESS = re.compile(r"[a-zA-Z]+:\S|www\.|#|\.{0,2}/|.*\w\.[a-zA-Z]\w{1,4}(?:[#?/]|$)")


@dataclass
class _Container:
    """A quotation, list item or footnote that later lines may carry on."""

    element: Element
    least_indent: int = 0
    """A line belongs to an item if it is indented this far."""
    text_indent: int = 0


class BlockReader:
    """Reads one text. Link definitions go to the parser's references, and other marks with words to `unprinted`."""

    def __init__(self, parser: Markdown, unprinted: list[str]) -> None:
        self.references, self.unprinted, self.tables = parser.references, unprinted, PipeTables(parser)
        self.containers = [_Container(Element("div"))]
        self.list_marks: dict[Element, str] = {}
        self.leaf = ""
        """What `lines` are being gathered for: "paragraph", "table", "indented", "fence", or nothing."""
        self.lines: list[str] = []
        self.fence, self.fence_indent = "", 0
        self.cited_labels: set[str] = set()

    @property
    def parent(self) -> Element:
        return self.containers[-1].element

    def read(self, source: str) -> Element:
        self.cited_labels = {_label(label) for label in re.findall(r"\]\[([^\[\]]+)\]", source)}
        for line in source.split("\n"):
            # Pasted text has no-break spaces where the marks need ordinary ones.
            self._add(_LEADING_MARKS.sub(lambda marks: re.sub(r"\s", " ", marks[0]), line.expandtabs(4)))
        self._close(1)
        return self.parent

    def _add(self, line: str) -> None:
        depth, line = self._continued(line)
        inside, only_a_comment = depth == len(self.containers), line.strip() == COMMENT
        line = line.replace(COMMENT, "")
        if inside and self.leaf == "fence":
            return self._add_to_fence(line)
        if inside and self.leaf == "indented" and not line[:4].strip():
            return self.lines.append(line[4:])
        while (rest := self._open_container(line, depth)) is not None:
            depth, line = len(self.containers), rest
        if not line.strip():
            self._close(depth)
            if only_a_comment and len(self.parent):
                self.list_marks.pop(self.parent[-1], None)  # This is how people start a list afresh on GitHub.
        elif not self._add_marked_line(line, depth):
            self._add_text(line, depth)

    def _continued(self, line: str) -> tuple[int, str]:
        """How many of the open containers the line belongs to, and the line without their marks and indents."""
        for depth, container in enumerate(self.containers[1:], 1):
            if container.element.tag == "blockquote":
                if not (mark := _QUOTE.match(line)):
                    return depth, line
                line = line[mark.end() :]
            elif line[: container.least_indent].strip():
                return depth, line
            else:
                line = _dedented(line, container.text_indent)
        return len(self.containers), line

    def _open_container(self, line: str, depth: int) -> str | None:
        """Opens the quotation, footnote or item that the line starts, if any, and gives the rest of the line."""
        if mark := _QUOTE.match(line):
            self._close(depth)
            self._push(_Container(SubElement(self.parent, "blockquote")))
            return self._callout(line[mark.end() :])
        if mark := _NOTE.match(line):
            self._close(depth)
            self._push(_Container(SubElement(self.parent, "footnote", label=mark["label"]), 2, 4))
        elif (mark := _ITEM.match(line)) and not _RULE.match(line):
            # A wrapped sentence may happen to start a line with "12." or a lone dash.
            interrupts = self.leaf == "paragraph" and depth == len(self.containers)
            if interrupts and (int(mark["number"] or 1) != 1 or not line[mark.end() :].strip()):
                return None
            self._close(depth)
            self._open_item(mark)
            if task := _TASK.match(line, mark.end()):
                self.parent.set("class", "task" if task["tick"] == " " else "task done")
                mark = task
        else:
            return None
        self.unprinted.append(line[: mark.end()])
        return line[mark.end() :]

    def _open_item(self, mark: re.Match[str]) -> None:
        kind = mark["marker"][-1]
        if not len(self.parent) or self.list_marks.get(self.parent[-1]) != kind:
            start = int(mark["number"] or 1)
            attributes = {} if start == 1 else {"start": str(start)}
            self.list_marks[SubElement(self.parent, "ol" if mark["number"] else "ul", attributes)] = kind
        text_indent = max(mark.end(), mark.end("marker") + 1)
        self._push(_Container(SubElement(self.parent[-1], "li"), mark.start("marker") + 2, text_indent))

    def _callout(self, line: str) -> str:
        if not (mark := _CALLOUT.match(line)):
            return line
        self.parent.set("class", "callout")
        if title := line[mark.end() :].strip() or mark["kind"].title().strip("-"):  # [!-] is a box with no title.
            SubElement(SubElement(self.parent, "p"), "strong").text = title
        self.unprinted.append(mark[0])
        return ""

    def _push(self, container: _Container) -> None:
        if len(self.containers) > MAX_DEPTH:
            raise mistake("", f"lists and quotations go more than {MAX_DEPTH} deep here. Use fewer levels.")
        self.containers.append(container)

    def _add_marked_line(self, line: str, depth: int) -> bool:
        """Takes the line if its marks make it a heading, a rule, or the start of code or of a table."""
        under_text = self.leaf == "paragraph" and depth == len(self.containers)
        if under_text and (mark := _UNDERLINE.match(line)):
            self.leaf = "h1" if "=" in mark[1] else "h2"
            self._close(depth)
        elif under_text and self.tables.starts(self.lines[-1], line):
            headings = self.lines.pop()
            self._start("table", [headings, line], depth)
        elif mark := _HEADING.match(line):
            words = mark["words"].strip()
            unhashed = words.rstrip("#")
            self._start(f"h{len(mark['level'])}", [words if unhashed[-1:].strip() else unhashed], depth)
            self._close(depth)
        elif _RULE.match(line):
            self._close(depth)
            SubElement(self.parent, "hr")
        elif (mark := _FENCE.match(line)) and (len(mark["indent"]) < 4 or depth > 1):
            self._start("fence", [], depth)
            self.fence, self.fence_indent = mark["marks"], len(mark["indent"])
            self.unprinted.append(mark["language"])
        else:
            return False
        return True

    def _add_text(self, line: str, depth: int) -> None:
        if (
            self.leaf == "indented"
            and depth == len(self.containers)
            and self.lines[-2:-1] in ([], [""])
            and self.lines[-1]
        ):
            self._start("paragraph", [self.lines.pop()], depth)  # Only its first line is indented, as in a novel.
        if self.leaf == "paragraph" or (self.leaf == "table" and depth == len(self.containers)):
            self.lines.append(line)
        elif line.startswith("    "):
            self._start("indented", [line[4:]], depth)
        else:
            self._start("paragraph", [line], depth)

    def _add_to_fence(self, line: str) -> None:
        marks = line.strip()
        if marks.startswith(self.fence) and not marks.strip(self.fence[0]) and line[: self.fence_indent + 4].strip():
            self._close(len(self.containers))
        else:
            self.lines.append(_dedented(line, self.fence_indent))

    def _start(self, leaf: str, lines: list[str], depth: int) -> None:
        self._close(depth)
        self.leaf, self.lines = leaf, lines

    def _close(self, depth: int) -> None:
        """Turns the gathered lines into their element, and leaves only `depth` containers open."""
        leaf, lines, self.leaf, self.lines = self.leaf, self.lines, "", []
        text = "\n".join(lines)
        if leaf == "table" or (leaf == "indented" and len(lines) > 2 and self.tables.starts(*lines[:2])):
            self.tables.add(self.parent, [line for line in lines if line.strip()])
        elif leaf == "indented" and _SENTENCE_END.search(text.rstrip()[-20:]) and not _COLUMNS.search(text):
            for paragraph in re.split(r"\n\s*\n", text.strip()):
                SubElement(self.parent, "p").text = paragraph
        elif leaf in ("indented", "fence"):
            SubElement(self.parent, "pre").text = AtomicString(text.rstrip())
        elif leaf:
            text = self._without_definitions("\n".join(line.lstrip(" ") for line in lines)).strip()
            if text:
                SubElement(self.parent, "p" if leaf == "paragraph" else leaf).text = text
        del self.containers[depth:]

    def _without_definitions(self, text: str) -> str:
        """Takes link definitions from the start of a paragraph. `[Editor]: Nonsense!` only looks like one."""
        done = 0
        while found := _DEFINITION.match(text, done):
            label, address = _label(found["label"]), found["address"]
            if address and not _ADDRESS.match(address) and label not in self.cited_labels:
                break
            self.references.setdefault(label, (address or found["spaced"], (found["title"] or "")[1:-1]))
            self.unprinted.append(found[0])
            done = found.end()
        return text[done:]


def _label(typed: str) -> str:
    return " ".join(typed.lower().split())


def _dedented(line: str, most: int) -> str:
    return line[:most].lstrip(" ") + line[most:]
