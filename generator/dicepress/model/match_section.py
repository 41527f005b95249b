"""How a game's matches are set up, played and reported."""

from typing import Annotated

from pydantic import Field

from dicepress.model.base import BLANK, Id, Markdown, Model, PlainText, Script
from dicepress.problems import Text

USUAL_MATCHES = 1100
"""So many simulated matches give any win rate within 3 points, 95 times in 100."""


class Option(Model):
    about: PlainText
    choices: Annotated[tuple[PlainText, ...], Field(min_length=1, max_length=32)]
    """The first is the default. Add new ones at the end: match codes count them."""
    secret: bool = False
    """Left off the players' copy."""
    when: Script = BLANK
    """When it applies, given `teams` and the options. Otherwise it is not printed, and choosing it is refused."""
    why: PlainText = BLANK
    """The reason to give for such a refusal."""


class Panel(Model):
    """One piece of a handout: prose, a table, a chart or a block of the game."""

    title: Markdown = BLANK
    when: Script = BLANK
    text: Markdown = BLANK
    rows: Script = BLANK
    """A list, with a table row for each `row` in it."""
    cells: dict[PlainText, Script] = {}
    """`Heading: expression` pairs. Without them each row is a list, and the first holds the headings."""
    chart: Script = BLANK
    """A list of `{name: …, points: […]}`, drawn as lines."""
    show: PlainText = BLANK
    wide: bool | None = None


class InLeagues(Model):
    """What a league takes from each match. All but `stand_in` see `setup`, `result`, `events` and the options."""

    leaders: dict[PlainText, Script] = {}
    """For each heading, such as Goals, a list of `{side: 0, player: "Ada", count: 2}`."""
    casualties: Script = BLANK
    """A list of `{side: 1, player: "Bo", misses: 2}` and `{side: 1, player: "Cy", dead: True}`."""
    stand_in: Script = BLANK
    """The columns in which a replacement differs from the absent `player` of the `team`."""
    solo: Script = BLANK
    """For a match that one side plays alone: what it scored. Both sides of a fixture play, and the higher wins."""


class Match(Model):
    title: PlainText
    unit: PlainText = Text("rounds")
    """What a match's length counts."""
    options: Annotated[dict[Id, Option], Field(max_length=31)] = {}
    setup: Script
    """Makes `setup` from `teams` (the user's rosters, if any) and the options."""
    play: Script
    """Makes `result` from `setup` and the options: a record with winner, score, length and summary."""
    sides: Script = BLANK
    """The two parts of `setup` that hold the home and the away side's names. Left out, it is `setup.sides`."""
    story: dict[Id, Script] = {}
    """What the referee may word, each with its field, such as `stakes: setup.prize`."""
    heading: Markdown = BLANK
    """Heads both copies, so it sees only `setup`."""
    players: tuple[Panel, ...] = ()
    """The players' copy, which sees only `setup`."""
    referee: tuple[Panel, ...] = ()
    """The referee's copy, which also sees `result` and `events`. The log follows it."""
    league: InLeagues = InLeagues()
    state: tuple[Panel, ...] = ()
    """Printed in the log wherever the match has `emit state(…)`. It sees that event as `state`."""

    @property
    def takes_teams(self) -> bool:
        """If not, it makes its own sides."""
        return "teams" in self.setup + self.play


class Strip(Model):
    """A tick-off column of results rolled in advance."""

    title: PlainText
    text: Markdown = BLANK
    roll: Script
    each: Markdown = BLANK
    """How to print each `result`."""
    count: Annotated[int, Field(ge=1, le=500)] = 30
