"""Links between a book's files and headings become references. What only helps to get round a website is left out."""

import posixpath
import re
from collections import Counter
from collections.abc import Container, Sequence
from pathlib import PurePath
from urllib.parse import unquote

from dicepress.loading.markdown.draft import Draft
from dicepress.loading.markdown.outline import Passage
from dicepress.prose import letters

_WORDS = r"(?P<words>(?>(?:[^\[\]\n]|\[[^\[\]\n]*\])*))"
_ADDRESS = r"""\( *(?:<(?P<spaced>[^<>\n]*)>|(?P<address>(?>(?:[^()\n"]|\([^()\n]*\))*)))(?:\s*"[^"\n]*")? *\)"""
_LINK = re.compile(rf"(?<!!)\[{_WORDS}\]{_ADDRESS}|!?\[\[(?P<page>[^\[\]|\n]+?)(?:\\?\|(?P<alias>[^\[\]\n]*))?\]\]")
_PICTURE = re.compile(rf"!\[{_WORDS}\]{_ADDRESS}")
_ON_THE_WEB = re.compile(r"(?i)[a-z]+:|//|www\.")
_DEFINITION = re.compile(r"""(?m)^ {0,3}\[([^\[\]^\n]+)\]: *<?(\S*[#/.][^\s>]*)>?(?: +["'(].*["')])? *$""")
_FOOTNOTE = re.compile(r"(?m)^ {0,3}\[\^([^\[\]\s]+)\]:.*(?:\n(?!\[\^|#)\S.*|\n+(?:  |\t).*)*")
_MARK = re.compile(r"\[\^([^\[\]\s]+)\]")
_ITEM = re.compile(r"[\s\x04]*(?:[-*+]|\d+[.)])\s+(.*)")
_PAGED_ENTRY = re.compile(r"(\[.*(?:\t\d+\**|\[\d+\]\(#.*\))\]\(#\S+\)) *")
"""A line of the contents that Google Docs or Word wrote."""
_CONTENTS = re.compile(r"(tableof)?contents|toc|inhalt(sverzeichnis)?|sommaire|tabledesmatières|[ií]ndice|index")
_WAY_ROUND = re.compile(
    r"(?i)\W*(?:(?:(?:go |jump )?(?:back|return|up)(?: to)?(?: the)? ?)?"
    r"(?:top(?: of (?:the )?page)?|index|(?:table of )?contents|toc|home|menu|main page|start)?"
    r"|(?:next|prev|previous)(?: page| chapter| section)?(?::.*)?)\W*"
)


def inline_definitions(draft: Draft) -> None:
    """Puts each address in its links, and sets the footnotes aside, since the file is about to be cut up."""
    draft.addresses |= {label.casefold(): address for label, address in _DEFINITION.findall(draft.text)}

    def inline(found: re.Match[str]) -> str:
        address = draft.addresses.get((found[2] or found[1]).casefold())
        return f"[{found[1]}](<{address}>)" if address else found[0]

    if draft.addresses:
        draft.change(_DEFINITION)
        draft.change(r"\[([^\[\]\n]*)\](?:\[([^\[\]\n]*)\])?(?![(\]])", inline)
    notes = {found[1]: found[0] for found in _FOOTNOTE.finditer(draft.text)}
    marked = (label for label in notes if label in draft.footnotes or draft.text.count(f"[^{label}]") > 1)
    draft.footnotes |= {label: notes[label] for label in marked}
    draft.change(_FOOTNOTE, lambda found: "" if found[1] in draft.footnotes else found[0])


def with_footnotes(text: str, draft: Draft) -> str:
    """A passage, followed by the notes that it has marks for."""
    labels = list(dict.fromkeys(_MARK.findall(text)))
    for label in labels:
        if note := draft.footnotes.get(label):
            text += f"\n\n{note}"
            labels += [inner for inner in dict.fromkeys(_MARK.findall(note)) if inner not in labels]
    return text


def printable_pictures(draft: Draft) -> None:
    """Nothing is downloaded, and a table's cell has no room for a picture. Either gives way to its description."""

    def checked(found: re.Match[str]) -> str:
        line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
        remote = _ON_THE_WEB.match(found["spaced"] or found["address"] or "")
        if not remote and not re.match(r"[ >\x04]*\||#+ +\S", line):
            return found[0]
        why = (
            "that is no file of the project is left out. Save it there, and name that."
            if remote
            else "in a cell or heading is left out."
        )
        draft.notes.add(draft.place_of(found), f"a picture {why}")
        return found["words"]

    draft.change(_PICTURE, checked)


def _address(link: re.Match[str]) -> str:
    return (link["page"] or link["spaced"] or link["address"] or "").strip()


def _words(link: re.Match[str]) -> str:
    return link["words"] or link["alias"] or (link["page"] or "").strip("#").replace("#", ": ")


def _page_key(path: str) -> str:
    """A file's path, the same whether it is written for the repository or for the website."""
    bare = re.sub(r"(?i)\.(md|markdown|mdx|html?)$", "", posixpath.normpath(path.replace("\\", "/")))
    return "/" + "/".join(map(letters, re.sub(r"(?i)/(_?index|readme)$", "", bare).strip("/").split("/")))


