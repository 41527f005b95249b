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


def test_rewording_keeps_a_code_and_changing_a_rule_stops_it(mudball, matches, cli):
    [match] = matches(mudball())
    reworded = mudball(("A kick goes", "Kicks go"), ("{who} kicks", "{who} boots"), ("budget: 100", "budget: 99"))
    assert matches(reworded, "--code", match["code"])[0]["result"] == match["result"]
    for edit in (("goal: 10", "goal: 11"), ("yards > goal", "yards >= goal"), ("Crows, Frogs", "Crows, Frogs, Eels")):
        result = cli("match", "mudball", "--project", mudball(edit), "--json", "--code", match["code"])
        assert (result.exit_code, "have changed" in result.stderr) == (1, True)


def test_any_one_wrong_character_is_caught():
    code = str(Code(123_456_789, "2XF4", ((0, 1),), ("7K",)))
    assert str(read_code(code)) == code
    slips = [code[:at] + wrong + code[at + 1 :] for at, right in enumerate(code) if right != "-" for wrong in ALPHABET]
    for slip in set(slips) - {code}:
        with pytest.raises(UsageError):
            read_code(slip)


def test_a_simulated_match_is_the_printed_one(mudball):
    fixture = MatchSetup(ResolvedProject(open_project(mudball())).game("mudball"))
    for seed in range(30):
        assert fixture.quick(seed) == fixture.play(seed)[1:4]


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
