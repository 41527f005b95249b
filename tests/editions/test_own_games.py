"""Codes of a user's own game, printed and then reprinted after its files have changed."""

import json
import re
import shutil

import pypdfium2
import pytest
from PIL import Image

import dicepress
from dicepress.editions import keep_editions, setup_and_seeds
from dicepress.resolved import ResolvedProject, open_project

CHEERS = [
    ("  rounds: 6", "  rounds: 6\n  crowd: 40\n  gate: 75"),
    ("      score = [0, 0]", '      score = [0, 0]\n      say "A crowd of {crowd} waits."'),
    ("The sky:", "Entry is {{ gate | words }} pence. The sky:"),
]
FIRST_RELEASE = "DTJ9HA-8GJ97-01"


def handout(folder, code=None, **more):
    game = ResolvedProject(open_project(folder, **more)).game("mudball")
    setup, [seed] = setup_and_seeds(game, 1, 1, code, {}, ())
    return setup.handout(seed)


def kept(folder):
    return sorted(path.name for path in (folder / "editions").iterdir())


def squeezed(text):
    return re.sub(r"[\s\-\ufffe]", "", text)


def words_in(path):
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return squeezed("".join(page.get_textpage().get_text_range() for page in pages))


@pytest.mark.parametrize(
    "change",
    [
        ("goal: 10", "goal: 11"),
        ("yards > goal", "yards < goal"),
        ("Crows, Frogs", "Crows, Frogs, Eels"),
        ("crowd: 40", "crowd: 41"),
        ("gate: 75", "gate: 5"),
        ("A crowd of", "A crowd of 2 dogs and"),
        ("choices: [0, 3]", "choices: [3]"),
        ("    readings: {scores", "    default: short\n    readings: {scores"),
        ("strength: 12", "strength: 13"),
        ("  herons:", "  egrets:"),
        ("budget: 100", "budget: 10"),
        ("  play: play_match(setup, wind)", "  play: not_written_yet(setup)"),
    ],
    ids=lambda change: change[1],
)
def test_a_code_reprints_its_match_after_a_change_and_says_so(mudball, match, change):
    game = "mudball", "--project", mudball(*CHEERS)
    first, earlier = match(*game, "--option", "wind=3", "--team", "herons")
    assert not earlier
    mudball(*CHEERS, change)
    assert match(*game, "--code", first["code"]) == (first, change[0] != "  herons:")


def test_rewording_changes_no_code_and_keeps_no_new_edition(mudball, match):
    folder = mudball()
    first, _ = match("mudball", "--project", folder, "--seed", 1)
    before = kept(folder)
    mudball(
        ("A kick goes", "Kicks go"),
        ("{who} kicks", "{who} boots"),
        ("      score = [0, 0]", "      # Home first.\n\n      score = [0, 0]"),
        ("The sky:", "Overhead:"),
        ("about: Wind", "about: Breeze"),
        ("count: 200", "count: 300"),
    )
    again, earlier = match("mudball", "--project", folder, "--code", first["code"])
    assert not earlier
    assert again == {**first, "log": [line.replace("kicks", "boots") for line in first["log"]]} != first
    assert match("mudball", "--project", folder, "--seed", 1)[0] == again
    assert kept(folder) == before


def test_each_of_many_editions_reprints_its_own_numbers(mudball):
    folder, printed = mudball(*CHEERS), []
    for crowd in range(40):
        mudball(*CHEERS, ("crowd: 40", f"crowd: {crowd}"))
        printed.append(dicepress.load(folder).match("mudball", seed=1))
    games = dicepress.load(folder)
    again = [games.match("mudball", code=played.code) for played in printed]
    assert again == printed
    assert [played.earlier_rules for played in again] == [True] * 39 + [False]
    assert len({played.code for played in printed}) == len(kept(folder)) == 40


@pytest.mark.parametrize(
    "change", [("crowd: 40", "crowd: -40"), ("gate: 75", "gate: 5"), ("goal: 10", "goal: 3"), ("Otters", "Stoats")]
)
def test_without_its_edition_a_changed_match_stops(mudball, match, cli, change):
    folder = mudball(*CHEERS)
    first, _ = match("mudball", "--project", folder)
    shutil.rmtree(folder / "editions")
    ran = cli("match", "mudball", "--project", mudball(*CHEERS, change), "--code", first["code"])
    assert ran.exit_code == 1
    assert f"Match {first['code']} cannot be reprinted: the rules that it was played under cannot be" in ran.stderr
    assert "editions" in ran.stderr


