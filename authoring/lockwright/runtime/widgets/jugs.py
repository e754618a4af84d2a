"""Jugs with no marks on them. Each pours until it is empty or the other is full, and one must come to hold the goal."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import ClassVar

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import Fault
from lockwright.runtime.widgets.stock import Setup, Standing, StockMachine
from lockwright.runtime.words import Words


class Jugs(StockMachine):
    """The controls of `kind: jugs`."""

    setup_keys = ("sizes", "filled", "goal")
    dealt_last = "goal"
    wanted_presses: ClassVar[dict[int, range]] = {1: range(2, 4), 2: range(4, 7), 3: range(7, 12)}

    @staticmethod
    def deal(given: Setup, level: int, chance: Random) -> Setup:
        least = [max(1, amount) for amount in given.get("filled", ())]
        small = chance.randint(2, 2 + level)
        middle = chance.randint(small + 1, small + 1 + 2 * level)
        usual = [amount + chance.randint(0, 7) for amount in least] or [
            max(small + middle, given.get("goal", 0) + 1),
            middle,
            small,
        ]
        sizes = given.get("sizes") or usual
        filled = given.get("filled", [size * (n == sizes.index(max(sizes))) for n, size in enumerate(sizes)])
        return {"sizes": sizes, "filled": filled, "goal": given.get("goal", chance.randint(1, max(1, *sizes)))}

    def faults(self) -> Iterator[Fault]:
        sizes = self.widget.setup["sizes"]
        filled = self.widget.setup["filled"]
        if not 2 <= len(sizes) <= 5 or not all(sizes):
            yield Fault(
                "sizes", Phrase("there must be 2 to 5 jugs, each of some size"), Phrase("write `sizes: [8, 5, 3]`")
            )
        elif len(filled) != len(sizes) or any(amount > size for amount, size in zip(filled, sizes, strict=True)):
            yield Fault(
                "filled", Phrase("these amounts do not fit the jugs"), Phrase("give one for each jug, up to its size")
            )

    def start(self) -> Standing:
        return tuple(self.widget.setup["filled"])

    def presses(self) -> list[str]:
        return [f"{a}>{b}" for a, b in permutations(range(1, len(self.widget.setup["sizes"]) + 1), 2)]

    def pressed(self, state: Standing, press: str) -> Standing:
        source = int(press[0]) - 1
        target = int(press[2]) - 1
        poured = min(state[source], self.widget.setup["sizes"][target] - state[target])
        return tuple(amount + poured * ((jug == target) - (jug == source)) for jug, amount in enumerate(state))

    def is_goal(self, state: Standing) -> bool:
        return self.widget.setup["goal"] in state

    def shown(self, state: list[int], words: Words) -> list[str]:
        jugs = enumerate(zip(state, self.widget.setup["sizes"], strict=True), 1)
        return [words("jug", number=number, amount=amount, size=size) for number, (amount, size) in jugs]
