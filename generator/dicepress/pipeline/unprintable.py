"""The layout knows a character that cannot be printed only by its block. This finds the line where it was typed."""

from contextlib import suppress
from pathlib import Path

from dicepress.layout.source_map import UNPRINTABLE
from dicepress.loading.files import shown, typed_lines
from dicepress.model import Project
from dicepress.problems import ContentError, Place, Problem


def with_exact_places(error: ContentError, project: Project) -> ContentError:
    """Of the characters on one line, only the first is told."""
    exact = sorted(_typed_at(it, project) for it in error.problems if it.kind == UNPRINTABLE)
    first_of_each_line = {(it.where.file, it.where.line): it for it in reversed(exact)}
    return ContentError(*(it for it in error.problems if it.kind != UNPRINTABLE), *first_of_each_line.values())


def _typed_at(problem: Problem, project: Project) -> Problem:
    """It may also have been cited from another file, or be in a drawing."""
    near = [(Path(problem.where.file), problem.where.line)] if problem.where.file else []
    for path, start in [*near, *((source, 1) for source in (*project.files, *project.folder.rglob("*.svg")))]:
        with suppress(ContentError):
            for number, line in typed_lines(path):
                if number >= start and problem.subject in line:
                    where = Place(shown(path), number, line.index(problem.subject) + 1)
                    return Problem(where, problem.message, problem.kind, problem.subject)
    return problem
