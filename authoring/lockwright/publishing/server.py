"""The live preview's server. It listens on loopback, and serves pages from memory and never a file."""

import contextlib
import json
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lockwright.resources import TEMPLATES

_WAITING = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
    b"<title>Lockwright</title><body><p>Nothing to show yet.</p></body></html>"
)


class Site:
    def __init__(self) -> None:
        self._state: tuple[dict[str, bytes], str] = ({"/": _WAITING, "/app.html": _WAITING}, "")

    def publish(self, pages: Mapping[str, bytes] | None = None, problem: str = "") -> None:
        """A problem is shown over the last good pages."""
        self._state = (self._state[0] | dict(pages or {}), problem)

    def respond(self, path: str) -> tuple[str, bytes] | None:
        pages, problem = self._state
        if path == "/live.js":
            return "text/javascript", (TEMPLATES / "report/live.js").read_bytes()
        if path == "/state":
            return "application/json", json.dumps(
                {"problem": problem, "versions": {name: _version(page) for name, page in pages.items()}}
            ).encode()
        if path not in pages:
            return None
        head, _, tail = (
            pages[path].replace(b"; script-src ", b"; connect-src 'self'; script-src 'self' ", 1).rpartition(b"</body>")
        )
        live = f'<script type="module" src="/live.js" id="live" data-version="{_version(pages[path])}"></script>'
        return "text/html", head + live.encode() + b"</body>" + tail


def _version(page: bytes) -> str:
    return str(hash(page))  # cached by the bytes object, so polling costs nothing


def listen(site: Site, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Any other host name means that some web page has pointed its own at this machine.
            local = self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")
            response = site.respond(self.path.partition("?")[0]) if local else None
            with contextlib.suppress(ConnectionError):
                if response is None:
                    self.send_error(404 if local else 403)
                    return
                self.send_response(200)
                self.send_header("Content-Type", f"{response[0]}; charset=utf-8")
                self.send_header("Content-Length", str(len(response[1])))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(response[1])

        def log_message(self, format: str, *args: object) -> None:
            """The terminal is for findings."""

    class Server(ThreadingHTTPServer):
        def handle_error(self, request: object, client_address: object) -> None:
            """A browser that hangs up mid-request is no news."""

    return Server(("127.0.0.1", port), Handler)
