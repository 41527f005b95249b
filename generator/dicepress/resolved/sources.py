"""What `from` can name, as the subjects of a deck's cards or of character sheets."""

import re
from pathlib import Path

from dicepress.blocks.generator import MOST_RESULTS, Generator
from dicepress.evaluation.cited_prose import plain_text
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.evaluation.squads import Squad
from dicepress.evaluation.subjects import Subject, numbered, row_as_typed, typed_subject
from dicepress.problems import Text, mistake, place_of, suggest
from dicepress.resolver import Record


def subjects_of(game: GameContext, source: object) -> list[Subject]:
    if isinstance(source, list):
        found = list(map(typed_subject, source))
    elif isinstance(source, Text):
        found = _named(game, source)
    else:
        raise mistake(
            place_of(source), "'from' takes a table's or generator's id, or a list. Start each row with '- '."
        )
    if len(found) > MOST_RESULTS:
        raise mistake(place_of(source), f"this gives {len(found):,} rows, and the limit is {MOST_RESULTS:,}. Split it.")
    return [numbered(game, subject, number) for number, subject in enumerate(found, 1)]


def _named(game: GameContext, name: Text) -> list[Subject]:
    content, evaluator = game.game, game.evaluator
    if name in content.tables:
        table, rows = evaluator.tables[name], evaluator.listed(Text(f"rows({name})", name.where))
        return [Subject(row, table.rows[at].key.where, row_as_typed(table, at)) for at, row in enumerate(rows)]
    if name in content.teams:
        squad = Squad(game, name, content.teams[name])
        names = squad.names()
        return [Subject(Record(it.values), it.where, others=names, formatted=it.printed) for it in squad.players]
    if name in game.entries and isinstance(block := game.block(name), Generator):
        return list(block.results)
    if re.fullmatch(r"[\w-]+", name) and name not in evaluator.values:
        advice = suggest(name, [*content.tables, *content.section("generators"), *content.teams])
        raise mistake(name, f"there is no table, generator or team '{name}'. {advice}", subject=name)
    return [Subject(it, name.where) for it in evaluator.listed(name)]


def picture_file(game: GameContext, name: Prose) -> Path | None:
    """The picture that a cell names, by its file or in Markdown. A dash stands for none."""
    if name.pictures:
        return name.pictures[0][1]
    file = plain_text(name).strip()
    return game.project.named_file(Text(file, name.where)) if file.strip("-–—") else None
