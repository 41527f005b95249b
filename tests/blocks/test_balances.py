import pytest

RACE = """
    values: {head_start: 2}
    procedures:
      race:
        inputs: home_gait, away_gait
        steps: |
          home = d20 + head_start + (3 if home_gait == "run" else 0)
          away = d20 + (3 if away_gait == "run" else 0)
          winner = "home" if home > away else "away" if away > home else "draw"
          return {winner: winner, score: [home, away], length: 1, summary: ""}
    match:
      title: Race
      options:
        home_gait: {about: Home, choices: [walk, run]}
        away_gait: {about: Away, choices: [walk, run]}
      setup: "0"
      play: race(home_gait, away_gait)
    balances:
      b: {title: B, %s}
    """


def beats_by(bonus):
    return sum(ours + bonus > theirs for ours in range(20) for theirs in range(20)) / 400


@pytest.mark.parametrize("option", ["home_gait", "away_gait"])
def test_changing_ends_takes_the_home_advantage_out_of_a_tactic(game_from, option):
    table = game_from(RACE % f"cases: {{Running: {{{option}: run}}}}").block("b")
    assert (table.rows, table.columns) == (("Baseline", "Running"), ("Wins", "Loses", "Draw"))
    for row, bonus in zip(table.cells, (0, 3), strict=True):
        assert row[0].number == pytest.approx((beats_by(bonus + 2) + beats_by(bonus - 2)) / 2, abs=0.03)
    assert "change ends" in table.notes[0]
    assert "1,100 simulated runs; 95% intervals within ±3.0 points" in table.notes[1]


def test_a_case_about_neither_side_keeps_home_and_away(game_from):
    table = game_from(RACE % "cases: {Far ahead: {head_start: 9}}").block("b")
    assert (table.rows, table.columns) == (("Baseline", "Far ahead"), ("Home", "Away", "Draw"))
    assert [row[0].number for row in table.cells] == pytest.approx([beats_by(2), beats_by(9)], abs=0.03)


@pytest.mark.parametrize(
    "entry",
    [
        "cases: {A: {home_gait: walk}, B: {home_gait: run}}",
        "cases: {A: {head_start: 2}, B: {head_start: 9}}",
        "baseline: false, cases: {A: {head_start: 3}, B: {head_start: 9}}",
    ],
)
def test_no_baseline_is_added_if_there_is_one_or_none_is_wanted(game_from, entry):
    assert game_from(RACE % entry).block("b").rows == ("A", "B")