class Links:
    def __init__(self, files: Sequence[list[Passage]]) -> None:
        self._titles = {it.letters for passages in files for it in passages}
        self._pages: dict[str, str] = {}
        """The file that each path means."""
        self._anchors: dict[str, dict[str, Passage]] = {}
        for passages in files:
            draft, seen = passages[0].draft, Counter[str]()
            also = " ".join(draft.front.get(key, "") for key in ("permalink", "redirect_from", "slug", "aliases"))
            self._pages |= {_page_key(path): draft.file for path in (*re.findall(r"\w[\w/.-]*", also), draft.file)}
            anchors = self._anchors[draft.file] = {"": passages[0]}
            for passage in passages:
                # Websites number the repeats of a heading from 1.
                anchors.setdefault(f"{passage.letters}{seen[passage.letters] or ''}", passage)
                seen[passage.letters] += 1
            anchors |= {letters(name): passage for passage in passages for name in passage.anchors}

    def _file(self, path: str, here: str) -> str | None:
        if not path:
            return here
        beside = _page_key(posixpath.join(PurePath(here).parent.as_posix(), path))
        key = _page_key(re.sub(r"^(\.{0,2}/)+", "", path))
        alike = (file for page, file in self._pages.items() if page.endswith(key) or key.endswith(page))
        return self._pages.get(beside) or next(alike, None)

    def target(self, link: re.Match[str], here: str) -> Passage | None:
        path, *anchors = unquote(_address(link)).removeprefix("#/").replace("?id=", "#").split("#")
        if (not link["page"] and _ON_THE_WEB.match(path)) or not (path or anchors):
            return None
        anchor = letters(anchors[-1]) if anchors else ""
        if file := self._file(path.partition("?")[0], here):
            return (
                self._anchors[file].get(anchor)
                or (self._anchors[file][""] if file != here else None)
                or (None if path else self._anywhere(anchor))
            )
        return self._anywhere(anchor or letters(path)) if link["page"] else None

    def _anywhere(self, anchor: str) -> Passage | None:
        """The only heading of that name in the book."""
        found = [anchors[anchor] for anchors in self._anchors.values() if anchor in anchors]
        return found[0] if len(found) == 1 else None

    def cited(self, text: str, passage: Passage) -> str:
        """A link that leads nowhere in the book is left to print as its words."""

        def cite(link: re.Match[str]) -> str:
            target, words = self.target(link, passage.draft.file), _words(link)
            if not target or not target.title or target is passage or re.search(r"[{}|]|!\[|^\s*$", words):
                return link[0]
            # GitBook gives a page's file name for the words, and shows its title.
            return f"{{{{ see {target.id} as {target.title if words.endswith('.md') else words} }}}}"

        return _LINK.sub(cite, text)

    def leave_out_navigation(self, file: list[Passage], among: Container[Passage]) -> None:
        parents = {passage.above for passage in file}
        for at, passage in enumerate(file):
            if passage in among and self._drop_navigation(passage, at < 2):
                passage.is_printed = passage in parents

    def _drop_navigation(self, passage: Passage, opens_file: bool) -> bool:
        """Takes out "back to top" and a typed list of contents. True if its heading has no use without them."""
        lines, draft = passage.lines, passage.draft
        for number, line in enumerate(lines):
            if _is_way_round(line):
                draft.notes.add(draft.place(passage.start + number), "a link for getting round a website is left out.")
                lines[number] = ""
        found = (_ITEM.fullmatch(line) or _PAGED_ENTRY.fullmatch(line) for line in lines)
        items = {number: item[1] for number, item in enumerate(found) if item}
        labels = [number for number, line in enumerate(lines) if len(line) < 80 and _CONTENTS.fullmatch(letters(line))]
        titled = bool(_CONTENTS.fullmatch(passage.letters))
        if not (titled or labels or opens_file):
            return False
        listed = [number for number, item in items.items() if self._is_entry(item, bool(titled or labels))]
        if len(listed) > 1 and len(listed) > 0.7 * len(items):
            draft.notes.add(draft.place(passage.start + listed[0]), "a typed list of contents is left out.")
            for number in (*listed, *labels):
                lines[number] = ""
        return titled and passage.is_empty

    def _is_entry(self, item: str, under_contents: bool) -> bool:
        if _PAGED_ENTRY.fullmatch(item):
            return True
        link = _LINK.fullmatch(item.strip(" *_"))
        if link and not under_contents:
            return _address(link).startswith("#") and letters(_words(link)) in self._titles
        if link:
            return not _ON_THE_WEB.match(_address(link))
        return under_contents and bool({letters(item), letters(item).rstrip("0123456789")} & self._titles - {""})


def _is_way_round(line: str) -> bool:
    links = list(_LINK.finditer(line)) if "[" in line and not _ITEM.match(line) and not line.startswith("|") else []
    if not links or letters(re.sub(r"</?\w+>|&\w+;", "", _LINK.sub("", line))):
        return False
    return all(_WAY_ROUND.fullmatch(_words(it)) and not _ON_THE_WEB.match(_address(it)) for it in links)
