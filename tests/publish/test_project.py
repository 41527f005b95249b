import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from dicepress.documents.plan import Settings
from dicepress.problems import ContentError
from dicepress.publish import build
from dicepress.publish.cache import Cache
from dicepress.publish.odds_ahead import work_out_odds
from dicepress.publish.run import Run
from dicepress.resolved import ResolvedProject, open_project

BOOK = ["mudball/rulebook"]
FIGURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40"><text x="5" y="25" font-size="12">{}</text></svg>'
)


@pytest.fixture
def rebuild(tmp_path, pool):
    def run(folder, changes=(), only=BOOK, **more):
        return build(open_project(folder, changes=changes), tmp_path / "out", only=only, pool=pool, **more)

    return run


def test_with_nothing_changed_nothing_is_worked_out(mudball, rebuild, pool, monkeypatch, tmp_path, contents):
    folder = mudball()
    paths, before = rebuild(folder, only=[]), contents(tmp_path / "out")
    assert {path.relative_to(tmp_path / "out").as_posix() for path in paths} == set(before)
    pool.took()
    paths[0].unlink()
    monkeypatch.setattr(ResolvedProject, "check", None)
    assert rebuild(folder, only=[]) == paths
    assert pool.took() == []
    assert contents(tmp_path / "out") == before


def test_every_kind_of_input_reaches_the_pdf(mudball, rebuild):
    more = """
        figures:
          pitch: {title: Pitch, file: pitch.svg}
        rules:
          kit: {title: Kit, text: "![Ball](ball.png)\\n\\n{{ show pitch }}"}
    """
    folder = mudball(more=more)
    (folder / "templates").mkdir()
    options = {}

    def template(style):
        (folder / "templates/base.css").write_text(f'{{% include "bundled/base.css" %}} p {{ font-style: {style} }}')

    (folder / "pitch.svg").write_text(FIGURE.format("Near end"))
    Image.new("RGB", (90, 30), "red").save(folder / "ball.png")
    steps = [
        lambda: None,
        lambda: mudball(("kick: 2d6", "kick: 2d6\n  spare: 1"), ("yards and needs", "yards, and needs"), more=more),
        lambda: (folder / "pitch.svg").write_text(FIGURE.format("Far end")),
        lambda: Image.new("RGB", (90, 30), "blue").save(folder / "ball.png"),
        lambda: template("italic"),
        lambda: template("normal; color: navy"),
        lambda: options.update(changes=["mudball.goal=9"]),
        lambda: options.update(settings=Settings(paper="letter")),
        lambda: options.update(settings=Settings(mono=True)),
        lambda: Image.new("RGB", (90, 30), "black").save(folder / "ball.png"),
    ]
    before = b""
    for number, step in enumerate(steps):
        step()
        after = rebuild(folder, **options)[0].read_bytes()
        assert after != before, f"step {number} changed nothing"
        before = after


def test_a_false_claim_stops_a_rebuild_and_leaves_the_last_pdfs(mudball, rebuild, tmp_path, contents):
    rebuild(mudball())
    before = contents(tmp_path / "out")
    for _ in range(2):
        with pytest.raises(ContentError, match="1 in 6"):
            rebuild(mudball(("kick: 2d6", "kick: 3d6")))
    assert contents(tmp_path / "out") == before


def test_one_games_files_need_only_that_game_to_be_sound(mudball, make_project, rebuild):
    rules = (mudball() / "game.yaml").read_text("utf-8")
    project = make_project({"dicepress.yaml": "format: 1", "bogball/game.yaml": rules.replace("1 in 6", "1 in 7")})
    assert rebuild(project, only=["mudball/referee-sheet"])
    for only in (["bogball/referee-sheet"], ["mudball/referee-sheet", "tables"], ["mudball/referee-sheet", "index"]):
        with pytest.raises(ContentError, match="1 in 7"):
            rebuild(project, only=only)


def test_the_odds_that_workers_find_are_the_ones_the_desk_asks_for(mudball, pool, tmp_path):
    desk, run = ResolvedProject(open_project(mudball())), Run(Cache(tmp_path), pool, "a4", "short")
    run.finish([work_out_odds(run, desk, ["mudball"])])
    desk.cache.put = None  # Nothing is left to work out.
    assert len(desk.game("mudball").blocks(["shots", "winds"])) == 2


def test_a_character_that_no_font_has_is_an_error_at_its_line(mudball, cli, tmp_path):
    folder = mudball(("A kick goes", "A kick goes\n      far, 漢, and"))
    result = cli("build", folder, "--only", BOOK[0], "--out", tmp_path / "out")
    line = (folder / "game.yaml").read_text("utf-8").split("\n").index("    text: |") + 3
    assert result.exit_code == 1
    assert f"game.yaml:{line}:12: " in result.stderr
    assert not list(tmp_path.rglob("*.pdf"))


def test_the_command_shows_progress_lists_its_files_and_names_the_printer_setting(mudball, cli, tmp_path):
    out = tmp_path / "out"
    result = cli("build", mudball(), "--only", BOOK[0], "--out", out, "--booklet", "--flip", "long")
    assert result.stdout.splitlines() == [
        *(str(out / f"{name}.pdf") for name in (BOOK[0], f"{BOOK[0]}-booklet", "test-sheet-booklet")),
        "Print booklets on A4 landscape, at actual size, two-sided, flip on the long edge.",
    ]
    assert result.stderr.startswith("Checking")
    assert cli("build", mudball(), "--only", "nothing", "--out", out).exit_code == 2


SENTENCE = "The mud is deep and cold. "
NAMES = ("aim", "bog", "cry", "dig")
EDITS = st.lists(
    st.tuples(st.sampled_from(NAMES), st.sampled_from([0, 1, 30, 170]), st.sampled_from(NAMES)), min_size=2, max_size=4
)


@settings(max_examples=5, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(EDITS)
def test_after_any_edits_an_incremental_build_equals_a_cold_one(mudball, tmp_path, pool, contents, edits):
    """Each edit gives a rule another length, which moves the pages after it, and another rule to refer to."""
    rules = dict.fromkeys(NAMES, (1, "kicking"))

    def built(out):
        texts = (
            f'  {name}: {{title: The {name}, text: "See {{{{ see {other} }}}}. {SENTENCE * length}"}}\n'
            for name, (length, other) in rules.items()
        )
        project = open_project(mudball(more="rules:\n" + "".join(texts)))
        build(project, tmp_path / out, only=[*BOOK, "compendium"], pool=pool)
        return contents(tmp_path / out)

    for name, length, other in edits:
        rules[name] = length, other
        incremental = built("incremental")
    shutil.rmtree(tmp_path / "cold", ignore_errors=True)
    assert len(incremental) == 2
    assert incremental == built("cold")
