"""Keeps a project's pages up to date: the publication on screen at once, and the files when the author pauses."""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Condition
from typing import Any

from dicepress.cache import file_digest
from dicepress.layout.galley import Rectangle
from dicepress.layout.tasks import warm_up
from dicepress.loading.markdown.forecast import forecast
from dicepress.model import Project
from dicepress.pipeline.building import build, source_name
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.output import Output
from dicepress.pipeline.session import Interrupted, Session
from dicepress.problems import ContentError, UsageError
from dicepress.publications import guide
from dicepress.publications.catalogue import catalogue
from dicepress.publications.chapter import rehearse
from dicepress.publications.printing import Printing
from dicepress.render import marks
from dicepress.resolved import open_project
from dicepress.web.edits import retyped
from dicepress.web.mistakes import EVERYTHING, READING, Mistakes
from dicepress.web.pages import SHARP, Save, Shown

PAUSE_SECONDS = 3
"""How long the files must rest before the workers take on publications that nobody is looking at."""
_FETCHING_SECONDS = 0.3
"""The server answers slowly while this process works, so it rests while the browser fetches new pages."""
_POLL_SECONDS = 10
"""A window is answered at least this often. One that has not asked for twice as long has been closed."""
_LONGEST_SEARCH = 200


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
        self._titles: dict[str, tuple[str, str]] = {}
        """By each publication's name, the title of its game or league, and its own."""
        self._shown: dict[str, Shown] = {}
        self._mistakes = Mistakes()
        self._windows: dict[str, tuple[str, float]] = {}
        """What each window is looking at, and when it last asked. The one that was last in use comes first."""
        self._save, self._step = Save(0, set()), READING
        self._finished: set[str] = set()
        """The steps that have passed or failed since the last save."""
        self._files: dict[str, str] = {}
        """The digest of each publication's file, after the last time that all were built."""
        self._changed: list[str] | None = None
        """Those that then differed from the time before."""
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

    def state(self, name: str, seen: int | None, window: str = "") -> dict[str, Any]:
        """What a browser's window that is looking at a publication should show, once that is not version `seen`."""
        with self._news:
            now = time.monotonic()
            others = {key: it for key, it in self._windows.items() if now - it[1] < 2 * _POLL_SECONDS}
            self._windows = ({window: (name, now)} if seen is None else {}) | others | {window: (name, now)}
            self._news.notify_all()
            self._news.wait_for(lambda: self._version != seen or self._closed, _POLL_SECONDS)
            name = self._known(name)
            shown, finished = self._shown.get(name), set() if self._saved else self._finished
            current = shown if shown and shown.save == self._save.number else None
            return {
                "version": self._version,
                "titles": [(key, *titles) for key, titles in self._titles.items()],
                "name": name,
                "busy": name not in finished,
                "complete": EVERYTHING in finished,
                "problems": self._mistakes.listing(),
                "notes": [str(note) for note in self._project.notes] if self._project else [],
                "pages": shown.listing() if shown else [],
                "save": self._save.number,
                "edit": current.edit._asdict() if current and current.edit else None,
                "unchanged": bool(current and current.unchanged and name in finished),
                "changed": self._changed,
            }

    def picture(self, page: str) -> bytes | None:
        plain = page.removesuffix(SHARP)
        return next((shown.picture(page) for shown in list(self._shown.values()) if plain in shown.ids), None)

    def find(self, name: str, words: str) -> list[tuple[int, list[Rectangle]]]:
        """The page and the boxes of each match in a publication that is on screen."""
        shown = self._shown.get(name)
        return shown.find(words[:_LONGEST_SEARCH]) if shown else []

    def _known(self, name: str) -> str:
        """The name, if there is such a publication, and else that of the first rulebook."""
        names = list(self._titles)
        return name if name in names else [*(it for it in names if it.endswith("/rulebook")), *names, ""][0]

    def _waiting(self) -> list[str]:
        """The publications in view that have not been built since the last save."""
        in_view = [self._known(name) for name, _ in self._windows.values()] or [self._known("")]
        return [name for name in in_view if name not in self._finished]

    def _is_outdated(self) -> bool:
        """Whether the work in hand is no longer wanted."""
        return self._saved or self._closed

    def _is_urgent(self) -> bool:
        return self._is_outdated() or bool(self._waiting())

    def _rest(self) -> float | None:
        """How long to wait before building everything: not at all, if a window is waiting to hear what that finds."""
        if EVERYTHING in self._finished:
            return None
        unexplained = any(it.unchanged and it.save == self._save.number for it in self._shown.values())
        return 0 if unexplained or self._mistakes.any_old else PAUSE_SECONDS

    def work(self) -> None:
        """Builds the publications in view whenever they are out of date, and all the others after a pause."""
        with Session(self.request.out) as session:
            session.workers.warm_up(warm_up, session.workers.count)
            while True:
                with self._news:
                    urgent = self._news.wait_for(self._is_urgent, self._rest())
                    if self._closed:
                        return
                    if self._saved:
                        self._saved, self._finished = False, set()
                        self._mistakes.note_save()
                try:
                    project = self._open(session)
                    (self._build_one_in_view if urgent else self._build_everything)(session, project)
                except Interrupted:
                    pass
                except Exception as error:
                    self._fail(error)

    def _open(self, session: Session) -> Project:
        request, before, self._step = self.request, self._project, READING
        if self._project is None or READING not in self._finished:
            counted, self._step = self._show_forecast(session), READING
            self._project = open_project(request.folder, request.house, request.changes, None, before, session.cache)
            with self._news:
                self._note_edit(before, self._project, counted)
                self._mistakes.passed(READING)
                self._finished.add(READING)
        return self._project

    def _note_edit(self, before: Project | None, now: Project, counted: bool = False) -> None:
        with self._news:
            # Some editors save twice, so an edit that has not reached the screen yet is carried over.
            seen = any(it.save == self._save.number for it in self._shown.values())
            anchors = {*retyped(before, now), *(() if seen else self._save.retyped)}
            self._save, self._changed = Save(self._save.number + (not counted), anchors), None

    def _show_forecast(self, session: Session) -> bool:
        """Shows an edit to a Markdown file, before the whole file is read again. False if there is none to show."""
        if not (self._project and (likely := forecast(self._project))):
            return False
        self._note_edit(self._project, likely)
        with suppress(ContentError, UsageError):  # Mistakes are told from the real reading.
            self._show_draft(session, likely)
        return True

    def _choices(self, project: Project) -> Choices:
        """Files that `dicepress build` made for other paper are kept that way."""
        out = self.request.out
        return self.request.choices.over(Output(out).settings(source=source_name(project, out)))

    def _build_everything(self, session: Session, project: Project) -> None:
        self._step, out = EVERYTHING, self.request.out
        build(session, project, out, (), self._choices(project), preview=self._is_urgent)
        paths = Output(out).current()
        files = {name: file_digest(paths[f"{name}.pdf"]) for name in self._titles if f"{name}.pdf" in paths}
        if self._files:
            self._changed = [name for name, content in files.items() if content != self._files.get(name)]
        self._files = files
        self._pass("everything")

    def _printing(self, session: Session, project: Project, **draft: bool) -> Printing:
        return session.printing(session.resolve(project, **draft), self._choices(project).settings(project.manifest))

    def _show_draft(self, session: Session, project: Project) -> Printing | None:
        """Of the first publication that a window is waiting for, if there is one."""
        draft = self._printing(session, project, quick=True)
        self._titles = {name: guide.titles(draft.project, name) for name in catalogue(draft.project)}
        if not self._titles:
            raise UsageError("There is nothing to print yet. Give the game a rule or a table.")
        if not (waiting := self._waiting()):
            return None
        self._step = waiting[0]
        self._show(session, draft, self._step)
        with self._news:
            if self._news.wait_for(self._is_outdated, _FETCHING_SECONDS):
                raise Interrupted
        return draft

    def _build_one_in_view(self, session: Session, project: Project) -> None:
        """Shows its pages at once, then with their odds, then with their simulated matches, and writes its file."""
        if not (draft := self._show_draft(session, project)):
            return
        name = self._step
        if any(it.evaluator.edit and it.game.section("balances") for it in draft.project.games.values()):
            self._show(session, self._printing(session, project, quick=True, with_odds=True), name)
        if draft.project.pending:
            self._show(session, self._printing(session, project), name)
        build(session, project, self.request.out, [name], self._choices(project), preview=self._is_outdated)
        self._pass(name)
        printing = self._printing(session, project)
        owner = catalogue(printing.project)[name].game
        for game in printing.project.games.values():
            if owner in ("", game.id) and not self._is_urgent() and game.has_passed:
                game.chapters()  # The next draft takes over those of its records that the edit leaves alone.
                session.run(rehearse(printing, game), project)

    def _show(self, session: Session, printing: Printing, name: str) -> None:
        recipe = catalogue(printing.project)[name]
        publication = session.run(recipe.checked(printing), printing.project.loaded, self._is_outdated)
        outdated = {marks.anchor(*block) for block in printing.project.outdated}
        shown = Shown(publication, printing.look, outdated, self._save, self._shown.get(name))
        shown.draw_edited_page()
        with self._news:
            self._shown[name] = shown
            self._announce()

    def _pass(self, what: str) -> None:
        with self._news:
            self._mistakes.passed(self._step)
            self._finished.add(self._step)
            self._announce()
        print(f"Built {what}.", file=sys.stderr)

    def _fail(self, error: Exception) -> None:
        with self._news:
            lines = self._mistakes.failed(self._step, error)
            # Files that cannot be read give no publication at all.
            self._finished.update(
                [self._step, "", *self._titles, EVERYTHING] if self._step == READING else [self._step]
            )
            if not self._mistakes.any_old:  # There is no more to learn from building everything.
                self._finished.add(EVERYTHING)
            self._announce()
        sys.stderr.writelines(f"{line}\n" for line in lines)
