"""What a Python program calls. Content and the typesetter are imported only when needed, as they are slow to load."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from dicepress.chances.statistics import odds_or_estimate
from dicepress.problems import ContentError, Place, Text, UsageError, mistake, suggest
from dicepress.resolver import Expression, Odds, Rules, Run, Value

if TYPE_CHECKING:
    from dicepress.blocks.generator import Generator
    from dicepress.evaluation.answers import Answer
    from dicepress.evaluation.context import GameContext
    from dicepress.matches.setup import Played
    from dicepress.pipeline.choices import Choices
    from dicepress.resolved import ResolvedGame, ResolvedProject

Folder = str | Path
Paper = Literal["a4", "letter"]
Flip = Literal["short", "long"]


def _as_typed(expression: str) -> Text:
    """With a place for its mistakes to be reported at."""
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
    return odds_or_estimate(Rules().expression(_as_typed(expression)), {})


def roll(expression: str, *, seed: int | None = None, dice: Sequence[int] | None = None) -> Run:
    """One roll of some dice: at random, from a seed, or with the given faces."""
    return run(Rules().expression(_as_typed(expression)), seed, dice)


def load(
    project: Folder | None = None, *, house: Iterable[Folder] = (), values: Mapping[str, object] | None = None
) -> "Compendium":
    """Opens a project's folder: by default the current one if it is a project, else the bundled games.

    `house` names house-rule files, and `values` maps `"GAME.VALUE"` to a new setting.
    """
    from dicepress.resolved import ResolvedProject, open_project

    changes = [f"{name}={setting}" for name, setting in (values or {}).items()]
    loaded = open_project(None if project is None else Path(project), list(map(Path, house)), changes)
    return Compendium(ResolvedProject(loaded))


class Compendium:
    """A loaded project. `game` may be left out wherever only one game can be meant."""

    def __init__(self, project: "ResolvedProject") -> None:
        self._project = project

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(self._project.games)

    def check(self) -> None:
        """Works out every citation, example, claim and team, and raises all the mistakes."""
        from dicepress.pipeline.proofreading import proofread

        proofread(self._project.loaded)

    def odds(self, expression: str, game: str | None = None) -> Odds:
        """The odds of dice or a procedure call. They are exact unless `samples` is set."""
        return odds_or_estimate(_compiled(_game_meant(self._project, game, expression), expression), {})

    def roll(
        self, expression: str, game: str | None = None, *, seed: int | None = None, dice: Sequence[int] | None = None
    ) -> Run:
        """One narrated run of dice, a procedure call or a table's id."""
        return run(_compiled(_game_meant(self._project, game, expression), expression), seed, dice)

    def generate(
        self,
        expression: str,
        game: str | None = None,
        *,
        count: int | None = None,
        seed: int | None = None,
        unique: bool = False,
    ) -> list[Value]:
        """Many results of dice, a procedure call, or a table's or generator's id."""
        seed = fresh_seed() if seed is None else seed
        return generated(self._project, game, expression, count, seed, unique).values

    def save_cards(
        self, game: str, out: Folder = "build", *, decks: Sequence[str] = (), mono: bool | None = None
    ) -> list[Path]:
        """Writes one PNG a card, as `dicepress cards` does, and gives their paths."""
        from dicepress.pipeline.card_pictures import save_cards
        from dicepress.pipeline.session import Session

        names = [decks] if isinstance(decks, str) else decks
        with Session(Path(out)) as session:
            return save_cards(session, self._project, game, names, Path(out), _choices(None, mono, None)).paths

    def match(
        self,
        game: str,
        *,
        seed: int | None = None,
        code: str | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[Folder] = (),
        story: Mapping[str, object] | None = None,
    ) -> "Played":
        """Plays one match, or with `code` plays that very match again."""
        from dicepress.editions import setup_and_seeds

        seed = fresh_seed() if seed is None else seed
        resolved, names = self._fielded(game, teams)
        setup, seeds = setup_and_seeds(resolved, seed, 1, code, options or {}, names, story)
        return setup.play(seeds[0])

    def print_matches(
        self,
        game: str,
        out: Folder = "build",
        *,
        count: int = 1,
        seed: int | None = None,
        code: str | None = None,
        options: Mapping[str, object] | None = None,
        teams: Sequence[Folder] = (),
        story: Mapping[str, object] | None = None,
        odds: bool = False,
        paper: Paper | None = None,
        mono: bool | None = None,
        large: bool | None = None,
        duplex: bool | None = None,
    ) -> list[Path]:
        """Writes the handouts that `dicepress match` does, and gives their paths."""
        from dicepress.editions import setup_and_seeds
        from dicepress.pipeline.match_printing import print_matches
        from dicepress.pipeline.session import Session

        seed = fresh_seed() if seed is None else seed
        resolved, names = self._fielded(game, teams)
        setup, seeds = setup_and_seeds(resolved, seed, count, code, options or {}, names, story)
        choices = _choices(paper, mono, large, duplex)
        with Session(Path(out)) as session:
            return print_matches(session, setup, seeds, [] if code else [seed], Path(out), choices, odds).paths

    def simulate(
        self,
        game: str,
        count: int = 2000,
        *,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        teams: Sequence[Folder] = (),
    ) -> dict[str, Any]:
        """Win rates, lengths and scores of many matches, played on all cores."""
        from dicepress.matches.setup import MatchSetup
        from dicepress.pipeline.simulating import simulate

        resolved, names = self._fielded(game, teams)
        return simulate(MatchSetup(resolved, options, names), count, seed)

    def league(self, name: str) -> dict[str, Any]:
        """A league's rounds and standings, as `dicepress league --json` gives them."""
        league = self._project.league(name)
        league.keep_editions()
        return league.as_data()

    def _fielded(self, game: str, teams: Sequence[Folder]) -> tuple["GameContext", list[str]]:
        from dicepress.resolved.fielding import fielded

        return fielded(self._project.game(game), list(map(str, teams)), Path)

    def build(
        self,
        out: Folder = "build",
        *,
        only: Sequence[str] = (),
        paper: Paper | None = None,
        mono: bool | None = None,
        large: bool | None = None,
        theme: str | None = None,
        page: str | None = None,
        booklet: bool | None = None,
        flip: Flip | None = None,
        duplex: bool | None = None,
        reverse_backs: bool | None = None,
        print_shop: bool | None = None,
        shop: str | None = None,
        spine: float | None = None,
    ) -> list[Path]:
        """Writes the PDFs, and gives their paths. The keywords are the options of `dicepress build`."""
        from dicepress.pipeline.building import build
        from dicepress.pipeline.session import Session

        names = [only] if isinstance(only, str) else only
        if flip not in (*get_args(Flip), None):
            raise UsageError(f"There is no edge '{flip}' to flip on. Choose short or long.")
        choices = replace(_choices(paper, mono, large, duplex), theme=theme, page=page, booklet=booklet, flip=flip)
        choices = replace(choices, reverse_backs=reverse_backs, print_shop=print_shop, shop=shop, spine=spine)
        with Session(Path(out)) as session:
            return build(session, self._project.loaded, Path(out), names, choices).paths


