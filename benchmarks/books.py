"""The projects, edits and plain HTML that the benchmarks of printing and of the preview share."""

import compileall
import random
import shutil
from collections.abc import Callable
from pathlib import Path

from dicepress import bundled
from dicepress.pipeline.session import Session
from dicepress.problems import Place
from dicepress.publications.catalogue import catalogue
from dicepress.render.font_files import read_font
from dicepress.render.theme import Settings
from dicepress.resolved import open_project

# What one call needs in order to make pages by itself.
PAGE_CSS = """a.page:empty::after { content: target-counter(attr(href), page) }
.section { string-set: head content() } .cover, .opener, .level-1, .back { break-before: page }
.continued { display: none }
@page { @top-right { content: string(head) } @bottom-right { content: counter(page) } }"""


# pip compiled the yardsticks as it installed them, but leaves a checkout as it is.
compileall.compile_dir(Path(bundled.__file__).parent, quiet=1)


def copies(folder: Path, games: int) -> Path:
    """A project of the bundled games, copied under new ids until there are so many."""
    shutil.copytree(bundled.CONTENT, folder)
    originals = list(open_project(folder).games.values())
    manifest = folder / "dicepress.yaml"
    for number in range(len(originals), games):
        game = originals[number % len(originals)]
        shutil.copytree(game.folder, folder / f"{game.id}-{number}")
    if games > len(originals):
        manifest.write_text("format: 1\n")
    return folder


def markdown_game(folder: Path, topics: int, picture: Callable[[int], str] = lambda number: "") -> Path:
    """A game in one Markdown file. Each topic has four rules and fills about three pages, and five make a chapter."""
    luck, lines = random.Random(1), []
    words = "the troll ferryman owes seven favours to every lantern on a bank and pays none before winter"
    for number in range(topics):
        lines += [f"# Chapter {number // 5}"] * (number % 5 == 0)
        for rule in range(4):
            lines.append(f"## Rule {number}.{rule}")
            lines += [" ".join(luck.choices(words.split(), k=108)).capitalize() + "." for _ in range(3)]
        lines.insert(-2, picture(number))
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text("format: 1\ntitle: Album\nbook: [{file: rules.md}]\n")
    (folder / "rules.md").write_text("\n\n".join(lines))
    return folder


def new_paragraph(folder: Path, topic: int, added: str = "Mark this.") -> tuple[Path, str]:
    """The file of a `markdown_game` and its new text."""
    heading, path = f"## Rule {topic}.1\n", folder / "rules.md"
    return path, path.read_text().replace(heading, f"{added}\n\n{heading}")


def one_document(project: Path, out: Path) -> str:
    """The compendium's blocks as one HTML document in one column, since CSS columns take twice as long."""
    with Session(out) as session:
        loaded, set_galleys, html, styles = open_project(project), session.typesetter.galleys, {}, []

        async def noting(style, fragments):
            galleys = await set_galleys(style, fragments)
            html.update({galley.key: fragment.html for galley, fragment in zip(galleys, fragments, strict=True)})
            styles.append(style)
            return galleys

        session.typesetter.galleys = noting
        printing = session.printing(session.resolve(loaded), Settings())
        book = session.run(catalogue(printing.project)["compendium"].make(printing), loaded)
    blocks = (html[key] for key in dict.fromkeys(piece.galley.key for page in book.pages for piece in page.pieces))
    body = "".join(block for block in blocks if "running-head" not in block and "page-number" not in block)
    faces = "".join(
        f"@font-face {{ font-family: '{font.family}'; font-weight: {font.weight};"
        f" font-style: {'italic' if font.italic else 'normal'}; src: url({path.as_uri()}) }}"
        for path, font in ((path, read_font(path)) for path in map(Path, printing.look.fonts.for_layout.bundled))
        if font.family != "Symbola"  # The compendium does not use it, so it would only slow the yardstick.
    )
    return styles[-1].html.replace("</head>", f"<style>{faces}{PAGE_CSS}</style></head>").replace("</body>", body)


def _edited(where: Place, before: str = "", replacing: str = "") -> tuple[Path, str]:
    lines = Path(where.file).read_text("utf-8").split("\n")
    line = lines[where.line - 1]
    lines[where.line - 1] = line[: where.column - 1] + before + line[where.column - 1 + len(replacing) :]
    return Path(where.file), "\n".join(lines)


def new_sentence(project: Path, game: str) -> tuple[Path, str]:
    """A file and its new text, with one more sentence in the game's longest rule."""
    rules = open_project(project / game).games[game].game.rules.values()
    return _edited(max(rules, key=lambda rule: len(rule.text)).text.where, "Mark this. ")


def new_value(project: Path, game: str, name: str) -> tuple[Path, str]:
    """A file and its new text, with one added to a value."""
    path = next(path for path in (project / game).glob("*.yaml") if f"\n  {name}: " in path.read_text("utf-8"))
    text = path.read_text("utf-8")
    old = text.partition(f"\n  {name}: ")[2].split()[0]
    return path, text.replace(f"\n  {name}: {old}", f"\n  {name}: {int(old) + 1}", 1)
