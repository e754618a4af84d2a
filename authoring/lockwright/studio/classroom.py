"""The class that the studio is hosting, if any."""

from typing import Any

from lockwright.editing import CannotEdit
from lockwright.hosting import USUAL_PORT
from lockwright.hosting.opening import open_class
from lockwright.serving.listening import EVERYWHERE, LOOPBACK, Listener, on_a_free_port
from lockwright.source.disk.paths import is_inside
from lockwright.studio.game import OpenGame
from lockwright.studio.sharing import opened_now


class Classroom:
    def __init__(self) -> None:
        self._listener: Listener | None = None

    def open(self, game: OpenGame, everywhere: bool) -> dict[str, Any]:
        with game.lock:
            opened, logs = opened_now(game), game.folder / "logs"
            if opened.pack.kind != "escape" or not is_inside(logs, game.folder):
                raise CannotEdit("Only an adventure can be hosted, and its `logs` folder must lie inside its own.")
            if game.review.errors():
                raise CannotEdit("This game has errors, and a class could get stuck in it. Mend them first.")
            assert opened.checked
            game.record_numbers(opened.checked, game.version)
        self.close()
        self._listener = on_a_free_port(EVERYWHERE if everywhere else LOOPBACK, USUAL_PORT)
        host = open_class(opened, self._listener, logs)
        return {"board": self._listener.here + host.board_path, "addresses": host.addresses}

    def close(self) -> None:
        if self._listener:
            self._listener.stop()
        self._listener = None
