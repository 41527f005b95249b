"""How one game, fanzine or compendium is to look: its theme's templates, its fonts, its page sizes and its cover."""

from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from dicepress.cache import Cache
from dicepress.layout.photographs import Photograph, Pixels
from dicepress.problems import Place
from dicepress.prose import polished
from dicepress.render import colours, svg
from dicepress.render.font_files import FontsInUse, read_font
from dicepress.render.fonts import ChosenFonts
from dicepress.render.picture_files import PictureFiles, data_address
from dicepress.render.sandbox import Templates
from dicepress.render.template_files import with_addresses
from dicepress.render.theme import PageFormat, Pages, Settings, Theme, page_format
from dicepress.words import ENGLISH, Words

_TEMPLATES_WORDS = ContextVar("words", default=ENGLISH)


def text(plain: str, words: Words) -> Markup:
    """Plain text as HTML."""
    return escape("—" if plain == "-" else polished(plain, words))


def text_filter(plain: str) -> Markup:
    """The same in the language of the template that is being rendered. What is HTML already stays as it is."""
    return plain if isinstance(plain, Markup) else text(plain, _TEMPLATES_WORDS.get())


def blame(where: Place, name: str = "") -> Markup:
    """The attributes by which the layout names the author of a fault."""
    place = Markup(' data-where="{}"').format(str(where)) if where.file else Markup()
    return place + (Markup(' data-name="{}"').format(name) if name else "")


@dataclass(frozen=True)
class Look:
    key: str
    """Changes with anything that could change how a record is printed."""
    settings: Settings
    templates: Templates
    theme: Theme
    pages: Pages
    fonts: ChosenFonts
    font_files: FontsInUse
    pictures: PictureFiles
    """These two serve all of a project's looks, since a compendium's chapters may each have their own."""
    author: str
    cover: Path | None
    cover_words: bool
    _formats: dict[str, PageFormat] = field(default_factory=dict, init=False)

    @cached_property
    def inks(self) -> str:
        """Those of its pictures: colour, grey or black."""
        return "black" if self.theme.black_and_white else "grey" if self.settings.mono else "colour"

    @property
    def cache(self) -> Cache:
        return self.pictures.cache

    @property
    def has_dice(self) -> bool:
        """Whether its covers and openings are decorated with Dicepress's own dice."""
        return not (self.cover or self.author)

    def render(self, template: str, data: dict[str, Any], words: Words) -> Markup:
        _TEMPLATES_WORDS.set(words)
        html = self.templates.render(template, data)
        return Markup(with_addresses(html, self._address_of) if self.templates.uses_the_projects else html)

    def page(self, kind: str) -> PageFormat:
        if kind not in self._formats:
            self._formats[kind] = page_format(self.pages, kind, self.settings)
        return self._formats[kind]

    def ink(self, colour: str) -> str:
        """An accent as it is printed."""
        return colours.deepened(colour, self.theme.lightest_ink) if self.inks == "colour" else colours.shade(colour, 0)

    def drawing(self, source: str, file: str, name: str, words: Words, font: str = "drawings") -> svg.Drawing:
        return self.pictures.drawing(source, file, name, self.inks, ", ".join(self.fonts.preference(font)), words)

    def picture(self, path: Path, words: Words) -> svg.Drawing | Photograph:
        return self.pictures.picture(path, self.inks, ", ".join(self.fonts.preference("drawings")), words)

    def font(self, name: str) -> bytes:
        return self.font_files.by_digest(name)

    def font_for_forms(self) -> bytes:
        return self.fonts.for_forms

    def photographs(self, widths: Mapping[str, float]) -> Iterator[tuple[str, Pixels]]:
        return self.pictures.for_print(widths)

    def _address_of(self, name: str) -> str:
        """That of a picture or font that lies among the templates."""
        path = self.templates.file(name)
        if path.suffix.lower() in (".ttf", ".otf", ".woff", ".woff2"):
            return read_font(path).address
        if isinstance(picture := self.picture(path, _TEMPLATES_WORDS.get()), Photograph):
            return picture.address
        opening = f'<svg xmlns="http://www.w3.org/2000/svg"{picture.attributes}>'
        return data_address("image/svg+xml", f"{opening}{picture.inner}</svg>".encode())
