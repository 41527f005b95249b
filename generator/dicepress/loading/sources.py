"""A project's files as YAML trees, and whatever is made from them, reused from the last reading where possible."""

import re
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from dicepress.cache import digest
from dicepress.loading.code_pages import code_page
from dicepress.loading.files import read_text, shown
from dicepress.loading.validation import Faults
from dicepress.loading.yaml_tree import Keys, parse_yaml
from dicepress.model import Source
from dicepress.model.project import Reusable
from dicepress.problems import Place, Text, mistake, place_of

T = TypeVar("T")

_COARSEST_FILE_CLOCK = 2.5
"""In seconds. A file saved less long ago than this could be saved again, and keep the same time."""


class File(NamedTuple):
    name: str
    """As places give it."""
    text: str
    digest: str
    source: Source


class Sources:
    def __init__(self, faults: Faults, earlier: Reusable, stand_ins: Mapping[str, str]) -> None:
        """`stand_ins` are texts to take instead of those of the files with these names."""
        self._stand_ins = stand_ins
        self.faults, self._earlier, self.reusable = faults, earlier, Reusable()
        self.files: dict[str, File] = {}
        self.language = ""
        """Of the files that are read next. It says how to read one that is not Unicode."""
        self._here = str(Path.cwd())

    def reused(self, key: object, make: Callable[[], T]) -> T:
        """What was made under this key last time, if it had no mistakes, or else what `make` gives."""
        before = len(self.faults)
        made: T = self._earlier[key] if key in self._earlier else make()
        if len(self.faults) == before:
            self.reusable[key] = made
        return made

    def read(self, path: Path, root: Path) -> File:
        """The file, which must lie in `root` whatever links do."""
        try:
            state = path.stat()
        except OSError:
            return _read(path, root, self.language)
        if abs(time.time() - max(state.st_mtime, state.st_ctime)) < _COARSEST_FILE_CLOCK:
            file = _read(path, root, self.language)
        else:
            key = (
                str(path),
                str(root),
                self._here,
                self.language,
                state.st_ino,
                state.st_size,
                state.st_mtime_ns,
                state.st_ctime_ns,
            )
            file = self.reused(key, lambda: _read(path, root, self.language))
        if text := self._stand_ins.get(file.name):
            file = file._replace(text=text, digest=digest(file.digest, text))
        self.files[file.name] = file
        return file

    def text(self, path: Path, root: Path) -> Text:
        file = self.read(path, root)
        return Text(file.text, Place(file.name, 1, 1))

    def tree(self, path: Path, root: Path) -> Keys | None:
        """None if the file has a mistake that leaves it unreadable. Trees are shared, so they must not be changed."""
        text = ""
        with self.faults.gathering():
            name, text, content, _ = self.read(path, root)
            tree = self.reused(content, lambda: parse_yaml(text, name, self.faults))
            if isinstance(tree, Keys):
                return tree
            self.faults.add(place_of(tree), "the file must be made of 'key: value' lines. Check the first line.")
        self.faults.lost.update(re.findall(r"(?m)(?:^|[{,]) *(\w+):", text))
        return None

    def digest_of(self, tree: Keys) -> str:
        return self.files[tree.where.file].digest


def _read(path: Path, root: Path, language: str) -> File:
    name = shown(path)
    if path.exists() and not path.resolve().is_relative_to(root.resolve()):
        raise mistake(Place(name, 1, 1), "this is a link to a file outside the project. Copy the file in.")
    text = read_text(path, code_page(language or "en"))
    return File(name, text, digest(name, str(path.absolute()), text.encode()), Source(path.absolute(), root))
