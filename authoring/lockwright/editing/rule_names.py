"""Renaming what a designer's own rules speak of: a puzzle's unknown, or a part of a machine."""

from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place
from lockwright.findings import Phrase
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import tokens_of
from lockwright.source.expressions.resolving import NAME_REMEDY, fault_of_name

# In a puzzle or in a machine, the ways to its expressions, and to its mappings whose keys are such names.
_EXPRESSIONS = ["unknowns.*.names.*", "ask.*", "given.*.clues.*.rule"]
_EXPRESSIONS += ["buttons.*.if", "buttons.*.set.*", "never.*.if", "goal"]
_BY_NAME = ["labels", "state", "buttons.*.set", "show", "titles"]
_VALUES = ["unknowns.*.values.*", "state.*"]


def rename_in_rules(editable: EditableSource, owner: Place, old: str, new: str) -> None:
    """Renames an unknown of the puzzle, or a part of the machine, that is at `owner`. The clues' words stay."""
    if fault := fault_of_name(new):
        raise CannotEdit(Phrase("{cause}: {remedy}.", cause=fault, remedy=NAME_REMEDY))
    texts = [str(editable.get(place)) for place in _places(editable, owner, [*_EXPRESSIONS, *_VALUES])]
    texts += editable.get([*owner, "state"]) or ()
    in_use = {fold(token.text.strip("\"'“”")) for text in texts for token in tokens_of(text)}
    if fold(new) in in_use - {fold(old)}:
        raise CannotEdit(Phrase("Something is already named `{name}`. Choose another name.", name=new))
    for place in _places(editable, owner, _EXPRESSIONS):
        editable.set(place, _renamed(str(editable.get(place)), old, new))
    for place in _places(editable, owner, _BY_NAME):
        if isinstance(entries := editable.get(place), dict):
            editable.set(place, {new if fold(name) == fold(old) else name: each for name, each in entries.items()})


def _places(editable: EditableSource, owner: Place, ways: list[str]) -> list[Place]:
    """Returns the places that these ways lead to. A `*` stands for each item of a list or a mapping."""
    found: list[Place] = []
    for way in ways:
        places = [owner]
        for step in way.split("."):
            places = [[*place, each] for place in places for each in _steps(editable.get(place), step)]
        found += places
    return found


def _steps(value: Any, step: str) -> list[str | int]:
    if isinstance(value, dict):
        return [key for key in value if step in ("*", key)]
    return list(range(len(value))) if isinstance(value, list) and step == "*" else []


def _renamed(expression: str, old: str, new: str) -> str:
    """Returns an expression with one name exchanged. Inside `{=…}` a name is that of a lock, and stays."""
    for token in reversed(tokens_of(expression)):
        before = expression[: token.start]
        if token.kind == "name" and fold(token.text) == fold(old) and before.count("{") == before.count("}"):
            expression = before + new + expression[token.end :]
    return expression
