"""A game's chapter: its rules, then its house rules, rulings, checked figures, glossary and credit."""

import functools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from msgspec import Struct, structs

from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.cache import digest
from dicepress.evaluation.records import Block, Cited, PageBreak, Prose, Ruled, Section, See
from dicepress.layout.columns import Costs
from dicepress.layout.flow import Item
from dicepress.layout.parts import Part, SetPart
from dicepress.layout.source_map import without_places
from dicepress.layout.typesetter import Typesetter, together
from dicepress.publications import bound
from dicepress.publications.bound import Entry
from dicepress.publications.index import asks, index_words, without_initials
from dicepress.publications.printing import Printing
from dicepress.render import art, grids, marks
from dicepress.render.items import across, block_items, in_column, with_breaks
from dicepress.render.kept_blocks import Matter
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.resolved.chapters import found_in

_MOST_PARTS, _MOST_USES = 30, 4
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


@dataclass
class KeptChapter:
    """A chapter that stays in memory from one book, or one edit, to the next."""

    key: str
    chapter: Chapter
    laid_out: dict[str, SetPart]
    """Its parts by their digests. After an edit, they are at first those from before it."""

    @functools.cached_property
    def _digests(self) -> list[str]:
        return [digest(without_places(repr(part)).encode()) for part in self.chapter.parts]

    async def parts(self, typesetter: Typesetter) -> list[SetPart]:
        async def laid_out(key: str, part: Part) -> SetPart:
            return self.laid_out.get(key) or await typesetter.set_part(part)

        parts = await together(map(laid_out, self._digests, self.chapter.parts))
        self.laid_out = dict(zip(self._digests, parts, strict=True))
        return parts


class _Holdings:
    """The anchors in a book of these games. A game is worked out only if something refers to it."""

    def __init__(self, project: ResolvedProject, games: Collection[str]) -> None:
        self._games = games
        self._of_game = functools.cache(lambda name: _anchors(project.game(name)))

    def __contains__(self, anchor: object) -> bool:
        game = str(anchor).rpartition("--")[0]
        return game in self._games and anchor in self._of_game(game)


def _blocks(game: ResolvedGame) -> list[Block]:
    return [block for section in game.chapters() for block in section.blocks]


def _anchors(game: ResolvedGame) -> set[str]:
    return marks.anchors(_blocks(game)) | {marks.ruling_anchor(game.id, name) for name in game.game.rulings}


async def chapter_of(printing: Printing, game: ResolvedGame, companions: Collection[str]) -> KeptChapter:
    """`companions` are the games in the same book, which references can give pages for."""
    inputs = await printing.checked(game.id)
    held = frozenset([game.id, *(it for it in printing.project.cited_by(game.id) if it in companions)])
    # An author's own book opens with its credit, as an imprint. Among other games, each chapter ends with its own.
    in_front = len(companions) <= 1 and (game.game.has_markdown or bool(printing.look_of(game).author))
    key = digest("chapter", printing.look_of(game).key, inputs, sorted(held), in_front)

    def write() -> Chapter:
        renderer = printing.renderer("book", game, bound.STYLES, _Holdings(printing.project, held))
        others = [printing.project.loaded.games[it].digest for it in sorted(held - {game.id})]
        return write_chapter(printing.keeping(renderer, game, (sorted(_anchors(game)), others)), game, in_front)

    kept: KeptChapter | None = printing.chapters.get((game.id, held, in_front))
    if kept is None or kept.key != key:
        kept = KeptChapter(key, printing.cache.recall(key, Chapter, write), kept.laid_out if kept else {})
        printing.chapters[game.id, held, in_front] = kept
    return kept


