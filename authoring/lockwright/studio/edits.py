"""Making the edits that a page asks for."""

import contextlib
import copy
from dataclasses import dataclass, field
from typing import Any

from lockwright.editing import CannotEdit, cards, lesson, naming, translating
from lockwright.editing.controls import answers_for, follow_controls, relabel_button
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.files import Change, TextFile
from lockwright.editing.puzzles import add_puzzle
from lockwright.editing.repairs import repaired
from lockwright.editing.rule_names import rename_in_rules
from lockwright.editing.versions import going_back
from lockwright.editing.yaml.merging import merged
from lockwright.findings import Phrase, Refused
from lockwright.pipeline.scripts import scripts_of
from lockwright.pipeline.translating import originals_of
from lockwright.runtime.shape import KeyedData
from lockwright.source.disk.files import tidy
from lockwright.source.disk.journal import one_writer
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.model.shapes import Space
from lockwright.source.model.values import language_code
from lockwright.source.translation import Original
from lockwright.studio.edit_requests import (
    Add,
    AddPicture,
    AddPuzzle,
    AnyEdit,
    AtPlace,
    Attach,
    CopyCard,
    EditLanguages,
    EditQuestion,
    EditRequest,
    EditScript,
    GoBack,
    MakeRepair,
    Relabel,
    Remove,
    Rename,
    RenameInRules,
    SetLeniency,
    SetText,
    SetValue,
    Translate,
    UndoOrRedo,
)
from lockwright.studio.game import OpenGame, Stale
from lockwright.studio.history import UndoStep
from lockwright.studio.question_rows import data_of, fault_of, question_of

_ELSEWHERE = Phrase("That has been changed elsewhere meanwhile, so this edit was not made.")


@dataclass
class EditOutcome:
    """What the page must be told of a request's edits."""

    name: str = ""  # of what was added
    clashes: dict[int, Any] = field(default_factory=dict)  # for typed edits that were not made, what stands there
    needs_new_forms: bool = False  # the edit has changed more than what was typed
    is_behind: bool = False  # nothing was made, since the page must first see what has changed


class ChangedElsewhere(Stale):
    """What an edit was to replace has been changed meanwhile. `theirs` is what stands there now."""

    def __init__(self, theirs: Any) -> None:
        super().__init__(_ELSEWHERE)
        self.theirs = theirs


def perform(game: OpenGame, request: EditRequest, upload: bytes = b"") -> EditOutcome:
    """Makes all of a request's edits, as one step to undo, or none. Of typed ones, it makes those that do not clash."""
    outcome = EditOutcome()
    tab = request.tab or request.author
    with one_writer(game.folder):
        game.look()
        if request.version not in ("", game.version) and _has_places_that_move(request):
            if not request.typed:
                raise Stale(_ELSEWHERE)
            outcome.is_behind = True
            return outcome
        match request.edits:
            case [UndoOrRedo(do=way)]:
                game.undo_or_redo(way, tab)
            case _:
                step = _step(game, request, upload, outcome)
                if not step.change:
                    return outcome
                game.make(step, tab)
        game.changed(request.author, request.typed and not outcome.needs_new_forms, outcome.name or request.card)
    return outcome


def _has_places_that_move(request: EditRequest) -> bool:
    """Whether a request may mean something else in another state of the game. What is typed also follows a rename."""
    places = (edit.place for edit in request.edits if isinstance(edit, AtPlace))
    has_positions = any(isinstance(step, int) for place in places for step in place)
    return has_positions or (request.typed and not any(isinstance(edit, SetText) for edit in request.edits))


def _step(game: OpenGame, request: EditRequest, upload: bytes, outcome: EditOutcome) -> UndoStep:
    step = UndoStep(Change(), request.group)
    match request.edits:
        case [SetText() as edit] if edit.file in game.text_files():
            step.change = _with_text(game, edit, outcome)
        case [MakeRepair() as edit]:
            found = dict(enumerate(game.review.findings)).get(edit.finding)
            if edit.revision != game.revision or found is None or edit.repair not in range(len(found.repairs)):
                raise Stale(Phrase("The game has changed since this repair was proved."))
            step.change = repaired(Snapshot(), game.file, found.repairs[edit.repair])
        case [Rename() as edit]:
            step.change = _renamed(game, edit.space, edit.old, edit.new)
            step.renamed = (edit.old, edit.new) if edit.space == "thing" else None
            outcome.name = edit.new
        case [GoBack() as edit]:
            step.change = going_back(game.file, edit.time)
            game.keep_version("going_back")
        case [EditScript() as edit]:
            script = game.text_files().get(edit.file)
            if script is None or script not in scripts_of(Snapshot(), game.file):
                raise CannotEdit(Phrase("That is not one of the game's play scripts."))
            step.change.add(script, script.read_bytes(), _winning_script(game) if edit.do == "record_script" else None)
        case _:
            step.change = _with_source_edits(game, request, upload, outcome)
    return step


def _with_text(game: OpenGame, edit: SetText, outcome: EditOutcome) -> Change:
    """Returns the change that saves a file's new text, merged with what has been done to it elsewhere."""
    file = TextFile(Snapshot(), game.text_files()[edit.file])
    now = file.text.replace("\r\n", "\n")
    seen = str(edit.was[0]) if edit.was and now not in edit.was else now
    both = merged(seen.encode(), edit.text.encode(), now.encode())
    change = Change()
    if both is None:
        outcome.clashes[0] = now
        return change
    text = both.decode()
    outcome.needs_new_forms = text != edit.text
    if "\r\n" in file.text:
        text = text.replace("\n", "\r\n")
    change.add(file.path, file.bytes, file.encoded(text))
    return change


