"""YAML to a tree of dicts, lists and text, in which every piece knows its place and nothing is converted or lost."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from dicepress.problems import INDENTATION, UNREADABLE, Place, Problems, Text, mistake, place_of

MAX_DEPTH = 50
MAX_NODES = 1_000_000
MAX_REPEATED_TEXT = 5_000_000

_THOUSANDS = re.compile(r"(,\d{3})+(?!\d)")
_QUOTE = "Put the whole text in quotes"


class Keys(dict[Text, Any]):
    where = Place()


class Items(list[Any]):
    where = Place()


def parse_yaml(text: str, file: str, problems: Problems | None = None) -> Any:
    """The tree. Mistakes that leave the rest readable go to `problems`, if given; all others are raised."""
    # Text pasted from a web page often has no-break spaces in its indents and after its keys.
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0-]*(?:[\w-]+:\xa0)?", lambda start: start[0].replace("\xa0", " "), text)
    # The C parser takes no subclass of str, such as Text.
    reader = _Reader(str(text), file, Problems() if problems is None else problems)
    try:
        tree = reader.document()
    except yaml.MarkedYAMLError as error:
        raise mistake(*reader.explain(error)) from None
    except yaml.reader.ReaderError:
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        spot = Text(text, Place(file, 1, 1)).part(bad.start() if bad else 0)
        raise mistake(spot, f"there is an invisible control character (U+{ord(spot[0]):04X}). Delete it.") from None
    if problems is None:
        reader.problems.stop_if_any()
    return tree


class _Reader:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.nodes = self.letters = 0
        self.most_letters = len(text) + MAX_REPEATED_TEXT

    def document(self) -> Any:
        tree: Any = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0, False)
                if tree is not None and node != "":
                    raise mistake(self.place(event.start_mark), "'---' starts a second document. Delete this line.")
                tree = tree if node == "" else node
        if tree is None:
            tree = Keys()
            tree.where = Place(self.file, 1, 1)
        return tree

    def place(self, mark: Any) -> Place:
        return Place(self.file, min(mark.line + 1, len(self.lines)), mark.column + 1)

    def line(self, number: int) -> str:
        return self.lines[number] if number < len(self.lines) else ""

    def node(self, event: Any, depth: int, in_flow: bool) -> Any:
        where = self.place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise mistake(where, f"'*' refers to an anchor, and none is called '{event.anchor}'. {_QUOTE}.")
            node, nodes, letters = self.anchors[str(event.anchor)]
            self.count(where, nodes, letters)
            return node
        if depth > MAX_DEPTH:
            raise mistake(where, f"this is nested more than {MAX_DEPTH} deep. Flatten it.")
        if event.tag:
            self.problems.add(where, f"YAML takes '{event.tag}' for a tag and drops it. {_QUOTE}.")
        nodes, letters = self.nodes, self.letters
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, where, in_flow)
            self.count(where, 1, len(node))
        else:
            self.count(where, 1, 0)
            read = self.keys if isinstance(event, yaml.MappingStartEvent) else self.items
            node = read(depth + 1, bool(event.flow_style))
            node.where = where
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - nodes, self.letters - letters)
        return node

    def count(self, where: Place, nodes: int, letters: int) -> None:
        self.nodes += nodes
        self.letters += letters
        if self.nodes > MAX_NODES or self.letters > self.most_letters:
            raise mistake(where, "the file is too large once its aliases are written out. Split it, or repeat less.")

    def scalar(self, event: Any, where: Place, in_flow: bool) -> Text:
        if event.style in ("|", ">"):
            body = (self.line(number) for number in range(where.line, event.end_mark.line + 1))
            indent = next((len(line) - len(line.lstrip()) for line in body if line.strip()), 0)
            return Text(event.value, Place(self.file, where.line + 1, indent + 1, indent))
        if event.style:
            return Text(event.value, where._replace(column=where.column + 1))
        rest = self.line(event.end_mark.line)[event.end_mark.column :]
        if "#" in rest and (cut := re.match(r"\s+(#\d\S*)" if event.value else r"\s*(#\w+)", rest)):
            self.problems.add(where, f"YAML takes '{cut[1]}' for a comment. {_QUOTE}, or put a space after the '#'.")
        elif in_flow and (cut := _THOUSANDS.match(rest)) and re.search(r"(?<![\d,])\d{1,3}$", event.value):
            whole = event.value + cut[0]
            self.problems.add(where, f'the comma splits {whole}. Write "{whole}", or put a space after the comma.')
        return Text(event.value, where)

    def items(self, depth: int, flow: bool) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth, flow))
        return items

    def keys(self, depth: int, flow: bool) -> Keys:
        keys, merged = Keys(), []
        first: dict[Text, Text] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.node(event, depth, flow), self.node(next(self.events), depth, flow)
            if not isinstance(key, Text):
                raise mistake(place_of(key), f"YAML takes these braces or brackets for its own. {_QUOTE}.")
            if key == "<<" and not isinstance(value, Text):
                merged += value if isinstance(value, Items) else [value]
            elif first.setdefault(key, key) is not key:
                self.problems.add(key, f"'{key}' is repeated from line {first[key].where.line}. Rename or remove one.")
            else:
                keys[key] = value
        for other in merged:
            if not isinstance(other, Keys):
                raise mistake(place_of(other), "'<<' can merge only sets of keys. Remove this.")
            keys.update({key: value for key, value in other.items() if key not in keys})
        return keys

    def misplaced_key(self, number: int) -> tuple[Place, str, str]:
        """YAML took a line's key for more of the text above it, and that is often where the slip is."""
        above = next((at for at in range(number - 1, -1, -1) if self.line(at).strip()[:1] not in ("", "#")), number)
        if slip := re.match(r"( *(?:- )?)([\w-]+)(:(?=\S)| *=| *$)", self.line(above)):
            where = Place(self.file, above + 1, len(slip[1]) + 1)
            return where, f"a key ends with a colon and a space. Write '{slip[2]}: '.", UNREADABLE
        where = Place(self.file, number + 1, len(self.line(number)) - len(self.line(number).lstrip()) + 1)
        cause = (
            f"this key does not fit under line {above + 1}. Check the indentation of both, and the colon there. "
            "If this is more of the same text, put the whole text in quotes."
        )
        return where, cause, INDENTATION

    def explain(self, error: yaml.MarkedYAMLError) -> tuple[Place, str, str]:
        """The problem's place, message and kind."""
        said, kind = f"{error.context} {error.problem}", UNREADABLE
        mark = error.problem_mark or error.context_mark
        if error.context_mark and re.search("quoted scalar|flow|simple key|alias", said) and "escape" not in said:
            mark = error.context_mark
        line = self.line(mark.line) if mark else ""
        if mark and "mapping values" in said and re.fullmatch(r" *[\w-]+", line[: mark.column]):
            return self.misplaced_key(mark.line)
        if re.match(r" *\t", line):
            cause = "this line is indented with a tab. Indent with spaces."
        elif line.startswith("```"):
            cause = "this line is a Markdown fence, and no part of the YAML. Delete it, and the one at the end."
        elif "escape" in said:
            cause = "a backslash is special inside double quotes. Use single quotes, or double the backslash."
        elif "quoted scalar" in said:
            cause = "this quote is never closed. Add the closing quote."
        elif "simple key" in said:
            cause = "this line has no 'key:'. Add the colon and a space, or indent it under the text that it continues."
        elif "mapping values" in said:
            kind = INDENTATION
            cause = f"this colon starts a key where none can be. {_QUOTE}, or check the indentation here and above."
        elif re.match(r"\s*(- |[^:]+: )\s*([*&@`%]|\{\{|[\"'\[].*[\"'\]]\s*[^\s#])", line):
            cause = f"the text starts with a character that YAML takes for its own. {_QUOTE}, or start it with '|'."
        elif "flow" in said:
            cause = "these brackets or braces do not close properly. Close them, and quote text that holds , : [ or {."
        else:
            kind = INDENTATION
            cause = (
                f"YAML cannot read this ({error.problem}). Check that the indentation lines up with the lines above."
            )
        return self.place(mark) if mark else Place(self.file, 1, 1), cause, kind
