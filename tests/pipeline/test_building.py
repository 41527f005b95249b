"""Building again: only what has changed is done, and the result is that of a first build."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicepress import ContentError
from dicepress.cache import FOLDER
from dicepress.layout.tasks import set_galleys
from dicepress.pipeline.building import build
from dicepress.publications.catalogue import may_print_balances
from dicepress.resolved import ResolvedProject, open_project
from printed_files import Printed, files_in

BOOK = "mudball/rulebook"


@pytest.fixture
def laid_out(workers, monkeypatch):
    """The HTML of each fragment that is given to a worker."""
    given, submit = [], workers.submit

    def note(function, *arguments):
        if function is set_galleys:
            given.extend(fragment.html for fragment in arguments[1])
        return submit(function, *arguments)

    monkeypatch.setattr(workers, "submit", note)
    return given


def test_with_nothing_changed_nothing_is_worked_out_or_written(mudball, rebuild, workers, monkeypatch, out):
    folder = mudball()
    paths, before = rebuild(folder), files_in(out)
    assert {path.relative_to(out).as_posix() for path in paths} == set(before)
    paths[0].unlink()
    untouched = paths[1].stat().st_ino
    monkeypatch.setattr(workers, "submit", None)
    monkeypatch.setattr("dicepress.resolved.resolved_game.ResolvedGame.block", None)
    assert rebuild(folder) == paths
    assert files_in(out) == before
    assert paths[1].stat().st_ino == untouched


def test_a_rule_is_laid_out_once_for_two_books_and_again_only_if_it_is_edited(mudball, rebuild, laid_out):
    rebuild(mudball(), BOOK, "compendium")
    assert sum("A kick goes" in html for html in laid_out) == 1
    laid_out.clear()
    rebuild(mudball(("values:", "# A new line moves every rule.\nvalues:")), BOOK, "compendium")
    assert laid_out == []
    rebuild(mudball(("A kick goes", "A hoof goes")), BOOK, "compendium")
    assert ["A hoof goes" in html for html in laid_out] == [True]


def test_text_that_looks_like_a_templates_mark_still_counts(mudball, rebuild):
    for word in ("one", "two"):
        [path] = rebuild(mudball(("A kick goes", f'`<p data-where="{word}">` goes')), BOOK)
        assert f'data-where="{word}"' in Printed(path)


@pytest.mark.parametrize("damage", [lambda it: b"", lambda it: it[:-9999], lambda it: it.replace(b"PDF", b"PDQ")])
def test_a_damaged_cache_is_made_again(mudball, rebuild, out, damage):
    [path] = rebuild(mudball(), "mudball/referee-sheet")
    good = path.read_bytes()
    path.unlink()
    for each in (out / FOLDER).iterdir():
        each.write_bytes(damage(each.read_bytes()))
    assert rebuild(mudball(), "mudball/referee-sheet")[0].read_bytes() == good


@pytest.mark.parametrize(("edit", "message"), [(("kick: 2d6", "kick: 3d6"), "1 in 6"), (("goes", "漢"), "no font")])
def test_a_mistake_stops_a_rebuild_and_leaves_the_last_pdfs(mudball, rebuild, out, edit, message):
    rebuild(mudball(), BOOK, "mudball/tables")
    before = files_in(out)
    for _ in range(2):
        with pytest.raises(ContentError, match=message):
            rebuild(mudball(edit, ("Crows", "Rooks")), BOOK, "mudball/tables")
    assert files_in(out) == before


def test_one_games_files_need_only_that_game_to_be_sound(mudball, make_project, built):
    rules = (mudball() / "game.yaml").read_text("utf-8")
    project = make_project({"dicepress.yaml": "format: 1", "bogball/game.yaml": rules.replace("1 in 6", "1 in 7")})
    assert built(project, "mudball/referee-sheet")
    for only in (["bogball/referee-sheet"], ["mudball/referee-sheet", "tables"], ["mudball/referee-sheet", "index"]):
        with pytest.raises(ContentError, match="1 in 7"):
            built(project, *only)


def test_the_odds_that_workers_find_are_not_worked_out_again(mudball, session, out, monkeypatch):
    monkeypatch.setattr("dicepress.resolved.balance_matches.play_matches", None)  # In this process only.
    with session(out) as opened:
        build(opened, open_project(mudball()), out, ["mudball/rulebook"])
        game = ResolvedProject(open_project(mudball()), opened.cache).game("mudball")
        assert [block.title for block in game.blocks(["winds"])] == ["Wind"]


@pytest.mark.parametrize(
    ("sheet", "shown"),
    [
        ("", False),
        ("sheets: {extra: {title: Extra, sections: [{title: Winds, show: [winds]}]}}", True),
        ('rules: {gusts: {title: Gusts, text: T, brief: "{{ show winds }}"}}', True),
    ],
)
def test_a_sheet_waits_for_a_balance_table_only_if_it_may_show_it(mudball, sheet, shown):
    project = open_project(mudball(more=sheet))
    assert may_print_balances(project, "mudball/referee-sheet") == shown
    assert all(may_print_balances(project, it) for it in ("compendium", "mudball", "mudball/rulebook-booklet.pdf"))


def test_builds_at_once_leave_one_whole_pdf_or_the_other(make_project, rebuild, out):
    game = "format: 1\nid: tag\ntitle: Tag\nrules: {{a: {{title: A, text: {}}}}}"
    folder = make_project({f"{word}/game.yaml": game.format(word) for word in ("Left", "Right")})
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda word: rebuild(folder / word, "tag/referee-sheet"), ["Left", "Right"] * 2))
    assert list(files_in(out)) == ["tag/referee-sheet.pdf"]
    assert len(Printed(out / "tag/referee-sheet.pdf").lacks("Left", "Right")) == 1


def test_the_command_shows_progress_lists_its_files_and_names_the_printer_setting(mudball, cli, out):
    result = cli("build", mudball(), "--only", BOOK, "--out", out, "--booklet", "--flip", "long")
    assert result.stdout.splitlines() == [
        *(str(out / f"{name}.pdf") for name in (BOOK, f"{BOOK}-booklet", "test-sheet-booklet")),
        "Print booklets on A4 landscape, at actual size, two-sided, flip on the long edge.",
    ]
    assert result.stderr.startswith("Working out")
    assert cli("build", mudball(), "--only", "nothing", "--out", out).exit_code == 2


SENTENCE = "The mud is deep and cold. "
NAMES = ("aim", "bog", "cry", "dig")
EDITS = st.lists(
    st.tuples(st.sampled_from(NAMES), st.sampled_from([0, 1, 30, 170]), st.sampled_from(NAMES)), min_size=2, max_size=4
)


@settings(max_examples=3, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(EDITS)
def test_after_edits_that_move_pages_a_rebuild_equals_a_first_build(make_project, rebuild, tmp_path, edits):
    """Each edit gives a rule another length, which moves the pages after it, and another rule to refer to."""
    rules = dict.fromkeys(NAMES, (1, "aim"))

    def built(out):
        texts = (
            f'  {name}: {{title: The {name}, text: "See {{{{ see {other} }}}}. {SENTENCE * length}"}}\n'
            for name, (length, other) in rules.items()
        )
        folder = make_project({"game.yaml": "format: 1\ntitle: Mud\nrules:\n" + "".join(texts)})
        rebuild(folder, "project/rulebook", "compendium", out=tmp_path / out)
        return files_in(tmp_path / out)

    for name, length, other in edits:
        rules[name] = length, other
        again = built("again")
    shutil.rmtree(tmp_path / "first", ignore_errors=True)
    assert len(again) == 2
    assert again == built("first")
