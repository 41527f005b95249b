"""Other people's text as the Markdown of a game's files, so that it prints as it was typed."""

import re
from html import unescape

_MARKS = re.compile(
    r"[*`]|\\(?=[^\w\s]|_)|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])|(?<=!)\[|\{(?=\{)|<(?=[a-zA-Z/!])|&(?=#?\w+;)|~(?=~)|=(?==)|%(?=%)|\[(?=[\[^])"
)
_LINE_MARKS = re.compile(r"(?m)^(\s*)(?:(?=[#>]|[-+](?:\s|$)|-{2,})|(\d+)(?=\.(?:\s|$)))")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(((?:[^()]|\([^()]*\))*)\)")


def escaped(text: str, block: bool = False) -> str:
    """Plain text as Markdown with no mark and no citation in it. Only a `block` could be taken for a list."""
    text = _MARKS.sub(r"\\\g<0>", text)
    text = _LINE_MARKS.sub(r"\g<0>\\", text) if block else text
    return re.sub(r"(?<=\S)[ \t]*\n(?=\s*\S)(?!\n)", "  \n", text)


def uncited(markdown: str) -> str:
    """Someone else's Markdown, in which braces are only braces."""
    return re.sub(r"\\.|\{(?=\{)", lambda found: found[0] if len(found[0]) > 1 else "\\{", markdown)


def self_contained(markdown: str) -> str:
    """Markdown less its pictures and its links to things that are not coming with it. Their words stay."""

    def words(link: re.Match[str]) -> str:
        if link[0][0] != "!" and link[2].startswith(("http://", "https://")):
            return link[0]
        # Oracles mark a link with a triangle that the fonts lack.
        return re.sub(r"^[⏵▶►]\ufe0f? ?", "→ ", link[1])

    markdown = re.sub(r"\s*<br ?/?>\s*", "  \n", re.sub(rf"(?<!\\){_LINK.pattern}", words, markdown))
    markdown = re.sub(r"<(b|strong)>([^<>]+)</\1>", r"**\2**", re.sub(r"<(i|em)>([^<>]+)</\1>", r"*\2*", markdown))
    return re.sub(r"&#?\w{1,30};", lambda entity: escaped(unescape(entity[0])), markdown)


def portable(markdown: str) -> str:
    """A game's Markdown for other programs, which would take text like `<b>` or `&amp;` for HTML."""
    return re.sub(r"<(?=[a-zA-Z/!?])", "&lt;", re.sub(r"&(?=#?\w+;)", "&amp;", markdown))


def from_html(html: str) -> str:
    """A Foundry text field as Markdown. Its inline rolls and links to documents become their words."""
    from markdownify import MarkdownConverter

    class Converter(MarkdownConverter):
        def escape(self, text: str, parent_tags: object) -> str:
            return escaped(text)

    html = re.sub(r"\[\[(?:/\w+ +)?([^\]#]*)[^\]]*\]\](?:\{([^}]*)\})?", lambda roll: roll[2] or roll[1].strip(), html)
    html = re.sub(r"(?:@|&(?:amp;)?)\w+\[([^\]]*)\](?:\{([^}]*)\})?", lambda link: link[2] or link[1], html)
    # Angle brackets round anything but the editor's own tags were typed as text.
    tags = "a|b|i|u|s|p|br|hr|em|strong|span|div|section|[ou]l|li|h[1-6]|t[rdh]|table|thead|tbody|img|su[bp]|code"
    html = re.sub(rf"<(?!/?(?:{tags}|blockquote)(?:\s[^<>]*)?/?>)", "&lt;", html, flags=re.IGNORECASE)
    return str(Converter(bullets="-", heading_style="atx").convert(html)).strip() if html else ""
