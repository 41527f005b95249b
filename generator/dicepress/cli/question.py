"""What `odds` and `roll` are asked about."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dicepress.api import as_typed, compiled, game_meant
from dicepress.problems import ContentError, UsageError
from dicepress.resolver import Expression, Rules

if TYPE_CHECKING:
    from dicepress.evaluation.answers import Answer


class Scope(NamedTuple):
    game: str | None
    project: Path | None
    house: list[Path] | None
    changes: list[str] | None


def joined(words: list[str]) -> str:
    """An expression typed without quotes arrives in pieces, and so does a misspelt option."""
    for word in words:
        if word.startswith("--"):
            raise UsageError(f"There is no option {word}. See --help.")
    return " ".join(words)


def understand(text: str, scope: Scope) -> "Expression | Answer":
    """A roll, or the answer to a question such as `mean(2d6)`. Plain dice load no content."""
    if not any(scope):
        try:
            return Rules().expression(as_typed(text))
        except ContentError:
            pass
    from dicepress.evaluation.citations import parse_question
    from dicepress.resolved import ResolvedProject, open_project

    project = ResolvedProject(open_project(scope.project, scope.house or (), scope.changes or (), scope.game))
    game, question = game_meant(project, scope.game, text), parse_question(as_typed(text))
    return game.evaluator.answer(as_typed(text)) if question.statistics or question.format else compiled(game, text)
