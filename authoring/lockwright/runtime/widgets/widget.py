"""A machine's controls, as a pack holds them. Each kind uses some of these fields."""

from dataclasses import dataclass, field

from lockwright.runtime.answers.marking import Box
from lockwright.runtime.shape import KeyedData


@dataclass
class StateTable:
    """Every state of a machine that moves. It starts in the first. Players need nothing else of its rules."""

    presses: list[str]
    states: list[list[int]]  # the lamps that are lit, what each jug holds, or how far each ring is out
    after: list[list[int]]  # for each state, the one that each press leads to
    left: list[int]  # the fewest presses from each to the goal; -1 if there is no way
    # These are only for a designer's own machine.
    notes: list[list[int]] = field(
        default_factory=list
    )  # for each state and press, which of the widget's texts it says
    closed: list[list[int]] = field(default_factory=list)  # for each state, the presses that cannot be made

    def best_press(self, state: int) -> int:
        return next((n for n, other in enumerate(self.after[state]) if 0 <= self.left[other] < self.left[state]), -1)

    def shortest_run(self) -> list[str]:
        state = 0
        run = []
        while (press := self.best_press(state)) >= 0:
            run.append(self.presses[press])
            state = self.after[state][press]
        return run

    def is_whole(self) -> bool:
        rows = all(len(row) == len(self.presses) and 0 <= min(row) <= max(row) < len(self.states) for row in self.after)
        return bool(self.presses) and 0 < len(self.states) == len(self.after) == len(self.left) and rows


@dataclass
class GaugeLook:
    """How a part of a machine's state is shown while it has one value."""

    value: str  # in words
    label: str = ""
    picture: str = ""
    at: list[float] | None = None  # on the machine's picture


@dataclass
class Gauge:
    """A part of the state of a designer's own machine that players see. One with no place is a plain counter."""

    title: str
    size: float  # of its picture, as a fraction of the width of the machine's
    looks: list[GaugeLook]  # a state in the table has the position of one of these, for each gauge


@dataclass(kw_only=True)
class Widget:
    """The data of a machine's controls. `controls_of` gives their rules."""

    kind: str = "keypad"
    rows: int = 1
    columns: int = 1
    labels: list[str] = field(default_factory=list)
    dials: list[list[str]] = field(default_factory=list)
    signs: bool = False  # signs such as + and # count in an answer in words
    names: list[str] = field(default_factory=list)  # of the dials
    unit: str = ""  # of a number
    thousands: str = ""  # the mark between them, in this edition's language
    art: str = ""  # a picture, with a place for each label
    alt: str = ""
    places: list[list[float]] = field(default_factory=list)
    by_label: bool = False  # a typed number is the label that shows it, and not a position
    order: bool = False  # the places are pressed in order
    near: bool = False  # a word may be spelt a little wrong
    boxes: list[Box] = field(default_factory=list)  # for the answers to its questions
    letters: str = ""  # that the lesson's answers have, and a keyboard may lack
    setup: KeyedData = field(default_factory=dict)  # of a machine that moves: its keys, all filled in
    table: StateTable | None = None
    gauges: list[Gauge] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # that its presses say

    def note(self, state: int, press: int) -> str:
        """Returns what a machine that moves says of a press, if anything."""
        return self.texts[self.table.notes[state][press]] if self.table and self.table.notes else ""
