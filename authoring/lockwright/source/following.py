"""Following the items of a list through an edit, so that what belongs to an item stays with it."""

from collections.abc import Sequence
from typing import Any

from lockwright.runtime.text.plain import fold


def follow_items(old: Sequence[object], new: Sequence[object]) -> dict[int, int]:
    """Returns the old position of each new item that has one.

    An item that is unchanged is found wherever it has moved. One that is changed is found by its neighbours: it stands
    after the same unchanged item as before.
    """
    pairs = {position: position for position, (was, now) in enumerate(zip(old, new, strict=False)) if was == now}
    for position, item in enumerate(new):
        free = (each for each, other in enumerate(old) if other == item and each not in pairs.values())
        if position not in pairs and (found := next(free, None)) is not None:
            pairs[position] = found
    for position in range(len(new)):
        if position in pairs or (position > 0 and position - 1 not in pairs):
            continue
        after = pairs[position - 1] + 1 if position else 0
        if after < len(old) and after not in pairs.values():
            pairs[position] = after
    return pairs


def follow_texts(old: list[object], new: list[object]) -> dict[int, int]:
    """Returns the old position of each new text that has one, whatever space is round them."""
    olds, news = ([text.strip() if isinstance(text, str) else text for text in texts] for texts in (old, new))
    return follow_items(olds, news)


def says_the_same(first: object, second: object) -> bool:
    """Whether two originals differ only as a spreadsheet changes them: by the space round a text, or by being a list
    of one.
    """
    if isinstance(first, list) or isinstance(second, list):
        firsts, seconds = (each if isinstance(each, list) else [each] for each in (first, second))
        return len(firsts) == len(seconds) and all(map(says_the_same, firsts, seconds))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(says_the_same(first[key], second[key]) for key in first)
    return first.strip() == second.strip() if isinstance(first, str) and isinstance(second, str) else first == second


def moved_paths(translated_from: dict[str, Any], wanted: dict[str, Any]) -> dict[str, str]:
    """Returns the path that each misplaced entry should have, given the original that each was translated from.

    `wanted` has today's originals, by path.
    A path has positions in it, so when a clue is added, removed or moved, others get its path. A translation goes with
    its own original. One whose path is taken by that is set aside, under a path that the source cannot have.
    """
    originals = {fold(path): original for path, original in wanted.items() if _has_position(path)}
    astray = {
        path: before
        for path, before in translated_from.items()
        if _has_position(path) and before and not says_the_same(before, originals.get(fold(path)))
    }
    in_place = set(map(fold, translated_from.keys() - astray.keys()))
    moves: dict[str, str] = {}
    for path in (path for path in wanted if fold(path) in originals and fold(path) not in in_place):
        for old, before in astray.items():
            is_alike = _owner_and_key(old) == _owner_and_key(path) and says_the_same(before, wanted[path])
            if is_alike and old not in moves:
                moves[old] = path
                break
    taken = set(map(fold, moves.values()))
    for old in (old for old in astray if fold(old) in taken and old not in moves):
        moves[old] = f"{old}-removed"
        while moves[old] in translated_from:
            moves[old] += "-again"
    return moves


def _has_position(path: str) -> bool:
    return any(step.isdecimal() for step in path.split(".")[2:])


def _owner_and_key(path: str) -> list[str]:
    steps = fold(path).split(".")
    return [*steps[:2], steps[-1]]
