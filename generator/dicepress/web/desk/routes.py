"""The desk's addresses: a GET shows a screen, and a POST to the same address runs one of its actions."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from dicepress.bundled import TEMPLATES
from dicepress.loading.files import MAX_TEXT_BYTES
from dicepress.pipeline.output import Output
from dicepress.problems import ContentError, MachineError, UsageError
from dicepress.web.builder import Request
from dicepress.web.desk import house_rules, leagues, matches, printing, rolling, tables, teams
from dicepress.web.desk.club import Club, is_project
from dicepress.web.desk.forms import Answer, Form, Upload, answer_to, render
from dicepress.web.desk.jobs import Action, Jobs

_MOST_BYTES = 3 * MAX_TEXT_BYTES // 2
"""Of a request: the largest file that Dicepress reads, as Base64, and the rest of its form."""
_PAGE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class Screen(NamedTuple):
    show: Callable[[Club, Form], dict[str, Any]]
    """Gives the data for the template that has the screen's name."""
    actions: Mapping[str, Action] = {}
    """By the values of their buttons."""
    running: Action | None = None
    """A quick action that answers each change to the form."""


SCREENS = {
    "home": Screen(printing.home),
    "print": Screen(printing.print_form, {"print": printing.print_out}),
    "paper": Screen(printing.paper_form, {"save": printing.save_paper}),
    "match": Screen(matches.match_form, {"print": matches.print_out, "reprint": matches.reprint}),
    "roll": Screen(rolling.roll_form, {"roll": rolling.roll, "odds": rolling.odds, "print": rolling.print_out}),
    "teams": Screen(teams.team_list, {"import": teams.import_sheet}),
    "team": Screen(teams.team_form, {"save": teams.save}, teams.totals),
    "leagues": Screen(leagues.league_list, {"save": leagues.start}),
    "league": Screen(leagues.results_form, {"save": leagues.save_results}),
    "house-rules": Screen(house_rules.values_form, {"compare": house_rules.compare, "save": house_rules.save}),
    "tables": Screen(tables.paste_form, {"read": tables.read, "save": tables.save}),
}


class _Posted(msgspec.Struct):
    action: str
    values: dict[str, str]
    uploads: dict[str, Upload] = {}


class Desk:
    def __init__(self, request: Request, token: str, acted: Callable[[], None]) -> None:
        """`acted` is called after each action, which may have made the project."""
        self._club, self._lock = Club(request), Lock()
        self._jobs, self._token, self._acted = Jobs(request, SCREENS), token, acted

    def routes(self) -> list[Route]:
        files = [TEMPLATES / "web/desk" / name for name in ("desk.css", "desk.js")]
        return [
            Route("/", self._show),
            *(Route(f"/_desk/{path.name}", partial(_static, path)) for path in files),
            Route("/_desk/files/{name:path}", self._file),
            Route("/_desk/{screen}", self._show),
            Route("/_desk/{screen}", self._act, methods=["POST"]),
        ]

    def close(self) -> None:
        self._jobs.close()

    def _show(self, request: HttpRequest) -> Response:
        name, club, form = request.path_params.get("screen", "home"), self._club, Form(request.query_params)
        if name not in SCREENS:
            return PlainTextResponse("The desk has no such page.", 404)
        common = {"screen": name, "token": self._token, "query": form, "home": club.home}
        common["is_project"] = is_project(club.home)
        with self._lock:
            try:
                html = render(name, **common, **SCREENS[name].show(club, form))
            except (ContentError, UsageError, MachineError, OSError) as error:
                html = render("mistakes", **common, mistakes=str(error).splitlines())
        self._jobs.get_ready()
        return HTMLResponse(html, headers=_PAGE_HEADERS)

    def _file(self, request: HttpRequest) -> Response:
        path = self._club.out / request.path_params["name"]
        if path not in Output(self._club.out).current().values():
            return PlainTextResponse("The desk has not made this file, or it has been changed since.", 404)
        return FileResponse(path, headers={"Cache-Control": "no-cache"})

    async def _act(self, request: HttpRequest) -> Response:
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _MOST_BYTES:
            return _refusal(f"The desk takes at most {MAX_TEXT_BYTES // 10**6} MB at a time.", 413)
        try:
            posted = msgspec.json.decode(await request.body(), type=_Posted)
        except (msgspec.DecodeError, UnicodeError):
            return _refusal("The desk cannot read what was sent. Open this page again.", 400)
        screen, values = SCREENS.get(request.path_params["screen"]), {**request.query_params, **posted.values}
        if screen and screen.running and posted.action == "running":
            return JSONResponse((await run_in_threadpool(self._at_once, screen.running, Form(values)))._asdict())
        if not screen or posted.action not in screen.actions:
            return _refusal("The desk has no such action. Open this page again.", 404)
        lines = self._as_lines(self._jobs.run(screen.actions[posted.action], values, posted.uploads))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    def _at_once(self, action: Action, form: Form) -> Answer:
        with self._lock:
            return answer_to(form, partial(action, self._club, form))

    async def _as_lines(self, reports: AsyncIterator[Answer | list[int]]) -> AsyncIterator[str]:
        """The page cancels a job by hanging up, which ends this."""
        try:
            async for it in reports:
                yield json.dumps(it._asdict() if isinstance(it, Answer) else {"progress": it}) + "\n"
        finally:
            self._acted()


def _static(path: Path, _: HttpRequest) -> Response:
    return FileResponse(path, headers={"Cache-Control": "no-cache"})


def _refusal(message: str, status: int) -> Response:
    return JSONResponse(Answer(mistakes=[("", message)])._asdict(), status)
