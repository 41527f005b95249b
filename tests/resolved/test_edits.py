"""An edit redoes only what it touches, and gives just what a fresh start would."""

import os
import pickle
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from dicepress import ContentError
from dicepress.cache import Cache
from dicepress.loading import sources
from dicepress.loading.reader import load_project, read_project
from dicepress.resolved import ResolvedProject, balance_matches, open_project, plain_text
from dicepress.resolved.slow_blocks import slow_blocks, work_out_blocks
from dicepress.resolver import Rules, limits

MUDBALL = (Path(__file__).parents[1] / "fixtures/mudball/game.yaml").read_text("utf-8")
PLAIN = "format: 1\ntitle: Plain\nvalues: {size: 3}\n"
PROSE = 'rules: {note: {title: Note, text: "Said {{ chance(shot()) }} {{ draw_text() }}."}}\n'
MORE = """
procedures:
  draw_text: {steps: "return lookup(signs, 1).text"}
  guarded:
    steps: |
      if most < 2: fail "Too few."
      return d6
values: {most: 5, flag: no}
tables: {signs: {title: Signs, rows: ["Go to {{ see note }}", "{{ most }} more"]}}
odds: {spread: {title: Spread, distribution: guarded(), up_to: 5}}
figures: {map: {title: Map, file: map.svg}}
"""


@pytest.fixture
def folder(make_project):
    return make_project(
        {
            "dicepress.yaml": "format: 1",
            "mudball/game.yaml": MUDBALL,
            "mudball/prose.yaml": PROSE,
            "mudball/more.yaml": MORE,
            "mudball/map.svg": "<svg/>",
            "plain/game.yaml": PLAIN,
            "citing/game.yaml": 'format: 1\ntitle: C\nrules: {r: {title: R, text: "{{ plain: size }}"}}',
            "house-rules/club.yaml": "game: mudball\nvalues: {side: 3}",
        }
    )


def edit(folder, file, old, new):
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")


def reopened(folder, project, **settings):
    project = ResolvedProject(open_project(folder, previous=project.loaded), previous=project, **settings)
    project.check()
    return project


def checked(folder, cache=None, **settings):
    project = ResolvedProject(open_project(folder), cache, **settings)
    project.check()
    return project


def printed(project):
    """Every record, or else every mistake."""
    try:
        project.check()
    except ContentError as error:
        return str(error)
    games = project.games.values()
    return [
        (it.chapters(), it.sheet(), it.rulings(), it.claims(), it.house_rules(), it.random_tables()) for it in games
    ]


@pytest.mark.parametrize("settled", [False, True])
def test_only_the_edited_game_is_read_again(folder, monkeypatch, settled):
    if settled:
        monkeypatch.setattr(sources, "_COARSEST_FILE_CLOCK", 0)
    before = checked(folder)
    games, parsed = dict(before.games), []
    parse = sources.parse_yaml
    monkeypatch.setattr(sources, "parse_yaml", lambda text, *more: parsed.append(text) or parse(text, *more))
    edit(folder, "plain/game.yaml", "3", "44")
    after = reopened(folder, before)
    assert parsed == [PLAIN.replace("3", "44")]
    assert {name: game is games[name] for name, game in after.games.items()} == {
        "mudball": True,
        "plain": False,
        "citing": False,
    }
    assert after.loaded.games["citing"] is games["citing"].loaded
    assert plain_text(after.game("citing").block("r").text) == "44"


def test_a_file_saved_twice_in_one_tick_of_its_clock_is_read_again(folder):
    before, state = open_project(folder), (folder / "plain/game.yaml").stat()
    edit(folder, "plain/game.yaml", "3", "4")
    os.utime(folder / "plain/game.yaml", ns=(state.st_atime_ns, state.st_mtime_ns))
    assert open_project(folder, previous=before).games["plain"].game.values["size"] == "4"


def test_an_edit_to_prose_compiles_nothing(folder, tmp_path, monkeypatch):
    before = checked(folder, Cache(tmp_path / "cache"))
    rules = before.game("mudball").rules
    edit(folder, "mudball/prose.yaml", "Said", "Told")
    monkeypatch.setattr(Rules, "expression", None)
    assert plain_text(checked(folder, Cache(tmp_path / "cache")).game("mudball").block("note").text).startswith("Told")
    assert reopened(folder, before).game("mudball").rules is rules


def test_a_changed_value_redoes_only_the_odds_that_read_it(folder):
    before = checked(folder)
    edit(folder, "mudball/more.yaml", "most: 5", "most: 4")
    after = ResolvedProject(open_project(folder, previous=before.loaded), previous=before)
    assert slow_blocks(after.game("mudball")) == ["spread"]


