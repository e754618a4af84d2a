"""One solution's puzzle, or its machine that moves, as it has been set."""

from dataclasses import dataclass, field

from lockwright.puzzles.kind import Basis
from lockwright.source.model import escape as source


@dataclass
class PlacedPuzzle:
    """What is known of one solution's puzzle: its answer, whether that is proved, its pieces and its hints."""

    on: str
    number: int  # of the solution, from 1
    step: int
    solution: source.Solution
    kind: str
    level: int
    answer: str = ""
    is_proved: bool = False  # its pieces give this one answer
    basis: Basis = "clues"  # what that proof rests on
    report: dict[str, object] = field(default_factory=dict)  # its `pieces`; or its `presses` and its `widget`
    hints: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)  # the cards that it has been dealt over anew
    remarked: list[str] = field(default_factory=list)  # the cards that are as they were recorded, but for its mark
    printed_names: list[str] = field(default_factory=list)  # of the things that have no picture

    def as_json(self) -> dict[str, object]:
        head = {"on": self.on, "solution": self.number, "kind": self.kind, "level": self.level}
        return head | ({} if "presses" in self.report else {"answer": self.answer}) | self.report
