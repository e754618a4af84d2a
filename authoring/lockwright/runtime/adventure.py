"""A compiled escape adventure: its cards, and one flat table of steps. Cards and steps are named by index."""

from dataclasses import dataclass, field

from lockwright.runtime.game import Game

CARD_TYPES = ("red", "blue", "machine", "code", "place", "penalty", "other")
WIDGETS = ("keypad", "toggles", "sequence", "dials", "text")
STEP_KINDS = ("find", "combine", "solve", "wait")


@dataclass(kw_only=True)
class Spot:
    """Another card's number, shown or hidden on this one."""

    card: int
    at: list[float] | None = None
    size: float | None = None
    angle: float = 0
    colour: str = ""
    hint: str = ""
    delay: int | None = None  # seconds


@dataclass(kw_only=True)
class Widget:
    kind: str = "keypad"
    rows: int = 1
    columns: int = 1
    labels: list[str] = field(default_factory=list)
    dials: list[list[str]] = field(default_factory=list)
    signs: bool = False  # signs count in a text; the first release's packs hold their answers without them


@dataclass(kw_only=True)
class Reply:
    answers: list[str]
    says: str = ""
    sound: str = ""
    seconds: int = 0
    loses: bool = False


@dataclass(kw_only=True)
class Puzzle:
    """A button, or the part of a card that the app deals with."""

    name: str
    title: str = ""
    widget: Widget | None = None
    solutions: list[int] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


@dataclass(kw_only=True)
class Card(Puzzle):
    type: str = "other"
    number: int | str | None = None
    keypad: int | None = None
    text: str = ""
    art: str = ""
    back: str = ""
    landscape: bool = False
    shows: list[Spot] = field(default_factory=list)
    hides: list[Spot] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    presses: int = 0
    wins: bool = False

    @property
    def label(self) -> str:
        """What its back says."""
        return "▶" if self.number is None else str(self.number)


@dataclass(kw_only=True)
class Modifier:
    """Held while `card`, if any, is on the table, once `step`, if any, is done."""

    name: str
    colour: str
    value: int | None = None
    card: int | None = None
    step: int | None = None


@dataclass(kw_only=True)
class Step:
    kind: str
    names: list[str]  # what follows the kind in a play: `combine key chest`, `solve panel 1`
    # Conditions.
    table: list[int] = field(default_factory=list)
    deck: list[int] = field(default_factory=list)
    turned: list[int] = field(default_factory=list)
    done: list[int] = field(default_factory=list)
    # Effects.
    reveals: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    wins: bool = False
    # What only the app deals with.
    answers: list[str] = field(default_factory=list)
    written: str = ""  # for an answer in words: the first, as the designer wrote it
    says: str = ""
    sound: str = ""
    seconds: int = 0
    at: int = 0  # an event's time, in seconds

    @property
    def notation(self) -> str:
        return " ".join((self.kind, *self.names))

    @property
    def is_riddle(self) -> bool:
        return self.kind == "solve" and not self.answers


@dataclass(kw_only=True)
class Penalties:
    """In seconds."""

    card: int = 180
    code: int = 120
    machine: int = 60


@dataclass(kw_only=True)
class Stars:
    overtime: list[float] = field(default_factory=lambda: [0, 25, 50])
    hints: list[float] = field(default_factory=lambda: [1, 7])


@dataclass(kw_only=True)
class Adventure(Game):
    start: int
    cards: list[Card]
    steps: list[Step]
    modifiers: list[Modifier] = field(default_factory=list)
    buttons: list[Puzzle] = field(default_factory=list)
    intro: str = ""
    seconds: int = 3600
    penalties: Penalties = field(default_factory=Penalties)
    stars: Stars = field(default_factory=Stars)

    def values(self) -> list[Modifier]:
        """Everything that can be added. An object is held just as a modifier printed on it would be."""
        objects = [
            Modifier(name=card.name, colour=card.type, value=card.number, card=index)
            for index, card in enumerate(self.cards)
            if card.type in ("red", "blue") and not isinstance(card.number, str)
        ]
        return objects + self.modifiers

    def sounds(self) -> set[str]:
        replies = (reply.sound for puzzle in (*self.cards, *self.buttons) for reply in puzzle.replies)
        return {self.music, *replies, *(step.sound for step in self.steps)} - {""}

    def assets(self) -> set[str]:
        pictures = {picture for card in self.cards for picture in (card.art, card.back) if picture}
        return super().assets() | pictures | self.sounds()
