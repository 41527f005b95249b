"""Random tables, pasted or read from a file, and added to a game."""

from pathlib import Path
from typing import Any

from dicepress.exchange.adding import add_tables
from dicepress.exchange.importers import ImportReport, read_tables
from dicepress.model import FORMAT
from dicepress.model.table_rows import die_of, read_table
from dicepress.problems import Text, mistake
from dicepress.prose import plain_text
from dicepress.resolved import ResolvedProject
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, answer

_NEW_GAME, _NEW_TITLE = "our-tables", "Our tables"


def _homes(club: Club, project: ResolvedProject) -> dict[str, str]:
    """The titles of the games that tables can be added to: the project's own, and one for tables alone."""
    own = {name: str(it.game.title) for name, it in project.loaded.games.items() if club.owns(it.folder)}
    is_one_game = any(it.folder == club.home for it in project.loaded.games.values())
    return own if is_one_game or _NEW_GAME in project.games else {**own, _NEW_GAME: _NEW_TITLE}


def paste_form(club: Club, _: Form) -> dict[str, Any]:
    return {"homes": _homes(club, club.project())}


def _report(club: Club, form: Form) -> tuple[ImportReport, Path]:
    pasted, file = form.lines("pasted"), form.upload("file")
    if bool(pasted.strip()) == bool(file):
        raise mistake(pasted, "paste a table here, or choose a file, but not both.")
    with form.blaming("die"):
        die = form.text("die") and die_of(form.text("die")).notation
    file = file or form.as_file("table.txt", pasted.encode(), lambda _: "pasted")
    report = read_tables(file, die, club.project().words.language)
    report.faults.stop_if_any()
    if (title := form.text("title")) and len(report.tables) == 1:
        report.tables[0] = report.tables[0].model_copy(update={"title": Text(title)})
    return report, file


def _shown(form: Form, report: ImportReport, **more: object) -> Answer:
    parsed = [(it, read_table(it.title, it)) for it in report.tables]
    tables = [(it, table, [(row.key, map(plain_text, row.cells)) for row in table.rows]) for it, table in parsed]
    notes = [form.placed(it)[1] for it in sorted({*report.skipped, *report.notes})]
    return answer("tables", tables=tables, notes=notes, **more)


def read(club: Club, form: Form) -> Answer:
    return _shown(form, _report(club, form)[0])


def save(club: Club, form: Form) -> Answer:
    project, (report, file) = club.project(), _report(club, form)
    if not (game := form.choice("into", _homes(club, project))):
        raise mistake(form.text("into"), "choose the game to add them to.")
    if game not in project.games:
        club.save(club.home / game / "game.yaml", {"format": str(FORMAT), "title": _NEW_TITLE})
    name = report.tables[0].title if len(report.tables) == 1 else file.stem
    return _shown(form, report, added=add_tables(report.tables, club.home, name, game), game=game)
