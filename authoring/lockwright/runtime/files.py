"""Reading and writing users' files without losing anything."""

import contextlib
import errno
import os
import re
import shutil
import time
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DRAFT = re.compile(r"\..+\.([0-9]{1,9})\.part")
_LONGEST_WRITE = 3600  # seconds; a draft older than this has been abandoned


class Decoded(NamedTuple):
    text: str
    is_unicode: bool


def decode(data: bytes) -> Decoded | None:
    """Returns the text of a file that is saved as UTF-8, UTF-16 or Windows-1252, or None if it is not text."""
    from charset_normalizer import from_bytes

    # With so little to judge by, the library takes the first encoding that fits, and never doubts valid UTF-8.
    match = from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        return None
    return Decoded(str(match), match.encoding != "cp1252")


def spelled(name: str) -> str:
    """Returns a file's name as text, even under a locale that cannot decode it."""
    return unicodedata.normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def file_name(text: str) -> str:
    """Returns the name on disk of a file whose name `spelled` has made text."""
    return os.fsdecode(text.encode())


def portable(name: str) -> str:
    """Returns a name for a file that we make, which Windows can make too: `con.pack` becomes `con_.pack`."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]|[. ]$', "_", name)
    return file_name(re.sub(r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", r"\1_", name))


def shown_path(path: Path) -> str:
    return path.as_posix().encode(errors="surrogateescape").decode(errors="replace")


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it ends up whole or untouched."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must not be replaced; a folder raises
    else:
        write_together([(path, data)])


def write_together(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Nothing is replaced until every file has been written in full, and from then on Ctrl-C has to wait.

    Files are replaced in the order given. If one cannot be, those after it stay as they were.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.resolve().with_name(f".{path.name}.{os.getpid()}.part")
            _write_draft(path, drafts[path], data)
            del data  # before the next is made
        try:
            _replace(drafts)
        except KeyboardInterrupt:
            _replace(drafts)
            raise
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    for folder in {draft.parent for draft in drafts.values()}:
        _clear_abandoned_drafts(folder)
    return list(drafts)


def _write_draft(path: Path, draft: Path, data: bytes) -> None:
    try:
        draft.unlink(missing_ok=True)  # it may be a link
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
    except OSError as error:
        raise OSError(error.errno, f"cannot be written ({error.strerror})", str(path)) from None
    if data.startswith(b"#!"):
        draft.chmod(draft.stat().st_mode | 0o111)


def _replace(drafts: dict[Path, Path]) -> None:
    for path, draft in drafts.items():
        try:
            if draft.exists():
                draft.replace(path.resolve())
        except OSError as error:
            cause = f"cannot be replaced ({error.strerror}). If another program has it open, close that and try again."
            raise OSError(error.errno, cause, str(path)) from None


def _clear_abandoned_drafts(folder: Path) -> None:
    """Deletes the drafts of a run that was killed. Another run may be writing its own right now."""
    for file in folder.glob(".*.part"):
        draft = _DRAFT.fullmatch(file.name)
        with contextlib.suppress(OSError):
            if draft and (time.time() - file.stat().st_mtime > _LONGEST_WRITE or _has_ended(int(draft[1]))):
                file.unlink()


def _has_ended(process: int) -> bool:
    if os.name == "nt":
        return False  # there, asking would kill it
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False
