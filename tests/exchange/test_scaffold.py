import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from dicepress import bundled
from dicepress.model import Sections
from dicepress.resolved import open_project


@pytest.fixture
def validator(cli):
    schema = json.loads(cli("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def as_an_editor_reads(text):
    """Editors use YAML 1.2, in which keys are text and there are no dates."""
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), default=str))


def test_the_starter_uses_every_kind_of_content(cli, tmp_path):
    assert cli("new", tmp_path / "club").exit_code == 0
    assert cli("check", tmp_path / "club").exit_code == 0
    project = open_project(tmp_path / "club")
    (loaded,) = project.games.values()
    assert [section for section in Sections.model_fields if not getattr(loaded.original, section)] == []
    assert project.fanzines and loaded.changes


def test_every_new_file_points_to_the_schema(cli, tmp_path):
    cli("new", tmp_path)
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) > 5
    for path in files:
        named = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text("utf-8"))[1]
        assert (path.parent / named).read_text("utf-8") == cli("schema").stdout


def test_the_bundled_games_and_the_starter_fit_the_schema(validator):
    files = [*bundled.CONTENT.rglob("*.yaml"), *(bundled.TEMPLATES / "starter").rglob("*.yaml")]
    assert len(files) > 20
    for path in files:
        errors = validator.iter_errors(as_an_editor_reads(path.read_text("utf-8")))
        assert [(path.name, error.json_path, error.message[:80]) for error in errors] == []


@pytest.mark.parametrize(
    "text",
    [
        "rulez: {}",
        "rules: {a: {title: A}}",
        "rules: {a: {title: A, text: B, kind: story}}",
        "{masthead: M, number: 1, articles: [], colour: '#000000'}",
        "{game: g, valeus: {}}",
        "{format: 1, games: [a], rules: {}}",
    ],
)
def test_the_schema_refuses_mistakes(validator, text):
    assert not validator.is_valid(as_an_editor_reads(text))


@pytest.mark.parametrize("game", [path.parent.name for path in bundled.CONTENT.glob("*/game.yaml")])
def test_a_copy_of_a_bundled_game_is_the_projects_own(cli, tmp_path, game):
    assert cli("new", tmp_path / "club", "--from", game).exit_code == 0
    assert open_project(tmp_path / "club").games[game].folder == tmp_path / "club" / game


def test_inside_a_project_only_the_game_is_written(cli, tmp_path):
    cli("new", tmp_path)
    assert cli("new", tmp_path / "second").exit_code == 0
    assert list(open_project(tmp_path).games) == ["turnip-toss", "second"]


@pytest.mark.parametrize("name", ["turnip-toss/match.yaml", "game.yaml", "fanzines"])
def test_nothing_is_overwritten_or_half_written(cli, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    result = cli("new", tmp_path)
    assert result.exit_code == 2 and "already exists" in result.stderr
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]
