"""Lock files that lie beside a source under another name."""

import contextlib
from pathlib import Path

from lockwright.findings import Document, Findings, Phrase, Refused, Span
from lockwright.runtime.files import shown_path, spelled
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.paths import is_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import lock_path
from lockwright.source.locks.reading import read_lock_file


def warn_of_stray_locks(snapshot: Snapshot, source: Path, numbers: dict[str, int], findings: Findings) -> None:
    """Warns of a lock file that seems to be this source's.

    A renamed or copied source leaves its lock file behind, and would be numbered anew.
    """
    now = {fold(name): number for name, number in numbers.items()}
    files = snapshot.visible_in(source.parent) if now else []
    sources = [source, *(file for file in files if file.suffix.casefold() in (".yaml", ".yml"))]
    in_use = {file.with_suffix(".lock") for file in sources}
    for file in files:
        is_stray = ".lock" in file.name.casefold() and file not in in_use
        if not (is_stray and is_inside(file, source.parent) and _opens_like_a_lock(snapshot, file)):
            continue
        try:
            recorded = read_lock_file(snapshot, file).folded().numbers
        except Refused:
            continue
        shared = recorded.keys() & now.keys()
        differing = sorted(name for name in shared if recorded[name] != now[name])
        if differing and 2 * len(shared) >= len(recorded):
            name = differing[0]
            stray = spelled(file.name)
            own = spelled(lock_path(source).name)
            message = Phrase("`{stray}` belongs to no source, and has other numbers for this game: ", stray=stray)
            message += Phrase(
                "`{name}` was {recorded}, and is now {now}", name=name, recorded=recorded[name], now=now[name]
            )
            hint = Phrase("to keep the numbers that are printed, rename it `{own}`; otherwise delete it", own=own)
            findings.add("stray-lock", Span(Document(shown_path(file))), message, hint)


def _opens_like_a_lock(snapshot: Snapshot, file: Path) -> bool:
    """Whether a file begins as our lock files do. Other tools' lock files can be long."""
    with contextlib.suppress(Refused):
        return b"format" in snapshot.read_bytes(file)[:500].replace(b"\0", b"")
    return False
