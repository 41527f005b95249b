"""The pictures and fonts that a project's own templates name."""

import re
from collections.abc import Callable, Collection, Iterable
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from dicepress.bundled import TEMPLATES
from dicepress.loading.files import read_text, shown
from dicepress.problems import Place, Text

# The words of a game are escaped, so they can be none of these.
_MARKUP = re.compile(r"""<style\b.*?</style>|\sstyle=(?:"[^"<>]*"|'[^'<>]*')(?=[^<>]*>)""", re.DOTALL)
_FILE = r"""(?P<name>[^"'():<>\n]+\.(?:png|jpe?g|gif|webp|svg|ttf|otf|woff2?))"""
_IN_CSS = re.compile(rf"""(?P<before>url\(\s*["']?){_FILE}(?=["']?\s*\))""", re.IGNORECASE)
_IN_TAG = re.compile(rf"""(?P<before><(?:img|image)\b[^<>]*?\s(?:src|href)=["']?){_FILE}(?=["'\s/>])""", re.IGNORECASE)

_UNSEEN = re.compile(r"/\*.*?\*/|\{#.*?#\}", re.DOTALL)
_FONT_FACE = re.compile(r"""@font-face\s*\{[^}]*?font-family\s*:\s*["']?([^;"'}]+)""")
_FIRST_FAMILY = re.compile(
    r"""font(?:-family\s*:\s*["']?|\s*:[^;{}"'<>]*\d[a-z%]*\s+["']?)(?P<family>[^\W\d][\w -]*+)\s*(?=["',;}!]|$)"""
)
_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "inherit", "initial", "unset"}


def with_addresses(html: str, address_of: Callable[[str], str]) -> str:
    """With each file's name, in an `img` or in CSS, swapped for an address that the layout understands."""

    def swap(found: re.Match[str]) -> str:
        return found["before"] + address_of(unquote(unescape(found["name"])))

    return _IN_TAG.sub(swap, _MARKUP.sub(lambda markup: _IN_CSS.sub(swap, markup[0]), html))


def families_named(folders: Iterable[Path]) -> Collection[Text]:
    """The first family of each `font` or `font-family` in their templates, unless a template brings that font.

    Web pages are left out, since a browser has fonts of its own.
    """
    paths = (path for folder in folders for kind in ("*.css", "*.html", "blocks/*.html") for path in folder.glob(kind))
    sources = {path: read_text(path) for path in sorted(paths) if not (TEMPLATES / "web" / path.name).exists()}
    brought = {name.strip().casefold() for source in sources.values() for name in _FONT_FACE.findall(source)}
    named = []
    for path, source in sources.items():
        lines = _UNSEEN.sub(lambda comment: re.sub(".", " ", comment[0]), source).split("\n")
        for number, line in enumerate(lines, 1):
            for found in _FIRST_FAMILY.finditer(line):
                if (family := found["family"].strip()).casefold() not in brought | _GENERIC:
                    named.append(Text(family, Place(shown(path), number, found.start("family") + 1)))
    return named
