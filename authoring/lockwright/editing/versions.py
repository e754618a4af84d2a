"""Earlier states of a game, which outlast the studio. Each file is kept once, under the digest of its content."""

import contextlib
import hashlib
import time
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from lockwright.editing import CannotEdit
from lockwright.editing.files import Change
from lockwright.findings import Phrase
from lockwright.runtime.files import delete, file_name
from lockwright.runtime.shape import Damaged
from lockwright.source import search
from lockwright.source.disk.journal import bytes_of
from lockwright.source.disk.keeping import keep, kept
from lockwright.source.disk.paths import written_for
from lockwright.source.disk.records import JsonRecord
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import GONE_SECTIONS, SECTIONS, lock_path
from lockwright.source.locks.reading import read_lock
from lockwright.source.locks.writing import lock_bytes

FORMAT = 1
MOST = 200  # of each reason


class Version(JsonRecord):
    """The files that a game had at one time."""

    format: int
    time: int  # milliseconds since 1970, which is also its name
    reason: str  # "opened", "working", "download" or "going_back"
    files: dict[str, str]  # digests, by path


def versions_of(source: Path) -> list[Version]:
    """Returns the kept versions of a game, the newest first."""
    versions = []
    for file in kept(source, "versions").glob("*.json"):
        with contextlib.suppress(Damaged, OSError):  # the others are still good
            versions.append(Version.from_json(kept(source, "versions", file.name).read_bytes()))
    return sorted((each for each in versions if each.format <= FORMAT), key=lambda each: -each.time)


def keep_version(source: Path, files: Iterable[Path], reason: str) -> None:
    """Keeps a version of the game, unless the last one is the same. The caller must be the game's `one_writer`."""
    digests = {}
    earlier = versions_of(source)
    for file in (file for file in files if file.is_file()):
        status = file.stat()
        digest = digests[written_for(file, source.parent)] = _digest(
            file, status.st_mtime_ns, status.st_ino, status.st_size
        )
        if not kept(source, "files", digest).exists():
            keep(source, f"files/{digest}", file.read_bytes())
    if earlier and earlier[0].files == digests and reason in (earlier[0].reason, "opened", "working", "going_back"):
        return
    now = max(round(time.time() * 1000), earlier[0].time + 1 if earlier else 0)
    keep(source, f"versions/{now}.json", Version(format=FORMAT, time=now, reason=reason, files=digests).as_json())
    if oldest := [each for each in earlier if each.reason == reason][MOST - 1 :]:
        _forget(source, oldest)


@lru_cache(maxsize=8192)
def _digest(file: Path, *stamp: int) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:32]


def _forget(source: Path, versions: list[Version]) -> None:
    for version in versions:
        delete(kept(source, "versions", f"{version.time}.json"))
    used = {digest for version in versions_of(source) for digest in version.files.values()}
    for digest in {digest for version in versions for digest in version.files.values()} - used:
        if digest.isalnum():
            delete(kept(source, "files", digest))


def going_back(source: Path, when: int) -> Change:
    """Returns the change that restores a version.

    Cards that have a recorded number now keep it, since they may be printed.
    """
    version = next((each for each in versions_of(source) if each.time == when), None)
    if version is None:
        raise CannotEdit(Phrase("That version is no longer there."))
    change = Change()
    lock = lock_path(source)
    then: dict[Path, bytes | None] = dict.fromkeys(search.translations(Snapshot(), source).values())
    for name, digest in version.files.items():
        data = bytes_of(kept(source, "files", digest)) if digest.isalnum() else None
        if data is None or any(part.startswith(".") for part in Path(name).parts):
            raise CannotEdit(Phrase("`{name}` is missing from that version.", name=name))
        then[source.parent / file_name(name)] = data
    if (numbers := then.get(lock)) and lock.exists():
        now = read_lock(Snapshot(), source)
        joined = read_lock(Snapshot().with_files({lock: numbers}), source)
        for section, gone in zip(SECTIONS, GONE_SECTIONS, strict=True):
            joined.section(gone).update(joined.section(section) | now.section(gone))
            joined.section(section).clear()
            joined.section(section).update(now.section(section))
            for name in now.section(section):
                joined.section(gone).pop(name, None)
        then[lock] = lock.read_bytes() if joined == now else lock_bytes(joined)
    for path, data in then.items():
        change.add(path, bytes_of(path), data)
    return change
