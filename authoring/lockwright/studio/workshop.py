"""The games that the user has opened or made. The studio touches no others."""

import contextlib
import hashlib
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from lockwright.editing import CannotEdit
from lockwright.editing.gallery import free_path, slug_of
from lockwright.editing.manuscript import Manuscript
from lockwright.findings import Refused
from lockwright.pipeline.starting import STARTERS, copy_game, from_sheet
from lockwright.publishing.pages import data_url
from lockwright.resources import SAMPLES
from lockwright.runtime.files import shown_path, write_atomically
from lockwright.runtime.shape import Damaged, from_data, parse_json, to_json
from lockwright.source import paths
from lockwright.source.search import SUFFIXES, is_scenario, looks_like_a_game, scenario_in
from lockwright.source.sheets.grid import Choice
from lockwright.studio.game import OpenGame

MOST_RECENT = 12


@dataclass
class Recent:
    files: list[str]
    format: int = 1


@dataclass
class Wish:
    """One of: a starter with a title, a sample, or a path."""

    starter: str = ""
    title: str = ""
    language: str = "en"
    room: str = ""  # the title of a blank game's first card
    sample: str = ""
    path: str = ""


class Workshop:
    def __init__(self, folder: Path | None = None) -> None:
        """Each new game gets a folder in `folder`."""
        self.folder = (folder or platformdirs.user_documents_path() / "Lockwright").absolute()
        self.games: dict[str, OpenGame] = {}
        self._list = platformdirs.user_state_path("lockwright") / "recent.json"

    def _recent(self) -> list[Path]:
        with contextlib.suppress(OSError, Damaged):
            return [Path(file) for file in from_data(Recent, parse_json(self._list.read_bytes())).files]
        return []

    def open(self, file: Path) -> str:
        """Its key, which is the same each time."""
        file = file.absolute().parent.resolve() / file.name
        key = _key(file)
        if key not in self.games:
            self.games[key] = OpenGame(file)
        with contextlib.suppress(OSError, UnicodeError):  # the list is only a convenience
            files = list(dict.fromkeys([file, *self._recent()]))[:MOST_RECENT]
            write_atomically(self._list, to_json(Recent(list(map(str, files)))))
        return key

    def shelf(self) -> dict[str, object]:
        entries = paths.visible_in(self.folder)[:200]
        lone = [entry for entry in entries if entry.suffix in SUFFIXES and looks_like_a_game(entry)]
        here = [file.resolve() for file in (*map(scenario_in, entries), *lone) if file]
        recent = [file for file in dict.fromkeys([*self._recent(), *here]) if file.is_file()]
        samples = [file for entry in paths.visible_in(SAMPLES) if (file := scenario_in(entry))]
        return {
            "folder": shown_path(self.folder),
            "recent": [_box(file) | {"path": shown_path(file)} for file in recent],
            "samples": [_box(file) | {"name": file.parent.name} for file in samples],
            "starters": [name for name, folder in STARTERS.items() if folder.is_dir()],
        }

    def _place_for(self, title: str) -> Path:
        return free_path(self.folder, slug_of(title, "game"))

    def grant(self, wish: Wish) -> str:
        if wish.path:
            place = Path(wish.path.strip().strip('"')).expanduser()
            file = scenario_in(place) if place.is_dir() else place
            if (
                file is None
                or not file.is_file()
                or file.suffix.casefold() not in SUFFIXES
                or not (is_scenario(file) or looks_like_a_game(file))
            ):
                raise CannotEdit(f"There is no game at {shown_path(place)}. Give the folder that holds scenario.yaml.")
            return self.open(file)
        samples = {entry.name: entry for entry in paths.visible_in(SAMPLES)}
        model = samples.get(wish.sample) or STARTERS.get(wish.starter)
        if model is None:
            raise CannotEdit("Choose a starter or a sample.")
        copy_game(model, folder := self._place_for(wish.title or model.name))
        manuscript = Manuscript(folder / "scenario.yaml")
        if wish.title.strip():
            manuscript.set(["title"], wish.title)
        if wish.starter in ("blank", "pictures") and wish.language != "en":
            manuscript.set(["language"], wish.language)
        if wish.starter == "blank" and wish.room:
            manuscript.set(["cards", "room", "title"], wish.room)
        manuscript.change().make(folder)
        return self.open(manuscript.file)

    def import_sheet(self, name: str, data: bytes) -> tuple[str, list[str]]:
        """The new game's key, and what may have been misread."""
        stem, suffix = slug_of(Path(name).stem, "game"), slug_of(Path(name).suffix, "csv")
        with tempfile.TemporaryDirectory(prefix="lockwright-") as scratch:
            (sheet := Path(scratch, f"{stem}.{suffix}")).write_bytes(data)
            imported = from_sheet(sheet, folder := self._place_for(stem), None, Choice(None, None))
        return self.open(folder / "scenario.yaml"), [f"{each.message}: {each.hint}" for each in imported.findings]


def _key(file: Path) -> str:
    return hashlib.sha256(bytes(file)).hexdigest()[:12]


def _box(file: Path) -> dict[str, str]:
    box = {"title": file.parent.name, "cover": ""}
    with contextlib.suppress(Refused, OSError):
        data = Manuscript(file).data
        box["title"], cover = str(data.get("title") or box["title"]), file.parent / str(data.get("cover"))
        is_small = cover.suffix in (".svg", ".png", ".jpg") and cover.stat().st_size < 2**20
        if is_small and paths.is_inside(cover, file.parent):
            box["cover"] = data_url(cover.name, cover.read_bytes())
    return box
