"""What lights, jugs and rings share: Lockwright knows their rules, and deals whatever the designer leaves out."""

from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import ClassVar

from lockwright.runtime.shape import KeyedData
from lockwright.runtime.widgets.kind import Fault
from lockwright.runtime.widgets.moving import Moving, explored, presses_left
from lockwright.runtime.widgets.widget import StateTable

Setup = KeyedData  # the keys of a stock machine, as its source has them
Standing = tuple[int, ...]


class StockMachine(Moving):
    """The controls of a machine that moves by rules that are built in."""

    setup_keys: ClassVar[tuple[str, ...]]  # what `Widget.setup` holds
    dealt_last: ClassVar[str]  # the key that, if left out, is dealt to put the goal within reach
    wanted_presses: ClassVar[dict[int, range]]  # the length of a shortest run, at each level

    @staticmethod
    @abstractmethod
    def deal(given: Setup, level: int, chance: Random) -> Setup:
        """Makes one try at filling in the keys that the designer has left out."""

    @abstractmethod
    def faults(self) -> Iterator[Fault]: ...

    @abstractmethod
    def start(self) -> Standing: ...

    @abstractmethod
    def presses(self) -> list[str]: ...

    @abstractmethod
    def pressed(self, state: Standing, press: str) -> Standing: ...

    def is_goal(self, state: Standing) -> bool:
        return not any(state)

    def compiled(self) -> StateTable | None:
        """Returns a table of all its states, or None if there are too many."""
        presses = self.presses()
        found = explored(self.start(), lambda state: [self.pressed(state, press) for press in presses])
        if found is None:
            return None
        states, after = found
        return StateTable(presses, list(map(list, states)), after, presses_left(after, list(map(self.is_goal, states))))

    def is_whole(self) -> bool:
        return super().is_whole() and set(self.widget.setup) == set(self.setup_keys)
