"""Serves the preview on this machine only, and watches the project's files."""

import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

import uvicorn
import watchfiles
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from dicepress.bundled import TEMPLATES
from dicepress.editions.store import FOLDER as EDITIONS
from dicepress.pipeline.output import Output
from dicepress.problems import UsageError
from dicepress.web.builder import PreviewBuilder, Request

HOST = "127.0.0.1"
USUAL_PORT = 8000
_BUILT = re.compile(r".*\.pdf|index(\.new[-\d]*)?\.html")


def application(builder: PreviewBuilder) -> Starlette:
    missing = PlainTextResponse("The build has not made this file. If it is still at work, try again shortly.", 404)

    def state(request: HttpRequest) -> Response:
        seen = request.query_params.get("seen", "")
        version = int(seen) if seen.isdecimal() and len(seen) < 20 else None
        return JSONResponse(
            builder.state(request.query_params.get("name", ""), version, request.query_params.get("window", ""))
        )

    def find(request: HttpRequest) -> Response:
        return JSONResponse(builder.find(request.query_params.get("name", ""), request.query_params.get("words", "")))

    def page(request: HttpRequest) -> Response:
        picture = builder.picture(request.path_params["id"])
        return (
            Response(picture, headers={"Cache-Control": "max-age=86400"}, media_type="image/bmp")
            if picture
            else missing
        )

    def output(request: HttpRequest) -> Response:
        path = Output(builder.request.out).current().get(request.path_params["name"])
        if path is None or not path.is_file() or path.is_symlink():
            return missing
        return FileResponse(path, headers={"Cache-Control": "no-cache"})

    routes = [
        Route("/", lambda _: FileResponse(TEMPLATES / "web/preview.html")),
        Route("/preview", lambda _: FileResponse(TEMPLATES / "web/preview.html")),
        Route("/_preview/state", state),
        Route("/_preview/find", find),
        Route("/_preview/{id}.bmp", page),
        Route("/{name:path}", output),
    ]
    # A web site could otherwise reach the preview by giving its own name this machine's address.
    return Starlette(routes=routes, middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])])


def is_source(path: Path, request: Request) -> bool:
    """Whether a change to it calls for a rebuild. Nothing that Dicepress writes does, and no editor's spare file."""
    folder, out = request.folder.resolve(), request.out.resolve()
    if not path.is_relative_to(folder):
        return any(path == house.resolve() for house in request.house)
    parts = path.relative_to(folder).parts
    spare = any(part.startswith((".", "~", "#")) or part.endswith("~") for part in parts)
    in_output = bool({"build", EDITIONS} & set(parts)) or (path.is_relative_to(out) and not folder.is_relative_to(out))
    return bool(parts) and not spare and not in_output and not _BUILT.fullmatch(path.name)


def _watch(request: Request, saved: Callable[[], None], stop: Event) -> None:
    def matters(_: watchfiles.Change, name: str) -> bool:
        return is_source(Path(name), request)

    folder, house = request.folder.resolve(), map(Path.resolve, request.house)
    roots = {folder, *(path.parent for path in house if not path.is_relative_to(folder))}
    for _ in watchfiles.watch(*roots, watch_filter=matters, step=5, stop_event=stop, ignore_permission_denied=True):
        saved()


def _listen(port: int | None) -> socket.socket:
    """On the port asked for; else on the usual one, or any that is free."""
    for number in [USUAL_PORT, 0] if port is None else [port]:
        try:
            listener = socket.create_server((HOST, number))
        except OSError:
            continue
        # Or the body of each answer waits 40 ms for the browser to acknowledge its head.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return listener
    raise UsageError(f"Port {port} is in use or not allowed. Choose another with --port.")


@contextmanager
def serving(request: Request, port: int | None = None) -> Iterator[str]:
    """Runs the preview in the background, and gives its address."""
    builder, stop = PreviewBuilder(request), Event()
    server = uvicorn.Server(uvicorn.Config(application(builder), log_level="error", lifespan="off"))
    with _listen(port) as listener:
        threads = [
            Thread(target=_watch, args=(request, builder.saved, stop), daemon=True),
            Thread(target=builder.work, daemon=True),
            Thread(target=server.run, args=([listener],), daemon=True),
        ]
        for thread in threads:
            thread.start()
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}/"
        finally:
            stop.set()
            builder.close()
            server.should_exit = True
            for thread in threads:
                thread.join(5)
