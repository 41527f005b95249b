"""Tables as published rules and note-taking programs keep them, and the things among them that are not tables."""

import json
import locale

import pytest

from dicepress.loading.code_pages import code_page
from imported_rows import rows

SKY = "\n\n## Sky\n\n| d2 | Sky |\n|-|-|\n| 1 | Wet |\n| 2 | Dry |\n"
TRADES = [(1, 1, "Smith"), (2, 2, "Baker"), (3, 3, "Dyer"), (4, 4, "Thief")]


def numbered(count, marker="{}."):
    return "".join(f"{marker.format(number)} Thing {number}\n" for number in range(1, count + 1))


@pytest.mark.parametrize(
    "text",
    [
        "## Bog cat\n3 HP, 9 STR, claws (d4)\n" + numbered(4, "-"),
        "## Bog cat\n3 HP, 9 STR, claws (d4)\n" + numbered(3, "-"),
        "## Bog cat\n\nHP 3, claws d6\n\n" + numbered(6),
        "## Bog cat\n\n**Attack**: claws (d4)\n\n" + numbered(4, "*"),
        "## Cook\nYour stew heals 1d3 HP.\n\n**To begin**\n\n" + numbered(3, "-"),
        "## Cook\nRoll 1d3 to heal.\n\n**To begin**\n\n" + numbered(3, "-"),
        "## Fire\nRoll d4 damage each round:\n\n" + numbered(4, "-"),
        "## Bog cat\nHP 3\n\nClaws (d4)\n" + numbered(4, "-"),
        "## Kit\n|Item|Weight|\n|-|-|\n|Rope|5|\n|Lamp|2|",
        "## Wits\n|Score|Bonus|\n|-|-|\n|2-5|-1|\n|6-8|0|\n|9-12|+1|",
        "## Sword (d8)\n" + numbered(5, "-"),
        "# Mill\n\nHe is gone.\n\n## Clues\n\n" + numbered(12, "*") + "\n## End\n\nHe is back.",
        "## Clues\n\n" + numbered(6, "-") + "\nThat is all.",
        "# Game\n\nPlay well.\n\n## A round\n\n" + numbered(6),
        "# Game\n\nPlay well.\n\n## Contents\n\n" + numbered(24),
        "## Kit\nYou have:\n- 1 rope\n- 2 torches\n- 3 spikes\n- 4 nails",
        "## Tiers\nHeroes grow.\n- 1-4: Green\n- 5-10: Tried\n- 11-20: Famed",
        "## Growth\nRoll d4 for hit points.\n\n|Level|HP|\n|-|-|\n|1|4|\n|2|7|\n|3|9|\n|4|12|",
        "## Growth\n|Level|1|2|3|4|\n|-|-|-|-|-|\n|HP|4|7|9|12|",
        "## Rooms\nThe keep.\n\n|#|Room|\n|-|-|\n" + "".join(f"|{number}|Hall|\n" for number in range(1, 8)),
        "- [Home](/)\n- [Characters](characters.md)",
        "# Summary\n\n* [Start](README.md)\n  * [Gear](gear.md)\n* **[Magic](magic.md)**",
        "- [[Bog cat]]\n- [[Mill|The mill]]\n- [[Fen]]",
        "".join(f"{number}. [Part {number}]({number}.md)\n" for number in range(1, 25)),
    ],
    ids=range(24),
)
def test_what_is_not_rolled_on_makes_no_table_and_costs_none(read, faults, text):
    assert "there is no random table" in faults("t.md", text)
    report = read("t.md", text + SKY)
    assert ([table.title for table in report.tables], report.faults) == (["Sky"], [])


@pytest.mark.parametrize("marker", ["-", "{}."])
def test_a_list_of_links_is_a_table_once_its_die_is_named(read, marker):
    links = "".join(f"{marker.format(roll)} [{trade}]({trade}.md)\n" for roll, _, trade in TRADES)
    (table,) = read("t.md", "# Trades (d4)\n\n" + links).tables
    assert rows(table) == TRADES


