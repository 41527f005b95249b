"""Codes that version 0.1.0 printed, with what it gave for each. Users keep theirs, so never edit codes.json.

`chosen` is what the code itself holds. `given` is the files and settings that its owner gives again.
The Tollgate matches depend on meanings that the language has lost since: see tollgate/game.yaml.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import dicepress

STORED = json.loads((Path(__file__).parent / "codes.json").read_text("utf-8"))


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


@pytest.fixture(autouse=True)
def _among_the_stored_files(copy_stored, tmp_path, monkeypatch):
    monkeypatch.chdir(copy_stored(tmp_path))


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: f"{stored['game'].split()[0]}-{stored['code']}")
def test_a_stored_code_gives_its_whole_match(stored, cli):
    ran = cli("match", *stored["game"].split(), *stored["given"].split(), "--code", stored["code"], "--json")
    assert ran.exit_code == 0, ran.stderr
    [match] = json.loads(ran.stdout)["matches"]
    assert match["code"] == stored["code"]
    assert {field: match["result"][field] for field in stored["result"]} == stored["result"]
    assert {part: digest(match[part]) for part in stored["digests"]} == stored["digests"]


def test_the_library_opens_a_stored_code():
    stored = next(it for it in STORED if it["chosen"] == "--team lode --team wash")
    played = dicepress.load("fenland").match("eel-racing", code=stored["code"])
    assert (played.code, played.result["summary"]) == (stored["code"], stored["result"]["summary"])
