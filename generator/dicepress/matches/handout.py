"""What the two copies of one match say: their panels, and the log with its sides marked and the state at intervals."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dicepress import model
from dicepress.blocks.table import Table
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Bindings
from dicepress.matches.panels import panels
from dicepress.matches.sides import Sides, untagged
from dicepress.problems import ContentError
from dicepress.resolver import Record, Run, Value, show


class Telling(NamedTuple):
    """A match that has been played."""

    code: str
    options: Bindings
    setup: Run
    played: Run
    again: Callable[[Value], Run]
    """Plays it from another set-up, with the same dice."""


def handout_of(game: GameContext, match: model.Match, telling: Telling) -> records.Handout:
    """All but its settings."""
    sides = Sides(match, game.evaluator, {**telling.options, "setup": telling.setup.value}, game.words)
    setup, played = _with_tags(sides, telling)
    # A game's panels have the sides apart already, so only twin teams need telling apart there.
    before = {**telling.options, "setup": sides.spoken(setup.value, sides.teams)}
    after = {"result": played.value, "events": (*setup.events, *played.events)}
    after = {name: sides.spoken(value, sides.teams) for name, value in after.items()}
    assert isinstance(played.value, Record)

    def state(event: Record) -> tuple[records.Block, ...]:
        shown = panels(game, match.state, {**before, "state": sides.spoken(event, sides.teams)})
        return tuple(_with_sides(replace(block, wide=bool(block.wide)), sides) for block in shown)

    reworded = game.blocks(dict.fromkeys(it.id for it in game.loaded.changes if it.section == "rules"))
    return records.Handout(
        game=game.id,
        code=telling.code,
        title=str(match.title),
        heading=game.line(match.heading, before),
        settings=(),
        players=(*panels(game, match.players, before), *reworded),
        summary=show(sides.spoken(played.value["summary"], sides.every)),
        referee=panels(game, match.referee, {**before, **after}),
        log=grouped(telling.setup, telling.played),
        report=tuple(_report((setup, played), sides.marked, state)),
        sides=sides.teams,
    )


def _with_sides(block: records.Block, sides: Sides) -> records.Block:
    """A panel's text and cells, with each name marked as in the log. Here names are known by their spelling."""

    def marked(text: str) -> str:
        return sides.marked(sides.with_tags(text, sides.every))

    def prose(plain: records.Prose) -> records.Prose:
        pieces = (replace(it, text=marked(it.text)) if isinstance(it, records.Cited) else it for it in plain.pieces)
        return replace(plain, pieces=tuple(pieces))

    if isinstance(block, Table):
        rows = (replace(it, key=marked(it.key), cells=tuple(map(prose, it.cells))) for it in block.rows)
        block = replace(block, rows=tuple(rows))
    return replace(block, text=prose(block.text))


def _with_tags(sides: Sides, telling: Telling) -> tuple[Run, Run]:
    """The two runs, with a tag after each name whose side is known.

    A tag upsets a game that looks a name up in a table, say, or cuts it short. Then only the names that both sides
    have are tagged, or failing that none, and the rest are known by their spelling.
    """
    setup, played, tagged = telling.setup, telling.played, set[str]()
    for names in filter(None, (sides.every, sides.shared)):
        with suppress(ContentError):
            again = telling.again(value := sides.tagged_setup(names))
            if _is_same_match(sides, again, played):
                setup, played, tagged = setup._replace(value=value), again, names
                break

    def spelt(run: Run, names: set[str]) -> Run:
        return run._replace(log=tuple(it._replace(text=sides.with_tags(it.text, names)) for it in run.log))

    return spelt(setup, sides.every), spelt(played, sides.every - tagged)


def _is_same_match(sides: Sides, tagged: Run, played: Run) -> bool:
    same_log = [it._replace(text=untagged(it.text)) for it in tagged.log] == list(played.log)
    return same_log and sides.spoken((tagged.value, tagged.events), ()) == (played.value, played.events)


def grouped(*runs: Run) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each heading (the first may be empty) with its lines."""
    return tuple((it.title, it.lines) for it in _report(runs, str, lambda _: ()))


def _report(
    runs: Sequence[Run], marked: Callable[[str], str], state: Callable[[Record], tuple[records.Block, ...]]
) -> Iterator[records.Passage]:
    """A passage ends at a heading, and at each `state` event that has something to show."""
    title, lines = "", list[str]()
    for run in runs:
        seen = 0
        for line in (*run.log, None):
            events = run.events[seen : line.events if line else None]
            seen += len(events)
            shown = tuple(block for it in events if it["kind"] == "state" for block in state(it))
            if shown or (line and line.heading):
                if title or lines or shown:
                    yield records.Passage(title, tuple(lines), shown)
                title, lines = "", []
            if line and line.heading:
                title = marked(line.text)
            elif line:
                lines.append(marked(line.text))
    if title or lines:
        yield records.Passage(title, tuple(lines))
