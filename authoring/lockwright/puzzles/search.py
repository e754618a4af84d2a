"""Exact answers for puzzles whose unknowns each have a few possible values, and the clues behind a failure."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lockwright.watch import Watch

T = TypeVar("T")
Possible = dict[str, frozenset[int]]
# Strikes out values that cannot be. It may miss some, but once each unknown has one value left it must judge rightly.
Narrow = Callable[[Possible], Possible | None]


def one_way(possible: Possible, narrow: Narrow, watch: Watch) -> dict[str, int] | None:
    watch.check()
    narrowed = narrow(dict(possible))
    if narrowed is None:
        return None
    unsettled = [name for name, values in narrowed.items() if len(values) > 1]
    if not unsettled:
        return {name: min(values) for name, values in narrowed.items()}
    name = min(unsettled, key=lambda name: len(narrowed[name]))
    ways = (one_way(narrowed | {name: frozenset([value])}, narrow, watch) for value in sorted(narrowed[name]))
    return next(filter(None, ways), None)


def two_ways(possible: Possible, narrow: Narrow, asked: Sequence[str], watch: Watch) -> list[dict[str, int]]:
    """None, one, or two that differ in something that is asked."""
    possible = narrow(dict(possible)) or {}
    first = one_way(possible, narrow, watch) if possible else None
    if first is None:
        return []
    for name in dict.fromkeys(asked):
        others = possible[name] - {first[name]}
        if others and (second := one_way(possible | {name: others}, narrow, watch)):
            return [first, second]
    return [first]


def fewest(clues: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Of clues that together suffice, a part that still does and from which none can be left out."""
    kept = list(range(len(clues)))
    for position in range(len(clues)):
        if suffice([clues[other] for other in kept if other != position]):
            kept.remove(position)
    return [clues[position] for position in kept]


def to_settle(possible: Possible, narrow: Narrow, wanted: dict[str, int], watch: Watch) -> list[tuple[str, int]]:
    """What would have to be told outright, for these values to be the only ones."""

    def settles(told: list[tuple[str, int]]) -> bool:
        known = possible | {name: frozenset([value]) for name, value in told}
        return len(two_ways(known, narrow, list(wanted), watch)) == 1

    return fewest(list(wanted.items()), settles)
