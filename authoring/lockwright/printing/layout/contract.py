"""What a card template sees as `card`. A field is never removed, and never changes its meaning.

docs/templates.md describes each of them. Lengths are millimetres from the card's top left corner, as it is read.
"""

from typing import Literal, NamedTuple, TypedDict

from lockwright.printing.layout.prose import Prose, Source
from lockwright.printing.sizes import Size
from lockwright.runtime.looks import Base, Shown


class Box(NamedTuple):
    """A rectangle on a card, in millimetres from its top left corner."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def within(self, other: "Box") -> "Box":
        """Returns the part of this box that lies in the other. If there is none, a side is negative."""
        left = max(self.left, other.left)
        top = max(self.top, other.top)
        return Box(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)

    def shares(self, other: "Box") -> float:
        common = self.within(other)
        return max(0, common.width) * max(0, common.height)

    def holds(self, x: float, y: float) -> bool:
        return self.left - 0.01 <= x <= self.right + 0.01 and self.top - 0.01 <= y <= self.bottom + 0.01


class Number(TypedDict):
    """A card's number as it is printed."""

    label: str | None
    underlined: bool


class Discard(Number):
    """A crossed-out number at the top of a card."""

    type: str
    after: list[Number]


class Modifier(TypedDict):
    """A modifier that is printed at the foot of a card."""

    colour: str
    value: str


class Spot(Number):
    """A number that is shown or hidden on a card's picture."""

    name: str
    card: int | None
    modifier: int | None
    at: list[float]
    free: bool  # the designer gave no `at`
    hidden: bool
    size: float | None
    angle: float
    mirrored: bool
    cut: Literal["left", "right"] | None  # the edge of the card that it lies across. Another card has its other half
    colour: str | None
    style: Shown
    type: str
    points: float  # the size at which it is drawn
    centre: list[float]
    pin: list[float] | None  # what its tag points at


class Team(TypedDict):
    """The team in whose pile a card lies, with its mark."""

    name: str
    colour: str
    mark: str


class Arrangement(TypedDict):
    """Where each part of a face lies."""

    base: Base
    size: Size
    boxes: dict[str, Box]
    band: Box | None  # the type's colour behind the number, the title and the mark
    picture: Box | None  # where all of the art lies. The `art` box is the window onto it
    plated: list[str]  # the boxes that need a plate behind them
    points: float  # the size at which the text is first tried
    centred: bool


class Face(TypedDict):
    """All that is on one card, before it is laid out."""

    name: str
    source: Source
    type: str
    number: Number
    keypad: str | None
    title: Prose | None
    text: Prose | None
    art: str | None
    back: str | None
    frame: str | None
    landscape: bool
    discards: list[Discard]
    modifiers: list[Modifier]
    instruction: str | None
    sign: str
    wins: bool
    spots: list[Spot]
    team: Team | None
    intro: Prose | None
    cover: str | None
    address: str | None
