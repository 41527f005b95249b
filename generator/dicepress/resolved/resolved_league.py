"""One league's season, standings and title odds, each worked out when it is first asked for."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from dicepress import bundled
from dicepress.cache import digest
from dicepress.editions.store import Store
from dicepress.editions.withdrawals import withdrawn
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Handout
from dicepress.evaluation.workings import result_key
from dicepress.leagues.pairing import Pair
from dicepress.leagues.playing import Matches
from dicepress.leagues.results import TypedResults
from dicepress.leagues.schedule import Schedule, round_count
from dicepress.leagues.season import Fixture, play_season
from dicepress.leagues.standings import Standing
from dicepress.leagues.title_odds import Chance, Trial, play_trials, title_odds
from dicepress.matches.edition import edition_of
from dicepress.model.league import LoadedLeague

T = TypeVar("T")


class ResolvedLeague:
    def __init__(self, game: GameContext, loaded: LoadedLeague) -> None:
        self.game, self.loaded, self.league, self.words = game, loaded, loaded.league, game.words
        self.names = [str(name) for name in loaded.names]
        self._handouts: dict[int, list[Handout]] = {}

    @cached_property
    def matches(self) -> Matches:
        return Matches(self.game, self.loaded)

    @cached_property
    def rules_key(self) -> str:
        """Changes with all that its matches and handouts rest on, apart from their dice and line-ups."""
        game, edition = self.game, edition_of(self.game)
        cited = [it.loaded.digest for name, it in game.project.games.items() if name in edition.other_games]
        teams = self.names, self.loaded.teams
        return digest(game.loaded.digest, edition.name, cited, self.words.digest, teams, self.league.options)

    @property
    def key(self) -> str:
        return digest(self.rules_key, self.league)

    def _recall(self, inputs: object, kind: type[T], work_out: Callable[[], T]) -> T:
        return self.game.project.cache.recall(result_key("league", inputs), kind, work_out)

    @cached_property
    def fixtures(self) -> list[Fixture]:
        """All whose teams are known, round by round."""
        return self._recall(("season", self.key), list[Fixture], lambda: play_season(self.matches))

    @cached_property
    def by_teams(self) -> dict[tuple[int, Pair], Fixture]:
        return {(it.round, it.pair): it for it in self.fixtures}

    @cached_property
    def _fixed(self) -> dict[int, list[Pair]]:
        return dict(TypedResults(self.loaded).fixed)

    @cached_property
    def schedule(self) -> Schedule:
        schedule = Schedule(self.league, self.names, self._fixed)
        return schedule.run(lambda number, home, away: self.by_teams[number, (home, away)].outcome)

    def check(self) -> None:
        self.game.prose(self.league.text, room="paragraphs")
        self.standings()

    def before_play(self) -> Schedule:
        return Schedule(self.league, self.names, self._fixed).run(lambda *_: None)

    @property
    def rolled_rounds(self) -> range:
        """Those that can have handouts."""
        league, last = self.league, round_count(self.league, len(self.names))
        if league.seed is None or not league.handouts:
            return range(0)
        return range(1, 1 + (last if league.through is None else min(last, league.through)))

    def standings(self) -> list[tuple[int, bool, Standing]]:
        """Each team's place, whether it shares that, and its figures."""
        rows: list[tuple[int, bool, Standing]] = []
        for level in self.schedule.standings.places():
            rows += [(len(rows) + 1, len(level) > 1, row) for row in level]
        return rows

    def leaders(self) -> dict[str, list[tuple[str, str, int]]]:
        """For each heading, every player's name, team and total, from the highest."""
        totals: dict[str, Counter[tuple[int, int | None, str]]] = {
            str(it): Counter() for it in self.matches.match.league.leaders
        }
        for it in (credit for fixture in self.fixtures for credit in fixture.credits):
            totals.setdefault(it.heading, Counter())[it.team, it.place, it.name] += it.number
        rows = {
            heading: [(name, self.names[team], total) for (team, _, name), total in it.items() if total > 0]
            for heading, it in totals.items()
        }
        return {heading: sorted(it, key=lambda row: (-row[2], row)) for heading, it in rows.items()}

    def odds(self, from_start: bool) -> tuple[list[Chance], int]:
        """Each team's chance of the title, and how many trial matches that rests on. A check plays very few."""
        league, wanted = self.league, 1 if self.game.project.proofing else self.league.trials
        if league.trials == 0 or not self.matches.can_be_rolled:
            return [], 0
        known = {key: it.outcome for key, it in self.by_teams.items() if it.outcome and not from_start}
        fixed = {number: pairs for number, pairs in self._fixed.items() if number == 1 or not from_start}
        trials = self._recall(
            ("trials", self.rules_key, wanted), list[Trial], lambda: play_trials(self.matches, wanted)
        )
        format_ = league.kind, league.meet, league.rounds, league.points, league.tie_breaks, league.seed
        inputs = "odds", self.rules_key, wanted, format_, known, fixed
        return self._recall(inputs, list[Chance], lambda: title_odds(self.loaded, trials, known, fixed)), len(trials)

    def rolled_in(self, round_number: int) -> list[Fixture]:
        return [it for it in self.fixtures if it.round == round_number and it.codes]

    def handouts_of(self, fixture: Fixture) -> list[Handout]:
        setups = self.matches.setups(fixture.pair, fixture.line_ups)
        handouts = [setup.handout(seed) for setup, seed in zip(setups, fixture.seeds, strict=True)]
        if self.matches.takes_teams and len(handouts) == 1:
            return handouts
        # The match does not know both teams, so its handout must be told which fixture it is for.
        home, away = (self.names[team] for team in fixture.pair)
        called = self.words("league_fixture", home=home, away=away)
        return [replace(it, settings=(called, *it.settings)) for it in handouts]

    def handouts(self, round_number: int) -> list[Handout]:
        if round_number not in self._handouts:
            self._handouts[round_number] = [
                it for each in self.rolled_in(round_number) for it in self.handouts_of(each)
            ]
        return self._handouts[round_number]

    def keep_editions(self, preview: bool = False) -> None:
        """Keeps the rules and every line-up, so that each code reprints."""
        fielded = {
            repr(it): it for each in self.fixtures if each.codes for it in zip(each.pair, each.line_ups, strict=True)
        }
        teams = [self.matches.line_ups.team(*it) for it in fielded.values() if self.matches.takes_teams]
        if fielded:
            Store(self.game).keep(preview=preview, others=teams)

    def note_as_printed(self) -> list[str]:
        """Gives a warning for each match of the last printing that is no longer in the league."""
        if self.game.project.loaded.folder == bundled.CONTENT:
            return []  # That league is only an example.

        def called(it: Fixture) -> str:
            return f"round {it.round}, {self.names[it.pair[0]]} v {self.names[it.pair[1]]}"

        printed = {called(it): " and ".join(it.codes) for it in self.fixtures if it.codes}
        gone = withdrawn(
            self.game, self.loaded.id, printed, {called(it) for it in self.fixtures if it.outcome and not it.codes}
        )
        lead = f"{self.league.title}: these matches were printed before, and a change of results, teams or rules has "
        lines = [f"  {fixture} ({code})" for fixture, code in gone.items()]
        return (
            [f"{lead}replaced them. Throw their handouts away, and print the fixtures again.", *lines] if gone else []
        )

    def as_data(self) -> dict[str, Any]:
        rounds = [
            {"matches": [self.match_data(self.by_teams[it.number, pair]) for pair in it.pairs]}
            for it in self.schedule.rounds
            if it.pairs
        ]
        return {"rounds": rounds, "standings": [self.standing_data(row) for *_, row in self.standings()]}

    def match_data(self, fixture: Fixture) -> dict[str, Any]:
        names, (winner, score) = [self.names[team] for team in fixture.pair], fixture.outcome or (None, None)
        return {
            "home": names[0],
            "away": names[1],
            "score": score and list(score),
            "winner": None if winner is None else names[winner],
            "code": next(iter(fixture.codes), None),
            **({"away_code": fixture.codes[1]} if len(fixture.codes) > 1 else {}),
        }

    def standing_data(self, row: Standing) -> dict[str, Any]:
        points = round(row.points, 6)
        counts = {key: getattr(row, key) for key in ("played", "won", "drawn", "lost")}
        return {"team": self.names[row.team], **counts, "points": int(points) if points == int(points) else points}
