"""What Jekyll, MkDocs, Obsidian, Homebrewery and their like add to Markdown, turned into what Dicepress reads."""

import re
from collections.abc import Container
from pathlib import PurePath
from textwrap import dedent

from dicepress.loading.markdown.draft import BOX, BREAK, Draft
from dicepress.prose import letters
from dicepress.resolver import is_dice

_ATTRIBUTES = r"""\{(?::[^{}\n]*|(?:\s*+(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|[\w%.-]+)))+ *)\}"""
_BREW_HABITS = re.compile(
    r"""(?m)^\\(?:page|column)|^\{\{[\w#][\w,:#%"=. -]*$|\{\{footnote\b|(?:\{\{|class=["'])pageNumber"""
)
_BREW_CLASSES = r"""(?P<classes>(?>(?:[\w#=:;,%.-]|\([^()\n]*\)|"[^"\n]*")+))"""
_BREW_BOXES = {"monster", "note", "descriptive", "quote"}
_OUR_VERBS = {"see", "show", "ruling", "mark", "die", "draw", "match", "roll", "break"}
_SITE_VARIABLE = (
    r"\{\{-? *(?:(?:(?:site|page|layout|include|config|post)\.|content\b)[^{}\n]*|"
    r"""["'][^{}\n]*\| *\w+_url *)\}\}"""
)
_SITE_TAG = r"\{%(?:(?!\{%).)*?%\}|\{\{(?:[<%]|[#>/][a-z])[^{}\n]*\}\}"
_CALLOUTS = re.compile("note|tip|info|hint|important|warning|caution|danger|example|question|summary|abstract")
# GitBook's {% hint %}, Hugo's {{< hint >}} and Docusaurus's <TabItem>.
_TAGGED_BOX = re.compile(
    r"(?m)^ *(?P<opening>\{% *|\{\{[<%] *|<(?=TabItem))(?P<tag>hint|tab|TabItem|notice|alert|callout|admonition)\b"
    r"""(?:[^\n]*?\b(?:title|label)="(?P<title>[^"\n]*)")?[^\n]*?(?:%\}\}?|>(?:\}\})?)"""
    r"(?P<inside>(?s:(?!(?P=opening)(?P=tag)).)*?)(?:\{% *end|\{\{[<%] */ *|</)(?P=tag) *(?:%\}\}?|>(?:\}\})?)"
)
_INDENTED_BOX = re.compile(
    r"""(?m)^(?:(?:!!!|\?\?\?\+?) +(?P<kind>[\w-]+)[\w -]*|===\+? (?="))(?:"(?P<title>.*)")? *$"""
    r"(?P<inside>(?:\n(?:[ \t]*\n)*(?: {4}|\t).*)*)"
)
_COLON_BOX = re.compile(
    r"(?ms)^(:{3,}) *\{?\.?(?P<kind>[\w-]+)\}?(?: +|\[)?(?P<title>[^\n\]]*)\]?"
    r"(?P<inside>(?:\n(?!\1 *[{\w])[^\n]*+)+?)\n\1 *$"
)


def plain_markdown(draft: Draft, names: Container[str], citations: bool, page_breaks: bool) -> None:
    """`names` are those that the game defines, which show that braces are a citation."""
    _template_tags(draft)
    draft.is_homebrewery |= bool(_BREW_HABITS.search(draft.text))
    if draft.is_homebrewery:
        _homebrewery(draft, names)
    draft.change(_SITE_VARIABLE if citations else r"\{\{", lambda found: draft.hide(found[0]))
    draft.leave_out(_SITE_TAG, "a website's tag")
    breaks = r"(?m)^ *\\(?:page(?:break(?:Num)?)?|newpage|clearpage)\b(?: *\{[^\n]*\})? *$"
    draft.change(breaks, lambda found: BREAK * page_breaks)
    draft.change(r"(?m)^ *\\column(?:break)? *$")
    draft.change(r"(?mi)^(?: *(?:[-*]|1\.) .*\n *\{:toc\}|\[\[?_?TOC_?\]\]?) *$")
    draft.change(r"\[\]\{#([\w-]++)[^{}\n]*\}", r"<#\1>")  # This and the next two are Pandoc's.
    draft.change(rf"\[([^\[\]]*)\]{_ATTRIBUTES}", r"\1")
    draft.change(r"\^(?<=\w\^)(\w+)\^", r"<sup>\1</sup>")
    # A picture keeps its classes, which say where it goes.
    placed = r"(?P<picture>!\[[^\]\n]*\]\((?:[^()\n]|\([^()\n]*\))*\)\{:? *\.[\w. -]*\})"
    draft.change(
        rf"(?m){placed}|^[ >]*{_ATTRIBUTES} *$|(?<=[)*_\x03]){_ATTRIBUTES}", lambda found: found["picture"] or ""
    )
    draft.change(r"(?m)^\^[\w-]+ *$")
    _space_headings(draft)
    draft.change(r"(?m)(?<=\n\n)(\w[^\n*]{0,60})\n: +", r"**\1**  \n")  # A term over its definition.
    draft.change(r":(?<![\w:]:)[a-z][a-z_\d]+:(?![\w:])", _emoji)
    draft.leave_out(r"(?m)^\*\[[^\]\n]+\]:.*", "what an abbreviation stands for")
    draft.change(r"(?m)^[?!]> ", f"{BOX}\x04> ")
    draft.change(_INDENTED_BOX, lambda found: _box(found, found["kind"] if found["title"] is None else ""))
    draft.change(_COLON_BOX, lambda found: _box(found, found["kind"] * bool(_CALLOUTS.fullmatch(found["kind"]))))
    draft.change(r"(?m)^(?:___ *\n){1,2}(?=> *#)", lambda found: "\n" * (found[0].count("\n") - 1) + f"\x04{BOX}\n")


