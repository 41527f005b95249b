import pytest

from dicepress.evaluation.cited_prose import plain_text
from dicepress.evaluation.records import PageBreak, See
from dicepress.loading import load_project
from dicepress.resolved.chapters import found_in

WEATHER = "## Weather (d4)\n\n| d4 | Sky |\n|-|-|\n| 1-2 | Rain |\n| 3 | Fog |\n| 4 | Sun |\n"


@pytest.fixture
def book(game_from):
    """A game whose book is one file, or a folder of those given."""

    def make(text=None, entry="", more="", **files):
        files = {f"md/{name}.md": it for name, it in (files or {"rules": text}).items()}
        return game_from(f"book: [{{file: md, {entry}}}]\n{more}", **files)

    return make


def outline(game):
    return [(it.title, [(block.level, block.title) for block in it.blocks if block.level]) for it in game.chapters()]


def words(game):
    return " ".join(" ".join(plain_text(it.text) for part in game.chapters() for it in part.blocks).split())


@pytest.mark.parametrize(
    "text",
    [
        "# One\n### A\nx\n#### B\nx\n# Two\n## C\nx",
        "# G\n## One\n#### A\nx\n###### B\nx\n## Two\n### C\nx",
        "---\ntitle: T\n---\n## One\n### A\nx\n#### B\nx\n## Two\n### C\nx",
        "One\n===\n\nA\n--\nx\n### B\nx\n\nTwo\n===\n<h2>C</h2>\nx",
        "\ufeff# One\r\n## A ##\r\nx\r\n### **B** {#b}\r\n```\r\n# no\r\n```\r\n# Two\r\n##C\r\nx".encode(),
        "#One\n##A\nx\n###B\nx\n#Two\n##C\nx",
        f"# One\n## A\n\n{'Roll on. ' * 8}\n---\n### B\nx\n# Two\n## C\nx",
    ],
)
def test_headings_become_chapters_however_they_are_typed(book, text):
    assert [it for it in outline(book(text)) if it[0]] == [("One", [(1, "A"), (2, "B")]), ("Two", [(1, "C")])]


def test_one_hash_without_a_space_is_a_tag_unless_it_names_the_file(book):
    game = book(carouse="#Carouse\n#downtime\n\nDrink.", rest="# Rest\nSleep.")
    assert (outline(game), words(game)) == ([("Carouse", []), ("Rest", [])], "#downtime Drink. Sleep.")


def test_a_heading_that_names_the_game_is_no_chapter(book):
    assert outline(book("Motto\n# G rules\nx\n## One\n## Two")) == [("", [(1, "G rules")]), ("One", []), ("Two", [])]
    assert outline(book("# Giants\nx\n# Two")) == [("Giants", []), ("Two", [])]


def test_each_of_several_files_is_a_chapter_in_counting_order(book):
    files = {"10-the-end": "x\n## A\nx\n## B\nx", "2": "---\ntitle: Two\n---\n## C\nx", "index": "# Start\n## D\nx"}
    assert outline(book(**files)) == [("Start", [(1, "D")]), ("Two", [(1, "C")]), ("The end", [(1, "A"), (1, "B")])]
    [(title, parts)] = outline(book(entry="title: All", **files))
    assert (title, parts[:3]) == ("All", [(1, "Start"), (2, "D"), (1, "Two")])


