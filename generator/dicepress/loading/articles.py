"""A contributor's Markdown as people send it: with front matter, or with a headline of its own."""

from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model.project import Article
from dicepress.problems import ContentError, Text, mistake
from dicepress.prose import letters
from dicepress.prose.openings import split_front_matter, split_headline

_KEYS = {
    "title": ("title",),
    "by": ("by", "author", "authors"),
    "standfirst": ("standfirst", "subtitle", "description", "summary"),
}


def with_own_headings(article: Article) -> Article:
    """The title, byline and standfirst that the issue's file leaves out are taken from the text."""
    entries, text = split_front_matter(article.text)
    found = _headings(entries)
    title = article.title or found.get("title")
    headline, rest = split_headline(text)
    # A heading that says something else is kept, as the first subhead.
    if headline and (not title or letters(headline) in (letters(title), letters(found.get("title", "")))):
        title, text = title or headline, rest
    if not title:
        raise mistake(article.file or article.text, "this article has no title. Give it a 'title', or a '# Heading'.")
    given = {field: getattr(article, field) for field in _KEYS if getattr(article, field)}
    return article.model_copy(update={**found, **given, "title": title, "text": text})


def _headings(typed: dict[str, Text]) -> dict[str, Text]:
    """The title, byline and standfirst in some front matter. Other keys, such as a blog's tags, are dropped."""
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
