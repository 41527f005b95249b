import datetime
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicepress.problems import ContentError
from imported_rows import rows
from spreadsheets import workbook

WEATHER = [(1, 3, "Rain"), (4, 5, "Café fog"), (6, 6, "Sun")]
CSV = "d6,Result\n1-3,Rain\n4-5,Café fog\n6,Sun\n"


def foundry(results, **more):
    return json.dumps({"name": "Weather", "formula": "1d6", "results": results, **more}, indent="\t")


SAME = {
    "clean.csv": CSV,
    "semicolons.csv": CSV.replace(",", ";"),
    "declared.csv": "sep=;\n" + CSV.replace(",", ";"),
    "tabs.tsv": CSV.replace(",", "\t"),
    "bars.csv": "01-03|Rain\n04-05|Café fog\n06|Sun",
    "bom.csv": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows.csv": CSV.replace("-", "–").encode("cp1252"),
    "unicode-text.txt": CSV.replace(",", "\t").encode("utf-16"),
    "titled.csv": "Weather,,\nAuthor:,Me,\n,,\nRoll,Result,\n1-3,Rain,\n,,\n4-5,Café fog,\n6,Sun,\n,,\nBy me.,,\n",
    "indented.csv": ",,\n,d6,Result\n,1-3,Rain\n,4-5,Café fog\n,6.0,Sun\n",
    "die-in-title.csv": "Weather,d6\nWeather roll,Result\n1-3,Rain\n4-5,Café fog\n6,Sun\n",
    "fenced.csv": f"```csv\n{CSV}```\n",
    "swapped.csv": "Result,Roll\nRain,1-3\nCafé fog,4-5\nSun,6\n",
    "ends.csv": "From,To,Result\n1,3,Rain\n4,5,Café fog\n6,,Sun\n",
    "weights.csv": "Result,Weight\nRain,3\nCafé fog,2\nSun,1\n",
    "weights-first.csv": "Weight,Result\n3,Rain\n2,Café fog\n1,Sun\n",
    "guarded.csv": 'd6,Result\n\'1-3,Rain\n"=""4-5""",Café fog\n6,Sun\n',
    "header-again.csv": "d6,Result\n1-3,Rain\nd6,Result\n4-5,Café fog\n6,Sun\n",
    "side-by-side.csv": "d6,Result,d6,Result\n1-3,Rain,6,Sun\n4-5,Café fog,,\n",
    "table.md": "Prose.\n\n| d6 | Result |\n|--|--|\n| 1–3 | Rain |\n| 4—5 | Café fog |\n| 6 | Sun |\n\nMore prose.",
    "bold.md": "## Weather. Roll 1d6:\n\n| | |\n|-|-|\n|**1-3**|Rain|\n|**4-5**|Café fog|\n|__6__|Sun|",
    "unfenced.md": "Roll | Result\n:-:|---\n1 - 3 | Rain\n\n4, 5 | Café fog\n6 | Sun",
    "quoted.md": "> | d6 | Result |\n> |--|--|\n> | 1-3 | Rain |\n> | 4-5 | Café fog |\n> | 6 | Sun |",
    "bullets.md": "# Weather\n\n- **1-3:** Rain\n- **4-5:** Café fog\n- **6:** Sun\n",
    "pasted.txt": "d6 Weather\n1-3 Rain\n4-5 Café\nfog\n6 Sun",
    "punctuated.txt": "Weather\n\n1-3: Rain\n\n4 to 5 - Café fog\n\n6) Sun\n",
    "aligned.txt": "Roll   Result\n-----  ------\n1-3    Rain\n4-5    Café fog\n6      Sun\n",
    "book.xlsx": workbook(Sheet1=[["Weather"], [], ["d6", "Result"], ["1-3", "Rain"], ["4-5", "Café fog"], [6, "Sun"]]),
    "old.json": foundry([{"type": 0, "text": text, "range": [low, high]} for low, high, text in WEATHER]),
    "new.json": foundry(
        [{"type": "text", "name": "", "description": f"<p>{text}</p>", "range": [a, b]} for a, b, text in WEATHER]
    ),
    "linked.json": foundry([{"type": "document", "name": text, "range": [a, b]} for a, b, text in WEATHER]),
    "oracle.json": json.dumps(
        {"name": "W", "dice": "1d6", "rows": [{"roll": {"min": a, "max": b}, "text": text} for a, b, text in WEATHER]}
    ),
    "pack.db": json.dumps({"name": "Notes"})
    + "\n"
    + json.dumps(
        json.loads(foundry([{"text": text, "range": [low, high], "note": "🎲\x9d"} for low, high, text in WEATHER])),
        separators=",:",
    ).replace("\\u009d", "\x9d"),
    "older-oracle.json": json.dumps(
        {"name": "W", "dice": "d6", "table": [{"min": a, "max": b, "result": text} for a, b, text in WEATHER]}
    ),
    "oracle.yaml": """
oracles:
  sky:
    _source: &source {page: 1}
    contents:
      weather:
        name: Weather
        _source: {<<: *source, page: 2}
        dice: 1d6
        rows:
          - {min: 1, max: 3, text: "[Rain](id:sky/rain)"}
          - {min: 4, max: 5, text: Café fog}
          - {min: 6, max: 6, text: Sun}
""",
}


