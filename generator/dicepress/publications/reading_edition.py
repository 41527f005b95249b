"""A whole game for a small screen: one file that works offline. Its script adds only search and rolling."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import unescape

from markupsafe import Markup

from dicepress.evaluation.records import Block, Prose, Ruled, Section
from dicepress.layout.source_map import without_places
from dicepress.publications.printing import Printing
from dicepress.publications.rolling import rolling_data
from dicepress.render import marks
from dicepress.render.items import whole_block
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame
from dicepress.resolved.chapters import found_in

_SCRIPT_WORDS = "web_found", "web_roll", "web_roll_yourself", "roll_different_on", "or_more", "label", "and"
_INERT = {ord(letter): f"\\u{ord(letter):04x}" for letter in "<>&'"}
"""So that no words of a game can end the element that holds the script's data."""
_DEEPEST_IN_CONTENTS = 2


def _sections(game: ResolvedGame) -> list[Section]:
    """The book, then the random tables and teams that it leaves to other publications."""
    sections = list(game.chapters())
    shown = marks.anchors(block for section in sections for block in section.blocks)
    extras: dict[str, Iterable[Block]] = {"random_tables": game.random_tables(), "teams": game.teams()}
    for name, blocks in extras.items():
        if rest := tuple(block for block in blocks if marks.anchor(block.game, block.id) not in shown):
            sections.append(Section(game.words(name), rest, rest[0].where))
    return sections


def _chapter(renderer: Renderer, game: ResolvedGame, number: int, section: Section) -> dict[str, object]:
    anchor = marks.anchor(game.id, f"chapter-{number}")
    levels = ((block, getattr(block, "level", None)) for block in section.blocks if block.title)
    # A chapter's opening words have no heading but the chapter's own.
    entries = [
        (anchor if level == 0 else marks.anchor(block.game, block.id), block.title)
        for block, level in levels
        if (level or 0) <= _DEEPEST_IN_CONTENTS
    ]
    body = Markup().join(whole_block(renderer, block) for block in section.blocks)
    return {"title": section.title, "anchor": anchor, "entries": entries, "body": body}


def _cited_in(rulings: Iterable[str], blocks: Iterable[Block]) -> dict[str, list[tuple[str, str]]]:
    """By each ruling's anchor, the anchors and titles of the blocks that cite it."""
    found: dict[str, dict[str, str]] = {anchor: {} for anchor in rulings}
    for block in blocks:
        for ruled in found_in((block, getattr(block, "brief", Prose())), Ruled) if block.id else ():
            citing = found.get(marks.ruling_anchor(ruled.game, ruled.id), {})
            citing[marks.anchor(block.game, block.id)] = block.title or block.id
    return {anchor: list(citing.items()) for anchor, citing in found.items()}


def _script(renderer: Renderer, game: ResolvedGame, blocks: Iterable[Block]) -> dict[str, str]:
    """The page's policy names the script by its digest, so no other can run."""
    script = renderer.html("reading-tools.js")
    data = rolling_data(game, blocks) | {"words": {key: game.words.phrases[key] for key in _SCRIPT_WORDS}}
    return {
        "script": script,
        "script_digest": b64encode(sha256(script.encode()).digest()).decode(),
        "script_data": Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).translate(_INERT)),
    }


def reading_edition(printing: Printing, game: ResolvedGame) -> str:
    sections, opening = _sections(game), game.opening()
    rulings = {marks.ruling_anchor(game.id, ruling.id): ruling for ruling in game.rulings()}
    blocks = list(marks.with_shown(block for section in sections for block in section.blocks))
    holds = marks.anchors(blocks) | rulings.keys()
    renderer = printing.keeping(printing.renderer("screen", game, holds=holds), game, holds)
    inline = renderer.inline
    data = {
        "title": game.game.title,
        "tagline": inline(opening.tagline),
        "facts": [(label, inline(figure)) for label, figure in opening.facts],
        "chapters": [_chapter(renderer, game, *each) for each in enumerate(sections, 1)],
        "house": [(rules.title, inline(rules.why), rules.changes) for rules in game.house_rules()],
        "rulings": [
            (
                anchor,
                it.number,
                *map(inline, (it.question, it.choice, it.why)),
                [inline(other) for _, other in it.others],
            )
            for anchor, it in rulings.items()
        ],
        "cited_in": _cited_in(rulings, blocks),
        "has_marks": bool(rulings or marks.used(blocks) - {"source", "estimate"}),
        **_script(renderer, game, blocks),
        "glossary": [(term, inline(meaning)) for term, meaning in game.glossary()],
        "credit": [inline(prose) for prose in (opening.credit, opening.rights) if prose],
    }
    fonts = renderer.look.fonts.for_screen(unescape(renderer.html("reading-edition.html", web_fonts=(), **data)))
    # Nothing in it may tell of the machine that made it.
    return renderer.look.pictures.inlined(
        without_places(renderer.html("reading-edition.html", web_fonts=fonts, **data))
    )
