"""A game as one file, to hand to a colleague: a zip of its source, pictures, translations, scripts and numbers."""

import contextlib
import io
import json
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from lockwright.findings import Phrase, Refused
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.scripts import scripts_of
from lockwright.runtime.files import decode, file_name, portable, spelled
from lockwright.runtime.text.plain import fold
from lockwright.source import search
from lockwright.source.disk.files import Unusable, refuse_file
from lockwright.source.disk.paths import is_inside, written_for
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import LockFile, lock_path
from lockwright.source.locks.writing import lock_bytes
from lockwright.source.media.camera_data import without_camera_data
from lockwright.source.media.images import PICTURE_SUFFIXES, recognise_image

SUFFIX = ".lockwright"
MANIFEST = "lockwright.json"
CARRIED_RECORD = "lockwright.printed.json"  # only in the game file that goes with a spreadsheet
FORMAT = 1
MOST_FILES = 5000
MOST_BYTES = 512 * 2**20
_MEDIA = (*PICTURE_SUFFIXES, ".mp3", ".ogg", ".wav", ".flac", ".m4a", ".ttf", ".otf", ".ttc", ".otc", ".typ")
_NEVER_THE_GAME = ("node_modules", "__MACOSX", "__pycache__")
_MADE_FROM_THE_GAME = ("build", "logs")  # at the top of its folder. A file in them counts only if the source names it
_MOST_LOOKED_AT = 10 * MOST_FILES

Files = dict[PurePosixPath, bytes]
Entry = tuple[str, int, Callable[[], bytes]]  # its path as written, its size, and how to read it


def text_files(snapshot: Snapshot, source: Path) -> list[Path]:
    """Returns a game's source files, translations, play scripts and lock file."""
    files = [source, *search.included(snapshot, source)]
    with contextlib.suppress(Refused):  # `check` tells of a link that leads out
        files += [*search.translations(snapshot, source).values(), *scripts_of(snapshot, source), lock_path(source)]
    return [file for file in dict.fromkeys(files) if snapshot.exists(file) and is_inside(file, source.parent)]


def files_of(snapshot: Snapshot, source: Path, checked: Checked | None) -> list[Path]:
    """Returns the game's texts, and the files that it uses. Nothing else that lies in its folder is among them."""
    texts = text_files(snapshot, source)
    used = [path for path, _ in checked.assets.found()] if checked and checked.assets else []
    if checked is None or not checked.ok:
        # A game with errors may not have been read to its end.
        is_named = _named_in(snapshot.read_bytes(file) for file in texts)
        media = (file for file in _below(source.parent) if file.suffix.casefold() in _MEDIA)
        used += [file for file in media if is_named(written_for(file, source.parent))]
    return list(dict.fromkeys([*texts, *(file for file in used if is_inside(file, source.parent))]))


def _named_in(texts: Iterable[bytes]) -> Callable[[str], bool]:
    """Returns a test of whether these texts name a path, or name its folder as a gallery, as fonts or as included
    files.
    """
    text = fold("\n".join(decoded.text for each in texts if (decoded := decode(each)))).replace("\\", "/")
    lines = [re.sub(r"(^|\s)#.*", "", line) for line in text.splitlines()]
    whole = "\n".join(lines)
    of_folders = " ".join(re.findall(r"\b(?:gallery|fonts|include):.*(?:\n\s*- .*)*|image\(.*\+", whole))

    def names(path: str, within: str, before: str) -> bool:
        return path in within and bool(re.search(rf"(?<![\w/-])(\./)?{re.escape(path)}{before}", within))

    def is_named(path: str) -> bool:
        folder = fold(path).rpartition("/")[0]
        return names(fold(path), whole, r"(?!\w)") or bool(folder and names(folder, of_folders, r"(?![\w-]|/\w)"))

    return is_named


