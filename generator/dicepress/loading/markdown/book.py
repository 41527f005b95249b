"""Puts the chapters, rules and tables of a game's Markdown files into its tree, in place of each `file` in its book."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from dicepress.loading.markdown.dialects import plain_markdown
from dicepress.loading.markdown.draft import Draft
from dicepress.loading.markdown.html_tags import without_html
from dicepress.loading.markdown.ids import Ids, stem
from dicepress.loading.markdown.links import Links, inline_definitions, printable_pictures, with_footnotes
from dicepress.loading.markdown.order import in_reading_order
from dicepress.loading.markdown.outline import Passage, passages, with_levels
from dicepress.loading.markdown.tables import candidates, square_tables, tables_at
from dicepress.loading.markdown.terms import mark_names, mark_terms
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import Keys
from dicepress.model import BookEntry, Table
from dicepress.problems import ContentError, Problems, Text, mistake, suggest
from dicepress.prose import letters

_NO_DIE, _DEEPEST = "none", 3
_CHAPTER_ATTRIBUTES: dict[str, dict[str, object]] = {
    "columns=1": {"columns": 1},
    "columns=2": {"columns": 2},
    ".new-page": {"new_page": True},
}


def with_markdown(whole: Keys, files: Mapping[str, Sequence[Text]], faults: Faults, notes: Problems) -> Keys:
    """`files` has the texts that each `file` names. `notes` gains the tables' ids, and all that is left out."""
    files = {name: in_reading_order(texts, notes) for name, texts in files.items()}
    book, only = _Book(whole, faults, notes), sum(map(len, files.values())) == 1
    entries = []
    for typed in whole[Text("book")]:
        entry = validate(BookEntry, typed, faults) if isinstance(typed, dict) and typed.get("file") else None
        entries.append((typed, entry, book.read(entry, files.get(entry.file, ()), only) if entry else []))
    links = Links([file for _, _, own in entries for file in own])
    kept = [[it for file in own for it in links.without_navigation(file)] for _, _, own in entries]
    for (_, entry, _), own in zip(entries, kept, strict=True):
        if entry:
            book.take_tables(own, entry)
    every = [passage for own in kept for passage in own]
    for passage in every:
        passage.id = book.ids.for_heading(passage)
    mark_terms(every)
    sections: list[object] = []
    for (typed, entry, _), own in zip(entries, kept, strict=True):
        sections += book.chapters(typed, entry, own, links, first=not sections) if entry else [typed]
    tree = copy(whole)
    tree[Text("book")] = sections
    for section, added in (("rules", book.rules), ("tables", book.tables(links))):
        if isinstance(own_entries := whole.get(Text(section)) or {}, dict):
            tree[Text(section)] = {**added, **own_entries}
    return tree


