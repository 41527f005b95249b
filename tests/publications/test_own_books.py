"""Books from Markdown, and tables as game books print them."""

import re

import pytest

from dicepress.layout import parts, tasks
from dicepress.layout.typesetter import Typesetter
from dicepress.loading.markdown.forecast import forecast
from dicepress.pipeline.building import build
from dicepress.pipeline.choices import Choices
from dicepress.publications import chapter
from dicepress.publications.book_sections import BookSection
from dicepress.publications.chapter import chapter_of
from dicepress.render.renderer import Renderer
from dicepress.render.theme import Settings
from dicepress.resolved import open_project
from printed_files import Printed

NAMES = [f"{first}{last}" for first in re.findall("..", "BaCeDiFoGuHaJeKiLoMu") for last in "bdgklmnprs"]
D66 = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]
RULES = (
    "# Laws\n\nSee [the tenth](#rule-10).\n\n**Wyrmsbane.** A herb.\n\n"
    + "## Rule 10 {.new-page}\nLate.\n\n## Rule 2\nEarly.\n\n"
    + "# Lists\n## Names (d100)\n"
    + "".join(f"{number}. {name}\n" for number, name in enumerate(NAMES, 1))
    + "\n## Square\n|d66|Word|\n|-|-|\n"
    + "".join(f"|{roll}|{name}o|\n" for roll, name in zip(D66, NAMES, strict=False))
    + "\n## Wordy\n|d66|Word|\n|-|-|\n"
    + "".join(f"|{roll}|{name} of the WIDE MOOR|\n" for roll, name in zip(D66, NAMES, strict=False))
)
GAME = """
format: 1
title: Moor
book:
  - file: rules.md
  - {title: Bestiary, new_page: true, columns: 1, show: [monsters, pets/Cat, long]}
rules:
  long: {title: Long, text: "One line that is much too long for a single column, about {{ see monsters/Ogre }}."}
tables:
  monsters:
    {title: Monsters, style: stats, columns: [HP, Habits], rows: {Imp: [1, ""], Ogre: [12, Sleeps all day in a ditch.]}}
  pets: {title: Pets, columns: [HP], rows: {Cat: [2]}}
sheets:
  players: {title: Player aid, sections: [{title: Foes, show: [monsters/Imp, rule_2]}]}
"""


