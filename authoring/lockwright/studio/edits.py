"""The edits that a page can ask for."""

import contextlib
from dataclasses import dataclass, field
from typing import Any

from lockwright.editing import CannotEdit, cards, naming, translating
from lockwright.editing.files import Change, TextFile
from lockwright.editing.manuscript import Manuscript
from lockwright.editing.repairs import repaired
from lockwright.editing.shapes import Space
from lockwright.findings import Refused
from lockwright.pipeline.translating import originals_of
from lockwright.source.files import as_if_saved
from lockwright.source.translation import Original
from lockwright.studio.game import OpenGame, Stale


@dataclass
class Request:
    version: str  # of the files as the page has seen them
    author: str
    edits: list[dict[str, Any]] = field(default_factory=list)
    group: str = ""
    typed: bool = False
    card: str = ""  # whose face is on show


def request_of(data: dict[str, Any]) -> Request:
    match data:
        case {"version": str(version), "author": str(author), "edits": list(edits)}:
            return Request(
                version, author, edits, str(data.get("group", "")), bool(data.get("typed")), str(data.get("card", ""))
            )
    raise CannotEdit("The studio does not know this request.")


def perform(game: OpenGame, request: Request, upload: bytes = b"") -> str:
    """All of its edits, as one step to undo, or none. Gives the name of what was added."""
    game.require(request.version, "The game has been changed elsewhere, so this edit was not made.")
    change, name = Change(), ""
    match request.edits:
        case [{"do": "undo" | "redo" as way}]:
            game.travel(way == "undo", request.author, request.card)
        case [{"do": "text", "file": str(file), "text": str(text)}] if file in game.text_files():
            old = TextFile(game.text_files()[file])
            change.add(old.path, old.bytes, old.encoded(text.replace("\n", "\r\n") if "\r\n" in old.text else text))
        case [{"do": "repair", "revision": int(revision), "finding": int(finding), "repair": int(repair)}]:
            found = dict(enumerate(game.review.findings)).get(finding)
            if revision != game.revision or found is None or repair not in range(len(found.repairs)):
                raise Stale("The game has changed since this repair was proved.")
            change = repaired(game.file, found.repairs[repair])
        case [
            {
                "do": "rename",
                "space": "thing" | "ending" | "team" | "layout" as space,
                "old": str(was),
                "new": str(name),
            }
        ]:
            change = _renamed(game, space, was, name)
        case _:
            manuscript = Manuscript(game.file)
            for edit in request.edits:
                name = _edit(game, manuscript, edit, upload) or name
            change = manuscript.change()
    game.make(change, request.author, request.group, request.typed, name or request.card)
    return name


def _edit(game: OpenGame, manuscript: Manuscript, edit: dict[str, Any], upload: bytes) -> str | None:
    match edit:
        case {"do": "set", "place": list(place), "value": value}:
            manuscript.set(place, value)
            if value is None:
                with contextlib.suppress(Refused):  # a broken translation need not stop other work
                    translating.forget_blanks(manuscript, place)
        case {"do": "remove", "place": [_, _, *_] as place}:
            naming.remove(manuscript, place)
        case {"do": "add", "place": [_, *_] as place, "words": str(words), "value": value}:
            return cards.add(manuscript, place, words, value, str(edit.get("near", "")))
        case {"do": "attach", "place": [_, *_] as place, "name": str(name)}:
            cards.attach(manuscript, place, name, upload)
        case {"do": "picture", "name": str(name)}:
            cards.add_to_gallery(manuscript, name, upload)
        case {"do": "copy", "card": str(card)}:
            return cards.copy_card(manuscript, card)
        case {"do": "language", "language": str(language)}:
            return translating.begin_translation(manuscript, originals(game), language)
        case {"do": "translate", "language": str(language), "path": str(path), "value": value}:
            translating.translate(manuscript, originals(game), language, path, value)
        case _:
            raise CannotEdit("The studio does not know this edit.")
    return None


def originals(game: OpenGame) -> dict[str, Original]:
    game.review.is_numbered.wait()
    if game.review.numbered is None:
        raise CannotEdit("Mend the game's errors first.")
    return originals_of(game.review.numbered)


def _renamed(game: OpenGame, space: Space, old: str, new: str) -> Change:
    """A number that is not recorded yet must not move either, nor be recorded by this."""
    game.review.is_numbered.wait()
    game.remember_numbers()
    with as_if_saved(unsaved := game.unsaved):
        change = naming.rename(game.file, old, new, space)
    game.remember_numbers(also_as=(old, new) if space == "thing" else ("", ""))
    return Change(
        *({p: data for p, data in side.items() if p not in unsaved} for side in (change.before, change.after))
    )
