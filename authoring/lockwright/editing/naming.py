"""Renaming and removing whatever has a name, with everything that refers to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource, Place, key_like
from lockwright.editing.files import Change, TextFile
from lockwright.editing.gallery import gallery_of, move_picture
from lockwright.editing.references import (
    Rewriting,
    removing,
    renamed_in_script,
    renaming,
    split_moment,
    without_clashes,
    without_name,
    without_solution,
)
from lockwright.editing.template import follow_in_template
from lockwright.findings import Phrase, Refused, listing, nearest
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.scripts import scripts_of
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import lock_path
from lockwright.source.locks.reading import read_lock
from lockwright.source.locks.writing import lock_bytes
from lockwright.source.model.shapes import Shape, Space
from lockwright.source.model.values import is_name


def defined(value: Any, shape: Shape, place: Place = ()) -> Iterator[tuple[Space, str, Place]]:
    """Yields each name that this part of a source gives to something, and where."""
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, item in entries:
        if shape.defines:
            yield shape.names, str(step), [*place, step]
        if isinstance(item, dict | list) and (inner := shape.item or shape.keys.get(str(step))):
            yield from defined(item, inner, [*place, step])


def names_of(editable: EditableSource) -> list[tuple[Space, str, Place]]:
    """Returns each name that the game defines, with the set of names that it is in and its place."""
    pictures: list[tuple[Space, str, Place]] = [("thing", name, ["cards", name]) for name in gallery_of(editable)]
    return [*defined(editable.data, editable.shape), *pictures]


def is_defined(editable: EditableSource, card: str) -> bool:
    """Whether the game has a card of this name, in any letter case."""
    return any(fold(name) == fold(card) for name in (*(editable.get(["cards"]) or ()), *gallery_of(editable)))


def refuse_if_taken(editable: EditableSource, space: Space, name: str) -> None:
    """Raises CannotEdit unless this is a valid name that nothing in its set of names has."""
    if not is_name(name):
        raise CannotEdit(Phrase("`{name}` is not a name. A name has only letters, digits, `-` and `_`.", name=name))
    if any((space, fold(name)) == (other_space, fold(other)) for other_space, other, _ in names_of(editable)):
        raise CannotEdit(Phrase("Something is already named `{name}`. Choose another name.", name=name))


def _rewrite(editable: EditableSource, rewriting: Rewriting) -> None:
    def in_texts(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: in_texts(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(in_texts, value))
        return rewriting.text(value) if isinstance(value, str) else value

    editable.data = rewriting.data(editable.data, editable.shape)
    for _, texts in editable.translations.values():
        entries = [(rewriting.path(path, editable.shape), in_texts(entry)) for path, entry in texts.items()]
        texts.clear()
        texts |= without_clashes(entries)


def rename(file: Path, old: str, new: str, space: Space = "", snapshot: Snapshot | None = None) -> Change:
    """Returns the change that renames something everywhere.

    No number moves. With no `space`, a card's name comes before an ending's or a team's.
    """
    editable = EditableSource(file, snapshot)
    snapshot = editable.snapshot
    known = sorted(names_of(editable), key=lambda each: each[0] != "thing")
    found = next((each for each in known if fold(each[1]) == fold(old) and space in ("", each[0])), None)
    if found is None:
        close = nearest(old, (name for _, name, _ in known))
        raise CannotEdit(
            Phrase("Nothing in this game is named `{old}`.", old=old)
            + (Phrase(" Did you mean `{close}`?", close=close) if close else Phrase())
        )
    space, old, place = found
    if fold(new) != fold(old):
        refuse_if_taken(editable, space, new)
    before = check(file, Options(prove=False), snapshot)
    for finding in before.findings:
        if finding.rule == "lost-lock":
            raise Refused(replace(finding, is_grave=True))
    numbers = before.pack.numbers() if before.pack else {}
    if len(place) == 2 and place[0] == "cards" and fold(new) != fold(old) and old not in before.lock.numbers:
        is_a_label = old.isdecimal() or (len(old) == 1 and old.isascii() and editable.kind.has_lettered_cards)
        if is_a_label and editable.get([*place, "number"]) is None:
            editable.set([*place, "number"], old.upper())  # its name was its number
    if space == "thing":
        follow_in_template(editable, before, old, new)
    has_moved_picture = space == "thing" and move_picture(editable, old, new)
    _rewrite(editable, renaming(space, old, new))
    if space == "thing" and old in editable.homes:
        editable.homes[new] = editable.homes[old]
    for script in _scripts(editable):
        editable.also.add(script.path, script.bytes, script.encoded(renamed_in_script(script.text, space, old, new)))
    if space != "thing":
        return editable.change()
    change = editable.change().then(renamed_in_lock(snapshot, file, old, new))
    wanted = {new if name == old else name: number for name, number in numbers.items()}
    has_unrecorded_puzzles = before.lock.puzzles != before.earlier.puzzles
    if numbers and (has_moved_picture or has_unrecorded_puzzles or _numbers_after(snapshot, file, change) != wanted):
        # Numbers that were never recorded may depend on the names.
        lock = lock_path(file)
        recorded = Change({lock: lock.read_bytes() if lock.exists() else None}, {lock: lock_bytes(before.lock)})
        renamed = renamed_in_lock(snapshot.with_files(recorded.after), file, old, new)
        change = editable.change().then(recorded).then(renamed)
        now = wanted if has_moved_picture else _numbers_after(snapshot, file, change)
        if now != wanted:
            moved = listing(f"`{name}`" for name in wanted if now and now.get(name) != wanted[name]) or "the cards"
            raise CannotEdit(
                Phrase(
                    "The name `{new}` would change the number of {moved}: a card that is named by a number or by "
                    "one letter has that number. Choose another name.",
                    new=new,
                    moved=moved,
                )
            )
    return change


def _scripts(editable: EditableSource) -> list[TextFile]:
    return [TextFile(editable.snapshot, file) for file in scripts_of(editable.snapshot, editable.file)]


def _numbers_after(snapshot: Snapshot, file: Path, change: Change) -> dict[str, int | str]:
    pack = check(file, Options(prove=False), snapshot.with_files(change.after)).pack
    return dict(pack.numbers()) if pack else {}


def renamed_in_lock(snapshot: Snapshot, file: Path, old: str, new: str) -> Change:
    """Returns the change that gives an old name's entries in the lock file to the new name."""
    change = Change()
    lock = read_lock(snapshot, file)
    if lock.renamed(old, new) != lock:
        change.add(lock_path(file), snapshot.read_bytes(lock_path(file)), lock_bytes(lock.renamed(old, new)))
    return change


