"""What follows a game's rules: house rules, rulings, checked figures, glossary and credit. And a book's index."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf
from typing import NamedTuple

from markupsafe import Markup

from dicepress.blocks.rule import Rule
from dicepress.documents import marks
from dicepress.documents.compositor import kept_whole
from dicepress.documents.flow import Flow, Leaf, body, in_columns
from dicepress.documents.grid import Grid, GridRow
from dicepress.documents.metrics import BOLD, SANS
from dicepress.documents.plan import Part
from dicepress.documents.slugs import Frame, Slug, framed, held
from dicepress.documents.typography import text
from dicepress.documents.volume import Entry, Volume
from dicepress.evaluation.records import Prose, Ruling
from dicepress.resolved import ResolvedGame


class Term(NamedTuple):
    """Something to look up in the index."""

    words: str
    anchor: str
    game: str


def section_of(attributes: str, slugs: list[Slug], hold: float = 0, kind: str = "") -> list[Slug]:
    frame = Frame(f'<section{attributes} class="{kind or "block"}">', "</section>", 0 if kind else 0.7)
    return held(framed(frame, slugs), hold, 0)


def term_anchor(game: ResolvedGame, term: str) -> str:
    return marks.anchor(game.id, f"term-{term.encode().hex()}")


class Backmatter:
    """Adds a game's closing sections to its flow, and lists them for the contents."""

    def __init__(self, volume: Volume, flow: Flow, game: ResolvedGame) -> None:
        self.volume, self.flow, self.game, self.inline = volume, flow, game, volume.compositor.inline
        self.entries: list[Entry] = []

    def add_all(self) -> list[Entry]:
        for add in (self.house_rules, self.rulings, self.claims, self.glossary, self.credit):
            add()
        return self.entries

    def _section(self, title: str, name: str, lead: str = "") -> None:
        self.entries.append(
            Entry(title, marks.anchor(self.game.id, f"back-{name}"), minor=name in {"claims", "glossary"})
        )
        slug = self.volume.section(title, self.entries[-1].anchor)
        self.flow.heading(slug)
        if lead:
            self.flow.heading(self.volume.lead(lead))

    def house_rules(self) -> None:
        if houses := self.game.house_rules():
            self._section("House Rules in Force", "house")
        for house in houses:
            rule = Rule(game=self.game.id, id="", title=house.title, where=house.where, text=house.why)
            words = self.volume.compositor.slugs(rule, self.flow.measure)
            rows = [GridRow(list(map(text, change))) for change in house.changes]
            grid = Grid([Markup("What"), Markup("Was"), Markup("Now")], rows).slugs(self.flow.measure)
            self.flow.across(held(words, after=inf) + section_of(marks.blame(house.where, "the house rules"), grid))

    def rulings(self) -> None:
        if rulings := self.game.rulings():
            lead = "What the source leaves open, what the editor chose, and why. Overrule any of them."
            self._section("Rulings", "rulings", lead)
        for ruling in rulings:
            self.flow.narrow(*(self._ruling(ruling, it.width) for it in (self.flow.column, self.flow.measure)))

    def _ruling(self, ruling: Ruling, room: float) -> list[Slug]:
        paragraph = self.volume.paragraph
        question = Markup('<span class="accent">R{}</span>\u00a0 {}').format(
            ruling.number, self.inline(ruling.question)
        )
        choice = self.inline(ruling.choice) + (marks.CHANGED if ruling.changed else "")
        if ruling.others:
            choice = Markup("<small>{}:</small> {}").format(text(ruling.reading.replace("_", " ")), choice)
        slugs = held(paragraph(question, room, "question", BOLD, 0.1), inf, inf)
        slugs += paragraph(choice + Markup(" <i>{}</i>").format(self.inline(ruling.why)), room, gap=0.1)
        for name, reading in ruling.others:
            other = Markup("Or <small>{}:</small> {}").format(text(name.replace("_", " ")), self.inline(reading))
            slugs += paragraph(other, room, gap=0.1)
        id = Markup(' id="{}"').format(marks.ruling_anchor(self.game.id, ruling.id))
        return section_of(id + marks.blame(ruling.where, f"ruling '{ruling.id}'"), slugs, 5)

    def claims(self) -> None:
        if not (claims := self.game.claims()):
            return
        lead = "Each was worked out again from the rules as published, and agrees as far as it is stated."
        self._section("Figures Checked", "claims", lead)
        rows = [
            GridRow(
                [
                    text(claim.text) + ("" if claim.origin == "source" else Markup(" ") + marks.tag(claim.origin)),
                    text(claim.stated),
                    text(claim.computed),
                ],
                marks.blame(claim.where, "a claim"),
            )
            for claim in claims
        ]
        grid = Grid([Markup("Figure"), Markup("Stated"), Markup("Computed")], rows, keyed=False)
        slugs = kept_whole(grid.slugs(self.flow.measure), "Figures checked", self.flow.measure, firmly=False)
        self.flow.across(section_of("", slugs))

    def glossary(self) -> None:
        if terms := self.game.glossary():
            self._section("Glossary", "glossary")
        for term, meaning in terms:
            html = Markup("<b>{}.</b> {}").format(text(term.rstrip(".")), self.inline(meaning))
            attributes = f' id="{term_anchor(self.game, term)}"{marks.blame(meaning.where, "the glossary")}'
            slugs = self.volume.paragraph(html, self.flow.column.width)
            self.flow.narrow(section_of(attributes, slugs, 9, "term"))

    def credit(self) -> None:
        if slugs := credit(self.volume, self.game):
            self.entries.append(Entry("Credit and Rights", marks.anchor(self.game.id, "back-credit"), minor=True))
            self.flow.across(slugs)


