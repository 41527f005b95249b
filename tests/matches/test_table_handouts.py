"""What makes a handout work at the table: sides, state, story, odds, and options that cannot apply."""

import json
import shutil
from fractions import Fraction
from random import Random

import pytest

import dicepress
from dicepress import ContentError, UsageError
from dicepress.evaluation.records import NAME_END, NAME_STARTS
from dicepress.matches.betting import Bookmaker, price
from dicepress.matches.setup import MatchSetup
from dicepress.render.match_log import spans
from dicepress.resolved import ResolvedProject, open_project
from dicepress.words import ENGLISH
from printed_files import Printed

GAME = """
format: 1
title: Tug
tables:
  grips: {title: Grips, key: Name, columns: [Grip], rows: {Ann: [1], Bo: [1], Maren: [1]}}
rosters:
  crew: {title: Crew, lines: 2, columns: {name: {label: Name}}}
teams:
  oxen: {roster: crew, name: Oxen, players: [{name: Ann}, {name: Maren}]}
  mules: {roster: crew, name: Mules, players: [{name: Bo}, {name: Maren}]}
match:
  title: A tug
  options:
    occasion: {about: Occasion, choices: [any, fair]}
    pace: {about: Pace, choices: [full, quick]}
    tactic: {about: Tactic, choices: [steady, wild], when: pace == "full", why: Quick tugs have no tactics.}
    bribe: {about: Bribe, choices: [0, 6], secret: true}
  setup: new_match(teams)
  play: tug(setup, bribe)
  story: {stakes: setup.prize.text}
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players: [{text: "For {{ setup.prize.text }}, with an edge of {{ setup.edge }}."}]
  state: [{text: "Standing at {{ state.lead }} after {{ state.pull }}."}]
procedures:
  new_match:
    inputs: teams
    steps: |
      rolled = [{name: "Reds", players: [{name: "Ann"}]}, {name: "Blues", players: [{name: "Bo"}]}]
      return {sides: teams + rolled[len(teams):], prize: {text: "a ham"}, edge: d3 - 2, judge: {name: "Ann"}}
  tug:
    inputs: setup, bribe
    steps: |
      lead = 0
      home, away = setup.sides
      for pull in [1, 2]:
        heading "Pull {pull}"
        say "{home.players[-pull % len(home.players)].name} heaves at {away.players[-1].name}'s end."
        lead = d6 - d6 + setup.edge + bribe
        emit state(pull=pull, lead=lead)
      say "{setup.judge.name} gives {setup.prize.text}."
      winner = "home" if lead > 0 else "away" if lead < 0 else "draw"
      return {winner: winner, score: [lead, 0], length: 2, summary: "{away.name} go home."}
"""


@pytest.fixture
def tug(tmp_path):
    def make(*edits):
        text, folder = GAME, tmp_path / "project"
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (folder / "tug").mkdir(parents=True, exist_ok=True)
        (folder / "dicepress.yaml").write_text("format: 1\ntitle: Tugs\n")
        (folder / "tug/game.yaml").write_text(text)
        return folder

    return make


def match_in(folder, options=None, teams=()):
    return MatchSetup(ResolvedProject(open_project(folder)).game("tug"), options, teams)


def lines_of(handout):
    """With a home name in angle brackets, and an away name in braces."""
    marks = str.maketrans(NAME_STARTS + NAME_END, "<{|")
    return [line.translate(marks) for passage in handout.report for line in passage.lines]


def test_a_name_that_both_sides_have_shows_the_right_one(tug):
    assert lines_of(match_in(tug(), teams=["oxen", "mules"]).handout(1)) == [
        "<Maren (home)| heaves at {Maren's (away)| end.",
        "<Ann| heaves at {Maren's (away)| end.",
        "Ann gives a ham.",  # The judge is on neither side.
    ]


def test_twins_are_told_apart_in_the_heading_and_the_result(tug):
    handout = match_in(tug(), teams=["oxen", "oxen"]).handout(1)
    assert (handout.heading, handout.summary) == ("Oxen (home) v Oxen (away)", "Oxen (away) go home.")


def test_a_game_that_looks_names_up_keeps_its_log_and_no_side_is_guessed(tug):
    folder = tug(("lead = 0", "lead = lookup(grips, setup.sides[0].players[1].name).grip"))
    match = match_in(folder, teams=["oxen", "mules"])
    assert lines_of(match.handout(1))[:2] == ["Maren heaves at Maren's end.", "<Ann| heaves at Maren's end."]


