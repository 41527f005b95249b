"""A PDF's tags: the galleys' own elements, joined into one tree in the order of the text."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import Rectangle, Tags
from dicepress.pdf.writing import PdfFile, references

_DEEPEST_HEADING = 6
_UNBOUND = -1
"""In place of a page or a mark. A shop's interior may have only some of a cover that ran to two pages."""
_TO_UNBOUND = re.compile(r"<</Type/MCR/Pg -1 0 R/MCID -1>>|/Pg -1 0 R|(?<=[\[ ])-1(?=[\] ])")


@dataclass(slots=True)
class Copy:
    """One printing of a galley, which may lie on several pages."""

    tags: Tags
    item: int
    first: int
    """The number of its first element's object."""
    first_marks: list[int]
    """How many marks come before each slice, and then how many there are in all."""
    marks: list[int]
    """The number of each on its page."""
    pages: list[int]
    """The object of each slice's page."""
    placed: list[str]


@dataclass
class _Part:
    copies: list[Copy] = field(default_factory=list)
    latest_item: int = 0


class TagTree:
    """Holds only the part in hand, such as a chapter or a handout."""

    def __init__(self, file: PdfFile, with_annotations: bool) -> None:
        self._file, self._with_annotations = file, with_annotations
        self._root, self._document = file.reserve(), file.reserve()
        self._parts: list[int] = []
        self._waiting = [_Part()]
        """Those not yet written, in the order that they began."""
        self._open: list[_Part] = []
        self._unfinished: dict[tuple[int, int], Copy] = {}
        """By the galley's `id`, and the slice that comes next."""
        self._ranks: list[int] = []
        """Those of the headings that the text is under."""
        self._on_page: list[int] = []
        """The element that each of the page's marks belongs to."""
        self._parents: list[int] = []
        """PDF's parent tree: an object for each page and each annotation, which leads back to their elements."""

    def start_page(self, page: Page) -> None:
        if page.opens_part:
            if not self._open:
                self._write_waiting()
            self._waiting.append(part := _Part())
            self._open.append(part)

    def add(self, piece: Piece, page: int) -> tuple[Copy, range]:
        """`page` is the number of the page's object. Also gives the numbers that the piece's marks have there."""
        copy = self._unfinished.pop((id(piece.galley), piece.start), None) or self._new_copy(piece)
        if piece.stop < len(copy.pages):
            self._unfinished[id(piece.galley), piece.stop] = copy
        own = slice(copy.first_marks[piece.start], copy.first_marks[piece.stop])
        copy.marks[own] = marks = range(len(self._on_page), len(self._on_page) + own.stop - own.start)
        copy.pages[piece.start : piece.stop] = [page] * (piece.stop - piece.start)
        self._on_page += map(copy.first.__add__, copy.tags.owners[own])
        return copy, marks

    def _new_copy(self, piece: Piece) -> Copy:
        tags, slices, part = piece.galley.tags, piece.galley.slices, (self._open or self._waiting)[-1]
        part.latest_item = max(part.latest_item, piece.item or 0)
        item = part.latest_item if piece.item is None else piece.item
        first_marks = list(accumulate([it.marks for it in slices], initial=0))
        gaps = [_UNBOUND] * len(tags.owners), [_UNBOUND] * len(slices), [""] * len(tags.placed)
        part.copies.append(Copy(tags, item, self._file.reserve(tags.count), first_marks, *gaps))
        return part.copies[-1]

    def annotate(self, copy: Copy, owner: int, annotation: int, page: int) -> str:
        """Gives a link's or field's element its annotation. The result goes in the annotation's dictionary."""
        copy.placed[owner] += f"<</Type/OBJR/Obj {annotation} 0 R/Pg {page} 0 R>>"
        self._parents.append(copy.first + copy.tags.placed[owner])
        return f"/StructParent {len(self._parents) - 1}"

    def locate(self, copy: Copy, owner: int, area: Rectangle) -> None:
        """Says where a figure lies on its page."""
        copy.placed[owner] = "/A<</O/Layout/BBox[{:.2f} {:.2f} {:.2f} {:.2f}]>>".format(*area)

    def end_page(self, page: Page) -> str:
        """The result goes in the page's dictionary."""
        if page.closes_part and self._open:
            self._open.pop()
        self._parents.append(self._file.add(f"[{references(self._on_page)}]"))
        self._on_page = []
        return f"/StructParents {len(self._parents) - 1}/Tabs/S"

    def _level(self, rank: int) -> int:
        """One below the last heading that outranks it, so that no level is skipped."""
        self._ranks = [*(it for it in self._ranks if it < rank), rank]
        return min(len(self._ranks), _DEEPEST_HEADING)

    def _write_waiting(self) -> None:
        """A table that had to wait for the next page is read where it was written."""
        for part in self._waiting:
            self._write_part(sorted(part.copies, key=lambda it: it.item))
        self._waiting = [_Part()]

    def _write_part(self, copies: list[Copy]) -> None:
        if not (tops := [(copy.first + at, group) for copy in copies for at, group in copy.tags.tops]):
            return
        part, children, parents = self._file.reserve(), list[int](), dict[int, int]()
        for group, members in groupby(tops, lambda it: it[1]):
            numbers = [number for number, _ in members]
            parent = self._file.add(f"<</S/{group}/P {part} 0 R/K[{references(numbers)}]>>") if group else part
            children += [parent] if group else numbers
            parents |= dict.fromkeys(numbers, parent)
        self._parts.append(self._file.write(part, f"<</S/Part/P {self._document} 0 R/K[{references(children)}]>>"))
        for copy in copies:
            self._write_copy(copy, [parents[copy.first + at] for at, _ in copy.tags.tops])

    def _write_copy(self, copy: Copy, parents: list[int]) -> None:
        numbers, levels = range(copy.first, copy.first + copy.tags.count), map(self._level, copy.tags.ranks)
        elements = copy.tags.elements.format(*numbers, *parents, *copy.marks, *copy.pages, *levels, *copy.placed)
        if _UNBOUND in copy.pages:
            elements = _TO_UNBOUND.sub("", elements)
        if not self._with_annotations:
            elements = elements.replace("/S/Link", "/S/Span").replace("/S/Form", "/S/Span")
        self._file.write(copy.first, *elements.splitlines())

    def finish(self) -> str:
        """The result goes in the PDF's catalogue."""
        self._write_waiting()
        self._file.write(self._document, f"<</S/Document/P {self._root} 0 R/K[{references(self._parts)}]>>")
        parents = "".join(f"{key} {it} 0 R " for key, it in enumerate(self._parents))
        tree = f"/ParentTree {self._file.add(f'<</Nums[{parents}]>>')} 0 R/ParentTreeNextKey {len(self._parents)}"
        self._file.write(self._root, f"<</Type/StructTreeRoot/K {self._document} 0 R{tree}>>")
        return f"/StructTreeRoot {self._root} 0 R/MarkInfo<</Marked true>>"
