"""What a league prints, as blocks for its own PDF or for a fanzine."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from dicepress.blocks.table import plain_table
from dicepress.chances.formats import estimated, percent, signed, usual
from dicepress.evaluation.records import Block, Cited, Prose
from dicepress.leagues.pairing import BYE
from dicepress.leagues.records import Bracket, Fixtures, Listing, Side
from dicepress.leagues.schedule import Round, Schedule
from dicepress.leagues.season import Fixture, Loss
from dicepress.leagues.standings import Standing, bye_points, tie_breaks
from dicepress.leagues.title_odds import Chance
from dicepress.resolved.resolved_league import ResolvedLeague

_SHORT_ROUND = 6
_LEADERS, _MOST_LEADERS = 5, 12
"""So many leading players are listed, and those level with the last of them if that makes no more than so many."""


class LeagueBlocks:
    def __init__(self, resolved: ResolvedLeague, before_play: bool = False) -> None:
        """With `before_play`, it knows no results, so that players can be given it."""
        self.resolved, self.league, self.names, self.words = resolved, resolved.league, resolved.names, resolved.words
        self.before_play, self.where = before_play, resolved.league.title.where
        self.schedule: Schedule = resolved.before_play() if before_play else resolved.schedule
        self.fixtures = {} if before_play else resolved.by_teams

    def _heading(self, title: str, text: str = "", wide: bool | None = None) -> dict[str, Any]:
        prose = Prose((Cited(text),) if text else (), self.where)
        return {
            "game": self.resolved.game.id,
            "id": "",
            "title": title,
            "where": self.where,
            "text": prose,
            "wide": wide,
        }

    def _table(
        self, title: str, heads: Sequence[str], rows: Sequence[Sequence[str]], text: str = "", wide: bool | None = None
    ) -> list[Block]:
        """`heads` are keys of words."""
        lines = [[self.words(f"league_{it}") for it in heads], *rows]
        return [plain_table(self._heading(title, text, wide), lines)] if rows else []

    def _number(self, number: float) -> str:
        return usual(Fraction(str(round(number, 6))), self.words)

    def champions(self) -> list[str]:
        schedule = self.schedule
        return [self.names[row.team] for row in schedule.standings.places()[0]] if schedule.finished else []

    def round_name(self, number: int) -> str:
        left = self.schedule.length - number
        if self.league.kind == "knockout" and left < 3:
            return self.words(("league_final", "league_semi_finals", "league_quarter_finals")[left])
        return self.words("league_round", number=number)

    def table(self) -> list[Block]:
        rules, standings = tie_breaks(self.league), self.resolved.standings()
        bye = bye_points(self.league)
        heads = ["place", "team", "played", "won", "drawn", "lost", "for", "against", "difference"]
        heads += (
            ["byes"] * any(row.byes and bye for *_, row in standings)
            + ["opponents"] * ("opponents" in rules)
            + ["points"]
        )
        rows = [
            [f"{place}{'=' * shared}", *map(self._figures(row).__getitem__, heads[1:])]
            for place, shared, row in standings
        ]
        points = self.league.points
        text = self.words("league_scoring", **{it: self._number(getattr(points, it)) for it in ("win", "draw", "loss")})
        if self.league.kind == "knockout":
            text = self.words("league_knockout_order")
        elif rules:
            named = ", ".join(self.words(f"league_by_{it.replace('-', '_')}") for it in rules)
            text += " " + self.words("league_tie_breaks", rules=named)
        return self._table(self.words("league_table"), heads, rows, text, wide=True)

    def _figures(self, row: Standing) -> dict[str, str]:
        numbers = {it: getattr(row, it) for it in ("played", "won", "drawn", "lost", "byes", "points")}
        numbers |= {
            "for": row.scored,
            "against": row.conceded,
            "opponents": self.schedule.standings.opponents_points(row),
        }
        lead = row.scored - row.conceded
        difference = signed(lead) if lead else "0"
        return {"team": self.names[row.team], "difference": difference} | {
            key: self._number(it) for key, it in numbers.items()
        }

    def results(self, only: int | None = None, with_codes: bool = True) -> list[Block]:
        return [self._round(it, with_codes) for it in self.schedule.rounds if it.pairs and only in (None, it.number)]

    def _round(self, played: Round, with_codes: bool) -> Fixtures:
        fixtures = (self.fixtures.get((played.number, pair)) or Fixture(played.number, pair) for pair in played.pairs)
        byes = (
            self.words("league_byes_for", teams=", ".join(self.names[it] for it in played.byes)) if played.byes else ""
        )
        heading = self._heading(self.round_name(played.number), byes, wide=False)
        matches = tuple(self._listing(it, with_codes) for it in fixtures)
        return Fixtures(**heading, matches=matches, keep_together=len(matches) <= _SHORT_ROUND)

    def _listing(self, fixture: Fixture, with_codes: bool = False) -> Listing:
        winner, score = fixture.outcome or (None, None)
        home, away = (
            Side(self.names[team], self._number(score[at]) if score else "", winner == at)
            for at, team in enumerate(fixture.pair)
        )
        notes = list(fixture.codes) if with_codes else []
        if fixture.outcome and not fixture.codes and with_codes:
            notes.append(self.words("league_typed"))
        if fixture.by_lot or fixture.replays:
            notes.append(self.words("league_by_lot" if fixture.by_lot else "league_replayed"))
        elif winner is not None and not (score and score[winner] > score[1 - winner]):
            notes.append(self.words("league_winner", team=self.names[fixture.pair[winner]]))
        return Listing(home, away, bool(fixture.outcome), tuple(notes))

    def bracket(self) -> list[Block]:
        if self.league.kind != "knockout":
            return []
        sides: dict[tuple[int, int | None], Side] = {}
        for (number, pair), fixture in self.fixtures.items():
            listing = self._listing(fixture)
            sides |= {(number, pair[0]): listing.home, (number, pair[1]): listing.away}
        rounds = tuple(
            tuple(
                None if team == BYE else sides.get((number, team)) or Side("" if team is None else self.names[team])
                for team in lines
            )
            for number, lines in enumerate(self.schedule.draw[:-1], 1)
        )
        headings = tuple(self.round_name(number + 1) for number in range(len(rounds)))
        return [Bracket(**self._heading(self.words("league_bracket"), wide=True), headings=headings, rounds=rounds)]

    def leaders(self) -> list[Block]:
        blocks = []
        for heading, rows in self.resolved.leaders().items():
            level = [row for row in rows if row[2] >= rows[:_LEADERS][-1][2]]
            shown = level if len(level) <= _MOST_LEADERS else [row for row in level if row[2] > level[-1][2]]
            more = len(level) - len(shown)
            text = (
                self.words("league_more_leaders", count=more, total=self._number(level[-1][2]))
                if more and shown
                else ""
            )
            lines = [[name, team, self._number(total)] for name, team, total in shown or level]
            blocks += self._table(heading, ["player", "team", "total"], lines, text)
        return blocks

    def casualties(self) -> list[Block]:
        losses = [(it, loss) for it in self.fixtures.values() for loss in it.losses]
        stands = [not (it.codes or loss.typed) for it, loss in losses]
        rows = [
            [loss.name + "*" * rolled, self.names[loss.team], str(it.round), self._fate(loss)]
            for (it, loss), rolled in zip(losses, stands, strict=True)
        ]
        text = self.words("league_rolled_casualty") if any(stands) else ""
        return self._table(self.words("league_casualties"), ["player", "team", "in_round", "misses"], rows, text)

    def _fate(self, loss: Loss) -> str:
        return self.words("league_dead") if loss.misses is None else self._number(loss.misses)

    def odds(self) -> list[Block]:
        """A season that is over shows them as they stood at its start."""
        from_start = self.before_play or self.schedule.finished or not any(it.outcome for it in self.fixtures.values())
        chances, trials = self.resolved.odds(from_start)
        out = set() if from_start else self.schedule.out_of_the_running()
        ranked = sorted((it for it in enumerate(chances) if it[0] not in out), key=lambda it: -it[1].share)
        rows = [[self.names[team], *self._chance(it)] for team, it in ranked]
        title = self.words("league_odds_at_start" if from_start else "league_odds")
        text = self.words("league_odds_lead", count=self._number(trials))
        return self._table(title, ["team", "chance", "interval"], rows, text)

    def _chance(self, chance: Chance) -> list[str]:
        share, low, high = (percent(Fraction(it), 0, self.words) for it in chance)
        return [
            share if share[0] in "<>" else estimated(share, self.words),
            self.words("league_range", low=low, high=high),
        ]
