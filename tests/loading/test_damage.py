"""However a file is mistyped, the answer is a message with a place, and never a traceback."""

import re
from pathlib import Path
from random import Random

from dicepress import ContentError
from dicepress.resolved import ResolvedProject, open_project

GAME = (Path(__file__).parents[1] / "fixtures/mudball/game.yaml").read_text("utf-8").replace("count: 200", "count: 10")
SLIPS = [
    "",
    "0",
    "-1",
    "1.5",
    "x",
    "[]",
    "{}",
    "[a, [b]]",
    "{a: {b: c}}",
    '""',
    "None",
    "true",
    "d6",
    "{{ x }}",
    "é",
    ":",
]


def damaged(text, source):
    pattern = source.choice([r"\w+", r"(?<=: )[^,}\n]+", r"(?m)^.*\n", r"(?m)(?<=:)\n(?: {4,}.*\n)+", r"[^\w\s]"])
    found = source.choice(list(re.finditer(pattern, text)))
    slip = source.choice([source.choice(SLIPS), source.choice(re.findall(r"\w+", text))])
    return text[: found.start()] + (f" {slip}\n" if found[0][0] == "\n" else slip) + text[found.end() :]


def test_damaged_files_are_explained(make_project):
    refused = 0
    for seed in range(200):
        folder = make_project({"game.yaml": damaged(GAME, Random(seed))})
        try:
            ResolvedProject(open_project(folder)).check()
        except ContentError as error:
            refused += 1
            assert all(problem.where.line for problem in error.problems), (seed, str(error))
    assert refused > 100
