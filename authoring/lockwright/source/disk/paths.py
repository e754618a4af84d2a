"""Paths written in a source: relative, with either slash, and never leading out of its folder."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from lockwright.findings import Finding, Phrase, Refused, nearest
from lockwright.runtime.files import file_name, shown_path, spelled
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.yaml.nodes import Scalar


def refuse(written: Scalar, message: Phrase, hint: Phrase, rule: str = "asset") -> Refused:
    """Returns the exception to raise for a fault of a path that a source names."""
    return Refused(Finding(rule, message, written.span, hint))


def resolve(snapshot: Snapshot, folder: Path, written: Scalar) -> Path:
    """Returns the existing file or folder that a path names, whatever its letter case or accents on this disk."""
    path = folder
    try:
        for part in _parts(written):
            path = _child(snapshot, path, part, written)
            if part == ".." or path.is_symlink() or os.name == "nt":  # Windows has other kinds of link too
                confine(folder, path, written)
    except (OSError, ValueError, RuntimeError) as error:
        raise refuse(
            written,
            Phrase("`{written}` cannot be opened: {error}", written=written, error=error),
            Phrase("check the path"),
        ) from None
    return path


def expand(snapshot: Snapshot, folder: Path, written: Scalar) -> list[Path]:
    """Returns the files that a path or glob names, in order."""
    if not re.search(r"[*?\[]", written):
        return [resolve(snapshot, folder, written)]
    try:
        found = sorted({path for path in _matching(snapshot, folder, _parts(written)) if snapshot.is_file(path)})
    except (OSError, ValueError) as error:
        raise refuse(
            written,
            Phrase("`{written}` is not a usable pattern: {error}", written=written, error=error),
            Phrase("write one like `rooms/*.yaml`"),
        ) from None
    if not found:
        raise refuse(
            written,
            Phrase("no file matches `{written}`", written=written),
            Phrase("check the pattern; it starts at the source's folder"),
        )
    for path in found:
        confine(folder, path, written)
    return found


def _matching(snapshot: Snapshot, path: Path, pattern: list[str]) -> list[Path]:
    """Returns what `Path.glob` would, but whatever the letter case or the accents' form on this disk."""
    if not pattern:
        return [path]
    part = pattern[0]
    rest = pattern[1:]
    if part == "**":
        below = (entry for entry in snapshot.visible_in(path) if snapshot.is_folder(entry) and not entry.is_symlink())
        return _matching(snapshot, path, rest) + [
            found for entry in below for found in _matching(snapshot, entry, pattern)
        ]
    if part[0] == "." and rest:
        return _matching(snapshot, path / file_name(part), rest)
    entries = (entry for entry in snapshot.visible_in(path) if fnmatchcase(fold(spelled(entry.name)), fold(part)))
    return [found for entry in entries for found in _matching(snapshot, entry, rest)]


def written_for(path: Path, folder: Path) -> str:
    """Returns a path as a source in this folder would write it."""
    return spelled(shown_path(path.relative_to(folder)))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path lies in this folder, once links have been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def confine(folder: Path, path: Path, written: Scalar) -> None:
    """Raises Refused if a path that a source names leads out of its folder."""
    if not is_inside(path, folder):
        raise refuse(
            written,
            Phrase("`{written}` leads out of the source's folder", written=written),
            Phrase("copy the file into that folder"),
        )


def keep_inside(path: Path, folder: Path) -> Path:
    """Returns the path of a file that no source names.

    Refuses it if a link in the game's folder leads out on the way to it.
    """
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - `resolve` would follow the very links that we look for
    for step in (*reversed(whole.parents), whole):
        if step.is_symlink() and is_inside(step.parent, folder) and not is_inside(step, folder):
            message = Phrase("`{spelled}` is a link that leads out of the game's folder", spelled=spelled(step.name))
            raise refuse_file(
                path, "asset", message, Phrase("remove the link, or put a real file or folder in its place")
            )
    return path


def _parts(written: Scalar) -> list[str]:
    if re.match(r"[/\\]|[A-Za-z]:", written):
        hint = Phrase("copy the file into that folder, and give its path from there")
        raise refuse(
            written,
            Phrase("`{written}` is an absolute path, which leads out of the source's folder", written=written),
            hint,
        )
    return [part for part in re.split(r"[/\\]", written) if part]


def _child(snapshot: Snapshot, folder: Path, name: str, written: Scalar) -> Path:
    exact = folder / file_name(name)
    if snapshot.exists(exact):
        return exact
    present = {spelled(entry.name): entry for entry in snapshot.entries_in(folder)}
    for other, entry in present.items():
        if fold(other) == fold(name) and snapshot.exists(entry):
            return entry
    close = nearest(name, present)
    hint = (
        Phrase("did you mean `{close}`?", close=close)
        if close
        else Phrase("check the path; it starts at the source's folder")
    )
    raise refuse(written, Phrase("there is no file `{written}`", written=written), hint)
