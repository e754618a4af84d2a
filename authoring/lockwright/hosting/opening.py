"""From a game to a class that can join."""

import os
from pathlib import Path

from platformdirs import user_state_path

from lockwright.deadline import Progress, silent
from lockwright.findings import Findings, Refused, stops_the_game
from lockwright.hosting.lesson import HostedGame, Lesson
from lockwright.hosting.routes import Served
from lockwright.pipeline.making.printing import add_to_app
from lockwright.pipeline.opened import Opened
from lockwright.publishing.app import App
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.files import write_atomically
from lockwright.runtime.stored.fingerprint import fingerprints_of, nameless_rules, names_of
from lockwright.runtime.stored.pack import Pack
from lockwright.source.disk.paths import keep_inside


def hosted(pack: Pack) -> HostedGame:
    """Returns what a lesson must remember of a pack, to know its logs even after things have been renamed."""
    adventure = pack.editions[0]
    assert isinstance(adventure, Adventure)
    return HostedGame(*fingerprints_of(pack), nameless_rules(adventure), names_of(adventure))


def serve(opened: Opened, progress: Progress = silent, force: bool = False) -> Served:
    """Makes the app for a class, which has no solution in it."""
    app = App()
    findings = Findings()
    add_to_app(app, opened, opened.pack.editions, findings, progress, with_solution=False, force=force)
    if stops_the_game(findings) and not force:
        raise Refused(*findings)
    adventure = opened.pack.editions[0]
    assert isinstance(adventure, Adventure)
    return Served(app, adventure, hosted(opened.pack))


def lesson_for(game: HostedGame, game_folder: Path, logs: Path, new: bool, looks_elsewhere: bool) -> Lesson:
    """Resumes a recent lesson of a game, or begins a new one.

    With `looks_elsewhere`, the lesson that this computer last hosted goes on, even if its logs are in another folder.
    """
    for entry in (logs, *logs.glob("*"), *logs.glob("*/*")):
        keep_inside(entry, game_folder)
    lesson = _lesson_elsewhere(game) if looks_elsewhere and not new else None
    lesson = lesson or (None if new else Lesson.resume(logs, game)) or Lesson.begin(logs, game)
    write_atomically(_note_of(game), os.fsencode(lesson.folder.parent.resolve()))
    return lesson


def _note_of(game: HostedGame) -> Path:
    """Returns the file that says where this computer last kept the lessons of a game."""
    return user_state_path("lockwright") / "hosted" / game.nameless


def _lesson_elsewhere(game: HostedGame) -> Lesson | None:
    """Returns a recent lesson of this game that was begun from another folder."""
    note = _note_of(game)
    return Lesson.resume(Path(os.fsdecode(note.read_bytes())), game) if note.is_file() else None
