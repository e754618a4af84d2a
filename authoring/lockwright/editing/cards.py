"""Adding and copying cards, and giving a game its pictures and sounds."""

import itertools
from pathlib import Path
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place, key_like
from lockwright.editing.gallery import free_path, gallery_folder, gallery_of, slug_of
from lockwright.editing.naming import names_of
from lockwright.findings import Phrase
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.files import Unusable
from lockwright.source.disk.paths import written_for
from lockwright.source.media.assets import recognise

# No two cards can share these.
_NOT_COPIED = ("number", "keypad", "from", "modifiers", "solutions", "replies")
_FOLDERS = {"image": "art", "sound": "sounds", "font": "fonts", "template": "."}


def free_name(editable: EditableSource, words: str, otherwise: str = "card") -> str:
    """Returns an unused name made of these words, without the article with which a title begins."""
    taken = {fold(name) for _, name, _ in names_of(editable)}
    slug = slug_of(words, otherwise)
    article, _, rest = slug.partition("-")
    if article in ("a", "an", "the", "le", "la", "les", "un", "une", "der", "die", "das", "ein", "eine", "el", "una"):
        slug = slug_of(rest or slug, otherwise)
    return next(name for n in itertools.count(1) if (name := f"{slug}-{n}" if n > 1 else slug) not in taken)


def add(editable: EditableSource, holder: Place, words: str, value: Any, near: str = "") -> str:
    """Adds a card, or whatever else `holder` holds under names, and returns its name.

    A card goes into the file of the one `near` it.
    """
    name = free_name(editable, words, str(holder[-1]).removesuffix("s"))
    editable.set([*holder, name], value)
    if list(holder) == ["cards"] and near in editable.homes:
        editable.homes[name] = editable.homes[near]
    return name


def copy_card(editable: EditableSource, name: str) -> str:
    """Adds a card that looks like another, and returns its name.

    What only one card can have is not copied: its number, its modifiers, its solutions and its replies.
    """
    card = editable.get(["cards", name]) or {}
    gallery = gallery_of(editable)
    if not isinstance(card, dict):
        raise CannotEdit(Phrase("`{name}` is not written as a card. Mend it in the text first.", name=name))
    copy = {key: value for key, value in card.items() if key not in _NOT_COPIED}
    for key in (key for key in ("shows", "hides") if isinstance(copy.get(key), dict)):
        copy[key] = {other: spot for other, spot in copy.pop(key).items() if other not in card.get("modifiers", ())}
    new = add(editable, ["cards"], name, {key: value for key, value in copy.items() if value}, near=name)
    if picture := gallery.get(key_like(gallery, name)):
        editable.also.add(free_path(picture.parent, new, picture.suffix), None, picture.read_bytes())
    return new


def _suffix(name: str, data: bytes, kind: str) -> str:
    try:
        return "." + recognise(data, kind)
    except Unusable as fault:
        raise CannotEdit(
            Phrase("“{name}” {problem}: {hint}.", name=name, problem=fault.problem, hint=fault.hint)
        ) from None


def attach(editable: EditableSource, place: Place, name: str, data: bytes) -> None:
    """Keeps a file in the game's folder, and names it at this place. Its own name is only a suggestion."""
    top = editable.file.parent
    kind = editable.shape_at(place).media
    if kind not in _FOLDERS:
        raise CannotEdit(Phrase("No file belongs there."))
    folder = top / _FOLDERS[kind]
    suffix = _suffix(name, data, kind)
    stem = slug_of(Path(name).stem, "picture")
    if folder == gallery_folder(editable):
        folder = top / "extras"  # there it would become a card
    path = folder / f"{stem}{suffix}"
    if not (path.is_file() and path.read_bytes() == data):
        editable.also.add(path := free_path(folder, stem, suffix), None, data)
    editable.set(place, written_for(path, top))


def add_to_gallery(editable: EditableSource, name: str, data: bytes) -> None:
    """Adds a picture to a clue deck's gallery, which is made if there is none."""
    if not editable.kind.has_gallery:
        raise CannotEdit(Phrase("Only a clue deck has a gallery. Drop the picture onto a card."))
    suffix = _suffix(name, data, "image")
    folder = gallery_folder(editable)
    if folder is None:
        folder = free_path(editable.file.parent, "pictures")
        editable.set(["gallery"], folder.name)
    editable.also.add(free_path(folder, slug_of(Path(name).stem, "picture"), suffix), None, data)