@pytest.mark.parametrize(
    "text",
    [
        "Roll d4:\n\n| | | | |\n|-|-|-|-|\n|1|2|3|4|\n|Smith|Baker|Dyer|Thief|",
        "|1|2|3|4|\n|-|-|-|-|\n|Smith|Baker|Dyer|Thief|",
        "|d4|1|2|3|4|\n|-|-|-|-|-|\n|Trade|Smith|Baker|Dyer|Thief|",
        "|d4|1|2|\n|-|-|-|\n|Trade|Smith|Baker|\n|d4|3|4|\n|Trade|Dyer|Thief|",
        "| | |\n|-|-|\n|**1**|**2**|\n|Smith|Baker|\n|**3**|**4**|\n|Dyer|Thief|",
        "|d4|Trade| | |\n|-|-|-|-|\n|1|Smith|3|Dyer|\n|2|Baker|4|Thief|",
        "|d4|Trade|d4|Trade|\n|-|-|-|-|\n|1|Smith|2|Baker|\n|3|Dyer|4|Thief|",
        "| | | | |\n|-|-|-|-|\n|1|Smith|2|Baker|\n|3|Dyer|4|Thief|",
        "|d4|Trade| | |\n|-|-|-|-|\n|1|Smith|4|Thief|\n|2|Baker|-|-|\n|3|Dyer| | |",
        "|d4|Trade|\n|-|-|\n|1|Smith|\n|2|Baker|\n\n|d4|Trade|\n|-|-|\n|3|Dyer|\n|4|Thief|",
        "|d4|Trade|\n|-|-|\n|1|Smith|\n|2|Baker|\n\n\\column\n\n| | |\n|-|-|\n|3|Dyer|\n|4|Thief|",
        "|d4|Trade|\n|-|-|\n|1|Smith|\n|2|Baker|\n\n## Trades (cont.)\n|d4|Trade|\n|-|-|\n|3|Dyer|\n|4|Thief|",
        "| | |\n|-|-|\n|**d4**|**Trade**|\n|**1**|Smith|\n|**2**|Baker|\n|**3**|Dyer|\n|**4**|Thief|",
        "Roll a d4.\n\n| |\n|-|\n|Smith|\n|Baker|\n|Dyer|\n|Thief|",
        "Roll a d4.\n\n- Smith\n- Baker\n- Dyer\n- Thief\n\nThen play.",
        "Throw 1d4 to see. It is for life.\n\n1. Smith\n2. Baker\n3. Dyer\n4. Thief\n\nThen play.",
    ],
    ids=range(16),
)
def test_one_table_however_it_is_laid_out(read, text):
    (table,) = read("t.md", f"## Trades\n{text}").tables
    assert (table.title, table.die, rows(table)) == ("Trades", "d4", TRADES)


@pytest.mark.parametrize("text", ["d4,1,2,3,4\nTrade,Smith,Baker,Dyer,Thief", "1,2,3,4\nSmith,Baker,Dyer,Thief"])
def test_a_sheet_laid_sideways(read, text):
    assert [rows(table) for table in read("t.csv", text).tables] == [TRADES]


@pytest.mark.parametrize("word", ["Mage", "May", "Jan", "Gene", "Sets", "Out", "March 12 miles"])
def test_a_result_in_a_list_is_no_date(read, word):
    (table,) = read("t.md", f"## Guards (d2)\n1. Cook\n2. {word}").tables
    assert rows(table) == [(1, 1, "Cook"), (2, 2, word)]


