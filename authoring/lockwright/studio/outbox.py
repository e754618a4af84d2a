"""What has been made and waits to be downloaded, and the class that is being hosted."""

import secrets
import threading
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from lockwright.editing import CannotEdit
from lockwright.hosting.opening import open_class
from lockwright.pipeline.opening import Opened
from lockwright.pipeline.renumbering import changes, to_print_again
from lockwright.serving.listening import EVERYWHERE, LOOPBACK, Listener, on_a_free_port
from lockwright.serving.requests import HEADERS, page
from lockwright.source.lock import lock_path, write_lock
from lockwright.studio.game import OpenGame
from lockwright.studio.sharing import Made, Order, make, opened_now, previews

KEPT = 4
HOST_PORT = 8644


class Outbox:
    def __init__(self) -> None:
        self._made: dict[str, tuple[Made, str] | bytes] = {}
        self._making = threading.Lock()  # pdfium must not be used by two threads
        self._listener: Listener | None = None

    def _keep(self, thing: tuple[Made, str] | bytes) -> str:
        key = secrets.token_hex(8)
        self._made = dict(list(self._made.items())[1 - KEPT :]) | {key: thing}
        return key

    def keep_page(self, html: bytes) -> str:
        return self._keep(html)

    def make(self, game: OpenGame, order: Order) -> dict[str, Any]:
        with game.lock:
            opened, version = opened_now(game), game.version
        with self._making:
            made = make(opened, order)
            pages = previews(made)
        if made.folder:
            _record_numbers(game, opened)
        assert opened.checked
        has_moved = lock_path(game.file).exists() and any(change.old for change in changes(opened.checked))
        told = {"name": made.name, "sheets": made.sheets, "folder": made.folder, "pages": pages}
        return told | {
            "made": self._keep((made, version)),
            "again": to_print_again(opened.checked) if has_moved else [],
        }

    def hand_out(self, game: OpenGame, key: str) -> Response:
        """A preview changes nothing. But once a file leaves, its numbers must stay."""
        thing = self._made.get(key)
        if isinstance(thing, bytes):
            return page(thing)
        with game.lock:
            game.look()
            if thing is None or thing[1] != game.version:
                raise HTTPException(409, "The game has changed since this was made. Make it again.")
            _record_numbers(game, thing[0].opened)
        headers = HEADERS | {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(thing[0].name)}"}
        return Response(thing[0].data, headers=headers, media_type="application/octet-stream")

    def host(self, game: OpenGame, everywhere: bool) -> dict[str, Any]:
        opened, logs = opened_now(game), game.folder / "logs"
        if opened.pack.kind != "escape" or not logs.resolve().is_relative_to(game.folder):
            raise CannotEdit("Only an adventure can be hosted, and its `logs` folder must lie inside its own.")
        self.stop_hosting()
        self._listener = on_a_free_port(EVERYWHERE if everywhere else LOOPBACK, HOST_PORT)
        host = open_class(opened, self._listener, logs)
        _record_numbers(game, opened)
        return {"board": self._listener.here + host.board_path, "addresses": host.addresses}

    def stop_hosting(self) -> None:
        if self._listener:
            self._listener.stop()
        self._listener = None


def _record_numbers(game: OpenGame, opened: Opened) -> None:
    assert opened.checked
    if not lock_path(game.file).resolve().is_relative_to(game.folder):
        raise CannotEdit("The game's lock file leads out of its folder. Copy it into the folder.")
    with game.lock:
        write_lock(game.file, opened.checked.lock)
