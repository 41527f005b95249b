"""Checks that need the whole game: ids that clash, references that lead nowhere, keys that exclude each other."""

import re
from collections.abc import Collection, Iterable

from dicepress.blocks.registry import KINDS
from dicepress.loading.validation import Faults
from dicepress.model import Game, Roster, Ruling
from dicepress.model.table_rows import parse_table
from dicepress.problems import Problems, Text, suggest
from dicepress.resolver import check_dice

_LOOKS_LIKE_DICE = re.compile(r"(\d+[dD]|[dD]\d)[\d\s+\-*/x×!%dDkhlr]*")


def check_game(game: Game, problems: Faults) -> None:
    _check_clashes((name for section in KINDS for name in game.section(section)), problems)
    switches = [name for name, ruling in game.rulings.items() if ruling.readings]
    _check_clashes([*game.values, *switches, *(game.match.options if game.match else ())], problems)
    for value in game.values.values():
        if isinstance(value, str) and _LOOKS_LIKE_DICE.fullmatch(value):
            with problems.gathering():
                check_dice(value)
    for name, table in game.tables.items():
        found = Problems()
        with found.gathering():
            parse_table(name, table, found)
        problems += found
        problems.lost.update([name] if found else [])
    for name, ruling in game.rulings.items():
        _check_ruling(name, ruling, problems)
    for section, kind in KINDS.items():
        for name, entry in game.section(section).items():
            with problems.gathering():
                kind.check(game, name, entry)
    for roster in game.rosters.values():
        _check_roster(roster, game, problems)
    for team in game.teams.values():
        _check_known([team.roster], game.rosters, "roster", problems)
    _check_known(game.shown_ids(), game.blocks(), "rule, table or other block", problems)


def _check_known(names: Iterable[Text], known: Collection[str], kind: str, problems: Faults) -> None:
    for name in names:
        if name not in known and name not in problems.lost:
            problems.add(name, f"there is no {kind} '{name}'. {suggest(name, known)}")


def _check_clashes(names: Iterable[Text], problems: Problems) -> None:
    first: dict[Text, Text] = {}
    for name in names:
        if first.setdefault(name, name) is not name:
            problems.add(name, f"the id '{name}' is already used at {first[name].where}. Rename one of them.")


def _check_ruling(name: Text, ruling: Ruling, problems: Faults) -> None:
    if bool(ruling.choice) == bool(ruling.readings):
        problems.add(name, f"ruling '{name}' needs either a 'choice' or 'readings'. Give one of the two.")
    elif ruling.default:
        _check_known([ruling.default], ruling.readings, "reading", problems)


def _check_roster(roster: Roster, game: Game, problems: Faults) -> None:
    choices = [column.choices for column in (*roster.fields.values(), *roster.columns.values())]
    tables = [name for name in (roster.positions, *choices) if name and isinstance(name, Text)]
    _check_known(tables, game.tables, "table", problems)
    for limit in roster.limits:
        if sum(map(bool, (limit.each, limit.count, limit.require))) != 1:
            problems.add(limit.message, "a limit needs one of 'each', 'count' and 'require'. Give just one.")
        elif bool(limit.count) != bool(limit.at_most or limit.at_least):
            problems.add(limit.message, "'count' goes with 'at_most' or 'at_least'. Give both parts.")
