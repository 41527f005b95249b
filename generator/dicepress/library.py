"""What a Python program calls. Content and the typesetter are imported only when needed, as they are slow to load."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from dicepress.chances.statistics import odds_or_estimate
from dicepress.problems import ContentError, Place, Text, UsageError, mistake, suggest
from dicepress.resolver import Expression, Odds, Rules, Run

if TYPE_CHECKING:
    from dicepress.documents.plan import Settings
    from dicepress.matches.setup import Played
    from dicepress.resolved import ResolvedGame, ResolvedProject

Folder = str | Path


def as_typed(expression: str) -> Text:
    return Text(expression.strip(), Place("expression", 1, 1))


def fresh_seed() -> int:
    from random import SystemRandom

    return SystemRandom().randrange(1_000_000)


def run(expression: Expression, seed: int | None, dice: Sequence[int] | None) -> Run:
    if dice is None:
        return expression.run(seed=fresh_seed() if seed is None else seed)
    if seed is not None:
        raise UsageError("Give a seed or the dice, not both.")
    return expression.run(dice=dice)


def odds(expression: str) -> Odds:
    """The odds of some dice. They are exact unless `samples` is set."""
    return odds_or_estimate(Rules().expression(as_typed(expression)), {})


def roll(expression: str, *, seed: int | None = None, dice: Sequence[int] | None = None) -> Run:
    """One roll of some dice: at random, from a seed, or with the given faces."""
    return run(Rules().expression(as_typed(expression)), seed, dice)


def load(
    project: Folder | None = None, *, house: Iterable[Folder] = (), values: Mapping[str, object] | None = None
) -> "Compendium":
    """Opens a project's folder: by default the current one if it is a project, else the bundled games.

    `house` names house-rule files, and `values` maps `"GAME.VALUE"` to a new setting.
    """
    from dicepress.resolved import ResolvedProject, open_project

    changes = [f"{name}={setting}" for name, setting in (values or {}).items()]
    return Compendium(
        ResolvedProject(open_project(None if project is None else Path(project), list(map(Path, house)), changes))
    )


class Compendium:
    """A loaded project. `game` may be left out wherever only one game can be meant."""

    def __init__(self, desk: "ResolvedProject") -> None:
        self._desk = desk

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(self._desk.games)

    def check(self) -> None:
        """Works out every citation, example, claim and team, and raises all the mistakes."""
        from dicepress.documents.proofreading import proofread

        proofread(self._desk.loaded)

    def odds(self, expression: str, game: str | None = None) -> Odds:
        """The odds of dice or a procedure call. They are exact unless `samples` is set."""
        return odds_or_estimate(compiled(meant(self._desk, game, expression), expression), {})

    def roll(
        self, expression: str, game: str | None = None, *, seed: int | None = None, dice: Sequence[int] | None = None
    ) -> Run:
        """One narrated run of dice, a procedure call or a table's id."""
        return run(compiled(meant(self._desk, game, expression), expression), seed, dice)

    def match(
        self,
        game: str,
        *,
        seed: int | None = None,
        code: str | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] = (),
    ) -> "Played":
        """Plays one match, or with `code` plays that very match again."""
        from dicepress.editions import setup_and_seeds

        seed = fresh_seed() if seed is None else seed
        fixture, seeds = setup_and_seeds(self._desk.game(game), seed, 1, code, options or {}, teams)
        return fixture.play(seeds[0])

    def print_matches(
        self,
        game: str,
        out: Folder = "build",
        *,
        count: int = 1,
        seed: int | None = None,
        code: str | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] = (),
        paper: Literal["a4", "letter"] = "a4",
        mono: bool = False,
        large: bool = False,
        duplex: bool = True,
    ) -> list[Path]:
        """Writes the handouts that `dicepress match` does, and gives their paths."""
        from dicepress.editions import setup_and_seeds
        from dicepress.publish.matches import print_matches

        seed = fresh_seed() if seed is None else seed
        fixture, seeds = setup_and_seeds(self._desk.game(game), seed, count, code, options or {}, teams)
        settings, strips = _settings(paper, mono, large), [] if code else [seed]
        return print_matches(fixture, seeds, Path(out), settings=settings, strip_seeds=strips, duplex=duplex).files

    def simulate(
        self,
        game: str,
        count: int = 2000,
        *,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] = (),
    ) -> dict[str, Any]:
        """Win rates, lengths and scores of many matches, played on all cores."""
        from dicepress.matches.setup import MatchSetup
        from dicepress.publish.seasons import simulate

        return simulate(MatchSetup(self._desk.game(game), options, teams), count, seed).summary()

    def build(
        self,
        out: Folder = "build",
        *,
        only: Sequence[str] = (),
        paper: Literal["a4", "letter"] = "a4",
        mono: bool = False,
        large: bool = False,
    ) -> list[Path]:
        """Writes the PDFs, and gives their paths."""
        from dicepress.publish import build

        names = [only] if isinstance(only, str) else only
        return list(build(self._desk.loaded, Path(out), only=names, settings=_settings(paper, mono, large)))


def _settings(paper: Literal["a4", "letter"], mono: bool, large: bool) -> "Settings":
    from dicepress.documents.plan import Settings

    if paper not in ("a4", "letter"):
        raise UsageError(f"There is no paper '{paper}'. Choose a4 or letter.")
    return Settings(paper, mono, large)


def meant(desk: "ResolvedProject", game: str | None, expression: str) -> "ResolvedGame":
    """The game named, or else the only one that knows the most of the expression's names."""
    if game is not None:
        return desk.game(game)
    from difflib import get_close_matches

    words = set(re.findall(r"\w+", expression)[:50])
    names = {name: {*it.game.procedures, *it.game.tables, *it.evaluator.values} for name, it in desk.games.items()}
    known = {name: len(words & ids) for name, ids in names.items()}
    if not any(known.values()):
        # The game with a name that is nearly right will make the best suggestion.
        near = {it for word in words for it in get_close_matches(word, set().union(*names.values()), n=1)}
        return desk.games[max(names, key=lambda name: len(near & names[name]))]
    best = [name for name, count in known.items() if count == max(known.values())]
    if len(best) > 1:
        raise UsageError(f"That could mean any of these games: {', '.join(best)}. Name one with --game.")
    return desk.games[best[0]]


def compiled(game: "ResolvedGame", expression: str) -> Expression:
    from difflib import get_close_matches

    from dicepress.evaluation.citations import parse_question

    text = expression.strip()
    if text in game.game.tables and text not in game.evaluator.values:
        text = f"draw({text})" + (".text" if len(game.evaluator.tables[text].fields) == 1 else "")
    question = parse_question(as_typed(text))
    try:
        return game.evaluator.under(question, {}).rules.expression(question.expression)
    except ContentError:
        names = [*(name for name, it in game.evaluator.tables.items() if it.die), *game.game.procedures]
        if not re.fullmatch(r"[^\W\d]{2}\w*", text) or text in names:
            raise
        # One word was most likely meant for a table, which the resolver would not offer.
        names += get_close_matches(text, game.evaluator.values, n=1)
        fault = f"{game.game.title} has no random table or procedure '{text}'."
        raise mistake(as_typed(text), f"{fault} {suggest(text, names)}") from None
