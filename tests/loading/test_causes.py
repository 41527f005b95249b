"""One slip gives one message, at the line of the slip."""

import pytest

from dicepress.resolved import open_project

RULES = """rules:
  throwing:
    title: Throwing
    text: |
      Throw {{ rings }} rings.

      Then see {{ see wind }}.
    brief: Throw.
  scoring:
    title: Scoring
    text: Count them.
tables:
  wind:
    title: Wind
    die: d6
    rows:
      1-3: Calm
      4-6: Gale
values:
  rings: 3
"""
GAME = """format: 1
title: Quoits
book:
  - title: Play
    show: [throwing, wind]
  - title: End
    show: [scoring]
"""
FILES = {"dicepress.yaml": "format: 1", "quoits/game.yaml": GAME, "quoits/rules.yaml": RULES}
FILES["house-rules/long.yaml"] = "game: quoits\nvalues: {rings: 4}"


@pytest.mark.parametrize("name", ["quoits/game.yaml", "quoits/rules.yaml"])
def test_a_lost_indent_is_reported_at_its_own_line_and_alone(make_project, mistakes, name):
    lines = FILES[name].split("\n")
    indented = [at for at, line in enumerate(lines) if line.startswith("  ") and line[2] != "-"]
    assert len(indented) > 1
    for at in indented:
        slipped = "\n".join([*lines[:at], lines[at].lstrip(), *lines[at + 1 :]])
        [(rest, message)] = mistakes(make_project(FILES | {name: slipped}))
        assert rest == lines[at].lstrip() and "indent" in message


def test_the_message_says_how_far_to_indent(make_project, mistakes):
    pasted = RULES.replace("  scoring:\n    title: Scoring\n    text:", "scoring:\n  title: Scoring\n  text:")
    [(rest, message)] = mistakes(make_project(FILES | {"quoits/rules.yaml": pasted}))
    assert rest == "scoring:"
    assert message.startswith(
        "this line has lost its indent. Start it with 2 spaces instead of 0, and move the next 2 lines with it."
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("brief:", "breif:", "unknown key 'breif'. Did you mean 'brief'?"),
        ("brief:", "colour:", "unknown key 'colour'."),
        ("values:", "valeus:", "unknown key 'valeus'. Did you mean 'values'?"),
        ("Throw.", "Throw: twice", "this colon starts a key"),
        ("Count them.", "[Count them.", "these brackets"),
    ],
)
def test_other_slips_are_not_blamed_on_the_indent_and_have_no_knock_ons(make_project, mistakes, old, new, said):
    [(_, message)] = mistakes(make_project(FILES | {"quoits/rules.yaml": RULES.replace(old, new)}))
    assert message.startswith(said)


def test_a_cause_comes_first_and_nothing_is_told_twice(make_project, mistakes):
    changes = {"quoits/game.yaml": GAME.replace("[scoring]", "[zzz]"), "quoits/sundry.yaml": "glossary: ["}
    changes["house-rules/long.yaml"] = "game: quoits\nrules: {extra: {title: Extra, text: More.}}"
    assert [message[:22] for _, message in mistakes(make_project(FILES | changes))] == [
        "these brackets or brac",
        "there is no rule, tabl",
    ]


def test_yaml_in_the_top_folder_is_never_passed_over(make_project, mistakes, cli):
    folder = make_project(FILES | {"foundry.yaml": "name: Loot\nformula: 1d2\nresults: []"})
    assert "foundry.yaml:1:1: this file is not read" in cli("check", folder).stdout
    make_project({"more.yaml": "rules: {extra: {title: Extra, text: More.}}"})
    [(_, message)] = mistakes(folder)
    assert "belongs to no game" in message and "'game: quoits'" in message
    make_project({"more.yaml": "game: quoits\nrules: {extra: {title: Extra, text: More.}}"})
    assert "extra" in open_project(folder).game("quoits").game.rules
