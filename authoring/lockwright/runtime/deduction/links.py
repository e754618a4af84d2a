"""Model players for a clue game, who judge the link between two cards by their tags."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lockwright.runtime.deduction.deck import Picture

COLOURS = ("green", "yellow", "red")
MISJUDGED = 0.15  # how often Travelers see a link one colour off from how the Leader would
_BELIEF = (0.75, 0.2, 0.05)  # that a clue has the colour they expect, one next to it, or the opposite


class Links:
    """The model Leader. A card's first tag weighs 3, its second 2, the others 1; a shared tag scores their product."""

    def __init__(self, cards: Sequence[Picture]) -> None:
        self._weights = [{tag: max(1, 3 - rank) for rank, tag in enumerate(card.tags)} for card in cards]
        self.rate = cache(self.rate_once)

    def strength(self, first: int, second: int) -> int:
        other = self._weights[second]
        return sum(weight * other[tag] for tag, weight in self._weights[first].items() if tag in other)

    def rate_once(self, first: int, second: int) -> int:
        """Returns how strongly two cards are linked, as an index into COLOURS."""
        strength = self.strength(first, second)
        return 0 if strength >= 6 else 1 if strength >= 2 else 2


class Travelers:
    """The model Travelers.

    Their methods are given only what lies face up: never the Key, or a token that was not picked.
    """

    def __init__(self, links: Links, chance: random.Random) -> None:
        self.links = links
        self.chance = chance
        self._seen: dict[tuple[int, int], int] = {}

    def _judge(self, clue: int, card: int) -> int:
        if (clue, card) not in self._seen:
            colour = self.links.rate(clue, card)
            if self.chance.random() < MISJUDGED:
                colour = 1 if colour != 1 else 2 * (self.chance.random() < 0.5)
            self._seen[clue, card] = colour
        return self._seen[clue, card]

    def pick(self, offered: list[int], explore: list[int], count: int) -> list[int]:
        """Returns the positions, from 1, of the clues that split the cards on the table most evenly."""

        def lumpiness(position: int) -> int:
            return sum(n * n for n in Counter(self._judge(offered[position - 1], card) for card in explore).values())

        return sorted(range(1, len(offered) + 1), key=lumpiness)[:count]

    def remove(self, clues: list[tuple[int, str]], explore: list[int], count: int) -> list[int]:
        """Returns the cards that fit the clues worst."""

        def fit(card: int) -> tuple[float, float]:
            beliefs = (_BELIEF[abs(self._judge(clue, card) - COLOURS.index(colour))] for clue, colour in clues)
            return round(math.prod(beliefs), 12), self.chance.random()

        return sorted(explore, key=fit)[:count]
