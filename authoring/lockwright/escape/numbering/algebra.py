"""What the sums force, whatever the range of numbers.

    coin1 + key-for-sale = key        coin2 + key-for-sale = key

Taking one from the other leaves coin1 = coin2, and two cards cannot share a number. So each slot that the sums
determine is written in terms of the slots that are still free, by Gaussian elimination. Two cards that come to the same
expression can never be numbered, and no search is needed to learn that.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction

from lockwright.deadline import Deadline
from lockwright.escape.numbering.board import Conflict, Slots

ONE = -1  # stands in an expression for a slot whose number is 1, so that its factor is the constant
Expression = dict[int, Fraction]  # the factor of each free slot


def forced_conflict(slots: Slots, fixed: Mapping[int, int], deadline: Deadline) -> Conflict | None:
    """Returns a conflict that every numbering has, given the numbers that are typed."""
    known: dict[int, Expression] = {slot: _sum([(number, {ONE: Fraction(1)})]) for slot, number in fixed.items()}
    users: dict[int, set[int]] = defaultdict(set)  # the known slots in whose expressions each free slot stands

    def of(slot: int) -> Expression:
        return known.get(slot, {slot: Fraction(1)})

    for declared in dict.fromkeys(each for sums in slots.sums.values() for each in sums):
        deadline.check()
        terms = [(factor, of(slot)) for slot, factor in zip(declared.slots, declared.factors, strict=True)]
        nothing = _sum([*terms, (declared.rest, {ONE: Fraction(1)})])
        if set(nothing) == {ONE}:
            return Conflict("sum", declared.slots, 0)
        if nothing:
            slot = declared.slots[-1] if declared.slots[-1] in nothing else max(nothing)
            known[slot] = _sum([(-1 / nothing.pop(slot), nothing)])
            for user in users.pop(slot, set()):
                known[user] = _sum([(known[user].pop(slot, 0), known[slot]), (1, known[user])])
                _note_uses(users, user, known[user])
            _note_uses(users, slot, known[slot])
    return _same_number(slots, of) or _no_number(known, fixed) or _stray_sum(slots, of)


def _sum(terms: list[tuple[Fraction | int, Expression]]) -> Expression:
    """Returns the expressions added up, each times its factor."""
    total: Expression = defaultdict(Fraction)
    for factor, expression in terms:
        for slot, own in expression.items():
            total[slot] += factor * own
    return {slot: factor for slot, factor in total.items() if factor}


def _note_uses(users: dict[int, set[int]], user: int, expression: Expression) -> None:
    for slot in expression:
        users[slot].add(user)


def _same_number(slots: Slots, of: Callable[[int], Expression]) -> Conflict | None:
    first: dict[object, int] = {}
    for card in range(slots.cards):
        if (other := first.setdefault(frozenset(of(card).items()), card)) != card:
            return Conflict("twins", (card, other), 0)
    return None


def _no_number(known: Mapping[int, Expression], fixed: Mapping[int, int]) -> Conflict | None:
    """Returns a slot that would be nothing, or less than that, as when a sum leads round in a circle."""
    for slot, expression in known.items():
        if slot not in fixed and expression and all(factor < 0 for factor in expression.values()):
            return Conflict("negative", (slot,), 0)
    return None


def _stray_sum(slots: Slots, of: Callable[[int], Expression]) -> Conflict | None:
    cards = {frozenset(of(card).items()): card for card in range(slots.cards)}
    for red, blue in slots.strays.pairs:
        first = slots.of_value[red]
        second = slots.of_value[blue]
        total = _sum([(1, of(first)), (1, of(second))])
        card = cards.get(frozenset(total.items()))
        if card is not None and set(total) != {ONE} and slots.strays.can_stray(red, blue, card):
            return Conflict("always stray", (card, first, second), 0)
    return None
