"""What may stand at the top of a Markdown file: front matter, and a headline. Each piece keeps its place."""

import re

from dicepress.problems import Text
from dicepress.prose.comments import blank_comments

# Every line must look like YAML, or prose between two rules would be taken for front matter.
_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n(?P<keys>[\w-]+:.*\n(?:(?:\w[\w -]{0,40}:.*|[ \t#].*|- .*)?\n)*?)(?:---|\.\.\.) *$", re.M
)
_TOML_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n(?P<keys>[\w-]+ *=.*\n(?:.*\n)*?)\+\+\+ *$", re.M)
_ENTRY = re.compile(r"(?m)^(?P<key>[\w-]+)(?::| *=)[ \t]*(?P<value>.*(?:\n++[ \t-].*)*)")
_HEADLINE = re.compile(r"\s*+(?:#{1,6}[ \t]*+(?P<hashed>[^#\n].*)|(?P<ruled>\S.*)\n={3,}[ \t]*)(?:\n|$)")


def split_front_matter(text: Text) -> tuple[dict[str, Text], Text]:
    """The values as typed, under their keys in small letters, and the text that follows."""
    if not (front := _FRONT_MATTER.match(text) or _TOML_FRONT_MATTER.match(text)):
        return {}, text
    keys = text.part(*front.span("keys"))
    entries = {entry["key"].lower(): keys.part(*entry.span("value")) for entry in _ENTRY.finditer(keys)}
    return entries, text.part(front.end())


def split_headline(text: Text) -> tuple[Text | None, Text]:
    """The words of the opening heading, if there is one, and the text that follows."""
    if not (headline := _HEADLINE.match(blank_comments(text))):
        return None, text
    group = "hashed" if headline["hashed"] else "ruled"
    words = re.sub(r" #+$", "", headline[group].strip()).strip()
    return Text(unstressed(words), text.part(headline.start(group)).where), text.part(headline.end())


def unstressed(heading: str) -> str:
    """A heading without the emphasis that goes round the whole of it."""
    return " ".join(re.sub(r"^(\*{1,3}|_{1,3})((?:(?!\1).)*[^\\])\1(:?)$", r"\2\3", heading.strip()).split())
