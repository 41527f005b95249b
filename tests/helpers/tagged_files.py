"""A PDF's tags, read back with pikepdf as a screen reader would read them. Reading checks that they hang together."""

import re
from collections import defaultdict
from dataclasses import dataclass

import pikepdf

_PAINTING = {"f", "f*", "S", "s", "B", "B*", "b", "b*", "Do", "sh", "TJ", "Tj"}


@dataclass
class Tag:
    name: str
    source: pikepdf.Object
    children: list
    """Tags, text and annotations."""
    pages: set
    pdf: pikepdf.Pdf
    """Its objects last only as long as this does."""

    @property
    def text(self):
        return " ".join(self._letters().split())

    def _letters(self):
        return "".join(
            it._letters() if isinstance(it, Tag) else it if isinstance(it, str) else "" for it in self.children
        )

    @property
    def tags(self):
        return [it for it in self.children if isinstance(it, Tag)]

    @property
    def annotations(self):
        return [it for it in self.children if isinstance(it, pikepdf.Object)]

    def all(self, pattern):
        """Those within it whose names match, in reading order."""
        return [it for tag in self.tags for it in [tag] * bool(re.fullmatch(pattern, tag.name)) + tag.all(pattern)]

    def says(self, key):
        """An entry or attribute of its own."""
        return str(self.source.get(key, self.source.get("/A", {}).get(key, "")))

    def rows(self):
        return [[cell.text for cell in row.tags] for row in self.all("TR")]


def _letters_of(font):
    pairs = re.findall(r"<(\w{4})> <(\w*)>", font.ToUnicode.read_bytes().decode().partition("endcodespacerange")[2])
    return {bytes.fromhex(glyph): bytes.fromhex(letters).decode("utf-16-be") for glyph, letters in pairs}


def _marks(page, fonts):
    """The text of each mark on a page. Everything that is painted must be in one mark or one artifact."""
    marks, inside = defaultdict(str), []
    for operands, operator in pikepdf.parse_content_stream(page) if "/Contents" in page else ():
        if (operator := str(operator)) in ("BMC", "BDC"):
            inside.append(None if operands[0] == "/Artifact" else int(operands[1].MCID))
        elif operator == "EMC":
            inside.pop()
        elif operator == "Tf":
            font = str(operands[0])
            fonts[font] = fonts.get(font) or _letters_of(page.Resources.Font[font])
        elif operator in _PAINTING:
            [mark] = inside
            pieces = operands[0] if operator == "TJ" else operands if operator == "Tj" else ()
            glyphs = b"".join(bytes(it) for it in pieces if isinstance(it, pikepdf.String))
            marks[mark] += "".join(fonts[font][glyphs[at : at + 2]] for at in range(0, len(glyphs), 2))
    marks.pop(None, None)
    return marks


def tags_of(printed):
    """The Document element of a `Printed`."""
    pdf, fonts = printed.objects, {}
    root, numbers = pdf.Root.StructTreeRoot, {page.objgen: at for at, page in enumerate(pdf.pages, 1)}
    parents = dict(zip(*[iter(root.ParentTree.Nums)] * 2, strict=True))
    unread = {page.objgen: _marks(page, fonts) for page in pdf.pages}
    annotations = {it.objgen for page in pdf.pages for it in page.get("/Annots", ())}

    def read(element, parent):
        assert element.P.objgen == parent.objgen
        tag = Tag(str(element.S)[1:], element, [], set(), pdf)
        for child in element.K:
            if isinstance(child, int) or "/MCID" in child:
                page, mark = (element.Pg, child) if isinstance(child, int) else (child.Pg, child.MCID)
                assert parents[page.StructParents][mark].objgen == element.objgen
                tag.children.append(unread[page.objgen].pop(mark))
                tag.pages.add(numbers[page.objgen])
            elif "/Obj" in child:
                assert parents[child.Obj.StructParent].objgen == element.objgen
                annotations.remove(child.Obj.objgen)
                tag.children.append(child.Obj)
            else:
                tag.children.append(read(child, element))
                tag.pages |= tag.children[-1].pages
        return tag

    document = read(root.K, root)
    assert not annotations and not any(unread.values())
    return document
