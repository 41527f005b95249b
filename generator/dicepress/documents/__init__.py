"""Records in, HTML out: one module for each kind of publication, on a shared compositor."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicepress.documents.plan import Publication, Settings
    from dicepress.resolved import ResolvedProject


def catalogue(desk: "ResolvedProject", settings: "Settings") -> dict[str, Callable[[], "Publication"]]:
    """Everything that a project can print, by output name. Nothing is worked out until its function is called."""
    # Late, because the press's workers import this package for `plan` alone.
    from dicepress.documents.publications import publications

    return publications(desk, settings)
