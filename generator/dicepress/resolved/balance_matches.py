"""The matches of one row of a balance table, played or found in the cache."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from dicepress.evaluation.cases import OTHER_SIDE, counterpart
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Evaluator
from dicepress.evaluation.logic import words_in
from dicepress.evaluation.workings import TABLE_STEPS
from dicepress.matches.setup import BadOption, MatchSetup, Outcome, match_seeds
from dicepress.matches.simulation import play_matches, summarise
from dicepress.problems import Text, mistake


def simulated(
    game: GameContext, options: Mapping[str, Text], evaluator: Evaluator, count: int, change_ends: bool
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The figures, and the names of all that they rest on."""

    def work_out() -> tuple[str, tuple[str, ...]]:
        evaluator.put_off_in_a_draft()
        try:
            match = MatchSetup(game, options, evaluator=evaluator)
            mirror = MatchSetup(game, _swapped(match), evaluator=evaluator) if change_ends else None
        except BadOption as error:
            raise mistake(options.get(error.option) or next(iter(options.values())), str(error)) from None

        def play() -> str:
            seeds = _seeds_within_budget(match, count)
            outcomes = play_matches(match, islice(seeds, count // 2 if mirror else None))
            for it, times in play_matches(mirror, seeds).items() if mirror else ():
                outcomes[Outcome(OTHER_SIDE.get(it.winner, it.winner), it.length, it.score[::-1])] += times
            return json.dumps(summarise(outcomes))

        summary = evaluator.recall_odds(("matches", match.logic, count, change_ends), match.uses, play, matches=True)
        return summary, tuple(sorted(match.uses))

    section = game.game.match
    rules = section and (
        section.setup,
        section.play,
        {name: (it.choices, it.when) for name, it in section.options.items()},
    )
    game.project.needs.names |= words_in(rules)
    summary, uses = evaluator.recall(("matches", rules, options, count, change_ends), work_out)
    return json.loads(summary), uses


def _swapped(match: MatchSetup) -> dict[str, str]:
    """The choices with each side's given to the other, where the other can have it."""
    theirs = {name: match.choices.get(counterpart(name)) for name in match.choices}
    return {
        name: choice if (choice := theirs[name]) and choice in option.choices else match.choices[name]
        for name, option in match.match.options.items()
    }


def _seeds_within_budget(match: MatchSetup, count: int) -> Iterator[int]:
    """The balance's trial matches were short enough, but later ones may be much longer."""
    rules = match.evaluator.rules
    limit = rules.steps_taken + 2 * TABLE_STEPS
    for seed in match_seeds(0, count):
        if rules.steps_taken > limit:
            raise mistake(match.match.play, "these matches are too long to play so many. Lower the balance's 'count'.")
        yield seed
