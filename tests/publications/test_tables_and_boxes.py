"""No table changes its meaning to fit a page, and nothing that belongs together is parted."""

import re

import pytest

from printed_files import Printed

HEAD = "format: 1\ntitle: Marsh\n"
BIRDS = "Bittern Sandpiper Cormorant Oystercatcher Shearwater Turnstone Guillemot Razorbill".split()  # noqa: SIM905


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("across", [4, 8, 16])
def test_a_folded_table_keeps_each_result_beside_its_own_roll(make_project, printed, across, large):
    birds = dict(enumerate(BIRDS * 4, 1))
    rows = ([f"{roll} | {birds[roll]}" for roll in range(first, 2 * across + 1, 2)] for first in (1, 2))
    table = "\\n".join(f"| {' | '.join(row)} |" for row in (["Roll | Bird"] * across, ["-|-"] * across, *rows))
    rules = f'rules: {{a: {{title: A, text: "{table}\\n\\nMore."}}, b: {{title: B, text: Other.}}}}'
    book = printed(make_project({"game.yaml": HEAD + rules}), "rulebook", large=large)
    pairs = re.findall(rf"(\d+) ?(?:Bird: ?)?({'|'.join(BIRDS)})", book.text)
    assert sorted((int(roll), bird) for roll, bird in pairs) == list(birds.items())[: 2 * across]
    assert book.narrowest_margin() > 4


@pytest.mark.parametrize("name", ["rulebook", "tables"])
def test_a_wide_table_with_a_key_is_split_and_each_part_has_the_key(make_project, printed, name):
    rows = {roll: [f"Cormorant{roll}x{column}" for column in range(12)] for roll in (1, 2)}
    table = f"tables: {{wide: {{title: Wide, die: d2, columns: {list('ABCDEFGHIJKL')}, rows: {rows}}}}}"
    book = printed(make_project({"game.yaml": f"{HEAD}book: [{{title: T, show: [wide]}}]\n{table}"}), name)
    lines = [line.split() for page in book for line in page.lines if "Cormorant" in line]
    assert len(lines) > 2
    for roll, cells in rows.items():
        assert [it for key, *rest in lines if key == str(roll) for it in rest if "%" not in it] == cells


def test_random_tables_alone_make_no_empty_book_and_keep_the_authors_order(make_project, built):
    tables = f"""tables:
      wide: {{title: Widest, die: d2, columns: [A, B, C, D], rows: {{1: {BIRDS[:4]}, 2: {BIRDS[4:]}}}}}
      short: {{title: Shortest, rows: [Reed, Sedge]}}
      long: {{title: Longest, rows: {[f"Eel{number}x" for number in range(45)]}}}
      last: {{title: Another, rows: [Mud, Peat]}}
    """
    files = built(make_project({"game.yaml": HEAD + tables}))
    pdfs = [name for name in files if name.endswith(".pdf")]
    assert pdfs == ["project/tables.pdf", "project/tables-pocket.pdf", "tables.pdf"]
    for name in ("project/tables.pdf", "tables.pdf"):
        places = list(map(Printed(files[name]).text.index, ("Bittern", "Reed", "Eel0x", "Eel44x", "Peat")))
        assert places == sorted(places), name


def test_a_table_that_the_book_rolls_on_is_in_the_book(make_project, printed):
    tables = """tables:
      catch: {title: Catch, rows: [Weed, "{{ draw eels }}"]}
      eels: {title: Eels, rows: [Elver, Conger]}
    """
    book = printed(make_project({"game.yaml": f"{HEAD}book: [{{title: T, show: [catch]}}]\n{tables}"}), "rulebook")
    assert f"roll on Eels, p. {book.page_of('Conger')}" in book


@pytest.mark.parametrize("boxes", [1, 3, 7])
@pytest.mark.parametrize("points", [3, 6, 11])
def test_a_box_that_fits_a_column_is_kept_whole(make_project, printed, boxes, points):
    habits = "\\n- It lies in the reeds by day, and comes out at dusk to steal boots." * points
    rules = (f'\n  b{n}: {{title: Top{n}x, kind: box, text: "Eel.{habits}\\n- Foot{n}x"}}' for n in range(boxes))
    book = printed(make_project({"game.yaml": f"{HEAD}rules:{''.join(rules)}"}), "rulebook")
    for number in range(boxes):
        page = book.page_with(f"Foot{number}x")
        assert page.lines.count(f"Top{number}x") == 1
        (left, top, _, _), (foot_left, foot, _, _) = page.box(f"Top{number}x"), page.box(f"Foot{number}x")
        assert top > foot and abs(foot_left - left) < 30


@pytest.mark.parametrize(
    ("yaml", "allowed"),
    [
        ('rules: {a: {title: A, text: "Before.\\n\\n{{ break }}\\n\\nAfter."}}', True),
        ('rules: {a: {title: A, text: "{{ break }}"}}', True),
        ('rules: {a: {title: A, kind: box, text: "Before. {{ break }} After."}}', True),
        ('rules: {a: {title: A, text: "- Before. {{ break }}\\n- After."}}', True),
        ('rules: {a: {title: A, text: B, brief: "{{ break }}"}}', False),
        ('tables: {a: {title: A, rows: ["{{ break }}", B]}}', False),
        ('rules: {a: {title: A, text: B}}\nglossary: {Eel: "{{ break }}"}', False),
    ],
)
def test_check_and_build_agree_about_a_page_break(make_project, cli, built, yaml, allowed):
    folder = make_project({"game.yaml": HEAD + yaml})
    checked = cli("check", folder)
    assert checked.exit_code == (0 if allowed else 1)
    if not allowed:
        assert cli("build", folder, "--out", folder / "build").stderr == checked.stderr
        return
    book = Printed(built(folder)["project/rulebook.pdf"])
    assert "After." not in yaml or book.page_of("After.") == book.page_of("Before.") + ("box" not in yaml)
