"""The class that the studio is hosting, if any."""

from pathlib import Path

from lockwright.editing import CannotEdit
from lockwright.findings import Phrase, Refused
from lockwright.hosting import USUAL_PORT
from lockwright.hosting.lesson import Lesson
from lockwright.hosting.opening import lesson_for, serve
from lockwright.hosting.routes import Host, Served
from lockwright.pipeline.lesson_logs import studio_logs
from lockwright.runtime.files import move
from lockwright.runtime.stored.games import GAMES
from lockwright.serving.listening import ALL_INTERFACES, LOOPBACK, Listener, on_a_free_port
from lockwright.source.disk.paths import is_inside
from lockwright.studio.game import OpenGame
from lockwright.studio.messages import ClassOpened, LessonUnderWay
from lockwright.studio.sharing import compile_current_game


class _GameInClass:
    """A game of the studio that a class is playing, and the version of it that the class has."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._version = ""

    def serve(self) -> Served:
        """Returns the game as it is now, for a class. Raises CannotEdit or Refused if a class could not play it."""
        game = self._game
        with game.lock:
            opened = compile_current_game(game)
            version = game.version
            if not GAMES[opened.pack.kind].has_steps:
                raise CannotEdit(Phrase("Only an adventure can be hosted."))
            if game.review.errors():
                raise CannotEdit(Phrase("This game has errors, and a class could get stuck in it. Mend them first."))
            assert opened.checked
            game.record_numbers(opened.checked, version)
        served = serve(opened)
        self._version = version
        return served

    def has_changed(self) -> bool:
        """Whether the game has been edited since the class got it."""
        return self._game.version != self._version

    def latest(self) -> Served | None:
        """Returns the game as it is now, or None if it has errors."""
        try:
            return self.serve()
        except (CannotEdit, Refused):
            return None


class Classroom:
    """Starts and stops the server of a lesson."""

    def __init__(self) -> None:
        self._listener: Listener | None = None
        self._host: Host | None = None

    def open(self, game: OpenGame, everywhere: bool, may_end_lesson: bool) -> ClassOpened | LessonUnderWay:
        """Begins or resumes hosting a game. Unless it may, it ends no lesson that teams have joined."""
        in_class = _GameInClass(game)
        served = in_class.serve()
        running = self._host.lesson if self._host else None
        if running and running.roster.teams and not running.is_of(served.game) and not may_end_lesson:
            return LessonUnderWay(teams=len(running.roster.teams))
        self.close()
        logs = studio_logs(game.file)
        _move_lessons(game.folder, logs)
        lesson = lesson_for(served.game, game.folder, logs, new=False, looks_elsewhere=True)
        self._listener = on_a_free_port(ALL_INTERFACES if everywhere else LOOPBACK, USUAL_PORT)
        self._host = Host(served, lesson, self._listener.addresses(), in_class)
        self._listener.start(self._host.routes())
        return ClassOpened(board=self._listener.here + self._host.board_path, addresses=self._host.addresses)

    def close(self) -> None:
        """Stops hosting. The lesson can be resumed."""
        if self._listener:
            self._listener.stop()
        self._listener = None
        self._host = None


def _move_lessons(game: Path, logs: Path) -> None:
    """Takes the lessons that lie in a game's folder to the studio's own, where the board finds them."""
    for folder in (each for each in Lesson.folders(game / "logs") if is_inside(each, game)):
        if not (logs / folder.name).exists():
            logs.mkdir(parents=True, exist_ok=True)
            move(folder, logs / folder.name)
