import errno
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from dicepress.pipeline.output import DRAFTS, LOCK, RECORD, Output
from dicepress.problems import MachineError, UsageError


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build"


def deliver(out, files, **options):
    return Output(out).deliver(((name, text.encode()) for name, text in files.items()), **options)


def contents(out, hidden=(LOCK, RECORD)):
    """Every file's text, and None for each empty folder."""
    paths = [path for path in out.rglob("*") if path.name not in hidden and not any(path.glob("*"))]
    return {path.relative_to(out).as_posix(): path.read_text() if path.is_file() else None for path in paths}


def test_only_files_that_differ_are_written_again(out):
    deliver(out, {"a.pdf": "1", "game/b.pdf": "1"})
    os.utime(out / "a.pdf", (0, 0))
    delivery = deliver(out, {"a.pdf": "1", "game/b.pdf": "2"})
    assert (delivery.paths, delivery.notes) == ([out / "a.pdf", out / "game/b.pdf"], [])
    assert contents(out) == {"a.pdf": "1", "game/b.pdf": "2"}
    assert (out / "a.pdf").stat().st_mtime == 0


def test_a_filled_in_form_stays_and_the_new_one_goes_beside_it(out):
    deliver(out, {"roster.pdf": "blank"})
    (out / "roster.pdf").write_text("Maren")
    for edition in ("blank", "second"):
        delivery = deliver(out, {"roster.pdf": edition}, complete=True)
        assert contents(out) == {"roster.pdf": "Maren", "roster.new.pdf": edition}
        assert delivery.notes == [
            f"Kept {out / 'roster.pdf'}, which has changed since Dicepress wrote it. The new one is "
            f"{out / 'roster.new.pdf'}; to give it the usual name next time, move the other away."
        ]
    assert Output(out).current() == {"roster.pdf": out / "roster.new.pdf"}
    (out / "roster.new.pdf").write_text("Ines")
    assert deliver(out, {"roster.pdf": "third"}).paths == [out / Output(out).places(["roster.pdf"])["roster.pdf"]]
    (out / "roster.pdf").rename(out / "mine.pdf")
    assert contents(out)["roster.new-2.pdf"] == "third"
    assert deliver(out, {"roster.pdf": "third"}).notes == []
    assert contents(out) == {"mine.pdf": "Maren", "roster.new.pdf": "Ines", "roster.pdf": "third"}


@pytest.mark.parametrize("record", [None, "", "[]", '{"files": {"index.html": 1}}', "[" * 100_000], ids=range(5))
def test_a_file_that_no_record_vouches_for_is_kept(out, record):
    out.mkdir()
    (out / "index.html").write_text("Made with Dicepress")
    if record is not None:
        (out / RECORD).write_text(record)
    (note,) = deliver(out, {"index.html": "front"}, complete=True).notes
    assert "is not on record" in note
    assert contents(out) == {"index.html": "Made with Dicepress", "index.new.html": "front"}


def test_a_form_saved_while_the_other_files_are_made_is_kept(out):
    def files():
        yield "roster.pdf", b"second"
        (out / "roster.pdf").write_text("Maren")

    deliver(out, {"roster.pdf": "blank"})
    Output(out).deliver(files())
    assert contents(out) == {"roster.pdf": "Maren", "roster.new.pdf": "second"}


def test_a_complete_delivery_removes_only_its_own_unchanged_leftovers(out):
    deliver(out, {"a.pdf": "1", "a-booklet.pdf": "1", "gone/deep/b.pdf": "1", "old/roster.pdf": "1"})
    deliver(out, {"match.pdf": "1"}, group="match")
    deliver(out, {"other.pdf": "1"}, source="other")
    (out / "old/roster.pdf").write_text("Maren")
    deliver(out, {"a.pdf": "2"})
    assert len(contents(out)) == 6
    (note,) = deliver(out, {"a.pdf": "2"}, complete=True).notes
    assert "roster.pdf, which has changed" in note
    assert contents(out) == {"a.pdf": "2", "match.pdf": "1", "other.pdf": "1", "old/roster.pdf": "Maren"}
    assert set(Output(out).current()) == {"a.pdf", "match.pdf", "other.pdf"}


def test_settings_last_until_others_are_given(out):
    assert Output(out).settings("build", "p") == {}
    deliver(out, {"a.pdf": "1"}, source="p", settings={"paper": "a4"})
    deliver(out, {"a.pdf": "1"}, source="p", settings={"paper": "letter"})
    deliver(out, {"a.pdf": "2"}, source="p")
    assert (Output(out).settings("build", "p"), Output(out).settings("build", "q")) == ({"paper": "letter"}, {})


