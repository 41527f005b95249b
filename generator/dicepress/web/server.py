"""Serves the desk and the preview on this machine only, and watches the project's files."""

import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from threading import Event, Lock, Thread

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
from dicepress.web.desk.club import folder_for
from dicepress.web.desk.routes import Desk
from dicepress.web.guard import BUILT_PAGE, Guard

HOST = "127.0.0.1"
USUAL_PORT = 8000
_BUILT = re.compile(r".*\.pdf|index(\.new[-\d]*)?\.html")


def _preview_routes(builder: PreviewBuilder, wake: Callable[[], None]) -> list[Route]:
    missing = PlainTextResponse("The build has not made this file. If it is still at work, try again shortly.", 404)

    def state(request: HttpRequest) -> Response:
        wake()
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
            if _BUILT.search(request.path_params["name"]):
                wake()
            return missing
        return FileResponse(
            path, headers={"Cache-Control": "no-cache", **({} if path.suffix == ".pdf" else BUILT_PAGE)}
        )

    return [
        Route("/preview", lambda _: FileResponse(TEMPLATES / "web/preview.html")),
        Route("/_preview/state", state),
        Route("/_preview/find", find),
        Route("/_preview/{id}.bmp", page),
        Route("/{name:path}", output),
    ]


def is_source(path: Path, request: Request) -> bool:
    """Whether a change to it calls for a rebuild. Nothing that Dicepress writes does, and no editor's spare file."""
    folder, out = request.folder.resolve(), request.out.resolve()
    if not path.is_relative_to(folder):
        return any(path == house.resolve() for house in request.house)
    parts = path.relative_to(folder).parts
    spare = any(part.startswith((".", "~", "#")) or part.endswith("~") for part in parts)
    in_output = bool({"build", EDITIONS} & set(parts)) or (path.is_relative_to(out) and not folder.is_relative_to(out))
    return bool(parts) and not spare and not in_output and not _BUILT.fullmatch(path.name)


def _watch(request: Request, saved: Callable[[], None], stop: Event, watching: Event) -> None:
    def matters(_: watchfiles.Change, name: str) -> bool:
        return is_source(Path(name), request)

    folder, house = request.folder.resolve(), map(Path.resolve, request.house)
    roots = {folder, *(path.parent for path in house if not path.is_relative_to(folder))}
    watch = partial(watchfiles.watch, watch_filter=matters, stop_event=stop, ignore_permission_denied=True)
    for changes in watch(*roots, step=5, rust_timeout=50, yield_on_timeout=True):
        watching.set()
        if changes:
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


class _Background:
    """The threads that watch the project and keep the preview up to date."""

    def __init__(self, request: Request) -> None:
        self._home, self._stop, self._lock = request.folder, Event(), Lock()
        self.builder = PreviewBuilder(replace(request, folder=folder_for(request.folder)))
        self._threads: list[Thread] = []

    def _start(self, work: Callable[..., None], *arguments: object) -> None:
        self._threads.append(Thread(target=work, args=arguments, daemon=True))
        self._threads[-1].start()

    def _start_watching(self) -> None:
        """Waits until it has begun, or a file that was saved just after it was first read would be missed."""
        self._start(_watch, self.builder.request, self.builder.saved, self._stop, watching := Event())
        watching.wait(5)

    def wake(self) -> None:
        with self._lock:
            if not self._threads:
                self._start_watching()
                self._start(self.builder.work)

    def follow_project(self) -> None:
        """Turns from the bundled games to the project, once the desk has made one."""
        with self._lock:
            if (folder := folder_for(self._home)) != self.builder.request.folder:
                self.builder.request = replace(self.builder.request, folder=folder)
                if self._threads:
                    self._start_watching()
                    self.builder.saved()

    def close(self) -> None:
        self._stop.set()
        self.builder.close()
        for thread in self._threads:
            thread.join(5)


@contextmanager
def serving(request: Request, port: int | None = None, preview: bool = True) -> Iterator[str]:
    """Runs the desk in the background, and gives its address. The request's folder need not be a project yet.

    Without `preview`, nothing is built until the preview is opened.
    """
    background, token = _Background(request), token_urlsafe()
    desk = Desk(request, token, background.follow_project)
    # A web site could reach this server by giving its own name this machine's address, so the name is checked too.
    guards = [Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"]), Middleware(Guard, token=token)]
    routes = [*desk.routes(), *_preview_routes(background.builder, background.wake)]
    config = uvicorn.Config(Starlette(routes=routes, middleware=guards), log_level="error", lifespan="off")
    server = uvicorn.Server(config)
    with _listen(port) as listener:
        (thread := Thread(target=server.run, args=([listener],), daemon=True)).start()
        try:
            if preview:
                background.wake()
            yield f"http://{HOST}:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            background.close()
            desk.close()
            thread.join(5)
