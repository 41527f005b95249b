"""Teams from CSV and xlsx, as clubs keep them: in one list with a column for the team, in blocks, or a sheet each."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from dicepress import model
from dicepress.loading.cells import broken_cells, csv_rows, is_unnamed, xlsx_sheets
from dicepress.loading.code_pages import code_page
from dicepress.loading.files import read_text, shown
from dicepress.loading.team_headings import NAME, Meaning, as_typed, columns_of, is_needed, meanings, misspelling
from dicepress.model.league import same_name
from dicepress.model.scalars import numbered, slug
from dicepress.problems import Place, Problem, Problems, Text, mistake, suggest
from dicepress.prose import letters
from dicepress.table_finding.grids import Cells

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_MOST_ROWS = 20_000
_TEAM, _ROSTER = Meaning("team"), Meaning("roster")
_SUMMING_UP = re.compile(r"(grand |team |sub-?)?(totals?|sum|average):?", re.IGNORECASE)
_MARKS = re.compile(r"[-=_:+ ]*")


class CellPlace(Place):
    """A place whose line and column are a spreadsheet's."""

    def __str__(self) -> str:
        from openpyxl.utils import get_column_letter

        return f"{super().__str__()}: cell {get_column_letter(min(self.column, 18_278))}{self.line}"


def split_pick(given: str) -> tuple[str, str]:
    """The file and the team's name in `FILE:NAME`, where the name may be left out. Both are empty for a team's id."""
    if found := re.fullmatch(r"(?is)(.+?\.(?:csv|tsv|txt|xls[xm]?|ods|ya?ml)):(.*)", given):
        return found[1], found[2].strip()
    return (given if Path(given).suffix else ""), ""


def picked(teams: Mapping[Text, model.Team], name: Text, file: str) -> list[Text]:
    """The id of the team of that name. With no name, those of them all."""
    found = [key for key, team in teams.items() if not name or same_name(name) in (same_name(team.name), key)]
    if name and not found:
        raise mistake(name, f"there is no team '{name}' in {file}. {suggest(name, [it.name for it in teams.values()])}")
    return found


def read_team_sheet(
    path: Path, game: model.Game, taken: Collection[str] = (), roster: str = "", language: str = ""
) -> dict[Text, model.Team]:
    """The teams in a file, under ids that are neither the game's nor `taken`. They are not yet held to any limits."""
    start = Place(shown(path), 1, 1)
    if path.suffix.lower() not in SHEETS:
        raise mistake(Place(shown(path)), f"teams are not read from {path.suffix} files. Save it as .xlsx or .csv.")
    if not game.rosters:
        raise mistake(start, f"{game.title} has no rosters, so it takes no teams. Add one under 'rosters'.")
    rosters = {key: it for key, it in game.rosters.items() if roster in ("", key)}
    problems, drafts = Problems(), dict[str, _Draft]()
    for title, rows in _sheets(path, language or game.language).items():
        if len(rows) > _MOST_ROWS:
            raise mistake(start, f"a sheet of teams may have {_MOST_ROWS:,} rows at most. Split it.")
        _Sheet(rosters, drafts, problems).read(rows, Text(title, start))
    problems.stop_if_any()
    teams: dict[Text, model.Team] = {}
    left_out: dict[str, Text] = {}
    for draft in (it for it in drafts.values() if it.rows):
        with problems.gathering():
            teams[free_team_id(draft.name, {*taken, *game.blocks(), *teams})] = team = draft.team(rosters)
            left_out |= {it: it for it in draft.left_out(rosters[team.roster]) if it and it not in left_out}
    problems.stop_if_any()
    for heading in left_out.values():
        logging.getLogger("dicepress").warning(
            Problem(heading.where, f"the roster has no '{heading}', so it is left out.")
        )
    if not teams:
        labels = [it.label for it in next(iter(rosters.values())).columns.values() if not it.derive]
        remedy = f"Put a row of headings over the players: Team, {', '.join(labels)}."
        raise mistake(start, f"no players of {game.title} were found in this file. {remedy}")
    return teams


def free_team_id(name: Text, taken: Collection[str]) -> Text:
    stem = slug(name.replace("'", ""))[:48].strip("_")
    stem = stem if re.match("[a-z]", stem) else f"team_{stem}".strip("_")
    return Text(next(it for it in numbered(stem, "_") if it not in taken), name.where)


def _sheets(path: Path, language: str) -> dict[str, list[Cells]]:
    """By the name of a team that has no other."""
    own = " ".join(re.split(r"[-_\s]+", path.stem)).strip()
    own = own.title() if own.islower() else own
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        sheets = {title: rows for title, rows in xlsx_sheets(path, Problems()).items() if any(map(any, rows))}
        sheets = {own if is_unnamed(title) and len(sheets) == 1 else title: rows for title, rows in sheets.items()}
    else:
        text = Text(read_text(path, code_page(language)), Place(shown(path), 1, 1))
        sheets = {own: csv_rows(text, _evenness)[0]}
    return {
        title: [
            [Text(cell, CellPlace(cell.where.file, line, at)) for at, cell in enumerate(row, 1)]
            for line, row in enumerate(rows, 1)
        ]
        for title, rows in sheets.items()
    }


