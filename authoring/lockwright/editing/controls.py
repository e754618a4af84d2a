"""Keeping a machine's answers on the same controls while those are added, moved, renamed or removed."""

import re
from itertools import repeat
from typing import cast

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place
from lockwright.findings import Phrase
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.positions import has_numbers, positions_in
from lockwright.source.following import follow_items

_GONE = "?"  # stands in an answer for a control that is no longer there, and is an error until the designer mends it


def relabel_button(editable: EditableSource, button: Place, label: str) -> None:
    """Gives a button of a designer's own machine another label. It keeps its position, and its entry in `titles`."""
    *widget, _, old = button
    others = [name for name in editable.get([*widget, "buttons"]) or () if name != old]
    if fold(label) in map(fold, others):
        raise CannotEdit(Phrase("This machine already has a button “{label}”. Choose another label.", label=label))
    for key in ("buttons", "titles"):
        entries = editable.get([*widget, key])
        if isinstance(entries, dict):
            editable.set([*widget, key], {label if name == old else name: each for name, each in entries.items()})


def follow_controls(editable: EditableSource, owner: Place, before: KeyedData) -> None:
    """Rewrites the answers and dial names of a card or a button, which was `before`, for its present controls."""
    widget = editable.get([*owner, "widget"])
    moved = answers_for(before, widget)
    for place, answers in moved.items():
        if editable.get([*owner, *place]) not in (None, answers):
            editable.set([*owner, *place], answers)
    old = before.get("widget")
    if not (isinstance(old, dict) and isinstance(widget, dict)):
        return
    names = old.get("names")
    if isinstance(names, list) and names == widget.get("names") and len(_controls(old)) != len(_controls(widget)):
        dials = follow_items(_controls(old), _controls(widget))
        editable.set([*owner, "widget", "names"], [names[was] for _, was in sorted(dials.items()) if was < len(names)])
    has_positions = any(_is_in_figures(answer) for answers in moved.values() for answer in answers)
    if has_positions and not widget.get("by") and _shows_numbers(widget) and not _shows_numbers(old):
        editable.set([*owner, "widget", "by"], "position")


def _is_in_figures(answer: str) -> bool:
    return bool(re.fullmatch(r"[\d\s,]+", str(answer)))


def _shows_numbers(widget: KeyedData) -> bool:
    """Whether a label is a number that could be taken for another control's position."""
    labels = (each for controls in _controls(widget) for each in enumerate(_labels(controls), 1))
    return any(has_numbers([label]) and label != str(position) for position, label in labels)


def answers_for(machine: KeyedData, widget: object) -> dict[tuple[str | int, ...], list[str]]:
    """Returns the answers of a machine's solutions and replies, by their places, as they are on another widget."""
    old = machine.get("widget")
    is_comparable = isinstance(old, dict) and isinstance(widget, dict) and old.get("kind") == widget.get("kind")
    answers = {}
    for key in ("solutions", "replies"):
        parts = machine.get(key)
        for position, part in enumerate(parts if isinstance(parts, list) else ()):
            written = part.get("answer") if isinstance(part, dict) and not part.get("puzzle") else None
            if isinstance(written, list):
                moved = (_moved(str(each), cast(KeyedData, old), cast(KeyedData, widget)) for each in written)
                answers[key, position, "answer"] = list(moved) if is_comparable else written
    return cast(dict[tuple[str | int, ...], list[str]], answers)


def _controls(widget: KeyedData) -> list[list[object]]:
    """Returns the items of each dial, or else one list of all the buttons or spots."""
    lists = widget.get("dials") or [widget.get("spots") or widget.get("labels") or []]
    return [each if isinstance(each, list) else [] for each in lists]


def _labels(controls: list[object]) -> list[str]:
    return [str(each.get("label", n) if isinstance(each, dict) else each) for n, each in enumerate(controls, 1)]


def _moved(answer: str, old: KeyedData, new: KeyedData) -> str:
    """Returns an answer that names the same controls. One that cannot be read is left for the check to report."""
    before = _controls(old)
    after = _controls(new)
    has_dials = bool(old.get("dials"))
    by_label = str(old.get("by")).casefold() == "label"
    if before == after or not (all(before) and all(after)):
        return answer
    try:
        positions = positions_in(answer, map(_labels, before) if has_dials else repeat(_labels(before[0])), by_label)
    except NoAnswer:
        return answer
    if has_dials and len(positions) != len(before):
        return answer
    # For each word of the new answer: the controls that it is chosen from, then and now, and its old position.
    choices = [(before[0], after[0], position) for position in positions]
    if has_dials:
        dials = follow_items(before, after)
        choices = [
            (before[dials[n]], now, positions[dials[n]]) if n in dials else ([], now, 0) for n, now in enumerate(after)
        ]
    is_in_labels = by_label or not _is_in_figures(answer)
    return " ".join(_word(then, now, position, is_in_labels, by_label) for then, now, position in choices)


def _word(then: list[object], now: list[object], position: int, is_in_labels: bool, by_label: bool) -> str:
    index = next((new for new, old in follow_items(then, now).items() if old == position - 1), None)
    if index is None:
        return _GONE
    labels = _labels(now)
    is_clear = labels.count(labels[index]) == 1 and (by_label or not has_numbers([labels[index]]))
    return labels[index] if is_in_labels and is_clear else str(index + 1)
