"""What worker processes do. The engine is imported here, late, so that only they need WeasyPrint and Pango."""

import gc

from dicepress.layout.galley import BlankPage, Fragment, Galley, Style

_LIKELIEST_LANGUAGE = "en"


def warm_up() -> None:
    """Loads what the first layout would otherwise wait for."""
    import pyphen

    import dicepress.layout.engine.setting  # noqa: F401

    pyphen.Pyphen(lang=_LIKELIEST_LANGUAGE)
    gc.freeze()


def blank_page(style: Style) -> BlankPage:
    from dicepress.layout.engine import setting

    return setting.blank_page(style)


def set_galleys(style: Style, fragments: list[Fragment]) -> list[Galley]:
    from dicepress.layout.engine import setting

    return setting.set_galleys(style, fragments)
