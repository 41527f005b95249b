import json

import pytest

from dicepress import UsageError
from dicepress.matches.codes import ALPHABET, Code, read_code
from dicepress.matches.setup import MatchSetup, strips
from dicepress.resolved import ResolvedProject, open_project


@pytest.fixture
def matches(cli):
    def play(folder, *arguments):
        result = cli("match", "mudball", "--project", folder, "--json", *arguments)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["matches"]

    return play


def test_a_code_reprints_its_match_with_its_options_and_team(mudball, matches):
    played = matches(mudball(), "--count", 4, "--option", "wind=3", "--team", "herons")
    assert len({match["code"] for match in played}) == 4
    assert matches(mudball(), "--code", played[2]["code"].lower().replace("-", " ")) == [played[2]]


def test_stored_codes_still_open(mudball, matches):
    [match] = matches(mudball(), "--code", "DTJ9HA-8GJ97-01")
    assert (match["result"]["score"], match["log"][1]) == ([1, 2], "Otters kicks 9 yards, needing 10.")


@pytest.mark.parametrize(("edition", "seal"), [("", "2XF4"), ("4TB", "2XF4T")])
@pytest.mark.parametrize(("options", "teams"), [((), ()), (((0, 1),), ("7K",))])
def test_any_one_wrong_character_is_caught(edition, seal, options, teams):
    code = Code(123_456_789, edition, seal, options, teams)
    text = str(code)
    assert read_code(text) == code
    places = [at for at, right in enumerate(text) if right not in "-U"]
    for slip in {text[:at] + wrong + text[at + 1 :] for at in places for wrong in ALPHABET + "U"} - {text}:
        with pytest.raises(UsageError):
            read_code(slip)


def test_a_simulated_match_is_the_printed_one(mudball):
    fixture = MatchSetup(ResolvedProject(open_project(mudball())).game("mudball"))
    for seed in range(30):
        played = fixture.play(seed)
        assert fixture.quick(seed) == (played.setup, played.result, played.events)


def test_the_players_copy_cannot_see_the_result(mudball, mistakes):
    [(text, _)] = mistakes(mudball(("{{ setup.sky }}", "{{ result.winner }}")))
    assert text.startswith("result.winner")


def test_strips_follow_their_seed(mudball):
    game = ResolvedProject(open_project(mudball())).game("mudball")
    assert strips(game, 1) == strips(game, 1) != strips(game, 2)
    assert {int(entry.removesuffix(" yd")) for entry in strips(game, 1)[0].results} <= set(range(2, 13))


def test_simulation_gives_the_same_figures_on_any_number_of_workers(mudball, cli):
    arguments = ("simulate", "mudball", "--project", mudball(), "--seed", 1, "--count", 4000, "--json", "--workers")
    one, two = (json.loads(cli(*arguments, workers).stdout) for workers in (1, 2))
    assert one == two
    low, high = one["scores"]["sides"][0]["interval"]
    assert low - 0.01 < 3 / 6 < high + 0.01
    assert sum(row["wins"] for row in one["winners"]) == 4000


def test_winning_every_simulated_match_is_not_certainty(mudball, cli):
    folder = mudball(
        ("play: play_match(setup, wind)", """play: "{winner: 'home', score: [1, 0], length: 1, summary: ''}\"""")
    )
    shown = cli("simulate", "mudball", "--project", folder, "--count", 50, "--workers", 1).stdout
    assert "home  every run  (92.9% to 100%)" in shown
    assert "1–0 (every run)" in shown
