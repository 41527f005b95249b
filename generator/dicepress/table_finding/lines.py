"""The tables and lists among the prose of a Markdown file or of pasted text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from dicepress.problems import Text
from dicepress.prose import blank_comments
from dicepress.prose.openings import split_front_matter
from dicepress.table_finding.found import FoundRow, FoundTable
from dicepress.table_finding.grids import BAR, Cells, cells_in, grid_tables, is_header, split_at
from dicepress.table_finding.rolls import (
    KEYED,
    dice_in,
    dice_to_roll,
    heads_rolls,
    is_roll,
    run_on,
    spans_of,
    unmarked,
    without_die,
)

_BULLET = re.compile(r"\s*[-*+•·]\s+")
_RULE = re.compile(r"[\s|:+]*+(?>(?:[-=_*─][\s|:+]*+){3,})|(?=.*\|)(?=.*-)[\s|:-]*+")
_LIST_HEAD = re.compile(r"(?:result|name|item|outcome|encounter|event|description)s?|entry|entries|text", re.I)
# Fences, Obsidian's block ids, a website's attribute lines, and a lone pair of empty tags.
_UNPRINTED = re.compile(r" *(?:(?:```|~~~).*|\^[\w-]+|\{:.*\}|<(\w+)></\1>)")
_QUOTATION = re.compile(r"^ *(?:> ?)+(?![=\d])|^ *(?:> )+")


def tables_in_text(text: Text, headings: Sequence[Text], markdown: bool) -> list[FoundTable]:
    entries, body = split_front_matter(text)
    if title := entries.get("title"):
        headings = [*headings, Text(title.strip().strip("\"'"), title.where)]
    lines = []
    for number, line in enumerate((blank_comments(body) if markdown else body).split("\n"), 1):
        line = (_QUOTATION.sub("", line) if markdown else line).replace("\xa0", " ").rstrip()
        lines.append(Text("" if _UNPRINTED.fullmatch(line) else line, body.where.within(number, 1)))
    scanner = _Scanner(lines, headings, markdown)
    tables = list(scanner.tables())
    among_prose = scanner.has_loose_prose or any(table.above for table in tables)
    return [replace(table, among_prose=among_prose) for table in tables]


class _Scanner:
    """Walks down the lines, keeping the headings and prose that stand above the next table."""

    def __init__(self, lines: list[Text], headings: Sequence[Text], markdown: bool) -> None:
        self.lines, self.markdown, self.at = lines, markdown, 0
        self.headings = [(0, heading) for heading in headings]
        self.prose: list[Text] = []
        self.has_loose_prose = False
        """Some prose neither leads up to a table nor is a list."""

    def line(self, number: int) -> Text:
        return self.lines[number] if number < len(self.lines) else Text("")

    def next_filled(self, number: int) -> int:
        while number < len(self.lines) and not self.lines[number]:
            number += 1
        return number

    def tables(self) -> Iterator[FoundTable]:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if heading := self.heading(self.at):
                yield from self.bare_lists(self.prose)
                self.headings = [*(each for each in self.headings if each[0] < heading[0]), heading]
                self.prose, self.at = [], self.at + 1
            elif self.starts_grid():
                yield from self.take_grid()
            elif KEYED.match(line) or (_BULLET.match(line) and not _RULE.fullmatch(line)):
                yield from self.take_list()
            else:
                if re.search(r"<table\b", line, re.IGNORECASE):
                    yield FoundTable((self.headings[-1][1],), where=line.where)  # So that the user is told of it.
                self.prose.append(Text("") if _RULE.fullmatch(line) else line)
                self.at += 1
        yield from self.bare_lists(self.prose)

    def heading(self, number: int) -> tuple[int, Text] | None:
        """The level and words of the heading on a line, if there is one."""
        line, under = self.line(number), self.line(number + 1)
        if marked := re.fullmatch(r" {0,3}(#{1,6})\s+(.*?)(?: #+| \{[#:.].*\})?", line):
            # In pasted text, hashes under the line that names the die describe that table.
            described = not self.markdown and self.prose and dice_in(self.prose[-1])
            return None if described else (len(marked[1]), Text(marked[2], line.where))
        if line and re.fullmatch(r"={3,}|-{3,}", under) and "|" not in line and not KEYED.match(line):
            return (1 if under[0] == "=" else 2), Text(line.strip(), line.where)
        return None

    def setting(self, prose: Sequence[Text]) -> FoundTable:
        """A table with no rows yet, under the headings and this prose. One of the last lines may be its title."""
        lines = [line for line in prose if line]
        titles = [line for line in lines[-3:] if _is_title(line)][-1:]
        if not titles and self.headings[-1][0] == 0 and not (self.markdown and self.headings[1:]):
            titles = [line for line in lines[-3:] if len(line) < 80 and line[-1] != "." and not dice_in(line)][:1]
        headings = (*(heading for _, heading in self.headings), *titles)
        return FoundTable(headings, tuple(line for line in lines if line not in titles), self.markdown)

    def take_setting(self) -> FoundTable:
        prose, self.prose = self.prose, []
        return self.setting(prose)

    def starts_grid(self) -> bool:
        line, under = self.line(self.at), self.line(self.next_filled(self.at + 1)) if self.line(self.at) else ""
        if not BAR.search(line) or not BAR.search(under):
            return False
        cells = cells_in(line)
        return bool(_RULE.fullmatch(under) or line.lstrip()[0] == "|" or is_header(cells) or is_roll(cells[0]))

    def take_grid(self) -> list[FoundTable]:
        rows, start = list[Cells](), self.at
        while (number := self.next_filled(self.at)) < len(self.lines):
            line, under, gap = self.line(number), self.line(number + 1), number > self.at
            cells = cells_in(line)
            headed = is_header(cells) or ("|" in under and _RULE.fullmatch(under))
            fresh = gap and (headed or any(cells[0] == row[0] for row in rows[:2]))
            belongs = BAR.search(line) or (not gap and (_RULE.fullmatch(line) or KEYED.match(line)))
            if number > start and (fresh or not belongs or self.heading(number)):
                break
            rows += [cells] if any(cells) and not _RULE.fullmatch(line) else []
            self.at = number + 1
        setting = self.take_setting()
        if rows[1:] and sum(map(bool, rows[0])) == 1 and (is_header(rows[1]) or run_on(rows[1])):
            setting.headings += tuple(filter(None, rows.pop(0)))  # A title, typed where the headings go.
        if not rows:
            return []
        # Markdown demands a row of headings, so people leave it blank, and may or may not type headings under it.
        over_rolls = any(is_roll(cells[0]) for cells in rows[1:2])
        headed = not is_roll(rows[0][0]) and (over_rolls or any(cells_in(self.line(start))))
        return grid_tables(rows, headed or is_header(rows[0]), setting)

    def take_list(self) -> list[FoundTable]:
        """Lines that each start with a roll or a bullet. Those that merely start with a number are prose."""
        line, end = self.line(self.at), self.at + 1
        if KEYED.match(line):
            items, end = self.items(KEYED)
            rows = [_row(item, KEYED) for item in items]
            if self.are_rolls([row.key for row in rows], sum(map(len, items))):
                self.at = end
                return [*self.take_titled_lists(), *self.keyed_tables(rows, items)]
            end = end if len(items) > 2 else self.at + 1
        if _BULLET.match(line):
            items, self.at = self.items(_BULLET)
            rows = [_row(item, _BULLET) for item in items]
            return [replace(self.take_setting(), where=line.where, kind="bare", rows=rows)]
        self.prose += self.lines[self.at : end]
        self.at = end
        return []

    def are_rolls(self, keys: list[Text], length: int) -> bool:
        """Whether the numbers that start some of `length` lines are rolls, and do not count things as in `10 coins`."""
        named = dice_in(next((line for line in reversed(self.prose) if line), self.headings[-1][1]))
        if not all(key.isdigit() for key in keys):
            return len(keys) > 1 or bool(named and any(low != high for low, high in spans_of(keys)))
        paragraph = length + len(list(takewhile(bool, reversed(self.prose[-9:]))))
        in_order = run_on(keys) or run_on(keys[::-1]) or (len(keys) > 1 and int(keys[0][:9]) < 2 and bool(named))
        return in_order and (bool(named) or len(keys) > 3 or 2 * len(keys) >= paragraph)

    def take_titled_lists(self) -> list[FoundTable]:
        """In pasted text, the bare lists that name their dice and stand above the last paragraph."""
        starts = [at for at, (line, under) in enumerate(pairwise(self.prose)) if under and not line]
        if self.markdown or not starts or not dice_in(next(filter(None, self.prose))):
            return []
        lists = list(self.bare_lists(self.prose[: starts[-1]]))
        self.prose = self.prose[starts[-1] if lists else 0 :]
        return lists

    def keyed_tables(self, rows: list[FoundRow], items: list[list[Text]]) -> list[FoundTable]:
        head = self.take_head()
        setting = replace(self.take_setting(), where=rows[0].key.where)
        for line in (line for item in items for line in item[1:] if not _indent(line)):
            setting.notes.add(line, "this line has no roll of its own, so it continues the row above.")
        if len({row.key for row in rows}) == 1 and re.fullmatch(r"[01][.)]", rows[0].key):
            rows = [FoundRow(Text(f"{at}.", key.where), cells) for at, (key, cells) in enumerate(rows, 1)]
        if len(head) > 2 or all("\t" in cells[0] for _, cells in rows):
            gaps = r"\s*\t\s*" if any("\t" in cells[0] for _, cells in rows) else r" {2,}"
            body = [[key, *split_at(Text(cells[0], key.where), gaps)] for key, cells in rows]
            return grid_tables([head, *body] if head else body, bool(head), setting)
        if not head and (self.markdown or rows[0].key.endswith((".", ")"))):
            setting.kind = "numbered"
        return [replace(setting, rows=rows, head=head[0] if head else "", columns=tuple(head[1:]))]

    def take_head(self) -> Cells:
        """The column headings over pasted rows, if the line above is such."""
        line = next((line for line in reversed(self.prose) if line), Text(""))
        cells, words = split_at(line, r"\s*\t\s*| {2,}"), split_at(line, " ")
        if len(words) == 2 and heads_rolls(words[0]) and (_LIST_HEAD.fullmatch(words[1]) or not dice_in(line)):
            cells = words
        if len(cells) < 2 or not (heads_rolls(cells[0]) or "\t" in line.strip()):
            return []
        self.prose = [other for other in self.prose if other is not line]
        return cells

    def items(self, marker: re.Pattern[str]) -> tuple[list[list[Text]], int]:
        """A list's items, each with the lines that continue it, and where the list ends."""
        items, end = [[self.line(self.at)]], self.at + 1
        while (number := self.next_filled(end)) < len(self.lines) and not self.heading(number):
            line, first, last = self.line(number), items[0][0], items[-1][0]
            nested = _indent(line) >= _indent(last) + 2 and not run_on([_key(last), _key(line)])
            alike = (self.line(at) for at in range(number, number + 12) if _is_like(self.line(at), last, marker))
            following = next(alike, Text(""))
            restarts = marker is KEYED and _key(following) == _key(first) != _key(last)
            if following is line and not nested:
                if restarts and number > end:
                    break
                items.append([line])
            elif _RULE.fullmatch(line):
                pass
            elif nested or run_on([_key(last), _key(following)]):
                items[-1].append(line)
            elif number == end and not (restarts and following.where.line <= line.where.line + 2):
                items[-1].append(line)  # A wrapped line, since it is not the title of the next list.
            else:
                break
            end = number + 1
        return items, end

    def bare_lists(self, prose: list[Text]) -> Iterator[FoundTable]:
        """The parts of some prose that are one result to a line. Only a title starts another list."""
        lists: list[tuple[list[Text], list[Text]]] = []
        paragraphs = [list(lines) for filled, lines in groupby(prose, bool) if filled]
        for lines in paragraphs:
            stands_over = lines is paragraphs[0] and len(lines) == 1 and any(each[1:] for each in paragraphs[1:2])
            titled = stands_over or _is_list_title(lines, self.headings[-1][1])
            if not lists or (titled and lists[-1][1]):
                lists.append(([], []))
            lists[-1][0].extend(lines[:titled])
            lists[-1][1].extend(lines[titled:])
        for above, items in lists:
            setting = self.setting(above)
            fits = f"d{len(items)}" in dice_in(setting.headings[-1])
            wrapped = any(len(a) > 50 and a[-1] not in ".!?" and b[0].islower() for a, b in pairwise(items))
            sentences = any(line.endswith((".", ">")) or len(line) > 80 for line in items)
            if len(items) > 1 and not wrapped and (fits or not sentences or (len(items) > 2 and not self.markdown)):
                rows = [FoundRow(Text("", line.where), (Text(line.strip(), line.where),)) for line in items]
                yield replace(setting, where=items[0].where, kind="bare", rows=rows)
            else:
                self.has_loose_prose = True