@pytest.mark.parametrize("indent", ["", "  ", "\t"])
def test_a_roll_inside_a_result_stays_in_it(read, indent):
    inner = f"{indent}- 1-3: Strap\n{indent}- 4-6: Boot"
    (table,) = read("t.md", f"## Road\nRoll a d2.\n\n**1. Wear:** Roll a d6.\n{inner}\n\n**2. Rain:** It pours.").tables
    assert rows(table) == [(1, 1, "**Wear:** Roll a d6.  \n1-3: Strap  \n4-6: Boot"), (2, 2, "**Rain:** It pours.")]


@pytest.mark.parametrize(("heading", "count"), [("Trinkets", 40), ("12 Trinkets", 12), ("Random trinkets", 7)])
def test_a_long_or_counted_list_needs_no_die(read, heading, count):
    assert [table.die for table in read("t.md", f"## {heading}\n{numbered(count)}{SKY}").tables] == [f"d{count}", "d2"]


@pytest.mark.parametrize("title", ["2d6 + CHA Mood", "Mood (2d6+CHA)", "Mood: roll 2d6 + CHA", "Mood\n2d6 + CHA"])
def test_a_modifier_is_no_part_of_the_title(read, title):
    (table,) = read("t.txt", f"{title}\n<=5 Sulk\n6-9 Calm\n10+ Joy").tables
    assert (table.title, table.die, table.modified) == ("Mood", "2d6", True)


def test_obsidians_dice_roller_leaves_only_words(read):
    text = (
        "## Finds\n\n`dice: [[t#^a]]`\n\n| dice: 1d6 | `dice: [[t#^a]]` |\n|-|-|\n| 1,2,3 | [[Pond/Newt\\|a newt]] |\n"
    )
    (table,) = read("t.md", text + "| 4,5 | `dice: 2d4\\|avg` eels |\n| 6 | `dice: [[Gems#^b]]` |\n^a\n").tables
    assert (table.title, table.text, table.columns) == ("Finds", "", ["Result"])
    assert rows(table) == [(1, 3, "a newt"), (4, 5, "2d4 eels"), (6, 6, "Gems")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "d4 He is...\n\n{0}\nd4 He wants, above all...\n{0}"),
        ("t.txt", "d4 He is\nA\nB\nC\nD\n\nd4 He wants\n{0}"),
        ("t.md", "## He is\n{0}\n## He wants\n{0}"),
        ("t.md", "## He is (d4)\n|d4|X|\n|-|-|\n|1-4|A|\n\nNotes:\n\n1. A\n2. B\n3. C\n\n## He wants (d4)\n{0}"),
    ],
    ids=range(4),
)
def test_lists_one_under_another(read, name, text):
    report = read(name, text.format(numbered(4)))
    assert ([(it.title[:5], it.die) for it in report.tables], report.faults) == ([("He is", "d4"), ("He wa", "d4")], [])


def test_open_ends_in_bold(read):
    (table,) = read("t.md", "## Fate\nRoll 2d6+STR:\n- **10+** Hit\n- **7-9** Graze\n- **6-** Miss").tables
    assert (table.modified, rows(table)) == (True, [(10, None, "Hit"), (7, 9, "Graze"), (None, 6, "Miss")])


def test_a_line_taken_into_a_row_is_named(read):
    assert [where.line for where, _ in read("t.txt", "d2 Loot\n1 Gold\n2 Gems\nBy me").notes] == [4]


def test_a_total_is_not_a_weight(faults):
    assert "t.csv:4:7: the row 'Total'" in faults("t.csv", "X,Weight\nA,2\nB,1\nTotal,3")


def test_an_anchor_may_hold_dots(read):
    text = "name: Fen\nrows:\n- {min: 1, max: 50, text: &a.b/c Frog}\n- min: 51\n  max: 100\n  text: *a.b/c\n"
    assert [rows(table) for table in read("t.yaml", text).tables] == [[(1, 50, "Frog"), (51, 100, "Frog")]]


