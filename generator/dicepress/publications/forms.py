"""Roster forms and score sheets. Blank ones can be filled in on screen; filled ones are plain print."""

from collections.abc import Callable
from dataclasses import replace

from dicepress.blocks.roster import Roster
from dicepress.blocks.tally import Tally
from dicepress.evaluation.records import ScoreSheet
from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Item, Page
from dicepress.layout.parts import Part, SetPart
from dicepress.layout.typesetter import Fitted, together
from dicepress.publications.printing import Printing, Publication
from dicepress.publications.sheet import STYLES, masthead, with_notes
from dicepress.render.grids import roster_grid
from dicepress.render.items import across, listed_items
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

_MOST_SPARE_LINES = 24
Contents = Callable[[Renderer], list[Item]]


async def _form(printing: Printing, game: ResolvedGame, contents: Contents, field: str) -> list[Page]:
    """Upright unless it is better on its side, and with the tallest lines to write on that take no more pages."""
    typesetter, heights = printing.typesetter, printing.look_of(game).pages.line_heights

    def part(renderer: Renderer, line: float) -> Part:
        lined = replace(renderer, line=line, brief=True, fillable=bool(field))
        return Part(lined.style, contents(lined))

    async def on(kind: str) -> tuple[Renderer, Fitted]:
        usual = printing.renderer(kind, game, STYLES)
        fitted = await typesetter.fit(
            lambda size, _: part(usual.at(size), min(heights)), usual.page.points, dict(usual.page.fits)
        )
        return usual.at(fitted.size), fitted

    def faults(choice: tuple[Renderer, Fitted]) -> tuple[bool, int, float]:
        _, fitted = choice
        cramped = any(each.galley.cramped and each.galley.columns == 1 for each in fitted.part.items)
        return cramped, len(fitted.pages), -fitted.size

    choices = [await on("form")]
    if faults(choices[0])[:2] != (False, 1):
        choices.append(await on("wide_form"))
    renderer, fitted = min(choices, key=faults)
    count = len(fitted.pages)
    fitter = Fitter[SetPart]((it for it in heights if count == 1 or it <= renderer.look.pages.pencil_line), growth=0.4)
    for line in fitter:
        trial = await typesetter.set_part(part(renderer, line))
        fitter.report(trial, trial.load(count), trial.fits(count))
    return await with_notes(typesetter, renderer, fitter.best.pages(most_pages=count), field and f"{field}--notes")


def roster_contents(game: ResolvedGame, roster: Roster, lines: int, filled: bool) -> Contents:
    alike = [team for team in game.teams() if [it.id for it in team.columns] == [it.id for it in roster.columns]]
    fields = [(it.label, it.value, "" if filled else f"{roster.id}-{it.id}") for it in roster.fields]
    if not filled and all(it.id != "name" for it in roster.fields):
        fields.insert(0, (game.words("name"), "", f"{roster.id}-name"))
    aside = game.words("game_with_house_rules", game=game.game.title) if game.loaded.changes else game.game.title

    def contents(renderer: Renderer) -> list[Item]:
        head = masthead(renderer, roster.title, roster.form_title if filled else "", aside)
        players = roster_grid(roster, renderer.words, lines, renderer.line, not filled, alike)
        marked = blame(roster.where, f"roster '{roster.id}'")
        form = renderer.html("roster-form.html", roster=roster, fields=fields, players=players, blame=marked)
        return [
            Item(head, "heading"),
            across(form),
            *listed_items(renderer, (replace(it, wide=None) for it in roster.beside)),
        ]

    return contents


def _score_sheet_contents(game: ResolvedGame, sheet: ScoreSheet) -> Contents:
    fields = [(label, "", f"score-sheet-{number}") for number, label in enumerate(sheet.fields, 1)]

    def contents(renderer: Renderer) -> list[Item]:
        head = masthead(renderer, renderer.words("score_sheet"), "", game.game.title)
        blanks = [across(renderer.html("blanks.html", fields=fields))] if fields else []
        blocks = (replace(block, wide=isinstance(block, Tally) or None) for block in sheet.blocks)
        return [Item(head, "heading"), *blanks, *listed_items(renderer, blocks)]

    return contents


async def blank_forms(printing: Printing, game: ResolvedGame) -> Publication:
    forms = [_form(printing, game, roster_contents(game, it, it.lines, False), it.id) for it in game.forms()]
    if sheet := game.score_sheet():
        forms.append(_form(printing, game, _score_sheet_contents(game, sheet), "score-sheet"))
    return printing.publication(game, "forms", [page for pages in await together(forms) for page in pages])


async def teams(printing: Printing, game: ResolvedGame) -> Publication:
    """Each on its roster's form, with the form's spare lines for recruits."""
    rosters, forms = {form.id: form for form in game.forms()}, []
    for team, typed in zip(game.teams(), game.game.teams.values(), strict=True):
        roster = rosters[typed.roster]
        lines = max(len(team.players), min(roster.lines, _MOST_SPARE_LINES))
        forms.append(_form(printing, game, roster_contents(game, replace(team, beside=roster.beside), lines, True), ""))
    return printing.publication(game, "teams", [page for pages in await together(forms) for page in pages])
