"""Plain text as HTML."""

from markupsafe import Markup, escape

from dicepress.prose import polished


def text(plain: str) -> Markup:
    return escape("—" if plain == "-" else polished(plain))
