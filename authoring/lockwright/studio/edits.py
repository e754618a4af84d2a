"""The edits that a page can ask for."""

import contextlib
from dataclasses import dataclass, field
from typing import Any

from lockwright.editing import CannotEdit, cards, lesson, naming, translating
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.files import Change, TextFile
from lockwright.editing.puzzles import add_puzzle
from lockwright.editing.repairs import repaired
from lockwright.editing.versions import going_back
from lockwright.editing.yaml.merging import merged
from lockwright.findings import Phrase, Refused
from lockwright.pipeline.scripts import scripts_of
from lockwright.pipeline.translating import originals_of
from lockwright.source.disk.files import as_if_saved, tidy
from lockwright.source.disk.journal import one_writer
from lockwright.source.model.shapes import Space
from lockwright.source.model.values import language_code
from lockwright.source.translation import Original
from lockwright.studio.game import OpenGame, Stale
from lockwright.studio.history import UndoStep
from lockwright.studio.question_rows import Data, data_of, fault_of, question_of

_ELSEWHERE = Phrase("That has been changed elsewhere meanwhile, so this edit was not made.")


@dataclass
class EditRequest:
    """An edit that replaces something says what it `was` when the page saw it: a list, since the page may not know
    which of its earlier edits have arrived. If it is something else by now, the edit is not made."""

    author: str  # the page
    tab: str  # which outlasts a reload, and has its own steps to undo
    edits: list[dict[str, Any]] = field(default_factory=list)
    group: str = ""
    typed: bool = False
    card: str = ""  # whose face is on show


@dataclass
class EditOutcome:
    name: str = ""  # of what was added
    clashes: dict[int, Any] = field(default_factory=dict)  # for typed edits that were not made, what stands there
    is_merged: bool = False  # so the page does not have the text as it now is


class ChangedElsewhere(Stale):
    def __init__(self, theirs: Any) -> None:
        super().__init__(_ELSEWHERE)
        self.theirs = theirs


def request_of(data: dict[str, Any]) -> EditRequest:
    match data:
        case {"author": str(author), "edits": list(edits)}:
            tab, group, card = (str(data.get(key, "")) for key in ("tab", "group", "card"))
            return EditRequest(author, tab or author, edits, group, bool(data.get("typed")), card)
    raise CannotEdit(Phrase("The studio does not know this request."))


def perform(game: OpenGame, request: EditRequest, upload: bytes = b"") -> EditOutcome:
    """Makes all of a request's edits, as one step to undo, or none. Of typed ones, it makes those that do not clash."""
    outcome = EditOutcome()
    with one_writer(game.folder):
        game.look()
        if request.edits in ([{"do": "undo"}], [{"do": "redo"}]):
            game.undo_or_redo(request.edits[0]["do"], request.tab)
        elif (step := _step(game, request, upload, outcome)).change:
            game.make(step, request.tab)
        else:
            return outcome
        game.changed(request.author, request.typed and not outcome.is_merged, outcome.name or request.card)
    return outcome


def _step(game: OpenGame, request: EditRequest, upload: bytes, outcome: EditOutcome) -> UndoStep:
    step = UndoStep(Change(), request.group)
    match request.edits:
        case [{"do": "text", "file": str(file), "text": str(text)} as edit] if file in game.text_files():
            old = TextFile(game.text_files()[file])
            now = old.text.replace("\r\n", "\n")
            seen = [now] if now in edit.get("was", [now]) else edit["was"]
            joined = merged(str(seen[0]).encode(), text.encode(), now.encode())
            if joined is None:
                outcome.clashes[0] = now
            else:
                outcome.is_merged, text = joined.decode() != text, joined.decode()
                step.change.add(
                    old.path, old.bytes, old.encoded(text.replace("\n", "\r\n") if "\r\n" in old.text else text)
                )
        case [{"do": "repair", "revision": int(revision), "finding": int(finding), "repair": int(repair)}]:
            found = dict(enumerate(game.review.findings)).get(finding)
            if revision != game.revision or found is None or repair not in range(len(found.repairs)):
                raise Stale(Phrase("The game has changed since this repair was proved."))
            step.change = repaired(game.file, found.repairs[repair])
        case [
            {"do": "rename", "space": "thing" | "ending" | "team" | "layout" as space, "old": str(was), "new": str(new)}
        ]:
            step.change, outcome.name = _renamed(game, space, was, new), new
            step.renamed = (was, new) if space == "thing" else None
        case [{"do": "go_back", "time": int(time)}]:
            step.change = going_back(game.file, time)
            game.keep_version("going_back")
        case [{"do": "record_script" | "remove_script" as what, "file": str(file)}]:
            script = game.text_files().get(file)
            if script is None or script not in scripts_of(game.file):
                raise CannotEdit(Phrase("That is not one of the game's play scripts."))
            step.change.add(script, script.read_bytes(), _winning_script(game) if what == "record_script" else None)
        case _:
            editable = EditableSource(game.file)
            for position, edit in enumerate(request.edits):
                try:
                    _require_as_seen(game, editable, edit)
                except ChangedElsewhere as clash:
                    if not request.typed:
                        raise
                    outcome.clashes[position] = clash.theirs
            for edit in (edit for position, edit in enumerate(request.edits) if position not in outcome.clashes):
                outcome.name = _edit(game, editable, edit, upload) or outcome.name
            step.change = editable.change()
    return step


