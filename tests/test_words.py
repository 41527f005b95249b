import pytest

from dicepress.words import ENGLISH, Words


def test_a_region_falls_back_on_its_language_and_then_on_english():
    words = Words(
        "pt-BR", {"pt": {"chance": "Hipótese", "or_more": "{number} ou mais"}, "pt-br": {"chance": "Chance!"}}
    )
    assert [words("chance"), words("or_more", number="{7}"), words("result")] == ["Chance!", "{7} ou mais", "Result"]
    assert ENGLISH("chance") == "Chance"


def test_a_project_words_its_own_pages(game_from):
    words = "the_rules: Regeln\nresult: Ergebnis\nor_more: ab {number}\nnumber_2: zwei\nroll_on: '[{table} würfeln]'"
    game = game_from(
        """
        language: de
        tables: {t: {title: Beute, rows: [A, B]}}
        odds: {o: {title: O, distribution: d4, up_to: 3}}
        """,
        **{"templates/words/de.yaml": words},
    )
    assert game.line("{{ 2 | Words }} {{ draw t }}") == "Zwei [Beute würfeln]"
    assert (game.chapters()[0].title, game.block("t").columns) == ("Regeln", ("Ergebnis",))
    assert game.block("o").rows == ("1", "2", "ab 3")


@pytest.mark.parametrize(
    ("line", "remedy"),
    [("chanse: A", "Did you mean 'chance'?"), ("or_more: ab {zahl}", "same fields"), ("or_more: {number}", "quotes")],
)
def test_mistakes_in_a_file_of_words(make_project, mistakes, line, remedy):
    [(_, message)] = mistakes(make_project({"game.yaml": "format: 1\ntitle: G", "templates/words/en.yaml": line}))
    assert remedy in message
