"""All that can be true in a game, as typed data. templates/app/rules/facts.js is its twin.

A fact is a kind and the index of what it is about: ("turned", 3) says that card 3 has been turned over. Facts only ever
become true. A step has conditions, which ask that a fact holds or does not, and effects, which make one hold:

    combine key chest   when     turned(key), not discarded(key), turned(chest), not discarded(chest),
                                 not turned(note), not discarded(note)
                        reveals  note
    note                effects  discarded(key), discarded(chest)
"""

from collections.abc import Iterable, Iterator
from operator import and_, or_
from typing import Literal, NamedTuple, get_args

Kind = Literal["turned", "discarded", "done", "painted", "joined", "win", "loss"]
Fact = tuple[Kind, int]
ENDING_KINDS: tuple[Kind, ...] = ("win", "loss")
# how far teams have joined
TALK = 0
MEET = 1
# the first two endings of every adventure
PLAIN_WIN = 0
PLAIN_LOSS = 1


class Condition(NamedTuple):
    """The demand that a fact holds, or that it does not."""

    kind: Kind
    about: int
    holds: bool = True

    @property
    def fact(self) -> Fact:
        return self.kind, self.about


class Effect(NamedTuple):
    """A fact that a card or a step makes true."""

    kind: Kind
    about: int
    after: tuple[int, ...] = ()  # it happens only if these cards have been turned by the end of its step

    @property
    def fact(self) -> Fact:
        return self.kind, self.about


def on_table(card: int) -> list[Condition]:
    """Returns the conditions that a card has been turned over, and not discarded."""
    return [Condition("turned", card), Condition("discarded", card, False)]


def in_deck(card: int) -> list[Condition]:
    """Returns the conditions that a card has been neither turned over nor discarded."""
    return [Condition("turned", card, False), Condition("discarded", card, False)]


def mask(indices: Iterable[int]) -> int:
    """Returns the whole number that has a bit set for each of these indices."""
    bitset = 0
    for index in indices:
        bitset |= 1 << index
    return bitset


def bits(bitset: int) -> Iterator[int]:
    """Yields the index of each bit that is set, the lowest first."""
    while bitset:
        lowest = bitset & -bitset
        yield lowest.bit_length() - 1
        bitset ^= lowest


class State(NamedTuple):
    """The facts that hold. Each kind has a field, whose bits are the indices."""

    turned: int = 0  # cards
    discarded: int = 0  # cards, from the table or from the deck
    done: int = 0  # steps: solutions solved and events past
    painted: int = 0  # cards
    joined: int = 0  # TALK and MEET
    win: int = 0  # endings
    loss: int = 0  # endings

    @property
    def over(self) -> bool:
        return bool(self.win or self.loss)

    @property
    def won(self) -> bool:
        return bool(self.win) and not self.loss

    @property
    def ending(self) -> int | None:
        """The ending that has been reached.

        Of several, a loss comes before a win, and then the first with a name of its own.
        """
        reached = list(bits(self.loss or self.win))
        return min(reached, key=lambda ending: (ending <= PLAIN_LOSS, ending), default=None)

    @property
    def table(self) -> int:
        return self.turned & ~self.discarded

    def has(self, kind: Kind, about: int) -> bool:
        return bool(getattr(self, kind) >> about & 1)

    def satisfies(self, conditions: Iterable[Condition]) -> bool:
        for kind, about, holds in conditions:  # noqa: SIM110  (the proof's innermost loop; `all` is a third slower)
            if getattr(self, kind) >> about & 1 != holds:
                return False
        return True

    def in_deck(self, card: int) -> bool:
        return not (self.turned >> card & 1 or self.discarded >> card & 1)

    def on_table(self, card: int) -> bool:
        return bool(self.turned >> card & 1 and not self.discarded >> card & 1)

    def adding(self, facts: Iterable[Fact]) -> "State":
        fields = list(self)
        for kind, about in facts:
            fields[FIELD_OF[kind]] |= 1 << about
        return State._make(fields)

    def union(self, other: "State") -> "State":
        return State._make(map(or_, self, other))

    def intersection(self, other: "State") -> "State":
        return State._make(map(and_, self, other))

    def since(self, earlier: "State") -> Iterator[Fact]:
        """Returns the facts that have become true."""
        for kind, now, then in zip(KINDS, self, earlier, strict=True):
            if now != then:
                yield from ((kind, about) for about in bits(now & ~then))


KINDS: tuple[Kind, ...] = get_args(Kind)
FIELD_OF = {kind: State._fields.index(kind) for kind in KINDS}