@dataclass
class Dependent:
    """A key that names something which is about to be removed."""

    place: list[str | int]
    is_condition: bool


def dependents(editable: EditableSource, place: Place) -> list[Dependent]:
    """Returns each key elsewhere that names what is at this place, and whether it is a condition."""
    things = {(space, fold(name)) for space, name in _names_at(editable, place)}
    solutions = [each for each in (place, *_riddles_lost_with(editable, place)) if each[-2] == "solutions"]
    moments = {fold(f"{each[-3]}.{int(each[-1]) + 1}") for each in solutions}

    def names_it(value: Any, shape: Shape) -> bool:
        def struck(space: Space, name: str) -> str | None:
            return None if (space, fold(split_moment(name)[0])) in things or fold(name) in moments else name

        spaces: set[Space] = {"thing", *(space for space, _ in things)}
        return any(Rewriting(space, partial(struck, space)).data(value, shape) != value for space in spaces)

    def walk(value: Any, shape: Shape, at: list[str | int]) -> Iterator[Dependent]:
        if at == list(place):
            return
        has_parts = isinstance(value, dict) and shape.item and shape.item.kind == "part"
        if has_parts and not shape.defines and list(place[: len(at)]) != at and names_it(dict.fromkeys(value), shape):
            yield Dependent(at, shape.is_condition)
        if shape.kind == "part" or (shape.item and shape.item.kind == "part"):
            is_list = isinstance(value, list)
            for step, item in value.items() if isinstance(value, dict) else enumerate(value if is_list else ()):
                yield from walk(item, shape.item or shape.keys[str(step)], [*at, step])
        elif list(place[: len(at)]) != at and names_it(value, shape):
            yield Dependent(at, shape.is_condition)

    return list(walk(editable.data, editable.shape, []))


