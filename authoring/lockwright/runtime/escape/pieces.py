"""The part of a puzzle that one card carries."""

from dataclasses import dataclass, field
from typing import Literal

from lockwright.runtime.shape import KeyedData


@dataclass
class Entry:
    """A line of reading matter on a piece."""

    # A teacher's own question is `asked`. It may have a `rule`, and a `line` for each answer to be written on.
    style: Literal["question", "choice", "fact", "clue", "asked", "rule", "line"]
    text: str
    mark: str = ""  # a question's number, or what a choice stands for
    is_right: bool = False
    word: str = ""  # a question may have a box for each letter of its answer,
    at: int = 0  # of which this one is marked


@dataclass
class MazePlan:
    """What a part of a maze must know of the whole, unless that is one walled strip with a single way through."""

    around: list[str]  # its own tiles and one ring more: `#` wall, `.` open, `+` outer wall, and a space for nothing
    has_outer_wall: bool  # so all parts leave room for one
    is_tiled: bool  # there are several ways, so players must be able to count their steps


@dataclass(kw_only=True)
class PlaceOnArt:
    """Where a piece is drawn on its card's own picture. Lengths are fractions of that picture's."""

    at: list[float]  # its middle
    width: float
    height: float | None = None  # by default what it needs
    angle: float = 0
    ground: str = ""  # a colour to put behind it


@dataclass(kw_only=True)
class PuzzlePiece:
    """One piece of a puzzle as a pack holds it, with all that is needed to draw it and to speak it."""

    kind: str
    data: KeyedData  # as `given` takes it
    position: int = 1
    of: int = 1  # pieces, where they say so
    level: int = 2
    style: str = ""  # a cipher's alphabet, a maze's walls, or "upright" for things to count
    frame: list[int] = field(default_factory=list)  # what it must know of the whole to be drawn
    pictures: dict[str, str] = field(default_factory=dict)  # the asset of each thing or sign that has one
    labels: dict[str, str] = field(default_factory=dict)  # the word for each that has none
    rule: str = ""
    has_large_rule: bool = False  # in a lesson, where children read it
    entries: list[Entry] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)  # the asset of the mark of each puzzle that it belongs to
    direction: Literal["", "ltr", "rtl"] = ""  # in which its answer is read off, if an arrow must show that
    plan: MazePlan | None = None
    place: PlaceOnArt | None = None  # otherwise it is on a panel
    # Not on the card:
    step: int = 0  # that it is a clue to
    spoken: str = ""  # all of it in words
    grid: list[str] = field(default_factory=list)  # for a terminal
    marked: list[list[int]] = field(default_factory=list)  # the rows and columns that the solution booklet marks


@dataclass
class Asked:
    """The question that one character of an answer comes from, or one box of a form."""

    number: int  # among the questions of its lock, from 1
    text: str
    label: str = ""  # its number in the teacher's own list
    answer: str = ""  # as the teacher's key gives it

    @property
    def shown_number(self) -> str:
        return self.label or str(self.number)
