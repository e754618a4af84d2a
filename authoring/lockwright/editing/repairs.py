"""Making the repairs that the proof has found (escape/verdict/repair.py)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place
from lockwright.editing.files import Change
from lockwright.editing.naming import defined
from lockwright.findings import Finding
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.checking import check
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.journal import finish_edit
from lockwright.source.disk.snapshot import Snapshot


class Edit(NamedTuple):
    """One of a repair's `edits`, as `check --format json` gives them."""

    edit: Literal["drop-discard", "add-discard", "show", "add-from", "renumber", "drop-before", "drop-paint"]
    card: str = ""
    on: str = ""
    solution: int = 0
    after: Sequence[str] = ()
    pair: str = ""
    moment: str = ""
    number: int = 0


def repaired(snapshot: Snapshot, file: Path, repair: Mapping[str, Any]) -> Change:
    """Returns the change that makes one of a finding's repairs."""
    editable = EditableSource(file, snapshot)
    things = defined(editable.data, editable.shape)
    places = {fold(name): place for space, name, place in things if space == "thing"}
    for written in repair["edits"]:
        edit = Edit(**{"pair" if key == "from" else key: value for key, value in written.items()})
        place = places[fold(edit.on or edit.card)]
        _make(editable, edit, [*place, "solutions", edit.solution - 1] if edit.solution else place)
    return editable.change()


def _make(editable: EditableSource, edit: Edit, place: Place) -> None:
    def listed(key: str) -> list[str]:
        return list(editable.get([*place, key]) or [])

    is_card = place[0] == "cards" and len(place) == 2
    match edit.edit:
        case "drop-discard" | "drop-paint":
            editable.set([*place, "paints" if edit.edit == "drop-paint" else "discards", edit.card], None)
        case "add-discard":
            editable.set([*place, "discards", edit.card], {"after": edit.after} if edit.after else {})
        case "show" if is_card:
            # A number that was hidden there stays where it was drawn.
            spot = editable.get([*place, "hides", edit.card]) or {}
            editable.set([*place, "hides", edit.card], None)
            editable.set([*place, "shows", edit.card], {"at": spot["at"]} if "at" in spot else {})
        case "show":
            editable.set([*place, "reveals"], [*listed("reveals"), edit.card])
        case "add-from":
            editable.set([*place, "from"], [*listed("from"), edit.pair])
        case "drop-before":
            editable.set([*place, "before"], [each for each in listed("before") if fold(each) != fold(edit.moment)])
        case "renumber" if is_card:
            editable.set([*place, "number"], edit.number)
        case "renumber":
            editable.set(place, re.sub("[0-9]+", str(edit.number), editable.get(place)))


class Fix(NamedTuple):
    """A repair that has been worked out for a finding, and not yet written."""

    finding: Finding
    advice: str
    change: Change


class Fixing:
    """Repairs one finding after another, in memory, and proves the game again after each."""

    def __init__(self, file: Path, options: Options) -> None:
        self.file = file
        self.options = options
        self.all = Change()
        finish_edit(file.parent)
        self.checked: Checked = check(file, options)
        self.refusals: dict[str, str] = {}  # why some findings could not be repaired

    def __iter__(self) -> Iterator[Fix]:
        seen = [self.all.after]
        while fix := self._next():
            if self.all.then(fix.change).after in seen:
                return  # two repairs undo each other
            self.all = self.all.then(fix.change)
            seen.append(self.all.after)
            yield fix
            self.checked = check(self.file, self.options, self.checked.snapshot.with_files(fix.change.after))

    def _next(self) -> Fix | None:
        self.refusals.clear()
        for finding in self.checked.findings:
            for repair in finding.repairs:
                try:
                    return Fix(finding, str(repair["advice"]), repaired(self.checked.snapshot, self.file, repair))
                except CannotEdit as refusal:
                    self.refusals[str(repair["advice"])] = str(refusal)
        return None
