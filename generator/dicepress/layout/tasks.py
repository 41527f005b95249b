"""What worker processes do. The engine is imported here, late, so that only they need WeasyPrint and Pango."""

from dicepress.layout.galley import BlankPage, Fragment, Galley, Style


def warm_up() -> None:
    import dicepress.layout.engine.setting  # noqa: F401


def blank_page(style: Style) -> BlankPage:
    from dicepress.layout.engine import setting

    return setting.blank_page(style)


def set_galleys(style: Style, fragments: list[Fragment]) -> list[Galley]:
    from dicepress.layout.engine import setting

    return setting.set_galleys(style, fragments)