@pytest.mark.parametrize(
    "link",
    ["[x](b.md#the-fall)", "[x](/md/b/#the-fall)", "[[b#The Fall|x]]", "[[The Fall|x]]", "[x][r]\n\n[r]: b.html#drop",
     "[x]({{ site.baseurl }}/b#the-fall)", '<a href="b.md#drop">x</a>', "[x]({% link md/b.md %}#drop)"],
)  # fmt: skip
def test_links_become_references(book, link):
    game = book(a=f"# A\n{link}", b="# B\n<a name='drop'></a>\n## The Fall\nOuch.")
    assert [(it.id, it.title) for it in found_in(game.block("a"), See)] == [("the_fall", "x")]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("{: .note }\n<p></p>\n<div class='x'>\n    <p>Kept</p>\n</div>", "Kept"),
        ("<style>p {a: b}</style>\nKept {{ 1 + 1 }} `{{ x }}` {{ site.name }}", "Kept 2 `{{ x }}` {{ site.name }}"),
        ('!!! tip "Mind"\n    Kept', "> [!-] Mind > Kept"),
        ("{{monster,frame\n## Rat\n**AC** :: 9\n}}\n\\column\n{{red Kept}}", "> [!-] > ## Rat > **AC** 9 Kept"),
        ("<table><tr><th>A<th>B<tr><td colspan=2>Kept</table>", "|A|B| |-|-| |Kept| |"),
        ('{% hint style="info" %}\nKept\n{% endhint %}', "> [!-] > Kept >"),
        ('{% tabs %}\n{% tab title="Mind" %}\nKept\n{% endtab %}\n{% endtabs %}', "> [!-] Mind > Kept >"),
        ("{{< notice tip >}}Kept{{< /notice >}}\n{{< toc >}}\n{{#title x}}", "> [!-] > Kept"),
        (
            "import Tabs from 'x';\n\n<Tabs><!-- -->\n<TabItem label=\"Mind\">Kept</TabItem></Tabs>",
            "> [!-] Mind > Kept",
        ),
        (":::creature\nKept\n:::\n\n:::tip\nToo\n:::", "> [!-] > Kept > [!tip] > Too"),
        ("```ad-note\ntitle: Mind\nicon: x\nKept\n```\n```dataview\nLIST\n```", "> [!note] Mind > > > Kept"),
        (
            "```statblock\nname: Rat\nhp: 2\nacts:\n- name: Nip\n  desc: 'Ow'\n```",
            "> [!-] > #### Rat > **HP** 2 > **Acts** > ***Nip.*** > Ow",
        ),
        ("`dice: [[Note#^a]]`\n\nKept `dice: 2d6|avg` `dice: [[Gems#^b]]`", "Kept 2d6 [[Gems]]"),
        ("Kept\n<div class='pageNumber'>1</div>\n<div class='footnote'>Part one</div>", "Kept"),
        ("Kept\n: a meaning :skull: at 1:30:00 :nonesuch:", "**Kept** a meaning 💀 at 1:30:00 :nonesuch:"),
        ("|A|\n|-|\n|Kept|too|", "|A| | |-|-| |Kept|too|"),
        ("Kept[^n]\n\n# Later\n\n[^n]: Note", "Kept[^n] [^n]: Note"),
    ],
)
def test_other_tools_markup_keeps_its_words(book, typed, kept):
    assert words(book(f"# One\n\n{typed}\n\n# Two\n")) == kept


def test_what_is_for_a_website_is_left_out_and_noted(book):
    text = "# A\nx\n## Contents\n1. [B](#b)\n2. Cee .... 4\n# B\n[Back to top](#a)\n{% include y %}\n# Cee\n- [B](#b)\n"
    game = book(text)
    assert (words(game), outline(game)[0]) == ("x - B", ("A", []))
    assert [note.where.line for note in game.loaded.notes] == [4, 7, 8]


def test_the_contents_of_a_box_are_no_list_of_contents(book):
    assert words(book("# Contents\n- 40 cards\n- 2 dice\n# Play\nx")) == "- 40 cards - 2 dice x"


def test_a_table_is_rolled_cited_and_put_on_a_sheet(book, cli):
    game = book(
        f"# A\n{{{{ chance(draw(weather).sky == 'Rain') }}}}\n{WEATHER}\n# Summer\n{WEATHER}",
        more="sheet: [{title: S, show: [summer]}]",
    )
    assert list(game.game.tables) == ["weather", "summer_weather"] and words(game) == "50.0%"
    assert [it.title for it in game.random_tables()] == ["A: Weather", "Summer: Weather"]
    assert [it.id for it in game.sheet().sections[0].blocks] == ["summer", "summer_weather_2"]
    assert "Fog" in cli("roll", "weather", "--dice", 3, "--project", game.loaded.folder).stdout
    assert '"3","Fog"' in cli("export", game.id, "weather", "--format", "csv", "--project", game.loaded.folder).stdout


def test_a_mistake_has_its_own_line_in_the_file(make_project, mistakes):
    text = "---\na: b\n---\n# A\n<div>\n\nx\n\n</div>\n\n{{ nonesuch }}\n" + WEATHER.replace("| 3 | Fog |\n", "")
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    (cited, _), (row, gap) = mistakes(folder)
    assert (cited, row) == ("nonesuch }}", "4 | Sun |") and "no row covers 3" in gap and "{weather: none}" in gap
    (folder / "game.yaml").write_text("format: 1\ntitle: G\nbook: [{file: r.md, dice: {weather: none}}]")
    assert not load_project(folder).game("project").game.tables


def test_a_wrong_die_is_told_with_a_remedy_that_a_book_has(make_project, cli):
    text = "# Ways\n|d6|Way|\n|-|-|\n|1|Up|\n|2|Down|\n|3|In|\n|4|Out|"
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": text})
    told = cli("check", folder).stdout
    assert "rows run as d4 does" in told and "--die" not in told


@pytest.mark.parametrize(
    "text",
    [
        "# A turn\n1. Draw\n2. Play\n3. Score\n4. Pass",
        "# Sword (d8)\n1. Sharp\n2. Long\n3. Old\n4. Dear\n5. Bent",
        "# Wounds\n|#|Wound|\n|-|-|\n|1|Cut|\n|2|Bruise|\n|3|Burn|\n|4|Break|",
        "# Wounds\nRoll a d6.\n\n|Level|Wound|\n|-|-|\n|1-3|Cut|\n|5-6|Bruise|",
        "# Sky\n|Chance|Sky|\n|-|-|\n|60%|Rain|\n|30%|Sun|",
        "# Moods\n|d4|d2|Mood|\n|-|-|-|\n" + "".join(f"|{one}|{two}|Odd|\n" for one in "1234" for two in "12"),
        "# Loot\n|d100|Find|\n|-|-|\n|1-20|Gold|\n|21-30|Gems|",
    ],
)
def test_what_only_looks_random_gets_no_die(book, text):
    assert not book(text).random_tables()