@pytest.fixture(scope="module")
def moor(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("moor")
    (folder / "game.yaml").write_text(GAME + "id: moor")
    (folder / "rules.md").write_text(RULES)
    made = built(folder, "moor/rulebook", "moor/sheet-players")
    return Printed(made["moor/rulebook.pdf"]), Printed(made["moor/sheet-players.pdf"])


def test_links_contents_and_index_give_true_pages(moor):
    book, _ = moor
    tenth, first = book.page_of("Late."), book.page_of("A herb.")
    assert tenth == first + 1 and f"See the tenth (p. {tenth})" in book
    assert f"Rule 10 {tenth}" in book[1] and f"Rule 2 {tenth} Rule 10 {tenth}" in book
    assert f"Wyrmsbane {first}" in book and f"Ogre {book.page_of('Sleeps')}" in book
    assert book.lacks("The rules of play", "Whose rule", "More Rules") == [
        "The rules of play",
        "Whose rule",
        "More Rules",
    ]


def test_the_index_joins_a_plural_to_its_singular_and_sorts_what_it_prints(make_project, printed):
    text = "".join(f"## {it}\n{'Rain falls. ' * 300}\n\n" for it in ("Seasons", "Seasonal events", "Season", "Sea"))
    game = "format: 1\ntitle: G\nbook: [{file: a.md}]\n"
    book = printed(make_project({"game.yaml": game, "a.md": f"# Year\n{text}"}), "rulebook")
    assert any(re.search(r"Sea \d+ Seasonal events \d+ Seasons \d+, \d+", page) for page in book.texts)


def test_a_d100_of_words_fits_a_page_with_each_roll_by_its_result(moor):
    page = moor[0].page_with("1 Bab ")
    assert all(re.search(rf"\b{number} {name}\b", page.text) for number, name in enumerate(NAMES, 1))
    assert "%" not in moor[0]


def test_a_d66_is_a_square_if_its_results_fit(moor):
    book, _ = moor
    assert "2 Bano Bapo Baro Baso Cebo Cedo" in book
    assert all(f"{roll} {name} of the WIDE MOOR" in book for roll, name in zip(D66, NAMES, strict=False))


def test_rows_as_stat_blocks_in_a_chapter_of_one_column(moor):
    page = moor[0].page_with("Sleeps")
    assert "Imp HP 1 Ogre HP 12 Sleeps all day in a ditch. Cat HP 2" in page and "WIDE" not in page
    assert any(line.startswith("One line") and "Ogre" in line for line in page.lines)


def test_a_further_sheet(moor):
    assert moor[1].lacks("Player aid", "Imp", "Early.", "Ogre") == ["Ogre"]


def test_a_kept_section_is_not_split(make_project, printed):
    text = "# A\n" + "".join(
        f"## S{n}\nStart{n}.\n\n{'Some words to fill the column. ' * 22}\n\nEnd{n}.\n" for n in range(9)
    )
    game = "format: 1\ntitle: G\nbook: [{file: r.md, keep_together: true}]"
    book = printed(make_project({"game.yaml": game, "r.md": text}), "rulebook")
    for number in range(9):
        page = book.page_with(f"Start{number}.")
        assert page.box(f"Start{number}.")[0] == pytest.approx(page.box(f"End{number}.")[0], abs=2)


def test_an_edit_lays_out_only_its_own_section(make_project, session, tmp_path, monkeypatch):
    text = "# A\n" + "".join(f"## S{n}\n{f'Words of part {n}. ' * 30}\n\n" for n in range(12))
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    ordered, order = [], Typesetter._order

    def noting(self, keys, function, *arguments):
        ordered.extend(arguments[1] if function is tasks.set_galleys else ())
        order(self, keys, function, *arguments)

    monkeypatch.setattr(Typesetter, "_order", noting)
    for version in (text, text.replace("## S3\n", "## S3\nA new\nparagraph.\n\n")):
        (folder / "r.md").write_text(version)
        ordered.clear()
        with session() as opened:
            build(opened, open_project(folder), tmp_path / "out", ["project/rulebook"], Choices())
    assert [it for it in ordered if "Words of" in it.html] == [it for it in ordered if "A new" in it.html] != []


def test_an_edit_renders_only_its_own_section_and_later_ones_keep_their_lines(make_project, session, monkeypatch):
    text = "# A\n" + "".join(f"## Part {n}\nWords.\n\n" for n in range(6))
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    shown, show = [], Renderer.show
    monkeypatch.setattr(Renderer, "show", lambda self, it, *a, **k: shown.append(it.title) or show(self, it, *a, **k))
    for version in (text, text.replace("## Part 3\n", "## New\nText.\n\n## Part 3\n")):
        (folder / "r.md").write_text(version)
        shown.clear()
        with session() as opened:
            printing = opened.printing(opened.resolve(project := open_project(folder)), Settings())
            made = opened.run(chapter_of(printing, printing.project.game("project"), ()), project)
    assert shown == ["New"] and 'r.md:20:1"' in made.chapter.parts[0].items[-1].fragment.html


def test_the_long_chapters_of_a_long_book_start_pages_and_an_edit_breaks_only_its_own_again(
    make_project, session, monkeypatch, tmp_path
):
    monkeypatch.setattr(chapter, "_LONG_BOOK", 1000)
    monkeypatch.setattr(chapter, "_LONG_SECTION", 400)
    long = "Trolls throw rocks. " * 25
    text = f"# Alpha\n{long}\n\n# Beta\n{long}\n\n# Gamma\nShort.\n\n# Delta\n{long}\n"
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    broken, paginate = [], parts.paginate
    monkeypatch.setattr(parts, "paginate", lambda items, rules: broken.append(items) or paginate(items, rules))
    with session() as opened:
        for version in (text, text.replace("# Beta\n", "# Beta\nA new paragraph.\n\n")):
            (folder / "r.md").write_text(version)
            broken.clear()
            [path] = build(opened, open_project(folder), tmp_path / "out", ["project/rulebook"]).paths
    assert len(broken) == 1 and "A new paragraph." in broken[0][1].item.fragment.html
    heads = [re.findall("Alpha|Beta|Gamma|Delta", page.text) for page in list(Printed(path))[2:5]]
    assert heads == [["Alpha"], ["Beta", "Gamma"], ["Delta"]]


def test_a_draft_writes_only_the_edited_chapter_again(make_project, session, monkeypatch):
    text = "".join(f"# Part {n}\nWords of part {n}.\n\n## Rule {n}\nMore words.\n\n" for n in range(5))
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    written, write = [], BookSection._write
    monkeypatch.setattr(BookSection, "_write", lambda it, *more: written.append(it.record.title) or write(it, *more))

    def made(opened, project, quick=False):
        printing = opened.printing(opened.resolve(project, quick), Settings())
        return printing, opened.run(chapter_of(printing, printing.project.game("project"), ()), project).chapter

    with session() as opened:
        made(opened, project := open_project(folder))
    with session() as opened:  # Now the chapter comes whole from the cache.
        printing, _ = made(opened, project)
        opened.run(chapter.rehearse(printing, printing.project.game("project")), project)
        written.clear()
        (folder / "r.md").write_text(text.replace("of part 3", "on part 3"))
        _, draft = made(opened, forecast(project), quick=True)
    assert written == ["Part 3"]
    with session() as opened:
        assert made(opened, open_project(folder))[1] == draft


def test_the_credit_is_an_imprint_and_a_figure_follows_a_heading(make_project, printed):
    game = (
        "format: 1\ntitle: G\ncredit: By Ada.\nrights: Copy freely.\nfigures: {map: {title: The map, file: m.svg}}\n"
        "book: [{file: r.md, after: {one: map}}]"
    )
    files = {
        "r.md": "# One\nFirst ★ ⏵ 🟢 ⚔ ☐.\n# Two\nSecond.",
        "m.svg": '<svg viewBox="0 0 9 2"><circle r="1"/></svg>',
    }
    book = printed(make_project({"game.yaml": game, **files}), "rulebook")
    assert "Contents" in book[1] and book[1].box("Copy freely.")[1] < 60 and book.text.count("By Ada.") == 1
    assert re.search("First ★ ⏵ 🟢 ⚔ ☐ ?\\. The map Two Second", book.text) and "Symbola" in book.fonts()


def test_a_table_with_no_head_is_kept_on_a_page_with_its_heading(make_project, printed):
    rows = "".join(f"|Thing{n}|{'Some words about it. ' * 5}|\n" for n in range(10))
    text = f"# A\n{'Some words to fill the column. ' * 62}\n\n## Goods\nSee these.\n\n| | |\n|-|-|\n{rows}"
    book = printed(make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text}), "rulebook")
    assert book.page_of("fill the column") < book.page_of("See these.") == book.page_of("Thing9")


