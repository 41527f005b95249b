"""A game's character sheets: the blank form, and the same with each character filled in."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicepress import model
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.cited_prose import one_line
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.evaluation.squads import count_of
from dicepress.evaluation.subjects import NAMES, Subject, plain, typed_subject
from dicepress.model import frames
from dicepress.problems import Place, Problems, Text, mistake, suggest
from dicepress.resolved.sources import picture_file, subjects_of
from dicepress.resolver import Record, Value

_USUAL_LINES = {"slots": 6, "notes": 4, "table": 3, "portrait": 6}
_MOST_LINES, _MOST_BOXES = 60, 200
_EMPTY = Prose()
_READS_ITEM = re.compile(r"\bitem\.(\w+)")
_READS = re.compile(rf"\b(?:{'|'.join(NAMES)})\.(\w+)")


@dataclass(frozen=True)
class Blank:
    id: str
    label: str
    value: Prose = _EMPTY
    width: float = 1
    derived: bool = False
    boxes: int = 0
    """In a track: how many are drawn, how many of them the character has, and how many are ticked."""
    usable: int = 0
    ticked: int = 0


@dataclass(frozen=True)
class Part:
    kind: str
    """Its key in the YAML, such as `stats`."""
    title: str = ""
    width: float = 1
    id: str = ""
    parts: tuple["Part", ...] = ()
    rows: tuple[tuple[Blank, ...], ...] = ()
    lines: int = 0
    text: Prose = _EMPTY
    picture: Path | None = None

    def pictures(self) -> Iterator[Path]:
        yield from filter(None, [self.picture])
        for part in self.parts:
            yield from part.pictures()

    def texts(self) -> Iterator[tuple[str, str]]:
        """The id of each field in it, and what that holds."""
        yield from ((self.id or it.id, one_line(it.value)) for row in self.rows for it in row)
        yield self.id or self.title or self.kind, one_line(self.text)
        for part in self.parts:
            yield from part.texts()


@dataclass(frozen=True)
class Character:
    name: Prose
    where: Place
    parts: tuple[Part, ...]
    foot: Prose


@dataclass(frozen=True)
class CharacterSheet:
    id: Text
    entry: model.CharacterSheet
    blank: Character
    characters: tuple[Character, ...]


def resolve_sheet(game: GameContext, name: Text, sheet: model.CharacterSheet) -> CharacterSheet:
    parts = list(_flattened(sheet.parts))
    ids = _ids(parts)
    derived = {key: it.derive for part in parts for key, it in (part.fields | part.stats).items() if it.derive}
    asked = [*derived.values(), *(it.derive for part in parts for it in part.columns.values())]
    asked += [track.limit for part in parts for track in part.tracks.values()]
    for question in map(parse_question, filter(None, asked)):
        game.evaluator.check(question.expression, [*NAMES, "item", "team", *(it.name for it in question.statistics)])
    read = _READS.findall(repr([asked, sheet.foot, [part.text for part in parts]]))
    for typed in sheet.characters:
        _check_keys(typed, [*ids, *read], derived, f"character_sheets.{name}")
    subjects = [*map(typed_subject, sheet.characters), *(subjects_of(game, sheet.source) if sheet.source else ())]

    def filled(subject: Subject) -> Character:
        filler = _Filler(game, subject, ids, derived)
        called = subject.printed(game, "name") or subject.printed(game, "key")
        return Character(called, subject.where, tuple(map(filler.part, sheet.parts)), filler.prose(sheet.foot))

    return CharacterSheet(name, sheet, filled(Subject(Record({}), name.where)), tuple(map(filled, subjects)))


def _flattened(parts: Iterable[frames.SheetPart]) -> Iterator[frames.SheetPart]:
    for part in parts:
        yield from (part, *_flattened(part.across + part.down))


def _ids(parts: Iterable[frames.SheetPart]) -> list[str]:
    """All that a character can have on the sheet."""
    ids = ["name"]
    for part in parts:
        lists = filter(None, (part.slots, part.notes, part.portrait, part.table))
        for key in (*part.fields, *part.stats, *part.tracks, *lists):
            if key in ids[1:]:
                raise mistake(key, f"this sheet has '{key}' twice. Give one of them another id.")
            ids.append(str(key))
    return ids


def _check_keys(typed: Iterable[Text], known: Sequence[str], derived: Mapping[Text, Text], sheet: str = "") -> None:
    """An unknown key is not told if the `sheet` has lost a part through another mistake."""
    problems = Problems()
    for key in typed:
        if key in derived:
            problems.add(key, f"'{key}' is worked out for you. Remove it.")
        elif key not in known:
            problems.add(key, f"the sheet has no place for '{key}'. {suggest(key, known)}", subject=sheet)
    problems.stop_if_any()


class _Filler:
    """Fills in one character. Whatever rests on something that the character lacks is left blank."""

    def __init__(self, game: GameContext, subject: Subject, ids: Sequence[str], derived: Mapping[Text, Text]) -> None:
        self.game, self.subject, self.ids, self.derived = game, subject, ids, derived
        self.answers: dict[str, Prose] = {}
        self._is_blank = not subject.fields
        for key in derived:
            self._derive(key, ())

    def _derive(self, key: Text, waiting: tuple[str, ...]) -> None:
        question = self.derived[key]
        if key in waiting:
            raise mistake(
                question, f"'{key}' is worked out from itself: {' → '.join([*waiting, key])}. Break the circle."
            )
        for other in self.derived.keys() & _READS.findall(question):
            self._derive(Text(other), (*waiting, key))
        if key not in self.answers and self._can_answer(question):
            answer = self.game.evaluator.answer(question, self.subject.bindings)
            self.answers[key] = plain(answer.text, question.where, self.game.words)
            self.subject = replace(self.subject, value=Record({**self.subject.fields, str(key): answer.value}))

    def _can_answer(self, question: str) -> bool:
        read, has = _READS.findall(question), self.subject.fields
        return not (read and self._is_blank) and all(has.get(it, "") != "" for it in read if it in self.ids)

    def prose(self, text: Text) -> Prose:
        return self.subject.fill(self.game, text, "paragraphs") if self._can_answer(text) else Prose()

    def _count(self, question: Text, most: int) -> int:
        count = count_of(self.game, question, self.subject.bindings)
        if count > most:
            raise mistake(question, f"this gives {count:,}, and a sheet has room for {most} at most. Ask for fewer.")
        return count

    def part(self, part: frames.SheetPart) -> Part:
        kind, subject = part.kind, self.subject
        made = Part(kind, str(part.title), part.width, parts=tuple(map(self.part, part.across + part.down)))
        if kind in _USUAL_LINES:
            lines = self._count(part.lines, _MOST_LINES) if part.lines else _USUAL_LINES[kind]
            made = replace(made, id=str(getattr(part, kind)), lines=lines)
        if kind in ("slots", "table"):
            items = subject.listed(made.id)
            items += [Subject(Record({}), subject.where)] * (max(made.lines, 1) - len(items))
            return replace(made, rows=tuple(self._row(part, item) for item in items))
        if kind == "portrait":
            return replace(made, picture=picture_file(self.game, subject.printed(self.game, made.id)))
        if kind in ("notes", "text"):
            return replace(made, text=self.prose(part.text) if part.text else subject.printed(self.game, made.id))
        blanks = [self._blank(key, it) for key, it in (part.fields | part.stats).items()]
        return replace(made, rows=((*blanks, *(self._track(key, it) for key, it in part.tracks.items())),))

    def _blank(self, key: Text, blank: frames.Blank) -> Blank:
        value = self.answers.get(key, Prose()) if blank.derive else self.subject.printed(self.game, key)
        return Blank(str(key), str(blank.label), value, blank.width, bool(blank.derive))

    def _track(self, key: Text, track: frames.Track) -> Blank:
        boxes = self._count(track.boxes, _MOST_BOXES)
        usable = self._count(track.limit, _MOST_BOXES) if track.limit and self._can_answer(track.limit) else boxes
        ticked: Value = self.subject.fields.get(key) or 0
        if not isinstance(ticked, int) or not 0 <= ticked <= usable:
            where = self.subject.as_typed.get(key, key)
            raise mistake(where, f"'{key}' is how many boxes are ticked. Give a number from 0 to {usable}.")
        return Blank(str(key), str(track.label), boxes=max(boxes, usable), usable=usable, ticked=ticked)

    def _row(self, part: frames.SheetPart, item: Subject) -> tuple[Blank, ...]:
        if part.slots:
            return (Blank("", "", item.fill(self.game, "{{ row }}") if item.fields else Prose()),)
        if isinstance(item.value, Record):
            derived = {key: it.derive for key, it in part.columns.items() if it.derive}
            read = _READS_ITEM.findall(" ".join(derived.values()))
            typed = (Text(key, item.where) for key in item.as_typed)
            _check_keys(typed, [*part.columns, *read], derived)
        return tuple(self._cell(key, it, item, at == 0) for at, (key, it) in enumerate(part.columns.items()))

    def _cell(self, key: Text, column: frames.Blank, item: Subject, first: bool) -> Blank:
        """An item that is only some text goes in the first column."""
        is_record = isinstance(item.value, Record)
        value = item.printed(self.game, "text" if first and not is_record else key)
        has_enough = item.fields and all(it in item.fields for it in _READS_ITEM.findall(column.derive))
        if column.derive and has_enough and self._can_answer(column.derive):
            answer = self.game.evaluator.answer(column.derive, {**self.subject.bindings, "item": item.value})
            value = plain(answer.text, column.derive.where, self.game.words)
        return Blank(str(key), str(column.label), value, column.width, bool(column.derive))
