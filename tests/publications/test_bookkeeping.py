"""Whose rule is whose can be looked up, but is printed once and stays out of the way."""

import pytest

GAME = """
    format: 1
    title: Tag
    book:
      - {title: How to Play, show: [in_brief]}
      - {title: Running, show: [running, can_do, out_of_breath, speeds]}
      - {title: Borrowed, show: [rolling, resting]}
    rules:
      in_brief: {title: In brief, kind: summary, text: "Just {{ see running as run }}."}
      running: {title: Sprints, text: "Run. {{ ruling pace }}"}
      can_do: {title: What a runner can do, text: Run.}
      out_of_breath: {title: Puff and Blow, index_title: false, index: [Stamina], text: Stop.}
      rolling: {title: Rolls, origin: host, text: Roll.}
      resting: {title: Rests, origin: host, text: Rest.}
    rulings:
      pace: {title: Pace, question: Fast?, readings: {quick: Go like a hare., slow: Go like a snail.}, why: It is fun.}
      shoes: {question: Shoes?, choice: Go barefoot., why: It is cheap.}
    procedures:
      run: {steps: 'return roll(d6) + (2 if pace == "quick" else 0)'}
    odds:
      speeds: {title: Speeds, distribution: run()}
    claims:
      plain: {text: Legs to a runner, figure: 1 + 1, stated: 2, printed: false}
      exact: {text: A run of three, figure: chance(run() == 3), stated: 1/6}
      rounded: {text: A run of eight, figure: chance(run() == 8), stated: 17%}
      better: {text: Running beats standing, figure: mean(run()), above: 0}
"""


@pytest.fixture
def book(make_project, printed):
    return lambda **more: printed(make_project({"tag/game.yaml": GAME}) / "tag", "rulebook", **more)


def test_a_choice_is_printed_once_and_its_ruling_says_where(book):
    pdf = book()
    assert [pdf.text.count(it) for it in ("Go like a hare", "Go like a snail", "Go barefoot")] == [1, 1, 1]
    assert f"See Sprints (p. {pdf.page_of('Go like a hare')}). It is fun." in pdf


def test_a_table_of_odds_spells_out_its_readings_only_if_they_are_changed(book):
    assert "Speeds R1" in book() and "Reading used" not in book()
    assert "Reading used. Pace: slow (R1)." in book(changes=["tag.pace=slow"])


def test_a_claim_prints_its_figure_once_unless_it_is_only_a_check(book):
    pdf = book()
    assert "A run of eight: 16.7% (stated as 17%)" in pdf and "Running beats standing: 5.5" in pdf
    assert "A run of three: 1/6 A run" in pdf and "Legs to a runner" not in pdf


def test_a_tag_that_a_whole_chapter_shares_is_on_its_title(book):
    text = book().text.lower()
    assert "borrowed host" in text and "rolls host" not in text


def test_the_index_leaves_out_questions_summaries_and_titles_that_ask_to_be(book):
    index = book()[-2] if "Stamina" in book()[-2] else book()[-3]
    assert "Stamina" in index and "Sprints" in index
    assert not any(words in index for words in ("What a runner", "Puff", "In brief"))
