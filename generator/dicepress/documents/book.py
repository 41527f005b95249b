"""The compendium and the rulebooks. A game's chapter is the same HTML in both, so the press sets it once."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.documents import marks
from dicepress.documents.backmatter import Backmatter, Term, index, section_of, term_anchor
from dicepress.documents.plan import Part, Publication, Settings
from dicepress.documents.typography import text
from dicepress.documents.volume import Entry, Volume
from dicepress.evaluation.records import Block, Prose
from dicepress.resolved import ResolvedGame, ResolvedProject

_LONG_CONTENTS = 22


@dataclass(frozen=True)
class _Chapter:
    parts: list[Part]
    entries: list[Entry]
    terms: list[Term]


def _blocks(game: ResolvedGame) -> list[Block]:
    return [block for section in game.chapters() for block in section.blocks]


def _holds(games: Sequence[ResolvedGame], introduction: Prose = Prose()) -> set[str]:  # noqa: B008
    rulings = {marks.ruling_anchor(game.id, name) for game in games for name in game.game.rulings}
    return rulings | marks.anchors([introduction, *(block for game in games for block in _blocks(game))])


def _marks(games: Sequence[ResolvedGame]) -> set[str]:
    used = marks.used(block for game in games for block in _blocks(game))
    used |= {"ruling" for game in games if game.game.rulings}
    return used | {"changed" for game in games if game.loaded.changes}


def _chapter(volume: Volume, game: ResolvedGame) -> _Chapter:
    title, flow, entries = str(game.game.title), volume.flow(), []
    kicker = "With house rules" if game.loaded.changes else "The rules of play"
    flow.heading(volume.opener(game, marks.anchor(game.id, "chapter-0"), kicker))
    for number, section in enumerate(game.chapters(), 1):
        entries.append(Entry(section.title, marks.anchor(game.id, f"chapter-{number}")))
        flow.heading(volume.section(section.title, entries[-1].anchor, section.where))
        flow.add(section.blocks)
    entries += Backmatter(volume, flow, game).add_all()
    terms = [
        Term(words, marks.anchor(block.game, block.id), title)
        for block in marks.with_shown(_blocks(game))
        for words in (*block.index, *[block.title] * isinstance(block, Rule | Table | Roster))
        if words
    ]
    terms += [Term(term, term_anchor(game, term), title) for term, _ in game.glossary()]
    return _Chapter(volume.parts(flow, game.id, title), entries, terms)


def rulebook(game: ResolvedGame, settings: Settings) -> Publication:
    volume, title = Volume(game.project.loaded, settings, _holds([game])), str(game.game.title)
    chapter, tagline = _chapter(volume, game), volume.compositor.inline(game.opening().tagline)
    front = volume.flow()
    entries = [*chapter.entries, Entry("Index", "index")]
    volume.contents(front, entries, columns=len(entries) > _LONG_CONTENTS)
    volume.key(front, _marks([game]), str(game.game.host))
    parts = (
        volume.cover(game.id, "Rulebook", title, tagline, where=game.game.title.where),
        *volume.parts(front, game.id),
        *chapter.parts,
        index(volume, chapter.terms, game.id),
        volume.back_cover(game.id, title, [tagline]),
    )
    return volume.publication(f"{game.id}/rulebook", f"{title}: rulebook", parts, game.id)


def compendium(desk: ResolvedProject, settings: Settings) -> Publication:
    manifest, games, introduction = desk.loaded.manifest, list(desk.games.values()), desk.introduction()
    volume = Volume(desk.loaded, settings, _holds(games, introduction))
    chapters = [_chapter(volume, game) for game in games]
    entries = []
    for game, chapter in zip(games, chapters, strict=True):
        entries.append(
            Entry(str(game.game.title), marks.anchor(game.id, "chapter-0"), volume.compositor.accent(game.id))
        )
        entries += [entry for entry in chapter.entries if len(games) == 1 or not entry.minor]
    front = volume.flow()
    volume.contents(
        front, [*entries, Entry("Index", "index", volume.compositor.accent())], columns=len(entries) > _LONG_CONTENTS
    )
    if introduction:
        front.heading(volume.section("Introduction", "introduction", introduction.where, level=1))
        prose = volume.compositor.prose_slugs(introduction, volume.measure)
        front.across(section_of(marks.blame(introduction.where, "the introduction"), prose))
    volume.key(front, _marks(games))
    title, few = str(manifest.title), games if len(games) <= 6 else []
    names = " · ".join(str(game.game.title).replace(" ", "\u00a0") for game in few)
    taglines = [
        Markup("<b>{}</b><br>{}").format(text(game.game.title), volume.compositor.inline(game.opening().tagline))
        for game in few
    ]
    kicker = f"Edited by {manifest.editor}" if manifest.editor else "Rules, odds and rulings"
    parts = (
        volume.cover("", kicker, title, text(manifest.subtitle), names, manifest.title.where),
        *volume.parts(front),
        *(part for chapter in chapters for part in chapter.parts),
        index(volume, [term for chapter in chapters for term in chapter.terms]),
        volume.back_cover("", title, taglines),
    )
    return volume.publication("compendium", title, parts)
