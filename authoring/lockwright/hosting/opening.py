"""From a game to a class that can join."""

from pathlib import Path

from lockwright.findings import Findings, Refused, has_errors
from lockwright.hosting.lesson import Lesson
from lockwright.hosting.routes import Host
from lockwright.pipeline.opening import Opened
from lockwright.pipeline.printing import add_to_app
from lockwright.publishing.app import App
from lockwright.runtime.fingerprint import fingerprints_of
from lockwright.serving.listening import Listener
from lockwright.source.paths import keep_inside
from lockwright.watch import Progress, silent


def open_class(
    opened: Opened, listener: Listener, logs: Path, new: bool = False, progress: Progress = silent, force: bool = False
) -> Host:
    """The teams' app has no solution in it."""
    app, findings, rules = App(), Findings(), fingerprints_of(opened.pack).rules
    add_to_app(app, opened, opened.pack.editions, findings, progress, with_solution=False)
    if has_errors(findings) and not force:
        raise Refused(*findings)
    for entry in (logs, *logs.glob("*"), *logs.glob("*/*")):
        keep_inside(entry, opened.path.parent)
    lesson = (None if new else Lesson.resume(logs, rules)) or Lesson.begin(logs, rules)
    host = Host(app, lesson, listener.addresses())
    listener.start(host.routes())
    return host
