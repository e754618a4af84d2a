"""A game's folder as a git revision has it."""

import contextlib
import errno
import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lockwright.findings import Phrase
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.snapshot import Snapshot

_LINK_MODE = b"120000"
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


@contextlib.contextmanager
def snapshot_of_revision(source: Path, revision: str) -> Iterator[Snapshot]:
    """Yields the source's folder as it is in a revision. Its files can be read only in the block. Raises Refused."""
    folder = source.parent
    if shutil.which("git") is None:
        message = Phrase("git is not installed, so no revision can be read")
        raise refuse_file(source, "asset", message, Phrase("install git, or compare two folders"))
    if _git(folder, "rev-parse", "--git-dir") is None:
        message = Phrase("this game is in no git repository that git will read")
        raise refuse_file(source, "asset", message, Phrase("see what `git status` says there, or compare two folders"))
    commit = _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        message = Phrase("git has no revision `{revision}` here", revision=revision)
        raise refuse_file(source, "asset", message, Phrase("give a branch, a tag or a commit; in CI, fetch it first"))
    command = ["git", "cat-file", "--batch", "--follow-symlinks"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        files = {}
        for entry in (_git(folder, "ls-tree", "-r", "-z", commit.decode().strip()) or b"").split(b"\0")[:-1]:
            about, _, name = entry.partition(b"\t")
            mode, kind, blob = about.split()
            place = commit.strip() + b":./" + name
            if kind == b"blob" and b"\n" not in name:
                wanted = place if mode == _LINK_MODE else blob
                files[folder / os.fsdecode(name)] = partial(_read, reader, folder, wanted, place)
        yield Snapshot.of_files(files)


def _git(folder: Path, *arguments: str) -> bytes | None:
    """Returns what a git command prints, or None if it fails."""
    done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    return None if done.returncode else done.stdout


def _read(reader: "subprocess.Popen[bytes]", folder: Path, wanted: bytes, place: bytes) -> bytes:
    """Returns the content of one file. Raises OSError, as reading a file on the disk does."""
    assert reader.stdin and reader.stdout
    reader.stdin.write(wanted + b"\n")
    reader.stdin.flush()
    header = reader.stdout.readline().split()
    data = reader.stdout.read(int(header[-1]) + 1)[:-1] if header and header[-1].isdigit() else b""
    if b"blob" not in header:
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
    if data.startswith(_LFS_POINTER):
        return _git(folder, "cat-file", "--filters", os.fsdecode(place)) or data
    return data
