"""A league on paper: the season so far, the fixtures for the players, and each round's handouts."""

from dataclasses import replace

from dicepress.evaluation.records import Block
from dicepress.layout.flow import Item
from dicepress.layout.parts import Part
from dicepress.layout.typesetter import together
from dicepress.publications import handouts
from dicepress.publications.printing import Printing, Publication
from dicepress.publications.sheet import with_notes
from dicepress.render.items import across, listed_items
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved.league_blocks import LeagueBlocks
from dicepress.resolved.resolved_league import ResolvedLeague

_STYLES = ("match.css", "handout.css", "league.css")


async def season(printing: Printing, league: ResolvedLeague, for_players: bool) -> Publication:
    """The players' version is made without any result."""
    game = printing.project.game(league.game.id)
    usual = printing.renderer("league", game, _STYLES)
    title, words, blocks = str(league.league.title), league.words, LeagueBlocks(league, before_play=for_players)
    usual, margins = await handouts.with_foot(
        printing, game, usual, title, words("league_fixtures" if for_players else "league_season")
    )

    def make(points: float, _: int) -> Part:
        return Part(usual.at(points).style, season_items(usual.at(points), blocks), margins)

    fitted = await printing.typesetter.fit(make, usual.page.points, dict(usual.page.fits))
    pages = await with_notes(printing.typesetter, usual.at(fitted.size), fitted.pages) if for_players else fitted.pages
    called = words("for_the_players", title=title) if for_players else title
    return Publication(called, handouts.numbered(pages), words.language)


def season_items(renderer: Renderer, blocks: LeagueBlocks) -> list[Item]:
    league, words, game = blocks.league, blocks.words, blocks.resolved.game
    kind = words(
        f"league_{league.kind.replace('-', '_')}" + "_twice" * (league.meet == "twice"), count=len(blocks.names)
    )
    champions, has_results = blocks.champions(), any(it.outcome for it in blocks.fixtures.values())
    spoils = any(it.codes for it in blocks.fixtures.values())
    head = renderer.html(
        "league-head.html",
        kicker=f"{game.game.title} · {kind}",
        whose=words("players_copy") if blocks.before_play else words("referee_copy") if spoils else "",
        secret=spoils,
        title=str(league.title),
        introduction=game.prose(league.text, room="paragraphs"),
        summary=words("league_champions" if len(champions) == 1 else "league_shared", teams=", ".join(champions))
        if champions
        else "",
        blame=blame(league.title.where, "the league's heading"),
    )
    top = blocks.bracket() or (blocks.table() if has_results else [])
    extras = [*blocks.odds(), *blocks.leaders(), *blocks.casualties()] if has_results else blocks.odds()
    rounds: list[Block] = blocks.results()
    items = [across(head, "heading"), *listed_items(renderer, top)]
    for title, listed in (("league_results" if has_results else "league_fixtures", rounds), ("league_form", extras)):
        if listed:
            items.append(across(renderer.html("bar.html", title=words(title), origin="source", blame=""), "title"))
            items += listed_items(renderer, listed)
    return items


async def round_handouts(
    printing: Printing, league: ResolvedLeague, number: int, for_players: bool, duplex: bool
) -> Publication:
    """It has no pages if every result of the round has been typed in."""
    game, words = printing.project.game(league.game.id), league.words
    title = words("title_of", game=league.league.title, publication=LeagueBlocks(league).round_name(number))
    named = (replace(it, title=title) for it in league.handouts(number))
    copies = await together(handouts.match_copies(printing, game, it, duplex) for it in named)
    pages = [page for both in copies for copy in both[: 1 if for_players else 2] for page in copy]
    return Publication(words("for_the_players", title=title) if for_players else title, pages, words.language)
