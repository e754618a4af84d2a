"""Finding the sources that paths name."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from lockwright.findings import Findings, Refused
from lockwright.runtime.files import spelled
from lockwright.runtime.stored.games import GAMES
from lockwright.source.disk import paths
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.disk.yaml_files import read_yaml_file
from lockwright.source.model.values import language_code, listed
from lockwright.source.yaml.nodes import Items, Mapping, Scalar, lookup

SUFFIXES = (".yaml", ".yml")
_SIGNS_OF_A_GAME = [
    {"title", "cards"},
    {"start", "cards"},
    {"title", "start"},
    {"start", "include"},
    {"game", "gallery"},
]


def is_main_file_of_folder(file: Path) -> bool:
    """Whether a YAML file is called `scenario`, so that its whole folder is one game."""
    return file.stem.casefold() == "scenario"


def scenario_in(folder: Path) -> Path | None:
    """Returns the `scenario.yaml` that this folder has on the disk, in whatever letter case."""
    return next((file for file in _yaml_files(Snapshot(), folder) if is_main_file_of_folder(file)), None)


def slug(file: Path) -> str:
    """Returns the name that a game's output goes by: that of its folder, or of a lone file."""
    return spelled(file.resolve().parent.name if is_main_file_of_folder(file) else file.stem)


def find_sources(places: Iterable[Path]) -> list[Path]:
    """Returns the main file of each source at or below these places, once each."""
    found = [file for place in places for file in (_search(place) if place.is_dir() else [place])]
    unique: dict[Path, Path] = {}
    for file in found:
        unique.setdefault(file.resolve(), file)
    return list(unique.values())


def translations(snapshot: Snapshot, file: Path) -> dict[str, Path]:
    """Returns the translation files beside a source, `STEM.fr.yaml`, by language."""
    found = {}
    for other in _yaml_files(snapshot, file.parent):
        stem, _, ending = other.stem.rpartition(".")
        language = language_code(ending) if stem == file.stem else None
        if language and not _holds_cards(snapshot, paths.keep_inside(other, file.parent)):
            found[language] = other
    return found


def _holds_cards(snapshot: Snapshot, file: Path) -> bool:
    """Whether a file holds cards. `cave.end.yaml` may be an included file, or a source of its own."""
    with contextlib.suppress(Refused):
        tree = read_yaml_file(snapshot, file).root
        return any(lookup(tree, key) is not None for key in ("cards", "title"))
    return False


def _yaml_files(snapshot: Snapshot, folder: Path) -> list[Path]:
    try:
        entries = snapshot.visible_in(folder)
    except OSError:
        return []
    return [entry for entry in entries if entry.suffix.casefold() in SUFFIXES and not snapshot.is_folder(entry)]


def _search(top: Path) -> list[Path]:
    files: list[Path] = []
    belonging: set[Path] = set()
    for name, below, _ in os.walk(top):
        below[:] = sorted(entry for entry in below if entry[0] != "." and entry != "node_modules")
        if scenario := scenario_in(Path(name)):
            files.append(scenario)
            below.clear()
            continue
        snapshot = Snapshot()
        for file in _yaml_files(snapshot, Path(name)):
            if not looks_like_a_game(snapshot, file):
                continue
            files.append(file)
            belonging.update(part.resolve() for part in included(snapshot, file))
            with contextlib.suppress(Refused):  # it is reported when the file is checked
                belonging.update(part.resolve() for part in translations(snapshot, file).values())
    return [file for file in files if file.resolve() not in belonging]


def looks_like_a_game(snapshot: Snapshot, file: Path) -> bool:
    """Whether a YAML file is meant as a game.

    A repository holds other YAML too. A game that is broken must still be taken, so that its faults are told.
    """
    try:
        document = snapshot.read_document(file, Findings())
    except Refused as refused:
        return refused.findings[0].rule != "limit"  # it cannot be told, and a game must not go unchecked
    try:
        tree = read_yaml_file(snapshot, file).root
    except Refused:
        keys = {key.casefold() for key in re.findall(r"^ ?[\"']?(\w+)", document.text, re.MULTILINE)}
        if not keys:
            return True
    else:
        if str(lookup(tree, "game")).casefold() in GAMES:
            return True
        keys = {key.casefold() for key in tree} if isinstance(tree, Mapping) else set()
        keys -= {key for key in ("cards", "gallery") if isinstance(lookup(tree, key), Items)}
    return keys in ({"cards"}, {"include"}) or any(signs <= keys for signs in _SIGNS_OF_A_GAME)


def included(snapshot: Snapshot, file: Path) -> list[Path]:
    """Returns the files that a source includes, as far as they can be found."""
    files = []
    # Whatever is wrong with the file is reported when it is checked.
    with contextlib.suppress(Refused):
        document = snapshot.read_document(file, Findings())
        if re.search(r"\binclude[\"']?\s*:", document.text, re.IGNORECASE):
            node = lookup(read_yaml_file(snapshot, file).root, "include")
            for written in listed(node) if node else ():
                with contextlib.suppress(Refused):
                    files += paths.expand(snapshot, file.parent, written) if isinstance(written, Scalar) else []
    return [path for path in files if path.resolve() != file.resolve()]
