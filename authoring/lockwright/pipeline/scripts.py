"""The play scripts in a source's `tests/` folder, which `check` runs."""

import io
from pathlib import Path

from lockwright.findings import Findings, Phrase, Refused, Span
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.terminal.launch import Launch, console_for
from lockwright.runtime.text.phrases import as_it_is
from lockwright.source.disk.files import read_document
from lockwright.source.disk.paths import keep_inside
from lockwright.source.search import is_scenario

SUFFIXES = (".txt", ".play", ".script")


def scripts_of(source: Path) -> list[Path]:
    """Returns a game's play scripts. A lone file has no folder of its own, and so no scripts."""
    folder = source.parent / "tests"
    if not is_scenario(source) or not folder.is_dir():
        return []
    entries = [keep_inside(entry, source.parent) for entry in keep_inside(folder, source.parent).rglob("*")]
    return sorted(file for file in entries if file.suffix.casefold() in SUFFIXES and file.name[0] != ".")


def run_scripts(source: Path, pack: Pack, findings: Findings) -> None:
    for file in scripts_of(source):
        try:
            document = read_document(file, findings)
        except Refused as refused:
            findings += refused.findings
            continue
        console = console_for(pack, Launch(script=str(file)), io.StringIO())
        del console.commands["save"], console.commands["load"]  # `check` touches no other file
        if failure := console.run_script(document.text):
            span = Span(document, failure.number, 1, len(document.line(failure.number).rstrip()))
            findings.add(
                "script-failed",
                span,
                as_it_is(failure.cause),
                Phrase("mend the game or the script; `lockwright play --script` shows each step"),
            )
