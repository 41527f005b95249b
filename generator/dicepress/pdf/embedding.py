"""A font in a PDF, cut down to the glyphs that are used."""

from collections.abc import Mapping
from typing import Any

import uharfbuzz
from pikepdf import Array, Dictionary, Name, Object, Pdf, String

from dicepress.cache import digest
from dicepress.layout.galley import Face

_EM = 1000
_SYMBOLIC, _ITALIC = 4, 64
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"SVG ")
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def
/CMapType 2 def 1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MAPPINGS_AT_A_TIME = 100


def every_glyph(data: bytes) -> dict[int, str]:
    """The glyph for each character that a font has."""
    font = uharfbuzz.Font(face := uharfbuzz.Face(data))
    return {font.get_nominal_glyph(code): chr(code) for code in sorted(face.unicodes, reverse=True)}


def embed(pdf: Pdf, data: bytes, face: Face, glyphs: Mapping[int, str]) -> Object:
    """`glyphs` gives the letters that each glyph stands for."""
    whole = uharfbuzz.Face(data, face.index)
    font = uharfbuzz.Font(whole)
    font.scale = _EM, _EM
    if face.axes:
        font.set_var_coords_design(list(face.axes))
    program = _subset(whole, face, glyphs)
    prefix = "".join(chr(ord("A") + byte % 26) for byte in digest(program).encode()[:6])
    name = Name(f"/{prefix}+{whole.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or 'Font'}")
    outlines_are_cff = program.startswith(b"OTTO")
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType0 if outlines_are_cff else Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=Object.parse(b"[%s]" % b"".join(b"%d[%d]" % (it, font.get_glyph_h_advance(it)) for it in sorted(glyphs))),
        FontDescriptor=_descriptor(pdf, font, name, program),
    )
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=Array([pdf.make_indirect(descendant)]),
            ToUnicode=pdf.make_stream(_to_unicode(glyphs)),
        )
    )


def _subset(whole: Any, face: Face, glyphs: Mapping[int, str]) -> bytes:
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE | flags.NO_LAYOUT_CLOSURE
    if face.axes:
        wanted.flags |= flags.DOWNGRADE_CFF2
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    for axis, value in zip(
        whole.axis_infos, face.axes or [axis.default_value for axis in whole.axis_infos], strict=True
    ):
        wanted.pin_axis_location(whole, axis.tag, value)
    return bytes(uharfbuzz.subset(whole, wanted).blob.data)


def _descriptor(pdf: Pdf, font: Any, name: Name, program: bytes) -> Object:
    extents, slant = font.get_font_extents("ltr"), font.get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=_SYMBOLIC + _ITALIC * bool(slant),
        FontBBox=[0, extents.descender, _EM, extents.ascender],
        ItalicAngle=round(slant),
        Ascent=extents.ascender,
        Descent=extents.descender,
        CapHeight=extents.ascender,
        StemV=80,
    )
    if program.startswith(b"OTTO"):
        descriptor.FontFile3 = pdf.make_stream(program, Subtype=Name.OpenType)
    else:
        descriptor.FontFile2 = pdf.make_stream(program, Length1=len(program))
    return pdf.make_indirect(descriptor)


def _to_unicode(glyphs: Mapping[int, str]) -> bytes:
    lines = [f"<{glyph:04x}> <{letters.encode('utf-16-be').hex()}>" for glyph, letters in sorted(glyphs.items())]
    groups = (lines[start : start + _MAPPINGS_AT_A_TIME] for start in range(0, len(lines), _MAPPINGS_AT_A_TIME))
    mappings = ("\n".join([f"{len(group)} beginbfchar", *group, "endbfchar"]) for group in groups)
    return _TO_UNICODE.format("\n".join(mappings)).encode()
