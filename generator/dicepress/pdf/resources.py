"""The fonts, pictures and patterns that pages' ink uses, each in the PDF once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Protocol

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object

from dicepress.layout.flow import Page
from dicepress.layout.galley import Face, Galley
from dicepress.layout.photographs import Pixels
from dicepress.pdf.content import with_background
from dicepress.pdf.embedding import embed, every_glyph
from dicepress.pdf.images import Images
from dicepress.pdf.writing import PdfFile

_USE = re.compile(rb"(/\S+) (Do|gs|sh|scn|SCN)\b")
_KINDS = {b"Do": "/XObject", b"gs": "/ExtGState", b"sh": "/Shading", b"scn": "/Pattern", b"SCN": "/Pattern"}


class Files(Protocol):
    """The fonts and photographs that pages name."""

    def font(self, name: str) -> bytes:
        """By its digest."""

    def font_for_forms(self) -> bytes:
        """The one that is typed into fields."""

    def photographs(self, widths: Mapping[str, float]) -> Iterable[tuple[str, Pixels]]:
        """Each named one, to be printed so many CSS pixels wide."""


class Resources:
    def __init__(self, file: PdfFile, files: Files) -> None:
        self._file, self._pdf, self._files = file, file.workshop, files
        self._fonts = self._pdf.make_indirect(Dictionary())
        self._glyphs: dict[str, tuple[Face, dict[int, str]]] = {}
        self._declared_fonts: dict[str, bytes] = {}
        self._of_galleys: dict[str, Object] = {}
        self._images = Images(self._pdf)
        self._on_page: dict[str, dict[int, None]] = defaultdict(dict)

    def renamed(self, ink: bytes, galley: Galley, to_page: Matrix) -> bytes:
        """A galley's own names for its pictures would clash with another's, so each is called after its number."""
        if galley.key not in self._of_galleys:
            self._of_galleys[galley.key] = self._imported(galley)
        own, numbers = self._of_galleys[galley.key], dict[tuple[str, str], int]()

        def rename(use: re.Match[bytes]) -> bytes:
            key = kind, name = _KINDS[use[2]], use[1].decode()
            if key not in numbers:
                made = own[kind][name]
                numbers[key] = self._file.adopt(self._moved(made, to_page) if kind == "/Pattern" else made)
                self._on_page[kind][numbers[key]] = None
            return b"/R%d %s" % (numbers[key], use[2])

        return _USE.sub(rename, ink)

    def _moved(self, pattern: Object, to_page: Matrix) -> Object:
        """A pattern is fixed to the page, and not to what it fills, so each piece needs its own copy."""
        copy = self._pdf.make_stream(pattern.read_bytes())
        for key in sorted(pattern.keys() - {"/Length", "/Filter"}):
            copy[key] = pattern[key]
        copy.Matrix = list((Matrix(*map(float, pattern.Matrix.as_list())) @ to_page).shorthand)
        return copy

    def of_page(self, page: Page) -> str:
        """Its dictionary of resources, once all of its ink has been renamed."""
        for galley in {id(piece.galley): piece.galley for piece in with_background(page)}.values():
            for name, (face, glyphs) in galley.faces.items():
                known = self._glyphs.setdefault(name, (face, {}))[1]
                if not glyphs.keys() <= known.keys():
                    known |= glyphs | known
        self._declared_fonts |= page.blank.fonts
        used, self._on_page = self._on_page, defaultdict(dict)
        kinds = (f"{kind}<<{''.join(f'/R{it} {it} 0 R' for it in numbers)}>>" for kind, numbers in used.items())
        return f"<</Font {self._file.adopt(self._fonts)} 0 R{''.join(kinds)}>>"

    def _imported(self, galley: Galley) -> Object:
        with pikepdf.open(BytesIO(galley.resources)) as source:
            resources = self._pdf.copy_foreign(source.Root.Resources)
        self._share(resources)
        return resources

    def _share(self, resources: Object) -> None:
        """Gives the PDF's own fonts and photographs to these resources, and to those of every form that they hold."""
        resources.Font = self._fonts
        self._images.share(resources.XObject)
        masks = [state.SMask.G for _, state in resources.ExtGState.items() if Name.SMask in state]
        forms = [form for _, form in (*resources.XObject.items(), *resources.Pattern.items())]
        for inner in (*forms, *masks):
            if Name.Resources in inner:
                self._share(inner.Resources)

    def form_font(self) -> int:
        data = self._files.font_for_forms()
        return self._file.adopt(embed(self._pdf, data, Face("", 0, ()), every_glyph(data)))

    def finish(self) -> None:
        for name, (face, glyphs) in sorted(self._glyphs.items()):
            data = self._declared_fonts.get(face.file) or self._files.font(face.file)
            self._fonts[f"/{name}"] = embed(self._pdf, data, face, glyphs)
        self._images.fill(self._files.photographs)
