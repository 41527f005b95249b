"""Too much work is refused at its line, after a small part of it, and alike with and without the cache."""

import pytest

from dicepress import ContentError
from dicepress.cache import Cache
from dicepress.evaluation import workings
from dicepress.resolved import ResolvedProject, open_project, resolved_project

HARD = """
format: 1
title: G
procedures:
  tangle:
    inputs: x
    steps: |
      for i in range(30):
        x = (x * 101 + d1000000) % 1000000007
      return x % 7 == 0
"""


def refusal(folder, cache, **settings):
    project = ResolvedProject(open_project(folder), cache, **settings)
    with pytest.raises(ContentError) as raised:
        project.check()
    problem, *others = raised.value.problems
    assert not others
    steps = sum(
        rules.steps_taken for game in project.games.values() for rules in game.evaluator.logic.compiled.values()
    )
    return problem, steps


def test_a_huge_table_of_estimates_is_refused_after_a_few_cells(make_project):
    table = "odds: {o: {title: O, rows: {name: n, values: range(5000)}, cell: chance(tangle(n))}}"
    folder, cache = make_project({"game.yaml": HARD, "odds.yaml": table}), Cache()
    problem, steps = refusal(folder, cache)
    assert problem.where.file.endswith("odds.yaml") and "more work than one table" in problem.message
    assert steps < workings.TABLE_STEPS / 10
    assert refusal(folder, cache) == (problem, 0)


@pytest.mark.parametrize("proofing", [False, True])
def test_a_huge_balance_is_refused_after_its_trial_matches(mudball, proofing):
    busy = 'procedures: {busy: {steps: "return (10000d6 + 10000d6 + 10000d6) // 99000"}}'
    folder = mudball(
        ("play_match(setup, wind)", "play_match(setup, wind + busy())"), ("count: 200", "count: 20000"), more=busy
    )
    problem, steps = refusal(folder, Cache(), proofing=proofing)
    assert "'winds'" in problem.message and "Lower its 'count'" in problem.message
    assert steps < workings.TABLE_STEPS / 10


def cited(count):
    return "glossary:\n" + "".join(
        f"  T{n}: '{{{{ mean(60d20 + {n}) }}}}, {{{{ median(60d20 + {n}) }}}}'\n" for n in range(count)
    )


def test_a_game_stops_working_at_its_budget(make_project, monkeypatch):
    monkeypatch.setattr(workings, "GAME_STEPS", 500_000)
    folder, cache = make_project({"game.yaml": "format: 1\ntitle: G\n" + cited(200)}), Cache()
    problem, steps = refusal(folder, cache)
    assert 3 < problem.where.line < 150 and "for one game" in problem.message
    assert steps < 1_000_000
    assert refusal(folder, cache) == (problem, 0)


def test_a_figure_counts_once_however_often_it_is_cited(game_from):
    game = game_from("")
    game.line("{{ median(60d20) }}")
    steps = game.evaluator.workings.total.steps
    game.line("{{ median(60d20) | words }} {{ median(60d20) + 1 }}")
    assert game.evaluator.workings.total.steps == steps > 0


def test_a_project_stops_working_at_its_budget(make_project, monkeypatch):
    monkeypatch.setattr(resolved_project, "PROJECT_STEPS", 500_000)
    games = {f"g{number:02}/game.yaml": "format: 1\ntitle: G\n" + cited(2) for number in range(30)}
    folder, cache = make_project({"dicepress.yaml": "format: 1", **games}), Cache()
    problem, _ = refusal(folder, cache)
    assert "g0" in problem.where.file and "Split the project" in problem.message
    assert refusal(folder, cache) == (problem, 0)


def test_each_handout_has_a_budget_of_its_own(mudball, monkeypatch):
    monkeypatch.setattr(workings, "GAME_STEPS", 500_000)
    cite = '  referee:\n    - text: "{{ median(60d20 + len(setup.names) + result.length + sum(result.score)) }}"\n'
    game = ResolvedProject(open_project(mudball(("  referee:\n", cite)))).game("mudball")
    assert all(game.handout(seed, {}).referee for seed in range(5))
    assert game.evaluator.workings.total.steps == 0
