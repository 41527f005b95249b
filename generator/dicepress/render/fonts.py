"""The fonts of a look: those that a game or fanzine chooses, over those of its theme."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from dicepress import bundled
from dicepress.cache import digest
from dicepress.layout.font_files import FontSet, OwnFont
from dicepress.loading.files import inside
from dicepress.problems import mistake, suggest
from dicepress.render.font_files import FontFile, read_font
from dicepress.render.theme import Theme

_FILES_FOR_SCREEN = 3
_FONT_PACKAGE = "fontpkg_"
_PURPOSES = ("text", "headings", "sans")


@dataclass(frozen=True)
class _Family:
    name: str
    """What CSS calls it."""
    title: str
    """What a colophon calls it."""
    paths: tuple[Path, ...]
    own: bool
    """It is the project's, and not of an installed package."""

    @property
    def adds_a_script(self) -> bool:
        return self.own and read_font(self.paths[0]).is_for_another_script

    @property
    def has_bold(self) -> bool:
        return any((font.weight or 700) >= 600 for font in map(read_font, self.paths))


_SYMBOLS = [
    _Family(name, name, (bundled.TEMPLATES / "fonts" / f"{name.replace(' ', '')}.ttf",), own=False)
    for name in ("Symbola", "Noto Emoji")
]
"""No stack names these and they have no letters, so they supply only the symbols that all the others lack."""


class ChosenFonts:
    def __init__(
        self, theme: Theme, chosen: Mapping[str, Sequence[Path | str]], named: Sequence[str], folders: Sequence[Path]
    ) -> None:
        """`chosen` has files and families' names, by purpose. `named` are further families that templates use.

        The theme's font files are looked for in the `folders`.
        """
        self._theme, self._folders = theme, folders
        usual: dict[str, list[_Family]] = {
            purpose: self._families([self._located(it) if Path(it).suffix else it for it in names])
            for purpose, names in theme.fonts.items()
        }
        own = {purpose: self._families(chosen.get(purpose, ())) for purpose in (*usual, "fallback")}
        spare = [*own["fallback"], *(it for purpose in _PURPOSES for it in own[purpose] if it.adds_a_script)]
        self._stacks: dict[str, list[_Family]] = {}
        """For each purpose, the families in order of preference."""
        for purpose, families in usual.items():
            own[purpose] = first = [it for it in own[purpose] if not it.adds_a_script]
            stack = [*first, *spare, *families] if first else [*families, *spare]
            self._stacks[purpose] = list(dict.fromkeys([*stack, *usual["fallback"]]))
        self.names = {purpose: stack[0].name for purpose, stack in self._stacks.items()}
        """The family for each purpose, as CSS is to name it."""
        self.names["bold"] = self.names["text" if own["text"] and own["text"][0].has_bold else theme.bold_font]
        self.names["headlines"] = self.names["headings" if own["headings"] else theme.headline_font]
        declared = (name for name, files in theme.font_files.items() if not files[0].startswith(_FONT_PACKAGE))
        in_stacks = (family for stack in self._stacks.values() for family in stack)
        self._in_use = list(dict.fromkeys([*in_stacks, *map(self._named, (*declared, *named)), *_SYMBOLS]))

    def _families(self, chosen: Sequence[Path | str]) -> list[_Family]:
        """Files make one family, until there is a second for some weight and slant. That one starts another."""
        groups: list[list[FontFile] | str] = []
        for each in chosen:
            if isinstance(each, str):
                groups.append(each)
            elif group := next((it for it in groups if isinstance(it, list) and _fits(read_font(each), it)), None):
                group.append(read_font(each))
            else:
                groups.append([read_font(each)])
        return [self._named(it) if isinstance(it, str) else _own_family(it) for it in groups]

    def _named(self, name: str) -> _Family:
        for family, files in self._theme.font_files.items():
            if family.casefold().split() == name.casefold().split():
                own = not files[0].startswith(_FONT_PACKAGE)
                return _Family(str(family), str(family), tuple(map(self._located, files)), own)
        remedy = (
            f"Copy its .ttf or .otf files into the project, and name those. {suggest(name, self._theme.font_files)}"
        )
        raise mistake(name, f"the font '{name}' does not come with Dicepress. {remedy}")

    def _located(self, name: str) -> Path:
        """A file in a font package, written `PACKAGE/FILE`, or else in the project."""
        if packaged := _in_a_package(name):
            return packaged
        project = self._folders[-1]
        return inside(project, name, next((it for it in self._folders if (it / name).is_file()), project))

    @cached_property
    def for_layout(self) -> FontSet:
        files = [(path, family) for family in self._in_use for path in family.paths]
        return FontSet(
            tuple(str(path) for path, family in files if not family.own),
            tuple(OwnFont(str(path.absolute()), read_font(path).digest, it.name) for path, it in files if it.own),
            tuple(dict.fromkeys(map(self.preference, self._stacks))),
        )

    def preference(self, purpose: str) -> tuple[str, ...]:
        return tuple(family.name for family in self._stacks[purpose])

    @property
    def titles(self) -> list[str]:
        """The families that most of a book is set in, each once."""
        return list(dict.fromkeys(self._stacks[purpose][0].title for purpose in _PURPOSES))

    @cached_property
    def _for_labels(self) -> bytes:
        return read_font(self._stacks["sans"][0].paths[0]).data

    @cached_property
    def for_forms(self) -> bytes:
        """A field has only one font, so it takes whichever of the sans and its fallbacks has the most letters."""
        fonts = (read_font(family.paths[0]) for family in self._stacks["sans"])
        return max(fonts, key=lambda font: sum(chr(code).isalpha() for code in font.characters)).data

    def characters(self) -> frozenset[int]:
        """Those that the first file of some family has."""
        return frozenset().union(*(read_font(family.paths[0]).characters for family in self._in_use))

    def for_screen(self, text: str) -> list[FontFile]:
        """The sans family, cut down to the letters of some text."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"lnum", b"tnum", b"smcp")})
        fonts = map(read_font, self._stacks["sans"][0].paths[:_FILES_FOR_SCREEN])
        return [replace(it, data=uharfbuzz.subset(uharfbuzz.Face(it.data), wanted).blob.data) for it in fonts]

    def label_width(self, text: str) -> float:
        """In ems, for the lettering of charts, which is placed before there is a layout to measure."""
        import uharfbuzz

        font, buffer = uharfbuzz.Font(uharfbuzz.Face(self._for_labels)), uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, {"lnum": True})
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions or ()) / font.face.upem)


@cache
def _in_a_package(name: str) -> Path | None:
    package, _, file = name.partition("/")
    found = find_spec(package) if package.startswith(_FONT_PACKAGE) and package.isidentifier() else None
    return inside(Path(found.origin).parent / "files", file) if found and found.origin else None


def _fits(font: FontFile, group: list[FontFile]) -> bool:
    """Whether a font fills a gap in a family."""
    weights = {other.weight for other in group if other.italic == font.italic}
    taken = font.weight in weights or None in weights or (font.weight is None and bool(weights))
    return not taken and font.is_for_another_script == group[0].is_for_another_script


def _own_family(fonts: list[FontFile]) -> _Family:
    fonts = sorted(fonts, key=lambda font: (font.italic, abs((font.weight or 400) - 400)))
    name = f"Own {digest(*(font.digest for font in fonts))[:8]}"
    return _Family(name, fonts[0].family, tuple(font.path for font in fonts), own=True)