def test_without_its_edition_a_match_that_the_change_left_alone_reprints(mudball, match):
    folder = mudball()
    first, _ = match("mudball", "--project", folder)
    shutil.rmtree(folder / "editions")
    mudball(("budget: 100", "budget: 99"), ("yards > goal", "goal < yards"), ("choices: [0, 3]", "choices: [0, 3, 5]"))
    assert match("mudball", "--project", folder, "--code", first["code"]) == (first, True)


def test_house_rules_settings_and_team_files_need_not_be_given_again(mudball, match, tmp_path):
    house, team = tmp_path / "house.yaml", tmp_path / "team.yaml"
    house.write_text("game: mudball\nprocedures:\n  shot: {steps: return d6 > 2}")
    players = "[{name: Żółć, position: Runner, strength: 3}]"
    team.write_text(f"game: mudball\nteams:\n  us: {{roster: squad, name: Us, players: {players}}}", "utf-8")
    game = "mudball", "--project", mudball()
    first, _ = match(*game, "--house", house, "--team", team, "--team", "herons", "--set", "mudball.rounds=9")
    assert first["result"]["length"] == 9
    assert match(*game, "--code", first["code"]) == (first, True)


def test_a_missing_team_is_named_as_the_cause(mudball, match, cli):
    folder = mudball()
    first, _ = match("mudball", "--project", folder, "--team", "herons")
    next((folder / "editions").glob("team-herons-*")).unlink()
    ran = cli("match", "mudball", "--project", mudball(("strength: 12", "strength: 3")), "--code", first["code"])
    assert (ran.exit_code, "a team that it was played under" in ran.stderr) == (1, True)


