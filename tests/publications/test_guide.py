from dicepress.publications.catalogue import catalogue
from dicepress.publications.guide import about
from dicepress.render.looks import Looks
from dicepress.render.theme import Settings
from dicepress.resolved import ResolvedProject, open_project


def described(folder, *more, **settings):
    project = ResolvedProject(open_project(folder))
    looks = Looks(project, Settings(**settings), project.cache, None)
    return {name: about(project, looks, name) for name in (*catalogue(project), *more)}


def test_no_two_bundled_publications_are_called_alike():
    found = described(None, "fanzine-1-booklet", "fanzine-1-print-shop", "tables-lulu-cover", "tables-mixam-cover")
    assert len({(it.owner, it.title) for it in found.values()}) == len(found) > 40
    assert found["talent/handouts"].has_results and not found["leagues/quayside/fixtures"].has_results


def test_a_booklet_takes_twice_its_page_and_a_league_may_be_called_one(mudball):
    league = "{game: mudball, title: Cup, kind: knockout, seed: 1, teams: [{name: A}, {name: B}]}"
    found = described(mudball(**{"leagues/cup-booklet": league}), "mudball/rulebook-booklet", paper="letter")
    assert [found[f"mudball/rulebook{it}"].paper for it in ("", "-booklet")] == ["Half-letter", "Letter"]
    assert (found["leagues/cup-booklet"].title, found["leagues/cup-booklet"].paper) == ("The season", "Letter")
    assert [found[f"leagues/cup-booklet/round-1{it}"].has_results for it in ("", "-players")] == [True, False]
