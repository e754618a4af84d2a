"""A game that is open in the studio: what is on disk now, what is known of it, and the way back."""

import contextlib
import hashlib
import secrets
import threading
import time
from collections.abc import Callable
from pathlib import Path

from lockwright.editing import CannotEdit, naming
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.files import Change
from lockwright.editing.gallery import gallery_of
from lockwright.editing.versions import keep_version
from lockwright.findings import Phrase, Refused
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.game_files import files_of, text_files
from lockwright.pipeline.making.recording import keep_copy
from lockwright.runtime.files import shown_path
from lockwright.runtime.stored.games import USUAL_GAME
from lockwright.serving.folders import Stamps, stamps_of, wait_for_change
from lockwright.source import search
from lockwright.source.disk.journal import bytes_of, finish_edit, one_writer
from lockwright.source.disk.keeping import PRINT_RECORD, keep, kept
from lockwright.source.disk.paths import written_for
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import SECTIONS, LockFile, copy_path
from lockwright.source.locks.reading import read_lock
from lockwright.source.locks.writing import lock_bytes, write_lock
from lockwright.studio.faces import DrawnFace
from lockwright.studio.history import History, UndoStep
from lockwright.studio.messages import GameState, SourceState
from lockwright.studio.review import Review

VERSION_EVERY = 600  # seconds of work
DRAFT_NUMBERS = "numbers.lock"
_TEXTS = (".yaml", ".yml", ".lock", ".txt", ".json", ".md", ".pdf", ".html")


class Stale(CannotEdit):
    """The page that asks has not seen the files as they are now."""


