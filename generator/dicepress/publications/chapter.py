"""A game's chapter: its rules, then its house rules, rulings, checked figures, glossary and credit."""

import functools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import Struct

from dicepress.blocks.figure import Figure
from dicepress.cache import digest
from dicepress.evaluation.records import PageBreak, Prose, Ruled, See
from dicepress.layout.columns import Costs
from dicepress.layout.flow import Item
from dicepress.layout.parts import Part, SetPart
from dicepress.layout.source_map import without_places
from dicepress.layout.typesetter import Typesetter, together
from dicepress.publications import bound
from dicepress.publications.book_sections import BookSection, book_sections
from dicepress.publications.bound import Entry
from dicepress.publications.index import without_initials
from dicepress.publications.printing import Printing
from dicepress.render import art, grids, marks
from dicepress.render.items import across, in_column, with_breaks
from dicepress.render.kept_blocks import Matter
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame, ResolvedProject

_MOST_USES = 4
_LONG_BOOK, _LONG_SECTION = 250_000, 10_000
"""In letters of prose: about 90 pages of A5, and 4."""
_COSTS = Costs(spot=-15, odd_pages=90)
"""Room is made for a game's pictures, and for the next game to open on a spread."""
_OWN_BOOK = _COSTS._replace(over_page=600, interrupted=15, hole=0, odd_pages=0)
"""Its texts are long and its tables many, so it is worth more empty room to keep a table on one page."""


class Chapter(Struct, frozen=True):
    """All that a book needs of a game. It is cached, so that a game that has not changed is not worked out again."""

    parts: list[Part]
    """A long one has several, so that an edit moves the page breaks of only one."""
    entries: list[Entry]
    terms: list[tuple[str, str]]
    """What the index lists, with anchors."""
    marks: set[str]
    tagline: str
    """As HTML."""
    imprint: list[Item]
    """Its credit and rights, if they go with the front matter."""
    anchors: set[str]
    """Those that an introduction can refer to."""


class _Setting(NamedTuple):
    """All that a chapter depends on in the book round it."""

    in_one_book: bool
    cited: tuple[str, ...]
    """The other games in the book that it refers to."""
    credit_in_front: bool


@dataclass
class KeptChapter:
    """A chapter that stays in memory from one book, or one edit, to the next."""

    key: str
    setting: _Setting
    chapter: Chapter
    sections: list[BookSection]
    """What it was last written from. Empty if it has only ever come from the cache."""
    laid_out: list[tuple[Part, str, SetPart]]
    """Its parts, each with its digest. After an edit, they are at first those from before it."""

    async def parts(self, typesetter: Typesetter) -> list[SetPart]:
        by_opening = {tuple(it[0].items[:1]): it for it in self.laid_out}
        by_digest = {key: it for _, key, it in self.laid_out}

        async def laid_out(part: Part) -> tuple[Part, str, SetPart]:
            before = by_opening.get(tuple(part.items[:1]))
            key = before[1] if before and before[0] == part else digest(without_places(repr(part)).encode())
            return part, key, by_digest.get(key) or await typesetter.set_part(part)

        self.laid_out = await together(map(laid_out, self.chapter.parts))
        return [it for _, _, it in self.laid_out]


class _Holdings:
    """The anchors in a game's book. Its `companions` are worked out only if something refers to them."""

    def __init__(self, project: ResolvedProject, own: Collection[str], companions: Collection[str]) -> None:
        self._own, self._companions = own, companions
        self._of_game = functools.cache(lambda name: _anchors(game := project.game(name), book_sections(game)))

    def __contains__(self, anchor: object) -> bool:
        game = str(anchor).rpartition("--")[0]
        return anchor in (self._of_game(game) if game in self._companions else self._own)


def _anchors(game: ResolvedGame, sections: Iterable[BookSection]) -> set[str]:
    return {marks.ruling_anchor(game.id, name) for name in game.game.rulings}.union(*(it.anchors for it in sections))


