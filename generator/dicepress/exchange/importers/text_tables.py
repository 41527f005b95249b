"""The tables and lists among the prose of a Markdown file or of pasted text."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby

from dicepress.exchange.importers.cell_tables import Cells, grid_tables, is_header
from dicepress.exchange.importers.found_tables import FoundRow, FoundTable, ImportReport, Preamble
from dicepress.exchange.importers.line_shapes import (
    BAR,
    BULLET,
    KEYED,
    LIST_HEADS,
    RULE,
    are_quantities,
    are_sentences,
    cells_in,
    indent_of,
    is_list_title,
    is_wrapped,
    key_in,
    split_at,
)
from dicepress.exchange.importers.roll_keys import dice_in, heads_rolls, is_roll, span_of, unmarked, without_die
from dicepress.problems import Text
from dicepress.prose import blank_comments
from dicepress.prose.openings import split_front_matter


def tables_in_text(
    lines: list[Text], headings: tuple[Text, ...], report: ImportReport, markdown: bool
) -> Iterator[FoundTable]:
    return _Scanner(lines, headings, report, markdown).tables()


class _Scanner:
    """Walks down the lines, keeping the headings and prose that stand above the next table."""

    def __init__(self, lines: list[Text], headings: tuple[Text, ...], report: ImportReport, markdown: bool) -> None:
        self.report, self.markdown = report, markdown
        self.headings = [(0, heading) for heading in headings]
        self.lines = self.content(lines)
        self.prose: list[Text] = []
        self.at = 0

    def content(self, lines: list[Text]) -> list[Text]:
        """The lines with front matter, comments, fences and quotation marks blanked out."""
        entries, rest = split_front_matter(Text("\n".join(lines)))
        if title := entries.get("title"):
            self.headings.append((0, Text(title.strip().strip("\"'"), lines[0].where)))
        text = "\n" * (len(lines) - 1 - rest.count("\n")) + (blank_comments(rest) if self.markdown else rest)
        marks = r"^ *(?:```|~~~).*" + (r"|^ *(?:> ?)+(?![=\d])" if self.markdown else "")
        text = re.sub(marks, "", text, flags=re.MULTILINE)
        kept = text.split("\n")
        if len(kept) != len(lines):
            return lines
        return [Text(new.replace("\xa0", " ").rstrip(), old.where) for new, old in zip(kept, lines, strict=True)]

    def line(self, number: int) -> Text:
        return self.lines[number] if number < len(self.lines) else Text("")

    def next_filled(self, number: int) -> int:
        while number < len(self.lines) and not self.lines[number]:
            number += 1
        return number

    def tables(self) -> Iterator[FoundTable]:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if self.heading(self.at):
                yield from self.take_heading()
            elif self.starts_grid():
                yield from self.take_grid()
            elif KEYED.match(line):
                yield from self.take_keyed()
            elif BULLET.match(line) and not RULE.fullmatch(line):
                yield from self.take_bullets()
            else:
                if re.search(r"<table\b", line, re.IGNORECASE):
                    self.report.skip(line.where, self.headings[-1][1], "it is HTML. Paste it into a spreadsheet.")
                self.prose.append(Text("") if RULE.fullmatch(line) else line)
                self.at += 1
        yield from self.bare_lists(len(self.prose))

    def heading(self, number: int) -> tuple[int, str] | None:
        line, under = self.line(number), self.line(number + 1)
        if marked := re.fullmatch(r" {0,3}(#{1,6}) +(.*?)(?: #+| \{[#:.].*\})?", line):
            # In pasted text, hashes under the line that names the die describe that table.
            described = not self.markdown and self.prose and dice_in(self.prose[-1])
            return None if described else (len(marked[1]), marked[2])
        if line and re.fullmatch(r"={3,}|-{3,}", under) and "|" not in line and not KEYED.match(line):
            return (1 if under[0] == "=" else 2), line.strip()
        return None

    def take_heading(self) -> Iterator[FoundTable]:
        yield from self.bare_lists(len(self.prose))
        level, words = self.heading(self.at) or (1, "")
        self.headings = [each for each in self.headings if each[0] < level]
        self.headings.append((level, Text(words, self.line(self.at).where)))
        self.prose, self.at = [], self.at + 1

    def preamble(self, prose: list[Text]) -> Preamble:
        """The headings and prose above a table. A short line just above it may be its title."""
        headings, lines = [heading for _, heading in self.headings], [line for line in prose if line]
        for line in reversed(lines[-3:]):
            bold = re.fullmatch(r"\s*(\*\*|__)[^*_]+\1:?", line)
            named = dice_in(line) and without_die(unmarked(line)) not in ("", unmarked(line))
            sentence = self.markdown and (line.endswith(".") or re.match(r"\W*(roll|throw)\b.*[^:]$", line, re.I))
            if len(line) < 80 and (bold or (named and not sentence)):
                return Preamble((*headings, line), tuple(other for other in lines if other is not line))
        short = [line for line in lines[-3:] if len(line) < 80 and not dice_in(line) and not line.endswith(".")]
        if short and self.headings[-1][0] == 0:
            return Preamble((*headings, short[0]), tuple(other for other in lines if other is not short[0]))
        return Preamble(tuple(headings), tuple(lines))

    def above(self) -> tuple[list[FoundTable], Preamble]:
        """Uses up the prose read so far: any bare lists in it, and the preamble of the table that follows."""
        last = max((number for number, line in enumerate(self.prose) if line), default=0)
        start = max((number for number in range(last) if not self.prose[number]), default=0)
        lists = list(self.bare_lists(start))
        preamble, self.prose = self.preamble(self.prose), []
        return lists, preamble

    def starts_grid(self) -> bool:
        line, under = self.line(self.at), self.line(self.next_filled(self.at + 1))
        if not BAR.search(line) or RULE.fullmatch(line):
            return False
        cells = cells_in(line)
        ruled = "|" in under and RULE.fullmatch(under)
        return bool(ruled or (BAR.search(under) and (line.lstrip()[0] == "|" or is_header(cells) or is_roll(cells[0]))))

    def take_grid(self) -> Iterator[FoundTable]:
        lists, preamble = self.above()
        yield from lists
        rows = [cells_in(self.line(self.at))]
        ruled = bool(RULE.fullmatch(self.line(self.next_filled(self.at + 1))))
        self.at += 1
        while (number := self.next_filled(self.at)) < len(self.lines):
            line, gap = self.line(number), number > self.at
            barred = bool(BAR.search(line)) and not self.heading(number)
            cells, under = cells_in(line), self.line(number + 1)
            headed = is_header(cells) or ("|" in under and RULE.fullmatch(under))
            fresh = gap and (headed or any(cells[0] == row[0] for row in rows[:2]))
            if not (barred or (not gap and (RULE.fullmatch(line) or KEYED.match(line)))) or fresh:
                break
            if not RULE.fullmatch(line) and any(cells):
                rows.append(cells)
            self.at = number + 1
        if ruled and rows[1:] and is_header(rows[1]) and sum(map(bool, rows[0])) < 2:
            title = tuple(cell for cell in rows.pop(0) if cell)
            preamble = Preamble((*preamble.headings, *title), preamble.lines)
        head = None if is_roll(rows[0][0]) else rows.pop(0)
        yield from grid_tables(head, rows, preamble, self.report, self.markdown)

    def take_keyed(self) -> list[FoundTable]:
        """A run of lines that each start with a roll."""
        items, end = self.items(KEYED)
        if not self.are_rows(items):
            end = end if len(items) > 2 else self.at + 1
            self.prose += self.lines[self.at : end]
            self.at = end
            return []
        head = self.take_head()
        lists, preamble = self.above()
        self.at = end
        keys = [key_in(item[0]) for item in items]
        if len(set(keys)) == 1 and re.fullmatch(r"[01][.)]", keys[0]):
            keys = [Text(str(number), key.where) for number, key in enumerate(keys, 1)]
        texts = [self.joined(item, KEYED) for item in items]
        if len(head) > 2 or all("\t" in text for text in texts):
            gaps = r"\s*\t\s*" if any("\t" in text for text in texts) else r" {2,}"
            body = [[key, *split_at(text, gaps)] for key, text in zip(keys, texts, strict=True)]
            return [*lists, *grid_tables(head or None, body, preamble, self.report, self.markdown)]
        rows = [FoundRow(key, (text,)) for key, text in zip(keys, texts, strict=True)]
        kind = "table" if head else "numbered"
        found = FoundTable(
            preamble, keys[0].where, rows, tuple(head[1:]), head[0] if head else None, kind, self.markdown
        )
        return [*lists, found]

    def are_rows(self, items: list[list[Text]]) -> bool:
        """Lines that merely happen to start with a number are prose, or part of a bare list."""
        keys = [key_in(item[0]) for item in items]
        named = bool(dice_in(next((line for line in reversed(self.prose) if line), self.headings[-1][1])))
        low = (span_of(keys[0]) or (None, None))[0]
        loose = not self.markdown and sum(len(item) - 1 for item in items) >= len(items)
        if len(items) < 2:
            return named and not loose
        if self.markdown or not all(key.isdigit() for key in keys):
            return True
        amid = len(items) < 4 and (loose or (len(self.prose) > 1 and all(self.prose[-2:])))
        return not are_quantities(keys) and (named or not (amid or (loose and (low or 0) > 1)))

    def take_head(self) -> Cells:
        """The column headings over pasted rows, if the line above is such."""
        number = max((number for number, line in enumerate(self.prose) if line), default=None)
        if number is None:
            return []
        line = self.prose[number]
        cells = split_at(line, r"\s*\t\s*| {2,}")
        words = split_at(line, " ")
        if len(words) == 2 and heads_rolls(words[0]) and (LIST_HEADS.fullmatch(words[1]) or not dice_in(line)):
            cells = words
        if len(cells) < 2 or not (heads_rolls(cells[0]) or "\t" in line.strip()):
            return []
        del self.prose[number:]
        return cells

    def take_bullets(self) -> list[FoundTable]:
        items, self.at = self.items(BULLET)
        lists, preamble = self.above()
        rows = [FoundRow(Text("", item[0].where), (self.joined(item, BULLET),)) for item in items]
        return [*lists, FoundTable(preamble, items[0][0].where, rows, kind="bare", markdown=self.markdown)]

    def items(self, marker: re.Pattern[str]) -> tuple[list[list[Text]], int]:
        """A list's items, each with the lines that continue it, and where the list ends."""
        items, end = [[self.line(self.at)]], self.at + 1
        while (number := self.next_filled(end)) < len(self.lines) and not self.heading(number):
            line, last = self.line(number), items[-1][0]
            nested = indent_of(line) >= indent_of(last) + 2 and not (KEYED.match(line) and self.follows(line, last))
            if marker.match(line) and not nested:
                if marker is KEYED and number > end and self.restarts(line, items):
                    break
                items.append([line])
            elif RULE.fullmatch(line):
                pass
            elif nested or self.interrupts(number, last) or (number == end and not self.is_title(number, items)):
                items[-1].append(line)
            else:
                break
            end = number + 1
        return items, end

    def follows(self, line: Text, last: Text) -> bool:
        spans = [span_of(key_in(each)) if KEYED.match(each) else None for each in (last, line)]
        return bool(spans[0] and spans[1] and spans[0][1] is not None and spans[1][0] == spans[0][1] + 1)

    def restarts(self, line: Text, items: list[list[Text]]) -> bool:
        spans = [span_of(key_in(each)) or (None, None) for each in (line, items[0][0], items[-1][0])]
        return spans[0][0] == spans[1][0] != spans[2][0]

    def interrupts(self, number: int, last: Text) -> bool:
        """Whether the numbering carries on after this line, which must then belong to the row above."""
        later = (self.line(at) for at in range(number + 1, number + 5))
        return self.follows(next((line for line in later if KEYED.match(line)), Text("")), last)

    def is_title(self, number: int, items: list[list[Text]]) -> bool:
        """Whether a line straight after a row heads the next list."""
        under = self.line(number + 1)
        if not KEYED.match(under):
            under = self.line(number + 2)
        return bool(KEYED.match(under) and KEYED.match(items[0][0]) and self.restarts(under, items))

    def joined(self, item: list[Text], marker: re.Pattern[str]) -> Text:
        found = marker.match(item[0])
        first = item[0].part(found.end() if found else 0)
        for line in item[1:]:
            if not indent_of(line):
                self.report.notes.add(
                    line, f"this line has no roll, so it continues the row on line {first.where.line}."
                )
        return Text(" ".join(line.strip() for line in [first, *item[1:]]).strip(), first.where)

    def bare_lists(self, end: int) -> Iterator[FoundTable]:
        """The paragraphs of the prose so far that are one result to a line."""
        paragraphs = deque(list(lines) for filled, lines in groupby(self.prose[:end], bool) if filled)
        before: list[Text] = []
        while paragraphs:
            lines = paragraphs.popleft()
            spaced = not self.markdown and len(paragraphs) > 1 and len(paragraphs[0]) == len(paragraphs[-1]) == 1
            titled = is_list_title(lines, self.headings[-1][1]) and len(lines) != 2
            items, preamble = lines[titled:], self.preamble([*before[-3:], *lines[:titled]])
            dice = dice_in(" ".join((preamble.headings[-1], *preamble.lines[-1:])))
            if (len(items) < 2 and not (items and spaced)) or not self.is_list(items, f"d{len(items)}" in dice):
                before += lines
                continue
            # A blank line does not end a list, unless the list is complete or what follows has a title.
            while paragraphs and f"d{len(items)}" not in dice and not is_list_title(paragraphs[0], ""):
                if not self.is_list(paragraphs[0], False):
                    break
                items += paragraphs.popleft()
            if len(items) < 3 and not dice and are_sentences(items):
                before += [*lines[:titled], *items]
                continue
            rows = [FoundRow(Text("", line.where), (line.strip(),)) for line in items]
            yield FoundTable(
                self.preamble([*before, *lines[:titled]]), items[0].where, rows, (), None, "bare", self.markdown
            )
            before = []
        self.prose = [*before, Text(""), *self.prose[end:]]

    def is_list(self, lines: list[Text], fits_die: bool) -> bool:
        return not is_wrapped(lines) and (fits_die or not self.markdown or not are_sentences(lines))
