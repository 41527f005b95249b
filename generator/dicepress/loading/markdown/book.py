"""Puts the chapters, rules and tables of a game's Markdown files into its tree, in place of each `file` in its book."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from dicepress.loading.markdown.book_file import BookFile, Surroundings
from dicepress.loading.markdown.ids import Ids, stem
from dicepress.loading.markdown.links import Links, with_footnotes
from dicepress.loading.markdown.order import in_reading_order
from dicepress.loading.markdown.outline import Passage
from dicepress.loading.markdown.tables import candidates, square_tables, tables_at
from dicepress.loading.markdown.terms import mark_names, mark_terms
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import Keys
from dicepress.model import BookEntry, Table
from dicepress.problems import ContentError, Problems, Text, suggest
from dicepress.prose import letters

_NO_DIE, _DEEPEST = "none", 3
_CHAPTER_ATTRIBUTES: dict[str, dict[str, object]] = {
    "columns=1": {"columns": 1},
    "columns=2": {"columns": 2},
    ".new-page": {"new_page": True},
}


class _Listing(NamedTuple):
    """One entry of the YAML's `book`. Only one that names a `file` has been validated, and has files."""

    typed: Any
    entry: BookEntry | None
    files: list[BookFile]

    def printed(self) -> list[Passage]:
        return [it for file in self.files for it in file.passages if it.is_printed]