def test_a_wrong_formula_can_be_overruled(read, faults):
    results = [{"text": text, "range": [low, high]} for low, high, text in TRADES]
    text = json.dumps({"name": "Trades", "formula": "1d5", "results": results})
    assert "no row covers 5" in faults("t.json", text) and "give --die d4" in faults("t.json", text)
    assert [(table.die, rows(table)) for table in read("t.json", text, die="d4").tables] == [("d4", TRADES)]


@pytest.mark.parametrize(
    ("language", "page", "word"),
    [("pl", "cp1250", "Żółć"), ("ru-RU", "cp1251", "Снег"), ("de", "cp1252", "Böe"), ("zh_TW", "cp950", "雲霧")],
)
def test_the_language_gives_the_code_page(read, language, page, word):
    for encoding in (page, "utf-8", "utf-16"):
        report = read("t.csv", f"d2;X\n1;{word}\n2;B".encode(encoding), language=language)
        assert (rows(report.tables[0])[0][2:], report.notes) == ((word,), [])


def test_the_machines_language_serves_if_none_is_given(read, monkeypatch):
    monkeypatch.setattr(locale, "setlocale", lambda category: "ru_RU.UTF-8")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    report = read("t.csv", "d2;X\n1;Снег\n2;B".encode("cp1251"))
    assert rows(report.tables[0])[0][2:] == ("Снег",) and "--language" in report.notes[0].message
    assert code_page("xx") == "cp1252"


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("t.md", "## Sea\n|d4|X|\n|-|-|\n|1-2|A|\n|2-4|B|" + SKY, 5),
        ("t.md", "## Sea\n|d2|X|\n|-|-|\n|1|A|\n|2|B|C|" + SKY, 5),
        ("t.csv", "Sea,\nd2,X\n1,A\n2,#REF!\n\nSky,\nd2,X\n1,Wet\n2,Dry", 4),
    ],
    ids=range(3),
)
def test_a_bad_table_does_not_cost_the_good_ones(cli, tmp_path, name, text, line):
    (tmp_path / name).write_text(text)
    result = cli("import", tmp_path / name, "--json", "--into", tmp_path / "new")
    found = json.loads(result.stdout)
    assert ([table["title"] for table in found["tables"]], found["faults"][0]["line"]) == (["Sky"], line)
    assert result.exit_code == 1 and f"{name}:{line}:" in result.stderr
    assert "Wet" in (tmp_path / "new/t.yaml").read_text()


def test_a_list_under_obsidians_button_is_rolled_on(read):
    (table,) = read("t.md", f"Prose.\n\n## Finds\n\n`dice: [[t#^a]]`\n\n{numbered(10)}\n^a\n\nMore.").tables
    assert (table.title, table.die, table.text) == ("Finds", "d10", "")


def test_results_may_be_a_plain_list(read):
    (table,) = read("t.json", json.dumps({"name": "Trades", "results": [row[2] for row in TRADES]})).tables
    assert (table.die, rows(table)) == ("d4", TRADES)


def test_a_row_may_be_blank_in_a_table_of_ticks(read):
    (table,) = read("t.md", "|d3|Hall|Lair|\n|-|-|-|\n|1|X|X|\n|2| |X|\n|3| | |").tables
    assert rows(table)[2] == (3, 3, "", "")


@pytest.mark.parametrize("top", ["## Sky? Roll 1d2:\n", "## Sky?\n- Cold\n- Late\n\n**Roll on the table below.**\n"])
def test_an_order_to_roll_is_no_part_of_the_title(read, top):
    assert [table.title for table in read("t.md", f"# Moor\n{top}\n|d2|X|\n|-|-|\n|1|A|\n|2|B|").tables] == ["Sky?"]


def test_titles_take_as_many_headings_as_tell_them_apart(read):
    text = "".join(f"# {land}\n## Towns\n### North\n|d2|X|\n|-|-|\n|1|A|\n|2|B|\n" for land in ("Fen", "Moor"))
    assert [table.title for table in read("t.md", text).tables] == ["Fen: Towns: North", "Moor: Towns: North"]
