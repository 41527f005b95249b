"""A checked table with its words as the Markdown of a game's files, so that they print as they were typed."""

import re

from dicepress.model import Table
from dicepress.problems import Text
from dicepress.prose import parse_as_typed, plain_text
from dicepress.prose.writing import as_markdown, escaped
from dicepress.table_finding.checking import UNPRINTABLE
from dicepress.table_finding.found import FoundTable
from dicepress.table_finding.rolls import ORDER_TO_ROLL, without_die


def imported(table: Table, found: FoundTable) -> Table:
    def tidy(words: str, block: bool = False) -> str:
        words = UNPRINTABLE.sub("", words)
        return _uncited(_self_contained(Text(words, found.where), block)) if found.markdown else escaped(words, block)

    columns = list(map(tidy, table.columns))
    rows = {roll: [Text(tidy(cell)) for cell in cells] for roll, cells in table.rows.items()}
    text = "\n\n".join(tidy(words, True) for words in [*_paragraphs(found.above), *found.after])
    title = plain_text(tidy(table.title))
    return table.model_copy(update={"title": title, "columns": columns, "rows": rows, "text": text})


def _paragraphs(lines: tuple[Text, ...]) -> list[str]:
    """The prose above a table, less a line that only names the die."""
    paragraphs: list[str] = []
    previous = -1
    for line in lines:
        words = re.sub("^#+ ", "", line.strip())
        if paragraphs and line.where.line == previous + 1:
            paragraphs[-1] += f" {words}"
        elif words != ORDER_TO_ROLL and without_die(words.strip("*_")).strip("."):
            paragraphs.append(words)
        previous = line.where.line
    return paragraphs


def _uncited(markdown: str) -> str:
    """Someone else's Markdown, in which braces are only braces."""
    return re.sub(r"\\.|\{(?=\{)", lambda found: found[0] if len(found[0]) > 1 else "\\{", markdown)


def _self_contained(markdown: Text, block: bool) -> str:
    """Markdown less its pictures and its links to things that are not coming with it. Their words stay."""
    if not re.search(r"\]\(|\[\[|<[a-zA-Z!]|&#?\w+;", markdown):
        return markdown
    root = parse_as_typed(markdown, inline=not block)
    for picture in list(root.iter("img")):
        picture.tag, picture.text = "span", picture.get("alt")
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