def test_the_sides_may_be_any_parts_of_the_setup(tug, mistakes):
    folder = tug(("  story:", '  sides: "[setup.judge, setup.sides[1].players]"\n  story:'))
    assert lines_of(match_in(folder).handout(1))[1:] == ["Ann heaves at {Bo's| end.", "<Ann| gives a ham."]
    [(text, _)] = mistakes(tug(("  story:", '  sides: "[setup.judge]"\n  story:')))
    assert text.startswith("[setup.judge]")


def test_brackets_in_a_name_are_not_dice():
    marked = f"{NAME_STARTS[0]}Bo (2){NAME_END} leads 1-0 ({NAME_STARTS[1]}Al{NAME_END} 7)."
    assert spans(marked, ENGLISH) == [
        ("Bo (2)", "home"), (" leads ", ""), ("1–0", "score"), (" ", ""),
        ("(", "dice"), ("Al", "away dice"), (" 7)", "dice"), (".", ""),
    ]  # fmt: skip


def test_the_state_stands_where_it_was_emitted_and_only_on_the_referees_copy(tug, tmp_path):
    games = dicepress.load(tug())
    first, second = (event["lead"] for event in games.match("tug", seed=3).events)
    players, referee = Printed(games.print_matches("tug", tmp_path / "out", seed=3, duplex=False)[0]).texts
    told = f"end. Standing at {first} after 1. Pull 2 Ann heaves at Bo’s end. Standing at {second} after 2. Ann gives"
    assert told.replace("-", "−") in referee
    assert "Standing" not in players


def test_options_that_say_nothing_are_not_printed(tug):
    folder = tug()
    assert match_in(folder).handout(1).settings == ("Pace: full", "Tactic: steady")
    assert match_in(folder, {"occasion": "fair", "pace": "quick"}).handout(1).settings == (
        "Occasion: fair",
        "Pace: quick",
    )


def test_a_missing_option_does_not_betray_a_secret(tug):
    folder = tug(('when: pace == "full"', "when: bribe == 0"))
    assert match_in(folder, {"bribe": 6}).handout(1).settings == match_in(folder).handout(1).settings


def test_a_figure_can_draw_the_state(tug, tmp_path):
    figure = "figures: {rope: {title: Rope, file: rope.svg, data: {pull: state.pull}}}\nprocedures:"
    folder = tug(("state: [", "state: [{show: rope}, "), ("procedures:", figure))
    (folder / "tug/rope.svg").write_text(
        '<svg viewBox="0 0 200 20"><text y="15" font-size="10">Knot {{ pull }}</text></svg>'
    )
    games = dicepress.load(folder)
    games.check()
    assert "Knot 2" in Printed(games.print_matches("tug", tmp_path / "out", seed=1)[0]).text


def test_an_option_that_cannot_apply_is_refused_with_the_reason(tug, cli, mistakes):
    for command in ("match", "simulate"):
        refused = cli(command, "tug", "--project", tug(), "--option", "pace=quick", "--option", "tactic=wild", "--json")
        assert refused.exit_code == 2
        assert "tactic=wild would do nothing here. Quick tugs have no tactics." in refused.stderr
    balance = "balances: {b: {title: B, cases: {Odd: {pace: quick, tactic: wild}}}}\nprocedures:"
    [(text, _)] = mistakes(tug(("procedures:", balance)))
    assert text.startswith("wild")


def test_a_story_changes_only_the_words_and_its_code_reprints_it(tug, cli):
    folder = tug()

    def played(*arguments):
        return json.loads(cli("match", "tug", "--project", folder, "--json", *arguments).stdout)["matches"][0]

    plain, told = played("--seed", 5), played("--seed", 5, "--story", "stakes=the  mayor’s hat")
    assert told["log"][-1] == "Ann gives the mayor’s hat."
    assert (told["events"], told["log"][:-1]) == (plain["events"], plain["log"][:-1])
    assert played("--code", told["code"]) == told
    assert played("--code", plain["code"]) == plain
    tug(("d6 - d6", "d8 - d8"))
    assert played("--code", told["code"]) == told


def test_a_story_that_was_not_kept_can_be_given_again(tug):
    folder, story = tug(), {"stakes": "a pie", "occasion": "fair"}
    played = dicepress.load(folder).match("tug", seed=1, story=story)
    shutil.rmtree(folder / "tug/editions")
    with pytest.raises(ContentError, match="the story that it was played under cannot be found"):
        dicepress.load(folder).match("tug", code=played.code)
    assert dicepress.load(folder).match("tug", code=played.code, story=story) == played
    with pytest.raises(UsageError, match="holds its match's story"):
        dicepress.load(folder).match("tug", code=played.code, story={"stakes": "a tart"})


