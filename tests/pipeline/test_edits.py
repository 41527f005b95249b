"""Every kind of input reaches the files, and the cache never makes them differ from those of a first build."""

import asyncio
from contextlib import suppress
from importlib.resources import files
from io import BytesIO

from PIL import Image

from dicepress.render.theme import Settings
from dicepress.resolved import open_project
from printed_files import files_in

FONTS = files("fontpkg_spectral") / "files"
TAG = """format: 1
title: Tag
values: {reach: 3}
rules:
  run: {title: Running, text: "Run {{ reach }} yards, or {{ hop: leap }}.\\n\\n![Ball](ball.png)\\n\\n{{ show yard }}"}
figures:
  yard: {title: Yard, file: yard.svg}
"""
YARD = '<svg viewBox="0 0 200 40"><text x="5" y="25" font-size="12">{}</text></svg>'
HOP = "format: 1\ntitle: Hop\nvalues: {{leap: {}}}"
ISSUE = "masthead: Mud\nnumber: 1\nfonts: {text: a.ttf}\narticles: [{file: a.md}]"
BOOKS = {"tag/rulebook.pdf", "compendium.pdf"}
ZINE = {"fanzine-1.pdf"}
WEB = {"tag/index.html"}


def picture(colour):
    Image.new("RGB", (90, 30), colour).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


START = {
    "dicepress.yaml": "format: 1",
    "tag/game.yaml": TAG,
    "tag/ball.png": picture("red"),
    "tag/yard.svg": YARD.format("Near end"),
    "hop/game.yaml": HOP.format(5),
    "fanzines/1.yaml": ISSUE,
    "fanzines/a.md": "# News\n\nThey ran all of {{ tag: reach }} yards.\n\n![Mud](mud.png)",
    "fanzines/mud.png": picture("brown"),
    "fanzines/a.ttf": (FONTS / "Spectral-Medium.ttf").read_bytes(),
}
EDITS = [
    ("tag/game.yaml", TAG.replace("Run {", "Walk {"), BOOKS | WEB),
    ("tag/game.yaml", TAG.replace("reach: 3", "reach: 4"), BOOKS | WEB | ZINE),
    ("hop/game.yaml", HOP.format(6), BOOKS | WEB),
    ("tag/yard.svg", YARD.format("Far end"), BOOKS | WEB),
    ("tag/ball.png", picture("blue"), BOOKS | WEB),
    ("fanzines/mud.png", picture("green"), ZINE),
    ("fanzines/a.md", "# News\n\nIt rained on all {{ hop: leap }} days.", ZINE),
    ("fanzines/a.ttf", (FONTS / "Spectral-Light.ttf").read_bytes(), ZINE),
    ("templates/words/en.yaml", "contents: Inside", BOOKS | WEB),
    ("templates/words/en.yaml", "contents: Within", BOOKS | WEB),
    ("templates/book.css", '{% include "bundled/book.css" %} p { font-style: italic }', BOOKS),
    ("templates/book.css", '{% include "bundled/book.css" %} p { color: navy }', BOOKS),
    ("house-rules/long.yaml", "game: hop\nvalues: {leap: 9}", BOOKS | WEB | ZINE),
    ("dicepress.yaml", "format: 1\neditor: Al\nmono: true", BOOKS | ZINE),
]


def test_after_each_kind_of_edit_a_rebuild_changes_what_it_should_and_equals_a_first_build(
    make_project, rebuild, tmp_path, out
):
    folder, only = make_project(START), ["tag/rulebook", "compendium", "fanzine-1", "index"]
    rebuild(folder, *only)
    for number, (name, content, changed) in enumerate(EDITS):
        before = files_in(out)
        rebuild(make_project({name: content}), *only)
        after = files_in(out)
        assert changed <= {file for file in before if before[file] != after[file]}, name
        rebuild(folder, *only, out=(first := tmp_path / f"first-{number}"))
        assert [file for file, data in files_in(first).items() if data != after[file]] == [], name


def test_moving_an_edit_between_two_templates_of_one_name_is_noticed(make_project, rebuild, out):
    folder = make_project(START | {"templates/unused/book.css": '{% include "bundled/book.css" %} p { color: navy }'})
    before = rebuild(folder, "tag/rulebook")[0].read_bytes()
    (folder / "templates/unused/book.css").rename(folder / "templates/book.css")
    assert rebuild(folder, "tag/rulebook")[0].read_bytes() != before


def test_a_run_that_is_cut_short_leaves_no_order_for_the_next_to_wait_on(make_project, session, tmp_path):
    project = open_project(make_project({"game.yaml": "format: 1\ntitle: G\nrules: {a: {title: A, text: Run.}}"}))

    async def cancel_as_it_orders(style):
        waiting = asyncio.ensure_future(opened.typesetter.blank_page(style))
        await asyncio.sleep(0)
        for task in asyncio.all_tasks() - {asyncio.current_task(), waiting}:
            task.cancel()

    with session(tmp_path / "empty") as opened:
        style = opened.printing(opened.resolve(project), Settings()).renderer("book", None).style
        with suppress(asyncio.CancelledError):
            opened.run(cancel_as_it_orders(style), project)
        assert opened.run(opened.typesetter.blank_page(style), project).width > 0
