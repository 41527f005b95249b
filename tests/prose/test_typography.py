import pytest

from dicepress.prose import CLOSE, OPEN, parse, polished


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('He said "don\'t".', "He said “don’t”."),
        ("'Hit 'em'", "‘Hit ’em’"),
        ("\"'Go,' she said, 'now'\"", "“‘Go,’ she said, ‘now’”"),
        ("3-6 and 96-00", "3–6 and 96–00"),
        ("-1, or (-2)", "−1, or (−2)"),
        ("2d6-1 and d8-d4", "2d6−1 and d8−d4"),
        ("3d6 x 10 or d4 + 1", "3d6\u00a0×\u00a010 or d4\u00a0+\u00a01"),
        ("STR - 2", "STR − 2"),
        ("this - and that", "this – and that"),
        ("-3--1", "−3 to −1"),
        ("levels 1--4---or so, with --mono", "levels 1–4—or so, with --mono"),
        ("<=1", "≤1"),
        ("a ring , then .5 of it . . . or none .", "a ring, then .5 of it . . . or none."),
        ("森を、\n歩く", "森を、歩く"),
        ("a 3-dice Goat-ball on 1996-03-30", "a 3-dice Goat-ball on 1996-03-30"),
        ("see https://example.org/1-2's", "see https://example.org/1-2's"),
        ('the range is 6" or 12".', "the range is 6″ or 12″."),
        ("5'10\" with a 10' pole in a 10'x20' room", "5′10″ with a 10′ pole in a 10′x20′ room"),
        (f'move {OPEN}0{CLOSE}" or 1½"', f"move {OPEN}0{CLOSE}″ or 1½″"),
        ('"Roll a 6" and "move 6" now" or \'take 2\'', "“Roll a 6” and “move 6″ now” or ‘take 2’"),
        ("two d6's in the '80s", "two d6’s in the ’80s"),
        ("10\u00a0ft", "10\u00a0ft"),
        ("The far barrel pays two points".replace(" ", "\u00a0"), "The far barrel pays two points"),
    ],
)
def test_typewriter_marks_are_set_properly(typed, printed):
    assert polished(typed) == printed
    assert "".join(parse(typed, inline=True).itertext()) == printed


def test_quotations_carry_across_emphasis_and_code_is_left_alone():
    root = parse('"**Roll 6**" for *Ada*\'s **6**" `"a" - 1`')
    assert "".join(root.itertext()) == '“Roll 6” for Ada’s 6″ "a" - 1'
