"""A game that is open in the studio: what is on disk now, what is known of it, and the way back."""

import contextlib
import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.files import Change
from lockwright.editing.gallery import gallery_of
from lockwright.editing.manuscript import Manuscript
from lockwright.findings import Refused
from lockwright.runtime.files import shown_path
from lockwright.serving.folders import Stamps, stamps_of
from lockwright.source import search
from lockwright.source.files import read_bytes
from lockwright.source.lock import SECTIONS, Lock, lock_bytes, lock_path, write_lock
from lockwright.source.paths import is_inside, written_for
from lockwright.studio.faces import Face
from lockwright.studio.review import Review

MOST_STEPS = 500
_TEXTS = (".yaml", ".yml", ".lock", ".txt", ".json", ".md", ".pdf", ".html")


class Stale(CannotEdit):
    """The page that asks has not seen the files as they are now."""


@dataclass
class Step:
    change: Change
    group: str = ""  # steps of one group, such as the letters of a word, are undone together


class OpenGame:
    """Whoever reads or changes it holds its `lock`."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder, self.lock = file, file.parent, threading.RLock()
        self.tick = 0  # goes up with any news for the page
        self.revision = 0  # with any change to a file
        self.epoch = 0  # with any change but typing, after which a page must make its forms anew
        self.author = ""  # the page that made the last change
        self.faces: dict[str, Face] = {}
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.remembered = Lock()
        self.review = Review(file, self.faces, "", self._tell)
        self._stamps = Stamps()
        self._sources: dict[Path, bytes] = {}
        self._read: dict[str, Any] = {}
        self._recorded = self._lock_on_disk()
        self._renumberings = 0  # by other programs
        self._reload()

    def _tell(self) -> None:
        self.tick += 1

    @property
    def version(self) -> str:
        return hashlib.sha256(b"\0".join(self._sources.values())).hexdigest()[:16] + f"-{self._renumberings}"

    def _lock_on_disk(self) -> bytes | None:
        with contextlib.suppress(OSError):
            return lock_path(self.file).read_bytes()
        return None

    def remember_numbers(self, also_as: tuple[str, str] = ("", "")) -> None:
        """Those that the page shows. Names that have gone keep theirs, for an undo."""
        if self.review.numbered:
            for section in SECTIONS:
                known, now = (getattr(lock, section) for lock in (self.remembered, self.review.numbered.lock))
                known |= now | ({also_as[1]: now[also_as[0]]} if also_as[0] in now else {})

    def record_numbers(self, lock: Lock, version: str) -> None:
        """Once a file leaves the studio, its numbers must stay."""
        self.require(version, "The game has changed since this was made. Make it again.")
        if not is_inside(lock_path(self.file), self.folder):
            raise CannotEdit("The game's lock file leads out of its folder. Copy it into the folder.")
        write_lock(self.file, lock)
        self._recorded = self._lock_on_disk()

    @property
    def unsaved(self) -> dict[Path, bytes]:
        """Numbers are recorded when they are printed. Until then they are only kept from jumping about."""
        lock = lock_path(self.file)
        return {} if lock.exists() or self.remembered == Lock() else {lock: lock_bytes(self.remembered)}

    def text_files(self) -> dict[str, Path]:
        paths = [self.file, *search.included(self.file), *search.translations(self.file).values(), lock_path(self.file)]
        inside = (path for path in paths if path.is_file() and is_inside(path, self.folder))
        return {written_for(path, self.folder): path for path in inside}

    def look(self) -> None:
        """Notice what another program has changed. That can be undone like any edit."""
        if stamps_of(self.folder, self._sources) == self._stamps:
            return
        before, version = self._sources, self.version
        self._renumberings += self._lock_on_disk() != self._recorded
        self._reload()
        change = Change()
        for path in before.keys() & self._sources.keys():
            change.add(path, before[path], self._sources[path])
        if version != self.version:
            self.epoch, self.author = self.epoch + 1, ""
        if change:
            self._record(Step(change))

    def _reload(self, first: str = "") -> None:
        files = self.text_files()
        self._stamps, self._sources = stamps_of(self.folder, files.values()), {}
        self._recorded = self._lock_on_disk()
        for path in files.values():
            if path != lock_path(self.file):
                with contextlib.suppress(Refused):
                    self._sources[path] = read_bytes(path)
        self.review.stop()
        self.remember_numbers()
        self.review = Review(self.file, self.faces, first, self._tell)
        media = sorted(written_for(path, self.folder) for path in self._stamps if path.suffix.casefold() not in _TEXTS)
        self._read = {"files": list(files), "media": media, "languages": list(search.translations(self.file))}
        try:
            manuscript = Manuscript(self.file)
            gallery = {name: written_for(path, self.folder) for name, path in gallery_of(manuscript).items()}
            self._read |= {"data": manuscript.data, "game": manuscript.game, "gallery": gallery}
        except Refused:
            self._read |= {"data": None, "game": "escape", "gallery": {}}  # the review says why
        self.revision += 1
        self._tell()
        self.review.start(self.unsaved)

    def require(self, version: str, otherwise: str) -> None:
        self.look()
        if version != self.version:
            raise Stale(otherwise)

    def make(self, change: Change, author: str, group: str = "", typed: bool = False, first: str = "") -> None:
        if change:
            change.make(self.folder)
            self._record(Step(change, group))
            self._after(author, typed, first)

    def _record(self, step: Step) -> None:
        if step.group and self.done and self.done[-1].group == step.group:
            step.change = self.done.pop().change.then(step.change)
        self.done = [*self.done[-MOST_STEPS:], step]
        self.undone = []

    def travel(self, back: bool, author: str, first: str) -> None:
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if source:
            (source[-1].change.undone if back else source[-1].change).make(self.folder)
            target.append(Step(source.pop().change))
            self._after(author, False, first)

    def _after(self, author: str, typed: bool, first: str) -> None:
        self.epoch, self.author = self.epoch + (not typed), author
        self._reload(first)

    def state(self, revision: int = -1) -> dict[str, Any]:
        """Without the source, for a page that has this revision of it."""
        counts = {"tick": self.tick, "revision": self.revision, "epoch": self.epoch, "author": self.author}
        history = {"version": self.version, "undo": bool(self.done), "redo": bool(self.undone)}
        source = {} if revision == self.revision else self._read | {"folder": shown_path(self.folder)}
        return counts | history | source | {"review": self.review.told}
