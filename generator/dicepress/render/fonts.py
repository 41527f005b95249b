"""Font files: a theme's, and a fanzine's own."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from dicepress.cache import digest
from dicepress.loading.files import inside, read_bytes, shown
from dicepress.problems import Place, mistake, suggest
from dicepress.render.theme import Theme

MOST_FONT_BYTES = 30_000_000
_FILES_FOR_SCREEN = 3
_FONT_PACKAGE = "fontpkg_"
_NO_EMBEDDING, _LICENCE_BITS, _BITMAPS_ONLY = 0x2, 0xF, 0x200
"""In the `fsType` of a font's OS/2 table."""


@dataclass(frozen=True)
class FontFile:
    data: bytes
    family: str
    weight: int | None
    """None if it is a variable font, which has them all."""
    italic: bool
    characters: frozenset[int]

    @property
    def address(self) -> str:
        return f"data:font/ttf;base64,{b64encode(self.data).decode()}"


def read_font(path: Path) -> FontFile:
    import uharfbuzz

    data, where = read_bytes(path, MOST_FONT_BYTES), Place(shown(path))
    if data.startswith(b"wOF"):
        data = _unpacked(data)
    face = uharfbuzz.Face(data)
    if not face.glyph_count or not face.unicodes:
        raise mistake(where, "this font cannot be read. Use a .ttf or .otf file.")
    licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if licence & _LICENCE_BITS == _NO_EMBEDDING or licence & _BITMAPS_ONLY:
        raise mistake(where, "this font's maker forbids putting it in a PDF. Use another, or a copy that allows it.")
    font, names, style = uharfbuzz.Font(face), uharfbuzz.OTNameIdPredefined, uharfbuzz.StyleTag
    weight = min(max(int(round(font.get_style_value(style.WEIGHT), -2)), 100), 900)
    return FontFile(
        data,
        face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or path.stem,
        None if any(axis.tag == "wght" for axis in face.axis_infos) else weight,
        bool(font.get_style_value(style.ITALIC)),
        frozenset(face.unicodes),
    )


def _unpacked(web_font: bytes) -> bytes:
    """A WOFF file as a plain font. Empty if it is damaged."""
    from io import BytesIO

    from fontTools.ttLib import TTFont

    try:
        with TTFont(BytesIO(web_font)) as font:
            font.flavor = None
            font.save(plain := BytesIO())
    except Exception:  # A damaged font can fail anywhere in its parser.
        return b""
    return plain.getvalue()


class ThemeFonts:
    def __init__(self, theme: Theme, project: Path) -> None:
        self.families = {family: [_located(it, project) for it in files] for family, files in theme.font_files.items()}
        self.paths = [path for files in self.families.values() for path in files]
        self.names = {purpose: self.family(name) for purpose, name in theme.fonts.items()}
        """The family for each purpose, spelt as `font_files` has it."""
        self._sans_files = self.families[self.names["sans"]]

    def family(self, name: str) -> str:
        for family in self.families:
            if family.casefold().split() == name.casefold().split():
                return family
        remedy = f"Copy its .ttf or .otf files into the project, and name those. {suggest(name, self.families)}"
        raise mistake(name, f"the font '{name}' does not come with Dicepress. {remedy}")

    @cached_property
    def by_digest(self) -> dict[str, bytes]:
        return {digest(data): data for data in map(Path.read_bytes, self.paths)}

    @cached_property
    def for_forms(self) -> bytes:
        return self._sans_files[0].read_bytes()

    def characters(self) -> frozenset[int]:
        """Those that the regular weight of some family has."""
        return frozenset().union(*(read_font(files[0]).characters for files in self.families.values()))

    def for_screen(self, text: str) -> list[FontFile]:
        """The sans family, cut down to the letters of some text."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"lnum", b"tnum", b"smcp")})
        fonts = map(read_font, self._sans_files[:_FILES_FOR_SCREEN])
        return [replace(it, data=uharfbuzz.subset(uharfbuzz.Face(it.data), wanted).blob.data) for it in fonts]

    def label_width(self, text: str) -> float:
        """In ems, for the lettering of charts, which is placed before there is a layout to measure."""
        import uharfbuzz

        font, buffer = uharfbuzz.Font(uharfbuzz.Face(self.for_forms)), uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, {"lnum": True})
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions or ()) / font.face.upem)


def _located(name: str, project: Path) -> Path:
    """A file in a font package, written `PACKAGE/FILE`, or else in the project."""
    package, _, file = name.partition("/")
    found = find_spec(package) if package.startswith(_FONT_PACKAGE) and package.isidentifier() else None
    if found and found.origin:
        return inside(Path(found.origin).parent / "files", file)
    read_font(path := inside(project, name))
    return path


@dataclass(frozen=True)
class Typeface:
    """An editor's choice of fonts for one purpose."""

    families: tuple[str, ...]
    """In order of preference: each supplies the letters that those before it lack."""
    files: tuple[tuple[str, FontFile], ...] = ()
    """Each with the family that CSS is to call it."""

    @property
    def has_bold(self) -> bool:
        return any(font.weight is None or font.weight >= 600 for _, font in self.files)


def typeface(chosen: Sequence[Path | str], purpose: str, usual: str, fonts: ThemeFonts) -> Typeface:
    groups: list[list[FontFile]] = []
    for font in (read_font(it) for it in chosen if isinstance(it, Path)):
        # A second file for a weight and slant that is already there can only be meant as a fallback.
        free = (it for it in groups if all((font.weight, font.italic) != (other.weight, other.italic) for other in it))
        if group := next(free, None):
            group.append(font)
        else:
            groups.append([font])
    files = tuple((f"{purpose} {number}", font) for number, group in enumerate(groups, 1) for font in group)
    named = [fonts.family(it) for it in chosen if isinstance(it, str)]
    return Typeface(tuple(dict.fromkeys([*(name for name, _ in files), *named, usual])), files)
