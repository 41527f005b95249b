"""The language of a project or game, and its own wordings of what Dicepress prints."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from dicepress.loading.files import read_text
from dicepress.loading.folders import yaml_files
from dicepress.loading.sources import Sources
from dicepress.problems import ContentError, Problems, Text, suggest
from dicepress.words import FIELD, Translations, bundled_words


def stated_language(manifest: Path | None) -> str:
    """Its `language`, found before the file is parsed, since that says how to read a file that is not Unicode."""
    with suppress(ContentError):  # The mistake is reported when the file is read in earnest.
        if manifest and (found := re.search(r"""(?m)^language *: *["']?([\w-]+)""", read_text(manifest, "iso-8859-1"))):
            return found[1]
    return ""


def read_translations(root: Path, sources: Sources) -> Translations:
    folder = root / "templates" / "words"
    paths = yaml_files(folder, deep=False) if folder.is_dir() else ()
    trees = {path.stem.lower().replace("_", "-"): sources.tree(path, root) for path in paths}
    return {language: checked_words(tree, sources.faults) for language, tree in trees.items() if tree}


def checked_words(tree: Mapping[Text, Any], problems: Problems) -> dict[str, str]:
    """The sound lines of `words`, or of a `templates/words/LANGUAGE.yaml`."""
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