def test_lists_are_folded_in_equal_halves_and_whole_chances_have_no_decimals(make_project, printed):
    kit = "".join(f"|{name}|\n" for name in ("Awl", "Saw", "Pick", "Lantern and two flasks of oil", "Rope", "Tar"))
    rules = f"# Kit\n| |\n|-|\n{kit}\n# Sky\n|d4|Небо|\n|-|-|\n|1-3|Снег|\n|4|Тёплый ветер|"
    files = {"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md, columns: 1}]", "r.md": rules}
    page = printed(make_project(files), "rulebook").page_with("Awl")
    assert page.box("Lantern")[0] - page.box("Awl")[0] == pytest.approx(120 / 25.4 * 72 / 2, abs=4)
    assert "Снег 75%" in page and page.box("Снег")[0] == pytest.approx(page.box("Тёплый")[0], abs=1)


def test_a_drawings_labels_follow_the_language(make_project, printed):
    svg = '<svg viewBox="0 0 99 20"><text y="12" font-size="8">"Wurf" 2d6</text></svg>'
    game = "format: 1\ntitle: G\nlanguage: de\nfigures: {f: {file: f.svg}}\nbook: [{file: r.md, show: [f]}]"
    files = {"game.yaml": game, "r.md": "# Eins\n![](f.svg)", "f.svg": svg}
    assert printed(make_project(files), "rulebook").text.count("„Wurf“ 2W6") == 2
