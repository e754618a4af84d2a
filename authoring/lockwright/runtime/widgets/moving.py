"""Machines that move. Each is compiled to one table of states and presses, which is all that players need."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import ClassVar

from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import Fault, NoAnswer, WidgetKind
from lockwright.runtime.widgets.widget import StateTable
from lockwright.runtime.words import Words

MOST_STATES = 4096
RESET = "reset"
Setup = KeyedData  # the keys of a machine that moves, as its source has them
Standing = tuple[int, ...]


class Moving(WidgetKind):
    """The controls of a machine whose state changes with each press."""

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

    @abstractmethod
    def shown(self, state: list[int], words: Words) -> list[str]: ...

    def is_goal(self, state: Standing) -> bool:
        return not any(state)

    def compiled(self) -> StateTable | None:
        """Returns a table of all its states, or None if there are too many."""
        presses = self.presses()
        states = [self.start()]
        after = []
        index = {states[0]: 0}
        for state in states:
            row = []
            for press in presses:
                if (other := self.pressed(state, press)) not in index:
                    index[other] = len(states)
                    states.append(other)
                row.append(index[other])
            after.append(row)
            if len(states) > MOST_STATES:
                return None
        before: list[list[int]] = [[] for _ in states]
        for number, row in enumerate(after):
            for reached in row:
                before[reached].append(number)
        left = [0 if self.is_goal(state) else -1 for state in states]
        for number in (front := [number for number, presses_left in enumerate(left) if presses_left == 0]):
            for earlier in before[number]:
                if left[earlier] < 0:
                    left[earlier] = left[number] + 1
                    front.append(earlier)
        return StateTable(presses, list(map(list, states)), after, left)

    def canonical(self, typed: str) -> str:
        presses = re.sub(r"\s*>\s*", ">", typed.casefold()).replace(",", " ").split()
        known = (RESET, *(self.widget.table.presses if self.widget.table else ()))
        if not presses or not all(press in known for press in presses):
            raise NoAnswer
        return " ".join(presses)

    def how_to_answer(self, written: list[str]) -> Phrase:
        return Phrase("remove `answer`: any run of presses that reaches the goal solves it")

    def drawn(self, words: Words, state: int = 0) -> list[str]:
        return self.shown(self.widget.table.states[state], words) if self.widget.table else []

    @property
    def example(self) -> str:
        return " ".join([*self.presses()[:2], RESET])
