"""One run in progress: its dice, its narration and the work it has left."""

from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple, NoReturn, Protocol

from dicepress.resolver import limits
from dicepress.resolver.runtime.tables import CellParts, TableIndex
from dicepress.resolver.syntax.dice import MATCHING, Style
from dicepress.resolver.syntax.tree import Node
from dicepress.resolver.values import Fault, Record, Value, Wording, show, size_of
from dicepress.resolver.yes_no import LONGEST_WORD

Code = Callable[..., Any]
_COLLECTIONS = frozenset([tuple, Record])


class Line(NamedTuple):
    text: str
    heading: bool = False
    events: int = 0
    """How many events came before it."""


class Run(NamedTuple):
    value: Value
    dice: tuple[int, ...]
    log: tuple[Line, ...]
    events: tuple[Record, ...]


class Endless(Fault):
    """A run has used all its steps."""


class TooBig(Fault):
    """A value has outgrown the limits."""


class Definitions(Protocol):
    """What running code asks of its game."""

    def read_text(self, text: str) -> str:
        """Text that has just been made, as a YesNo if it is one."""

    def table(self, name: Any) -> TableIndex: ...

    def notation(self, text: str) -> Node:
        """Dice held as text, checked."""

    def cell(self, parts: CellParts) -> Node:
        """A table's cell that has dice in it, checked."""


