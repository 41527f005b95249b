"""The keys that give a book a look of its own. A game has them, and dicepress.yaml has them for every game."""

from dicepress.model.base import BLANK, Model, PlainText, WordList


class Fonts(Model):
    """Each is a bundled family's name or font files in the project, in order of preference."""

    text: WordList = ()
    headings: WordList = ()
    sans: WordList = ()
    """For tables, boxes and referee sheets."""
    fallback: WordList = ()
    """Only for the letters that the others lack."""


class Design(Model):
    author: PlainText = BLANK
    cover: PlainText = BLANK
    """A picture in the project."""
    cover_words: bool | None = None
    """False if the cover's picture has its own title."""
    theme: PlainText = BLANK
    """classic, zine, legible, or a folder of the project's own."""
    page: PlainText = BLANK
    """The size of books: a4, a5, a6, letter, half-letter, or a size such as 6x9in or 140x210mm."""
    fonts: Fonts = Fonts()
