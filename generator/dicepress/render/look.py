"""How a project is to look: its templates, theme, fonts, page sizes and pictures, each read once."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from dicepress.bundled import TEMPLATES
from dicepress.cache import Cache, code_version, digest, digest_files
from dicepress.loading.files import read_bytes, read_text, shown
from dicepress.problems import Place, mistake, suggest
from dicepress.prose import polished
from dicepress.render import colours, svg
from dicepress.render.fonts import ThemeFonts
from dicepress.render.sandbox import Templates
from dicepress.render.theme import PageFormat, Pages, Settings, Theme, page_format, read_data
from dicepress.words import ENGLISH, Words

_BASE_THEME = "classic"
_MOST_PIXELS_ACROSS = 2400
MOST_PIXELS_TOGETHER = 2_000_000_000


def text(plain: str, words: Words = ENGLISH) -> Markup:
    """Plain text as HTML."""
    return escape("—" if plain == "-" else polished(plain, words))


def blame(where: Place, name: str = "") -> Markup:
    """The attributes by which the layout names the author of a fault."""
    place = Markup(' data-where="{}"').format(str(where)) if where.file else Markup()
    return place + (Markup(' data-name="{}"').format(name) if name else "")


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


@dataclass(frozen=True)
class Photograph:
    address: str
    width: int
    height: int


class Look:
    def __init__(self, project: Path, settings: Settings, cache: Cache) -> None:
        self.project, self.settings, self._cache = project, settings, cache
        themes = {
            path.parent.name: path.parent
            for root in (TEMPLATES, project / "templates")
            for path in sorted(root.glob("themes/*/theme.yaml"))
        }
        if settings.theme not in themes:
            remedy = f"{suggest(settings.theme, themes)} Or add templates/themes/{settings.theme}/theme.yaml."
            raise mistake(settings.theme, f"there is no theme '{settings.theme}'. {remedy}")
        bundled = TEMPLATES / "themes" / _BASE_THEME, TEMPLATES / "publications", TEMPLATES / "web", TEMPLATES
        filters: dict[str, Any] = {it.__name__: it for it in (colours.tint, colours.shade, colours.is_pale)}
        self._words = ENGLISH
        filters["text"] = lambda plain: text(plain, self._words)
        names = {"mono": settings.mono, "large": settings.large, "marked": blame}
        self.templates = Templates(project, list(dict.fromkeys([themes[settings.theme], *bundled])), filters, names)
        self._drawing_budget = svg.drawing_budget()
        self._formats: dict[str, PageFormat] = {}
        self._pictures: dict[Path, svg.Drawing | Photograph] = {}

    @cached_property
    def key(self) -> str:
        """Changes with anything that could change how a record is printed."""
        return self._key_now()

    def start_again(self, project: Path, settings: Settings) -> bool:
        """Makes it ready for another build. False if that build needs a new Look."""
        self.templates.start_again()
        self._drawing_budget.start_again()
        self._pictures.clear()
        same = (project, settings) == (self.project, self.settings)
        return same and "key" in vars(self) and self.key == self._key_now()

    def _key_now(self) -> str:
        folders = TEMPLATES, self.project / "templates"
        found = {path: path.relative_to(folder) for folder in folders for path in folder.rglob("*")}
        names = sorted(name.as_posix() for name in found.values())
        own_fonts = [path for path in self.fonts.paths if path.is_relative_to(self.project)]
        return digest(code_version(), self.settings, names, digest_files([*found, *own_fonts]))

    @cached_property
    def theme(self) -> Theme:
        return read_data(Theme, "theme.yaml", self.templates)

    @cached_property
    def pages(self) -> Pages:
        return read_data(Pages, "pages.yaml", self.templates)

    @cached_property
    def fonts(self) -> ThemeFonts:
        return ThemeFonts(self.theme, self.project)

    def render(self, template: str, data: dict[str, Any], words: Words) -> Markup:
        self._words = words  # For the filter `text`.
        return Markup(self.templates.render(template, data))

    def page(self, kind: str) -> PageFormat:
        if kind not in self._formats:
            self._formats[kind] = page_format(self.pages, kind, self.settings)
        return self._formats[kind]

    def ink(self, colour: str) -> str:
        """An accent as it is printed."""
        return colours.shade(colour, 0) if self.settings.mono else colours.deepened(colour, self.theme.lightest_ink)

    def drawing(self, source: str, file: str, name: str) -> svg.Drawing:
        return svg.drawing(source, file, name, self.settings.mono, self.fonts.names["sans"], self._drawing_budget)

    def picture(self, path: Path) -> svg.Drawing | Photograph:
        if path not in self._pictures and path.suffix.lower() == ".svg":
            self._pictures[path] = self.drawing(read_text(path), shown(path), f"picture-{digest(path.name)[:8]}")
        elif path not in self._pictures:
            self._pictures[path] = self._photograph(path)
        return self._pictures[path]

    def _photograph(self, path: Path) -> Photograph:
        from dicepress.render import photographs

        width, height = photographs.measure(path)
        sizes = (it.width * it.height for it in self._pictures.values() if isinstance(it, Photograph))
        if width * height + sum(sizes) > MOST_PIXELS_TOGETHER:
            excess = f"with this one, the project's pictures have more than {MOST_PIXELS_TOGETHER:,} pixels."
            raise mistake(Place(shown(path)), f"{excess} Save them smaller: {_MOST_PIXELS_ACROSS:,} a side is enough.")

        def prepare() -> Photograph:
            kind, data = photographs.prepared(path, self.settings.mono, _MOST_PIXELS_ACROSS)
            return Photograph(data_address(kind, data), width, height)

        key = digest(code_version("render"), self.settings.mono, read_bytes(path, photographs.MOST_BYTES))
        return self._cache.recall(key, Photograph, prepare)
