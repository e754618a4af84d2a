"""Reading users' files as text, and the one place in which they are written, moved and deleted."""

import codecs
import contextlib
import errno
import io
import os
import re
import shutil
import threading
import time
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, NamedTuple

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DRAFT = re.compile(r"\..+\.([0-9]{1,9})\.part")
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1) if os.name == "nt" else ()  # seconds between tries
_LONGEST_WRITE = 3600  # seconds; a draft older than this has been abandoned

# What is to be in a file: its bytes, or a function that writes them, if they are too many to hold in memory.
Content = bytes | Callable[[IO[bytes]], object]


class Decoded(NamedTuple):
    """A file's text, with how it was saved."""

    text: str
    encoding: str
    byte_order_mark: str = ""

    @property
    def is_unicode(self) -> bool:
        """Whether the encoding is certain. An 8-bit one is always taken for Windows-1252."""
        return self.encoding != "cp1252"

    def encoded(self, text: str) -> bytes:
        """Returns another text as the same file would hold it. Raises UnicodeEncodeError."""
        return (self.byte_order_mark + text).encode(self.encoding)


def decode(data: bytes) -> Decoded | None:
    """Returns the text of a file that is saved as UTF-8, UTF-16 or Windows-1252, or None if it is not text."""
    from charset_normalizer import from_bytes

    # With so little to judge by, the library takes the first encoding that fits, and never doubts valid UTF-8.
    match = from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        return None
    encoding = match.encoding
    if encoding == "utf_16":
        encoding = "utf_16_be" if data.startswith(codecs.BOM_UTF16_BE) else "utf_16_le"
    return Decoded(str(match).removeprefix("\ufeff"), encoding, "\ufeff" if match.bom else "")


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
    """Returns a path as messages show it: with forward slashes, and printable whatever its bytes."""
    return path.as_posix().encode(errors="surrogateescape").decode(errors="replace")


def as_bytes(content: Content) -> bytes:
    """Returns all of a file's content."""
    if isinstance(content, bytes):
        return content
    content(buffer := io.BytesIO())
    return buffer.getvalue()


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it ends up whole or untouched."""
    write_together([(path, data)])


def write_secret(path: Path, secret: str) -> None:
    """Writes a short text into a file that only this user can read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.write_text(secret, "ascii")


def write_together(files: Iterable[tuple[Path, Content]]) -> list[Path]:
    """Writes several files, and returns their paths.

    Nothing is replaced until every file has been written in full, and from then on Ctrl-C has to wait. Files are
    replaced in the order given. If one cannot be, those after it stay as they were.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(path))
            if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
                path.write_bytes(as_bytes(data))
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.resolve().with_name(f".{path.name}.{threading.get_native_id()}.{os.getpid()}.part")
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


def move(old: Path, new: Path) -> None:
    """Gives a file or a folder another path. A file that was there is replaced."""
    _patiently(lambda: shutil.move(old, new) if old.is_dir() else old.replace(new))


def delete(path: Path) -> None:
    """Deletes a file, if it is there."""
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    """Makes a change to a file. Windows refuses one while a virus scanner or OneDrive has the file open."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()


def _write_draft(path: Path, draft: Path, content: Content) -> None:
    try:
        draft.unlink(missing_ok=True)  # it may be a link
        with draft.open("w+b") as file:
            if isinstance(content, bytes):
                file.write(content)
            else:
                content(file)
            file.seek(0)
            is_script = file.read(2) == b"#!"
        if path.exists():
            shutil.copymode(path, draft)
    except OSError as error:
        raise OSError(error.errno, f"cannot be written ({error.strerror})", str(path)) from None
    if is_script:
        draft.chmod(draft.stat().st_mode | 0o111)


def _replace(drafts: dict[Path, Path]) -> None:
    for path, draft in drafts.items():
        try:
            if draft.exists():
                move(draft, path.resolve())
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
