"""Machines that move. Each is compiled to one table of states and presses, which is all that players need."""

import re
from abc import abstractmethod
from collections.abc import Callable, Hashable
from typing import TypeVar

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import NoAnswer, WidgetKind
from lockwright.runtime.words import Words

MOST_STATES = 4096
RESET = "reset"

S = TypeVar("S", bound=Hashable)


def explored(start: S, successors: Callable[[S], list[S]]) -> tuple[list[S], list[list[int]]] | None:
    """Returns every state that can be reached, with the positions of its successors. None if there are too many."""
    states = [start]
    after = []
    index = {start: 0}
    for state in states:
        row = []
        for other in successors(state):
            if other not in index:
                index[other] = len(states)
                states.append(other)
            row.append(index[other])
        after.append(row)
        if len(states) > MOST_STATES:
            return None
    return states, after


def presses_left(after: list[list[int]], is_goal: list[bool]) -> list[int]:
    """Returns the fewest presses from each state to a goal, or -1 where there is no way."""
    before: list[list[int]] = [[] for _ in after]
    for number, row in enumerate(after):
        for reached in row:
            before[reached].append(number)
    left = [0 if each else -1 for each in is_goal]
    front = [number for number, each in enumerate(is_goal) if each]
    for number in front:
        for earlier in before[number]:
            if left[earlier] < 0:
                left[earlier] = left[number] + 1
                front.append(earlier)
    return left


class Moving(WidgetKind):
    """The controls of a machine whose state changes with each press."""

    @abstractmethod
    def shown(self, state: list[int], words: Words) -> list[str]: ...

    def is_whole(self) -> bool:
        """Whether a widget that was read from a pack has all that is needed to play it."""
        return bool(self.widget.table and self.widget.table.is_whole())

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
        return " ".join([*(self.widget.table.presses[:2] if self.widget.table else ()), RESET])