async def chapter_of(printing: Printing, game: ResolvedGame, companions: Collection[str]) -> KeptChapter:
    """`companions` are the games in the same book, which references can give pages for."""
    inputs = await printing.checked(game.id)
    cited = tuple(sorted(it for it in printing.project.cited_by(game.id) if it in companions and it != game.id))
    # An author's own book opens with its credit, as an imprint. Among other games, each chapter ends with its own.
    in_front = len(companions) <= 1 and (game.game.has_markdown or bool(printing.look_of(game).author))
    key = digest("chapter", printing.look_of(game).key, inputs, game.id, cited, in_front)
    kept: KeptChapter | None = printing.chapters.get((game.id, cited, in_front))
    if kept is None or kept.key != key:
        setting, sections = _Setting(printing.in_one_book, cited, in_front), kept.sections if kept else []
        write = functools.partial(_write, printing, game, setting, sections)
        chapter = printing.cache.recall(key, Chapter, write) if game.has_passed else write()
        kept = KeptChapter(key, setting, chapter, sections, kept.laid_out if kept else [])
        printing.chapters[game.id, cited, in_front] = kept
    return kept


def _write(printing: Printing, game: ResolvedGame, setting: _Setting, sections: list[BookSection]) -> Chapter:
    """It brings the `sections` up to date."""
    sections[:] = book_sections(game, sections)
    anchors, others = _anchors(game, sections), [printing.project.loaded.games[it].digest for it in setting.cited]
    renderer = printing.renderer("book", game, bound.STYLES, _Holdings(printing.project, anchors, setting.cited))
    renderer = printing.keeping(renderer, game, anchors, *others)
    return write_chapter(renderer, game, sections, setting.credit_in_front)


async def rehearse(printing: Printing, game: ResolvedGame) -> None:
    """Does ahead what the first edit would otherwise wait for, if the game's chapter came whole from the cache."""
    for (name, *_), kept in list(printing.chapters.items()):
        if name == game.id and not kept.sections:
            own = replace(printing, in_one_book=kept.setting.in_one_book)
            _write(own, game, kept.setting, kept.sections)
            for block in (it for section in kept.sections for it in section.blocks if isinstance(it, Figure)):
                own.renderer("book", game).drawing(block)  # This compiles its template.
            await printing.typesetter.rehearse(kept.chapter.parts[0])


def write_chapter(
    renderer: Renderer, game: ResolvedGame, sections: Sequence[BookSection], credit_in_front: bool = False
) -> Chapter:
    kicker = "" if game.game.has_markdown or game.game.opener else renderer.words("rules_of_play")
    kicker = renderer.words("with_house_rules") if game.loaded.changes else kicker
    runs: list[list[Matter]] = [[bound.opener(renderer, game, kicker)]]
    is_long = sum(it.letters for it in sections) > _LONG_BOOK
    entries, roaming = list[Entry](), [*game.spots(of_chapters_too=False)]
    for number, section in enumerate(sections, 1):
        record = section.record
        new_page = is_long and section.letters > _LONG_SECTION if record.new_page is None else record.new_page
        if new_page and number > 1 and is_long:
            runs.append([])
        elif new_page and number > 1:
            runs[-1].append(PageBreak())
        entry, matter = section.written(renderer)
        entries += [entry] * bool(record.title)
        runs[-1] += matter
        roaming += () if record.title else record.spots
    *earlier, items = map(with_breaks, runs)
    for name, make, minor in _CLOSING_SECTIONS:
        if matter := list(make(renderer, game)):
            entries.append(Entry(renderer.words(name), marks.anchor(game.id, f"back-{name}"), minor=minor))
            lead = renderer.words.phrases.get(f"{name}_lead", "")
            items += [bound.section(renderer, entries[-1].title, entries[-1].anchor, lead=lead, minor=minor), *matter]
    credit = bound.credit(renderer, game, "" if credit_in_front else renderer.words("credit_box"))
    imprint, credit = (credit, []) if credit_in_front else ([], credit)
    if credit:
        entries.append(Entry(renderer.words("credit_and_rights"), marks.anchor(game.id, "back-credit"), minor=True))
    used = {"source"}.union(*(it.used_marks for it in sections))
    used |= {"ruling" for _ in game.game.rulings} | {"changed" for _ in game.loaded.changes}
    if game.game.has_markdown and used <= {"source", "estimate"}:
        used = set()  # All of an author's own book is the author's, and each estimate is explained where it stands.
    costs = _OWN_BOOK if game.game.has_markdown else _COSTS
    parts = [
        bound.numbered_part(renderer, own, game.game.title, costs, art.spots(renderer, roaming[at :: len(runs)]))
        for at, own in enumerate([*earlier, items + credit])
    ]
    tagline = str(renderer.inline(game.opening().tagline))
    return Chapter(parts, entries, _terms(game, sections), used, tagline, imprint, _anchors(game, sections))