def test_the_handout_is_printed_as_it_was_with_a_line_that_says_so(mudball, cli, edit, tmp_path):
    panels = '    - text: "See {{ see kicking }}. {{ ruling level }}\\n\\n![A ball](art/ball.png)"\n    - show: well\n'
    folder = mudball(
        *CHEERS,
        ("  referee:", panels + "  referee:"),
        drawings="figures:\n  well: {title: The well, file: art/well.svg}\nvalues: {depth: 31}",
    )
    (folder / "art").mkdir()
    Image.new("L", (80, 30)).save(folder / "art/ball.png")
    text = '<text x="5" y="20" font-family="Alegreya Sans" font-size="9">{{ depth }} feet deep</text>'
    (folder / "art/well.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 30">{text}</svg>')
    house = tmp_path / "house.yaml"
    dogs = "dogs: {title: Dogs, text: 7 at most.}"
    house.write_text(f"game: mudball\ntitle: Club\nvalues: {{side: 3, level: short}}\nrules:\n  {dogs}")
    code = handout(folder, house=[house]).code
    shutil.rmtree(folder / "art")
    (folder / "drawings.yaml").unlink()
    ran = cli("match", "mudball", "--project", mudball(("goal: 10", "goal: 4")), "--code", code, "--out", "out")
    assert ran.stdout.startswith("This match was played under earlier rules"), ran.stderr
    printed = words_in(tmp_path / f"out/mudball/match-{code}.pdf")
    assert printed.count(squeezed("Played under earlier rules")) == 2
    was = ["seventy-five pence", "See Kicking", "must beat the distance", "A ball", "31 feet deep", "Club – Side: 3"]
    assert [words for words in (*was, "7 at most", "needing 10", code) if squeezed(words) not in printed] == []


def test_a_number_cited_from_another_game_never_changes_under_a_code(mudball, make_project, match, cli, edit):
    mudball(("The sky:", "{{ fair: fee }} pence. The sky:"))
    folder = make_project({"dicepress.yaml": "format: 1", "fair/game.yaml": "format: 1\ntitle: F\nvalues: {fee: 3}"})
    first, _ = match("mudball", "--project", folder)
    assert dicepress.load(folder).match("mudball", code=first["code"]).code == first["code"]
    edit(folder / "fair/game.yaml", "3", "4")
    assert cli("match", "mudball", "--project", folder, "--code", first["code"]).exit_code == 1


def test_a_first_release_code_outlives_a_change_once_a_build_has_kept_its_rules(mudball, match):
    keep_editions(ResolvedProject(open_project(mudball())))
    changed = mudball(("goal: 10", "goal: 2"))
    played, earlier = match("mudball", "--project", changed, "--code", FIRST_RELEASE)
    assert (played["code"], played["result"]["score"], earlier) == (FIRST_RELEASE, [1, 2], True)


def test_a_first_release_code_keeps_its_rules_when_it_is_reprinted(mudball, match):
    first, earlier = match("mudball", "--project", mudball(), "--code", FIRST_RELEASE)
    assert not earlier
    assert match("mudball", "--project", mudball(*CHEERS), "--code", FIRST_RELEASE) == (first, True)


@pytest.mark.parametrize("name", ["mudball/handouts", "fanzine-1"])
def test_a_code_that_a_build_prints_outlives_a_change(mudball, make_project, match, tmp_path, name):
    mudball()
    issue = "masthead: Mud\nnumber: 1\narticles: [{title: A match, text: '{{ match mudball 4 wind=3 }}'}]"
    folder = make_project({"dicepress.yaml": "format: 1", "fanzines/1.yaml": issue})
    printed = words_in(dicepress.load(folder).build(tmp_path / "out", only=[name])[0])
    code = re.search(r"Match(\w{6}U\w{9}(01)?)", printed)[1]
    mudball(("goal: 10", "goal: 2"))
    played, earlier = match("mudball", "--project", folder, "--code", code)
    assert earlier and squeezed(played["result"]["summary"]) in printed


def test_a_preview_writes_nothing_in_the_project_but_its_codes_reprint(mudball, user_data):
    game = ResolvedProject(open_project(mudball())).game("mudball")
    for _ in range(2):
        keep_editions(game.project, preview=True)
    folder = mudball(("goal: 10", "goal: 2"))
    assert not (folder / "editions").exists()
    assert len(list((user_data / "mudball").iterdir())) == 1
    assert handout(folder, game.handout(1, {}).code).log == game.handout(1, {}).log


@pytest.mark.parametrize("obstacle", ["file", "link"])
def test_a_folder_that_cannot_be_used_gives_way_to_the_users_own(mudball, match, tmp_path, obstacle):
    folder, outside = mudball(), tmp_path / "outside"
    outside.mkdir()
    (folder / "editions").symlink_to(outside) if obstacle == "link" else (folder / "editions").write_text("Mine.")
    first, _ = match("mudball", "--project", folder)
    assert list(outside.iterdir()) == []
    assert match("mudball", "--project", mudball(("goal: 10", "goal: 2")), "--code", first["code"]) == (first, True)


def test_a_match_is_still_played_where_nothing_can_be_written(mudball, tmp_path, caplog):
    folder = mudball()
    for path in (folder / "editions", tmp_path / "user-data"):
        path.write_text("In the way.")
    assert dicepress.load(folder).match("mudball").result["length"] == 6
    assert "reprint only while the rules stay as they are" in caplog.text


def test_editions_move_with_the_games_folder(mudball, match, tmp_path):
    first, _ = match("mudball", "--project", mudball())
    moved = mudball(("goal: 10", "goal: 2")).rename(tmp_path / "bogball")
    assert match("bogball", "--project", moved, "--code", first["code"]) == (first, True)


def without(key):
    return lambda stored: json.dumps({**stored, "game": {**stored["game"], key: {}}})


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: json.dumps(stored)[:-9],
        lambda stored: "",
        lambda stored: "[1, null]",
        lambda stored: "[" * 100_000,
        lambda stored: "[" * 200 + "]" * 200,
        lambda stored: " " * 6_000_000,
        lambda stored: json.dumps({**stored, "game": {**stored["game"], "format": 2}}),
        lambda stored: json.dumps({**stored, "house": [{"title": "A", "section": "game", "id": "b"}]}),
        without("match"),
        without("tables"),
    ],
)
def test_a_damaged_edition_is_named_and_stops_only_its_own_codes(mudball, match, cli, damage):
    folder = mudball()
    first, _ = match("mudball", "--project", folder)
    [path] = (folder / "editions").iterdir()
    path.write_text(damage(json.loads(path.read_bytes())))
    ran = cli("match", "mudball", "--project", mudball(("goal: 10", "goal: 2")), "--code", first["code"])
    assert (ran.exit_code, path.name in ran.stderr, "cannot be reprinted" in ran.stderr) == (1, True, True)
    second, _ = match("mudball", "--project", folder)
    assert match("mudball", "--project", folder, "--code", second["code"]) == (second, False)


def test_an_edited_edition_cannot_print_another_number(mudball, match, cli, edit):
    folder = mudball(*CHEERS)
    first, _ = match("mudball", "--project", folder)
    edit(next((folder / "editions").iterdir()), '"75"', '"76"')
    assert cli("match", "mudball", "--project", mudball(), "--code", first["code"]).exit_code == 1
