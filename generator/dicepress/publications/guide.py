"""What each publication is for, who sees it, its paper and how to print it. The desk and the front page both say so."""

import re
from typing import NamedTuple

from dicepress.problems import Text
from dicepress.publications.catalogue import catalogue
from dicepress.render.look import Look
from dicepress.render.looks import Looks
from dicepress.render.shops import read_shops
from dicepress.render.theme import booklet_sheet
from dicepress.resolved import ResolvedProject

_SAME_SIZE = 1
"""In millimetres."""
_ENDING = re.compile(r"(.*)-(?:(booklet(?:-fronts|-backs)?|print-shop)|(\w+)-(interior|cover))")


class Kind(NamedTuple):
    """Each field but `format` is the key of a word, or the end of one."""

    title: str
    audience: str
    format: str
    """In pages.yaml."""
    how: str


_KINDS = {
    "compendium": Kind("guide_compendium", "everyone", "book", "book"),
    "fanzine": Kind("issue", "everyone", "book", "book"),
    "rulebook": Kind("rulebook", "everyone", "book", "book"),
    "referee-sheet": Kind("referee_sheet", "referee", "sheet", "sheet"),
    "sheet": Kind("", "everyone", "sheet", "sheet"),
    "roster": Kind("guide_roster", "players", "form", "form"),
    "teams": Kind("teams", "players", "form", "single"),
    "character-sheet": Kind("character_sheets", "players", "character_sheet", "form"),
    "characters": Kind("characters", "players", "character_sheet", "single"),
    "cards": Kind("cards", "everyone", "card_sheet", "cards"),
    "tables": Kind("random_tables", "referee", "book", "book"),
    "tables-pocket": Kind("pocket_tables", "referee", "form", "pocket"),
    "handouts": Kind("guide_handouts", "results", "referee", "copies"),
    "season": Kind("league_season", "results", "league", "single"),
    "fixtures": Kind("league_fixtures", "players", "league", "single"),
    "round": Kind("guide_round", "results", "referee", "copies"),
    "round-players": Kind("guide_round_players", "players", "players", "players"),
    "test-sheet": Kind("test_sheet", "referee", "test_sheet", "book"),
}


class About(NamedTuple):
    kind: str
    owner: str
    """The title of the game or league that it belongs to, if any."""
    title: str
    purpose: str
    audience: str
    has_results: bool
    paper: str
    how: str
    is_book: bool


def look_of(project: ResolvedProject, looks: Looks, name: str) -> Look:
    """That of the publication whose file has this name, less its ending."""
    loaded, (first, _, rest) = project.loaded, name.partition("/")
    if name in loaded.fanzines:
        return looks.of_fanzine(loaded.fanzines[name])
    league = loaded.leagues.get(rest.partition("/")[0]) if first == "leagues" else None
    game = project.games.get(league.league.game if league else first) if rest else None
    return looks.of(game.game if game else None)


def titles(project: ResolvedProject, name: str) -> tuple[str, str]:
    """That of the game or league that a publication belongs to, if any, and its own."""
    key, owner, title, number = _identify(project, name)
    return owner, title or project.words(_KINDS[key].title, number=number)


def about(project: ResolvedProject, looks: Looks, name: str, flip: str = "short") -> About:
    """`name` is a file's, such as `GAME/rulebook-booklet`. `flip` is the edge on which the printer turns a booklet."""
    words, ending, shop = project.words, "", ""
    if (parts := _ENDING.fullmatch(name)) and name not in catalogue(project):
        name, ending = parts[1], parts[2] or parts[4]
        shop = parts[3] and read_shops(looks.of(None).templates).shops[Text(parts[3])].name
    key, (owner, title) = _identify(project, name)[0], titles(project, name)
    kind, look = _KINDS[key], look_of(project, looks, name)
    page = look.page(kind.format)
    how = ending.replace("-", "_") or kind.how
    if ending:
        title = words(f"guide_as_{how}", title=title, shop=shop)
    folded = ending.startswith("booklet") and kind.how == "book"
    paper = booklet_sheet(look.pages, page.width, page.height)[0] if folded else _paper(look, page.width, page.height)
    return About(
        key,
        owner,
        title,
        words(f"guide_for_{key.replace('-', '_')}"),
        words(f"guide_seen_by_{kind.audience}"),
        kind.audience == "results",
        paper,
        words(f"guide_print_{how}", edge=words(f"edge_{flip}"), shop=shop),
        kind.how == "book",
    )


def _identify(project: ResolvedProject, name: str) -> tuple[str, str, str, str]:
    """Its kind, its owner's title, any title that its author gave it, and its round's number."""
    loaded, (first, _, rest) = project.loaded, name.partition("/")
    if issue := loaded.fanzines.get(name):
        return "fanzine", "", f"{issue.masthead} {issue.number}", ""
    if not rest:
        return name, "", "", ""
    league, _, part = rest.partition("/")
    if first == "leagues" and league in loaded.leagues:
        key, number = re.sub(r"-\d+", "", part) or "season", re.sub(r"\D", "", part)
        return key, str(loaded.leagues[league].league.title), "", number
    game = project.game(first).game
    if rest.startswith("sheet-"):
        return "sheet", str(game.title), str(game.sheets[Text(rest.removeprefix("sheet-"))].title), ""
    return rest, str(game.title), "", ""


def _paper(look: Look, width: float, height: float) -> str:
    short, long = sorted((width, height))
    for name, (across, down) in look.pages.sizes.items():
        if max(abs(across - short), abs(down - long)) < _SAME_SIZE:
            return name.capitalize()
    return f"{width:.0f} × {height:.0f} mm"