def test_a_die_can_be_given_and_a_table_may_be_typed_in_halves(book):
    halves = "# Loot\n|d6|Find|\n|-|-|\n|1-3|Gold|\n\n\\page\n\n|d6|Find|\n|-|-|\n|4-6|Gems|\n"
    game = book(halves + "# Ways\n1. Up\n2. Down\n3. Out\n", "dice: {ways: d3}")
    assert [(it.id, it.die, len(it.rows)) for it in game.random_tables()] == [("loot", "d6", 2), ("ways", "d3", 3)]


@pytest.mark.parametrize(
    "mark", ["\\page", "{{ break }}", "<!-- pagebreak -->", '<div style="break-after: page"></div>']
)
def test_page_breaks(book, mark):
    assert PageBreak() in book(f"# A\nx\n{mark}\ny").block("a").text.pieces


def test_a_picture_is_found_from_its_file_or_by_its_name(book, make_project):
    folder = make_project({"art/map.svg": "", "md/here.svg": ""})
    pictures = book("# A\n![](here.svg)\n\n![[map.svg]]\n\n![](/art/map.svg)").block("a").text.pictures
    assert [path for _, path in pictures] == [folder / "md/here.svg", folder / "art/map.svg", folder / "art/map.svg"]


def test_an_order_to_roll_in_another_language_is_no_title(book):
    assert list(book("# A\n## Wetter\nWürfle 1W2:\n\n1. Regen\n2. Sonne").game.tables) == ["wetter"]


@pytest.mark.parametrize(
    "files",
    [
        {"SUMMARY": "# Summary\n* [Z](z.md)\n  * [M](./deep/m%20m.md#top)", "z": "# Z", "deep/m m": "# M", "a": "# A"},
        {"index": "# Z", "a": "---\nnav_order: 10\n---\n# A", "m": '+++\ntitle = "M"\nweight = 9\n+++\nx'},
    ],
)
def test_a_websites_menu_or_numbers_put_the_files_in_order(book, files):
    assert [title for title, _ in outline(book(**files))] == ["Z", "M", "A"]


def test_a_summary_of_the_rules_is_no_menu(book):
    assert [title for title, _ in outline(book(a="# A", SUMMARY="# In short\nRoll.\nSee [A](a.md).\nWin."))][1:] == [
        "In short"
    ]


def test_a_table_that_an_edit_has_moved_keeps_its_lines(book):
    for lines in (0, 3, 1):
        table = book("# A\n" + "x\n" * lines + WEATHER).game.tables["weather"]
        assert [table.title.where.line, *(cells[0].where.line for cells in table.rows.values())] == [
            line + lines for line in (2, 6, 7, 8)
        ]


@pytest.mark.parametrize(
    "table",
    [
        "  d4    Sky\n  ----- ---------\n  1--3  Wet \\+ cold\n    4   Dry",
        "  -----------\n  d4    Sky\n  ----- -----\n  1-3   Wet \\+\n        cold\n\n  4     Dry\n  -----------",
        "  ----- -----\n  1-3   Wet \\+ cold\n  4     Dry\n  ----- -----",
        "+-----+--------+\n| d4  | Sky    |\n+=====+========+\n| 1-3 | Wet \\+ |\n|     | cold   |\n"
        "+-----+--------+\n| 4   | Dry    |\n+-----+--------+",
    ],
)
def test_pandocs_tables_are_read(book, table):
    game = book(f"# A\n## Sky (d4)\n\n{table}\n\nAfter.\n\n-----\n\n## Next\nx")
    (sky,) = game.random_tables()
    assert [(row.low, row.high, plain_text(row.cells[0])) for row in sky.rows] == [
        (1, 3, "Wet \\+ cold"),
        (4, 4, "Dry"),
    ]
    assert words(game) == "After. ----- x" and game.block("next").where.line == table.count("\n") + 10


def test_a_word_processors_marks_are_not_printed(book):
    game = book(
        "# **Title**\n\n[**Why (not)?\t2**](#why-\\(not\\)?)\n\n[End [3](#end)](#end)\n\n"
        "# Why (not)? {#why-(not)?}\n\n[The]{.underline} 2^nd^ [end](#_Toc1).![][image1]\n\n"
        "# []{#_Toc1 .anchor}End\n\n[image1]: <data:image/png;base64,AAAA>"
    )
    assert [title for title, _ in outline(game)] == ["Title", "Why (not)?", "End"]
    assert words(game) == "The 2<sup>nd</sup> end." and [it.id for it in found_in(game.block("why_not"), See)] == [
        "end"
    ]