def _require_as_seen(game: OpenGame, editable: EditableSource, edit: dict[str, Any]) -> None:
    match edit:
        case {"place": list(place), "was": list(seen)}:
            is_gone = place[:1] == ["cards"] and len(place) > 2 and not naming.is_defined(editable, str(place[1]))
            if is_gone:
                raise CannotEdit(Phrase("The card `{place}` has been renamed or deleted meanwhile.", place=place[1]))
            same = [*seen, edit["value"]] if "value" in edit else seen
            if not any(editable.holds(place, value) for value in same):
                raise ChangedElsewhere(editable.get(place))
        case {"language": str(language), "path": str(path), "item": int(item), "was": list(seen)}:
            theirs = translating.translation_of(editable, originals(game, language), language, path, item)
            if all(_words(value) != _words(theirs) for value in [*seen, edit.get("value")]):
                raise ChangedElsewhere(theirs)


def _words(text: Any) -> list[str]:
    return tidy(", ".join(map(str, text)) if isinstance(text, list) else str(text or "")).split()


def _edit(game: OpenGame, editable: EditableSource, edit: dict[str, Any], upload: bytes) -> str | None:
    match edit:
        case {"do": "set", "place": list(place), "value": value}:
            editable.set(place, value)
            if value is None:
                with contextlib.suppress(Refused):  # a broken translation need not stop other work
                    translating.forget_blanks(editable, place)
        case {"do": "remove", "place": [_, _, *_] as place}:
            naming.remove(editable, place)
        case {"do": "add", "place": [_, *_] as place, "words": str(words), "value": value}:
            return cards.add(editable, place, words, value, str(edit.get("near", "")))
        case {"do": "attach", "place": [_, *_] as place, "name": str(name)}:
            cards.attach(editable, place, name, upload)
        case {"do": "picture", "name": str(name)}:
            cards.add_to_gallery(editable, name, upload)
        case {"do": "puzzle", "kind": str(kind), "host": str(host)}:
            return add_puzzle(editable, kind, host)
        case {"do": "question", "was": dict() | None as was, "question": dict() | None as data}:
            _edit_question(editable, was, data)
        case {"do": "leniency", "value": bool(is_on)}:
            lesson.set_leniency(editable, is_on)
        case {"do": "copy", "card": str(card)}:
            return cards.copy_card(editable, card)
        case {"do": "language", "language": str(language)}:
            return translating.begin_translation(editable, originals(game, language), language)
        case {"do": "remove_language", "language": str(language)}:
            translating.remove_translation(editable, language)
        case {"do": "translate", "language": str(language), "path": str(path), "item": int(item), "value": value}:
            translating.translate(editable, originals(game, language), language, path, item, value)
        case _:
            raise CannotEdit(Phrase("The studio does not know this edit."))
    return None


def _edit_question(editable: EditableSource, was: Data | None, data: Data | None) -> None:
    """Adds a question if there `was` none, and removes it if there is no new `data`."""
    number = str(was.get("number")) if was else ""
    if was and data_of(lesson.find(editable, number).question) != was:
        raise Stale(_ELSEWHERE)
    if data is None:
        lesson.remove_question(editable, number)
        return
    question = question_of(data)
    if fault := fault_of(question, str(editable.get(["language"]) or "en")):
        raise CannotEdit(Phrase("This question cannot be asked: {fault}.", fault=fault))
    if was:
        lesson.change_question(editable, number, question)
    else:
        lesson.add_question(editable, question)


def _winning_script(game: OpenGame) -> bytes:
    game.review.is_proved.wait()
    solution = game.review.numbered.solution if game.review.numbered else None
    if solution is None:
        raise CannotEdit(Phrase("No winning play is known, so none can be recorded. Mend the other errors first."))
    return "\n".join([*solution, "expect won\n"]).encode()


def originals(game: OpenGame, language: str) -> dict[str, Original]:
    game.review.is_numbered.wait()
    if game.review.numbered is None:
        raise CannotEdit(Phrase("Mend the game's errors first."))
    return originals_of(game.review.numbered, language_code(language) or language)


def _renamed(game: OpenGame, space: Space, old: str, new: str) -> Change:
    """Returns the change that renames something.

    A number that is not recorded yet must not move either, nor be recorded by this.
    """
    game.review.is_numbered.wait()
    game.remember_numbers()
    with as_if_saved(unsaved := game.unsaved):
        change = naming.rename(game.file, old, new, space)
    game.remember_numbers(also_as=(old, new) if space == "thing" else ("", ""))
    return change.without(game.lock_file) if unsaved else change
