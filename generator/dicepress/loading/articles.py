"""A contributor's Markdown as people send it: with front matter, or with a headline of its own."""

import re

from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model.project import Article
from dicepress.problems import ContentError, Text, mistake

# Every line must look like YAML, or prose between two rules would be taken for front matter.
_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n(?P<keys>[\w-]+:.*\n(?:(?:[\w-]+:.*|[ \t#].*|- .*)?\n)*)(?:---|\.\.\.) *$", re.M
)
_ENTRY = re.compile(r"(?m)^(?P<key>[\w-]+):[ \t]*(?P<value>.*(?:\n+[ \t-].*)*)")
_HEADLINE = re.compile(r"\s*(?:#{1,6}[ \t]*(?P<hashed>[^#\n].*?)(?: +#+)?|(?P<ruled>\S.*)\n={3,})[ \t]*(?:\n|$)")
_KEYS = {
    "title": ("title",),
    "by": ("by", "author", "authors"),
    "standfirst": ("standfirst", "subtitle", "description", "summary"),
}


def with_own_headings(article: Article) -> Article:
    """The title, byline and standfirst that the issue's file leaves out are taken from the text."""
    text, found = article.text, dict[str, Text]()
    if front := _FRONT_MATTER.match(text):
        found, text = _front_matter(text.part(*front.span("keys"))), text.part(front.end())
    title = article.title or found.get("title")
    if headline := _HEADLINE.match(text):
        typed = text.part(*headline.span("hashed" if headline["hashed"] else "ruled"))
        words = Text(re.sub(r"^([*_]+)(.*)\1$", r"\2", typed.strip()), typed.where)
        # A heading that says something else is kept, as the first subhead.
        if not title or _letters(words) in (_letters(title), _letters(found.get("title", ""))):
            title, text = title or words, text.part(headline.end())
    if not title:
        raise mistake(article.file or article.text, "this article has no title. Give it a 'title', or a '# Heading'.")
    given = {field: getattr(article, field) for field in _KEYS if getattr(article, field)}
    return article.model_copy(update={**found, **given, "title": title, "text": text})


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", words).casefold()


def _front_matter(keys: Text) -> dict[str, Text]:
    """Other keys, such as a blog's date and tags, are not for print."""
    typed = {entry["key"].lower(): keys.part(*entry.span("value")) for entry in _ENTRY.finditer(keys)}
    chosen = {field: next((typed[key] for key in keys if typed.get(key)), None) for field, keys in _KEYS.items()}
    return {field: Text(_words(value), value.where) for field, value in chosen.items() if value}


def _words(value: Text) -> str:
    """Only quotes, lists and blocks need YAML. Plain text stays as typed, colons and all."""
    if value[0] not in "\"'[|>\n":
        return " ".join(value.split())
    try:
        parsed = parse_yaml(f"key: {value}", value.where.file)["key"]
    except ContentError:
        return " ".join(value.split())
    items = (
        it.get("name", "") if isinstance(it, dict) else it for it in (parsed if isinstance(parsed, list) else [parsed])
    )
    return ", ".join(str(item).strip() for item in items)
