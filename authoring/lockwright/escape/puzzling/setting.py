"""All of an adventure's puzzles. A game that has none loads nothing of them."""

from typing import TYPE_CHECKING

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.puzzling.deals import Deals
from lockwright.escape.puzzling.machines import set_machine
from lockwright.escape.puzzling.posed import Posed
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.moving import Moving
from lockwright.runtime.words import Words
from lockwright.watch import Watch

if TYPE_CHECKING:
    from lockwright.escape.puzzling.setter import Setter


class Setting:
    def __init__(self, deals: Deals, watch: Watch) -> None:
        self.deals = deals
        self.watch = watch
        self.posed: list[Posed] = []
        self._setters: list[Setter] = []
        self._draft: Draft | None = None

    def begin(self, draft: Draft) -> None:
        """Once the cards have their widgets and their typed numbers."""
        self._draft = draft
        self.deals.begin(draft.scenario.title or "", [lock.name for lock, _ in draft.puzzles])
        for lock, part in draft.puzzles:
            if isinstance(controls_of(lock.widget), Moving):
                self.posed += set_machine(draft, lock, part, self.deals, self.watch)
                continue
            for number in (number for number, solution in enumerate(part.solutions, 1) if solution.puzzle):
                from lockwright.escape.puzzling.setter import Setter

                self.watch.progress(f"setting the puzzle of {lock.name}")
                self._setters.append(setter := Setter(draft, lock, part, number, self.deals, self.watch))
                self.posed.append(setter.posed)
                setter.begin()

    def finish(self, numbers: dict[str, int]) -> None:
        """Once every card has its number. A lock that has no hints gets those of its puzzles."""
        assert self._draft
        for setter in self._setters:
            setter.finish(numbers)
        for lock, part in self._draft.puzzles if self.posed else ():
            if lock.widget and lock.widget.table and not part.hints:
                words = Words(self._draft.scenario.language)
                lock.hints = [f"{words(f'enter_{lock.widget.kind}', **lock.widget.setup)} {words('press_hint')}"]
            elif not part.hints:
                lock.hints = [hint for posed in self.posed if posed.on == lock.name for hint in posed.hints]
