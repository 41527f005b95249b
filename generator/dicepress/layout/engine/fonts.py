"""The fonts that WeasyPrint may use, and a note of which glyphs it draws from each."""

import os
import unicodedata
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import weasyprint.pdf.stream
from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, fontconfig, gobject, harfbuzz, pangoft2
from weasyprint.text.fonts import FontConfiguration, get_pango_font_key

from dicepress.cache import digest
from dicepress.layout.font_files import FontSet, OwnFont, plain_font
from dicepress.layout.galley import Face

ffi.cdef("""
    FcConfig * FcConfigCreate (void);
    void * g_object_ref (void *object);
    const float * hb_font_get_var_coords_design (hb_font_t *font, unsigned int *length);
    int hb_font_get_glyph_extents (hb_font_t *font, unsigned int glyph, int *extents);
    int hb_font_get_nominal_glyph (hb_font_t *font, unsigned int character, unsigned int *glyph);
""")

# For text in SVG, which CSS does not reach.
_LINING_FIGURES = b"""<fontconfig><match target="font">
<edit name="fontfeatures" mode="append"><string>lnum 1</string></edit></match></fontconfig>"""
_FILLS_ITS_BOX = slice(2, 4)
"""The width and height in HarfBuzz's extents of a glyph."""


class Fonts(FontConfiguration):  # type: ignore[misc]
    """The given fonts and none of the system's, so that pages come out the same on every machine."""

    def __init__(self, fonts: FontSet) -> None:
        self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, _LINING_FIGURES, True)
        self._copies = TemporaryDirectory(ignore_cleanup_errors=True)
        copies = {Path(self._copies.name, digest(font)): font for font in fonts.own}
        for path, font in copies.items():  # A copy cannot be saved over while it is in use.
            path.write_bytes(plain_font(Path(font.path).read_bytes()))
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, _renaming(copies), True)
        for file in (*map(Path, fonts.bundled), *copies):
            fontconfig.FcConfigAppFontAddFile(self._config, os.fsencode(file))
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        self._preferences = {first.casefold(): others for first, *others in reversed(fonts.preferences)}
        self.strut_layouts: dict[str, Any] = {}
        self.font_features: dict[bytes, Any] = {}

    def with_fallbacks(self, families: tuple[str, ...]) -> tuple[str, ...]:
        """A `font-family`, and then the families that supply the letters that its first one lacks."""
        return (*families, *self._preferences.get(families[0].casefold(), ()))

    def declared(self) -> dict[str, bytes]:
        """The files that `@font-face` rules have brought, by their digests."""
        files = (path.read_bytes() for path in self._folder.iterdir()) if self._folder else ()
        return {digest(data): data for data in files}


def _renaming(own: dict[Path, OwnFont]) -> bytes:
    """Fontconfig's XML that gives each file its family."""
    root = Element("fontconfig")
    for path, font in own.items():
        match = SubElement(root, "match", target="scan")
        SubElement(SubElement(match, "test", name="file"), "string").text = path.as_posix()
        SubElement(SubElement(match, "edit", name="family", mode="prepend"), "string").text = font.family
    return bytes(tostring(root, "utf-8"))


_faces: dict[Face, Any] = {}
"""WeasyPrint's record of each face, which is slow to make, and so is copied for each galley."""
_met: dict[Any, tuple[Face, float]] = {}
"""The face and size of each Pango font."""


def _identify(pango_font: Any) -> tuple[Face, float]:
    _, description, size = get_pango_font_key(pango_font)
    font = Font(pango_font, description, size)
    count = ffi.new("unsigned int *")
    axes = harfbuzz.hb_font_get_var_coords_design(font.hb_font, count)
    # The upper half of an index names an instance of a variable font, which its axes say too.
    face = Face(digest(font.file_content), font.index & 0xFFFF, tuple(axes[0 : count[0]]) if count[0] else ())
    font.hash, font.file_content = f"F{digest(face)[:7]}", b""
    _faces.setdefault(face, font)
    gobject.g_object_ref(pango_font)  # Or Pango could free it, and put another font at its address.
    return face, size


def _add_font(stream: Any, pango_font: Any) -> tuple[Any, float]:
    """Replaces WeasyPrint's method, which mistakes two files of one name and weight for one, and draws blanks."""
    if pango_font not in _met:
        _met[pango_font] = _identify(pango_font)
    face, size = _met[pango_font]
    if face not in stream._fonts:
        font = stream._fonts[face] = copy(_faces[face])
        font.widths, font.to_unicode, font.missing = {}, {}, {}
    return stream._fonts[face], size


weasyprint.pdf.stream.Stream.add_font = _add_font


def glyph_for(font: Any, character: str) -> int:
    """0 if the font has none."""
    glyph = ffi.new("unsigned int *")
    return int(glyph[0]) if harfbuzz.hb_font_get_nominal_glyph(font.hb_font, ord(character), glyph) else 0


def glyphs_used(fonts: dict[Face, Any]) -> dict[str, tuple[Face, dict[int, str]]]:
    return {
        font.hash: (face, {glyph: _read_as(font, glyph, letters) for glyph, letters in font.to_unicode.items()})
        for face, font in fonts.items()
    }


def _read_as(font: Any, glyph: int, letters: str) -> str:
    """For a font with no small capitals, Pango shrinks its capitals. They must be read as capitals wherever they are.

    It draws ß as two, the first of which stands for no letter.
    """
    capital = (letters or "ß").upper()[0]
    return capital if (letters or "ß").islower() and glyph_for(font, capital) == glyph else letters


def unprintable(fonts: dict[Face, Any]) -> Iterator[str]:
    """The characters that no font has, and those whose glyph is there but draws nothing."""
    extents = ffi.new("int[4]")
    for font in fonts.values():
        yield from map(chr, font.missing)
        for glyph, letters in font.to_unicode.items():
            visible = [letter for letter in letters if unicodedata.category(letter)[0] in "LNPS"]
            if visible and glyph < font.glyph_count:
                harfbuzz.hb_font_get_glyph_extents(font.hb_font, glyph, extents)
                if not any(extents[_FILLS_ITS_BOX]):
                    yield visible[0]
