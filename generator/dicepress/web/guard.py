"""Keeps other sites' pages from reading the server's answers, or from making it act."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ALWAYS = {
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_CLOSED = ("connect-src", "form-action", "frame-src", "object-src", "worker-src")
BUILT_PAGE = {"Content-Security-Policy": "; ".join(["frame-ancestors 'self'", *(f"{it} 'none'" for it in _CLOSED)])}
"""Headers for a built page. Its template may be a stranger's, so its scripts must not reach the desk."""


class Guard:
    """Middleware. Only the desk's own pages hold the token, and every request that acts must give it."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _ALWAYS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("Dicepress answers only its own pages. Open the address that it printed.", 403)
        await (self._app if self._allows(scope) else refusal)(scope, receive, with_headers)

    def _allows(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        own, reads = f"http://{headers.get('host')}", scope.get("method") in ("GET", "HEAD")
        if reads and scope["path"] == "/" and headers.get("sec-fetch-dest") == "document":
            return True  # Any page may link to the first one.
        if headers.get("origin", own) != own or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return False
        return reads or compare_digest(headers.get("x-token", "").encode(), self._token.encode())
