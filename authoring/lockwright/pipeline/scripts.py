"""The play scripts in a source's `tests/` folder, which `check` runs."""

import io
from pathlib import Path

from lockwright.findings import Findings, Phrase, Refused, Span
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.terminal.launch import Launch, console_for
from lockwright.runtime.text.phrases import as_it_is
from lockwright.source.disk.paths import keep_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.search import is_main_file_of_folder

SUFFIXES = (".txt", ".play", ".script")


def scripts_of(snapshot: Snapshot, source: Path) -> list[Path]:
    """Returns a game's play scripts. A lone file has no folder of its own, and so no scripts."""
    if not is_main_file_of_folder(source):
        return []
    scripts = []
    folders = [keep_inside(source.parent / "tests", source.parent)]
    while folders:
        for entry in snapshot.entries_in(folders.pop()):
            keep_inside(entry, source.parent)
            if snapshot.is_folder(entry) and not entry.is_symlink():
                folders.append(entry)
            elif entry.suffix.casefold() in SUFFIXES and not entry.name.startswith("."):
                scripts.append(entry)
    return sorted(scripts)


def run_scripts(snapshot: Snapshot, source: Path, pack: Pack, findings: Findings) -> None:
    """Plays each of a game's scripts, and reports those that fail."""
    for file in scripts_of(snapshot, source):
        try:
            document = snapshot.read_document(file, findings)
        except Refused as refused:
            findings += refused.findings
            continue
        console = console_for(pack, Launch(script=str(file)), io.StringIO())
        console.screen.is_unread = True
        del console.commands["save"], console.commands["load"]  # `check` touches no other file
        if failure := console.run_script(document.text):
            span = Span(document, failure.number, 1, len(document.line(failure.number).rstrip()))
            findings.add(
                "script-failed",
                span,
                as_it_is(failure.cause),
                Phrase("mend the game or the script; `lockwright play --script` shows each step"),
            )
