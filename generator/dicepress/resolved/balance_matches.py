"""The matches of one row of a balance table, played or found in the cache."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Evaluator
from dicepress.evaluation.workings import TABLE_STEPS
from dicepress.matches.setup import BadOption, MatchSetup, match_seeds
from dicepress.matches.simulation import play_matches, summarise
from dicepress.problems import Text, mistake


def simulated(
    game: GameContext, options: Mapping[str, Text], evaluator: Evaluator, count: int
) -> tuple[dict[str, Any], tuple[str, ...]]:
    def work_out() -> tuple[str, tuple[str, ...]]:
        try:
            match = MatchSetup(game, options, evaluator=evaluator)
        except BadOption as error:
            raise mistake(options[error.option], str(error)) from None

        def play() -> str:
            return json.dumps(summarise(play_matches(match, _seeds_within_budget(match, count))))

        summary = evaluator.recall_odds(("matches", match.logic, count), match.uses, play)
        return summary, tuple(sorted(match.uses))

    section = game.game.match
    rules = section and (
        section.setup,
        section.play,
        {name: (it.choices, it.when) for name, it in section.options.items()},
    )
    summary, uses = evaluator.recall(("matches", rules, options, count), work_out)
    return json.loads(summary), uses


def _seeds_within_budget(match: MatchSetup, count: int) -> Iterator[int]:
    """The balance's trial matches were short enough, but later ones may be much longer."""
    rules = match.evaluator.rules
    limit = rules.steps_taken + 2 * TABLE_STEPS
    for seed in match_seeds(0, count):
        if rules.steps_taken > limit:
            raise mistake(match.match.play, "these matches are too long to play so many. Lower the balance's 'count'.")
        yield seed
