"""Which publications a project has content for."""

import re
from collections.abc import Callable
from functools import partial

from dicepress.documents import book, booklet, fanzine, forms, handouts, sheet
from dicepress.documents.plan import Publication, Settings
from dicepress.resolved import ResolvedGame, ResolvedProject

_SHOWN = re.compile(r"\{\{\s*show\b|!\[")
Maker = Callable[[ResolvedGame, Settings], Publication]


def publications(desk: ResolvedProject, settings: Settings) -> dict[str, Callable[[], Publication]]:
    found: dict[str, Callable[[], Publication]] = {"compendium": partial(book.compendium, desk, settings)}
    for game in desk.games.values():
        found |= {f"{game.id}/{name}": partial(make, game, settings) for name, make in _of_game(game).items()}
    if any(f"{name}/tables" in found for name in desk.games):
        found["tables"] = partial(booklet.all_tables, desk, settings)
    return found | {name: partial(fanzine.fanzine, desk, name, settings) for name in desk.loaded.fanzines}


def _of_game(desk: ResolvedGame) -> dict[str, Maker]:
    game = desk.game
    random = any(layout.die for layout in desk.evaluator.tables.values())
    makers: list[tuple[str, Maker, object]] = [
        ("rulebook", book.rulebook, True),
        (
            "referee-sheet",
            sheet.referee_sheet,
            game.sheet or any(it.brief for it in game.rules.values()) or _brief(desk),
        ),
        ("roster", forms.blank_forms, game.rosters or game.score_sheet),
        ("teams", forms.teams, game.teams),
        ("tables", booklet.game_tables, random),
        ("tables-pocket", booklet.pocket, random),
        ("handouts", handouts.handouts, game.match or game.strips),
    ]
    return {name: make for name, make, wanted in makers if wanted}


def _brief(desk: ResolvedGame) -> bool:
    """Whether rules with no briefs are short enough to be a sheet as they stand."""
    texts = [rule.text for rule in desk.game.rules.values() if rule.kind == "rule"]
    return 0 < sum(len(text) + 150 + 1_500 * len(_SHOWN.findall(text)) for text in texts) < 8_000
