import pytest

from dicepress.resolved import ResolvedProject, open_project

RUNNER = '{name: "{{ goal }}", position: runner, strength: 9}'


def test_columns_are_filled_derived_and_added_up(mudball):
    team = ResolvedProject(open_project(mudball())).game("mudball").block("herons")
    assert team.players == (("Ada", "Keeper", "12", "6", "30"), ("{{ goal }}", "Runner", "9", "4", "20"))
    assert (team.columns[-1].value, team.fields[-1].value) == ("50", "50")


@pytest.mark.parametrize(
    ("player", "at", "message"),
    [
        ("{name: Bo, position: Keeper, strength: 9}", "name: Bo", "one keeper"),
        ("{name: Bo, position: Runner, strength: 19}", "name: Bo", "Bo is too strong"),
        ("{name: Bo, position: Runer, strength: 9}", "Runer", "Did you mean 'Runner'?"),
        ("{name: Bo, position: Runner}", "name: Bo", "'strength' is missing"),
        ("{name: Bo, position: Runner, strength: 9.000}", "9.000", "not a whole number"),
        ("{name: Bo, position: Runner, strength: 9, cost: 1}", "1}", "is 20 for this position"),
        ("{name: Bo, position: Runner, strength: 9, shove: 1}", "1}", "worked out"),
        ("{name: Bo, the Bold, position: Runner, strength: 9}", "the Bold", "comma"),
    ],
)
def test_mistakes_are_reported_at_the_player(mudball, mistakes, player, at, message):
    [(text, said)] = mistakes(mudball((RUNNER, player)))
    assert text.startswith(at)
    assert message in said


def test_over_budget(mudball, mistakes):
    assert mistakes(mudball(("budget: 100", "budget: 40"))) == [("herons:", "The side is 10 over budget.")]
