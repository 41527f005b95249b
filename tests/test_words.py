import json

import pytest

from dicepress.loading import load_project
from dicepress.words import ENGLISH, FIELD, Words, bundled_words


def test_a_region_falls_back_on_its_language_and_then_on_english():
    words = Words(
        "pt-BR", {"pt": {"chance": "Hipótese", "or_more": "{number} ou mais"}, "pt-br": {"chance": "Chance!"}}
    )
    assert [words("chance"), words("or_more", number="{7}"), words("result")] == ["Chance!", "{7} ou mais", "Result"]
    assert ENGLISH("chance") == "Chance"


def test_a_project_words_its_own_pages(game_from):
    words = "the_rules: Regeln\nor_more: ab {number}\nnumbers: null, eins, zwo\nroll_on: '[{table} würfeln]'"
    game = game_from(
        """
        language: de
        tables: {t: {title: Beute, rows: [A, B]}}
        odds: {o: {title: O, distribution: d4, up_to: 3}}
        """,
        **{"templates/words/de.yaml": words},
    )
    assert game.line("{{ 2 | Words }} {{ draw t }}") == "Zwo [Beute würfeln]"
    assert (game.chapters()[0].title, game.block("t").columns) == ("Regeln", ("Ergebnis",))
    assert game.block("o").rows == ("1", "2", "ab 3")


@pytest.mark.parametrize(
    ("line", "remedy"),
    [("chanse: A", "Did you mean 'chance'?"), ("or_more: ab {zahl}", "same fields"), ("or_more: {number}", "quotes")],
)
def test_mistakes_in_a_file_of_words(make_project, mistakes, line, remedy):
    [(_, message)] = mistakes(make_project({"game.yaml": "format: 1\ntitle: G", "templates/words/en.yaml": line}))
    assert remedy in message


GERMAN = """
    language: de
    values: {price: "40,000", rate: 2.5, blow: 2d6}
    tables:
      t: {title: Beute, die: 2W6, rows: {2-6: "{{ price }}", 7-12: "{{ rate }}"}}
    procedures:
      p:
        steps: |
          say "{rate} {price:,} {[1, 2, 3]} {rate > 1}"
          return "{rate}"
    examples: {e: {title: E, call: p(), after: "{{ result == '2.5' }}"}}
    claims: {c: {text: C, figure: chance(2d6 == 7), stated: "16,7 %"}}
    """


def test_a_language_sets_the_marks_in_figures_but_not_what_they_mean(game_from):
    game = game_from(GERMAN)
    cited = "{{ price }} {{ rate }} {{ chance(2d6 == 7) }} {{ mean(d4) }} {{ 1 / 1296 | one_in }} {{ 21 | words }}"
    assert game.line(cited) == "40.000 2,5 16,7 % 2,5 1 von 1.296 einundzwanzig"
    assert game.line("{{ lookup(t, 2).result + lookup(t, 7).result }}") == "40.002,5"
    assert [row.chance for row in game.block("t").rows] == ["41,7\u00a0%", "58,3\u00a0%"]
    assert (game.block("e").lines, game.block("e").after.pieces[0].text) == (("2,5 40.000 1, 2 und 3 ja",), "ja")
    assert game.claims()[0].stated == "16,7\u00a0%"


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("de", "Er ruft „Geht’s? ‚Ja‘“ und wirft 2W6−1 auf 6″."),
        ("fr", "Er ruft « Geht’s? “Ja” » und wirft 2d6−1 auf 6″."),
        ("es-MX", "Er ruft «Geht’s? “Ja”» und wirft 2d6−1 auf 6″."),
    ],
)
def test_a_projects_language_sets_its_games_quotation_marks_and_dice(make_project, printed, language, wanted):
    text = """Er ruft "Geht's? 'Ja'" und wirft 2d6-1 auf 6"."""
    game = {"format": 1, "title": "G", "words": {"index": "Zuletzt"}, "rules": {"r": {"title": '"R"', "text": text}}}
    manifest = f"format: 1\nlanguage: {language}\nwords: {{contents: Zuerst, index: Nie}}"
    book = printed(make_project({"dicepress.yaml": manifest, "g/game.yaml": json.dumps(game)}), "g/rulebook")
    assert wanted in book[2] and "“R”" not in book[2]
    assert "Zuerst" in book[1] and "Zuletzt" in book[1]


@pytest.mark.parametrize(("language", "encoding", "title"), [("ru", "cp1251", "Дождь"), ("pl", "cp1250", "Słońce")])
@pytest.mark.parametrize("stated_in", ["dicepress.yaml", "g/game.yaml"])
def test_a_file_that_is_not_unicode_is_read_in_its_language(make_project, language, encoding, title, stated_in):
    project = make_project({"dicepress.yaml": "", "g/game.yaml": ""})
    for name in ("dicepress.yaml", "g/game.yaml"):
        text = f"format: 1\ntitle: {title}\n" + f"language: {language}\n" * (name == stated_in)
        (project / name).write_bytes(text.encode(encoding))
    assert load_project(project).game("g").game.title == title


def test_a_misspelt_key_under_words_is_a_mistake(make_project, mistakes):
    [(_, message)] = mistakes(make_project({"game.yaml": "format: 1\ntitle: G\nwords: {chanse: A}"}))
    assert "Did you mean 'chance'?" in message


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_each_bundled_language_has_every_phrase_with_its_fields(language):
    def fields(words):
        return {key: set(FIELD.findall(wording)) for key, wording in words.items()}

    assert fields(bundled_words(language)) == fields(bundled_words("en"))
    assert len(bundled_words(language)["numbers"].split(",")) == 100


def test_tables_and_charts_are_in_the_games_language(make_project, printed):
    game = """
        format: 1
        id: g
        title: G
        language: de
        book: [{title: Zahlen, show: [t, o]}]
        tables: {t: {title: T, die: 2d6, rows: {2-6: 1d4 Ratten, 7-12: '"Nichts"'}}}
        odds:
          o: {title: O, style: lines, rows: {name: n, values: [0.5, 1.5, 2.5]}, cells: {Mit d20: chance(d20 < n * 2)}}
        """
    page = printed(make_project({"game.yaml": game}), "g/rulebook")[2]
    assert all(it in page for it in ("2W6", "1W4 Ratten", "„Nichts“", "41,7 %", "Mit W20", "1,5", "20 %"))
