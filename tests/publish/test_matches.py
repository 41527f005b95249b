import re

import pypdfium2
import pytest

import dicepress
from dicepress import ContentError
from dicepress.documents.match_log import paragraphs
from dicepress.documents.plan import Settings
from dicepress.matches.setup import MatchSetup, match_seeds, strips
from dicepress.publish import build
from dicepress.publish.matches import print_matches
from dicepress.resolved import ResolvedProject, open_project


def fixture_of(folder, *changes):
    return MatchSetup(ResolvedProject(open_project(folder, changes=changes)).game("mudball"))


def test_each_copy_has_its_own_sheets_and_its_code_on_every_page(mudball, tmp_path, pool, text_of):
    fixture, seeds = fixture_of(mudball()), match_seeds(3, 3)
    printed = print_matches(fixture, seeds, tmp_path / "out", strip_seeds=[3], pool=pool)
    both, players, _ = map(text_of, printed.files)
    codes = [fixture.play(seed).code for seed in seeds]
    assert [code for code, _ in printed.matches] == codes
    assert len(both) == 12
    for number, page in enumerate(both):
        assert codes[number // 4] in page
        assert ("Referee’s copy" in page) == (number % 4 >= 2)
    assert players == [page for page in both if "Players’ copy" in page]
    assert not any(spoiler in page for page in players for spoiler in ("It ended", "kicks"))
    assert fixture.handout(seeds[2]).summary in both[10]
    assert pool.took().count("_set_match") == 3


@pytest.mark.parametrize(
    ("rounds", "settings", "pages"),
    [
        (70, Settings("letter", mono=True), [2]),
        (200, Settings(), [4]),
        (300, Settings(), [6, 8]),
        (40, Settings(large=True), [4]),
    ],
)
def test_a_log_is_fitted_and_never_cut(mudball, tmp_path, pool, text_of, rounds, settings, pages):
    fixture = fixture_of(mudball(("- {title: Goals", "# {title: Goals")), f"mudball.rounds={rounds}")
    printed = print_matches(fixture, [5], tmp_path, settings=settings, pool=pool)
    copy = [page for page in text_of(printed.files[0]) if "Referee’s copy" in page]
    assert len(copy) in pages
    said = [line for _, lines in fixture.handout(5).log for line in lines]
    assert len(said) == rounds
    assert re.findall(r"\w+ kicks \d+ yards, needing 10\.", " ".join(copy)) == said


@pytest.mark.parametrize(
    ("count", "settings"), [(12, Settings()), (500, Settings("letter")), (60, Settings(large=True))]
)
def test_strips_hold_every_result_in_order(mudball, tmp_path, pool, text_of, count, settings):
    fixture = fixture_of(mudball(("count: 12", f"count: {count}")))
    printed = print_matches(fixture, [1], tmp_path, settings=settings, strip_seeds=[77], pool=pool)
    pages = text_of(printed.files[2])
    assert all("Seed 77" in page for page in pages)
    assert re.findall(r"\d+ yd", " ".join(pages)) == list(strips(fixture.game, 77)[0].results)


def test_names_stay_text(mudball, tmp_path, pool, text_of):
    name = "<b>Őrs</b> & *Жора*"
    printed = print_matches(fixture_of(mudball(('"Otters"', f'"{name}"'))), [1], tmp_path, pool=pool)
    pages = text_of(printed.files[0])
    assert f"{name} v Voles" in pages[0]
    assert f"{name} kicks" in pages[2]


def test_a_secret_option_is_only_on_the_referees_copy(mudball, tmp_path, pool, text_of):
    desk = fixture_of(mudball(("about: Wind,", "about: Wind, secret: true,"))).game
    pages = text_of(print_matches(MatchSetup(desk, {"wind": 3}), [1], tmp_path, pool=pool).files[0])
    assert ["Wind" in page for page in pages] == [False, False, True, False]


def test_a_mistake_in_play_writes_nothing(mudball, tmp_path, pool):
    fixture = fixture_of(mudball(("side_up = turn % 2", "side_up = turn % 3")))
    with pytest.raises(ContentError, match=r"game\.yaml:\d+"):
        print_matches(fixture, match_seeds(1, 40), tmp_path / "out", pool=pool)
    assert not (tmp_path / "out").exists()


def test_the_command_keeps_earlier_matches_and_reprints_by_code(mudball, tmp_path, cli, text_of):
    arguments = "match", "mudball", "--project", mudball(), "--out", tmp_path / "out"
    first = cli(*arguments, "--count", 2, "--option", "wind=3")
    assert re.match(r"Seed \d+\n", first.stdout)
    assert "It ended" not in first.stdout
    written = {path: path.read_bytes() for path in (tmp_path / "out").rglob("*.pdf")}
    assert len(written) == 3
    assert all(str(path) in first.stdout for path in written)
    code = first.stdout.splitlines()[2].split()[0]
    assert cli(*arguments, "--code", code.lower()).exit_code == 0
    assert {path: path.read_bytes() for path in written} == written
    assert text_of(tmp_path / f"out/mudball/match-{code}.pdf") == text_of(max(written))[4:]


def test_the_build_has_a_sample(mudball, tmp_path, pool, text_of):
    folder = mudball()
    [path] = build(open_project(folder), tmp_path / "out", only=["mudball/handouts"], pool=pool)
    pages = text_of(path)
    assert len(pages) == 5
    assert all(fixture_of(folder).play(match_seeds(1, 1)[0]).code in page for page in pages[:4])
    assert "Seed 1" in pages[4]
    assert len(list(pypdfium2.PdfDocument(path.read_bytes()).get_toc())) == 3


def test_sentences_run_on_but_shouts_and_fragments_do_not():
    said = ["Ada kicks.", "It is wide!", "GOAL! Bo scores.", "Score: 1 to 0", "Play goes on."]
    assert list(paragraphs(said)) == ["Ada kicks. It is wide!", "GOAL! Bo scores. Score: 1 to 0", "Play goes on."]


def test_the_library_prints_for_a_one_sided_printer(mudball, tmp_path, text_of):
    games = dicepress.load(mudball())
    both, players, _ = map(text_of, games.print_matches("mudball", tmp_path, count=2, seed=3, duplex=False))
    assert ["Players’ copy" in page for page in both] == [True, False, True, False]
    assert players == both[::2]
    assert games.match("mudball", seed=3).code in both[0]
