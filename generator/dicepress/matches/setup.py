"""Sets up and plays a game's matches, and rolls its dice strips."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import product
from random import Random
from typing import Any, NamedTuple

from dicepress.chances.formats import usual
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext, ProjectContext
from dicepress.evaluation.evaluator import Evaluator
from dicepress.matches.codes import SEEDS, Code, hashed, read_code, short_hash
from dicepress.matches.panels import panels
from dicepress.model.scalars import typed
from dicepress.problems import Text, UsageError, mistake, suggest
from dicepress.resolver import Record, Run, Value, plain, show

_RESULT = {"winner": str, "score": tuple, "length": int, "summary": str}


class Played(NamedTuple):
    code: str
    setup: Value
    result: Record
    events: tuple[Record, ...]
    log: tuple[tuple[str, tuple[str, ...]], ...]
    """Each heading (the first may be empty) with its lines."""


def match_seeds(seed: int, count: int, skip: int = 0) -> list[int]:
    """A seed for each of so many matches, less the first `skip`. Neighbouring values of `seed` share none."""
    first = hashed(f"matches {seed}")
    return [(first + number) % SEEDS for number in range(skip, count)]


class MatchSetup:
    """A game's match with its options and teams chosen, ready to be played from any seed."""

    def __init__(
        self,
        game: GameContext,
        options: Mapping[str, object] | None = None,
        teams: Sequence[str] = (),
        evaluator: Evaluator | None = None,
    ) -> None:
        if game.game.match is None:
            raise UsageError(f"{game.game.title} has no 'match' section, so there is nothing to play. Add one.")
        self.game, self.match, self.teams, self.evaluator = (
            game,
            game.game.match,
            tuple(teams),
            evaluator or game.evaluator,
        )
        self.chosen = {str(name): 0 for name in self.match.options}
        for name, choice in (options or {}).items():
            self.chosen[name] = self._choice(name, str(choice))
        for name in teams:
            if name not in game.game.teams:
                hint = f"{suggest(name, game.game.teams)} For a team of your own, give its file's whole name."
                raise UsageError(f"{game.game.title} has no team '{name}'. {hint}")
        if len(teams) > 2:
            raise UsageError("A match takes at most two teams.")
        self.options = {str(name): typed(it.choices[self.chosen[name]]) for name, it in self.match.options.items()}
        self.names: dict[str, Value] = {**self.options, "teams": tuple(map(game.team, teams))}
        self._setup = self.evaluator.rules.expression(self.match.setup, self.names)
        self._play = self.evaluator.rules.expression(self.match.play, [*self.names, "setup"])
        if teams and "teams" not in self.match.setup + self.match.play:
            raise UsageError(f"{game.game.title}'s match makes its own sides. Leave out --team.")

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker is sent the order, and compiles the rules for itself."""
        options = {name: option.choices[self.chosen[name]] for name, option in self.match.options.items()}
        return _unpickled, (self.game.project, self.game.id, options, self.teams)

    def _choice(self, name: str, choice: str) -> int:
        if name not in self.match.options:
            raise UsageError(f"The match has no option '{name}'. {suggest(name, self.match.options)}")
        choices = [it.casefold() for it in self.match.options[Text(name)].choices]
        if choice.casefold() not in choices:
            raise UsageError(f"The option '{name}' cannot be '{choice}'. Choose from: {', '.join(choices)}.")
        return choices.index(choice.casefold())

    @classmethod
    def from_code(cls, game: GameContext, text: str) -> tuple["MatchSetup", int]:
        """The set-up and seed that give the match with this code."""
        code, offered = read_code(text), list(cls(game).match.options.items())
        options = {
            str(offered[option][0]): str(offered[option][1].choices[choice])
            for option, choice in code.options
            if option < len(offered) and choice < len(offered[option][1].choices)
        }
        teams = [[str(name) for name in game.game.teams if short_hash(name, 2) == mark] for mark in code.teams]
        if not all(teams):
            raise mistake("", f"Match {code} used a team that this project lacks. Give its file again, with --team.")
        for names in product(*teams):
            match = cls(game, options, names)
            if match.code(code.seed) == str(code):
                return match, code.seed
        raise mistake(
            "",
            f"Match {code} cannot be reprinted: the rules{' or teams' if teams else ''} that it used have changed "
            f"since, or it is not a match of {game.game.title}. Use the same files, house rules and --set as then.",
        )

    @cached_property
    def seal(self) -> str:
        """Changes with anything that the match's logic reads, and with nothing else."""
        names = {name: plain(value) for name, value in self.names.items()}
        logic = json.dumps([self._setup.fingerprint(), self._play.fingerprint(), names], sort_keys=True, default=str)
        return hashlib.sha256(logic.encode()).hexdigest()

    @property
    def uses(self) -> frozenset[str]:
        return self._setup.uses | self._play.uses

    def code(self, seed: int) -> str:
        options = tuple((number, choice) for number, choice in enumerate(self.chosen.values()) if choice)
        return str(Code(seed, short_hash(self.seal, 4), options, tuple(short_hash(name, 2) for name in self.teams)))

    def _checked(self, result: Value) -> Record:
        for field, kind in _RESULT.items():
            if not isinstance(result, Record) or not isinstance(result.get(field), kind):
                raise mistake(
                    self.match.play,
                    f"the match's result has no proper '{field}'. Return a record such as "
                    '{winner: "home", score: [2, 1], length: 12, summary: "Home won."}.',
                )
        assert isinstance(result, Record)
        return result

    def play(self, seed: int) -> Played:
        source = Random(seed)
        setup = self._setup.run(self.names, source=source)
        played = self._play.run({**self.names, "setup": setup.value}, source=source)
        result = self._checked(played.value)
        return Played(self.code(seed), setup.value, result, (*setup.events, *played.events), _grouped(setup, played))

    def quick(self, seed: int, with_events: bool = True) -> tuple[Value, Record, tuple[Record, ...]]:
        """The same match as `play` gives, without its log."""
        source = Random(seed)
        events: list[Record] | None = [] if with_events else None
        setup = self._setup.sampler(self.names, events)(source)
        result = self._play.sampler({**self.names, "setup": setup}, events)(source)
        return setup, self._checked(result), tuple(events or ())

    def handout(self, seed: int) -> records.Handout:
        game, match, played = self.game, self.match, self.play(seed)
        before = {**self.options, "setup": played.setup}
        chosen = {f"{it.about}: {it.choices[self.chosen[name]]}": it.secret for name, it in match.options.items()}
        settings = [setting for setting, secret in chosen.items() if not secret]
        for house in game.house_rules():
            changes = [f"{what.replace(': ', ', ')}: {after}" for what, _, after in house.changes]
            settings += [f"{house.title} – {changes[0]}", *changes[1:]]
        reworded = game.blocks(dict.fromkeys(it.id for it in game.loaded.changes if it.section == "rules"))
        return records.Handout(
            game=game.id,
            code=played.code,
            title=str(match.title),
            heading=game.line(match.heading, before),
            settings=tuple(settings),
            players=(*panels(game, match.players, before), *reworded),
            summary=show(played.result["summary"]),
            referee=panels(game, match.referee, {**before, "result": played.result, "events": played.events}),
            log=played.log,
            secret_settings=tuple(setting for setting, secret in chosen.items() if secret),
        )