def _is_title(line: str) -> bool:
    """A line in bold, `d6 Weather` or `Weather (d6)`; but not an order to roll, nor a creature's figures."""
    plain = unmarked(line)
    is_an_order = re.match(r"(?i)(roll|throw)\b", plain) and not (plain.endswith(":") and dice_to_roll(plain))
    if len(line) > 120 or is_an_order or re.search(r"(?<!\.)\.$", line):
        return False
    if re.fullmatch(r"\s*(\*\*|__)[^*_]+\1:?", line):
        return True
    words = without_die(plain)
    figures = plain.startswith(words) and re.search(r"[\d,:]", words)
    return bool(dice_in(plain)) and words not in ("", plain.strip(" :")) and not figures


def _is_list_title(lines: list[Text], heading: str) -> bool:
    first = unmarked(lines[0])
    dice = dice_in(first)
    named = dice and (dice[0] == f"d{len(lines) - 1}" or not any(map(dice_in, lines[1:])))
    echoed = first.lower().removesuffix("s") == heading.lower().removesuffix("s")
    return bool(named or echoed or first.endswith(":") or _LIST_HEAD.fullmatch(first))


def _is_like(line: str, item: str, marker: re.Pattern[str]) -> bool:
    """Whether a line is marked as an item is. Bullets under a numbered row are part of that row."""
    return bool(marker.match(line)) and bool(_BULLET.match(line)) == bool(_BULLET.match(item))


def _key(line: str) -> str:
    return found["key"] if (found := KEYED.match(line)) else ""


def _row(item: list[Text], marker: re.Pattern[str]) -> FoundRow:
    """A list's item as a row. Each item of a list inside it starts a new line."""
    found = marker.match(item[0])
    assert found
    key = item[0].part(*found.span("key")) if marker is KEYED else Text("", item[0].where)
    # In `**1. Wolves:** hungry`, the emphasis that opens before the roll closes in the result.
    emphasis = "" if key.rstrip(".:)").endswith(("*", "_")) else key[: len(key) - len(key.lstrip("*_"))]
    text = emphasis + item[0][found.end() :]
    for line in item[1:]:
        starts_an_item = _BULLET.match(line) or _key(line).endswith((".", ")", ":"))
        text += ("  \n" if starts_an_item else " ") + re.sub(f"^{_BULLET.pattern}", "", line).strip()
    return FoundRow(key, (Text(text.strip(), item[0].part(found.end()).where),))


def _indent(line: str) -> int:
    wide = line.expandtabs(4)
    return len(wide) - len(wide.lstrip())