def _below(folder: Path) -> list[Path]:
    files: list[Path] = []
    for name, below, names in os.walk(folder):
        below[:] = sorted(each for each in below if each[0] != "." and each not in _NEVER_THE_GAME)
        files += [Path(name, each) for each in sorted(names) if each[0] != "."]
        if len(files) > _MOST_LOOKED_AT:
            break
    return [file for file in files if file.is_file()]


def _to_hand_on(file: Path) -> bytes:
    """Returns a file's bytes as they are handed on. A picture goes without its camera's data."""
    data = file.read_bytes()
    with contextlib.suppress(Unusable):
        return without_camera_data(data, recognise_image(data)[0])
    return data


def game_file_of(checked: Checked, print_record: bytes = b"") -> bytes:
    """Returns the game as one file, with the numbers that it has now, recorded or not."""
    source = checked.file
    numbers = {lock_path(source): lock_bytes(checked.lock)} if checked.pack and checked.lock != LockFile() else {}
    snapshot = checked.snapshot.with_files(numbers)
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "source": spelled(source.name)}))
        if print_record:
            archive.writestr(CARRIED_RECORD, print_record)
        texts = text_files(snapshot, source)
        for file in files_of(snapshot, source, checked):
            archive.writestr(
                written_for(file, source.parent), snapshot.read_bytes(file) if file in texts else _to_hand_on(file)
            )
    return output.getvalue()


def rest_of_the_game(checked: Checked) -> bytes:
    """Returns the game file that goes with a sheet of the cards, or nothing if the sheet leaves nothing behind.

    It has the print record too, since the designer will go on with the game that is imported from the sheet.
    """
    from lockwright.pipeline.reprints.print_record import record_to_hand_on

    record = record_to_hand_on(checked.file, checked.pack) if checked.pack else b""
    in_the_sheet = {checked.file, lock_path(checked.file), *search.included(checked.snapshot, checked.file)}
    has_more = not in_the_sheet.issuperset(files_of(checked.snapshot, checked.file, checked))
    return game_file_of(checked, record) if record or has_more else b""


def sheet_of(checked: Checked, form: str, lock: LockFile) -> bytes:
    """Returns the cards as a CSV file or a workbook.

    A workbook carries the game file in a hidden sheet, so that pictures and translations come back with it.
    """
    from lockwright.source.sheets.flattening import as_rows
    from lockwright.source.sheets.saving import csv_bytes, xlsx_bytes

    if checked.source is None or any(finding.rule in ("syntax", "schema", "bad-lock") for finding in checked.findings):
        raise Refused(*checked.findings)
    rows = as_rows(checked.source.tree, lock)
    return csv_bytes(rows) if form == "csv" else xlsx_bytes(rows, rest_of_the_game(checked))


def is_game_file(path: Path) -> bool:
    """Whether the path is a folder, or a zip that is no workbook."""
    if path.is_dir() or path.suffix.casefold() in (SUFFIX, ".zip"):
        return True
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return not any(name == "content.xml" or name.startswith("xl/") for name in archive.namelist())
    return False