def _evenness(rows: list[Cells]) -> tuple[int, int]:
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(((width * times, times) for width, times in widths.items()), default=(0, 0))


@dataclass
class _Draft:
    """A team so far. Which roster it is on is settled once all its cells are known."""

    name: Text
    facts: list[tuple[Text, Text]] = field(default_factory=list)
    """Each label and value from above the headings."""
    rows: list[tuple[Cells, Cells]] = field(default_factory=list)
    """Each player's headings and cells."""

    def _cells(self, roster: model.Roster) -> Iterator[list[tuple[Meaning | None, Text]]]:
        """The facts, then each player."""
        yield list(zip(meanings([it for it, _ in self.facts], roster), [it for _, it in self.facts], strict=True))
        known: dict[int, list[Meaning | None]] = {}
        for headings, cells in self.rows:
            if id(headings) not in known:
                known[id(headings)] = meanings(headings, roster)
            yield list(zip(known[id(headings)], cells, strict=False))

    def _roster(self, rosters: Mapping[Text, model.Roster]) -> Text:
        """The one that a cell names, or else the first of those that fit the most cells."""

        def fit(key: Text) -> int:
            columns = columns_of(rosters[key])
            cells = [(columns[it], cell) for row in self._cells(rosters[key]) for it, cell in row if it in columns]
            return sum(
                not isinstance(it.choices, list) or letters(cell) in map(letters, it.choices) for it, cell in cells
            )

        best = max(rosters, key=fit)
        for cell in (cell for row in self._cells(rosters[best]) for it, cell in row if it == _ROSTER and cell):
            if named := [key for key, it in rosters.items() if letters(cell) in (letters(key), letters(it.title))]:
                return named[0]
            raise mistake(cell, f"the roster cannot be '{cell}'. {suggest(cell, rosters)}")
        return best

    def left_out(self, roster: model.Roster) -> Iterator[Text]:
        """The headings that mean nothing on the roster, and have something under them."""
        labels = [[label for label, _ in self.facts], *(headings for headings, _ in self.rows)]
        for headings, row in zip(labels, self._cells(roster), strict=True):
            yield from (heading for heading, (it, cell) in zip(headings, row, strict=False) if cell and not it)

    def team(self, rosters: Mapping[Text, model.Roster]) -> model.Team:
        key, problems = self._roster(rosters), Problems()
        columns, facts, players = columns_of(rosters[key]), dict[Text, Text](), []
        for row in self._cells(rosters[key]):
            player = {}
            for meaning, cell in row:
                if meaning not in columns or (column := columns[meaning]).derive:
                    continue
                with problems.gathering():
                    name, text = Text(meaning.key, cell.where), as_typed(cell, column)
                    if meaning.kind == "column" and text:
                        player[name] = text
                    elif not text and is_needed(meaning, rosters[key]):
                        raise mistake(cell, f"{column.label} is missing. Fill it in.")
                    elif text and letters(facts.setdefault(name, text)) != letters(text):
                        raise mistake(cell, f"this team's {column.label} is '{facts[name]}' above. Give it only one.")
            players.append(player)
        problems.stop_if_any()
        return model.Team(roster=Text(key, self.name.where), name=self.name, fields=facts, players=tuple(players[1:]))


