"""From a game to a class that can join."""

from pathlib import Path

from lockwright.deadline import Progress, silent
from lockwright.findings import Findings, Refused, stops_the_game
from lockwright.hosting.lesson import HostedGame, Lesson
from lockwright.hosting.routes import Host
from lockwright.pipeline.making.printing import add_to_app
from lockwright.pipeline.opened import Opened
from lockwright.publishing.app import App
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.fingerprint import fingerprints_of, nameless_rules, names_of
from lockwright.runtime.stored.pack import Pack
from lockwright.serving.listening import Listener
from lockwright.source.disk.paths import keep_inside


def hosted(pack: Pack) -> HostedGame:
    """Returns what a lesson must remember of a pack, to know its logs even after things have been renamed."""
    adventure = pack.editions[0]
    assert isinstance(adventure, Adventure)
    return HostedGame(*fingerprints_of(pack), nameless_rules(adventure), names_of(adventure))


def open_class(
    opened: Opened, listener: Listener, logs: Path, new: bool = False, progress: Progress = silent, force: bool = False
) -> Host:
    """Begins or resumes hosting a game. The teams' app has no solution in it."""
    app = App()
    findings = Findings()
    game = hosted(opened.pack)
    add_to_app(app, opened, opened.pack.editions, findings, progress, with_solution=False, force=force)
    if stops_the_game(findings) and not force:
        raise Refused(*findings)
    for entry in (logs, *logs.glob("*"), *logs.glob("*/*")):
        keep_inside(entry, opened.path.parent)
    lesson = (None if new else Lesson.resume(logs, game)) or Lesson.begin(logs, game)
    adventure = opened.pack.editions[0]
    assert isinstance(adventure, Adventure)
    host = Host(app, lesson, listener.addresses(), adventure)
    listener.start(host.routes())
    return host
