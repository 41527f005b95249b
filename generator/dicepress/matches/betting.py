"""Betting odds for a match, from other matches between its two sides. They owe nothing to its result or its secrets."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random

from dicepress.blocks.table import plain_table
from dicepress.chances.formats import usual
from dicepress.chances.statistics import share_of
from dicepress.evaluation import records
from dicepress.evaluation.answers import chance_answer
from dicepress.evaluation.cases import WINNER_ORDER
from dicepress.evaluation.workings import result_key, stored
from dicepress.matches.codes import SEEDS
from dicepress.matches.setup import MatchSetup
from dicepress.matches.simulation import play_matches
from dicepress.problems import UsageError, suggest
from dicepress.resolver import Value
from dicepress.words import Words

_MATCHES_FOR_ROLLED_SIDES, _MATCHES_FOR_TEAMS = 400, 1000
_MOST_TRIES = 30
"""At finding the first pair of rolled sides with the favourite that the referee wants."""
_PRICES = [
    (1, 1),
    (6, 5),
    (6, 4),
    (7, 4),
    (2, 1),
    (5, 2),
    *((it, 1) for it in (3, 4, 5, 6, 8, 10, 14, 20, 33, 50, 100)),
]


class Bookmaker:
    """Knows what the players know: the sides, and the options that are not secret."""

    def __init__(self, match: MatchSetup) -> None:
        offered = match.match.options
        secrets = [str(name) for name, it in offered.items() if it.secret and match.chosen[name]]
        for name in set(secrets) & set(match.setup_reads):
            raise UsageError(f"The secret option '{name}' shapes the sides, so odds would give it away. Leave one out.")
        known = {name: choice for name, choice in match.choices.items() if name not in secrets}
        self.match = MatchSetup(match.game, known, match.teams, story=match.story)
        self.has_teams = len(match.teams) == 2

    def _fixed_setup(self, seed: int) -> Value:
        """None for two given teams. Their odds are taken over all set-ups, so one simulation serves every handout."""
        return None if self.has_teams else self.match.set_up(Random(seed))

    def key(self, seed: int) -> str:
        """Of `wins`, in the cache."""
        logic = self.match.evaluator.logic
        rules = self.match.logic, logic.guards(self.match.uses), logic.first_release
        return result_key("betting", rules, self.match.story, stored(self._fixed_setup(seed)))

    def wins(self, seed: int) -> dict[str, int]:
        """How often each winner comes up, in matches between the sides that this seed gives."""
        count = _MATCHES_FOR_TEAMS if self.has_teams else _MATCHES_FOR_ROLLED_SIDES
        # These seeds lie beyond those of printed matches, so the match itself is never among them.
        outcomes = play_matches(self.match, range(SEEDS, SEEDS + count), self._fixed_setup(seed))
        return dict(Counter(str(it.winner) for it in outcomes.elements()))

    def seeds_favouring(self, winner: str, first: int, count: int) -> list[int]:
        """So many seeds, from the first on, whose sides make this winner the favourite, by more than luck would."""
        if self.has_teams:
            raise UsageError("A favourite is found by rolling sides, and both of these are given. Leave out a team.")
        found: list[int] = []
        for tried in range(SEEDS):
            seed, wanted = (first + tried) % SEEDS, winner.casefold()
            wins = {name.casefold(): times for name, times in self.wins(seed).items()}
            if not tried and wanted not in (*wins, "home", "away") and len(wins) > 1:
                raise UsageError(f"'{winner}' cannot be favoured. {suggest(winner, wins)}")
            ours, theirs = wins.pop(wanted, 0), max(wins.values(), default=0)
            if ours - theirs > 2 * sqrt(ours + theirs):
                found.append(seed)
            if len(found) == count:
                break
            if not found and tried + 1 == _MOST_TRIES:
                raise UsageError(
                    f"In {_MOST_TRIES} pairs of sides, '{winner}' was never the favourite. Leave that out."
                )
        return found

    def with_odds(self, handout: records.Handout, wins: dict[str, int]) -> records.Handout:
        """The handout, with a table of odds at the end of the players' copy."""
        words, where, played = self.match.game.words, self.match.match.title.where, sum(wins.values())
        sides = ("home", "away") if wins.keys() & {"home", "away"} else ()
        winners = sorted({*sides, *wins}, key=lambda it: (WINNER_ORDER.get(it, 0), it))
        shares = [Fraction(wins.get(it, 0), played) for it in winners]
        chances = [chance_answer(share_of(it, played), words, places=0) for it in shares]
        names = {it: words(f"winner_{it}") for it in WINNER_ORDER}
        if len(set(handout.sides)) == 2:
            names["home"], names["away"] = handout.sides

        margin = max(chances, key=lambda it: it.margin).interval_text(words)
        lead = words(
            "betting_teams" if self.has_teams else "betting_sides", count=usual(played, words), interval=margin
        )
        heading = {"game": handout.game, "id": "", "title": words("betting"), "where": where, "wide": True}
        lines = [
            [words("betting_to_win"), *(names.get(it, it.capitalize()) for it in winners)],
            [words("betting_odds"), *(price(it, words) for it in shares)],
            [words("chance"), *(it.text for it in chances)],
        ]
        table = plain_table({**heading, "text": records.Prose((records.Cited(lead),), where)}, lines)
        return replace(handout, players=(*handout.players, table))


def price(chance: Fraction, words: Words) -> str:
    """The nearest of a bookmaker's usual odds, with no margin for the bookmaker."""
    if chance in (0, 1):
        return words("no_bets")
    longer, shorter = min(_PRICES, key=lambda it: abs(Fraction(it[1], sum(it)) - min(chance, 1 - chance)))
    if longer == shorter:
        return words("evens")
    return words("odds_on" if chance > Fraction(1, 2) else "odds_against", longer=longer, shorter=shorter)