def test_a_strangers_record_and_links_reach_nothing_outside(out, tmp_path):
    (private := tmp_path / "private").mkdir()
    (private / "diary").write_text("dear")
    out.mkdir()
    for name, target in {"link": private, DRAFTS: private, "a.pdf": private / "diary"}.items():
        (out / name).symlink_to(target)
    entry = {"name": "x", "sha256": hashlib.sha256(b"dear").hexdigest(), "group": "build", "source": ""}
    names = ["../private/diary", str(private / "diary"), "link/diary", "a.pdf", "..\\private\\diary", "", "a\0"]
    (out / RECORD).write_text(json.dumps({"files": dict.fromkeys(names, entry)}))
    assert Output(out).current() == {}
    assert deliver(out, {"a.pdf": "1"}, complete=True).paths == [out / "a.new.pdf"]
    for name in ("../a.pdf", "link/b.pdf", "C:b.pdf", RECORD):
        with pytest.raises(UsageError, match="outside"):
            deliver(out, {name: "1"})
    assert contents(private) == {"diary": "dear"}


def test_a_name_can_change_its_capitals(out):
    deliver(out, {"Book.pdf": "1"})
    assert deliver(out, {"book.pdf": "2"}, complete=True).notes == []
    assert {name.lower(): text for name, text in contents(out).items()} == {"book.pdf": "2"}


def test_no_name_is_a_device_on_windows(out):
    delivery = deliver(out, {"con/NUL.pdf": "1", "aux.csv": "1", "console/con-man.pdf": "1"})
    assert set(contents(out)) == {"_con/_NUL.pdf", "_aux.csv", "console/con-man.pdf"}
    assert delivery.notes == []


@pytest.mark.parametrize("locked", ["a.pdf", "b.pdf", "stale.pdf", RECORD])
def test_a_file_held_by_a_viewer_is_named_and_nothing_changes(out, monkeypatch, locked):
    deliver(out, {"a.pdf": "1", "b.pdf": "1", "early/stale.txt": "1", "stale.pdf": "1"})
    before = contents(out, [LOCK])

    def as_on_windows(act):
        def refusing(*paths, **options):
            if out / locked in map(Path, paths):
                raise PermissionError(errno.EACCES, "Access is denied")
            return act(*paths, **options)

        return refusing

    monkeypatch.setattr(os, "replace", as_on_windows(os.replace))
    monkeypatch.setattr(os, "unlink", as_on_windows(os.unlink))
    with pytest.raises(MachineError) as raised:
        deliver(out, {"a.pdf": "2", "new/c.pdf": "2", "b.pdf": "2"}, complete=True)
    assert str(raised.value).startswith(f"Cannot write {out / locked}: Access is denied. Close the program")
    assert contents(out, [LOCK]) == before


@pytest.mark.parametrize("room", range(3))
def test_a_full_disk_leaves_every_file_as_it_was(out, monkeypatch, room):
    deliver(out, {"a.pdf": "1", "b.pdf": "1"})
    before, writes = contents(out, [LOCK]), iter(range(9))

    def fsync(_):
        if next(writes) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(MachineError, match=r"No space left on device\. Free some space"):
        deliver(out, {"a.pdf": "2", "b.pdf": "2"})
    assert contents(out, [LOCK]) == before


def test_a_file_in_place_of_the_folder_is_explained(out):
    out.touch()
    with pytest.raises(MachineError, match="A file is in the way of a folder"):
        deliver(out, {"a.pdf": "1"})


KILLED = """
import os, sys
from pathlib import Path
from dicepress.pipeline.output import Output
replace, moves = os.replace, iter(range(9))
os.replace = lambda *paths: os._exit(9) if next(moves) == int(sys.argv[2]) else replace(*paths)
Output(Path(sys.argv[1])).deliver([("a.pdf", b"2"), ("b.pdf", b"2")])
"""


@pytest.mark.parametrize("moves", range(4))
def test_after_a_kill_the_next_delivery_knows_its_files_and_sweeps_up(out, moves):
    deliver(out, {"a.pdf": "1", "b.pdf": "1"})
    assert subprocess.run([sys.executable, "-c", KILLED, out, str(moves)]).returncode == 9
    deliver(out, {}, group="match")
    assert deliver(out, {"a.pdf": "3", "b.pdf": "3"}).notes == []
    assert contents(out) == {"a.pdf": "3", "b.pdf": "3"}


def test_deliveries_at_once_take_turns(out):
    def build(number):
        return deliver(out, {"a.pdf": str(number), "b.pdf": str(number), f"{number}.pdf": ""}).notes

    with ThreadPoolExecutor(6) as threads:
        assert not any(threads.map(build, range(6)))
    assert contents(out)["a.pdf"] == contents(out)["b.pdf"]
    assert len(Output(out).current()) == 8
