import pytest

from dicepress import ContentError, UsageError, bundled
from dicepress.loading import find_project, load_project


def test_every_kind_of_mistake_is_reported_in_one_run(mudball, mistakes):
    folder = mudball(
        ("    brief: Kick", "    breif: Kick"),
        ("needs {{ goal }}, which", "needs {{ gaol }}, which"),
        ("      1-4: Cloud", "      1-3: Cloud"),
        ("  budget: 100", "  budget: 100\n  budget: 90\n  toss: 2d"),
        ("stated: 1 in 6", "stated: 1 in 7"),
        more="book:\n  - {title: Play, show: [kickng]}\n",
    )
    found = mistakes(folder)
    expected = [
        ("breif", "Did you mean 'brief'?"),
        ("budget: 90", "repeated"),
        ("2d", ""),
        ("gaol }}", "Did you mean 'goal'?"),
        ('5: "**Rain', "no row covers 4"),
        ("1 in 7", "rules give 1 in 6"),
        ("kickng", "Did you mean 'kicking'?"),
    ]
    assert len(found) == len(expected), found
    for (at, message), (start, words) in zip(found, expected, strict=True):
        assert at.startswith(start)
        assert words in message


def test_a_broken_entry_is_not_also_reported_as_missing(mudball, mistakes):
    more = "rules:\n  fouls: {text: None.}\nbook:\n  - {title: Play, show: [fouls]}\n"
    assert [message for _, message in mistakes(mudball(more=more))] == ["'fouls' has no 'title'. Add 'title: …'."]


def test_an_id_may_be_used_once_across_files_and_kinds(mudball, mistakes):
    found = mistakes(mudball(more="values: {goal: 3}\nrules:\n  weather: {title: W, text: Wet.}\n"))
    assert ["already used" in found[0][1], "repeated from" in found[1][1]] == [True, True]


def test_a_later_format_asks_for_an_upgrade(mudball, mistakes):
    assert "Upgrade Dicepress" in mistakes(mudball(("format: 1", "format: 2")))[0][1]


def test_which_project_is_meant(mudball, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_project(None) == bundled.CONTENT
    with pytest.raises(UsageError, match="dicepress new"):
        find_project(tmp_path)
    monkeypatch.chdir(folder := mudball())
    assert find_project(None) == folder


def test_a_project_uses_bundled_games_without_copying_them(make_project):
    project = load_project(make_project({"dicepress.yaml": "format: 1\ngames: [tnt]\n"}))
    assert project.games["tnt"].folder == bundled.CONTENT / "tnt"


def test_a_linked_file_from_outside_is_not_read(mudball, tmp_path):
    (tmp_path / "outside.yaml").write_text("values: {secret: 1}")
    (mudball() / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    with pytest.raises(ContentError, match="outside the project"):
        load_project(mudball())


def test_the_manifest_keeps_print_settings(make_project, mistakes):
    def project(settings):
        return make_project({"dicepress.yaml": f"format: 1\n{settings}", "g/game.yaml": "format: 1\ntitle: G"})

    manifest = load_project(project("paper: Letter\nmono: no\nbooklet: yes\nflip: long\ntheme: plain\nlarge:")).manifest
    assert (manifest.paper, manifest.mono, manifest.booklet, manifest.flip) == ("letter", False, True, "long")
    assert (manifest.theme, manifest.page, manifest.large, manifest.duplex) == ("plain", "", None, None)
    assert mistakes(project("paper: leter")) == [("leter", "'leter' is not known here. Did you mean 'letter'?")]
