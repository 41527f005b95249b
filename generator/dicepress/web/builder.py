"""Keeps a project's pages up to date: the publication on screen at once, and the files when the author pauses."""

import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Condition
from typing import Any

from dicepress.layout.tasks import warm_up
from dicepress.model import Project
from dicepress.pipeline.building import build, source_name
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.output import Output
from dicepress.pipeline.session import Interrupted, Session
from dicepress.problems import ContentError, MachineError, UsageError
from dicepress.publications.catalogue import catalogue
from dicepress.render import marks
from dicepress.resolved import open_project
from dicepress.web.pages import Shown

PAUSE_SECONDS = 3
"""How long the files must rest before the workers take on publications that nobody is looking at."""
_FETCHING_SECONDS = 0.3
"""The server answers slowly while this process works, so it rests while the browser fetches new pages."""


@dataclass(frozen=True)
class Request:
    """What to build, and how."""

    folder: Path
    out: Path
    choices: Choices = field(default_factory=Choices)
    house: Sequence[Path] = ()
    changes: Sequence[str] = ()


class PreviewBuilder:
    """`work` runs in a thread of its own; the other methods may be called from any."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self._news = Condition()
        self._version = 0
        self._project: Project | None = None
        self._names: list[str] = []
        self._shown: dict[str, Shown] = {}
        self._problems: list[str] = []
        self._viewed = ""
        self._finished: set[str] = set()
        """The publications that have been built, or have failed, since the last save."""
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
            name = name if name in self._names else self._in_view()
            shown = self._shown.get(name)
            return {
                "version": self._version,
                "names": self._names,
                "name": name,
                "busy": self._saved or name not in self._finished,
                "problems": self._problems,
                "pages": shown.listing() if shown else [],
                "edited": shown.edited if shown else None,
            }

    def picture(self, page: str) -> bytes | None:
        return next((shown.picture(page) for shown in list(self._shown.values()) if page in shown.ids), None)

    def _in_view(self) -> str:
        """The publication in view; until one is chosen, the first rulebook."""
        usual = [name for name in self._names if name.endswith("/rulebook")] + self._names + [""]
        return self._viewed if self._viewed in self._names else usual[0]

    def _is_outdated(self) -> bool:
        """Whether the work in hand is no longer wanted."""
        return self._saved or self._closed

    def _is_urgent(self) -> bool:
        """Whether the publication in view is waiting to be built."""
        return self._is_outdated() or (bool(self._names) and self._in_view() not in self._finished)

    def work(self) -> None:
        """Builds the publication in view whenever it is out of date, and all the others after a pause."""
        with Session(self.request.out) as session:
            session.workers.warm_up(warm_up, session.workers.count)
            all_done = False
            while True:
                with self._news:
                    urgent = self._news.wait_for(self._is_urgent, None if all_done else PAUSE_SECONDS)
                    saved, self._saved = self._saved, False
                    if saved:
                        self._finished = set()
                if self._closed:
                    return
                all_done = False
                try:
                    project, choices = self._open(session, saved)
                    if urgent:
                        self._build_the_one_in_view(session, project, choices)
                    else:
                        build(session, project, self.request.out, (), choices, preview=self._is_urgent)
                        print("Built everything.", file=sys.stderr)
                        all_done = True
                except Interrupted:
                    pass
                except Exception as error:
                    self._fail(error)
                    all_done = True  # Until the next save.

    def _open(self, session: Session, saved: bool) -> tuple[Project, Choices]:
        request = self.request
        if saved or self._project is None or self._problems:
            self._project = open_project(
                request.folder, request.house, request.changes, previous=self._project, cache=session.cache
            )
        # Files that `dicepress build` made for other paper are kept that way.
        recorded = Output(request.out).settings(source=source_name(self._project, request.out))
        return self._project, request.choices.over(recorded)

    def _build_the_one_in_view(self, session: Session, project: Project, choices: Choices) -> None:
        """Shows its pages at once, then the figures that took longer, and then writes its file."""
        name, pending = self._show(session, project, choices, quick=True)
        with self._news:
            if self._news.wait_for(self._is_outdated, _FETCHING_SECONDS):
                raise Interrupted
        if pending:
            self._show(session, project, choices, quick=False)
        build(session, project, self.request.out, [name], choices, preview=self._is_outdated)
        with self._news:
            if not self._finished:  # Otherwise any mistakes were found since the last save, and still stand.
                self._problems = []
            self._finished.add(name)
            self._announce()
        print(f"Built {name}.", file=sys.stderr)

    def _show(self, session: Session, project: Project, choices: Choices, quick: bool) -> tuple[str, bool]:
        """Puts the publication in view on screen. Gives its name, and whether some of its figures are still to come."""
        printing = session.printing(session.resolve(project, quick), choices.settings(project.manifest))
        recipes = catalogue(printing.project)
        self._names = list(recipes)
        name = self._in_view()
        if not name:
            raise UsageError("There is nothing to print yet. Give the game a rule or a table.")
        publication = session.run(recipes[name].checked(printing), project, self._is_outdated)
        outdated = {marks.anchor(*block) for block in printing.project.outdated}
        shown = Shown(publication, printing.look, outdated, self._shown.get(name))
        shown.draw_edited_page()
        with self._news:
            self._shown[name] = shown
            self._announce()
        return name, printing.project.pending

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ContentError | MachineError | UsageError):
            problems = str(error).split("\n")
        else:
            traceback.print_exception(error)
            problems = [f"Dicepress itself failed ({type(error).__name__}). The terminal has the details."]
        print(*problems, sep="\n", file=sys.stderr)
        with self._news:
            self._problems = problems
            self._finished.add(self._in_view())
            self._announce()
