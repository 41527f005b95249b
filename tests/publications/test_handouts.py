import re
from itertools import zip_longest

import pytest

import dicepress
from dicepress import ContentError
from dicepress.matches.setup import MatchSetup, match_seeds, strips
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.match_printing import print_matches
from dicepress.render.match_log import paragraphs
from dicepress.resolved import ResolvedProject, open_project
from printed_files import Printed


@pytest.fixture
def handouts(session, tmp_path):
    """The PDFs that some matches give."""

    def make(setup, seeds, strip_seeds=(), **choices):
        with session() as opened:
            made = print_matches(opened, setup, seeds, strip_seeds, tmp_path / "out", Choices(**choices))
        assert [code for code, _ in made.matches] == [setup.play(seed).code for seed in seeds]
        return list(map(Printed, made.paths))

    return make


def setup_of(folder, *changes):
    return MatchSetup(ResolvedProject(open_project(folder, changes=changes)).game("mudball"))


def test_each_copy_has_its_own_sheets_and_its_code_on_every_page(mudball, handouts):
    setup, seeds = setup_of(mudball()), match_seeds(3, 3)
    both, players, _ = handouts(setup, seeds, strip_seeds=[3])
    codes = [setup.play(seed).code for seed in seeds]
    assert len(both) == 12
    for number, page in enumerate(both):
        assert codes[number // 4] in page
        assert ("Referee’s copy" in page) == (number % 4 >= 2)
    assert players.texts == [page for page in both.texts if "Players’ copy" in page]
    assert not any(spoiler in page for page in players for spoiler in ("It ended", "kicks"))
    assert setup.handout(seeds[2]).summary in both[10]


@pytest.mark.parametrize(
    ("rounds", "settings", "pages"),
    [
        (70, {"paper": "letter", "mono": True}, [2]),
        (200, {}, [4]),
        (300, {}, [6, 8]),
        (40, {"large": True}, [4]),
    ],
)
def test_a_log_is_fitted_and_never_cut(mudball, handouts, rounds, settings, pages):
    setup = setup_of(mudball(("- {title: Goals", "# {title: Goals")), f"mudball.rounds={rounds}")
    copy = [page for page in handouts(setup, [5], **settings)[0].texts if "Referee’s copy" in page]
    assert len(copy) in pages
    said = [line for _, lines in setup.handout(5).log for line in lines]
    assert len(said) == rounds
    assert re.findall(r"\w+ kicks \d+ yards, needing 10\.", " ".join(copy)) == said


@pytest.mark.parametrize(("count", "settings"), [(12, {}), (500, {"paper": "letter"}), (60, {"large": True})])
def test_strips_hold_every_result_in_order(mudball, handouts, count, settings):
    setup = setup_of(mudball(("count: 12", f"count: {count}")))
    pages = handouts(setup, [1], [77], **settings)[2]
    assert all("Seed 77" in page for page in pages)
    rows = ([found for line in page.lines if (found := re.findall(r"\d+ yd", line))] for page in pages)
    down_the_columns = [result for page in rows for column in zip_longest(*page) for result in column if result]
    assert down_the_columns == list(strips(setup.game, 77)[0].results)


def test_names_stay_text(mudball, handouts):
    name = "<b>Őrs</b> & *Жора*"
    pages, _ = handouts(setup_of(mudball(('"Otters"', f'"{name}"'))), [1])
    assert f"{name} v Voles" in pages[0]
    assert f"{name} kicks" in pages[2]


def test_a_secret_option_is_only_on_the_referees_copy(mudball, handouts):
    game = setup_of(mudball(("about: Wind,", "about: Wind, secret: true,"))).game
    pages, _ = handouts(MatchSetup(game, {"wind": 3}), [1])
    assert ["Wind" in page for page in pages] == [False, False, True, False]


def test_a_mistake_in_play_writes_nothing(mudball, handouts, tmp_path):
    setup = setup_of(mudball(("side_up = turn % 2", "side_up = turn % 3")))
    with pytest.raises(ContentError, match=r"game\.yaml:\d+"):
        handouts(setup, match_seeds(1, 40))
    assert not (tmp_path / "out").exists()


def test_the_command_keeps_earlier_matches_and_reprints_by_code(mudball, tmp_path, cli):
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
    assert Printed(tmp_path / f"out/mudball/match-{code}.pdf").texts == Printed(max(written)).texts[4:]


def test_the_build_has_a_sample(mudball, printed):
    folder = mudball()
    pages = printed(folder, "handouts")
    assert len(pages) == 5
    assert all(setup_of(folder).play(match_seeds(1, 1)[0]).code in page for page in pages[:4])
    assert "Seed 1" in pages[4]
    assert len(pages.objects.open_outline().root) == 3


def test_sentences_run_on_but_shouts_and_fragments_do_not():
    said = ["Ada kicks.", "It is wide!", "GOAL! Bo scores.", "Score: 1 to 0", "Play goes on."]
    assert list(paragraphs(said)) == ["Ada kicks. It is wide!", "GOAL! Bo scores. Score: 1 to 0", "Play goes on."]


def test_the_library_prints_for_a_one_sided_printer(mudball, tmp_path):
    games = dicepress.load(mudball())
    both, players, _ = map(Printed, games.print_matches("mudball", tmp_path, count=2, seed=3, duplex=False))
    assert ["Players’ copy" in page for page in both] == [True, False, True, False]
    assert players.texts == both.texts[::2]
    assert games.match("mudball", seed=3).code in both[0]
