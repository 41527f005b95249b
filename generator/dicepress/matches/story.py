"""The referee's own words for a match, such as its stakes, put in the place of those that were rolled."""

import re
from collections.abc import Mapping, Sequence

from dicepress import model
from dicepress.problems import UsageError, mistake, suggest
from dicepress.resolver import Record, Value

_MOST_LETTERS = 300


def story_fields(match: model.Match, setup: Value) -> dict[str, tuple[str, ...]]:
    """What the referee may word, each with the route to its field of the set-up."""
    if not match.story:
        fields = setup.items() if isinstance(setup, Record) else ()
        return {key: (key,) for key, value in fields if isinstance(value, str)}
    routes = {str(name): tuple(field.split(".")[1:]) for name, field in match.story.items()}
    for name, field in match.story.items():
        if not re.fullmatch(r"setup(\.\w+)+", field) or not isinstance(text_at(setup, routes[name]), str):
            raise mistake(field, f"'{field}' is not a text in the set-up. Name one, such as setup.prize.")
    return routes


def text_at(setup: Value, route: Sequence[str]) -> Value:
    for field in route:
        setup = setup.get(field) if isinstance(setup, Record) else None
    return setup


def tidied(story: Mapping[str, object]) -> dict[str, str]:
    """In one order and with single spaces, so that the same story always gives the same code."""
    tidy = {str(name): " ".join(str(story[name]).split()) for name in sorted(story)}
    for name, text in tidy.items():
        if not 0 < len(text) <= _MOST_LETTERS:
            raise UsageError(f"The story's '{name}' needs 1 to {_MOST_LETTERS} letters. Write {name}=TEXT.")
    return tidy


def with_story(match: model.Match, setup: Value, story: Mapping[str, str]) -> Value:
    routes = story_fields(match, setup) if story else {}
    for name, text in story.items():
        if name not in routes:
            hint = suggest(name, routes) if routes else "Give the game's match a 'story'."
            raise UsageError(f"The match's story has no '{name}'. {hint}")
        setup = _replaced(setup, routes[name], text)
    return setup


def _replaced(value: Value, route: Sequence[str], text: str) -> Value:
    if not route:
        return text
    assert isinstance(value, Record)
    return Record({**value, route[0]: _replaced(value[route[0]], route[1:], text)})
