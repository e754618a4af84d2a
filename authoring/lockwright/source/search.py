"""Finding the sources that paths name."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from lockwright.findings import Findings, Refused
from lockwright.runtime.files import spelled
from lockwright.source.disk import paths
from lockwright.source.disk.files import read_document
from lockwright.source.model.common import GAMES
from lockwright.source.model.values import language_code, listed
from lockwright.source.yaml.nodes import Items, Mapping, Scalar, lookup
from lockwright.source.yaml.reading import read_yaml

SUFFIXES = (".yaml", ".yml")
_SIGNS_OF_A_GAME = [
    {"title", "cards"},
    {"start", "cards"},
    {"title", "start"},
    {"start", "include"},
    {"game", "gallery"},
]


def is_scenario(file: Path) -> bool:
    """Whether this source is a whole folder, and not a lone file."""
    return file.stem.casefold() == "scenario"


def scenario_in(folder: Path) -> Path | None:
    return next((file for file in _yaml_files(folder) if is_scenario(file)), None)


def slug(file: Path) -> str:
    return spelled(file.resolve().parent.name if is_scenario(file) else file.stem)


def find_sources(places: Iterable[Path]) -> list[Path]:
    """Returns the main file of each source at or below these places, once each."""
    found = [file for place in places for file in (_search(place) if place.is_dir() else [place])]
    unique: dict[Path, Path] = {}
    for file in found:
        unique.setdefault(file.resolve(), file)
    return list(unique.values())


def translations(file: Path) -> dict[str, Path]:
    """Returns the translation files beside a source, `STEM.fr.yaml`, by language."""
    siblings = ((other, *other.stem.rpartition(".")) for other in _yaml_files(file.parent))
    named = {code: other for other, stem, _, end in siblings if stem == file.stem and (code := language_code(end))}
    return {code: other for code, other in named.items() if not _holds_cards(paths.keep_inside(other, file.parent))}


def _holds_cards(file: Path) -> bool:
    """Whether a file holds cards. `cave.end.yaml` may be an included file, or a source of its own."""
    with contextlib.suppress(Refused):
        tree = read_yaml(read_document(file, Findings()), Findings())
        return any(lookup(tree, key) is not None for key in ("cards", "title"))
    return False


def _yaml_files(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    return [e for e in entries if e.suffix.casefold() in SUFFIXES and e.name[0] != "." and not e.is_dir()]


def _search(top: Path) -> list[Path]:
    files: list[Path] = []
    belonging: set[Path] = set()
    for name, below, _ in os.walk(top):
        below[:] = sorted(entry for entry in below if entry[0] != "." and entry != "node_modules")
        if scenario := scenario_in(Path(name)):
            files.append(scenario)
            below.clear()
            continue
        for file in filter(looks_like_a_game, _yaml_files(Path(name))):
            files.append(file)
            belonging.update(part.resolve() for part in included(file))
            with contextlib.suppress(Refused):  # it is reported when the file is checked
                belonging.update(part.resolve() for part in translations(file).values())
    return [file for file in files if file.resolve() not in belonging]


def looks_like_a_game(file: Path) -> bool:
    """Whether a YAML file is meant as a game.

    A repository holds other YAML too. A game that is broken must still be taken, so that its faults are told.
    """
    try:
        document = read_document(file, Findings())
    except Refused as refused:
        return refused.findings[0].rule != "limit"  # it cannot be told, and a game must not go unchecked
    try:
        tree = read_yaml(document, Findings())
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


def included(file: Path) -> list[Path]:
    files = []
    # Whatever is wrong with the file is reported when it is checked.
    with contextlib.suppress(Refused):
        document = read_document(file, Findings())
        if re.search(r"\binclude[\"']?\s*:", document.text, re.IGNORECASE):
            node = lookup(read_yaml(document, Findings()), "include")
            for written in listed(node) if node else ():
                with contextlib.suppress(Refused):
                    files += paths.expand(file.parent, written) if isinstance(written, Scalar) else []
    return [path for path in files if path.resolve() != file.resolve()]
