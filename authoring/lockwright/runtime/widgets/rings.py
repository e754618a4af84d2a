"""Rings within rings. Each handle turns some of them, and all must come to the top."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import Fault
from lockwright.runtime.widgets.stock import Setup, Standing, StockMachine
from lockwright.runtime.words import Words


class Rings(StockMachine):
    """The controls of `kind: rings`."""

    setup_keys = ("notches", "offsets", "turns")
    dealt_last = "offsets"
    wanted_presses: ClassVar[dict[int, range]] = {1: range(3, 6), 2: range(5, 10), 3: range(8, 15)}

    @staticmethod
    def deal(given: Setup, level: int, chance: Random) -> Setup:
        """Deals the rings.

        Each handle moves its own ring and some further in, so they can be set from the outside inwards.
        """
        rings = len(given.get("offsets") or next(iter(given.get("turns", ())), ())) or (3, 3, 4)[level - 1]
        notches = given.get(
            "notches", max([(4, 6, 6)[level - 1], *(offset + 1 for offset in given.get("offsets", ()))])
        )
        pulls = ((0, 0, 1), (0, 1, 1, -1), (0, 1, 2, -1))[level - 1]
        turns = [[0] * ring + [1] + [chance.choice(pulls) for _ in range(ring + 1, rings)] for ring in range(rings)]
        turns = given.get("turns", turns if level == 1 else chance.sample(turns, rings))
        offsets = [0] * rings
        for handle in turns:
            times = chance.randrange(notches)
            offsets = [(offset - times * turn) % notches for offset, turn in zip(offsets, handle, strict=False)]
        return {"notches": notches, "offsets": given.get("offsets", offsets), "turns": turns}

    def faults(self) -> Iterator[Fault]:
        notches, offsets, turns = (self.widget.setup[key] for key in ("notches", "offsets", "turns"))
        if not (1 <= len(offsets) <= 6 and 1 <= len(turns) <= 8) or any(len(row) != len(offsets) for row in turns):
            message = Phrase("there must be up to 6 rings and 8 handles, and each handle needs a number for each ring")
            yield Fault("turns", message, Phrase("write `turns: [[1, 1, 0], [0, 1, 1], [0, 0, 1]]`"))
        elif max(offsets) >= notches:
            yield Fault(
                "offsets", Phrase("a ring's offset is a whole turn or more"), Phrase("keep each below `notches`")
            )

    def start(self) -> Standing:
        return tuple(self.widget.setup["offsets"])

    def presses(self) -> list[str]:
        return [str(handle + 1) for handle in range(len(self.widget.setup["turns"]))]

    def pressed(self, state: Standing, press: str) -> Standing:
        turns = self.widget.setup["turns"][int(press) - 1]
        notches = self.widget.setup["notches"]
        return tuple((offset + turn) % notches for offset, turn in zip(state, turns, strict=True))

    def shown(self, state: list[int], words: Words) -> list[str]:
        notches = self.widget.setup["notches"]
        return [words("ring", number=number, offset=offset, notches=notches) for number, offset in enumerate(state, 1)]