class Context:
    """The first argument of all compiled code. This kind rolls quickly, and records nothing but events."""

    __slots__ = ("biggest", "compile", "drawing", "events", "game", "notations", "random", "steps_left")
    random: Callable[[], float]

    def __init__(self, game: Definitions, compile: Callable[[Node], Code], events: list[Record] | None = None) -> None:
        self.game, self.events = game, events
        self.compile = compile
        """Gives the code for a tree that is met only while running: a cell, or dice held as text."""
        self.steps_left, self.biggest = limits.STEPS, limits.BIGGEST
        self.notations: set[str] = set()
        self.drawing: tuple[str, ...] = ()
        """The tables whose cells are being rolled."""

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            self.exhausted()

    def exhausted(self) -> NoReturn:
        raise Endless(
            f"This is still going after {limits.STEPS:,} steps, so it may never end. "
            "Give the loop a way out, such as a limit on rounds."
        )

    def notation(self, text: str) -> Node:
        """Each context pays once to parse a text, cached or not, so that limits do not depend on earlier runs."""
        if text not in self.notations:
            self.spend(2000 + 300 * len(text))
            self.notations.add(text)
        self.steps_left -= 10 + len(text)
        return self.game.notation(text)

    def made(self, value: Any) -> Any:
        """Pays for a value that has just been made, refuses it if it is too big, and gives it in its usual form."""
        kind = type(value)
        if kind is tuple or kind is Record or kind is dict:
            size = size_of(value)
            if size > limits.VALUE_SIZE:
                raise TooBig("This list or record has grown too large or too deeply nested. Keep less in it.")
            self.spend(size >> 1)
        elif isinstance(value, str):
            if len(value) > limits.TEXT:
                raise TooBig(f"This text has grown past {limits.TEXT:,} characters. Keep it shorter.")
            self.spend(len(value) >> 5)
            return self.game.read_text(value) if kind is str and len(value) <= LONGEST_WORD else value
        elif kind is int or kind is Fraction:
            if abs(value.numerator) >= self.biggest or value.denominator >= self.biggest:
                raise TooBig(f"This number has grown past {limits.DIGITS} digits. Keep it smaller.")
            if kind is Fraction:
                self.spend(80)
                return value.numerator if value.denominator == 1 else value
        else:
            self.spend(80)
        return value

    def listed(self, value: Any) -> Any:
        """Like `made`, for a list or record written out part by part. That can be large only if it holds others."""
        flat = _COLLECTIONS.isdisjoint(map(type, value if type(value) is tuple else value.values()))
        return value if flat else self.made(value)

    def scanned(self, value: Any) -> Any:
        """Pays for going through a value to compare it."""
        if type(value) is str:
            self.steps_left -= len(value) >> 6
        else:
            self.spend(size_of(value))
        return value

    def faces(self, count: int, sides: int, lowest: int = 1) -> list[int]:
        """Every die comes from one call of `random`, whose stream is the same on every Python."""
        self.steps_left -= 12 + 3 * count
        if self.steps_left < 0:
            self.exhausted()
        random = self.random
        if count == 1:
            return [floor(random() * sides) + lowest]
        return [floor(random() * sides) + lowest for _ in range(count)]

    def total(self, style: Style, count: int, sides: int) -> int:
        """Rolls one group of dice."""
        kind, rule, _ = style
        if kind == "digits":
            return sum(int("".join(map(str, self.faces(len(str(sides)), 6)))) for _ in range(count))
        faces = self.faces(count, sides, -1 if kind == "fate" else 1)
        total = sum(faces)
        if rule == "!":
            while again := faces.count(sides):
                faces = self.faces(again, sides)
                total += sum(faces)
        elif rule in MATCHING:
            while faces.count(faces[0]) == count:
                faces = self.faces(count, sides)
                total += sum(faces)
        elif rule:
            kept, highest = style.kept(count)
            faces.sort(reverse=highest)
            return sum(faces[:kept])
        return total

    def exploded(self, count: int, sides: int) -> int:
        """What `total` gives for exploding dice, more quickly."""
        random, total = self.random, 0
        while count:
            face = floor(random() * sides) + 1
            total += face
            if face != sides:
                count -= 1
        return total

    def emit(self, event: Record) -> None:
        # Priced so that the limit on steps also limits how many events are kept, and how large they are.
        self.spend(limits.STEPS // limits.RECORDED)
        if self.events is not None:
            self.spend(size_of(event) * (limits.STEPS // limits.EVENTS_SIZE))
            self.events.append(event)


class Narrator(Context):
    """Records everything. `choose` gives a die's face from its sides and its lowest face."""

    __slots__ = ("choose", "dice", "log", "wording")
    events: list[Record]

    def __init__(
        self, game: Definitions, compile: Callable[[Node], Code], choose: Callable[[int, int], int], wording: Wording
    ) -> None:
        super().__init__(game, compile, [])
        self.choose, self.wording = choose, wording
        self.dice: list[int] = []
        self.log: list[Line] = []
        # Narration is extra work, and a run that could be sampled should be one that can be printed.
        self.steps_left += limits.STEPS // 2

    def faces(self, count: int, sides: int, lowest: int = 1) -> list[int]:
        self.spend(12 + 3 * count)
        if len(self.dice) + count > limits.RECORDED:
            raise Endless(f"This has rolled {limits.RECORDED:,} dice, so it may never end. Give the loop a way out.")
        faces = [self.choose(sides, lowest) for _ in range(count)]
        self.dice += faces
        return faces

    def say(self, lines: int, events: int, text: Value, heading: bool) -> None:
        """`lines` and `events` are how many there were before the text was worked out.

        Sampling skips `say`, so whatever a call inside the text said or emitted must leave no trace here either.
        """
        del self.log[lines:], self.events[events:]
        line = self.worded(text, "")
        self.spend(limits.STEPS // limits.RECORDED + len(line))
        self.log.append(Line(line, heading, events))

    def worded(self, value: Value, style: str) -> str:
        """A value in a `say` line, which is only printed, and so can be in the game's language."""
        self.spend(20 + 8 * len(value) if type(value) is tuple else 20)
        return show(self.made(value), style, self.wording)

    def quietly(self, lines: int, value: Value) -> Value:
        del self.log[lines:]
        return value

    def finished(self, value: Value) -> Run:
        return Run(value, tuple(self.dice), tuple(self.log), tuple(self.events))
