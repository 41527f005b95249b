"""Pages into one PDF, with each font and picture in it once."""

import zlib
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import NamedTuple, Protocol

import pikepdf
from pikepdf import Dictionary, Name, Object, ObjectStreamMode, Pdf, String

from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import Face, Galley
from dicepress.layout.photographs import Pixels
from dicepress.layout.units import POINTS_PER_PIXEL
from dicepress.pdf.content import Numbers, ink_of, with_background
from dicepress.pdf.embedding import embed, every_glyph
from dicepress.pdf.images import Images
from dicepress.pdf.navigation import Navigation


class Files(Protocol):
    """The fonts and photographs that pages name."""

    def font(self, name: str) -> bytes:
        """By its digest."""

    def font_for_forms(self) -> bytes:
        """The one that is typed into fields."""

    def photographs(self, widths: Mapping[str, float]) -> Iterable[tuple[str, Pixels]]:
        """Each named one, to be printed so many CSS pixels wide."""


class About(NamedTuple):
    """What a PDF says of itself."""

    title: str
    language: str
    author: str = ""
    first_page: int = 1
    duplex: str = ""
    """If it must be printed at its actual size: PDF's name for how the sheet is turned, such as `Simplex`."""


class Binder:
    """Takes pages one at a time and keeps only their compressed ink, so that thousands need not be held at once."""

    def __init__(self, about: About, files: Files, anchors: Mapping[str, int]) -> None:
        """`anchors` gives the page number of everything that is referred to."""
        self._about, self._files, self._anchors = about, files, anchors
        self._pdf = Pdf.new()
        self._navigation = Navigation(self._pdf)
        self._fonts = self._pdf.make_indirect(Dictionary())
        self._glyphs: dict[str, tuple[Face, dict[int, str]]] = {}
        self._declared_fonts: dict[str, bytes] = {}
        self._resources: dict[str, Object] = {}
        self._images = Images(self._pdf)
        self._count = 0

    def extend(self, pages: Iterable[Page], with_navigation: bool = True) -> None:
        for page in pages:
            self._add(page, with_navigation)

    def _add(self, page: Page, with_navigation: bool) -> None:
        width, height = (round(side * POINTS_PER_PIXEL, 3) for side in (page.blank.width, page.blank.height))
        numbers = Numbers(self._anchors, page.number or self._about.first_page + self._count, page.last)
        resources = Dictionary(Font=self._fonts, XObject=Dictionary())
        made = self._pdf.make_indirect(Dictionary(Type=Name.Page, MediaBox=[0, 0, width, height], Resources=resources))
        scale = POINTS_PER_PIXEL
        content = [b"%f 0 0 %f %f %f cm" % (scale, -scale, page.shift * scale, height)]
        if page.upside_down:
            content.insert(0, b"-1 0 0 -1 %f %f cm" % (width, height))
        for galley in {id(piece.galley): piece.galley for piece in with_background(page)}.values():
            for name, (face, glyphs) in galley.faces.items():
                self._glyphs[name] = face, glyphs | self._glyphs.get(name, (face, {}))[1]
        for piece in with_background(page):
            ink = ink_of(piece, numbers)
            if piece.galley.resources:
                name = f"/Piece{len(content)}"
                made.Resources.XObject[name], ink = self._form(piece, page, ink), f"{name} Do".encode()
            content.append(b"q 1 0 0 1 %.3f %.3f cm\n%s\nQ" % (piece.x, piece.y, ink))
            if with_navigation and not page.upside_down:
                self._navigation.note(made, page, piece, numbers)
        if len(content) > 1:
            made.Contents = self._pdf.make_stream(zlib.compress(b"\n".join(content), 3), Filter=Name.FlateDecode)
        self._pdf.pages.append(pikepdf.Page(made))
        self._declared_fonts |= page.blank.fonts
        self._count += 1

    def _form(self, piece: Piece, page: Page, ink: bytes) -> Object:
        """Ink that uses pictures or patterns goes in a form of its own, where their names cannot clash."""
        if piece.galley.key not in self._resources:
            self._resources[piece.galley.key] = self._imported(piece.galley)
        width, height = page.blank.width, page.blank.height
        box = [round(side) for side in (-piece.x - width, -piece.y - height, 2 * width - piece.x, 2 * height - piece.y)]
        form = self._pdf.make_stream(ink, Type=Name.XObject, Subtype=Name.Form, BBox=box)
        form.Resources = self._resources[piece.galley.key]
        return form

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

    def finish(self) -> bytes:
        pdf, about = self._pdf, self._about
        for name, (face, glyphs) in sorted(self._glyphs.items()):
            data = self._declared_fonts.get(face.file) or self._files.font(face.file)
            self._fonts[f"/{name}"] = embed(pdf, data, face, glyphs)
        self._images.fill(self._files.photographs)
        self._navigation.finish(self._form_font)
        pdf.Root.PageLabels = Dictionary(Nums=[0, Dictionary(S=Name.D, St=about.first_page)])
        pdf.Root.Lang = String(about.language)
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        if about.duplex:
            pdf.Root.ViewerPreferences.Duplex = Name(f"/{about.duplex}")
            pdf.Root.ViewerPreferences.PrintScaling = Name("/None")
        pdf.docinfo[Name.Title] = about.title
        if about.author:
            pdf.docinfo[Name.Author] = about.author
        with pdf:
            return saved(pdf)

    def _form_font(self) -> Object:
        data = self._files.font_for_forms()
        return embed(self._pdf, data, Face("", 0, ()), every_glyph(data))


def saved(pdf: Pdf) -> bytes:
    pdf.docinfo[Name.Creator] = "Dicepress"
    output = BytesIO()
    pdf.save(output, min_version="1.7", object_stream_mode=ObjectStreamMode.generate, deterministic_id=True)
    return output.getvalue()