@pytest.mark.parametrize("name", SAME)
def test_one_table_however_it_was_kept(read, name):
    (table,) = read(name, SAME[name]).tables
    assert (table.die, table.columns, rows(table)) == ("d6", ["Result"], WEATHER)


@pytest.mark.parametrize(
    ("text", "die", "spans"),
    [
        ("01-05 A\n06-95 B\n96-00 C", "d100", [(1, 5), (6, 95), (96, 100)]),
        ("d%\n01-99 A\n00 B", "d100", [(1, 99), (100, 100)]),
        ("d100\n00-49 A\n50-99 B", "d100-1", [(0, 49), (50, 99)]),
        ("d10\n1-8 A\n9-0 B", "d10", [(1, 8), (9, 10)]),
        ("2-6 A\n7 B\n8-12 C", "2d6", [(2, 6), (7, 7), (8, 12)]),
        ("3-10 A\n11-18 B", "3d6", [(3, 10), (11, 18)]),
        ("11-36 A\n41-66 B", "d66", [(11, 36), (41, 66)]),
        ("d66\n1-60 A\n61-66 B", "d(66)", [(1, 60), (61, 66)]),
        ("2d6\n<=1 A\n2-9 B\n10+ C", "2d6", [(None, 1), (2, 9), (10, None)]),
        ("2d6\n6- A\n7-9 B\n10 or more C", "2d6", [(None, 6), (7, 9), (10, None)]),
        ("d4\n-3--1 A\n0 B\n1-4 C", "d4", [(-3, -1), (0, 0), (1, 4)]),
        ("d4\n−2 to −1 A\n0-4 B", "d4", [(-2, -1), (0, 4)]),
        ("Mood (d4 + CHA)\n1-3 A\n4-7 B", "d4", [(1, 3), (4, 7)]),
        ("Mood (4dF)\n-4 to 0 A\n+1 to +4 B", "4dF", [(-4, 0), (1, 4)]),
        ("d8+d12 Beasts\n2-10 A\n11-20 B", "d8+d12", [(2, 10), (11, 20)]),
        ("Crows\nA comet\n2 moons", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("2d2 Omens\nCrows\nA comet\nFrogs", "2d2", [(2, 2), (3, 3), (4, 4)]),
        ("Orc\nRat\nElk\n\nCat\nDog", "d5", [(face, face) for face in range(1, 6)]),
        ("Beasts\n\nOrc\nRat\n\nCat", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("Orc\n\nRat\n\nCat", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("Orc\nRat\n1 elk\n2 cats\nDog", "d5", [(face, face) for face in range(1, 6)]),
        ("10 coins\n2 knives\n50 nails", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("Roll 2d6,,\nMin,Max,X\n,1,A\n2,9,B\n10,,C", "2d6", [(None, 1), (2, 9), (10, None)]),
        ("1. A\n1. B\n1. C\n1. D", "d4", [(1, 1), (2, 2), (3, 3), (4, 4)]),
    ],
)
def test_rolls_and_dice(read, text, die, spans):
    (table,) = read("t.txt", text).tables
    assert (table.die, [row[:2] for row in rows(table)]) == (die, spans)


@pytest.mark.parametrize(
    ("name", "content", "start", "words"),
    [
        ("t.txt", "d100 Lairs\n1-55 Mine\n55-100 Cave", "t.txt:3:1", "overlaps row '1-55' (line 2) at 55"),
        ("t.txt", "d4\n1 A\n2 B\n2 C\n3-4 D", "t.txt:4:1", "overlaps the same row on line 3"),
        ("t.md", "|d6|X|\n|-|-|\n|1-2|A|\n|4-6|B|", "t.md:4:2", "no row covers 3"),
        ("t.md", "## d4 Things\n1. A\n2. B\n3. C", "t.md:4:1", "no row covers 4"),
        ("t.md", "## d2 Things\n1. A\n2. B\n3. C", "t.md:4:1", "unreachable"),
        ("t.md", "## d4 Things\n- A\n- B\n- C", "t.md:2:1", "d4 has 4 results, but 'Things' lists 3"),
        ("t.md", "|d2|X|\n|-|-|\n|1|A|\n|2|B|C|", "t.md:4:6", "'C' lies beyond the last heading"),
        ("t.md", "Roll|X\n-|-\n1|A\n2|B\n\n3 4|C", "t.md:6:1", "'3 4' is not a roll"),
        ("t.csv", "d6,X\n3-Jan,A\n4-6,B", "t.csv:2:1", "'3-Jan' is a date"),
        ("t.csv", "03. Jan;A\n06. Apr;B", "t.csv:1:1", "is a date"),
        ("t.csv", "d6,X\n1/3/2024,A\n4-6,B", "t.csv:2:1", "is a date"),
        ("t.csv", "d6,X\n45294,A\n4-6,B", "t.csv:2:1", "is a date"),
        ("t.txt", "d6\n1 A\n3-Feb B\n4-6 C", "t.txt:3:1", "'3-Feb' is a date"),
        ("t.xlsx", workbook(A=[["d6", "X"], [datetime.date(2024, 1, 3), "A"], ["4-6", "B"]]), "t.xlsx:2:1", "a date"),
        ("t.xlsx", workbook(A=[["d2", "X"], [1, "A"], ["=A2+1", "B"]]), "t.xlsx:3:1", "no saved result"),
        ("t.xlsx", b"PK not really", "t.xlsx:1:1", "not a workbook"),
        ("t.csv", "d2,X\n1,A\n,Lost\n2,B", "t.csv:3:1", "'Lost' has no roll"),
        ("t.csv", "d2,X\n1,A\n2,", "t.csv:3:1", "has no result"),
        ("t.csv", "d2,X\n1,A\n2,#NAME?", "t.csv:3:3", "the error #NAME?"),
        ("t.csv", "d2,X\n1,A\ntwo,B", "t.csv:3:1", "'two' is not a roll"),
        ("t.csv", "d6,X\n1,A\n6-2,B", "t.csv:3:1", "runs backwards"),
        ("t.csv", "X,Weight\nA,2\nB,1\nC,lots", "t.csv:4:3", "'lots' is not a weight"),
        ("t.csv", "X,Chance\nA,60%\nB,30%", "t.csv:1:1", "add up to 90"),
        ("t.txt", "1-40 A\n41-95 B", "t.txt:1:1", "no usual one runs from 1 to 95"),
        ("t.json", '{"results": [\n{"range": [1, 2}]}', "t.json:2:", "not JSON"),
        ("t.json", foundry([{"text": "A", "range": [1, 5]}]), "t.json:5:3", "no row covers 6"),
        ("t.md", "# Notes\n\nNothing here.\nNor here.\nNor even here.\n", "t.md:1:1", "no random table"),
        ("t.csv", "", "t.csv:1:1", "no random table"),
        ("t.ods", "x", "t.ods:1:1", "Save it as"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_fault_is_named_with_its_line(faults, name, content, start, words):
    assert any(line.startswith(start) and words in line for line in faults(name, content).splitlines())


def test_tables_among_prose_and_what_is_skipped(read):
    reading = read(
        "moors.md",
        """---
title: Moors
---
# The moors

To travel:

1. Pick a road.
2. Roll the weather.
3. Walk.

## Spring
### Weather
Roll 1d2 each dawn.

1. Wet,
   and cold
2. Dry

## Autumn
### Weather
| North | South | Sky |
|---|---|---|
| 1-80 | 1-10 | Wet |
| 81-100 | 11-100 | Dry |

## Kit
- 3d6 coins
- A map

## Perils
| Level | Damage |
|---|---|
| 1-4 | d6 |
| 5-20 | 2d6 |
""",
    )
    assert [(table.title, table.die, rows(table)) for table in reading.tables] == [
        ("Weather", "d2", [(1, 1, "Wet, and cold"), (2, 2, "Dry")]),
        ("Weather (North)", "d100", [(1, 80, "Wet"), (81, 100, "Dry")]),
        ("Weather (South)", "d100", [(1, 10, "Wet"), (11, 100, "Dry")]),
    ]
    assert reading.tables[0].text == "Roll 1d2 each dawn."
    assert [where.line for where, _ in reading.skipped] == [8, 28, 32]


def test_tables_with_one_heading_are_told_apart(read):
    text = "".join(f"## {season}\n### Weather\n|d2|Weather|\n|-|-|\n|1|A|\n|2|B|\n" for season in ("Spring", "Autumn"))
    assert [table.title for table in read("t.md", text).tables] == ["Spring: Weather", "Autumn: Weather"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", "Sky,\nd2,Result\n1,A\n2,B\n,\nSea,\nd2,Result\n1,C\n2,D\n"),
        ("t.csv", "d2,Sky,,d2,Sea\n1,A,,1,C\n2,B,,2,D\n"),
        ("t.txt", "d2 Sky\n1 A\n2 B\nd2 Sea\n1 C\n2 D\n"),
        ("t.txt", "d2 Sky\nA\nB\n\nd2 Sea\nC\nD\n"),
        ("t.md", "**Sky (d2)**\n\n1. A\n2. B\n\n**Sea (d2)**\n\n1. C\n2. D\n"),
        ("t.xlsx", workbook(Sky=[[1, "A"], [2, "B"]], Blank=[], Sea=[[1, "C"], [2, "D"]])),
    ],
    ids=range(6),
)
def test_several_tables_in_one_file(read, name, content):
    sky, sea = read(name, content).tables
    assert "Sky" in sky.title and "Sea" in sea.title
    assert (rows(sky), rows(sea)) == ([(1, 1, "A"), (2, 2, "B")], [(1, 1, "C"), (2, 2, "D")])


def test_numbers_in_a_result_column_are_not_rolls(read):
    (table,) = read("t.csv", 'd2,Number,Beast,Weight\n1,1-4,"Rats, big",2\n2,2-12,"A ""bear""\nor two",300').tables
    assert table.columns == ["Number", "Beast", "Weight"]
    assert rows(table) == [(1, 1, "1-4", "Rats, big", "2"), (2, 2, "2-12", 'A "bear"  \nor two', "300")]


def test_a_list_of_goods_is_not_a_weighted_table(faults):
    assert "skipped 'Kit'" in faults("kit.csv", "Item,Cost,Weight\nRope,1,10\nLamp,5,2")


def test_an_empty_foundry_formula_is_named(read):
    reading = read("t.json", foundry([{"text": "A", "range": [1, 3]}, {"text": "B", "range": [4, 4]}], formula=""))
    assert reading.tables[0].die == "d4"
    assert "t.json:3:14: 'formula' is empty" in "\n".join(map(str, reading.notes))


def test_foundry_markup_becomes_words(read):
    text = "<p><strong>Ow</strong>: [[/r 2d6]] &amp; @UUID[Actor.x1]{a rat}, 2*3 < 7, <troll></p>"
    (table,) = read("t.json", foundry([{"text": text, "range": [1, 6]}])).tables
    assert rows(table)[0][2:] == ("**Ow**: 2d6 & a rat, 2\\*3 < 7, \\<troll>",)


def test_the_die_can_be_given(read):
    (table,) = read("t.txt", "6- Miss\n7-9 Graze\n10+ Hit", die="2d6").tables
    assert (table.die, table.modified) == ("2d6", False)


PIECES = ["1", "2", "1-3", "4-6", "d6", "2d6", "Roll", "Weight", "x", "00", "10+", "-", "#", "# ", "---", '"', "3-Jan"]
PIECES += ["|", ",", ";", "\t", " ", "  ", ". ", "\n", "\n", "\n", "\n\n", "- ", "**", "d0", "From", "To", "%"]


@settings(max_examples=600, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["t.md", "t.txt", "t.csv"]), st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gives_tables_or_a_message(read, name, pieces):
    try:
        assert read(name, "".join(pieces)).tables
    except ContentError as error:
        assert all(where.line for where, _ in error.problems)


def test_prose_and_notes_beside_a_table_do_not_take_its_die(read):
    prose, notes = "One.\nTwo.\nThree.\nFour.\n", "- A\n- B\n- C\n- D\n"
    reading = read("t.md", f"## Sky (d6)\n{prose}\nSo:\n\n|Roll|X|\n|-|-|\n|1-3|A|\n|4-6|B|\n\n{notes}\n{prose}")
    assert [(table.title, table.die) for table in reading.tables] == [("Sky", "d6")]
    assert [where.line for where, _ in reading.skipped] == [14]
