"""Cards that can stand in for each other, such as fuses that each fit every machine. They make a proof slow."""

from collections import defaultdict

from lockwright.runtime.escape.adventure import Adventure

FEWEST = 4  # fewer than these cost little


def interchangeable(adventure: Adventure) -> list[int]:
    """The largest set of cards that serve just the same ends, and more than one. It is a pointer, not a proof."""
    ends: dict[int, set[tuple[int, ...]]] = defaultdict(set)
    for step in adventure.steps:
        if step.kind != "find" and step.reveals:
            for card in set(step.needs) - {step.card}:
                ends[card].add(tuple(step.reveals))
    alike: dict[frozenset[tuple[int, ...]], list[int]] = defaultdict(list)
    for card in sorted(ends):
        if len(ends[card]) > 1:
            alike[frozenset(ends[card])].append(card)
    return max((cards for cards in alike.values() if len(cards) >= FEWEST), key=len, default=[])
