"""The class that the studio is hosting, if any."""

from pathlib import Path

from lockwright.editing import CannotEdit
from lockwright.findings import Phrase
from lockwright.hosting import USUAL_PORT
from lockwright.hosting.lesson import Lesson
from lockwright.hosting.opening import open_class
from lockwright.pipeline.lesson_logs import studio_logs
from lockwright.runtime.files import move
from lockwright.runtime.stored.games import GAMES
from lockwright.serving.listening import ALL_INTERFACES, LOOPBACK, Listener, on_a_free_port
from lockwright.source.disk.paths import is_inside
from lockwright.studio.game import OpenGame
from lockwright.studio.messages import ClassOpened
from lockwright.studio.sharing import compile_current_game


class Classroom:
    """Starts and stops the server of a lesson."""

    def __init__(self) -> None:
        self._listener: Listener | None = None

    def open(self, game: OpenGame, everywhere: bool) -> ClassOpened:
        with game.lock:
            opened = compile_current_game(game)
            logs = studio_logs(game.file)
            if not GAMES[opened.pack.kind].has_steps:
                raise CannotEdit(Phrase("Only an adventure can be hosted."))
            if game.review.errors():
                raise CannotEdit(Phrase("This game has errors, and a class could get stuck in it. Mend them first."))
            assert opened.checked
            game.record_numbers(opened.checked, game.version)
        self.close()
        _move_lessons(game.folder, logs)
        self._listener = on_a_free_port(ALL_INTERFACES if everywhere else LOOPBACK, USUAL_PORT)
        host = open_class(opened, self._listener, logs)
        return ClassOpened(board=self._listener.here + host.board_path, addresses=host.addresses)

    def close(self) -> None:
        if self._listener:
            self._listener.stop()
        self._listener = None


def _move_lessons(game: Path, logs: Path) -> None:
    """Takes the lessons that lie in a game's folder to the studio's own, where the board finds them."""
    for folder in (each for each in Lesson.folders(game / "logs") if is_inside(each, game)):
        if not (logs / folder.name).exists():
            logs.mkdir(parents=True, exist_ok=True)
            move(folder, logs / folder.name)
