"""Which publications a project has content for."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from dicepress.model import Project
from dicepress.publications import (
    books,
    cards,
    character_sheets,
    fanzine,
    forms,
    handouts,
    league,
    random_tables,
    sheet,
)
from dicepress.publications.printing import Printing, Publication
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.resolved.resolved_league import ResolvedLeague

_SHOWN = re.compile(r"\{\{\s*show\b|!\[")
_SHOWN_ID = re.compile(r"show(?:\s|\\n)+(?:[\w-]+\.)?(\w+)")
_LETTERS_ON_A_SHEET, _LETTERS_FOR_A_RULE, _LETTERS_FOR_A_PICTURE = 8_000, 150, 1_500


class Recipe(NamedTuple):
    make: Callable[[Printing], Awaitable[Publication]]
    game: str = ""
    """The game that it belongs to, if it prints no other."""
    inputs: Callable[[], object] | None = None
    """For one that checks what it prints as it goes: gives all that it is made from."""

    async def checked(self, printing: Printing) -> Publication:
        """The publication, after the check that finds every mistake in its game at once."""
        if self.game and not self.inputs:
            await printing.checked(self.game)
        return await self.make(printing)


def catalogue(project: ResolvedProject, duplex: bool = True) -> dict[str, Recipe]:
    """Everything that a project can print, by the name of its file. Nothing is worked out yet."""
    games = list(project.games.values())
    found = {}
    if with_books := [game for game in games if game.has_book]:
        found["compendium"] = Recipe(partial(books.compendium, games=with_books))
    for game in games:
        found |= {
            f"{game.id}/{name}": Recipe(partial(make, game=game), game.id) for name, make in _of_game(game).items()
        }
    if with_tables := [game for game in games if f"{game.id}/tables" in found]:
        found["tables"] = Recipe(partial(random_tables.booklet, games=with_tables))
    for resolved in project.leagues.values():
        found |= _of_league(resolved, duplex)
    return found | {name: Recipe(partial(fanzine.fanzine, name=name)) for name in project.loaded.fanzines}


def may_print_balances(project: Project, name: str) -> bool:
    """Whether a publication, named as for --only, may hold a balance table. Those take far longer than all else."""
    game, _, what = name.partition("/")
    if game not in project.games or not what or what.startswith("rulebook"):
        return True
    games = [loaded.game for loaded in project.games.values()]
    balances = {name for it in games for name in it.section("balances")}
    listed = (name for it in games for name in it.model_copy(update={"book": ()}).shown_ids())
    return not balances.isdisjoint([*listed, *_SHOWN_ID.findall(repr(games))])


def _of_league(resolved: ResolvedLeague, duplex: bool) -> dict[str, Recipe]:
    def season() -> object:
        return resolved.key, resolved.game.prose(resolved.league.text, room="paragraphs")

    def round_of(number: int) -> object:
        return resolved.rules_key, resolved.league.title, resolved.league.kind, resolved.rolled_in(number)

    name, whole = f"leagues/{resolved.loaded.id}", partial(league.season, league=resolved)
    found = {
        name: Recipe(partial(whole, for_players=False), resolved.game.id, season),
        f"{name}/fixtures": Recipe(partial(whole, for_players=True), resolved.game.id, season),
    }
    for number in resolved.rolled_rounds:
        for ending in ("", "-players"):
            make = partial(
                league.round_handouts, league=resolved, number=number, for_players=bool(ending), duplex=duplex
            )
            found[f"{name}/round-{number}{ending}"] = Recipe(make, resolved.game.id, partial(round_of, number))
    return found


def _of_game(resolved: ResolvedGame) -> dict[str, Callable[..., Awaitable[Publication]]]:
    game, sheets = resolved.game, resolved.game.character_sheets.values()
    random = any(table.die or table.weights or isinstance(table.rows, list) for table in game.tables.values())
    makers: list[tuple[str, Callable[..., Awaitable[Publication]], object]] = [
        ("rulebook", books.rulebook, resolved.has_book),
        ("referee-sheet", sheet.referee_sheet, game.sheet or _has_sheet(resolved)),
        *((f"sheet-{name}", partial(sheet.referee_sheet, name=name), True) for name in game.sheets),
        ("roster", forms.blank_forms, game.rosters or game.score_sheet),
        ("teams", forms.teams, game.teams),
        ("character-sheet", character_sheets.blank_sheets, game.character_sheets),
        ("characters", character_sheets.characters, any(it.characters or it.source for it in sheets)),
        ("cards", cards.cards, game.cards),
        ("tables", lambda printing, game: random_tables.booklet(printing, [game], game), random),
        ("tables-pocket", random_tables.pocket, random),
        ("handouts", handouts.sample, game.match or game.strips),
    ]
    return {name: make for name, make, wanted in makers if wanted}


def _has_sheet(game: ResolvedGame) -> bool:
    """Whether its rules have briefs, or are short enough to be a sheet as they stand."""
    rules = game.game.rules.values()
    texts = [rule.text for rule in rules if rule.kind == "rule" and rule.level is None]
    lengths = (len(text) + _LETTERS_FOR_A_RULE + _LETTERS_FOR_A_PICTURE * len(_SHOWN.findall(text)) for text in texts)
    return any(rule.brief for rule in rules) or 0 < sum(lengths) < _LETTERS_ON_A_SHEET
