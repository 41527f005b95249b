"""Puts the chapters, rules and tables of a game's Markdown files into its tree, in place of each `file` in its book."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any

from dicepress.blocks.registry import KINDS
from dicepress.loading.markdown.dialects import plain_markdown
from dicepress.loading.markdown.draft import Draft
from dicepress.loading.markdown.html_tags import without_html
from dicepress.loading.markdown.links import Links, inline_definitions, printable_pictures
from dicepress.loading.markdown.outline import Passage, letters, passages, with_levels
from dicepress.loading.markdown.tables import candidates, tables_at
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import Keys
from dicepress.model import BookEntry, Table
from dicepress.model.scalars import free_id
from dicepress.problems import ContentError, Problems, Text, suggest
from dicepress.table_finding.rolls import without_die

_NO_DIE = "none"
_CHAPTER_ATTRIBUTES: dict[str, dict[str, object]] = {
    "columns=1": {"columns": 1},
    "columns=2": {"columns": 2},
    ".new-page": {"new_page": True},
}


def with_markdown(whole: Keys, files: Mapping[str, Sequence[Text]], faults: Faults, notes: Problems) -> Keys:
    """`files` has the texts that each `file` names. What is left out of them on purpose goes to `notes`."""
    book, entries = _Book(whole, faults, notes), []
    for typed in whole[Text("book")]:
        entry = validate(BookEntry, typed, faults) if isinstance(typed, dict) and typed.get("file") else None
        entries.append((typed, entry, book.read(entry, files.get(entry.file, ()), files) if entry else []))
    read = [(entry, file) for _, entry, own in entries if entry for file in own]
    links = Links([file for _, file in read])
    for _, file in read:
        file[:] = [it for at, it in enumerate(file) if not links.drop_navigation(it, at < 2) or _has_under(file, at)]
    for entry, file in read:
        book.take_tables(file, entry)
    book.check_dice([entry for _, entry, _ in entries if entry])
    for passage in (passage for _, file in read for passage in file):
        book.name(passage)
    sections: list[object] = []
    for typed, entry, own in entries:
        sections += book.chapters(typed, [it for file in own for it in file], links) if entry else [typed]
    tree = copy(whole)
    tree[Text("book")] = sections
    for section, added in (("rules", book.rules), ("tables", book.linked_tables(links))):
        if isinstance(own_entries := whole.get(Text(section)) or {}, dict):
            tree[Text(section)] = {**added, **own_entries}
    return tree


def _has_under(file: list[Passage], at: int) -> bool:
    return any(it.level > file[at].level for it in file[at + 1 : at + 2])


def _stem(title: str) -> str:
    return re.sub(r"\s*\(.*\)$", "", without_die(title)) or title


class _Book:
    def __init__(self, whole: Keys, faults: Faults, notes: Problems) -> None:
        self.faults, self.notes, self.title = faults, notes, str(whole.get(Text("title"), ""))
        sections = (whole.get(Text(name)) for name in (*KINDS, "values", "procedures", "rulings", "generators"))
        self.taken = {"sheet", *(str(name) for it in sections if isinstance(it, dict) for name in it)}
        self.rules: dict[Text, dict[str, object]] = {}
        self._tables: dict[Text, tuple[Table, Passage]] = {}
        self._tried: set[str] = set()
        """The ids that each table or list would have had."""

    def read(self, entry: BookEntry, texts: Sequence[Text], every: Mapping[str, Sequence[Text]]) -> list[list[Passage]]:
        files, only = [], sum(map(len, every.values())) == 1
        for text in texts:
            with self.faults.gathering():
                draft = Draft(text, self.notes)
                plain_markdown(draft, self.taken, entry.citations, entry.page_breaks)
                without_html(draft, entry.page_breaks)
                inline_definitions(draft)
                printable_pictures(draft)
                found = passages(draft)
                own_title = self.title and any(letters(it.title) == letters(self.title) for it in found[1:2])
                title = entry.title if len(texts) == 1 else Text("")
                files.append(with_levels(found, title, only or bool(own_title), entry.chapters))
        return files

    def take_tables(self, file: list[Passage], entry: BookEntry) -> None:
        trail: list[Passage] = []
        for passage in file:
            trail = [*(it for it in trail if it.level < passage.level), passage]
            headings, waiting = [it.title for it in trail], list(candidates(passage.lines))
            while waiting:
                self._tried.add(name := self._own_id(passage) or free_id(_stem(passage.title), self.taken, "table"))
                if (die := entry.dice.get(Text(name), "")).lower() == _NO_DIE:
                    break
                try:
                    at, tables = tables_at(passage, headings, waiting, die)
                except ContentError as error:
                    way_out = f"To print the table as it stands, give its file 'dice: {{{name}: {_NO_DIE}}}'."
                    for problem in error.problems:
                        self.faults.add(problem.where, f"{problem.message.partition(' To take that')[0]} {way_out}")
                    self.faults.lost.add(name)
                    continue
                if tables:
                    shown = " ".join(self._add_table(table, passage, len(tables) > 1) for table in tables)
                    passage.lines[at.start : at.stop] = [shown, *[""] * (at.stop - at.start - 1)]

    def _own_id(self, passage: Passage) -> str:
        """The one that its heading gives, as in `{#loot}`, unless that is taken."""
        typed = next((name[1:] for name in passage.attributes if name[0] == "#"), "")
        return name if typed and (name := free_id(typed, (), "section")) not in self.taken else ""

    def _add_table(self, table: Table, passage: Passage, titled: bool) -> str:
        """Gives the citation that takes its place."""
        stem = table.title if titled else _stem(table.title)
        name = Text(self._own_id(passage) or free_id(stem, self.taken, "table"), table.title.where)
        self.taken.add(name)
        self._tables[name] = table, passage
        return f"{{{{ show {name} }}}}" if titled else f"{{{{ show {name} untitled }}}}"

    def check_dice(self, entries: list[BookEntry]) -> None:
        for name in (name for entry in entries for name in entry.dice if name not in self._tried):
            self.faults.add(name, f"no table or list stands under a heading '{name}'. {suggest(name, self._tried)}")

    def name(self, passage: Passage) -> None:
        """A heading leaves the plain id to the table that is named after it."""
        plain = free_id(_stem(passage.title) or "opening", (), "section")
        stem = (
            f"{plain}_section"
            if any(it is passage for _, it in self._tables.values()) and plain in self.taken
            else plain
        )
        passage.id = self._own_id(passage) or free_id(stem, self.taken, "section")
        self.taken.add(passage.id)

    def chapters(self, typed: dict[Any, Any], found: list[Passage], links: Links) -> Iterator[dict[str, Any]]:
        """An entry of the book for each chapter. What the file's own entry shows goes at the end of the last."""
        chapters: list[dict[str, Any]] = []
        for passage in (it for it in found if it.title or not it.is_empty):
            name, attributes = Text(passage.id, passage.title.where), passage.attributes
            text = passage.draft.restored(links.cited("\n".join(passage.lines), passage)).rstrip()
            if passage.level == 0 or not chapters:
                title = passage.title if passage.level == 0 else ""
                chapters.append({**typed, "title": title, "show": [], "dice": {}})
                chapters[-1] |= (pair for it in attributes for pair in _CHAPTER_ATTRIBUTES.get(it, {}).items())
            self.rules[name] = {
                "title": passage.title or Text(self.title),
                "text": Text(text or "\n", passage.draft.place(passage.start)),
                "level": passage.level,
                "wide": ".wide" in attributes or None,
                "new_page": ".new-page" in attributes and passage.level > 0,
                "keep_together": ".keep" in attributes,
            }
            chapters[-1]["show"].append(name)
        for last in chapters[-1:]:
            shown = typed.get(Text("show")) or []
            last["show"] += [shown] if isinstance(shown, str) else shown
        return iter(chapters)

    def linked_tables(self, links: Links) -> dict[Text, dict[str, object]]:
        entries = {}
        for name, (table, passage) in self._tables.items():
            rows = {
                key: [Text(links.cited(cell, passage), cell.where) for cell in cells]
                for key, cells in table.rows.items()
            }
            entries[name] = {**{key: getattr(table, key) for key in table.model_fields_set}, "rows": rows}
        return entries
