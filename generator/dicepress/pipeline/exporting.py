"""Blocks as files of their own, for editors who lay out their own pages."""

from collections.abc import Sequence

from dicepress.blocks.figure import Figure
from dicepress.blocks.table import Table
from dicepress.exchange.exporters import Format, export_block
from dicepress.layout.typesetter import together
from dicepress.pipeline.files import as_pdf
from dicepress.pipeline.session import Session
from dicepress.publications.single_pages import cropped, listing
from dicepress.render.theme import Settings
from dicepress.resolved import ResolvedProject


def exported(
    session: Session,
    project: ResolvedProject,
    game_id: str,
    names: Sequence[str],
    form: Format,
    settings: Settings,
    width: float | None,
) -> list[bytes]:
    """`width` is that of a PDF or PNG, in millimetres."""
    printing, game = session.printing(project, settings), project.game(game_id)
    blocks = game.blocks(names)
    if form not in ("pdf", "png"):
        renderer = printing.renderer("export", game)

        def draw(figure: Figure) -> str:
            return renderer.look.pictures.inlined(str(renderer.html("figure.svg", drawn=renderer.drawing(figure))))

        return [export_block(game, block, form, draw) for block in blocks]
    from dicepress.pdf.raster import for_print

    pages = session.run(together(cropped(printing, game, block, width) for block in blocks), project.loaded)
    pdfs = [as_pdf(publication, printing.look_of(game)) for publication in pages]
    return pdfs if form == "pdf" else list(map(for_print, pdfs))


def page_of_rolls(session: Session, project: ResolvedProject, rolls: Table, seed: int, settings: Settings) -> bytes:
    printing, game = session.printing(project, settings), project.games.get(rolls.game)
    return as_pdf(session.run(listing(printing, game, rolls, seed), project.loaded), printing.look_of(game))
