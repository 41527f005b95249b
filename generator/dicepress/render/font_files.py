"""A font's file, read and checked."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from dicepress.cache import digest, file_digest
from dicepress.layout.font_files import FontSet, plain_font
from dicepress.loading.files import read_bytes, shown
from dicepress.problems import Place, mistake
from dicepress.render.picture_files import data_address

MOST_FONT_BYTES = 30_000_000
_NO_EMBEDDING, _LICENCE_BITS, _BITMAPS_ONLY = 0x2, 0xF, 0x200
"""In the `fsType` of a font's OS/2 table."""
_EUROPEAN = ("LATIN", "GREEK", "CYRILLIC")


@dataclass(frozen=True)
class FontFile:
    path: Path
    data: bytes
    family: str
    weight: int | None
    """None if it is a variable font, which has them all."""
    italic: bool
    characters: frozenset[int]

    @property
    def address(self) -> str:
        return data_address("font/ttf", self.data)

    @cached_property
    def digest(self) -> str:
        return digest(self.data)

    @cached_property
    def is_for_another_script(self) -> bool:
        """Whether it was made for Japanese, say, or Arabic. Such fonts have Latin letters too, as an afterthought."""
        letters = (chr(code) for code in self.characters if chr(code).isalpha())
        scripts = Counter(unicodedata.name(letter, "CJK").split()[0] for letter in letters)
        if scripts.keys() & set(self.family.upper().split()) - {"LATIN", "SCRIPT", "OLD"}:
            return True
        european = sum(scripts.pop(script, 0) for script in _EUROPEAN)
        return max(scripts.values(), default=0) > european


class FontsInUse:
    """Finds the file that a galley knows only by its digest."""

    def __init__(self) -> None:
        self._unread: list[str] = []
        self._read: dict[str, bytes] = {}

    def add(self, fonts: FontSet) -> None:
        self._unread += [*fonts.bundled, *(font.path for font in fonts.own)]

    def by_digest(self, name: str) -> bytes:
        if name not in self._read:
            files = (plain_font(read_bytes(Path(path), MOST_FONT_BYTES)) for path in set(self._unread))
            self._read, self._unread = self._read | {digest(data): data for data in files}, []
        if name not in self._read:
            raise mistake(Place(), "a font was changed during the build. Build again.")
        return self._read[name]


def read_font(path: Path) -> FontFile:
    return _read(path, file_digest(path) if path.is_file() else "")


@lru_cache(maxsize=32)
def _read(path: Path, _version: str) -> FontFile:
    import uharfbuzz

    data, where = plain_font(read_bytes(path, MOST_FONT_BYTES)), Place(shown(path))
    face = uharfbuzz.Face(data)
    if not face.glyph_count or not face.unicodes:
        raise mistake(where, "this font cannot be read. Use a .ttf or .otf file.")
    licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if licence & _LICENCE_BITS == _NO_EMBEDDING or licence & _BITMAPS_ONLY:
        raise mistake(where, "this font's maker forbids putting it in a PDF. Use another, or a copy that allows it.")
    font, names, style = uharfbuzz.Font(face), uharfbuzz.OTNameIdPredefined, uharfbuzz.StyleTag
    weight = min(max(int(round(font.get_style_value(style.WEIGHT), -2)), 100), 900)
    return FontFile(
        path,
        data,
        face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or path.stem,
        None if any(axis.tag == "wght" for axis in face.axis_infos) else weight,
        bool(font.get_style_value(style.ITALIC)),
        frozenset(face.unicodes),
    )
