from textwrap import dedent

import pytest

from dicepress.problems import ContentError

SENTENCE = "The referee walks the length of the ground and counts the geese. "


def crowded(rules, longest=3):
    lines = ["format: 1", "title: Crowded", "rules:"]
    for n in range(rules):
        brief = f"Start {n}. {SENTENCE * (longest if n == 7 else 3)}End {n}."
        lines.append(f"  rule_{n}: {{title: Rule {n}, text: Long., brief: {brief}}}")
    return {"game.yaml": "\n".join(lines)}


@pytest.mark.parametrize(("rules", "sides"), [(2, 1), (16, 1), (24, 2), (34, 2)])
def test_a_sheet_takes_as_few_sides_as_it_can_at_nine_points_or_more(make_project, printed, rules, sides):
    sheet = printed(make_project(crowded(rules)), "referee-sheet", paper="letter")
    assert len(sheet) == sides
    starts = [sheet.text.index(f"End {n}.") for n in range(rules)]
    assert starts == sorted(starts)
    assert sheet.smallest_letter() > 8.99


def test_marks_notes_charts_and_figures_are_nine_points_too(printed, puddleball):
    assert printed(puddleball, "referee-sheet").smallest_letter() > 8.99


def test_a_sheet_that_cannot_fit_names_the_blocks_to_cut(make_project, printed):
    with pytest.raises(ContentError, match=r"game.yaml:4:3: .* lines too long for 2 sides at 9 pt.*are 'rule_7'"):
        printed(make_project(crowded(50, longest=12)), "referee-sheet")


def test_a_figure_whose_lettering_would_be_too_small_is_refused(puddleball_with, printed):
    folder = puddleball_with({"ground.svg": '<svg viewBox="0 0 400 70"><text y="20" font-size="10">Pond</text></svg>'})
    with pytest.raises(ContentError, match=r"figure 'ground' would be under 9 pt. Give it a font-size of 14\.\d"):
        printed(folder, "referee-sheet")


@pytest.mark.parametrize(
    ("brief", "printed_as"),
    [
        ("Ties are replayed.", "Ties are replayed. (see R1 R2)"),
        ("Ties are replayed. {{ mark ties }}", "Ties are replayed. R1 (see R2)"),
        ("Replay {{ mark ties }} when dry {{ mark rain }}.", "Replay R1 when dry R2."),
        ("| Tie | Rain |\\n|-|-|\\n| replay | stop |\\n", "replay stop (see R1 R2)"),
    ],
)
def test_no_ruling_of_a_rule_goes_unmarked(make_project, printed, brief, printed_as):
    game = f"""
        format: 1
        title: G
        rulings:
          ties: {{question: Ties, choice: Replay., why: Fair.}}
          rain: {{question: Rain, choice: Stop., why: Wet.}}
        rules: {{play: {{title: Play, text: "{{{{ ruling ties }}}} {{{{ ruling rain }}}}", brief: "{brief}"}}}}
        """
    sheet = printed(make_project({"game.yaml": dedent(game)}), "referee-sheet").text.replace(" )", ")")
    assert printed_as in sheet
    assert sheet.count("(see") == printed_as.count("(see")