def unpacked(path: Path, data: bytes | None = None) -> tuple[PurePosixPath, Files]:
    """Returns the main source and all files, from a game file, a folder, or a zip of one. Nothing is written."""
    if data is None and path.is_dir():
        inside = (file for file in _below(path) if is_inside(file, path))
        return game_in(path, [(written_for(file, path), file.stat().st_size, file.read_bytes) for file in inside])
    try:
        with zipfile.ZipFile(path if data is None else io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            for link in (entry for entry in entries if stat.S_ISLNK(entry.external_attr >> 16)):
                raise refuse_file(
                    path,
                    "asset",
                    Phrase("`{filename}` in it is a link", filename=link.filename),
                    Phrase("ask for it with the real file"),
                )
            return game_in(path, [(_name(entry), entry.file_size, partial(archive.read, entry)) for entry in entries])
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        hint = Phrase("ask for it again, with no password; `lockwright export --to game` makes one")
        raise refuse_file(path, "syntax", Phrase("this is not a whole game file or zip"), hint) from None


def _name(entry: zipfile.ZipInfo) -> str:
    """Returns the name of a file in a zip. A Mac writes names in UTF-8 without saying so."""
    with contextlib.suppress(UnicodeError):
        return entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode()
    return entry.filename


def game_in(origin: Path, entries: list[Entry]) -> tuple[PurePosixPath, Files]:
    """Returns the main source and the files of the game among these entries. `origin` is named in messages."""
    readers: dict[PurePosixPath, Callable[[], bytes]] = {}
    sizes: dict[PurePosixPath, int] = {}
    for written, size, read in entries:
        parts = re.split(r"[/\\]", spelled(written))
        if ".." in parts or not parts[0] or ":" in parts[0]:
            raise refuse_file(
                origin,
                "asset",
                Phrase("`{written}` in it leads out of its folder", written=written),
                Phrase("ask for the game again"),
            )
        parts = [part for part in parts if part not in ("", ".")]
        if parts and not any(part[0] == "." or part in _NEVER_THE_GAME for part in parts):
            readers[PurePosixPath(*parts)] = read
            sizes[PurePosixPath(*parts)] = size
    texts = [path for path in readers if path.suffix.casefold() in (*search.SUFFIXES, ".typ", ".json")]
    _keep_to_limits(origin, [sizes[path] for path in texts], len(entries) > _MOST_LOOKED_AT)
    source = _main_source(origin, readers)
    inside = {path.relative_to(source.parent): path for path in readers if path.is_relative_to(source.parent)}
    is_named = _named_in(readers[path]() for path in inside.values() if path in texts and path.suffix != ".json")
    kept = {own: path for own, path in inside.items() if own.parts[0] not in _MADE_FROM_THE_GAME or is_named(str(own))}
    _keep_to_limits(origin, [sizes[path] for path in kept.values()])
    files = {own: readers[path]() for own, path in kept.items()}
    files.pop(PurePosixPath(MANIFEST), None)
    if os.name == "nt" and (odd := [path for path in files if any(portable(p) != file_name(p) for p in path.parts)]):
        raise refuse_file(
            origin,
            "asset",
            Phrase("Windows cannot make the file `{odd}`", odd=odd[0]),
            Phrase("ask for it under another name"),
        )
    return PurePosixPath(source.name), files


def _keep_to_limits(origin: Path, sizes: list[int], has_too_many: bool = False) -> None:
    if has_too_many or len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        message = Phrase(
            "this holds more than {most_files:,} files or {most_bytes} MB",
            most_files=MOST_FILES,
            most_bytes=MOST_BYTES // 2**20,
        )
        raise refuse_file(origin, "limit", message, Phrase("leave out what is no part of the game"))


def _main_source(origin: Path, readers: Mapping[PurePosixPath, Callable[[], bytes]]) -> PurePosixPath:
    if read := readers.get(PurePosixPath(MANIFEST)):
        with contextlib.suppress(ValueError, KeyError, TypeError):
            manifest = json.loads(read())
            if manifest["format"] > FORMAT:
                raise refuse_file(
                    origin, "schema", Phrase("this game is from a newer Lockwright"), Phrase("upgrade Lockwright")
                )
            if (named := PurePosixPath(manifest["source"])) in readers:
                return named
    sources = [path for path in readers if path.suffix.casefold() in search.SUFFIXES]
    games = [path for path in sources if fold(path.stem) == "scenario"]
    if not games:
        snapshot = Snapshot.of_files({origin / path: readers[path] for path in sources})
        games = [path for path in sources if search.looks_like_a_game(snapshot, origin / path)]
    top = [path for path in games if len(path.parts) == min(len(each.parts) for each in games)]
    if len(top) != 1:
        message = Phrase("this holds {number} games", number=len(top)) if top else Phrase("there is no game in this")
        raise refuse_file(origin, "schema", message, Phrase("give one game's folder: the one that holds scenario.yaml"))
    return top[0]
