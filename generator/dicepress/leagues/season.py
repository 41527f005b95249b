"""A league's season so far: every fixture with its result, typed or pre-rolled, and who was hurt in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from dicepress.leagues.line_ups import Changes, Mention, rolled, whole_number
from dicepress.leagues.pairing import Pair
from dicepress.leagues.playing import Attempt, Matches
from dicepress.leagues.results import TypedResults
from dicepress.leagues.schedule import Schedule
from dicepress.leagues.standings import Outcome
from dicepress.matches.codes import SEEDS, hashed
from dicepress.model.league import Result, same_name
from dicepress.problems import Text, mistake, suggest

_MOST_REPLAYS = 50


class Loss(NamedTuple):
    """A player who is hurt or killed."""

    team: int
    place: int | None
    name: str
    misses: int | None
    """How many of his side's matches. None if he is dead."""
    typed: bool


class Credit(NamedTuple):
    """Something that counts towards the leading players."""

    heading: str
    team: int
    place: int | None
    name: str
    number: int


@dataclass(frozen=True)
class Fixture:
    round: int
    pair: Pair
    line_ups: tuple[Changes, ...] = ((), ())
    outcome: Outcome | None = None
    seeds: tuple[int, ...] = ()
    codes: tuple[str, ...] = ()
    """Of its match, or of each side's if they play alone. A typed result has none."""
    replays: int = 0
    """How many drawn matches came before this one, in a knockout."""
    by_lot: bool = False
    losses: tuple[Loss, ...] = ()
    credits: tuple[Credit, ...] = ()


def play_season(matches: Matches) -> list[Fixture]:
    matches.check()
    season, loaded = _Season(matches), matches.loaded
    schedule = Schedule(loaded.league, loaded.names, season.typed.fixed).run(season.decide)
    season.typed.refuse_unused(schedule.rounds)
    return season.fixtures


class _Season:
    def __init__(self, matches: Matches) -> None:
        self.matches, self.line_ups, self.league = matches, matches.line_ups, matches.loaded.league
        self.typed = TypedResults(matches.loaded)
        self.fixtures: list[Fixture] = []
        self.absent: list[dict[int, int | None]] = [{} for _ in matches.loaded.names]
        """For each team, the places of the players who are out, with the matches that each has still to miss."""
        self.headings = [*matches.match.league.leaders]

    def decide(self, round_number: int, home: int, away: int) -> Outcome | None:
        league, fixture = self.league, Fixture(round_number, (home, away))
        typed = self.typed.take(round_number, home, away)
        is_rolled = league.seed is not None and (league.through is None or round_number <= league.through)
        # A match with a typed result is still rolled for its casualties, whom later handouts already leave out.
        if is_rolled and (not typed or (typed[0].casualties is None and self.matches.match.league.casualties)):
            fixture = self._rolled(fixture)
        if typed:
            fixture = self._as_typed(fixture, *typed)
        for team in home, away:
            self.absent[team] = {at: left and left - 1 for at, left in self.absent[team].items() if left != 1}
        for loss in fixture.losses:
            if loss.place is not None:
                left = self.absent[loss.team].get(loss.place, 0)
                self.absent[loss.team][loss.place] = (
                    None if left is None or loss.misses is None else max(left, loss.misses)
                )
        self.fixtures.append(fixture)
        return fixture.outcome

    def _rolled(self, fixture: Fixture) -> Fixture:
        """Its dice depend on the league's seed, the round and the two teams' names, and on nothing else."""
        matches, pair, knockout = self.matches, fixture.pair, self.league.kind == "knockout"
        line_ups = tuple(self.line_ups.without(team, self.absent[team]) for team in pair)
        setups = matches.setups(pair, line_ups)
        occasion = [self.league.seed, fixture.round, *(same_name(matches.loaded.names[team]) for team in pair)]
        for replays in range(_MOST_REPLAYS + 1):
            seeds = tuple(hashed(repr([*occasion, replays, side])) % SEEDS for side in range(len(setups)))
            attempt = matches.attempt(pair, setups, seeds)
            if attempt.outcome.winner is not None or not knockout:
                break
        by_lot = knockout and attempt.outcome.winner is None
        outcome = attempt.outcome._replace(winner=seeds[0] % 2) if by_lot else attempt.outcome
        codes = tuple(str(setup.code(seed)) for setup, seed in zip(setups, seeds, strict=True))
        fixture = Fixture(fixture.round, pair, line_ups, outcome, seeds, codes, replays, by_lot)
        return replace(fixture, losses=self._losses(fixture, attempt), credits=self._credits(fixture, attempt))

    def _mentions(self, script: Text, fixture: Fixture, attempt: Attempt) -> Iterator[tuple[int, Mention]]:
        """Each with its team."""
        sides = list(zip(fixture.pair, fixture.line_ups, strict=True))
        for at, seen in enumerate(attempt.seen if script else ()):
            playing = {0: sides[at]} if len(attempt.seen) > 1 else dict(enumerate(sides))
            listed = rolled(self.matches.game, script, seen, str(fixture.seeds[at]))
            yield from ((playing[it.side][0], it) for it in self.line_ups.mentions(listed, script, playing))

    def _losses(self, fixture: Fixture, attempt: Attempt) -> tuple[Loss, ...]:
        script = self.matches.match.league.casualties
        losses = [
            Loss(
                team,
                it.place,
                it.name,
                None if it.entry.get("dead") else whole_number(it.entry, "misses", 1, script),
                False,
            )
            for team, it in self._mentions(script, fixture, attempt)
            if it.place is not None
        ]
        return _worst(losses)

    def _credits(self, fixture: Fixture, attempt: Attempt) -> tuple[Credit, ...]:
        return tuple(
            Credit(str(heading), team, it.place, it.name, whole_number(it.entry, "count", 1, script))
            for heading, script in self.matches.match.league.leaders.items()
            for team, it in self._mentions(script, fixture, attempt)
        )

    def _as_typed(self, rolled: Fixture, result: Result, outcome: Outcome) -> Fixture:
        def who(team_name: Text, player: Text) -> tuple[int, int | None, str]:
            team = self.typed.team(team_name, rolled.pair)
            place = self.line_ups.place_of(team, player)
            return team, place, str(player) if place is None else self.line_ups.players(team)[place]

        losses = [
            Loss(*who(it.team, it.player), None if it.dead else it.misses, True) for it in result.casualties or ()
        ]
        credits = [
            Credit(self._heading(heading), *who(it.team, it.player), it.count)
            for heading, feats in result.leaders.items()
            for it in feats
        ]
        return Fixture(
            rolled.round, rolled.pair, outcome=outcome, losses=_worst([*rolled.losses, *losses]), credits=tuple(credits)
        )

    def _heading(self, typed: Text) -> str:
        """The game's, or any at all if the game has none."""
        known = [it for it in self.headings if same_name(it) == same_name(typed)]
        if not known and self.matches.match.league.leaders:
            raise mistake(typed, f"the game counts no '{typed}'. {suggest(typed, self.headings)}")
        self.headings += [] if known else [typed]
        return str([*known, typed][0])


def _worst(losses: Sequence[Loss]) -> tuple[Loss, ...]:
    """Each player's, if it keeps him out at all."""
    by_harm = sorted(losses, key=lambda it: (it.misses is None, it.misses or 0))
    return tuple({it[:3]: it for it in by_harm if it.misses is None or it.misses > 0}.values())