EDITS = [
    ("mudball/game.yaml", "goal: 10", "goal: 11"),
    ("mudball/game.yaml", "format: 1", "# Moved down.\nformat: 1"),
    ("mudball/game.yaml", "kicks {", "boots {"),
    ("mudball/prose.yaml", "title: Note", "title: Aside"),
    ("mudball/prose.yaml", "Said", "{{ flag }} {{ see shots }}"),
    ("mudball/more.yaml", "most: 5", "most: 1"),
    ("mudball/more.yaml", "flag: no", "flag: false"),
    ("mudball/more.yaml", "return d6", "return d6 // (d2 - 1)"),
    ("mudball/more.yaml", "procedures:", "\n\nprocedures:"),
    ("mudball/more.yaml", "map.svg", "gone.svg"),
    ("plain/game.yaml", "size", "bulk"),
    ("house-rules/club.yaml", "side: 3", "level: short"),
]


def test_after_any_edits_the_result_is_that_of_a_fresh_start(folder, tmp_path):
    project, source, made = checked(folder, Cache(tmp_path / "cache")), Random(1), []
    for file, old, new in source.sample(EDITS, len(EDITS)) + source.sample(EDITS, len(EDITS)):
        undo = (file, old) in made
        edit(folder, file, *((new, old) if undo else (old, new)))
        made.append((file, old))
        fresh = printed(ResolvedProject(open_project(folder)))
        project = ResolvedProject(open_project(folder, previous=project.loaded), previous=project)
        assert printed(project) == fresh
        assert printed(ResolvedProject(open_project(folder), Cache(tmp_path / "cache"))) == fresh
        if isinstance(fresh, str):
            edit(folder, file, new, old)
            made.pop()


def test_a_file_that_goes_or_leads_outside_is_missed_by_no_cache(folder, tmp_path):
    project = checked(folder)
    (tmp_path / "outside.svg").write_text("<svg/>")
    (folder / "mudball/map.svg").unlink()
    (folder / "mudball/map.svg").symlink_to(tmp_path / "outside.svg")
    with pytest.raises(ContentError, match="outside the project"):
        reopened(folder, project)


@pytest.mark.parametrize(
    ("change", "affected"),
    [
        (("mudball/map.svg", "<svg", "<svg "), {"mudball"}),
        (("house-rules/club.yaml", "3", "4"), {"mudball"}),
        (("plain/game.yaml", "3", "4"), {"plain", "citing"}),
        (("dicepress.yaml", "1", "1\ntitle: Other"), set()),
    ],
)
def test_a_digest_changes_with_what_its_game_is_made_from(folder, change, affected):
    cache = Cache()
    before = {name: checked(folder, cache).digest(name) for name in ("mudball", "plain", "citing")}
    edit(folder, *change)
    assert {name for name, digest in before.items() if checked(folder, cache).digest(name) != digest} == affected


def test_slow_odds_are_left_pending_and_never_stored_so(folder, monkeypatch):
    monkeypatch.setattr(limits, "SAMPLES", 200)
    edit(folder, "mudball/prose.yaml", "Said", "{{ chance(500d100kh250 > 5) }}")
    quick = checked(folder, quick=True)
    game = quick.game("mudball")
    assert quick.pending and not game.has_passed
    assert plain_text(game.block("note").text).startswith("… … Go to Note")
    assert {cell.text for row in game.block("winds").cells for cell in row} == {"…"}
    digest, full = quick.digest("mudball"), reopened(folder, quick)
    assert not full.pending and full.digest("mudball") != digest
    assert printed(full) == printed(checked(folder))
    assert not checked(folder, full.cache, quick=True).pending


def test_after_an_edit_just_the_old_figures_that_it_may_change_are_marked(folder):
    more = """
rules: {top: {title: Top, text: "{{ most }}, {{ mean(guarded() + most) }}, {{ chance(shot()) }}"}}
rulings: {cap: {question: Cap, choice: "Up to {{ most }}.", why: Because.}}
book: [{title: All, show: [sums]}]
odds: {sums: {title: Sums, text: "{{ ruling cap }}", rows: {name: most, values: [5, 6]}, cell: mean(guarded() + most)}}
"""
    (folder / "mudball/sums.yaml").write_text(more)
    project = checked(folder)
    cells = project.game("mudball").block("sums").cells
    for old, new in ["56", "67"]:  # The second comes before the first is worked out.
        edit(folder, "mudball/more.yaml", f"most: {old}", f"most: {new}")
        project = reopened(folder, project, quick=True)
        game = project.game("mudball")
        assert {("mudball", "sums"), ("mudball", "spread")} <= project.outdated
        assert ("mudball", "shots") not in project.outdated
        assert game.block("sums").cells == cells
        assert plain_text(game.block("top").text) == f"{new}, …, 16.7%"
        assert plain_text(game.ruled("cap").text) == f"Up to {new}."
    full = reopened(folder, project)
    assert not full.outdated and printed(full) == printed(checked(folder))


