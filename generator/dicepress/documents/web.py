"""The build's front page, and a reading edition of each game: one file that works offline, on a phone."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from html import unescape
from importlib.resources import files
from io import BytesIO

from markupsafe import Markup

from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.page import Measure
from dicepress.documents.plan import Printed, Settings
from dicepress.documents.tables import tint
from dicepress.evaluation.records import Block, Section
from dicepress.resolved import ResolvedGame, ResolvedProject

_PHONE = Measure(width=21.5, height=60, points=12, smallest=9.75)
_SANS = {"Regular": (400, "normal"), "Bold": (700, "normal"), "Italic": (400, "italic")}
_PICTURE_PIXELS = 1200


def site(desk: ResolvedProject, settings: Settings, printed: Sequence[Printed]) -> Mapping[str, str | bytes]:
    """Each file's path in the output folder, and its content."""
    compositor = Compositor(desk.loaded, Settings())
    editions = {f"{game.id}/index.html": _edition(game) for game in desk.games.values()}
    fonts = _fonts(editions.values())
    pages = {name: html.replace("</head>", f"<style>{fonts}</style></head>", 1) for name, html in editions.items()}
    return {"index.html": _front_page(desk, compositor, printed), **pages}


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _front_page(desk: ResolvedProject, compositor: Compositor, printed: Sequence[Printed]) -> str:
    def cards(folder: str) -> list[dict[str, object]]:
        return [
            {"file": pdf.file, "title": pdf.title, "pages": pdf.pages, "picture": f"data:,{number}"}
            for number, pdf in enumerate(printed)
            if (home if (home := pdf.file.partition("/")[0]) in desk.games else "") == folder
        ]

    games = [
        {
            "id": game.id,
            "title": game.game.title,
            "accent": game.game.accent,
            "tagline": compositor.inline(game.opening().tagline),
            "cards": cards(game.id),
        }
        for game in desk.games.values()
    ]
    manifest = desk.loaded.manifest
    about = {"title": manifest.title, "subtitle": manifest.subtitle, "language": manifest.language}
    html = str(compositor.render("front-page.html", **about, accent=manifest.accent, cards=cards(""), games=games))
    # The pictures go in afterwards: those of a large project are more than a template may write.
    pictures = {f'"data:,{n}"': f'"{_data_url("image/png", pdf.thumbnail)}"' for n, pdf in enumerate(printed)}
    return re.sub(r'"data:,\d+"', lambda found: pictures.get(found[0], found[0]), html)


def _sections(game: ResolvedGame) -> list[Section]:
    """The book, then the random tables and teams that it leaves to other publications."""
    sections = list(game.chapters())
    shown = marks.anchors(block for section in sections for block in section.blocks)
    extras: dict[str, Iterable[Block]] = {"Random tables": game.random_tables(), "Teams": game.teams()}
    for title, blocks in extras.items():
        if rest := tuple(block for block in blocks if marks.anchor(block.game, block.id) not in shown):
            sections.append(Section(title, rest, rest[0].where))
    return sections


def _edition(game: ResolvedGame) -> str:
    sections, opening = _sections(game), game.opening()
    rulings = {marks.ruling_anchor(game.id, ruling.id): ruling for ruling in game.rulings()}
    holds = marks.anchors(block for section in sections for block in section.blocks) | rulings.keys()
    compositor = Compositor(game.project.loaded, Settings(), holds)
    inline = compositor.inline
    html = compositor.render(
        "reading-edition.html",
        title=game.game.title,
        language=game.game.language,
        accent=game.game.accent,
        pale=tint(game.game.accent, 0.09),
        tagline=inline(opening.tagline),
        facts=[(label, inline(figure)) for label, figure in opening.facts],
        chapters=[
            {
                "title": section.title,
                "entries": [(marks.anchor(block.game, block.id), block.title) for block in section.blocks],
                "body": Markup().join(compositor.block(block, _PHONE) for block in section.blocks),
            }
            for section in sections
        ],
        house=[(rules.title, inline(rules.why), rules.changes) for rules in game.house_rules()],
        rulings=[
            (
                anchor,
                it.number,
                *map(inline, (it.question, it.choice, it.why)),
                [inline(other) for _, other in it.others],
            )
            for anchor, it in rulings.items()
        ],
        glossary=[(term, inline(meaning)) for term, meaning in game.glossary()],
        credit=[inline(prose) for prose in (opening.credit, opening.rights) if prose],
    )
    return _for_sharing(str(html), compositor)


def _for_sharing(html: str, compositor: Compositor) -> str:
    """With its pictures inside it, and nothing in it about the machine that made it."""
    from PIL import Image, ImageOps

    html = re.sub(r"""(<[a-z][^<>]*?) data-where="[^"<>]*\"""", r"\1", html)
    for path in compositor.files:
        if (source := f'src="{Markup.escape(path.as_uri())}"') in html:
            with Image.open(path) as raw:
                picture = ImageOps.exif_transpose(raw).convert("RGBA")
            picture.thumbnail((_PICTURE_PIXELS, _PICTURE_PIXELS))
            picture.save(saved := BytesIO(), "WEBP", quality=85)
            html = html.replace(source, f'src="{_data_url("image/webp", saved.getvalue())}"')
    return html


def _fonts(pages: Iterable[str]) -> str:
    """CSS with the tables' typeface in it, cut down to the letters used: their widths are worked out from it."""
    from fontTools import subset

    letters = {letter for page in pages for letter in unescape(page)}
    options = subset.Options(flavor="woff", hinting=False, layout_features=["lnum", "tnum", "smcp"])
    options.drop_tables += ["GPOS"]
    rules = []
    for name, (weight, style) in _SANS.items():
        font = subset.load_font(str(files("fontpkg_alegreya_sans") / "files" / f"AlegreyaSans-{name}.ttf"), options)
        cutter = subset.Subsetter(options)
        cutter.populate(text="".join(letters))
        cutter.subset(font)
        subset.save_font(font, saved := BytesIO(), options)
        font.close()
        source = _data_url("font/woff", saved.getvalue())
        rules.append(
            f'@font-face{{font-family:"Alegreya Sans";font-weight:{weight};font-style:{style};src:url({source})}}'
        )
    return "".join(rules)
