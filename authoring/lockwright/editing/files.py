"""A user's text file that is written back as it was saved, and a change to several files at once."""

import contextlib
import difflib
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.yaml.merging import merged
from lockwright.editing.yaml.outline import aliases
from lockwright.editing.yaml.splicing import spliced
from lockwright.findings import Findings, Phrase, Refused
from lockwright.memory import Memory
from lockwright.runtime.files import decode, shown_path
from lockwright.runtime.shape import KeyedData
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.journal import bytes_of, one_writer, write_edit
from lockwright.source.disk.paths import is_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.disk.yaml_files import YamlTree, read_yaml_file
from lockwright.source.locks.writing import refresh_copy
from lockwright.source.reader import read_mapping
from lockwright.source.yaml.writing import plain_data

MOST_FILES = 32  # whose data is remembered
_DATA: Memory[Any] = Memory(MOST_FILES)


class TextFile:
    """A text file that can be saved again in its own encoding. Raises Refused if it cannot be read."""

    def __init__(self, snapshot: Snapshot, path: Path) -> None:
        self.path = path
        self.bytes = snapshot.read_bytes(path)
        snapshot.read_document(path, Findings())  # refuses what is not text
        decoded = decode(self.bytes)
        assert decoded
        self._saved = decoded
        self.text = decoded.text
        self.encoding = decoded.encoding
        if decoded.encoded(decoded.text) != self.bytes:
            raise refuse_file(
                path, "encoding", Phrase("this file could not be saved again as it is"), Phrase("save it as UTF-8")
            )

    def encoded(self, text: str) -> bytes:
        try:
            return self._saved.encoded(text)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            raise CannotEdit(
                Phrase(
                    "{path} is not Unicode, and cannot hold “{letter}”. Save it as UTF-8.",
                    path=shown_path(self.path),
                    letter=letter,
                )
            ) from None


class YamlFile(TextFile):
    """A YAML file with its data, which can be changed without disturbing the rest of its text."""

    def __init__(self, snapshot: Snapshot, path: Path) -> None:
        super().__init__(snapshot, path)
        findings = Findings()
        read_mapping(snapshot, path, findings, Phrase("write `key: value` lines"))
        tree = read_yaml_file(snapshot, path)
        self.digest = tree.digest
        self.data: KeyedData = _data_of(tree)  # it is shared, and must not be changed
        self._doubled = [finding for finding in findings if finding.rule == "schema"]  # `data` has only the first

    def bytes_holding(self, data: KeyedData) -> bytes:
        """Returns the file's bytes, changed to hold this data. Every edit is read back before it counts."""
        if data == self.data:
            return self.bytes
        for doubled in self._doubled:
            raise CannotEdit(
                Phrase(
                    "{file}:{line}: {message}. Remove one of the two first.",
                    file=doubled.file,
                    line=doubled.line,
                    message=doubled.message,
                )
            )
        for word_by_word in (True, False):
            edited = self.encoded(spliced(self.text, self.data, data, self.encoding, word_by_word))
            with contextlib.suppress(Refused):
                # What is read here is remembered, and so serves the check that follows.
                read_back = read_yaml_file(Snapshot().with_files({self.path: edited}), self.path)
                if _data_of(read_back) == _trimmed(data):
                    return edited
        raise CannotEdit(self._why_not())

    def _why_not(self) -> str:
        name = shown_path(self.path)
        lines = aliases(self.text)
        if not lines:
            return Phrase(
                "{name} is laid out in a way that this edit cannot safely follow. Make it in the text.", name=name
            )
        return Phrase(
            "In {name} this value is shared through an alias or a merge ({lines}), so the edit would "
            "change other places too, or be lost. Make it in the text, or write the shared value out.",
            name=name,
            lines=", ".join(lines[:4]),
        )


def _data_of(tree: YamlTree) -> Any:
    return _DATA.recall(tree.digest, lambda: _trimmed(plain_data(tree.root)))


def _trimmed(data: Any) -> Any:
    """Returns data without the line end that closes a `|` text, which means nothing to us."""
    if isinstance(data, dict):
        return {key: _trimmed(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_trimmed(item) for item in data]
    return data.rstrip("\n") if isinstance(data, str) else data


@dataclass
class Change:
    """The bytes of some files before and after. None stands for no file."""

    before: dict[Path, bytes | None] = field(default_factory=dict)
    after: dict[Path, bytes | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.before != self.after

    def add(self, path: Path, before: bytes | None, after: bytes | None) -> None:
        if before != after or path in self.after:
            self.before.setdefault(path, before)
            self.after[path] = after

    def then(self, later: "Change") -> "Change":
        return Change(later.before | self.before, self.after | later.after)

    @property
    def undone(self) -> "Change":
        return Change(self.after, self.before)

    def rebased(self) -> "Change":
        """Returns the same change to the files as they are now, with all else that has been done to them kept."""
        change = Change()
        for path, after in self.after.items():
            before = self.before[path]
            now = bytes_of(path)
            if now not in (before, after):
                after = merged(before, after, now) if before and after and now else None
                if after is None:
                    raise CannotEdit(
                        Phrase(
                            "The same place in {name} has been changed since, in another tab or program. That work is "
                            "kept. To go back all the same, choose an earlier version.",
                            name=path.name,
                        )
                    )
            change.add(path, now, after)
        return change

    def without(self, path: Path) -> "Change":
        return Change(*({key: data for key, data in side.items() if key != path} for side in (self.before, self.after)))

    def make(self, folder: Path) -> None:
        """Writes the change: only inside the game's folder, and only over the very bytes that it was
        worked out from.
        """
        with one_writer(folder):
            for path, data in self.before.items():
                if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
                    raise CannotEdit(
                        Phrase("{path} is read-only. Allow writing to it, or work on a copy.", path=shown_path(path))
                    )
                if not is_inside(path, folder):
                    raise CannotEdit(
                        Phrase("{path} leads out of the game's folder. Copy the file into it.", path=shown_path(path))
                    )
                if bytes_of(path) != data:
                    raise CannotEdit(
                        Phrase("{path} has been changed meanwhile, and is left as it is.", path=shown_path(path))
                    )
            if self.after:
                write_edit(folder, self.before, self.after)
            for path in self.after:
                if path.suffix == ".lock":
                    refresh_copy(path)

    def diff(self) -> Iterator[str]:
        for path in self.after:
            if self.before[path] is None or self.after[path] is None:
                yield f"{'+ new' if self.before[path] is None else '- removed'} file: {shown_path(path)}"
                continue
            texts = [decode(data or b"") for data in (self.before[path], self.after[path])]
            if None in texts or path.suffix.casefold() == ".svg":
                yield f"  changed file: {shown_path(path)}"
                continue
            old, new = (text.text.splitlines() if text else [] for text in texts)
            yield from difflib.unified_diff(old, new, shown_path(path), shown_path(path), n=1, lineterm="")