def _choices(paper: Paper | None, mono: bool | None, large: bool | None, duplex: bool | None = None) -> "Choices":
    from dicepress.pipeline.choices import Choices

    if paper not in (*get_args(Paper), None):
        raise UsageError(f"There is no paper '{paper}'. Choose a4 or letter.")
    return Choices(paper, mono, large, duplex=duplex)


def understand(
    text: str,
    game: str | None = None,
    folder: Path | None = None,
    house: list[Path] | None = None,
    changes: list[str] | None = None,
) -> "Expression | Answer":
    """For the command line: a roll, or the answer to a question such as `mean(2d6)`. Plain dice load no content."""
    if not (game or folder or house or changes) and is_plain_dice(text):
        return Rules().expression(_as_typed(text))
    from dicepress.resolved import ResolvedProject, open_project

    return understood(ResolvedProject(open_project(folder, house or (), changes or (), game)), game, text)


def understood(project: "ResolvedProject", game: str | None, text: str) -> "Expression | Answer":
    """The same, in a project that is open."""
    from dicepress.evaluation.citations import parse_question

    meant = _game_meant(project, game, text)
    question = parse_question(_as_typed(text))
    return meant.evaluator.answer(_as_typed(text)) if question.statistics or question.format else _compiled(meant, text)


def generated(
    project: "ResolvedProject | None", game: str | None, text: str, count: int | None, seed: int, unique: bool
) -> "Generator":
    """Many rolls, as a generator's record. Plain dice need no project."""
    from dicepress.blocks.generator import of_plain_dice, rolled_afresh

    if project is None or (game is None and is_plain_dice(text)):
        return of_plain_dice(_as_typed(text), count, seed, unique)
    return rolled_afresh(_game_meant(project, game, text), _as_typed(text), count, seed, unique)


def is_plain_dice(text: str) -> bool:
    """Whether it can be rolled with no game."""
    with suppress(ContentError):
        return bool(Rules().expression(_as_typed(text)))
    return False


def _game_meant(project: "ResolvedProject", game: str | None, expression: str) -> "ResolvedGame":
    """The game named, or else the only one that knows the most of the expression's names."""
    if game is not None:
        return project.game(game)
    from difflib import get_close_matches

    words = set(re.findall(r"\w+", expression)[:50])
    names = {
        name: {*it.game.procedures, *it.game.tables, *it.game.section("generators"), *it.evaluator.values}
        for name, it in project.games.items()
    }
    known = {name: len(words & ids) for name, ids in names.items()}
    if not any(known.values()):
        # The game with a name that is nearly right will make the best suggestion.
        near = {it for word in words for it in get_close_matches(word, set().union(*names.values()), n=1)}
        return project.games[max(names, key=lambda name: len(near & names[name]))]
    best = [name for name, count in known.items() if count == max(known.values())]
    if len(best) > 1:
        raise UsageError(f"That could mean any of these games: {', '.join(best)}. Name one with --game.")
    return project.games[best[0]]


def _compiled(game: "ResolvedGame", expression: str) -> Expression:
    """Dice or a call, under a game's rules. A table's id stands for a roll on it."""
    from difflib import get_close_matches

    from dicepress.evaluation.citations import parse_question

    text = expression.strip()
    if generator := game.game.section("generators").get(Text(text)):
        text = generator.roll
    if text in game.game.tables and text not in game.evaluator.values:
        text = f"draw({text})" + (".text" if len(game.evaluator.tables[text].fields) == 1 else "")
    question = parse_question(_as_typed(text))
    try:
        return game.evaluator.under(question, {}).rules.expression(question.expression)
    except ContentError:
        names = [*(name for name, it in game.evaluator.tables.items() if it.die), *game.game.procedures]
        if not re.fullmatch(r"[^\W\d]{2}\w*", text) or text in names:
            raise
        # One word was most likely meant for a table, which the resolver would not offer.
        names += get_close_matches(text, game.evaluator.values, n=1)
        fault = f"{game.game.title} has no random table or procedure '{text}'."
        raise mistake(_as_typed(text), f"{fault} {suggest(text, names)}") from None