def _terms(game: ResolvedGame, sections: Sequence[BookSection]) -> list[tuple[str, str]]:
    """A heading that recurs, as "Actions" does in a bestiary, is no help in finding anything."""
    uses = Counter(title for section in sections for title in section.headings)
    found = [*(it for section in sections for it in section.terms), *(it for one in sections for it in one.cited_terms)]
    terms = [(it.words, it.anchor) for it in found if not it.heading or uses[it.heading] <= _MOST_USES]
    return terms + [(without_initials(term), _term_anchor(game, term)) for term, _ in game.glossary()]


def _term_anchor(game: ResolvedGame, term: str) -> str:
    return marks.anchor(game.id, f"term-{term.encode().hex()}")


def _house_rules(renderer: Renderer, game: ResolvedGame) -> Iterator[Item]:
    heads = [renderer.words(f"change_{it}") for it in ("what", "was", "now")]
    for house in game.house_rules():
        changes, marked = grids.plain_grid(heads, house.changes), blame(house.where, "the house rules")
        yield across(renderer.html("house-rules.html", house=house, changes=changes, blame=marked))


def _rulings(renderer: Renderer, game: ResolvedGame) -> Iterator[Item]:
    """A choice that the rules have printed is not printed again. Its ruling says where it is."""
    homes: dict[str, See] = {}
    chapters = game.chapters() if game.game.rulings else ()
    for block in marks.with_shown(it for section in chapters for it in section.blocks):
        if block.id and block.title and block.game == game.id and getattr(block, "kind", "") != "summary":
            for ruled in (it for it in block.text.pieces if isinstance(it, Ruled) and it.text and it.game == game.id):
                homes.setdefault(ruled.id, See(game.id, block.id, block.title))
    for ruling in game.rulings():
        anchor, marked = marks.ruling_anchor(game.id, ruling.id), blame(ruling.where, f"ruling '{ruling.id}'")
        home = renderer.inline(Prose((homes[ruling.id],))) if ruling.id in homes else ""
        html = renderer.html("ruling.html", ruling=ruling, home=home, anchor=anchor, blame=marked)
        yield in_column(html, renderer.page.columns)


def _claims(renderer: Renderer, game: ResolvedGame) -> Iterator[Item]:
    for claim in game.claims():
        if claim.printed:
            html = renderer.html("claim.html", claim=claim, blame=blame(claim.where, "a claim"))
            yield in_column(html, renderer.page.columns)


def _glossary(renderer: Renderer, game: ResolvedGame) -> Iterator[Item]:
    for term, meaning in game.glossary():
        anchor, marked = _term_anchor(game, term), blame(meaning.where, "the glossary")
        html = renderer.html("term.html", term=term, meaning=meaning, anchor=anchor, blame=marked)
        yield in_column(html, renderer.page.columns)


_CLOSING_SECTIONS = (
    ("house_rules_in_force", _house_rules, False),
    ("rulings", _rulings, False),
    ("figures_checked", _claims, True),
    ("glossary", _glossary, True),
)
"""The key of each one's title, what makes its items, and whether it is minor."""