def quoted(text: str) -> str:
    """Each line after the first as part of a box."""
    return re.sub("([\n\x04])", r"\1> ", text)


def _box(found: re.Match[str], kind: str = "") -> str:
    """Its `kind` serves as the title, if it has none of its own."""
    inside = re.sub(r"^(?=.)", "\x04", dedent(found["inside"]))
    return f"\x04> [!{kind or '-'}] {found['title'] or ''}{quoted(inside)}\x04"


def _space_headings(draft: Draft) -> None:
    """`##Word` is a heading. `#Word` is usually a tag, unless it names the file or other headings are typed so."""
    habit, name = re.search(r"(?m)^##+[^\W\d_]", draft.text), letters(PurePath(draft.file).stem)

    def spaced(found: re.Match[str]) -> str:
        is_heading = len(found[1]) > 1 or (habit and found[2][0].isupper()) or letters(found[2]) == name
        return f"{found[1]} {found[2]}" if is_heading else found[0]

    draft.change(r"(?m)^(#{1,6})([^\W\d_].*)", spaced)


def _emoji(found: re.Match[str]) -> str:
    from pymdownx.gemoji_db import aliases, emoji

    codes = emoji.get(aliases.get(found[0], found[0]), {}).get("unicode")
    return chr(int(codes.partition("-")[0], 16)) if codes else found[0]


def _template_tags(draft: Draft) -> None:
    raw = r"(?s)\{%-? *raw *-?%\}(.*?)\{%-? *endraw *-?%\}"
    draft.change(raw, lambda found: found[1].replace("{{", draft.hide("{{")))
    draft.change(r"(?s)\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}")
    draft.change(r"\{\{ *site\.(?:baseurl|url) *\}\}")
    draft.change(r"""\{% *(?:link|post_url) +(\S+) *%\}""", r"\1")
    draft.change(r"""\{\{(?:< *(?:rel)?ref)? *["']([^"'\n]*)["'] *(?:\| *\w+_url *|>)\}\}""", r"\1")
    draft.change(r"\{\{ *page\.(\w+) *\}\}", lambda found: draft.front.get(found[1].lower(), found[0]).strip("\"' "))
    draft.change(r"""\{% *embed +url="([^"\n]*)"[^{}\n]*%\}""", r"<\1>")
    draft.change(r"\{\{< *figure ([^{}\n]*)>\}\}", r"<img \1>")
    draft.change(_TAGGED_BOX, _box)
    draft.change(r"""\{% *(?:end)?(?:tabs|content-ref|embed)\b[^{}\n]*%\}|</?Tabs\b[^<>]*>""")
    draft.change(r"""(?m)^import [\w{}, ]+ from ['"]\S+['"];? *$""")


def _homebrewery(draft: Draft, names: Container[str]) -> None:
    def span(found: re.Match[str]) -> str:
        first = re.split(r"[^\w]", found["classes"])[0]
        return found[0] if first in names or first in _OUR_VERBS or is_dice(first) else found["words"] or ""

    footer = r"""\{\{(?:pageNumber|footnote)\b[^{}]*\}\}|<div class=["'](?:pageNumber|footnote)\b[^<]*</div>"""
    draft.leave_out(footer, "a typed page number or footer")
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