class OpenGame:
    """A game that is open in the studio. Whoever reads or changes it holds its `lock`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.folder = file.parent
        self.lock = threading.RLock()
        self.lock_file = file.with_suffix(".lock")
        self.run = secrets.token_hex(4)  # the counts below start again when the studio does
        self.tick = 0  # goes up with any news for the page
        self.listeners: list[Callable[[], object]] = []  # each is called with any news, in whichever thread has it
        self.revision = 0  # with any change to a file
        self.epoch = 0  # with any change but typing, after which a page must make its forms anew
        self.author = ""  # the page that made the last change
        self.faces: dict[str, DrawnFace] = {}
        self.history = History()
        self.remembered = self._draft_numbers()
        self.review = Review(file, self.faces, "", self._tell)
        self._stamps = Stamps()
        self._sources: dict[Path, bytes] = {}
        self._source = SourceState()
        self._last_version: float | None = None
        self._reload()

    def _tell(self) -> None:
        self.tick += 1
        for listener in list(self.listeners):
            listener()

    @property
    def version(self) -> str:
        """A digest of its texts.

        The lock file is left out, since a download changes that and nothing that a page shows.
        """
        texts = (data for path, data in self._sources.items() if path != self.lock_file)
        return hashlib.sha256(b"\0".join(texts)).hexdigest()[:16]

    def _draft_numbers(self) -> LockFile:
        with contextlib.suppress(Refused):
            if draft := bytes_of(kept(self.file, DRAFT_NUMBERS)):
                return read_lock(Snapshot().with_files({self.lock_file: draft}), self.file)
        return LockFile()

    def remember_numbers(self, also_as: tuple[str, str] = ("", "")) -> None:
        """Keeps the numbers that the page shows. Names that have gone keep theirs, for an undo."""
        if self.review.numbered:
            for section in SECTIONS:
                known, now = (lock.section(section) for lock in (self.remembered, self.review.numbered.lock))
                known |= now | ({also_as[1]: now[also_as[0]]} if also_as[0] in now else {})

    def record_numbers(self, checked: Checked, version: str) -> None:
        """Writes the lock file, and keeps a version.

        Once a file leaves the studio, its numbers must stay, and the game as it was printed can be had again.
        """
        with one_writer(self.folder):
            self.look()
            if version != self.version:
                raise Stale(Phrase("The game has changed since this was made. Make it again."))
            # The numbers that were checked may have been a draft's, and an earlier download may have recorded them.
            now = check(self.file, Options(prove=False), Snapshot().with_files(self.draft_lock_file))
            if now.lock != checked.lock:
                raise Stale(Phrase("The game has changed since this was made. Make it again."))
            if now.would_change_lock_file or self.draft_lock_file:
                write_lock(self.file, now.lock)
            keep_copy(self.file, now.lock)
            self.keep_version("download")

    @property
    def draft_lock_file(self) -> dict[Path, bytes]:
        """The lock file as it would be.

        Numbers are recorded when they are printed. Until then they are only kept from jumping about.
        """
        is_recorded = self.lock_file.exists() or self._has_been_printed() or self.remembered == LockFile()
        return {} if is_recorded else {self.lock_file: lock_bytes(self.remembered)}

    def _has_been_printed(self) -> bool:
        with contextlib.suppress(Refused):  # the review tells of a link that leads out
            return copy_path(self.file).exists() or kept(self.file, PRINT_RECORD).exists()
        return False

    def keep_version(self, reason: str) -> None:
        keep_version(self.file, files_of(Snapshot(), self.file, self.review.numbered), reason)
        self._last_version = time.monotonic()

    def text_files(self) -> dict[str, Path]:
        return {written_for(path, self.folder): path for path in text_files(Snapshot(), self.file)}

    def look(self) -> None:
        """Notices what another program has changed."""
        if stamps_of(self.folder, self._sources) != self._stamps:
            version = self.version
            self._reload()
            if version != self.version:
                self.epoch = self.epoch + 1
                self.author = ""

    def watch(self, stop: threading.Event) -> None:
        """Takes in each change that another program makes to the files, until `stop` is set."""
        while not stop.is_set():
            with self.lock:
                self.look()
                sources = list(self._sources)
                seen = self._stamps
            wait_for_change(self.folder, sources, seen, stop)

    def _reload(self, first: str = "") -> None:
        with contextlib.suppress(Refused):  # the review says why
            finish_edit(self.folder)
        files = self.text_files()
        self._stamps = stamps_of(self.folder, files.values())
        self._sources = {}
        snapshot = Snapshot()
        for path in files.values():
            with contextlib.suppress(Refused):
                self._sources[path] = snapshot.read_bytes(path)
        self.review.stop()
        self.remember_numbers()
        self.review = Review(self.file, self.faces, first, self._tell)
        media = sorted(written_for(path, self.folder) for path in self._stamps if path.suffix.casefold() not in _TEXTS)
        self._source = SourceState(
            folder=shown_path(self.folder),
            files=list(files),
            media=media,
            languages=[],
            data=None,
            game=USUAL_GAME,
            gallery={},
        )
        with contextlib.suppress(Refused):  # the review says why
            editable = EditableSource(self.file, snapshot)
            self._source.gallery = {name: written_for(path, self.folder) for name, path in gallery_of(editable).items()}
            self._source.data = editable.data
            self._source.game = editable.game
            self._source.languages = list(search.translations(snapshot, self.file))
        self.revision += 1
        self._tell()
        # With these, a studio that is started again gives the very same numbers.
        with contextlib.suppress(OSError, Refused):
            for draft in self.draft_lock_file.values():
                if draft != bytes_of(kept(self.file, DRAFT_NUMBERS)):
                    keep(self.file, DRAFT_NUMBERS, draft)
        self.review.start(snapshot.with_files(self.draft_lock_file))

    def make(self, step: UndoStep, tab: str) -> None:
        """Makes a change, as a step that this tab can undo.

        A version is kept of the game as it was opened, and then every so often.
        """
        if self._last_version is None or time.monotonic() > self._last_version + VERSION_EVERY:
            self.keep_version("opened" if self._last_version is None else "working")
        step.change.make(self.folder)
        if own := step.change.without(self.lock_file):
            self.history.record(tab, UndoStep(own, step.group, step.renamed))

    def undo_or_redo(self, way: str, tab: str) -> None:
        if step := self.history.next(tab, way):
            change = step.change.rebased()
            change.then(
                naming.renamed_in_lock(Snapshot(), self.file, *step.renamed) if step.renamed else Change()
            ).make(self.folder)
            self.history.went(tab, way, UndoStep(change, renamed=step.renamed))

    def changed(self, author: str, typed: bool, first: str) -> None:
        self.epoch = self.epoch + (not typed)
        self.author = author
        self._reload(first)

    def state(self, revision: int = -1) -> GameState:
        """Returns the game's state for a page. The source is left out if the page has this revision of it."""
        return GameState(
            run=self.run,
            tick=self.tick,
            revision=self.revision,
            epoch=self.epoch,
            author=self.author,
            version=self.version,
            undo=self.history.tabs_that_can("undo"),
            redo=self.history.tabs_that_can("redo"),
            review=self.review.state,
            **({} if revision == self.revision else dict(self._source)),
        )
