"""Cards that can stand in for each other, such as fuses that each fit every machine.

Ten fuses go into ten slots in 10! ways, and to show that none gets stuck the solver would try them all. But if
swapping two fuses, and their steps with them, gives the very same rules, then it turns each play into another that
ends alike. So it is enough to try the plays that no such swap makes "smaller": here, those that use fuses in order.

A swap is used only after every rule has been compared with its image.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise

from lockwright.escape.proof.questions import Atom, Question
from lockwright.escape.proof.solver import Solver
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import Effect, Fact, Kind, State
from lockwright.runtime.escape.rules import Rules

_OF_CARDS: tuple[Kind, ...] = ("turned", "discarded", "painted")
FEWEST = 4  # fewer than these cost little


def interchangeable(adventure: Adventure) -> list[int]:
    """Returns the largest set of cards that serve just the same ends, and more than one.

    It is a pointer, not a proof.
    """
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


class Symmetry:
    """Finds interchangeable cards, so that the solver need try only one way of sharing them out."""

    def __init__(self, walks: Walks, solver: Solver) -> None:
        self.solver = solver
        pairs = pairwise(interchangeable(walks.rules.adventure))
        swaps = {cards: steps for cards in pairs if (steps := _swap(walks.rules, walks.steps, solver.state, *cards))}
        self._swapped = list(swaps)
        # To add to a question that treats interchangeable cards alike.
        self.assumed = [Atom("sorted", 0)] if swaps else []
        if swaps:
            numbered = ((n, i, *pair) for n, steps in enumerate(swaps.values()) for i, pair in enumerate(steps))
            solver.extend("sorted", given="".join(f"swap{each}." for each in numbered))

    def which(self, cards: Iterable[int], goal: Callable[[int], list[Question]], given: list[Question]) -> set[int]:
        """Returns the cards whose goal some state meets. If one card's is met, so is that of each card like it."""
        wanted = set(cards)
        goals = {card: goal(card) for card in sorted(self._with_their_like(wanted))}
        return wanted & self._with_their_like(self.solver.which(goals, [*given, *self.assumed]))

    def _with_their_like(self, cards: set[int]) -> set[int]:
        for pair in (*self._swapped, *self._swapped[::-1]):
            cards = cards if cards.isdisjoint(pair) else cards.union(pair)
        return cards


def _swap(rules: Rules, steps: Sequence[int], start: State, first: int, second: int) -> list[tuple[int, int]]:
    swapped = {first: second, second: first}
    if any(start.has(kind, first) != start.has(kind, second) for kind in _OF_CARDS):
        return []
    for card in filter(start.in_deck, range(len(rules.cards))):
        if _card(rules, card, swapped) != _card(rules, swapped.get(card, card), {}):
            return []
    by_rule = {_step(rules, step, {}): step for step in steps}
    images = {step: by_rule.get(_step(rules, step, swapped)) for step in steps}
    moved = {step: image for step, image in images.items() if image is not None and image != step}
    waited_for = {c.about for step in steps for c in rules.steps[step].when if c.kind == "done" and c.about != step}
    is_exact = len(by_rule) == len(steps) and None not in images.values() and waited_for.isdisjoint(moved)
    if not is_exact or any(start.has("done", step) for step in moved):
        return []
    return sorted((step, image) for step, image in moved.items() if step < image)


def _card(rules: Rules, card: int, swapped: dict[int, int]) -> Hashable:
    shown = frozenset(swapped.get(spot.card, spot.card) for spot in rules.cards[card].shows)
    return shown, _effects(rules.effects_of[card], swapped, None)


def _step(rules: Rules, index: int, swapped: dict[int, int]) -> Hashable:
    step = rules.steps[index]
    when = frozenset((_fact(condition.fact, swapped, index), condition.holds) for condition in step.when)
    reveals = frozenset(swapped.get(card, card) for card in step.reveals)
    return when, reveals, _effects(step.effects, swapped, index), tuple(step.costs), tuple(step.earns)


def _effects(effects: list[Effect], swapped: dict[int, int], own: int | None) -> Hashable:
    return frozenset(
        (_fact(effect.fact, swapped, own), frozenset(swapped.get(card, card) for card in effect.after))
        for effect in effects
    )


def _fact(fact: Fact, swapped: dict[int, int], own: int | None) -> Hashable:
    """Returns a fact as it reads once two cards have been swapped.

    That a step itself is done reads the same for every step.
    """
    kind, about = fact
    return "itself" if fact == ("done", own) else (kind, swapped.get(about, about) if kind in _OF_CARDS else about)