class _Sheet:
    """Reads down one sheet, adding each player to his team's draft."""

    def __init__(self, rosters: Mapping[Text, model.Roster], drafts: dict[str, _Draft], problems: Problems) -> None:
        self.rosters, self.drafts, self.problems = rosters, drafts, problems
        self.headings: Cells = []
        self.found: list[Meaning | None] = []
        self.facts: list[tuple[Text, Text]] = []

    def read(self, rows: list[Cells], title: Text) -> None:
        rows = [[] if all(map(_MARKS.fullmatch, cells)) else cells for cells in rows]
        starts = [at for at, cells in enumerate(rows) if self._is_headings(cells)]
        # A title may have a subtitle. If there are several blocks, the last shows how many lines are a team's own.
        above_last = takewhile(
            lambda cells: sum(map(bool, cells)) == 1, reversed(rows[: starts[-1]] if starts[1:] else [])
        )
        own_lines, name, titles = len(list(above_last)), title, list[Text]()
        for at, cells in enumerate(rows if starts else ()):
            filled = [cell for cell in cells if cell]
            if at in starts:
                self._take_headings(cells)
            elif not filled or self._is_aside(cells):
                continue
            elif len(filled) == 2 and (label := self._label(filled[0])) and not self._is_player(cells):
                if label == _TEAM:
                    name = filled[1]
                else:
                    self.facts.append((filled[0], filled[1]))
            elif len(filled) == 1 and (at < starts[0] or self._stands_apart(rows, at, starts)):
                if named := self._title(filled[0]):
                    titles = [*titles, named] if titles and titles[-1].where.line == at else [named]
                    name = titles[-own_lines:][0]
            elif at > starts[0]:
                name = self._take_player(cells, name)

    def _best(self, cells: Cells) -> tuple[model.Roster, list[Meaning | None]]:
        fits = ((roster, meanings(cells, roster)) for roster in self.rosters.values())
        return max(fits, key=lambda fit: sum(map(bool, fit[1])))

    def _is_headings(self, cells: Cells) -> bool:
        filled = [cell for cell in cells if cell]
        if not filled or 2 * sum(cell.isdigit() for cell in filled) >= len(filled):
            return False
        roster, found = self._best(cells)
        known = [it for it in found if it]
        fewest = min(2, sum(not it.derive for it in roster.columns.values()))
        return any(it.kind == "column" for it in known) and len(known) >= max(fewest, len(filled) / 3)

    def _take_headings(self, cells: Cells) -> None:
        roster, self.found = self._best(cells)
        self.headings, columns, slips = cells, columns_of(roster), []
        for at, (cell, meaning) in enumerate(zip(cells, self.found, strict=True)):
            if meaning and meaning in self.found[:at]:
                self.problems.add(cell, f"'{cell}' repeats an earlier heading. Rename or remove one of them.")
            elif cell and not meaning and (near := misspelling(cell, roster, self.found)):
                self.problems.add(cell, f"the roster has no '{cell}'. Did you mean '{near}'?")
                slips.append(near)
        needed = [it.label for key, it in columns.items() if is_needed(key, roster) and key not in self.found]
        if lacking := [it for it in needed if it not in slips]:
            self.problems.add(cells[0], f"these headings lack {', '.join(lacking)}. Add a column for each.")

    def _is_aside(self, cells: Cells) -> bool:
        """A row of totals, or a comment."""
        first, *rest = (cell for cell in cells if cell)
        names = (cell for cell, it in zip(cells, self.found, strict=False) if it == NAME)
        return any(map(_SUMMING_UP.fullmatch, [first, *names])) or (first.startswith("#") and not rest)

    def _label(self, cell: Text) -> Meaning | None:
        """What a line such as `Coach: | Ada` states about the team."""
        [meaning] = self._best([cell])[1]
        return meaning if meaning and meaning.kind != "column" else None

    def _is_player(self, cells: Cells) -> bool:
        """A row of a list that has only two columns filled is no label and value."""
        return _TEAM in self.found and not next(cell for cell in cells if cell).endswith(":")

    def _title(self, cell: Text) -> Text | None:
        label, colon, value = cell.partition(":")
        meaning = self._label(Text(label)) if colon and value.strip() else None
        if meaning and meaning != _TEAM:
            self.facts.append((Text(label), Text(value.strip(), cell.where)))
            return None
        return Text(value.strip(), cell.where) if meaning else cell

    def _stands_apart(self, rows: list[Cells], at: int, starts: list[int]) -> bool:
        """Whether a lone cell is a title or a footnote, and not a player who has only a name."""
        column = next(number for number, cell in enumerate(rows[at]) if cell)
        if self.found[column : column + 1] != [NAME]:
            return column == 0 or self.found[column : column + 1] in ([_TEAM], [None], [])
        if _TEAM in self.found:
            return column == 0 and not any(rows[at + 1 :]) and not rows[at - 1]
        below = takewhile(lambda later: later in starts or 0 < sum(map(bool, rows[later])) <= 2, range(at, len(rows)))
        opens_block = sum(map(bool, self.found)) > 1 and (not rows[at - 1] or at - 1 in starts)
        return opens_block or any(later in starts for later in below)

    def _take_player(self, cells: Cells, name: Text) -> Text:
        """Gives the name of his team. A blank there stands for the team above, as under merged cells."""
        self.problems += broken_cells([[cell for cell, it in zip(cells, self.found, strict=False) if it]])
        for cell in [cell for cell in cells[len(self.headings) :] if cell][:1]:
            self.problems.add(cell, "this cell has no heading. If a comma cut a name in two, put the name in quotes.")
        file, line, *_ = cells[0].where
        cells = [*cells, *(Text("", CellPlace(file, line, at + 1)) for at in range(len(cells), len(self.headings)))]
        name = cells[self.found.index(_TEAM)] or name if _TEAM in self.found else name
        draft = self.drafts.setdefault(letters(name) or name, _Draft(Text(" ".join(name.split()), name.where)))
        draft.facts += self.facts
        self.facts = []
        if any(cell and it and it.kind == "column" for cell, it in zip(cells, self.found, strict=False)):
            draft.rows.append((self.headings, cells))
        else:
            draft.facts += [(heading, cell) for heading, cell in zip(self.headings, cells, strict=False) if cell]
        return name
