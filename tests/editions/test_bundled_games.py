"""The bundled matches may change freely, so long as each edition is shipped."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from dicepress import bundled
from dicepress.editions.reading import read_edition
from dicepress.editions.store import Store, editions_in
from dicepress.matches.edition import edition_of
from dicepress.resolved import ResolvedProject, open_project

GAMES = sorted(path.parent.name for path in bundled.CONTENT.glob("*/game.yaml"))
RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def upgraded(tmp_path, monkeypatch):
    """A copy of the bundled games that stands in for them, to be changed as a later release would."""
    monkeypatch.setattr(bundled, "CONTENT", shutil.copytree(bundled.CONTENT, tmp_path / "installed"))
    return bundled.CONTENT


@pytest.mark.parametrize("name", GAMES)
def test_every_bundled_match_and_team_is_shipped_as_an_edition(desk_of, name):
    store = Store(desk_of(name))
    remedy = "This game's match or teams have changed. Run `python -m dicepress.editions` and commit the new files."
    assert not list(store.lacking([store.shipped], store.game.game.teams)), remedy


@pytest.mark.parametrize("name", GAMES)
def test_every_shipped_edition_still_has_its_name_and_gives_a_handout(desk_of, name):
    shipped = editions_in(Store(desk_of(name)).shipped)
    assert shipped[0][1].name.startswith("000-")
    for called, path in shipped:
        game = ResolvedProject(read_edition(path, desk_of(name))).game(name)
        assert edition_of(game).name == called
        assert game.handout(1, {}).referee


@pytest.mark.parametrize("name", GAMES)
def test_an_edition_holds_all_that_its_handout_needs(desk_of, name, user_data):
    today = desk_of(name)
    store = Store(today)
    store.is_bundled = False
    store.keep()
    [(_, path)] = editions_in(user_data / name)
    kept, now = (game.handout(2, {}) for game in (ResolvedProject(read_edition(path, today)).game(name), today))
    # Panels remember the file that they came from, so they are compared by title.
    assert replace(kept, players=(), referee=(), report=()) == replace(now, players=(), referee=(), report=())
    kept_log, log = ([(it.title, it.lines, [b.title for b in it.state]) for it in copy.report] for copy in (kept, now))
    assert kept_log == log
    assert [it.title for it in (*kept.players, *kept.referee)] == [it.title for it in (*now.players, *now.referee)]


def test_old_codes_reprint_after_an_upgrade_changes_a_match(upgraded, match, edit, user_data):
    teams = "--team", "gravel_gnashers", "--team", "mossback_maulers"
    stored = [it for it in json.loads((RELEASED / "codes.json").read_bytes()) if it["game"] == "trollball"]
    asked = [("--code", it["code"], *it["given"].split()) for it in stored]
    asked += [("--code", match("trollball", *more)[0]["code"]) for more in ((), ("--option", "surface=rough", *teams))]
    before = [match("trollball", *arguments) for arguments in asked]
    assert len(stored) >= 3 and [earlier for _, earlier in before] == [True] * len(stored) + [False] * 2
    shutil.rmtree(user_data, ignore_errors=True)

    game = upgraded / "trollball"
    edit(game / "procedures.yaml", "rolled = d100", "rolled = d20 * 5")
    edit(game / "match.yaml", "ready_trollkin: 4", "ready_trollkin: 3")
    edit(game / "match.yaml", "choices: [clear, rough]", "choices: [rough, icy, clear]")
    edit(game / "rosters.yaml", "name: Gravel Gnashers", "name: Gravel Grinders")
    for name in ("rosters.yaml", "game.yaml"):
        edit(game / name, "mossback_maulers", "moss_maulers")
    edit(game / "path.svg", "</svg>", "<g/></svg>")
    assert [match("trollball", *arguments) for arguments in asked] == [(played, True) for played, _ in before]
    assert Store(ResolvedProject(open_project(game)).game("trollball")).lacking([game / "editions"], [])


def test_a_reworded_copy_of_a_bundled_game_reprints_the_bundled_codes(match, cli, edit, tmp_path):
    before = [match("trollball", "--code", "TZK2W8-DQC06")[0], match("trollball", "--seed", 7)[0]]
    assert cli("new", "copy", "--from", "trollball").exit_code == 0
    shutil.rmtree(tmp_path / "copy/trollball/editions", ignore_errors=True)
    edit(tmp_path / "copy/trollball/procedures.yaml", "kicks in vain", "flails")
    assert [match("trollball", "--project", "copy", "--code", it["code"])[0] for it in before] == before


def test_the_installed_games_are_never_written_in(upgraded, match, user_data):
    files = sorted(upgraded.rglob("*"))
    match("talent", "--team", "gannets")
    assert not user_data.exists()
    given = "--set", "talent.fair_pitch=10", "--team", RELEASED / "given/otters.yaml", "--team", "gannets"
    first, _ = match("talent", "--project", upgraded, *given)
    assert sorted(upgraded.rglob("*")) == files
    assert match("talent", "--code", first["code"]) == (first, True)
    assert match("talent", "--code", first["code"], *given) == (first, False)


def test_a_project_keeps_its_own_editions_of_a_bundled_game(make_project, match, user_data):
    house = "game: talent\nvalues: {fair_pitch: 10}"
    folder = make_project({"dicepress.yaml": "format: 1\ngames: [talent]", "house-rules/ours.yaml": house})
    first, _ = match("talent", "--project", folder)
    (folder / "house-rules/ours.yaml").unlink()
    assert len(editions_in(folder / "editions/talent")) == 1 and not user_data.exists()
    assert match("talent", "--project", folder, "--code", first["code"]) == (first, True)


def test_a_code_of_another_game_is_refused(match, cli):
    for code in ("TZK2W8-DQC06", match("trollball")[0]["code"]):
        ran = cli("match", "talent", "--code", code)
        assert (ran.exit_code, "or it is not a match of" in ran.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "code", "score"),
    [
        ("trollball", "VFFZZ3-UT55-QEFGX0-21ZN0", [1, 1]),
        ("goblins", "VFFZZ3-UZHR-4BWHCJ", [1, 1]),
        ("goat-ball", "VFFZZ3-U3AR-4AKRK2-21ZXMZ6H", [6, 3]),
        ("talent", "VFFZZ3-U6JT-Q53MCN", [3, 1]),
        ("tnt", "VFFZZ3-U3GC-FH9HP0-Z3D", [2, 0]),
    ],
)
def test_the_layout_names_and_seal_of_a_code_never_change(match, name, code, score):
    played, _ = match(name, "--code", code)
    assert (played["code"], played["result"]["score"]) == (code, score)