def _unpickled(project: ProjectContext, game: str, options: Mapping[str, object], teams: Sequence[str]) -> MatchSetup:
    return MatchSetup(project.game(game), options, teams)


def setup_and_seeds(
    game: GameContext,
    seed: int,
    count: int,
    code: str | None,
    options: Mapping[str, object],
    teams: Sequence[str],
) -> tuple[MatchSetup, list[int]]:
    """The matches asked for: the one that a code stands for, or so many from a seed."""
    if count < 1 or (code is not None and count > 1):
        raise UsageError("Ask for one match or more; with a code, for just one.")
    if code is None:
        return MatchSetup(game, options, teams), match_seeds(seed, count)
    match, found = MatchSetup.from_code(game, code)
    if options and MatchSetup(game, options).chosen != match.chosen:
        raise UsageError("A code holds its match's options, and these differ. Leave them out.")
    return match, [found]


def _grouped(*runs: Run) -> tuple[tuple[str, tuple[str, ...]], ...]:
    groups: list[tuple[str, list[str]]] = [("", [])]
    for line in (line for run in runs for line in run.log):
        if line.heading:
            groups.append((line.text, []))
        else:
            groups[-1][1].append(line.text)
    return tuple((heading, tuple(lines)) for heading, lines in groups if heading or lines)


def check_match(game: GameContext) -> None:
    if game.game.match:
        MatchSetup(game).handout(match_seeds(0, 1)[0])


def strips(game: GameContext, seed: int) -> tuple[records.Strip, ...]:
    made = []
    for name, strip in game.game.strips.items():
        with game.project.carrying_on():
            roll: Callable[[Random], Value] = game.rules.expression(strip.roll).sampler()
            source = Random(hashed(f"{name} {seed}"))
            results = [roll(source) for _ in range(strip.count)]
            lines = tuple(game.line(strip.each, {"result": it}) if strip.each else usual(it) for it in results)
            made.append(records.Strip(game.line(strip.title), game.prose(strip.text), lines, name.where))
    return tuple(made)
