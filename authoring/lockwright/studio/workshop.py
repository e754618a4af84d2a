"""The games that the user has opened or made. The studio touches no others."""

import contextlib
import hashlib
import io
import tempfile
import time
from functools import partial
from pathlib import Path, PurePosixPath

import platformdirs
from pydantic import Field

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.gallery import free_path, slug_of
from lockwright.findings import Phrase, Refused
from lockwright.pipeline import game_files
from lockwright.pipeline.starting.sources import STARTERS, copy_game, from_game_file, from_sheet, what_is_missing
from lockwright.publishing.pages import data_url
from lockwright.resources import SAMPLES
from lockwright.runtime.files import move, shown_path, spelled, write_atomically
from lockwright.runtime.shape import Damaged, from_data, parse_json
from lockwright.runtime.text.phrases import joined
from lockwright.source.disk import paths
from lockwright.source.disk.records import JsonRecord
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.search import SUFFIXES, is_main_file_of_folder, looks_like_a_game, scenario_in
from lockwright.source.sheets.grid import SheetChoice
from lockwright.studio.game import OpenGame
from lockwright.studio.messages import BoxLid, Shelf

MOST_RECENT = 12


class Recent(JsonRecord):
    """The studio's list of games."""

    files: list[str]
    format: int = 1
    deleted: list[str] = Field(default_factory=list)  # where each was


class Opening(JsonRecord):
    """One of: a starter with a title, a sample, or a path."""

    starter: str = ""
    title: str = ""
    language: str = "en"
    room: str = ""  # the title of a blank game's first card
    sample: str = ""
    bring_back: str = ""
    path: str = ""


