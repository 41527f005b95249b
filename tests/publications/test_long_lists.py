"""Long contents and indexes are right, and an edit to a heading lays out only a little of them."""

import re

import pytest

from dicepress.layout import tasks
from dicepress.loading.markdown.forecast import forecast
from dicepress.publications.catalogue import catalogue
from dicepress.render.theme import Settings
from dicepress.resolved import open_project

RULES = [f"Rule {chapter}.{number}" for chapter in range(12) for number in range(10)]
TEXT = "".join(f"# Part {it[5:-2]}\n\n" * it.endswith(".0") + f"## {it}\n\nWords of {it.lower()}!\n\n" for it in RULES)


@pytest.fixture
def folder(make_project):
    return make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": TEXT})


def test_every_rule_is_listed_twice_with_its_page(folder, printed):
    book = printed(folder, "rulebook")
    for rule in RULES:
        page = next(number for number, it in enumerate(book, 1) if f"Words of {rule.lower()}!" in it.text)
        assert re.findall(rf"{rule}\s(\d+)", book.text) == [str(page)] * 2
    assert len(re.findall(r" R ", book.text)) == 1


def test_a_renamed_heading_is_in_a_drafts_contents_and_its_index_follows(folder, session, tmp_path, monkeypatch):
    with session(tmp_path / "out") as opened:
        laid_out, in_worker = [], opened.typesetter._in_worker

        def noting(function, style, fragments=None):
            laid_out.extend(it.html for it in fragments or ())
            return in_worker(function, style, *[fragments] * (function is tasks.set_galleys))

        def book(project, quick=False):
            laid_out.clear()
            printing = opened.printing(opened.resolve(project, quick), Settings())
            return opened.run(catalogue(printing.project)["project/rulebook"].checked(printing), project)

        monkeypatch.setattr(opened.typesetter, "_in_worker", noting)
        book(before := open_project(folder))
        (folder / "r.md").write_text(TEXT.replace("## Rule 5.5\n", "## Rule 5.5 anew\n"))
        draft = book(forecast(before), quick=True)
        assert {"project--rule_5_5", "project--rule_5_5_anew"} <= draft.anchors().keys()
        assert any("contents" in it for it in laid_out) and not any('class="entry' in it for it in laid_out)
        assert all("anew" in it for it in laid_out)
        assert "project--rule_5_5" not in book(open_project(folder)).anchors()
        assert 0 < "".join(laid_out).count('class="entry') < len(RULES) / 2
