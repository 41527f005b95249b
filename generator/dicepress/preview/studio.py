"""Keeps a project's pages up to date: the publication on screen at once, and the rest when the author pauses."""

import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Condition
from typing import Any

from dicepress import publish
from dicepress.documents import catalogue
from dicepress.documents.plan import Settings
from dicepress.model import Project
from dicepress.preview.pages import Page, pages_of, picture
from dicepress.preview.proofs import Prover
from dicepress.problems import ContentError, MachineError, UsageError
from dicepress.resolved import ResolvedProject, open_project

PAUSE_SECONDS = 3
"""How long the files must rest before the workers take on publications that nobody is looking at."""
_FETCHING_SECONDS = 0.3
"""The server answers slowly while this process works, so it rests while the browser fetches new pages."""


@dataclass(frozen=True)
class Order:
    """What to build, and how."""

    folder: Path
    out: Path
    settings: Settings = Settings()  # noqa: RUF009
    house: Sequence[Path] = ()
    changes: Sequence[str] = ()


class _Overtaken(BaseException):
    """There is now something more pressing to build."""


class Studio:
    """`work` runs in a thread of its own; the other methods may be called from any."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self.files: dict[str, Path] = {}
        """Everything that has been built, by its path in the output folder."""
        self._prover = Prover(order.out, order.settings)
        self._news = Condition()
        self._version = 0
        self._names: list[str] = []
        self._pdfs: dict[str, tuple[bytes, list[Page]]] = {}
        self._proofs: dict[str, tuple[bytes, list[Page]]] = {}
        """Pages that are on show while the rest of the project is checked."""
        self._problems: list[str] = []
        self._viewed = ""
        self._fresh: set[str] = set()
        """The publications that have been tried since the last save."""
        self._saved, self._closed = True, False

    def saved(self) -> None:
        with self._news:
            self._saved = True
            self._announce()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._announce()

    def _announce(self) -> None:
        self._version += 1
        self._news.notify_all()

    def state(self, name: str, seen: int | None, patience: float = 10) -> dict[str, Any]:
        """What a browser that is looking at a publication should show, once that is not version `seen`."""
        with self._news:
            # Of several windows, the one that last chose a publication is served first.
            if name and seen is None:
                self._viewed = name
                self._news.notify_all()
            self._news.wait_for(lambda: self._version != seen or self._closed, patience)
            name = name if name in self._names else self._first()
            return {
                "version": self._version,
                "names": self._names,
                "name": name,
                "busy": self._saved or name not in self._fresh,
                "problems": self._problems,
                "pages": [page._asdict() for page in (self._pdfs | self._proofs).get(name, (b"", []))[1]],
            }

    def _first(self) -> str:
        """The publication in view; until one is chosen, the first rulebook."""
        usual = [name for name in self._names if name.endswith("/rulebook")] + self._names + [""]
        return self._viewed if self._viewed in self._names else usual[0]

    def picture(self, page: str) -> bytes | None:
        for data, pages in [*self._proofs.values(), *self._pdfs.values()]:
            for number, each in enumerate(pages):
                if each.id == page:
                    return picture(data, number)
        return None

    def work(self) -> None:
        with publish.Pool() as pool:
            pool.warm()
            project, finished = None, False
            while not self._closed:
                with self._news:
                    idle = finished or project is None
                    pressed = self._news.wait_for(self._pressed, None if idle else PAUSE_SECONDS)
                    reload, self._saved = self._saved, False
                    if reload:
                        self._fresh, project, finished = set(), None, False
                try:
                    project = project or self._open()
                    self._build(project, pool, self._first() if pressed else None)
                    finished |= not pressed
                except _Overtaken:
                    pass
                except Exception as error:
                    self._fail(error)
                    finished = True

    def _pressed(self) -> bool:
        return self._saved or self._closed or (bool(self._names) and self._first() not in self._fresh)

    def _open(self) -> Project:
        project = open_project(self.order.folder, self.order.house, self.order.changes)
        with self._news:
            self._names = list(catalogue(ResolvedProject(project), self.order.settings))
            self._announce()
        return project

    def _build(self, project: Project, pool: publish.Pool, name: str | None) -> None:
        """One publication, or everything."""

        def give_way(_: object = None) -> None:
            if self._saved or self._closed or (name is None and self._pressed()):
                raise _Overtaken

        out, only = self.order.out, [name] if name else []
        if name and name in self._pdfs:
            # Whatever stops the proof stops the build too, and that names every mistake.
            with suppress(ContentError):
                self._show_proof(name, self._prover.proof(project, name, pool, give_way))
            give_way()
        paths = publish.build(project, out, only=only, settings=self.order.settings, progress=give_way, pool=pool)
        built = {path.relative_to(out).as_posix(): path for path in paths}
        pdfs = {}
        for each in only or self._names:
            data = built[f"{each}.pdf"].read_bytes()
            if data != self._pdfs.get(each, (b"", []))[0]:
                pdfs[each] = data, pages_of(data)
        with self._news:
            self.files, self._pdfs, self._proofs = self.files | built, self._pdfs | pdfs, {}
            if not self._fresh:  # Mistakes found since the last save still stand.
                self._problems = []
            self._fresh.update(only or self._names)
            self._announce()
        if name:
            self._prover.prepare(project, name)
        print(f"Built {name or 'everything'}.", file=sys.stderr)

    def _show_proof(self, name: str, data: bytes) -> None:
        proofs = {name: (data, pages_of(data))}
        with self._news:
            self._proofs = proofs
            self._announce()
            self._news.wait_for(lambda: self._saved or self._closed, _FETCHING_SECONDS)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ContentError | MachineError | UsageError):
            problems = str(error).split("\n")
        else:
            traceback.print_exception(error)
            problems = [f"Dicepress itself failed ({type(error).__name__}). The terminal has the details."]
        print(*problems, sep="\n", file=sys.stderr)
        with self._news:
            self._problems, self._proofs = problems, {}
            self._fresh.add(self._first())
            self._announce()