def write_chapter(renderer: Renderer, game: ResolvedGame, credit_in_front: bool = False) -> Chapter:
    kicker = "" if game.game.has_markdown or game.game.opener else renderer.words("rules_of_play")
    kicker = renderer.words("with_house_rules") if game.loaded.changes else kicker
    runs: list[list[Matter]] = [[bound.opener(renderer, game, kicker)]]
    is_long = sum(map(_letters, game.chapters())) > _LONG_BOOK
    entries, roaming = list[Entry](), [*game.spots(of_chapters_too=False)]
    for number, section in enumerate(game.chapters(), 1):
        new_page = is_long and _letters(section) > _LONG_SECTION if section.new_page is None else section.new_page
        if new_page and number > 1 and is_long:
            runs.append([])
        elif new_page and number > 1:
            runs[-1].append(PageBreak())
        entry, matter = _section(renderer, game, section, marks.anchor(game.id, f"chapter-{number}"))
        entries += [entry] * bool(section.title)
        runs[-1] += matter
        roaming += () if section.title else section.spots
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
    used = marks.used(_blocks(game)) | {"ruling" for _ in game.game.rulings} | {"changed" for _ in game.loaded.changes}
    if game.game.has_markdown and used <= {"source", "estimate"}:
        used = set()  # All of an author's own book is the author's, and each estimate is explained where it stands.
    costs = _OWN_BOOK if game.game.has_markdown else _COSTS
    parts = [
        bound.numbered_part(renderer, own, game.game.title, costs, art.spots(renderer, roaming[at :: len(runs)]))
        for at, own in enumerate([*earlier, items + credit])
    ]
    return Chapter(
        parts, entries, _terms(game), used, str(renderer.inline(game.opening().tagline)), imprint, _anchors(game)
    )


def _letters(section: Section) -> int:
    return sum(len(piece) for block in section.blocks for piece in block.text.pieces if isinstance(piece, str))


def _section(renderer: Renderer, game: ResolvedGame, section: Section, anchor: str) -> tuple[Entry, list[Matter]]:
    """Its line in the contents, and its title and blocks."""
    blocks, matter = list(section.blocks), list[Matter]()
    summary = all(isinstance(it, Rule) and it.kind == "summary" for it in blocks)
    if section.title and blocks and getattr(blocks[0], "level", None) == 0:
        # The chapter's heading is that of its opening words, if it has any.
        anchor = marks.anchor(game.id, blocks[0].id)
        blocks[:1] = [replace(blocks[0], id="")] * bool(blocks[0].text)
    if section.title:
        origin = _shared_origin(blocks)
        blocks = [replace(it, origin=None) for it in blocks] if origin else blocks
        title = bound.section(renderer, section.title, anchor, section.where, origin=origin, minor=summary)
        matter.append(structs.replace(title, spots=art.spots(renderer, section.spots)))
    columns = min(section.columns or renderer.page.columns, renderer.page.columns)
    matter += [it for block in blocks for it in block_items(renderer, block, columns)]
    return Entry(section.title, anchor, minor=summary, parts=_parts(section, game)), matter


def _shared_origin(blocks: Iterable[Block]) -> str | None:
    """If several blocks would all have the same tag, their chapter's title has it for them."""
    tagged = [marks.origin_of(block) for block in marks.with_shown(blocks) if block.origin]
    return tagged[0] if len(tagged) > 1 and set(tagged) in ({"host"}, {"editor"}) else None


def _parts(section: Section, game: ResolvedGame) -> tuple[tuple[str, str], ...]:
    """The sections of a chapter, for the contents. A long run of them, such as spells, is left to the index."""
    parts = [(it.title, marks.anchor(game.id, it.id)) for it in section.blocks if getattr(it, "level", None) == 1]
    return tuple(parts) if len(parts) <= _MOST_PARTS else ()


def _terms(game: ResolvedGame) -> list[tuple[str, str]]:
    blocks = list(marks.with_shown(_blocks(game)))
    uses = Counter(block.title for block in blocks if getattr(block, "level", None))
    openers = {block.where for it in game.chapters() if not it.title for block in it.blocks[:1]}
    terms = []
    for block in blocks:
        own = [block.title] * (isinstance(block, Rule | Table | Roster) and block.titled)
        if isinstance(block, Rule) and block.level is not None:
            # A heading that recurs, as "Actions" does in a bestiary, is no help in finding anything.
            useless = uses[block.title] > _MOST_USES or block.where in openers
            own = [] if useless else [index_words(block.title)]
        if not block.index_title or getattr(block, "kind", "") == "summary" or asks("".join(own), game.words):
            own = []
        terms += [(words, marks.anchor(block.game, block.id)) for words in (*block.index, *own) if words]
        if isinstance(block, Table) and block.as_entries:
            terms += [
                (it.name, marks.anchor(block.game, it.id))
                for it in block.rows
                if it.name != it.key or it.low is it.high is None
            ]
    terms += [(it.text, it.anchor) for it in found_in(tuple(_blocks(game)), Cited) if it.anchor]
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
    for block in marks.with_shown(_blocks(game)):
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
