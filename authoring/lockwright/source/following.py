"""Following the items of a list through an edit, so that what belongs to an item stays with it."""

from collections.abc import Sequence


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
