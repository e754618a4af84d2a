"""The server of `serve`. It gives out pages from memory, and never a file."""

from collections.abc import Mapping

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from lockwright.resources import TEMPLATES
from lockwright.serving.local import OnlyOwnPages
from lockwright.serving.requests import PAGE_HEADERS, JsonReply, answer, page

_WAITING = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
    b"<title>Lockwright</title><body><p>Nothing to show yet.</p></body></html>"
)


class LiveState(JsonReply):
    """What an open page asks for, to learn whether it must load again."""

    problem: str
    stale: bool
    versions: dict[str, str]  # of each page, by its path


class LiveSite:
    """The pages that `serve` shows, which reload themselves when they are replaced."""

    def __init__(self) -> None:
        self._pages = {"/": _WAITING, "/app.html": _WAITING}
        self._problem = ""
        self.is_stale = False  # a save has come that the pages know nothing of

    def publish(self, pages: Mapping[str, bytes] | None = None, problem: str = "") -> None:
        """Replaces the pages. A problem is shown over the last good ones."""
        self._pages = self._pages | dict(pages or {})
        self._problem = problem
        self.is_stale = bool(problem)

    def routes(self) -> ASGIApp:
        return OnlyOwnPages(Starlette(routes=[Route("/{path:path}", self._respond)]))

    async def _respond(self, request: Request) -> Response:
        pages = self._pages
        path = request.url.path
        if path == "/live.js":
            return Response(
                (TEMPLATES / "report/live.js").read_bytes(), headers=PAGE_HEADERS, media_type="text/javascript"
            )
        if path == "/state":
            versions = {name: _version(html) for name, html in pages.items()}
            return answer(LiveState(problem=self._problem, stale=self.is_stale, versions=versions))
        if path not in pages:
            raise HTTPException(404)
        allowed = pages[path].replace(b"; script-src ", b"; connect-src 'self'; script-src 'self' ", 1)
        head, _, tail = allowed.rpartition(b"</body>")
        live = f'<script type="module" src="/live.js" id="live" data-version="{_version(pages[path])}"></script>'
        return page(head + live.encode() + b"</body>" + tail)


def _version(html: bytes) -> str:
    return str(hash(html))  # cached by the bytes object, so polling costs nothing
