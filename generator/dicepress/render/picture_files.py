"""A project's pictures: measured for the layout, and made into pixels for a PDF or a web page."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dicepress.cache import Cache, code_version, digest, file_digest
from dicepress.layout.photographs import ADDRESS, Photograph, Pixels
from dicepress.loading.files import read_text, shown
from dicepress.problems import Place, mistake
from dicepress.render import svg
from dicepress.words import Words

MOST_PIXELS_TOGETHER = 2_000_000_000
_MOST_THREADS = 2
"""Each may hold a whole photograph, of up to 240 MB."""
_SCREEN_WIDTH = 900


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


class PictureFiles:
    def __init__(self, cache: Cache, allowed: Callable[[], Iterable[Path]]) -> None:
        """`allowed` gives every file that a page may show, for pages that come from the cache."""
        self.cache, self._allowed = cache, allowed
        self._budget = svg.drawing_budget()
        self._drawings: dict[tuple[Path, str, str, Words], svg.Drawing] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}

    def drawing(self, source: str, file: str, name: str, inks: str, font: str, words: Words) -> svg.Drawing:
        return svg.drawing(source, file, name, inks, font, self._budget, words)

    def picture(self, path: Path, inks: str, font: str, words: Words) -> svg.Drawing | Photograph:
        """`font` and `words` are for a drawing's lettering."""
        if path.suffix.lower() != ".svg":
            size = self.size(path)
            return Photograph(f"{file_digest(path)}-{inks}", *size)
        if (key := (path, inks, font, words)) not in self._drawings:
            name = f"picture-{digest(path.name)[:8]}"
            self._drawings[key] = self.drawing(read_text(path), shown(path), name, inks, font, words)
        return self._drawings[key]

    def size(self, path: Path) -> tuple[int, int]:
        from dicepress.render import photographs

        if path not in self._sizes:
            size = photographs.measure(path)
            if sum(width * height for width, height in (size, *self._sizes.values())) > MOST_PIXELS_TOGETHER:
                excess = f"with this one, the project's pictures have more than {MOST_PIXELS_TOGETHER:,} pixels."
                raise mistake(Place(shown(path)), f"{excess} Save them smaller: 3,000 a side is enough.")
            self._sizes[path] = size
        return self._sizes[path]

    @property
    def measured(self) -> list[Path]:
        return list(self._sizes)

    def path(self, name: str) -> Path:
        """The file of the photograph that has this name in the layout."""
        for path in (*self._sizes, *self._allowed()):
            if path.is_file() and name.startswith(file_digest(path)):
                return path
        raise mistake(Place(), "a picture was changed or removed during the build. Build again.")

    def for_print(self, widths: Mapping[str, float]) -> Iterator[tuple[str, Pixels]]:
        """Each named photograph, to be printed so many CSS pixels wide."""
        keys = {name: digest(code_version("render"), name, width) for name, width in widths.items()}
        missing = {}
        for name, key in keys.items():
            if pixels := self.cache.get(key, Pixels):
                yield name, pixels
            else:
                missing[name] = self.path(name)
        if not missing:
            return
        from dicepress.render import photographs

        def prepare(name: str) -> Pixels:
            return photographs.for_print(missing[name], name.partition("-")[2], widths[name])

        with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as threads:
            for name, pixels in zip(missing, threads.map(prepare, missing), strict=True):
                self.cache.put(keys[name], pixels)
                yield name, pixels

    def inlined(self, html: str) -> str:
        """A web page or drawing, with the photographs that it shows inside it."""
        return ADDRESS.sub(lambda found: self._for_screen(found[1]), html)

    def _for_screen(self, name: str) -> str:
        from dicepress.render import photographs

        def prepare() -> str:
            return data_address(*photographs.for_screen(self.path(name), name.partition("-")[2], _SCREEN_WIDTH))

        return self.cache.recall(digest(code_version("render"), name, "screen"), str, prepare)
