"""The encoding in which a language's files are saved by programs that do not use Unicode."""

import locale
import re
import sys
from functools import cache
from pathlib import Path

import yaml


def code_page(language: str = "") -> str:
    """The name of the Windows code page for a language such as `pl` or `zh-TW`, or else for this machine's own."""
    if not language and sys.platform == "win32":
        return locale.getencoding()
    parts = re.split("[-_.@]", (language or locale.setlocale(locale.LC_CTYPE)).lower())
    pages = _by_language()
    return pages.get("-".join(parts[:2])) or pages.get(parts[0], "cp1252")


@cache
def _by_language() -> dict[str, str]:
    listed = yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.BaseLoader)
    return {code: str(page) for page, codes in listed.items() for code in codes}
