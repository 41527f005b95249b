"""Pages into one PDF, with each font and picture in it once."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from io import BytesIO
from typing import NamedTuple

from pikepdf import Matrix, Name, ObjectStreamMode, Pdf

from dicepress.layout.flow import Page, Piece
from dicepress.layout.pdf_syntax import as_artifact, text_string
from dicepress.layout.units import POINTS_PER_PIXEL
from dicepress.pdf.content import Numbers, ink_of, slices_of, with_background
from dicepress.pdf.navigation import Navigation, Origin
from dicepress.pdf.resources import Files, Resources
from dicepress.pdf.tags import TagTree
from dicepress.pdf.writing import PdfFile, references

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{author}
<xmp:CreatorTool>Dicepress</xmp:CreatorTool><pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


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

    def __init__(
        self, about: About, files: Files, anchors: Mapping[str, int], tagged: bool = True, with_navigation: bool = True
    ) -> None:
        """`anchors` gives the page number of everything that is referred to.

        Unless `with_navigation`, it has no links, bookmarks or fields. One that is not `tagged` has none either.
        """
        self._about, self._anchors, self._with_navigation = about, anchors, with_navigation
        self._file = PdfFile()
        self._resources, self._navigation = Resources(self._file, files), Navigation(self._file)
        self._tags = TagTree(self._file, with_navigation) if tagged else None
        self._page_tree, self._pages = self._file.reserve(), list[int]()

    def extend(self, pages: Iterable[Page]) -> None:
        for page in pages:
            self._add(page)

    def _add(self, page: Page) -> None:
        width, height = (round(side * POINTS_PER_PIXEL, 3) for side in (page.blank.width, page.blank.height))
        numbers = Numbers(self._anchors, page.number or self._about.first_page + len(self._pages), page.last)
        self._pages.append(number := self._file.reserve())
        scale, left, top = POINTS_PER_PIXEL, page.shift * POINTS_PER_PIXEL, height
        if page.upside_down:
            scale, left, top = -scale, width - left, 0
        content = [b"%f 0 0 %f %f %f cm" % (scale, -scale, left, top)]
        if self._tags:
            self._tags.start_page(page)
        for piece in with_background(page):
            ink = ink_of(piece, numbers)
            size = scale * piece.scale
            origin = Origin(number, left + piece.x * scale, top - piece.y * scale, size)
            if self._tags and not piece.reminder:
                ink %= tuple(self._tag(self._tags, piece, origin, numbers))
            else:
                ink = as_artifact(ink)
            if piece.galley.resources:
                ink = self._resources.renamed(ink, piece.galley, Matrix(size, 0, 0, -size, origin.x, origin.y))
            content.append(b"q %g 0 0 %g %.3f %.3f cm\n%s\nQ" % (piece.scale, piece.scale, piece.x, piece.y, ink))
        entries = (
            f"/Parent {self._page_tree} 0 R/MediaBox[0 0 {width} {height}]/Resources{self._resources.of_page(page)}"
        )
        entries += self._navigation.end_page() + (self._tags.end_page(page) if self._tags else "")
        if len(content) > 1:
            contents = self._file.add_stream(b"\n".join(content))
            entries += f"/Contents {contents} 0 R"
        self._file.write(number, f"<</Type/Page{entries}>>")

    def _tag(self, tags: TagTree, piece: Piece, origin: Origin, numbers: Numbers) -> range:
        """Notes its elements, links and fields, and gives the numbers of its marks."""
        copy, marks = tags.add(piece, origin.page)

        def tagger(owner: int, annotation: int) -> str:
            return tags.annotate(copy, owner, annotation, origin.page)

        for each in slices_of(piece):
            for owner, area in each.figures:
                tags.locate(copy, owner, origin.rectangle(area))
            if self._with_navigation and (each.anchors or each.links or each.bookmarks or each.fields):
                self._navigation.note(each, origin, numbers, tagger)
        return marks

    def finish(self) -> bytes:
        file, about = self._file, self._about
        self._resources.finish()
        file.write(self._page_tree, f"<</Type/Pages/Count {len(self._pages)}/Kids[{references(self._pages)}]>>")
        printing = f"/Duplex/{about.duplex}/PrintScaling/None" if about.duplex else ""
        entries = f"/Pages {self._page_tree} 0 R/PageLabels<</Nums[0<</S/D/St {about.first_page}>>]>>"
        entries += f"/Lang{text_string(about.language)}/ViewerPreferences<</DisplayDocTitle true{printing}>>"
        entries += self._navigation.finish(self._resources.form_font)
        if self._tags:
            metadata = file.add_stream(_metadata(about), "/Type/Metadata/Subtype/XML")
            entries += f"{self._tags.finish()}/Metadata {metadata} 0 R"
        author = f"/Author{text_string(about.author)}" if about.author else ""
        information = file.add(f"<</Title{text_string(about.title)}{author}/Creator(Dicepress)>>")
        return file.finish(file.add(f"<</Type/Catalog{entries}>>"), information)


def _metadata(about: About) -> bytes:
    """The title and author again, as XMP, with the claim that the file follows PDF/UA-1."""
    title, author = (escape(_NOT_IN_XML.sub(" ", it)) for it in (about.title, about.author))
    author = f"<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>" if author else ""
    return _METADATA.format(title=title, author=author).encode()


def saved(pdf: Pdf) -> bytes:
    pdf.docinfo[Name.Creator] = "Dicepress"
    output = BytesIO()
    pdf.save(output, min_version="1.7", object_stream_mode=ObjectStreamMode.generate, deterministic_id=True)
    return output.getvalue()
