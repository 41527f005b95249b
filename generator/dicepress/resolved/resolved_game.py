"""One game's printable records, each worked out when it is first asked for."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from dicepress import model
from dicepress.blocks.registry import KINDS
from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table, one_row
from dicepress.evaluation import records
from dicepress.evaluation.citations import located
from dicepress.evaluation.cited_prose import one_line, write
from dicepress.evaluation.claims import check_claim
from dicepress.evaluation.context import Needs, ProjectContext, Room
from dicepress.evaluation.evaluator import NOTHING, Bindings, Edit, Evaluator
from dicepress.evaluation.logic import Logic, words_in
from dicepress.evaluation.squads import Squad
from dicepress.evaluation.workings import Pending, Workings
from dicepress.file_names import is_yaml
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.problems import ContentError, Text, mistake, suggest
from dicepress.resolved.balance_matches import simulated
from dicepress.resolved.chapters import book_chapters, listed_chapter, listed_sections, unlisted_ids
from dicepress.resolved.character_sheets import CharacterSheet, resolve_sheet
from dicepress.resolved.decks import Deck, resolve_deck
from dicepress.resolved.drafts import EarlierRecords, Made, earlier_records, outdated_balances
from dicepress.resolved.passes import find_pass, game_key
from dicepress.resolver import Record, Rules

T = TypeVar("T")
_MAX_NESTING = 14


class ResolvedGame:
    def __init__(
        self,
        project: ProjectContext,
        loaded: model.LoadedGame,
        earlier: "ResolvedGame | None" = None,
        workings: Workings | None = None,
    ) -> None:
        """The compiled rules of an `earlier` version of the game are kept, if they are still right."""
        self.project, self.loaded, self.id, self.game = project, loaded, loaded.id, loaded.game
        self.words = loaded.words
        self.entries = self.game.blocks()
        self._ids = {str(name): name for name in self.entries}
        self.needs = Needs()
        """Of all the records made so far."""
        self._made: Made = {}
        self._earlier: EarlierRecords | None = None
        logic = Logic(self.game, loaded.first_release, earlier.evaluator.logic if earlier else None)
        if earlier and (kept := earlier.evaluator.logic).digest == logic.digest and kept.places == logic.places:
            logic = kept
        self.evaluator: Evaluator = Evaluator(logic, workings or Workings(project.cache), self.words)
        if earlier and project.with_odds:
            self._earlier = outdated_balances(self, earlier._made)
        elif earlier and project.quick and not self.has_passed:
            self._follow_edit(earlier.evaluator.edit.before if earlier.evaluator.edit else earlier.evaluator)
            self._earlier = earlier_records(self, earlier, earlier._made)
        self._published: ResolvedGame | None = None
        if loaded.changes:
            published = replace(loaded, game=loaded.original, changes=())
            self._published = ResolvedGame(
                project, published, earlier and earlier.as_published, self.evaluator.workings
            )
            self._published.needs = self.needs

    @property
    def has_passed(self) -> bool:
        """The cache knows that the game, just as it is now, has no mistakes."""
        return find_pass(self.project, game_key(self)) is not None

    def _follow_edit(self, before: Evaluator) -> None:
        now = self.evaluator
        if before.logic.digest != now.logic.digest and before.words.digest == now.words.digest:
            now.edit, now.workings.draft = Edit(before, now.logic.changed_since(before.logic)), True

    def move_to(self, project: ProjectContext, workings: Workings | None = None) -> None:
        """Becomes part of a later version of its project, with every record that is whole."""
        self.project, self.evaluator.workings = project, workings or Workings(project.cache)
        self._earlier = None
        self.forget_unfinished()
        if self._published:
            self._published.move_to(project, self.evaluator.workings)

    def forget_unfinished(self) -> None:
        """Drops the records that have a hole where a mistake was, or a figure pending."""
        self._made = {key: made for key, made in self._made.items() if not (made[1].flawed or made[1].pending)}
        if self._published:
            self._published.forget_unfinished()

    @property
    def rules(self) -> Rules:
        return self.evaluator.rules

    @property
    def as_published(self) -> "ResolvedGame":
        """The same game without house rules."""
        return self._published or self

    def without_house_rules(self, work_out: Callable[["ResolvedGame"], T]) -> T | None:
        """What it gives for the game as published. None if that is this game, or if it cannot be worked out there."""
        with suppress(ContentError):
            return work_out(self._published) if self._published else None
        return None

    def prose(self, text: str, bindings: Bindings = NOTHING, room: Room = "inline") -> records.Prose:
        return write(self.project, self, text, bindings, room)

    def line(self, text: str, bindings: Bindings = NOTHING) -> str:
        """Prose as plain text."""
        return one_line(self.prose(text, bindings, "line"))

    def title(self, typed: Text) -> str:
        """A title in YAML is printed as typed, but a heading in a Markdown file may cite figures."""
        cites = "{{" in typed and not is_yaml(typed.where.file)
        return self._once("title", typed, lambda: self.line(typed)) if cites else str(typed)

    def unless_pending(self, work_out: Callable[[], T]) -> T | None:
        """In a quick project, None if this needs slow odds that are not in the cache."""
        workings = self.evaluator.workings
        if not self.project.quick or not workings.waits:
            return work_out()
        workings.waits, workings.waits_for_odds = False, self.project.with_odds
        try:
            return work_out()
        except Pending:
            if self.has_passed:  # Then all that is made from it is cached as final. The cache has lost this figure.
                workings.waits = True
                return work_out()
            self.project.needs.pending = True
            return None
        finally:
            workings.waits, workings.waits_for_odds = True, False

    def _once(self, kind: str, name: str, make: Callable[[], T], entry: object = None, may_lag: bool = False) -> T:
        """Only a record that is made from one `entry` of the YAML can be taken over by the next edit's draft."""
        key, making = (kind, str(name)), self.project.making
        if key not in self._made and entry and self._earlier and (taken := self._earlier.take(*key, may_lag)):
            self._made[key] = taken
            self.needs.add(taken[1])
        if key not in self._made:
            if (self, key) in making or len(making) > _MAX_NESTING:
                raise mistake(name, f"'{name}' ends up shown inside itself, or too deep. Refer to it with 'see'.")
            making.append((self, key))
            try:
                with self.project.noting() as needs:
                    needs.names |= words_in(name, entry)
                    self._made[key] = make(), needs
            finally:
                making.pop()
            self.needs.add(needs)
        made, needs = self._made[key]
        self.project.needs.add(needs)
        return cast(T, made)

    def each(self, make: Callable[[Any], T], entries: Iterable[Any]) -> tuple[T, ...]:
        """During a check, a mistake in one does not stop the others."""
        made = []
        for entry in entries:
            with self.project.carrying_on():
                made.append(make(entry))
        return tuple(made)

    def _changed(self, sections: Iterable[str], name: str) -> bool:
        return any(it.section in sections and it.id == name and not it.row for it in self.loaded.changes)

    def heading(
        self,
        name: Text,
        block: model.Block,
        origin: model.Origin | None = None,
        bindings: Bindings = NOTHING,
        room: Room = "paragraphs",
    ) -> dict[str, Any]:
        """The fields that the records of all blocks share."""
        return {
            "game": self.id,
            "id": str(name),
            "title": self.title(block.title),
            "where": name.where,
            "origin": block.origin or origin,
            "text": self.prose(getattr(block, "text", ""), bindings, room),
            "wide": block.wide,
            "index": tuple(map(str, block.index)),
            "index_title": block.index_title,
            "new_page": block.new_page,
            "keep_together": block.keep_together,
            "changed": self._changed(KINDS, name),
        }

    def _entry(self, name: str) -> tuple[Text, model.Block | model.Team]:
        if name not in self.entries:
            raise mistake(
                name, f"there is no rule, table or other block '{name}'. {suggest(name, self.entries)}", subject=name
            )
        return self._ids[name], self.entries[self._ids[name]]

    def reference(self, name: str) -> records.See:
        if "/" in name:
            row = self.block(name)
            return records.See(self.id, row.id, row.title)
        entry = self._entry(name)[1]
        return records.See(self.id, str(name), self.title(entry.name if isinstance(entry, model.Team) else entry.title))

    def block(self, name: str, bindings: Bindings = NOTHING) -> records.Block:
        """By its id, or `TABLE/NAME` for a row. In a handout, figures and tallies see the match through `bindings`."""
        if stroke := name.find("/") + 1:
            return one_row(self.block(located(name).part(0, stroke - 1)), located(name).part(stroke))
        key, entry = self._entry(name)
        kind = next(kind for kind in KINDS.values() if self.game.section(kind.section).get(key) is entry)
        if bindings and kind.in_match:
            return kind.in_match(self, key, entry, bindings)
        return self._once("block", name, lambda: kind.resolve(self, key, entry), entry, kind.may_lag)

    def blocks(self, names: Iterable[str]) -> tuple[records.Block, ...]:
        return self.each(self.block, names)

    def _of_kind(self, kind: type[T], names: Iterable[str]) -> tuple[T, ...]:
        return tuple(block for block in self.blocks(names) if isinstance(block, kind))

    def opening(self) -> records.Opening:
        game = self.game
        facts = tuple((str(label), self.prose(figure)) for label, figure in game.facts.items())
        return records.Opening(
            self.prose(game.tagline),
            facts,
            self.prose(game.credit, room="paragraphs"),
            self.prose(game.rights, room="paragraphs"),
            self.project.named_file(game.opener) if game.opener else None,
        )

    def spots(self, of_chapters_too: bool = True) -> tuple[Path, ...]:
        """Its pictures for room that is left over."""
        in_chapters = (name for entry in self.game.book for name in entry.spots if of_chapters_too)
        return self.each(self.project.named_file, dict.fromkeys([*self.game.spots, *in_chapters]))

    def chapters(self) -> tuple[records.Section, ...]:
        """The book in its order, then whatever that leaves out, so that nothing written goes unprinted."""
        return self._once("part", "chapters", lambda: book_chapters(self, list(map(self._chapter, self.game.book))))

    def _chapter(self, entry: model.BookEntry) -> records.Section:
        return self._once("chapter", repr(entry), lambda: listed_chapter(self, entry), entry)

    @property
    def has_book(self) -> bool:
        """False if a rulebook would hold nothing but its title, as for a game of random tables alone."""
        game = self.game
        return bool(game.book or game.rulings or game.claims or game.glossary or any(unlisted_ids(self)))

    def sheet(self, name: str = "") -> records.Sheet:
        """One of its `sheets`, or else the referee's."""
        if own := self.game.sheets.get(Text(name)):
            return self._once(
                "sheet", name, lambda: records.Sheet(self.id, listed_sections(self, own.sections), own.title)
            )
        return self._once("part", Text("sheet", self.game.title.where), self._sheet)

    def _sheet(self) -> records.Sheet:
        rules = self._of_kind(Rule, self.game.rules)
        sections = listed_sections(self, self.game.sheet)
        if not sections:
            briefs = [rule for rule in rules if rule.brief] or [rule for rule in rules if rule.kind == "rule"]
            briefs = [rule for rule in briefs if rule.brief or rule.level is None]
            sections = tuple(records.Section(rule.title, (rule,), rule.where) for rule in briefs)
        placed = {block.id for section in sections for block in section.blocks}
        added = tuple(rule for rule in rules if rule.origin == "house" and rule.id not in placed)
        return records.Sheet(
            self.id, (*sections, *(records.Section(self.words("house_rules"), added, it.where) for it in added[:1]))
        )

    def random_tables(self) -> tuple[Table, ...]:
        return self._of_kind(Table, [name for name, parsed in self.evaluator.tables.items() if parsed.die])

    def forms(self) -> tuple[Roster, ...]:
        return self._of_kind(Roster, self.game.rosters)

    def teams(self) -> tuple[Roster, ...]:
        return self._of_kind(Roster, self.game.teams)

    def decks(self) -> tuple[Deck, ...]:
        decks = self.game.cards
        return self._once("part", "decks", lambda: self.each(lambda it: resolve_deck(self, it, decks[it]), decks))

    def character_sheets(self) -> tuple[CharacterSheet, ...]:
        sheets = self.game.character_sheets
        return self._once("part", "sheets", lambda: self.each(lambda it: resolve_sheet(self, it, sheets[it]), sheets))

    def team(self, name: str) -> Record:
        """A legal team, as procedures see it."""
        key = self._entry(name)[0]
        squad = Squad(self, key, self.game.teams[key])
        squad.breaches().stop_if_any()
        return squad.record

    def handout(self, seed: int, options: Mapping[str, str]) -> records.Handout:
        """The first match that a seed gives."""
        return MatchSetup(self, options).handout(match_seeds(seed, 1)[0])

    def simulate(
        self, options: Mapping[str, Text], evaluator: Evaluator, count: int, change_ends: bool
    ) -> tuple[dict[str, Any], tuple[str, ...]]:
        """The summary of so many matches, and the names that they read."""
        return simulated(self, options, evaluator, count, change_ends)

    def score_sheet(self) -> records.ScoreSheet | None:
        sheet = self.game.score_sheet
        return records.ScoreSheet(tuple(map(self.line, sheet.fields)), self.blocks(sheet.show)) if sheet else None

    def ruled(self, name: str, with_text: bool = True) -> records.Ruled:
        names = list(self.game.rulings)
        if name not in names:
            raise mistake(name, f"there is no ruling '{name}'. {suggest(name, names)}", subject=name)
        ruling = self.game.rulings[located(name)]
        choice = ruling.choice or ruling.readings.get(ruling.default) or next(iter(ruling.readings.values()), "")
        text = self._once("ruling", name, lambda: self.prose(choice), ruling) if with_text else None
        return records.Ruled(self.id, str(name), names.index(located(name)) + 1, text, self._changed(["rulings"], name))

    def _ruling(self, name: Text) -> records.Ruling:
        ruling = self.game.rulings[name]
        ruled, reading = self.ruled(name), ruling.default or next(iter(ruling.readings), "")
        others = tuple((str(key), self.prose(text)) for key, text in ruling.readings.items() if key != reading)
        question, choice, why = self.prose(ruling.question), ruled.text or records.Prose(), self.prose(ruling.why)
        return records.Ruling(
            str(name), ruled.number, question, choice, why, name.where, str(reading), others, ruled.changed
        )

    def rulings(self) -> tuple[records.Ruling, ...]:
        return self._once("part", "rulings", lambda: self.each(self._ruling, self.game.rulings))

    def claims(self) -> tuple[records.Claim, ...]:
        """Checked against the game without house rules."""
        return self.each(partial(check_claim, self.as_published), self.as_published.game.claims)

    def house_rules(self) -> tuple[records.HouseRules, ...]:
        houses = {id(change.house): change.house for change in self.loaded.changes}
        return tuple(
            records.HouseRules(
                str(house.title),
                self.prose(house.why, room="paragraphs"),
                tuple(self._describe(change) for change in self.loaded.changes if change.house is house),
                house.game.where,
            )
            for house in houses.values()
        )

    def _describe(self, change: model.Change) -> tuple[str, str, str]:
        entry = getattr(self.game, change.section).get(change.id)
        title = entry.title if isinstance(entry, model.Block | model.Ruling) else ""
        what = str(title) or change.id.replace("_", " ").capitalize()
        before, after = self.as_published.line(change.before), self.line(change.after)
        return f"{what}: {change.row}" if change.row else what, before or "—", after

    def glossary(self) -> tuple[tuple[str, records.Prose], ...]:
        terms = sorted(self.game.glossary.items(), key=lambda entry: entry[0].casefold())
        return tuple((str(term), self.prose(meaning)) for term, meaning in terms)
