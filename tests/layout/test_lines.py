import random

import pytest

WORDS = ["a", "of", "the", "goose", "referee", "**bladder**", "*puddle side*", "twice-kicked", "{{ ruling dogs }}"]


def rambling(seed):
    """A game of rules, lists, boxes and tables of every length."""
    dice = random.Random(seed)

    def words(most):
        return "So " + " ".join(dice.choices(WORDS, [9, 9, 9, 9, 9, 2, 2, 1, 1], k=dice.randint(3, most))) + "."

    rules, tables, book = {}, {}, []
    for section in range(5):
        names = [f"b{section}_{n}" for n in range(dice.randint(1, 5))]
        for name in names:
            if dice.random() < 0.3:
                tables[name] = {"title": f"Head {name}", "rows": [words(12) for _ in range(dice.randint(2, 20))]}
            else:
                text = "\n\n".join(dice.choice(["", "", "- ", "1. "]) + words(60) for _ in range(dice.randint(1, 4)))
                rules[name] = {"title": f"Head {name}", "kind": dice.choice(["rule", "rule", "box"]), "text": text}
        book.append({"title": f"Head {section}", "show": names})
    rulings = {"dogs": {"question": "Dogs?", "choice": "Dogs count towards the whole side.", "why": "They insist."}}
    game = {"format": 1, "title": "Rambling", "rules": rules, "tables": tables, "book": book, "rulings": rulings}
    return {"game.yaml": str(game).replace("'", '"')}


@pytest.mark.parametrize("seed", range(3))
def test_no_word_is_lost_or_cut_and_no_line_lies_on_another(make_project, printed, seed):
    files = rambling(seed)
    book = printed(make_project(files), "rulebook")
    assert len(book) > 7
    for word in ("goose", "bladder", "puddle"):
        assert book.text.count(word) == files["game.yaml"].count(word)
    for page in book:
        # Two letters whose middles fall in one square point would be printed over each other.
        middles = [(round(x0 + x1) // 2, round(y0 + y1) // 2) for _, (x0, y0, x1, y1), *_ in page.letters()]
        assert len(set(middles)) == len(middles)


@pytest.mark.parametrize(("opening", "ending"), [("Odd hits", "by it"), ("**Odd** carries", "by")])
def test_no_line_is_broken_after_its_first_word(make_project, printed, opening, ending):
    """Some line here fills the measure but for the space before the bold word."""
    lines = [
        f"{opening} go one apiece to those who have the most to lose and the least to gain {ending} {'i' * n} **so**"
        for n in range(1, 16)
    ]
    text = "\\n\\n".join(lines)
    folder = make_project({"game.yaml": f'format: 1\ntitle: T\nrules: {{a: {{title: A, wide: true, text: "{text}"}}}}'})
    starts = [line for page in printed(folder, "rulebook") for line in page.lines if line.startswith("Odd")]
    assert len(starts) == len(lines)
    # The reader joins a hyphenated line to the next, with U+FFFE for the hyphen.
    assert all("the most to lose" in line and "\ufffe" not in line for line in starts)


def test_a_paragraphs_last_word_is_not_hyphenated(make_project, printed):
    def hyphens(ending):
        lines = (f"Go to those who have the most to lose and {'a ' * n}extraordinarily{ending}" for n in range(30))
        rule = {"title": "A", "wide": True, "text": "\n\n".join(lines)}
        game = str({"format": 1, "title": "T", "rules": {"a": rule}}).replace("'", '"')
        return sum(
            "\ufffe" in line for page in printed(make_project({"game.yaml": game}), "rulebook") for line in page.lines
        )

    assert hyphens(" so.") > 0
    assert hyphens(".") == 0
