import json

import pytest


@pytest.fixture(autouse=True)
def user_data(tmp_path, monkeypatch):
    """Where editions go when they cannot go in a project. It starts empty."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user-data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "user-data/dicepress/editions"


@pytest.fixture
def match(cli):
    """The one match that `dicepress match --json` gives, and whether it was played under earlier rules."""

    def play(*arguments):
        ran = cli("match", *arguments, "--json")
        assert ran.exit_code == 0, ran.stderr
        printed = json.loads(ran.stdout)
        [played] = printed["matches"]
        return played, printed["earlier_rules"]

    return play


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    return replace
