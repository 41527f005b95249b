"""What `dicepress build` does with the files that are already in its folder."""

import json

import pikepdf
import pytest

from printed_files import MM, Printed, files_in

TAG = """format: 1
title: Tag
values: {reach: 3}
rules: {run: {title: Running, text: "Run {{ reach }} yards."}}
rosters: {side: {title: Side, lines: 2, columns: {name: Name}}}
"""
HOP = "format: 1\ntitle: Hop\nrules: {hop: {title: Hopping, text: Hop.}}"


@pytest.fixture
def build(make_project, cli, workers, monkeypatch):
    """Saves some files, and runs the command in the project. Its workers are the shared ones."""
    monkeypatch.chdir(make_project({"dicepress.yaml": "format: 1", "tag/game.yaml": TAG}))
    monkeypatch.setattr("dicepress.pipeline.workers.Workers.warm_up", lambda *_: None)
    monkeypatch.setattr("dicepress.pipeline.workers.Workers.submit", lambda _, *task, to=workers.submit: to(*task))

    def run(*arguments, files=None):
        make_project(files or {})
        ran = cli("build", *arguments)
        assert ran.exit_code == 0, ran.stderr
        return ran

    return run


@pytest.fixture
def out(tmp_path):
    return tmp_path / "project/build"


def test_a_form_that_was_filled_in_and_saved_in_place_is_kept(build, out):
    build()
    with pikepdf.open(out / "tag/roster.pdf", allow_overwriting_input=True) as form:
        form.Root.AcroForm.Fields[0].V = "The Voles"
        form.save()
    filled = (out / "tag/roster.pdf").read_bytes()
    for files in ({}, {"tag/game.yaml": TAG.replace("title: Side", "title: Squad")}):
        ran = build(files=files)
        assert (out / "tag/roster.pdf").read_bytes() == filled
        assert "Kept build/tag/roster.pdf" in ran.stderr.replace("\\", "/")
    assert "Squad" in Printed(out / "tag/roster.new.pdf")
    assert 'href="tag/roster.new.pdf"' in (out / "index.html").read_text("utf-8")
    build(files={"tag/game.yaml": TAG.partition("rosters")[0]})
    assert [name for name in files_in(out) if "roster" in name] == ["tag/roster.pdf"]


@pytest.mark.parametrize("built_before", [False, True])
def test_files_that_other_programs_made_are_kept(build, out, built_before):
    if built_before:
        build()
    theirs = {
        "index.html": b'<meta name="generator" content="Dicepress"><p>My page about Dicepress',
        "tag/index.html": b"<p>Tag, as we play it",
        "compendium.pdf": b"%PDF-1.4\n1 0 obj <</Creator (Dicepress)",
        "tag/notes.pdf": b"%PDF-1.4",
    }
    build(files={f"build/{name}": data for name, data in theirs.items()})
    assert theirs.items() < files_in(out).items()
    assert "Run 3 yards." in Printed(out / "compendium.new.pdf")
    front_page = (out / "index.new.html").read_text("utf-8")
    assert 'href="compendium.new.pdf"' in front_page and 'href="tag/index.new.html"' in front_page


def test_a_plain_build_leaves_no_stale_booklet_and_nothing_of_a_removed_game(build, out):
    build("--booklet", "--print-shop", files={"hop/game.yaml": HOP})
    assert {"tag/rulebook-booklet.pdf", "compendium-print-shop.pdf", "hop/rulebook.pdf"} < files_in(out).keys()
    (out.parent / "hop/game.yaml").unlink()
    ran = build(files={"tag/game.yaml": TAG.replace("reach: 3", "reach: 4")})
    assert sorted(f"build/{name}" for name in files_in(out)) == sorted(ran.stdout.replace("\\", "/").splitlines())
    assert not any("Run 3" in Printed(path) for path in out.rglob("*.pdf"))
    assert not (out / "hop").exists()


def test_a_build_of_one_book_removes_only_its_own_booklet_and_only_if_that_is_stale(build, out):
    build("--booklet")
    before = files_in(out)
    build("--only", "tag/rulebook")
    assert files_in(out) == before
    build("--only", "tag/rulebook", files={"tag/game.yaml": TAG.replace("reach: 3", "reach: 4")})
    assert before.keys() - files_in(out).keys() == {"tag/rulebook-booklet.pdf"}


def test_the_manifest_gives_the_settings_and_flags_override_them(build, out):
    manifest = "format: 1\npaper: letter\nmono: true\nlarge: true\nbooklet: true\nflip: long\nprint_shop: true"

    def made(*flags, files=None):
        ran = build("--only", "tag/rulebook", *flags, files=files)
        cover = Printed(out / "tag/rulebook.pdf")[0]
        endings = [line.partition("rulebook")[2] for line in ran.stdout.splitlines() if "rulebook" in line]
        coloured = any(len(set(colour)) > 1 for colour in cover.colours())
        return round(cover.width / MM), coloured, endings, "long edge" in ran.stdout

    assert made(files={"dicepress.yaml": manifest}) == (216, False, [".pdf", "-booklet.pdf", "-print-shop.pdf"], True)
    flags = "--paper", "a4", "--no-mono", "--no-large", "--no-print-shop", "--flip", "short", "--no-duplex"
    assert made(*flags) == (148, True, [".pdf", "-booklet-fronts.pdf", "-booklet-backs.pdf"], False)
    assert made("--no-booklet", files={"dicepress.yaml": "format: 1\npage: a6\nbooklet: true"})[::2] == (105, [".pdf"])


def test_matches_follow_the_manifest_too(build, cli, mudball, out):
    (mudball().parent / "dicepress.yaml").write_text("format: 1\npaper: letter\nduplex: false")
    for flags, pages, width in [((), 2, 612), (("--paper", "a4", "--duplex"), 4, 595)]:
        ran = cli("match", "mudball", "--seed", 1, "--strips", 0, *flags)
        both = Printed(out.parent / ran.stdout.splitlines()[2])
        assert (len(both), round(both[0].width)) == (pages, width)


def test_a_build_leaves_printed_matches_alone_and_keeps_the_rules_of_its_sample(build, cli, mudball, out):
    folder = mudball()
    build()
    assert len(list((folder / "editions").glob("001-*.json"))) == 1
    sample = json.loads(cli("match", "mudball", "--seed", 1, "--json").stdout)["matches"]
    assert sample[0]["code"] in Printed(out / "mudball/handouts.pdf")
    cli("match", "mudball", "--seed", 2)
    matches = {name: data for name, data in files_in(out).items() if "match-" in name}
    mudball(("goal: 10", "goal: 4"))
    build()
    assert len(matches) == 3 and matches.items() < files_in(out).items()
    assert json.loads(cli("match", "mudball", "--code", sample[0]["code"], "--json").stdout)["matches"] == sample