def test_a_story_that_does_not_fit_is_refused(tug, mistakes):
    with pytest.raises(UsageError, match=r"has no 'steaks'.*stakes"):
        dicepress.load(tug()).match("tug", story={"steaks": "a pie"})
    [(text, _)] = mistakes(tug(("{stakes: setup.prize.text}", "{stakes: setup.edge}")))
    assert text.startswith("setup.edge")


@pytest.mark.parametrize(("side", "edge"), [("home", 1), ("away", -1)])
def test_the_referee_can_ask_for_a_favourite(tug, side, edge):
    games = dicepress.load(tug())
    played = [games.match("tug", seed=seed, story={"favoured": side}) for seed in range(6)]
    assert {it.setup["edge"] for it in played} == {edge}
    assert games.match("tug", code=played[0].code) == played[0]


def test_odds_are_for_the_rolled_sides_and_blind_to_secrets(tug):
    folder = tug()
    honest, bribed = Bookmaker(match_in(folder)), Bookmaker(match_in(folder, {"bribe": 6}))
    exact = {-1: 10 / 36, 0: 15 / 36, 1: 21 / 36}
    edges = {honest.match.set_up(Random(seed))["edge"]: seed for seed in range(20)}
    assert edges.keys() == exact.keys()
    for edge, seed in edges.items():
        assert honest.wins(seed) == bribed.wins(seed)
        assert honest.wins(seed)["home"] / 400 == pytest.approx(exact[edge], abs=0.06)
    assert len({honest.key(seed) for seed in range(20)}) == 3


def test_two_given_teams_are_simulated_once(tug):
    bookmaker = Bookmaker(match_in(tug(), teams=["oxen", "mules"]))
    assert len({bookmaker.key(seed) for seed in range(20)}) == 1


def test_odds_that_would_betray_a_secret_are_refused(tug):
    folder = tug(("setup: new_match(teams)", "setup: new_match(teams[bribe:])"))
    with pytest.raises(UsageError, match="'bribe' shapes the sides"):
        Bookmaker(match_in(folder, {"bribe": 6}))


def test_the_players_copy_prints_the_odds(tug, tmp_path):
    paths = dicepress.load(tug()).print_matches("tug", tmp_path, seed=1, teams=["oxen", "mules"], odds=True)
    page = Printed(paths[1]).texts[0]
    assert "1,000 other matches" in page
    assert "Oxen Mules Draw" in page
    assert page.count("against") == 3


@pytest.mark.parametrize(
    ("chance", "odds"),
    [
        ("0.51", "evens"),
        ("0.4", "6 to 4 against"),
        ("0.75", "3 to 1 on"),
        ("0.0025", "100 to 1 against"),
        ("0", "no bets"),
    ],
)
def test_prices(chance, odds):
    assert price(Fraction(chance), ENGLISH) == odds


@pytest.mark.parametrize(
    ("claim", "printed"),
    [
        ("figure: mean(2d6), above: mean(d12)", ("higher", "7.0 against 6.5")),
        ("figure: chance(d6 == 1), below: 20%", ("under 20%", "16.7%")),
        ("case: {bribe: 6}, above: 90%", ("over 90%", "≈9")),
        ("case: {}, beats: {bribe: 6}, winner: away", ("higher", "≈4")),
    ],
)
def test_a_comparison_that_holds_is_printed(tug, claim, printed):
    folder = tug(("procedures:", f"claims: {{tip: {{text: A tip, {claim}}}}}\nprocedures:"))
    [checked] = match_in(folder).game.claims()
    assert (checked.stated, checked.computed[: len(printed[1])]) == printed


@pytest.mark.parametrize(
    ("claim", "fault"),
    [
        ("figure: mean(2d6), above: 7", "is false"),
        ("case: {}, beats: {bribe: 6}", "is false"),
        ("case: {}, above: 35%, count: 40", "may be only luck"),
        ("case: {}, beats: {occasion: fair}", "may be only luck"),
        ("case: {}, stated: 42%", "can only be estimated"),
        ("case: {bribes: 6}, above: 1%", "no option, value or switch 'bribes'"),
        ("case: {}, below: 50%, winner: hoem", "no match was won by 'hoem'"),
        ("figure: mean(d6)", "needs one of"),
        ("above: 3", "needs either"),
    ],
)
def test_a_comparison_must_be_beyond_doubt(tug, claim, fault):
    with pytest.raises(ContentError, match=fault):
        dicepress.load(tug(("procedures:", f"claims: {{tip: {{text: A tip, {claim}}}}}\nprocedures:"))).check()
