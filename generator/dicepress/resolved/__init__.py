"""A loaded project with everything worked out, as the plain records that are printed."""

from dicepress.evaluation.cited_prose import one_line, plain_text
from dicepress.resolved.resolved_game import ResolvedGame
from dicepress.resolved.resolved_project import ResolvedProject, open_project

__all__ = ["ResolvedGame", "ResolvedProject", "one_line", "open_project", "plain_text"]