def _with_source_edits(game: OpenGame, request: EditRequest, upload: bytes, outcome: EditOutcome) -> Change:
    editable = EditableSource(game.file)
    for position, edit in enumerate(request.edits):
        try:
            _require_as_seen(game, editable, edit)
        except ChangedElsewhere as clash:
            if not request.typed:
                raise
            outcome.clashes[position] = clash.theirs
    made = [edit for position, edit in enumerate(request.edits) if position not in outcome.clashes]
    machines = _machines_before(game, editable, request, made)
    for edit in made:
        outcome.name = _edit(game, editable, edit, upload) or outcome.name
    for owner, before in machines.items():
        follow_controls(editable, owner, before)
        outcome.needs_new_forms = True
    return editable.change()


def _machines_before(
    game: OpenGame, editable: EditableSource, request: EditRequest, edits: list[AnyEdit]
) -> dict[tuple[str | int, ...], KeyedData]:
    """Returns each card or button whose controls these edits change, and whose answers they leave, as it was.

    While a list of labels is typed, it passes through states that mean nothing. So a machine is taken as it was when
    the typing began, unless its answers have been edited since.
    """
    places = [edit.place for edit in edits if isinstance(edit, AtPlace)]
    owners = {tuple(place[:2]) for place in places if place[2:3] == ["widget"]}
    owners -= {tuple(place[:2]) for place in places if place[2:3] in (["solutions"], ["replies"])}
    files = game.history.before_group(request.tab or request.author, request.group) if owners else {}
    earlier = EditableSource(game.file, Snapshot().with_files(files)) if files else editable
    machines = {}
    for owner in owners:
        now = editable.get(owner) or {}
        then = earlier.get(owner) or {}
        is_untouched = answers_for(then, now.get("widget")) == answers_for(now, now.get("widget"))
        machines[owner] = copy.deepcopy(then if is_untouched else now)
    return machines


def _require_as_seen(game: OpenGame, editable: EditableSource, edit: AnyEdit) -> None:
    match edit:
        case AtPlace(place=place, was=list(seen)):
            is_gone = place[:1] == ["cards"] and len(place) > 2 and not naming.is_defined(editable, str(place[1]))
            if is_gone:
                raise CannotEdit(Phrase("The card `{place}` has been renamed or deleted meanwhile.", place=place[1]))
            same = [*seen, edit.value] if isinstance(edit, SetValue) else seen
            if not any(editable.holds(place, value) for value in same):
                raise ChangedElsewhere(editable.get(place))
        case Translate(language=language, was=list(seen)):
            theirs = translating.translation_of(editable, originals(game, language), language, edit.path, edit.item)
            if all(_words(value) != _words(theirs) for value in [*seen, edit.value]):
                raise ChangedElsewhere(theirs)


def _words(text: Any) -> list[str]:
    return tidy(", ".join(map(str, text)) if isinstance(text, list) else str(text or "")).split()


def _edit(game: OpenGame, editable: EditableSource, edit: AnyEdit, upload: bytes) -> str | None:
    """Makes one edit of the source, and returns the name of what it has added, if anything."""
    match edit:
        case SetValue():
            editable.set(edit.place, edit.value)
            if edit.value is None:
                with contextlib.suppress(Refused):  # a broken translation need not stop other work
                    translating.forget_blanks(editable, edit.place)
        case Remove():
            naming.remove(editable, edit.place)
        case Relabel():
            relabel_button(editable, edit.place, edit.label)
        case RenameInRules():
            rename_in_rules(editable, edit.place, edit.old, edit.new)
        case Add():
            return cards.add(editable, edit.place, edit.words, edit.value, edit.near)
        case Attach():
            cards.attach(editable, edit.place, edit.name, upload)
        case AddPicture():
            cards.add_to_gallery(editable, edit.name, upload)
        case AddPuzzle():
            return add_puzzle(editable, edit.kind, edit.host)
        case EditQuestion():
            _edit_question(editable, edit.was, edit.question)
        case SetLeniency():
            lesson.set_leniency(editable, edit.value)
        case CopyCard():
            return cards.copy_card(editable, edit.card)
        case EditLanguages() | Translate():
            return _edit_translation(game, editable, edit)
        case _:
            raise CannotEdit(Phrase("The studio does not know this edit."))
    return None


def _edit_translation(game: OpenGame, editable: EditableSource, edit: EditLanguages | Translate) -> str | None:
    """Makes one edit of a translation, and returns the language if that has been added."""
    language = edit.language
    if isinstance(edit, Translate):
        translating.translate(editable, originals(game, language), language, edit.path, edit.item, edit.value)
    elif edit.do == "language":
        return translating.begin_translation(editable, originals(game, language), language)
    else:
        translating.remove_translation(editable, language)
    return None


def _edit_question(editable: EditableSource, was: KeyedData | None, data: KeyedData | None) -> None:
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
    """Returns all that can be translated into this language, once the game has its numbers."""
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
    draft_lock_file = game.draft_lock_file
    change = naming.rename(game.file, old, new, space, Snapshot().with_files(draft_lock_file))
    game.remember_numbers(also_as=(old, new) if space == "thing" else ("", ""))
    return change.without(game.lock_file) if draft_lock_file else change
