"""Joining the two sides of a lock file that git could not merge."""

from pathlib import Path
from typing import NamedTuple

from lockwright.findings import Findings
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import GONE_SECTIONS, LockFile
from lockwright.source.locks.reading import read_lock_file


class Sides(NamedTuple):
    """A conflicted lock file, as each branch had it."""

    ours: LockFile
    theirs: LockFile


def sides_of(snapshot: Snapshot, path: Path) -> Sides:
    """Reads both sides of a lock file that has conflict markers. Raises Refused if either is damaged."""
    ours: list[str] = []
    theirs: list[str] = []
    into = [ours, theirs]
    for line in snapshot.read_document(path, Findings()).lines:
        if line.startswith("<<<<<<<"):
            into = [ours]
        elif line.startswith("|||||||"):
            into = []  # what both began from
        elif line.startswith("======="):
            into = [theirs]
        elif line.startswith(">>>>>>>"):
            into = [ours, theirs]
        else:
            for side in into:
                side.append(line)
    texts = ("\n".join(side).encode() for side in (ours, theirs))
    return Sides(*(read_lock_file(snapshot.with_files({path: text}), path) for text in texts))


def joined_lock(sides: Sides) -> LockFile:
    """Returns a lock file with the entries of both sides.

    A name that has two numbers keeps ours, unless another name has that and none has theirs. A lock keeps the puzzles
    of both sides, and the merged source decides which of them it asks for.
    """
    ours, theirs = sides
    lock = LockFile()
    for section in ("numbers", "keypads", *GONE_SECTIONS):
        lock.section(section).update(theirs.section(section) | ours.section(section))
    for name, number in theirs.numbers.items():
        others = {other_number for other, other_number in lock.numbers.items() if other != name}
        if lock.numbers[name] in others and number not in others:
            lock.numbers[name] = number
    for name in theirs.puzzles | ours.puzzles:
        own = ours.puzzles.get(name, [])
        lock.puzzles[name] = own + [deal for deal in theirs.puzzles.get(name, []) if deal not in own]
    return lock
