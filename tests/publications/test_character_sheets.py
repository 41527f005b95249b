from io import BytesIO

import pikepdf
import pytest

from dicepress import ContentError
from printed_files import Printed

GAME = """
format: 1
title: Salt Road
values: {bonus: 100}
generators:
  crew: {title: Crew, roll: "{name: 'Hand {d1000}', grit: 3d6}", count: 4}
character_sheets:
  hero:
    title: Wanderer
    from: crew
    per_page: 4
    characters:
      - {name: Жора Őrs, calling: Ψαράς, grit: 12, wounds: 2, gear: [Rope, "**Lamp**"],
         past: Owes the ferryman., arms: [{arm: Oar, die: 6}]}
      - {name: Nobody}
    parts:
      - across:
          - down:
              - fields: {calling: Calling}
              - stats:
                  guard: {label: Guard, derive: character.luck + 1}
                  grit: Grit
                  luck: {label: Luck, derive: character.grit + bonus}
          - {portrait: face, lines: 4}
      - tracks: {wounds: {label: Wounds, boxes: 3}}
      - {title: Pack, slots: gear, lines: 2}
      - {table: arms, lines: 1, columns: {arm: Arm, die: Die, most: {label: Most, derive: item.die + character.luck}}}
      - {title: Past, notes: past, lines: 7}
"""


@pytest.fixture
def game(make_project):
    return lambda old="", new="": make_project({"game.yaml": GAME.replace(old, new)})


@pytest.mark.parametrize(("per_page", "pages"), [(1, 6), (2, 3), (4, 2)])
def test_one_definition_gives_typed_and_rolled_characters(game, printed, per_page, pages):
    pdf = printed(game("per_page: 4", f"per_page: {per_page}"), "characters", paper="letter")
    assert (len(pdf), pdf.text.count("Hand "), pdf.text.count("Wanderer")) == (pages, 4, 6)
    assert pdf.lacks("Жора Őrs", "Ψαράς", "112", "113", "Oar 6 118", "2 Lamp", "Owes the ferryman.", "Nobody") == []
    assert "/AcroForm" not in pdf.objects.Root
    assert pdf.narrowest_margin() > 7
    assert pdf.smallest_letter() > 6.9


def test_every_field_of_the_blank_form_has_its_label(game, printed):
    form = printed(game(), "character-sheet")
    fields = form.objects.Root.AcroForm.Fields
    labels = ["Name", "Calling", "Guard", "Grit", "Luck", *(f"Wounds, {n}" for n in (1, 2, 3)), "Pack, 1", "Pack, 2"]
    labels += ["Arms, 1: Arm", "Arms, 1: Die", "Arms, 1: Most", *(f"Past, {n}" for n in range(1, 8))]
    assert sorted(str(it.TU) for it in fields) == sorted(labels * 4)
    assert len({str(it.T) for it in fields}) == len(fields)
    assert sum(it.FT == "/Btn" for it in fields) == 12


@pytest.mark.parametrize(("theme", "words"), [("classic", "Dvořák"), ("legible", "Жора"), ("legible", "Ψαράς")])
def test_a_field_takes_any_alphabet_of_the_fonts(game, printed, tmp_path, theme, words):
    form = printed(game("title: Salt Road", f"title: Salt Road\ntheme: {theme}"), "character-sheet")
    pdf = pikepdf.open(BytesIO(form.path.read_bytes()))
    field = next(it for it in pdf.Root.AcroForm.Fields if it.TU == "Name")
    field.V, pdf.Root.AcroForm.NeedAppearances = words, True
    pdf.save(tmp_path / "filled.pdf")
    box = [float(side) for side in field.Rect]
    assert form[0].ink(box, form.by_poppler()) == 0
    assert form[0].ink(box, Printed(tmp_path / "filled.pdf").by_poppler()) > 40


def test_text_that_cannot_fit_names_the_character_and_the_field(game, printed):
    with pytest.raises(ContentError, match=r"game.yaml:13:.*'Жора Őrs' does not fit .* Shorten 'past'"):
        printed(game("Owes the ferryman.", "word " * 900), "characters")


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("grit: 12", "grit: 12, calin: A", "calin", "Did you mean 'calling'?"),
        ("grit: 12", "grit: 12, luck: 3", "luck: 3", "is worked out for you"),
        ("wounds: 2", "wounds: 4", "4,", "from 0 to 3"),
        ("character.grit + bonus", "character.guard", "character.", "worked out from itself"),
        ("character.grit + bonus", "character.grti", "", "Did you mean 'grit'?"),
        ("slots: gear", "slots: past", "past", "has 'past' twice"),
        ("slots: gear", "slots: gear, notes: more", "", "just one of"),
        ("slots: gear", "slot: gear", "slot", "Did you mean 'slots'?"),
        ("per_page: 4", "per_page: 3", "3", "1, 2 or 4"),
    ],
)
def test_mistakes_are_told_at_their_place(game, mistakes, old, new, place, words):
    [(found, message)] = mistakes(game(old, new))
    assert words in message
    assert found.startswith(place)