def test_odds_can_be_had_before_the_matches_are_played_again(folder, monkeypatch):
    project = checked(folder)
    balance = project.game("mudball").block("winds")
    edit(folder, "mudball/game.yaml", "goal: 10", "goal: 9")
    edit(folder, "mudball/more.yaml", "return d6", "return d4")
    with monkeypatch.context() as patch:
        patch.delattr(balance_matches, "play_matches")
        draft = reopened(folder, project, quick=True)
        assert {("mudball", "shots"), ("mudball", "winds")} <= draft.outdated
        project = reopened(folder, draft, quick=True, with_odds=True)
    game, fresh = project.game("mudball"), checked(folder)
    assert project.outdated == {("mudball", "winds")} and game.block("winds") is balance
    assert all(game.block(it) == fresh.game("mudball").block(it) for it in ("shots", "spread", "note"))
    assert printed(reopened(folder, project)) == printed(fresh)


def without_lines(block):
    return re.sub(r"line=\d+", "", repr(block))


def test_a_draft_reuses_just_the_records_that_an_edit_cannot_touch(folder):
    more = """
rules:
  inner: {title: Inner, text: Old words.}
  outer: {title: Outer, text: "{{ show inner }}"}
  pointer: {title: Pointer, text: "{{ see inner }}"}
  apart: {title: Apart, text: "{{ goal }}"}
"""
    (folder / "mudball/nested.yaml").write_text(more)
    before = checked(folder)
    apart = before.game("mudball").block("apart")
    edit(folder, "mudball/nested.yaml", "{title: Inner, text: Old", "{title: Core, text: New")
    draft = reopened(folder, before, quick=True)
    game = draft.game("mudball")
    assert game.block("apart") is apart and not draft.outdated
    assert "New words." in repr(game.block("outer")) and plain_text(game.block("pointer").text) == "Core"
    assert reopened(folder, draft).game("mudball").block("apart") is not apart


@pytest.mark.parametrize("change", EDITS)
def test_a_block_that_is_not_marked_after_an_edit_is_the_new_one(folder, change):
    before = checked(folder)
    edit(folder, *change)
    quick = ResolvedProject(open_project(folder, previous=before.loaded), previous=before, quick=True)
    fresh = ResolvedProject(open_project(folder))
    with suppress(ContentError):
        quick.check()
    if not isinstance(printed(fresh), str):
        for name in fresh.game("mudball").entries.keys() - fresh.game("mudball").game.in_match():
            block = quick.game("mudball").block(name)
            is_marked = ("mudball", name) in quick.outdated or "…" in repr(block)
            assert is_marked or without_lines(block) == without_lines(fresh.game("mudball").block(name))
    assert printed(ResolvedProject(quick.loaded, previous=quick)) == printed(fresh)


def test_workers_find_just_the_odds_that_the_parent_lacks(folder):
    project = ResolvedProject(open_project(folder))
    game = project.game("mudball")
    wanted = slow_blocks(game)
    assert set(wanted) == {"shots", "spread", "winds"}
    project.cache.unsaved |= work_out_blocks(pickle.loads(pickle.dumps(project)), "mudball", wanted)
    assert slow_blocks(game) == []
    assert printed(project) == printed(checked(folder))


def test_a_leagues_spreadsheet_is_read_again_only_when_it_has_changed(tmp_path):
    rows = "Team,Name,STR,DEX,CON,INT,WIS,CHAR\nTar,Isbet,13,12,16,9,13,15\nRope,Corin,16,13,11,6,9,8\n"
    (tmp_path / "dicepress.yaml").write_text("format: 1\ntitle: Club\n")
    (tmp_path / "teams.csv").write_text(rows)
    (tmp_path / "cup.yaml").write_text("game: talent\ntitle: Cup\nkind: knockout\nteams: [teams.csv]\n")
    first = load_project(tmp_path)
    again, _ = read_project(tmp_path, previous=first)
    assert again.leagues["cup"].teams[0][1] is first.leagues["cup"].teams[0][1]
    (tmp_path / "teams.csv").write_text(rows.replace("Tar", "Oak"))
    assert read_project(tmp_path, previous=again)[0].leagues["cup"].names == ("Oak", "Rope")