class _Book:
    def __init__(self, whole: Keys, faults: Faults, notes: Problems) -> None:
        self.faults, self.notes, self.title = faults, notes, str(whole.get(Text("title"), ""))
        self.ids = Ids(whole)
        self.rules: dict[Text, dict[str, object]] = {}
        self._tables: dict[Text, tuple[Table, Passage]] = {}

    def read(self, entry: BookEntry, texts: Sequence[Text], only: bool) -> list[list[Passage]]:
        """The passages of each file. `only` says that the book has no other file."""
        files = []
        for text in texts:
            with self.faults.gathering():
                draft = Draft(text, self.notes)
                plain_markdown(draft, self.ids.typed, entry.citations, entry.page_breaks)
                without_html(draft, entry.page_breaks)
                inline_definitions(draft)
                printable_pictures(draft)
                found = passages(draft)
                if len(texts) == 1 and len(found) == 1 and found[0].is_empty:
                    raise mistake(entry.file, f"'{entry.file}' has nothing to print. Write in it, or take it out.")
                whole_book = only or any(letters(it.title) == letters(self.title) for it in found[1:2])
                title = entry.title if len(texts) == 1 else Text("")
                files.append(with_levels(found, title, whole_book, entry.chapters))
        if entry.title and len(files) > 1:
            for passage in (passage for file in files for passage in file):
                passage.level += 1
            files[0].insert(0, Passage(files[0][0].draft, entry.title, 0, 0))
        return files

    def take_tables(self, found: list[Passage], entry: BookEntry) -> None:
        tried = set()
        for passage in found:
            square_tables(passage)
            waiting = list(candidates(passage.lines))
            while waiting:
                tried.add(name := self.ids.next_for(passage, stem(passage.title), "table"))
                if (die := entry.dice.get(Text(name), "")).lower() == _NO_DIE:
                    self.ids.for_table(passage, stem(passage.title))  # So that later tables keep their ids.
                    del waiting[0]
                    continue
                try:
                    at, tables = tables_at(passage, waiting, die)
                except ContentError as error:
                    way_out = f"To print the table as it stands, give its file 'dice: {{{name}: {_NO_DIE}}}'."
                    for problem in error.problems:
                        self.faults.add(problem.where, f"{problem.message} {way_out}")
                    self.faults.lost.add(self.ids.for_table(passage, stem(passage.title)))
                    continue
                if tables := [it.model_copy(update={"chances": entry.chances}) for it in tables]:
                    shown = " ".join(self._add_table(it, passage, len(tables) > 1) for it in tables)
                    passage.lines[at.start : at.stop] = [shown, *[""] * (at.stop - at.start - 1)]
        for name in (name for name in entry.dice if name not in tried and found):
            self.faults.add(name, f"no table or list stands under a heading '{name}'. {suggest(name, tried)}")

    def _add_table(self, table: Table, passage: Passage, titled: bool) -> str:
        """Gives the citation that takes its place."""
        name = Text(self.ids.for_table(passage, table.title if titled else stem(table.title)), table.title.where)
        self._tables[name] = table, passage
        self.notes.add(name, f"table '{name}' " + (f"is rolled with {table.die}." if table.die else "names no die."))
        return f"{{{{ show {name} }}}}" if titled else f"{{{{ show {name} untitled }}}}"

    def chapters(
        self, typed: dict[Any, Any], entry: BookEntry, found: list[Passage], links: Links, first: bool
    ) -> list[dict[str, Any]]:
        """An entry of the book for each chapter. What the file's own entry shows goes at the end of the last."""
        chapters: list[dict[str, Any]] = []
        named = self._names_the_game(found) if first and not typed.get("title") else None
        if named and letters(named.title) != letters(self.title):
            named.level = 1
        for passage in (it for it in found if it.title or not it.is_empty):
            if passage.level == 0 or not chapters:
                title = passage.title if passage.level == 0 and passage is not named else ""
                chapters.append({**typed, "title": title, "show": [], "dice": {}, "after": {}})
                for attribute in passage.attributes:
                    chapters[-1] |= _CHAPTER_ATTRIBUTES.get(attribute, {})
            chapters[-1]["show"] += [self._add_rule(passage, links), *entry.after.get(Text(passage.id), ())]
        for last in chapters[-1:]:
            last["show"] += entry.show
        ids = [it.id for it in found]
        for name in (name for name in entry.after if name not in ids and found):
            self.faults.add(name, f"'{entry.file}' has no heading with the id '{name}'. {suggest(name, ids)}")
        return chapters

    def _names_the_game(self, found: list[Passage]) -> Passage | None:
        """The first heading, if it is no chapter but only the game's title, which its first page already has."""
        first = next((it for it in found if it.title), None)
        if not first or first.level or any(it.above is first for it in found):
            return None
        return first if re.match(rf"{re.escape(self.title)}(?!\w)", first.title, re.IGNORECASE) else None

    def _add_rule(self, passage: Passage, links: Links) -> Text:
        name, draft = Text(passage.id, passage.title.where), passage.draft
        text = draft.restored(links.cited(with_footnotes("\n".join(passage.lines).rstrip(), draft), passage))
        self.rules[name] = {
            "title": passage.title or Text(self.title),
            "text": Text(text or "\n", draft.place(passage.start)),
            "level": min(passage.level, _DEEPEST),
            "wide": ".wide" in passage.attributes or None,
            "new_page": ".new-page" in passage.attributes and passage.level > 0,
            "keep_together": ".keep" in passage.attributes,
        }
        return name

    def tables(self, links: Links) -> dict[Text, dict[str, object]]:
        """Tables that share a title are told apart by the heading above, since a booklet prints them without it."""
        entries, titles = {}, Counter(table.title for table, _ in self._tables.values())
        for name, (table, passage) in self._tables.items():
            rows = {key: [Text(links.cited(it, passage), it.where) for it in row] for key, row in table.rows.items()}
            mark_names(list(rows.values()))
            over = [stem(it) for it in passage.headings if it and stem(it) != stem(table.title)][-1:]
            title = Text(": ".join([*over * (titles[table.title] > 1), table.title]), table.title.where)
            entries[name] = {
                **{key: getattr(table, key) for key in table.model_fields_set},
                "rows": rows,
                "title": title,
            }
        return entries
