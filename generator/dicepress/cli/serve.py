import gc
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from dicepress.cli import options

_PORT = "Left out: 8000, or any that is free."


def serve(
    project: options.ProjectArgument = None,
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help=_PORT)] = None,
    out: options.Out = Path("build"),
    paper: options.Paper = None,
    theme: options.Theme = None,
    page: options.Page = None,
    mono: options.Mono = None,
    large: options.Large = None,
    changes: options.Changes = None,
    house: options.House = None,
    browser: Annotated[bool, typer.Option(help="Open it in your usual browser.")] = True,
) -> None:
    """Open the print desk in a browser: forms for everything, and the real pages as you edit."""
    from dicepress.loading.folders import game_folders
    from dicepress.pipeline.choices import Choices
    from dicepress.web.builder import Request
    from dicepress.web.desk.club import find_home, is_project
    from dicepress.web.server import serving

    choices = Choices(paper, mono, large, theme=theme, page=page)
    home = find_home(project, out)
    request = Request(home, out, choices, house or (), changes or ())
    for path in request.house:
        path.stat()  # A folder that is not there cannot be watched.
    # At Python's usual rate, looking for garbage holds up each rebuild noticeably.
    gc.freeze()
    gc.set_threshold(200_000, 5, 5)
    # Building all the bundled games would slow the desk down, and nobody may want them.
    has_own_games = is_project(home) and bool(game_folders(home))
    with suppress(KeyboardInterrupt), serving(request, port, preview=has_own_games) as address:
        print(f"Open {address} in a browser. Ctrl+C closes the desk.", flush=True)
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # It may wait for the browser.
        while True:
            time.sleep(1)
