"""A game's picture files: those of a clue deck's gallery, which are its cards, and new ones."""

import contextlib
import itertools
import re
from pathlib import Path

from lockwright.deduction.lower import name_of
from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, key_like
from lockwright.editing.references import Rewriting
from lockwright.findings import Document, Phrase, Refused, Span
from lockwright.runtime.files import file_name, portable, spelled
from lockwright.runtime.text.plain import fold
from lockwright.source.disk import paths
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.media.images import PICTURE_SUFFIXES
from lockwright.source.yaml.nodes import Scalar

BIN = "removed"  # the folder for the pictures of cards that were deleted


def gallery_folder(editable: EditableSource) -> Path | None:
    """Returns the folder that a clue deck's `gallery` names, if it exists."""
    written = editable.get(["gallery"])
    with contextlib.suppress(Refused):
        if isinstance(written, str):
            return paths.resolve(editable.snapshot, editable.file.parent, Scalar(written, Span(Document(""))))
    return None


def gallery_of(editable: EditableSource) -> dict[str, Path]:
    """Returns the picture of each card in the gallery, by the card's name."""
    folder = gallery_folder(editable)
    files = editable.snapshot.visible_in(folder) if folder else []
    return {name_of(file): file for file in files if file.suffix.casefold() in PICTURE_SUFFIXES}


def move_picture(editable: EditableSource, card: str, name: str | None) -> bool:
    """Gives a gallery's picture its card's new name. With no name, it leaves the gallery but not the disk."""
    gallery = gallery_of(editable)
    if (file := gallery.get(key_like(gallery, card))) and (name is None or fold(name) != fold(card)):
        if name and portable(name) != file_name(name):
            raise CannotEdit(
                Phrase(
                    "The picture would be named `{name}`, which Windows does not allow. Choose another name.", name=name
                )
            )
        data = file.read_bytes()
        folder = file.parent if name else editable.file.parent / BIN
        moved = free_path(folder, name or card, file.suffix)
        editable.also.add(moved, None, data)
        editable.also.add(file, data, None)
        old, new = (paths.written_for(path, editable.file.parent) for path in (file, moved))
        following = Rewriting("file", lambda path: new if fold(path.replace("\\", "/")) == fold(old) else path)
        editable.data = following.data(editable.data, editable.shape)
        return True
    return False


def slug_of(words: str, otherwise: str) -> str:
    """Returns a name for a card, a file or a folder.

    Not a number or one letter, since those would be the card's number.
    """
    slug = "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]|\{[^}]*\}", "", fold(words))))[:40].strip("-")
    return slug if len(slug) > 1 and not slug.isdecimal() else f"{otherwise}-{slug}".strip("-")


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """Returns an unused path in this folder. In a gallery two files may not share even their stem."""
    taken = {fold(entry.stem if suffix else entry.name) for entry in Snapshot().visible_in(folder)}
    stem = spelled(portable(stem))
    stems = (f"{stem}-{n}" if n > 1 else stem for n in itertools.count(1))
    return folder / file_name(next(each for each in stems if fold(each) not in taken) + suffix)