def _names_at(editable: EditableSource, place: Place) -> list[tuple[Space, str]]:
    names = [(space, name) for space, name, _ in defined(editable.get(place), editable.shape_at(place), place)]
    holder = editable.shape_at(place[:-1])
    return [*names, (holder.names, str(place[-1]))] if holder.defines else names


def _riddles_lost_with(editable: EditableSource, place: Place) -> list[Place]:
    """Returns the place of each riddle elsewhere that gives nothing without what is at this place, the last first."""
    without = removing("thing", [name for space, name in _names_at(editable, place) if space == "thing"], "")
    lost: list[Place] = []
    for name in editable.get(["cards"]) or ():
        solutions = editable.get(["cards", name, "solutions"])
        for position, solution in enumerate(solutions if isinstance(solutions, list) else ()):
            own: list[str | int] = ["cards", name, "solutions", position]
            if own[: len(place)] != list(place) and without.data(solution, editable.shape_at(own)) is None:
                lost.append(own)
    return lost[::-1]


def remove(editable: EditableSource, place: Place) -> None:
    """Removes a card, a solution or anything else, with the names that it defines.

    Their mentions go too, except in conditions.
    """
    value = editable.get(place)
    holder = editable.shape_at(place[:-1])
    gone = _names_at(editable, place)
    teams = editable.get(["teams", "starts"])
    starts = [editable.get(["start"]), *(teams.values() if isinstance(teams, dict) else ())]
    if place[0] == "cards" and len(place) == 2:
        if fold(str(place[1])) in (fold(str(start)) for start in starts if start):
            raise CannotEdit(Phrase("Play begins with this card. Choose another start card first."))
        move_picture(editable, str(place[1]), None)
    for riddle in _riddles_lost_with(editable, place):
        remove(editable, riddle)
    editable.set(place, None)
    if holder.kind == "list" and isinstance(place[-1], int):
        _close_gap(editable, place, place[-1] + 1)
    title = value.get(key_like(value, "title")) if isinstance(value, dict) else None
    for space, name in gone:
        _rewrite(editable, removing(space, [name], title if isinstance(title, str) and "{" not in title else name))
    for script in _scripts(editable):
        # An earlier removal of the same edit may have changed it.
        text = TextFile(editable.snapshot.with_files(editable.also.after), script.path).text
        if place[-2] == "solutions":
            text = without_solution(text, str(place[-3]), int(place[-1]) + 1)
        for _, name in gone:
            text = without_name(text, name)
        editable.also.add(script.path, script.bytes, script.encoded(text))


def _close_gap(editable: EditableSource, place: Place, number: int) -> None:
    """Renumbers what refers to the items after one that was removed from a list.

    Solutions and translations are known by their position, so those after the one that has gone move up.
    """

    def moved(written: str, prefix: str) -> str | None:
        position, dot, rest = written[len(prefix) :].partition(".")
        if not (fold(written).startswith(fold(prefix)) and position.isdecimal()) or int(position) < number:
            return written
        return f"{written[: len(prefix)]}{int(position) - 1}{dot}{rest}" if int(position) > number else None

    if place[-2] == "solutions":
        # A condition on the one that has gone now names a solution that there is not, and so is an error.
        absent = f"{place[-3]}.{len(editable.get(place[:-1]) or ()) + 1}"
        moments = Rewriting(
            "thing", lambda name: (moved(name, f"{place[-3]}.") or absent) if split_moment(name)[1] else name
        )
        editable.data = moments.data(editable.data, editable.shape)
    prefix = "".join(f"{step + 1 if isinstance(step, int) else step}." for step in place[:-1])
    for _, texts in editable.translations.values():
        entries = [(moved(path, prefix), entry) for path, entry in texts.items()]
        texts.clear()
        texts |= {path: entry for path, entry in entries if path}
