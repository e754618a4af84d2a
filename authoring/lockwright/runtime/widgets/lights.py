"""Lamps in rows. A press flips one and its neighbours, and all must go dark."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import ClassVar

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import Fault
from lockwright.runtime.widgets.stock import Setup, Standing, StockMachine
from lockwright.runtime.words import Words


def _flipped_by(lamp: int, rows: int, columns: int) -> set[int]:
    row, column = divmod(lamp - 1, columns)
    near = [(row, column), (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return {r * columns + c + 1 for r, c in near if 0 <= r < rows and 0 <= c < columns}


class Lights(StockMachine):
    """The controls of `kind: lights`."""

    setup_keys = ("rows", "columns", "lit")
    dealt_last = "lit"
    wanted_presses: ClassVar[dict[int, range]] = {1: range(2, 3), 2: range(3, 5), 3: range(5, 8)}

    @staticmethod
    def deal(given: Setup, level: int, chance: Random) -> Setup:
        setup = {"rows": 3, "columns": 3} | given
        lamps = range(1, setup["rows"] * setup["columns"] + 1)
        lit = set[int]()
        for lamp in chance.sample(lamps, min(len(lamps), chance.choice(Lights.wanted_presses[level]))):
            lit ^= _flipped_by(lamp, setup["rows"], setup["columns"])
        return setup | {"lit": given.get("lit", sorted(lit))}

    @cached_property
    def _flips(self) -> dict[str, set[int]]:
        rows = self.widget.setup["rows"]
        columns = self.widget.setup["columns"]
        return {str(lamp): _flipped_by(lamp, rows, columns) for lamp in range(1, rows * columns + 1)}

    def faults(self) -> Iterator[Fault]:
        if not set(map(str, self.widget.setup["lit"])) <= set(self._flips):
            hint = Phrase("write positions from 1 to {most}, row by row", most=len(self._flips))
            yield Fault("lit", Phrase("one of these lamps is not there"), hint)

    def start(self) -> Standing:
        return tuple(sorted(set(self.widget.setup["lit"])))

    def presses(self) -> list[str]:
        return list(self._flips)

    def pressed(self, state: Standing, press: str) -> Standing:
        return tuple(sorted(self._flips[press].symmetric_difference(state)))

    def shown(self, state: list[int], words: Words) -> list[str]:
        lamps = [f"[{lamp:>2} {'☼' if int(lamp) in state else '·'}]" for lamp in self._flips]
        columns = self.widget.setup["columns"]
        return [" ".join(lamps[start : start + columns]) for start in range(0, len(lamps), columns)]
