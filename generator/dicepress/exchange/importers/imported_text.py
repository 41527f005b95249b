"""Other people's text as the Markdown of a game's files, so that it prints as it was typed."""

import re

from dicepress.prose import parse_as_typed
from dicepress.prose.writing import as_markdown, escaped


def uncited(markdown: str) -> str:
    """Someone else's Markdown, in which braces are only braces."""
    return re.sub(r"\\.|\{(?=\{)", lambda found: found[0] if len(found[0]) > 1 else "\\{", markdown)


def self_contained(markdown: str, block: bool) -> str:
    """Markdown less its pictures and its links to things that are not coming with it. Their words stay."""
    if not re.search(r"\]\(|\[\[|<[a-zA-Z!]|&#?\w+;", markdown):
        return markdown
    root = parse_as_typed(markdown, inline=not block)
    for element in root.iter():
        if element.tag == "img":
            element.tag, element.text = "span", element.get("alt")
        elif element.tag == "span" and element.text:
            # Oracles mark a link with a triangle that the fonts lack.
            element.text = re.sub(r"^[⏵▶►]\ufe0f? ?", "→ ", element.text)
    return as_markdown(root, inline=not block)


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
