"""What has been made and waits to be downloaded."""

import secrets
import threading
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from lockwright.pipeline.renumbering import changes, to_print_again
from lockwright.serving.requests import HEADERS, page
from lockwright.source.lock import lock_path
from lockwright.studio.game import OpenGame
from lockwright.studio.sharing import Job, Made, make, opened_now, previews

KEPT = 4


class Outbox:
    def __init__(self) -> None:
        self._made: dict[str, tuple[Made, str] | bytes] = {}
        self._making = threading.Lock()  # pdfium must not be used by two threads

    def _keep(self, thing: tuple[Made, str] | bytes) -> str:
        key = secrets.token_hex(8)
        self._made = dict(list(self._made.items())[1 - KEPT :]) | {key: thing}
        return key

    def keep_page(self, html: bytes) -> str:
        return self._keep(html)

    def make(self, game: OpenGame, job: Job) -> dict[str, Any]:
        with game.lock:
            opened, version = opened_now(game), game.version
        with self._making:
            made = make(opened, job)
            pages = previews(made)
        assert opened.checked
        if made.folder:
            with game.lock:
                game.record_numbers(opened.checked.lock, version)
        has_moved = lock_path(game.file).exists() and any(change.old for change in changes(opened.checked))
        told = {"name": made.name, "sheets": made.sheets, "folder": made.folder, "pages": pages}
        return told | {
            "made": self._keep((made, version)),
            "again": to_print_again(opened.checked) if has_moved else [],
        }

    def hand_out(self, game: OpenGame, key: str) -> Response:
        thing = self._made.get(key)
        if isinstance(thing, bytes):
            return page(thing)
        if thing is None or thing[0].opened.path != game.file:
            raise HTTPException(409, "That is no longer there. Make it again.")
        made, version = thing
        assert made.opened.checked
        with game.lock:
            game.record_numbers(made.opened.checked.lock, version)
        headers = HEADERS | {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(made.name)}"}
        return Response(made.data, headers=headers, media_type="application/octet-stream")
