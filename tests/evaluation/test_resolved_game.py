from fractions import Fraction

import pytest

from dicepress import ContentError
from dicepress.cache import Cache
from dicepress.resolved import ResolvedProject, open_project, plain_text


@pytest.fixture
def game(mudball):
    return ResolvedProject(open_project(mudball())).game("mudball")


@pytest.mark.parametrize(
    ("prose", "printed"),
    [
        ("{{ side | Words }} a side", "Two a side"),
        ("{{ chance(shot()) }}, {{ chance(shot()) | fraction }}", "16.7%, 1/6"),
        ('{{ chance(shot()) with level="short", goal=goal - 2 | fraction }}', "5/18"),
        ("{{ mean(roll(kick)) * 2 }} {{ lowest(2d6) }} {{ highest(2d6) }} {{ median(2d6) }}", "14 2 12 7"),
        ('{{ lookup(positions, "Keeper").reach }}', "5"),
        ('{{ lookup(positions, "Keeper").reach with goal=20 }}', "10"),
        ("{{ see weather }} on {{ die weather }}", "Weather on d6"),
        ("{{ mudball: goal }} {{ roll roll(kick) + side }}", "10 2d6 + 2"),
        (r"\{{ goal }}", r"\{{ goal }}"),
    ],
)
def test_citations(game, prose, printed):
    assert plain_text(game.prose(prose)) == printed


def test_values_print_as_typed(mudball):
    game = ResolvedProject(open_project(mudball(more="values: {a: no, b: 010, c: +1, d: 00, e: 1:30}"))).game("mudball")
    assert game.line("{{ a }} {{ b }} {{ c }} {{ d }} {{ e }}") == "no 010 +1 00 1:30"


@pytest.mark.parametrize(
    ("citation", "at", "remedy"),
    [
        ("{{ goal | percnt }}", "percnt", "Did you mean 'percent'?"),
        ("{{ 2d6 }}", "2d6", "chance(…)"),
        ("{{ chance(2d6) }}", "2d6", "needs a test"),
        ("{{ chance(d6 > 1) + gaol }}", "gaol", "'goal'"),
        ("{{ highest(d6!) }}", "d6!", "without limit"),
        ("{{ goal with gaol=1 }}", "gaol", "'goal'"),
        ("{{ see wether }}", "wether", "'weather'"),
        ("{{ show note }}", "note", "inside itself"),
        ("{{ goal", "{{", "Close it"),
        ("{{ goal.__class__ }}", "", ""),
        ("![map](../../map.png)", "![map]", "outside the project"),
    ],
)
def test_bad_citations_are_reported_where_they_stand(mudball, mistakes, citation, at, remedy):
    more = f"rules:\n  note:\n    title: Note\n    text: |\n      First.\n      Then {citation}\n"
    [(text, message)] = mistakes(mudball(more=more))
    assert text.startswith(at)
    assert remedy in message


def test_rows_roll_dice_and_call_tables(game):
    draw = game.rules.expression("draw(weather).text")
    assert [draw.run(dice=dice).value for dice in ([5, 3], [6, 2])] == ["Rain for 3 days", "Frogs!"]
    assert [row.chance for row in game.block("weather").rows] == ["66.7%", "16.7%", "16.7%"]


def test_odds_name_their_reading(game):
    odds = game.block("shots")
    assert odds.rows == ("0", "+1", "+2")
    assert [row[0].text for row in odds.cells] == ["16.7%", "27.8%", "41.7%"]
    assert odds.all_notes == ("Reading used. Level: scores (R1).",)


def test_an_estimate_is_never_shown_as_exact(mudball):
    more = """
    procedures:
      tangle:
        steps: |
          x = 1
          for i in range(30):
            x = (x * 101 + d100) % 1000000007
          return x % 7 == 0
    odds:
      hard: {title: Hard, cells: {Chance: chance(tangle())}}
    """
    game = ResolvedProject(open_project(mudball(more=more))).game("mudball")
    [[cell]] = game.block("hard").cells
    assert cell.text.startswith("≈")
    assert cell.number == pytest.approx(1 / 7, abs=0.03)
    assert "simulated runs; 95% intervals within ±" in game.block("hard").notes[0]
    assert "trials" in game.line("{{ chance(tangle()) }}")


@pytest.mark.parametrize(
    ("stated", "holds"),
    [("1 in 6", True), ("6/36", True), ("17%", True), ("16.7%", True), ("0.17", True), ("1 in 7", False),
     ("17/100", False), ("16.6%", False), ("0.16", False)],
)  # fmt: skip
def test_claims_hold_to_the_precision_stated(mudball, mistakes, stated, holds):
    folder = mudball(("stated: 1 in 6", f"stated: {stated}"))
    if holds:
        assert ResolvedProject(open_project(folder)).game("mudball").claims()[0].stated == stated
    else:
        assert "is false" in mistakes(folder)[0][1]


def test_examples_are_narrated(game):
    assert game.block("first").lines == ("Ada kicks 11 yards, needing 10.",)


@pytest.mark.parametrize("given", ["dice: [5]", "dice: [5, 6, 1]", "dice: [5, 7]", "want: result == 3"])
def test_impossible_examples_are_errors_at_their_line(mudball, mistakes, given):
    [(text, _)] = mistakes(mudball(("dice: [5, 6]", given)))
    assert given in text or given.endswith(text.split(",")[0])


def test_nothing_written_is_left_out_of_the_book(game):
    assert [block.id for block in game.chapters()[0].blocks] == ["kicking", "positions", "first", "shots", "winds"]


def test_a_game_that_passed_is_checked_again_when_a_game_it_cites_changes(make_project, tmp_path):
    def check(values):
        game = "format: 1\ntitle: G\n"
        files = {"a/game.yaml": game + 'tagline: "{{ b: size }}"', "b/game.yaml": game + f"values: {values}"}
        ResolvedProject(
            open_project(make_project({"dicepress.yaml": "format: 1", **files})), Cache(tmp_path / "cache")
        ).check()

    check("{size: 1}")
    with pytest.raises(ContentError, match="size"):
        check("{other: 1}")


def test_the_cache_is_used_only_while_it_is_sound(mudball, tmp_path):
    def chance(*edits):
        desk = ResolvedProject(open_project(mudball(*edits)), Cache(tmp_path / "cache"))
        desk.check()
        return desk.game("mudball").evaluator.answer("chance(shot())").value

    assert chance() == Fraction(1, 6)
    assert chance(("goal: 10", "goal: 12")) == Fraction(1, 36)
    file = tmp_path / "cache/cache.sqlite"
    assert b"0x6" in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(b"0x6", b"0x7"))
    assert chance() == Fraction(1, 6)
