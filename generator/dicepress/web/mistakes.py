"""The mistakes on screen. Each stays until the step that found it has been taken again."""

import traceback
from typing import NamedTuple

from dicepress.problems import CAUSES, ContentError, MachineError, Place, Problem, UsageError

READING, EVERYTHING = "reading the files", "building everything"
"""Two of the steps. The others each build one publication, and have its name."""


class Listed(NamedTuple):
    place: str
    message: str
    old: bool
    """It was found before the last save, which may have mended it."""


class Mistakes:
    def __init__(self) -> None:
        self._found: dict[str, list[Problem]] = {}
        """By step, with the latest first."""
        self._old: set[str] = set()

    @property
    def any_old(self) -> bool:
        return any(it.old for it in self.listing())

    def note_save(self) -> None:
        self._old = set(self._found)

    def passed(self, step: str) -> None:
        found = self._found.pop(step, [])
        if step == EVERYTHING:
            self._found = {}
        elif step == READING and (rest := [it for it in found if it.kind not in CAUSES]):
            # Reading that fails goes on to check the games. Reading that passes does not, so those mistakes may stand.
            self._found[step] = rest

    def failed(self, step: str, error: Exception) -> list[str]:
        """Gives the lines that have not been told since the last save."""
        told = {it for it in self.listing() if not it.old}
        if isinstance(error, ContentError):
            problems = list(error.problems)
        elif isinstance(error, MachineError | UsageError):
            problems = [Problem(Place(), line) for line in str(error).split("\n")]
        else:
            traceback.print_exception(error)
            problems = [Problem(Place(), f"Dicepress itself failed ({type(error).__name__}). See the terminal.")]
        superseded = {step, *self._old} if step == EVERYTHING else {step}
        self._found = {step: problems} | {key: it for key, it in self._found.items() if key not in superseded}
        self._old -= superseded
        return [str(it) for it in problems if (str(it.where), it.message, False) not in told]

    def listing(self) -> list[Listed]:
        listed, seen = [], set[tuple[str, str]]()
        for step, problems in self._found.items():
            # An earlier step may have found the same mistake, at a line that has moved since.
            new = [it for it in problems if (it.where.file, it.message) not in seen]
            seen.update((it.where.file, it.message) for it in new)
            listed += [Listed(str(it.where), it.message, step in self._old) for it in new]
        return listed
