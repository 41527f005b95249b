"""Sets up and plays a game's matches, and rolls its dice strips."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from dicepress.chances.formats import usual
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext, ProjectContext
from dicepress.evaluation.evaluator import Evaluator
from dicepress.matches.codes import SEEDS, Code, hashed, name_for, short_hash
from dicepress.matches.edition import Edition, edition_of, team_name
from dicepress.matches.handout import Telling, grouped, handout_of
from dicepress.matches.story import story_fields, tidied, with_story
from dicepress.matches.wording import digits_in
from dicepress.model.match_section import Match, Option
from dicepress.model.scalars import typed
from dicepress.problems import Text, UsageError, mistake, suggest
from dicepress.resolver import Record, Run, Value, plain, show

_RESULT = {"winner": str, "score": tuple, "length": int, "summary": str}


@dataclass(frozen=True)
class Played:
    code: str
    setup: Value
    result: Record
    events: tuple[Record, ...]
    log: tuple[tuple[str, tuple[str, ...]], ...]
    """Each heading (the first may be empty) with its lines."""
    earlier_rules: bool = field(compare=False)
    """It is a reprint, and was played under other rules or teams than those now in force."""


class Outcome(NamedTuple):
    winner: str
    length: int
    score: tuple[int, ...]


def _outcome(result: object) -> Outcome | None:
    match result:
        case {"winner": str(winner), "length": int(length), "score": tuple(score)}:
            return Outcome(winner, length, score) if all(isinstance(points, int) for points in score) else None
    return None


class Reprint(NamedTuple):
    code: str
    """As it was first printed, which may not be as it would be printed now."""
    earlier_rules: bool


def match_seeds(seed: int, count: int, skip: int = 0) -> list[int]:
    """A seed for each of so many matches, less the first `skip`. Neighbouring values of `seed` share none."""
    first = hashed(f"matches {seed}")
    return [(first + number) % SEEDS for number in range(skip, count)]


class BadOption(UsageError):
    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


def _choice_number(match: Match, name: str, choice: str) -> int:
    if name not in match.options:
        raise BadOption(f"The match has no option '{name}'. {suggest(name, match.options)}", name)
    choices = [it.casefold() for it in match.options[Text(name)].choices]
    if choice.casefold() not in choices:
        raise BadOption(f"The option '{name}' cannot be '{choice}'. Choose from: {', '.join(choices)}.", name)
    return choices.index(choice.casefold())


class MatchSetup:
    """A game's match with its options and teams chosen, ready to be played from any seed."""

    def __init__(
        self,
        game: GameContext,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] = (),
        evaluator: Evaluator | None = None,
        reprint: Reprint | None = None,
        story: Mapping[str, object] | None = None,
    ) -> None:
        if game.game.match is None:
            raise UsageError(f"{game.game.title} has no 'match' section, so there is nothing to play. Add one.")
        self.game, self.match, self.teams = game, game.game.match, tuple(teams)
        self.evaluator, self.reprint = evaluator or game.evaluator, reprint
        self.story = tidied(story or {})
        self.chosen = {str(name): 0 for name in self.match.options}
        for name, choice in (options or {}).items():
            self.chosen[name] = _choice_number(self.match, name, str(choice))
        for name in teams:
            if name not in game.game.teams:
                hint = f"{suggest(name, game.game.teams)} For a team of your own, give its file's whole name."
                raise UsageError(f"{game.game.title} has no team '{name}'. {hint}")
        if len(teams) > 2:
            raise UsageError("A match takes at most two teams.")
        self.choices = {str(name): str(it.choices[self.chosen[name]]) for name, it in self.match.options.items()}
        self.options = {name: typed(choice) for name, choice in self.choices.items()}
        self.names: dict[str, Value] = {**self.options, "teams": tuple(map(game.team, teams))}
        self._setup = self.evaluator.rules.expression(self.match.setup, self.names)
        self._play = self.evaluator.rules.expression(self.match.play, [*self.names, "setup"])
        if teams and not self.match.takes_teams:
            raise UsageError(f"{game.game.title}'s match makes its own sides. Leave out --team.")
        for name, option in self.match.options.items():
            if not self._applies(option, self.names) and self.chosen[name]:
                why = option.why or f"It applies only when {option.when}."
                raise BadOption(f"The option {name}={self.choices[name]} would do nothing here. {why}", name)

    def _applies(self, option: Option, names: Mapping[str, Value]) -> bool:
        return not option.when or bool(self.evaluator.evaluate(option.when, names))

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled rules cannot be pickled, so a worker is sent the arguments, and compiles its own."""
        arguments = {"options": self.choices, "teams": self.teams, "reprint": self.reprint, "story": self.story}
        return _unpickled, (self.game.project, self.game.id, arguments)

    @cached_property
    def logic(self) -> str:
        """Changes with anything that the match's logic reads. The first release's codes were sealed with it."""
        names = {name: plain(value) for name, value in self.names.items()}
        logic = json.dumps([self._setup.fingerprint(), self._play.fingerprint(), names], sort_keys=True, default=str)
        return hashlib.sha256(logic.encode()).hexdigest()

    @property
    def uses(self) -> frozenset[str]:
        return self._setup.uses | self._play.uses

    @property
    def setup_reads(self) -> tuple[str, ...]:
        """Which of the options and `teams` the set-up depends on."""
        return self._setup.names

    @cached_property
    def _edition(self) -> Edition:
        return edition_of(self.game)

    def code(self, seed: int) -> Code:
        """The code that these rules give the match. It takes playing the match."""
        return self._sealed(seed, *self._runs(seed))

    def _sealed(self, seed: int, setup: Run, played: Run) -> Code:
        """The seal is on all that happened and every number that is printed, but not on the words round them."""
        edition, result = self._edition, dict(self._checked(played.value))
        told = [show(result.pop("summary")), *(line.text for line in (*setup.log, *played.log))]
        given = [edition.handout_name, self.choices, self.names["teams"]]
        happened = [setup.dice, played.dice, (setup.value, setup.events, played.events), result]
        sealed = json.dumps([given, happened, digits_in("\n".join(told))], sort_keys=True, default=plain)
        options = tuple((number, choice) for number, choice in enumerate(self.chosen.values()) if choice)
        teams = tuple(team_name(self.game.game.teams[Text(name)])[:2] for name in self.teams)
        story = name_for(self.story)[:3] if self.story else ""
        return Code(seed, edition.name[:3], short_hash(sealed, 5), options, teams, story)

    def _checked(self, result: Value) -> Record:
        for key, kind in _RESULT.items():
            if not isinstance(result, Record) or not isinstance(result.get(key), kind):
                raise mistake(
                    self.match.play,
                    f"the match's result has no proper '{key}'. Return a record such as "
                    '{winner: "home", score: [2, 1], length: 12, summary: "Home won."}.',
                )
        assert isinstance(result, Record)
        return result

    def _runs(self, seed: int) -> tuple[Run, Run]:
        source = Random(seed)
        setup = self._setup.run(self.names, source=source)
        setup = setup._replace(value=with_story(self.match, setup.value, self.story))
        return setup, self._play.run({**self.names, "setup": setup.value}, source=source)

    def _printed_code(self, seed: int, setup: Run, played: Run) -> str:
        return self.reprint.code if self.reprint else str(self._sealed(seed, setup, played))

    def play(self, seed: int) -> Played:
        setup, played = self._runs(seed)
        code, earlier = self._printed_code(seed, setup, played), bool(self.reprint and self.reprint.earlier_rules)
        events = (*setup.events, *played.events)
        return Played(code, setup.value, self._checked(played.value), events, grouped(setup, played), earlier)

    def set_up(self, source: Random, events: list[Record] | None = None) -> Value:
        return with_story(self.match, self._setup.sampler(self.names, events)(source), self.story)

    def quick(self, seed: int, setup: Value = None) -> tuple[Value, Record, tuple[Record, ...]]:
        """The same match as `play` gives, without its log; or, given a set-up, one that starts from that."""
        source, events = Random(seed), list[Record]()
        setup = self.set_up(source, events) if setup is None else setup
        result = self._play.sampler({**self.names, "setup": setup}, events)(source)
        return setup, self._checked(result), tuple(events)

    def outcomes(self, setup: Value = None) -> Callable[[int], Outcome]:
        """Gives the outcome that `quick` would for each seed, in half the time."""
        if setup is not None:
            sample = self._play.hasty_sampler({**self.names, "setup": setup})
        else:
            sample = self._play.hasty_sampler(self.names, setup=self._setup)

        def outcome(seed: int) -> Outcome:
            # A story is put in between the set-up and the play, where hasty code cannot stop.
            result = None if self.story and setup is None else sample(Random(seed))
            if not (found := _outcome(result) or _outcome(self.quick(seed, setup)[1])):
                raise mistake(self.match.play, "the match's 'score' must be a list of whole numbers, such as [2, 1].")
            return found

        return outcome

    def _settings(self, secret: bool) -> list[str]:
        """The options in words, less those that do not apply or that leave the choice to the dice."""
        undecided = self.game.words("open_choices").split()
        # Whether a public option is printed must not give a secret one away.
        hidden = {name: typed(it.choices[0]) for name, it in self.match.options.items() if it.secret and not secret}
        return [
            f"{option.about}: {self.choices[name]}"
            for name, option in self.match.options.items()
            if option.secret == secret
            if self.chosen[name]
            or (self.choices[name].casefold() not in undecided and self._applies(option, self.names | hidden))
        ]

    def handout(self, seed: int) -> records.Handout:
        game, (setup, played) = self.game, self._runs(seed)
        self._checked(played.value)
        settings = [game.words("earlier_rules")] if self.reprint and self.reprint.earlier_rules else []
        settings += self._settings(secret=False)
        for house in game.house_rules():
            changes = [f"{what.replace(': ', ', ')}: {after}" for what, _, after in house.changes]
            settings += [f"{house.title} – {changes[0]}", *changes[1:]]

        def again(other: Value) -> Run:
            return self._play.run({**self.names, "setup": other}, dice=played.dice)

        telling = Telling(self._printed_code(seed, setup, played), self.options, setup, played, again)
        handout = handout_of(game, self.match, telling)
        return replace(handout, settings=tuple(settings), secret_settings=tuple(self._settings(secret=True)))


def _unpickled(project: ProjectContext, game: str, arguments: dict[str, Any]) -> MatchSetup:
    return MatchSetup(project.game(game), **arguments)


def check_match(game: GameContext) -> None:
    if game.game.match:
        match = MatchSetup(game)
        match.handout(match_seeds(0, 1)[0])
        story_fields(match.match, match.set_up(Random(0)))


def strips(game: GameContext, seed: int) -> tuple[records.Strip, ...]:
    made = []
    for name, strip in game.game.strips.items():
        with game.project.carrying_on():
            roll: Callable[[Random], Value] = game.rules.expression(strip.roll).sampler()
            source = Random(hashed(f"{name} {seed}"))
            results = [roll(source) for _ in range(strip.count)]
            lines = tuple(
                game.line(strip.each, {"result": it}) if strip.each else usual(it, game.words) for it in results
            )
            made.append(records.Strip(game.line(strip.title), game.prose(strip.text), lines, name.where))
    return tuple(made)
