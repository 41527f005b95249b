import re

from dicepress.pipeline.building import build
from dicepress.resolved import open_project
from printed_files import Printed

QUICK = "\ntrials: 30\nhandouts: false"


def words_in(path):
    return " ".join(Printed(path).text.split())


def test_a_season_from_a_spreadsheet_to_a_fanzine(club, data, built):
    season = data(folder := club("seed: 1" + QUICK))
    first = season["rounds"][0]["matches"][0]
    article = [
        "Top: {{ league cup: standings[0].team }}.",
        "{{ league cup.table }}",
        "{{ league cup.results 1 }}",
        f"{{{{ match conkers {first['code']} }}}}",
        '{{ match conkers 4 team="../leagues/club.csv:Eels" team=own }}',
    ]
    files = {
        "fanzines/1.yaml": "masthead: Z\nnumber: 1\narticles: [{title: A, file: a.md}]",
        "fanzines/a.md": "\n\n".join(article),
    }
    made = built(club("seed: 1" + QUICK, **files), "fanzine-1", "leagues/cup")
    issue, league, fixtures = (
        words_in(made[f"{it}.pdf"]) for it in ("fanzine-1", "leagues/cup", "leagues/cup/fixtures")
    )
    result = "{} {}–{} {}".format(first["home"], *first["score"], first["away"])
    for text in issue, league:
        assert result in text and "{team} {played} {won} {drawn} {lost}".format(**season["standings"][0]) in text
    assert (
        f"top: {season['standings'][0]['team']}.".lower() in issue.lower()
        and "It ended {} to {}".format(*first["score"]) in issue
    )
    assert all(it["code"] in league for each in season["rounds"] for it in each["matches"])
    assert "Foxes" in fixtures and "Notes" in fixtures and not re.search(r"\d–\d|Champions|-U\w{3}-", fixtures)
    own = next(it for it in re.findall(r"\w{6}-U[\w-]+", issue) if it != first["code"])
    (folder / "fanzines/1.yaml").unlink()
    assert [it["name"] for it in data(folder, "match", "conkers", "--code", own)["matches"][0]["setup"]["sides"]] == [
        "Eels",
        "=1+1",
    ]


def test_a_rounds_handouts_follow_the_league_file(club, data, session, tmp_path):
    def print_league(keys):
        folder = club(f"seed: 1\ntrials: 0\n{keys}", teams=["Ants", "Bees"])
        with session() as opened:
            notes = build(opened, open_project(folder), tmp_path / "out", ["leagues/cup"]).notes
        return data(folder), notes, sorted(path.name for path in (tmp_path / "out/leagues/cup").glob("round-*"))

    season, notes, files = print_league("meet: twice")
    assert not notes and files == ["round-1-players.pdf", "round-1.pdf", "round-2-players.pdf", "round-2.pdf"]
    players, both = (words_in(tmp_path / "out/leagues/cup" / it) for it in files[2:])
    code = season["rounds"][1]["matches"][0]["code"]
    assert code in players and "It ended" not in players and "It ended" in both
    _, notes, files = print_league("results: [{home: Ants, away: Bees, score: 1-0}]")
    assert files == [] and notes[1:] == [f"  round 2, Bees v Ants ({code})"]


def test_a_bracket_of_64_has_every_name_and_line(club, built):
    teams = [f"Team {n:02}s" for n in range(63)] + ["The Retired Lighthouse Keepers of the Outer Isles"]
    issue = {"fanzines/1.yaml": "masthead: Z\nnumber: 1\narticles: [{title: A, text: '{{ league cup.bracket }}'}]"}
    text = words_in(built(club("seed: 1\nkind: knockout" + QUICK, teams=teams, **issue), "fanzine-1")["fanzine-1.pdf"])
    assert all(team in text for team in teams[:-1]) and all(word in text for word in teams[-1].split())
    assert len(re.findall(r"Team \d\ds|Retired", text)) == 126