class Workshop:
    """Opens, makes, imports and deletes games, and remembers the recent ones."""

    def __init__(self, folder: Path | None = None) -> None:
        """Begins with no open games. Each new game gets a folder in `folder`."""
        self.folder = (folder or platformdirs.user_documents_path() / "Lockwright").absolute()
        self.games: dict[str, OpenGame] = {}
        self._list = platformdirs.user_state_path("lockwright") / "recent.json"

    def _kept(self) -> Recent:
        with contextlib.suppress(OSError, Damaged):
            return Recent.from_json(self._list.read_bytes())
        return Recent(files=[])

    def _recent(self) -> list[Path]:
        return list(map(Path, self._kept().files))

    def game(self, key: str) -> OpenGame | None:
        """Returns the open game that has this key, if there is one.

        A tab may ask for one that was open before the studio was started again.
        """
        if key not in self.games:
            for file in (file for file in self._recent() if _key(file) == key and file.is_file()):
                self.games.setdefault(key, OpenGame(file))
        return self.games.get(key)

    def delete(self, game: OpenGame) -> None:
        """Deletes a game, in such a way that it can be brought back: it is only hidden, beside where it was."""
        place = game.folder if is_main_file_of_folder(game.file) else game.file
        kept = self._kept()
        if (hidden := _hidden(place)).exists():
            move(hidden, _hidden(other := free_path(place.parent, f"{place.stem}-{int(time.time())}", place.suffix)))
            kept.deleted.append(str(other))
        kept.deleted = list(dict.fromkeys([str(place), *kept.deleted]))
        write_atomically(self._list, kept.as_json())
        game.review.stop()
        move(place, hidden)
        self.games.pop(_key(game.file), None)

    def _bring_back(self, was: str) -> str:
        place = Path(was)
        if was not in self._kept().deleted or not _hidden(place).exists():
            raise CannotEdit(Phrase("That game is no longer there."))
        free = free_path(place.parent, place.stem, place.suffix) if place.exists() else place
        move(_hidden(place), free)
        return self.open(scenario_in(free) or free)

    def open(self, file: Path) -> str:
        """Opens a game, and returns its key, which is the same each time."""
        file = file.absolute().parent.resolve() / file.name
        key = _key(file)
        if key not in self.games:
            self.games[key] = OpenGame(file)
        with contextlib.suppress(OSError, UnicodeError):  # the list is only a convenience
            files = list(dict.fromkeys([file, *self._recent()]))[:MOST_RECENT]
            write_atomically(self._list, Recent(files=list(map(str, files)), deleted=self._kept().deleted).as_json())
        return key

    def shelf(self) -> Shelf:
        entries = Snapshot().visible_in(self.folder)[:200]
        lone = [entry for entry in entries if entry.suffix in SUFFIXES and looks_like_a_game(Snapshot(), entry)]
        here = [file.resolve() for file in (*map(scenario_in, entries), *lone) if file]
        recent = [file for file in dict.fromkeys([*self._recent(), *here]) if file.is_file()]
        samples = [file for entry in Snapshot().visible_in(SAMPLES) if (file := scenario_in(entry))]
        deleted = {was: _hidden(Path(was)) for was in self._kept().deleted}
        return Shelf(
            folder=shown_path(self.folder),
            recent=[_lid(file, path=shown_path(file)) for file in recent],
            deleted=[
                _lid(scenario_in(hidden) or hidden, path=was) for was, hidden in deleted.items() if hidden.exists()
            ],
            samples=[_lid(file, name=file.parent.name) for file in samples],
            starters=[name for name, folder in STARTERS.items() if folder.is_dir()],
        )

    def place_for(self, title: str) -> Path:
        return free_path(self.folder, slug_of(title, "game"))

    def open_as_asked(self, asked: Opening) -> tuple[str, list[str]]:
        """Gives the game's key, and what is missing from one that came as a file."""
        if asked.bring_back:
            return self._bring_back(asked.bring_back), []
        if asked.path:
            place = Path(asked.path.strip().strip('"')).expanduser()
            if place.is_file() and game_files.is_game_file(place):
                return self._unpack(place.stem, *game_files.unpacked(place))
            file = scenario_in(place) if place.is_dir() else place
            if (
                file is None
                or not file.is_file()
                or file.suffix.casefold() not in SUFFIXES
                or not (is_main_file_of_folder(file) or looks_like_a_game(Snapshot(), file))
            ):
                raise CannotEdit(
                    Phrase(
                        "There is no game at {place}. Give the folder that holds scenario.yaml.",
                        place=shown_path(place),
                    )
                )
            return self.open(file), []
        samples = {entry.name: entry for entry in Snapshot().visible_in(SAMPLES)}
        model = samples.get(asked.sample) or STARTERS.get(asked.starter)
        if model is None:
            raise CannotEdit(Phrase("Choose a starter or a sample."))
        copy_game(model, folder := self.place_for(asked.title or model.name))
        editable = EditableSource(folder / "scenario.yaml")
        if asked.title.strip():
            editable.set(["title"], asked.title)
        if asked.starter in ("blank", "pictures") and asked.language != "en":
            editable.set(["language"], asked.language)
        if asked.starter == "blank" and asked.room:
            editable.set(["cards", "room", "title"], asked.room)
        editable.change().make(folder)
        return self.open(editable.file), []

    def _unpack(self, name: str, source: PurePosixPath, files: game_files.Files) -> tuple[str, list[str]]:
        file = from_game_file(source, files, self.place_for(name))
        return self.open(file), list(what_is_missing(file))

    def import_folder(self, name: str, data: bytes) -> tuple[str, list[str]]:
        """Makes a game of an uploaded folder, as `import_file` does.

        A line of JSON gives each file's path and size, and their bytes follow.
        """
        head, _, body = data.partition(b"\n")
        stream = io.BytesIO(body)
        contents = {
            path: stream.read(size) for path, size in from_data(dict[str, int], parse_json(head), "files").items()
        }
        entries: list[game_files.Entry] = [(path, len(each), partial(bytes, each)) for path, each in contents.items()]
        return self._unpack(name, *game_files.game_in(Path(name), entries))

    def import_file(self, name: str, data: bytes) -> tuple[str, list[str]]:
        """Makes a game of a sheet or of a colleague's game file. Returns its key, and what may have been misread."""
        stem = slug_of(Path(name).stem, "game")
        suffix = slug_of(Path(name).suffix, "csv")
        with tempfile.TemporaryDirectory(prefix="lockwright-") as scratch:
            (sheet := Path(scratch, f"{stem}.{suffix}")).write_bytes(data)
            if game_files.is_game_file(sheet):
                return self._unpack(stem, *game_files.unpacked(sheet))
            imported = from_sheet(sheet, folder := self.place_for(stem), None, SheetChoice(None, None))
        return self.open(folder / "scenario.yaml"), [
            joined(": ", [each.message, each.hint]) for each in imported.findings
        ]


def _hidden(place: Path) -> Path:
    return place.with_name(f".{place.name}.deleted")


def _key(file: Path) -> str:
    return hashlib.sha256(bytes(file)).hexdigest()[:12]


def _lid(file: Path, **known_by: str) -> BoxLid:
    lid = BoxLid(title=spelled(file.parent.name), cover="", **known_by)
    with contextlib.suppress(Refused, OSError):
        data = EditableSource(file).data
        lid.title = str(data.get("title") or lid.title)
        cover = file.parent / str(data.get("cover"))
        is_small = cover.suffix in (".svg", ".png", ".jpg") and cover.stat().st_size < 2**20
        if is_small and paths.is_inside(cover, file.parent):
            lid.cover = data_url(cover.name, cover.read_bytes())
    return lid
