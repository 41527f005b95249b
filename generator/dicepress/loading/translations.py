"""A project's own wording for the words that Dicepress prints."""

from dicepress.loading.yaml_tree import Keys
from dicepress.problems import Problems, suggest
from dicepress.words import FIELD, bundled_words


def checked_words(tree: Keys, problems: Problems) -> dict[str, str]:
    """The sound lines of a `templates/words/LANGUAGE.yaml`."""
    english, words = bundled_words("en"), {}
    for key, wording in tree.items():
        if key not in english:
            problems.add(key, f"Dicepress prints no words called '{key}'. {suggest(key, english)}")
        elif not isinstance(wording, str):
            problems.add(key, f"text belongs after '{key}'. Put it in quotes.")
        elif set(FIELD.findall(wording)) != set(FIELD.findall(english[key])):
            problems.add(wording, f"this must have the same fields in braces as '{english[key]}'. Copy them from it.")
        elif wording:
            words[str(key)] = str(wording)
    return words
