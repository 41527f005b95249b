import gc
import time
from contextlib import suppress
from pathlib import Path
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
) -> None:
    """Show the real pages in a browser, and rebuild them whenever a file is saved."""
    from dicepress.loading import find_project
    from dicepress.pipeline.choices import Choices
    from dicepress.web.builder import Request
    from dicepress.web.server import serving

    choices = Choices(paper, mono, large, theme=theme, page=page)
    request = Request(find_project(project), out, choices, house or (), changes or ())
    for path in request.house:
        path.stat()  # A folder that is not there cannot be watched.
    # At Python's usual rate, looking for garbage holds up each rebuild noticeably.
    gc.freeze()
    gc.set_threshold(200_000, 5, 5)
    with suppress(KeyboardInterrupt), serving(request, port) as address:
        print(f"Open {address} in a browser. Ctrl+C stops the preview.", flush=True)
        while True:
            time.sleep(1)
