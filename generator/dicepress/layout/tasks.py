"""What worker processes do. The engine is imported here, late, so that only they need WeasyPrint and Pango."""

import gc

from dicepress.layout.galley import BlankPage, Fragment, Galley, Style

_LIKELIEST_LANGUAGE = "en"
_NEW_OBJECTS_WORTH_FREEING = 50_000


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

    # Between tasks all the earlier boxes are garbage, so this is the cheapest time to free them.
    if gc.get_count()[0] > _NEW_OBJECTS_WORTH_FREEING:
        gc.collect(1)
    return setting.set_galleys(style, fragments)
