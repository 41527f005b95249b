"""Reading a contributor's files: as text, of bounded size, and only from inside their folder."""

import logging
import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dicepress.file_names import in_counting_order, is_yaml
from dicepress.problems import ContentError, Place, Text, mistake, place_of

MAX_TEXT_BYTES = 5_000_000

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # Its warning would only repeat our message.


def shown(path: Path) -> str:
    """A path as messages give it: relative, if it lies under the current folder."""
    whole = path.absolute()
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def _remedy(missing: Path) -> str:
    """Offers a like name: first one that differs only in ending or capitals, as Windows hides those slips."""
    if missing.is_dir():
        return "That is a folder: name a file in it."
    with suppress(OSError):
        beside = sorted(path.name for path in missing.parent.iterdir() if path.is_file())
        stem = missing.name.partition(".")[0].lower()
        alike = [name for name in beside if name.partition(".")[0].lower() == stem]
        if near := get_close_matches(missing.name, alike or beside, n=1, cutoff=0 if alike else 0.8):
            return f"Did you mean '{near[0]}'?"
    return "Check the name."


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    where = Place(shown(path), 1, 1)
    if not path.is_file():
        raise mistake(Place(shown(path)), f"there is no such file. {_remedy(path)}")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise mistake(where, f"the file cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise mistake(where, f"the file is larger than the limit of {limit // 1_000_000} MB. Split or shrink it.")
    return data


def read_text(path: Path, code_page: str = "cp1252") -> str:
    """A file saved as Unicode or else in the code page, with plain line ends and composed accents."""
    data = read_bytes(path)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from bs4.dammit import UnicodeDammit  # It takes longer to import than a game takes to load.

        decoded = UnicodeDammit(data, user_encodings=[code_page])
        known = str(decoded.original_encoding).startswith(("utf-", code_page))
        text = (known and not decoded.contains_replacement_characters and decoded.unicode_markup) or "\0"
    if "\0" in text:
        raise mistake(Place(shown(path), 1, 1), "this is not text in a known encoding. Save it as UTF-8.")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def typed_lines(path: Path) -> list[tuple[int, str]]:
    """Each with its number. YAML's comments are left out."""
    lines = enumerate(read_text(path).split("\n"), 1)
    return [(number, line) for number, line in lines if not (is_yaml(path.name) and line.lstrip().startswith("#"))]


def inside(folder: Path, name: str, start: Path | None = None) -> Path:
    """The file that `name` means, seen from `start`. It must lie in `folder`, whatever `..` and links do."""
    start = start or folder
    if "://" in name or "\0" in name:
        raise mistake(
            name, f"'{name}' is not a file's name, and nothing is downloaded. Copy the file into the project."
        )
    path = start / name.replace("\\", "/")
    try:
        within = path.resolve().is_relative_to(folder.resolve())
        found = within and path.is_file()
    except (OSError, RuntimeError):
        within, found = True, False
    if not within:
        raise mistake(name, f"'{name}' lies outside the project. Copy the file into it.")
    if not found:
        remedy = _remedy(path if path.parent.is_dir() else start / path.name)
        raise mistake(name, f"there is no file '{name}' in {shown(start)}. {remedy}")
    return path


def picture_in_markdown(folder: Path, name: str, start: Path) -> Path:
    """A website names it from the site's root, and Obsidian by its name alone. Either will do if one file fits."""
    try:
        return inside(folder, name, start)
    except ContentError:
        ending = "/" + name.replace("\\", "/").removeprefix("./").lstrip("/")
        alike = [it for it in folder.rglob("*") if it.as_posix().endswith(ending) and it.is_file()]
        if len(alike) != 1:
            raise
        return inside(folder, Text(alike[0].relative_to(folder).as_posix(), place_of(name)))


def markdown_files(folder: Path, name: str, start: Path) -> list[Path]:
    """The file that `name` means, or those in a folder or that fit a pattern, with 2 before 10 and an index first."""
    plain = name.replace("\\", "/").rstrip("/")
    pattern = f"{plain}/**/*.md" if len(plain) < 250 and (start / plain).is_dir() else plain
    if "*" not in pattern or Path(pattern).is_absolute() or re.search(r"[^/]\*\*|\*\*[^/]", pattern):
        return [inside(folder, name, start)]
    names = [it.relative_to(start).as_posix() for it in start.glob(pattern) if it.is_file()]
    names = [it for it in names if not re.search(r"(^|/)[.~][^./]", it)]
    if not names:
        raise mistake(name, f"no Markdown file in {shown(start)} fits '{name}'. Check the name.")
    names.sort(key=lambda it: in_counting_order(re.sub(r"(?i)(^|/)(_?index|readme)\.md$", r"\1", it).casefold()))
    return [inside(folder, Text(it, place_of(name)), start) for it in names]