def credit(volume: Volume, game: ResolvedGame, title: str = "Credit and rights") -> list[Slug]:
    opening = game.opening()
    if not opening.credit and not opening.rights:
        return []
    words = Prose(
        (*opening.credit.pieces, "\n\n", *opening.rights.pieces),
        opening.credit.where if opening.credit else opening.rights.where,
        opening.credit.pictures + opening.rights.pictures,
    )
    box = Rule(game=game.id, id="back-credit", title=title, where=words.where, text=words, kind="box")
    return volume.compositor.slugs(box, volume.measure)


def _filed(words: str) -> str:
    """How a term is filed: without its article, accents, capitals or plural s."""
    bare = "".join(it for it in unicodedata.normalize("NFD", words.casefold()) if it.isalnum() or it in " -")
    for article in ("the ", "a ", "an "):
        bare = bare.removeprefix(article)
    return bare.strip().removesuffix("s") or bare


def _initial(filed: str) -> str:
    return filed[0].upper() if filed[:1].isalpha() else "0–9"


def _inverted(words: str) -> str:
    article, _, rest = words.partition(" ")
    words = f"{rest}, {article.lower()}" if rest and article.lower() in {"the", "a", "an"} else words
    return words if words[1:2].isdigit() else words[:1].upper() + words[1:]


def _pages(terms: Iterable[Term], numbers: Mapping[str, int]) -> Markup:
    pages = {numbers[term.anchor]: term.anchor for term in terms}
    return Markup(", ").join(Markup('<a href="#{}">{}</a>').format(pages[page], page) for page in sorted(pages))


def index(volume: Volume, terms: Sequence[Term], game: str = "") -> Part:
    """A term that several games use gives each game's pages."""
    filed: dict[str, list[Term]] = defaultdict(list)
    for term in terms:
        filed[_filed(term.words)].append(term)

    def line(same: list[Term], numbers: Mapping[str, int]) -> Markup:
        games = [(name, list(its)) for name, its in groupby(same, lambda term: term.game)]
        pages = [
            (Markup("<i>{}</i>\u00a0").format(text(name)) if len(games) > 1 else Markup()) + _pages(its, numbers)
            for name, its in games
        ]
        return text(_inverted(same[0].words)) + Markup("\u00a0 ") + Markup("; ").join(pages)

    def pages(numbers: Mapping[str, int], lettered: bool) -> list[Leaf]:
        count, every = volume.page.columns + 1, list[Slug]()
        room = volume.measure.column(count).width
        for initial, keys in groupby(sorted(filed), _initial):
            slugs = [Slug(Markup('<p class="initial accent">{}</p>').format(initial), 1.8, inf)] * lettered
            for key in keys:
                entry = volume.paragraph(line(filed[key], numbers), room - 1, "entry", SANS, 0)
                slugs += held(entry, inf, 1)
            every += held(slugs, after=0) if lettered else section_of("", slugs)
        top = volume.section("Index", "index", level=1)
        return in_columns(top, every, count, volume.measure)

    def document(numbers: Mapping[str, int]) -> str:
        """The letters over the groups are given up if that saves a page."""
        leaves = min(pages(numbers, True), pages(numbers, False), key=len)
        return volume.document(body(leaves), game)

    furniture = volume.compositor.furniture(volume.page, volume.compositor.accent(game))
    return Part(document, furniture=replace(furniture, head_on_first_page=False))
