"""What Jekyll, MkDocs, Obsidian, Homebrewery and their like add to Markdown, turned into what Dicepress reads."""

import re
from collections.abc import Container
from textwrap import dedent

from dicepress.loading.markdown.draft import BOX, BREAK, Draft
from dicepress.resolver import is_dice

_ATTRIBUTES = r"""\{(?::[^{}\n]*|(?: *(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|[\w%.-]+)))+ *)\}"""
_BREW_HABITS = re.compile(r"(?m)^\\(?:page|column)|^\{\{[\w#][\w,:#%\"=. -]*$|\{\{(?:pageNumber|footnote)\b")
_BREW_CLASSES = r"""(?P<classes>(?>(?:[\w#=:;,%.-]|\([^()\n]*\)|"[^"\n]*")+))"""
_BREW_BOXES = {"monster", "note", "descriptive", "quote"}
_OUR_VERBS = {"see", "show", "ruling", "mark", "die", "draw", "match", "roll", "break"}
_SITE_VARIABLE = (
    r"\{\{(?:[<%][^{}\n]*|-? *(?:(?:site|page|layout|include|config|post)\.|content\b)[^{}\n]*"
    r"""| *["'][^{}\n]*\| *\w+_url *|[#>/][a-z][^{}\n]*)\}\}"""
)
_INDENTED_BOX = re.compile(
    r"""(?m)^(?:(?:!!!|\?\?\?\+?) +(?P<kind>[\w-]+)[\w -]*|===\+? (?="))(?:"(?P<title>.*)")? *$"""
    r"(?P<inside>(?:\n(?:[ \t]*\n)*(?: {4}|\t).*)*)"
)
_COLON_BOX = re.compile(
    r"(?ms)^(:{3,}) *\{?\.?(?P<kind>[\w-]+)\}?(?: +|\[)?(?P<title>[^\n\]]*)\]?(?P<inside>\n.*?)\n\1 *$"
)


def plain_markdown(draft: Draft, names: Container[str], citations: bool, page_breaks: bool) -> None:
    """`names` are those that the game defines, which show that braces are a citation."""
    _liquid(draft)
    if _BREW_HABITS.search(draft.text):
        _homebrewery(draft, names)
    draft.change(_SITE_VARIABLE if citations else r"\{\{", lambda found: draft.hide(found[0]))
    breaks = r"(?m)^ *\\(?:page(?:break(?:Num)?)?|newpage|clearpage)\b(?: *\{[^\n]*\})? *$"
    draft.change(breaks, lambda found: BREAK * page_breaks)
    draft.change(r"(?m)^ *\\column(?:break)? *$")
    draft.change(r"(?mi)^(?: *(?:[-*]|1\.) .*\n *\{:toc\}|\[\[?_?TOC_?\]\]?) *$")
    # A picture keeps its classes, which say where it goes.
    placed = r"(?P<picture>!\[[^\]\n]*\]\((?:[^()\n]|\([^()\n]*\))*\)\{:? *\.[\w. -]*\})"
    draft.change(
        rf"(?m){placed}|^[ >]*{_ATTRIBUTES} *$|(?<=[)*_\x03]){_ATTRIBUTES}", lambda found: found["picture"] or ""
    )
    draft.change(r"(?m)^\^[\w-]+ *$")
    draft.change(r"(?m)^(#{2,6})(?=[^\W\d_])", r"\1 ")
    draft.change(_INDENTED_BOX, _titled_box)
    draft.change(_COLON_BOX, _titled_box)
    draft.change(r"(?m)^(?:___ *\n){1,2}(?=> *#)", lambda found: "\n" * (found[0].count("\n") - 1) + f"\x04{BOX}\n")


def quoted(text: str) -> str:
    """Each line after the first as part of a box."""
    return re.sub("([\n\x04])", r"\1> ", text)


def _titled_box(found: re.Match[str]) -> str:
    kind = "-" if found["title"] == "" and found.re is _INDENTED_BOX else found["kind"] or "-"
    return f"\x04> [!{kind}] {found['title'] or ''}{quoted(dedent(found['inside']))}\x04"


def _liquid(draft: Draft) -> None:
    raw = r"(?s)\{%-? *raw *-?%\}(.*?)\{%-? *endraw *-?%\}"
    draft.change(raw, lambda found: found[1].replace("{{", draft.hide("{{")))
    draft.change(r"(?s)\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}")
    draft.change(r"\{\{ *site\.(?:baseurl|url) *\}\}")
    draft.change(r"""\{% *(?:link|post_url) +(\S+) *%\}""", r"\1")
    draft.change(r"""\{\{(?:< *(?:rel)?ref)? *["']([^"'\n]*)["'] *(?:\| *\w+_url *|>)\}\}""", r"\1")
    draft.change(r"\{\{ *page\.(\w+) *\}\}", lambda found: draft.front.get(found[1].lower(), found[0]).strip("\"' "))
    draft.leave_out(r"\{%(?:(?!\{%).)*?%\}", "a website's {% tag %}")


def _homebrewery(draft: Draft, names: Container[str]) -> None:
    def span(found: re.Match[str]) -> str:
        first = re.split(r"[^\w]", found["classes"])[0]
        return found[0] if first in names or first in _OUR_VERBS or is_dice(first) else found["words"] or ""

    draft.leave_out(r"\{\{(?:pageNumber|footnote)\b[^{}]*\}\}", "a typed page number or footer")
    for _ in range(3):  # Spans may lie inside one another.
        draft.change(rf"\{{\{{{_BREW_CLASSES}(?: +(?P<words>[^{{}}\n]*))?\}}\}}", span)
    lines, blocks = draft.text.split("\n"), list[tuple[int, set[str]]]()
    for number, line in enumerate(lines):
        if opening := re.fullmatch(rf" *\{{\{{(?:{_BREW_CLASSES})? *", line):
            blocks.append((number, set((opening["classes"] or "").split(","))))
        elif blocks and line.strip() == "}}":
            start, classes = blocks.pop()
            inside = lines[start + 1 : number]
            if "toc" in classes:
                draft.notes.add(draft.place(start), "a typed list of contents is left out.")
                inside = [""] * len(inside)
            boxed = bool(classes & _BREW_BOXES)
            lines[start : number + 1] = [f"\x04{BOX}" * boxed, *("> " * boxed + it for it in inside), ""]
    for start, _ in blocks:
        lines[start] = ""
    draft.text = "\n".join(lines)
    draft.change(r"(?m)(?:^|(?<=[)*_])) *\{[\w-]+[:,][^{}\n]*\}(?!\})|^\{\w+\} *$")
    draft.change(r"(?m)^\|.*\^\|.*", lambda found: found[0].replace("^|", " |"))
    draft.change(r"(?m)^([> ]*):+ *$", r"\1")
    draft.change(r"(?m)^(.*?\S) *:: *(.*)", r"\1 \2  ")