class MarkdownBook:
    def __init__(self, whole: Keys, texts: Mapping[str, Sequence[Text]], faults: Faults, notes: Problems) -> None:
        """`texts` are those that each `file` names. `notes` gains the tables' ids, and all that is left out."""
        self.whole, self._faults, self._notes = whole, faults, notes
        self._title, self._ids = str(whole.get(Text("title"), "")), Ids(whole)
        texts = {name: in_reading_order(named, notes) for name, named in texts.items()}
        self._listings = [self._listing(typed, texts) for typed in whole[Text("book")]]

    def _listing(self, typed: object, texts: Mapping[str, Sequence[Text]]) -> _Listing:
        entry = validate(BookEntry, typed, self._faults) if isinstance(typed, dict) and typed.get("file") else None
        if not entry:
            return _Listing(typed, None, [])
        own, files = texts.get(entry.file, ()), []
        around = Surroundings(entry, self._ids.typed, self._title, len(own) == 1, sum(map(len, texts.values())) == 1)
        for text in own:
            with self._faults.gathering():
                files.append(BookFile(text, around, self._notes))
        if entry.title and files and len(own) > 1:
            files[0].passages.insert(0, Passage(files[0].passages[0].draft, entry.title, 0, 0))
        return _Listing(typed, entry, files)

    @property
    def files(self) -> list[BookFile]:
        return [file for listing in self._listings for file in listing.files]

    def tree(self) -> Keys:
        tree, made = copy(self.whole), self._entries({it for file in self.files for it in file.passages})
        tree[Text("book")] = made.pop("book")
        for section, added in made.items():
            if isinstance(own_entries := self.whole.get(Text(section)) or {}, dict):
                tree[Text(section)] = {**added, **own_entries}
        return tree

    def entries_with(self, old: BookFile, new: BookFile, faults: Faults) -> dict[str, Any]:
        """The `book`, and the `rules` and `tables` that are new, if a file is edited. This book stays as it is."""
        book = copy(self)
        book._faults, book._notes = faults, Problems()
        book._listings = [it._replace(files=[new if x is old else x for x in it.files]) for it in self._listings]
        book._ids = self._ids.only_of({it for file in book.files for it in file.passages})
        return book._entries(set(new.passages) - set(old.passages))

    def _entries(self, fresh: set[Passage]) -> dict[str, Any]:
        """The whole `book`, and the `rules` and `tables` of the passages that have not been through here before."""
        links = Links([file.passages for file in self.files])
        for file in self.files:
            links.leave_out_navigation(file.passages, fresh)
        printed = [(listing, listing.printed()) for listing in self._listings]
        for listing, own in printed:
            if listing.entry and own:
                for passage in filter(fresh.__contains__, own):
                    self._take_tables(passage, listing.entry)
                self._check_dice(listing.entry, own)
        every = [passage for _, own in printed for passage in own]
        new = [it for it in every if it in fresh]
        for passage in new:
            passage.id = self._ids.for_heading(passage)
        mark_terms(new, every)
        book: list[object] = []
        for (typed, entry, _), own in printed:
            book += self._chapters(typed, entry, own, first=not book) if entry else [typed]
        titles = Counter(table.title for it in every for table in it.tables.values())
        return {
            "book": book,
            "rules": {_name(it): self._rule(it, links) for it in new if it.is_a_rule},
            "tables": {name: _table(table, it, links, titles) for it in new for name, table in it.tables.items()},
        }

    def _take_tables(self, passage: Passage, entry: BookEntry) -> None:
        ids, faults = self._ids, self._faults
        square_tables(passage)
        waiting = list(candidates(passage.lines))
        while waiting:
            passage.tried.append(name := ids.next_for(passage, stem(passage.title), "table"))
            if (die := entry.dice.get(Text(name), "")).lower() == _NO_DIE:
                ids.for_table(passage, stem(passage.title))  # So that later tables keep their ids.
                del waiting[0]
                continue
            try:
                at, tables = tables_at(passage, waiting, die)
            except ContentError as error:
                way_out = f"To print the table as it stands, give its file 'dice: {{{name}: {_NO_DIE}}}'."
                for problem in error.problems:
                    faults.add(problem.where, f"{problem.message} {way_out}")
                faults.lost.add(ids.for_table(passage, stem(passage.title)))
                continue
            if tables := [it.model_copy(update={"chances": entry.chances}) for it in tables]:
                shown = " ".join(self._add_table(it, passage, len(tables) > 1) for it in tables)
                passage.lines[at.start : at.stop] = [shown, *[""] * (at.stop - at.start - 1)]

    def _check_dice(self, entry: BookEntry, found: list[Passage]) -> None:
        tried = {name for passage in found for name in passage.tried}
        for name in (name for name in entry.dice if name not in tried):
            self._faults.add(name, f"no table or list stands under a heading '{name}'. {suggest(name, tried)}")

    def _add_table(self, table: Table, passage: Passage, titled: bool) -> str:
        """Gives the citation that takes its place."""
        name = Text(self._ids.for_table(passage, table.title if titled else stem(table.title)), table.title.where)
        passage.tables[name] = table
        self._notes.add(name, f"table '{name}' " + (f"is rolled with {table.die}." if table.die else "names no die."))
        return f"{{{{ show {name} }}}}" if titled else f"{{{{ show {name} untitled }}}}"

    def _chapters(self, typed: Any, entry: BookEntry, found: list[Passage], first: bool) -> list[dict[str, Any]]:
        """An entry of the book for each chapter. What the file's own entry shows goes at the end of the last."""
        chapters: list[dict[str, Any]] = []
        named = self._names_the_game(found) if first and not typed.get("title") else None
        if named and named.letters != letters(self._title):
            named.level = 1
        for passage in (it for it in found if it.is_a_rule):
            if passage.level == 0 or not chapters:
                title = passage.title if passage.level == 0 and passage is not named else ""
                chapters.append({**typed, "title": title, "show": [], "dice": {}, "after": {}})
                for attribute in passage.attributes:
                    chapters[-1] |= _CHAPTER_ATTRIBUTES.get(attribute, {})
            chapters[-1]["show"] += [name := _name(passage), *entry.after.get(name, ())]
        for last in chapters[-1:]:
            last["show"] += entry.show
        ids = [it.id for it in found]
        for name in (name for name in entry.after if name not in ids and found):
            self._faults.add(name, f"'{entry.file}' has no heading with the id '{name}'. {suggest(name, ids)}")
        return chapters

    def _names_the_game(self, found: list[Passage]) -> Passage | None:
        """The first heading, if it is no chapter but only the game's title, which its first page already has."""
        first = next((it for it in found if it.title), None)
        if not first or first.level or any(it.above is first for it in found):
            return None
        return first if re.match(rf"{re.escape(self._title)}(?!\w)", first.title, re.IGNORECASE) else None

    def _rule(self, passage: Passage, links: Links) -> dict[str, object]:
        draft = passage.draft
        text = draft.restored(links.cited(with_footnotes("\n".join(passage.lines).rstrip(), draft), passage))
        return {
            "title": passage.title or Text(self._title),
            "text": Text(text or "\n", draft.place(passage.start)),
            "level": min(passage.level, _DEEPEST),
            "wide": ".wide" in passage.attributes or None,
            "new_page": ".new-page" in passage.attributes and passage.level > 0,
            "keep_together": ".keep" in passage.attributes,
        }


def _name(passage: Passage) -> Text:
    return Text(passage.id, passage.title.where)


def _table(table: Table, passage: Passage, links: Links, titles: Counter[Text]) -> dict[str, object]:
    """Tables that share a title are told apart by the heading above, since a booklet prints them without it."""
    rows = {key: [Text(links.cited(it, passage), it.where) for it in row] for key, row in table.rows.items()}
    mark_names(list(rows.values()))
    over = [stem(it) for it in passage.headings if it and stem(it) != stem(table.title)][-1:]
    title = Text(": ".join([*over * (titles[table.title] > 1), table.title]), table.title.where)
    return {**{key: getattr(table, key) for key in table.model_fields_set}, "rows": rows, "title": title}
