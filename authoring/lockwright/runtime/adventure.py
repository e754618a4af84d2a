"""A compiled escape adventure: its cards, and one flat table of steps. Cards and steps are named by index."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from lockwright.runtime.facts import Condition, Effect, Kind, on_table
from lockwright.runtime.game import Game

CardType = Literal["red", "blue", "machine", "code", "place", "penalty", "other"]
WidgetKind = Literal["keypad", "toggles", "sequence", "dials", "text"]
StepKind = Literal["find", "combine", "solve", "wait"]
CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
WIDGETS: tuple[WidgetKind, ...] = get_args(WidgetKind)
STEP_KINDS: tuple[StepKind, ...] = get_args(StepKind)


@dataclass(kw_only=True)
class WithEffects:
    effects: list[Effect] = field(default_factory=list)

    def makes(self, kind: Kind) -> list[int]:
        return [effect.about for effect in self.effects if effect.kind == kind]

    @property
    def discards(self) -> list[int]:
        return self.makes("discarded")

    @property
    def wins(self) -> bool:
        return bool(self.makes("win"))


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
    kind: WidgetKind = "keypad"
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
class Card(Puzzle, WithEffects):
    type: CardType = "other"
    number: int | str | None = None
    keypad: int | None = None
    text: str = ""
    art: str = ""
    back: str = ""
    landscape: bool = False
    shows: list[Spot] = field(default_factory=list)
    hides: list[Spot] = field(default_factory=list)
    presses: int = 0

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

    @property
    def when(self) -> list[Condition]:
        conditions = [] if self.card is None else on_table(self.card)
        return conditions if self.step is None else [*conditions, Condition("done", self.step)]


class Value(NamedTuple):
    """A red or blue number that can be added: an object's or a modifier's."""

    name: str
    colour: str
    number: int | None
    card: int | None  # the object, or the card that the modifier goes with
    when: list[Condition]  # players hold it


class Term(NamedTuple):
    """One part of a sum: `times` the number of a card or a modifier. A negative one is taken away."""

    name: str
    times: int = 1


@dataclass(kw_only=True)
class Step(WithEffects):
    kind: StepKind
    names: list[str]  # what follows the kind in a play: `combine key chest`, `solve panel 1`
    card: int | None = None  # that hides the number, or holds the puzzle
    when: list[Condition] = field(default_factory=list)
    reveals: list[int] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)  # if any, they add up to the number of the card that it takes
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

    @property
    def takes(self) -> int | None:
        """The card that players fetch from the deck by themselves. The app tells them of any other."""
        return self.reveals[0] if self.reveals and (self.kind in ("find", "combine") or self.is_riddle) else None

    def requires(self, kind: Kind) -> list[int]:
        return [condition.about for condition in self.when if condition.kind == kind and condition.holds]

    def forbids(self, kind: Kind) -> list[int]:
        return [condition.about for condition in self.when if condition.kind == kind and not condition.holds]

    @property
    def needs(self) -> list[int]:
        """The cards that must be on the table."""
        return [card for card in self.requires("turned") if card in self.forbids("discarded")]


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

    def values(self) -> list[Value]:
        """Everything that can be added: the objects, then the modifiers."""
        values = [
            Value(card.name, card.type, card.number, index, on_table(index))
            for index, card in enumerate(self.cards)
            if card.type in ("red", "blue") and not isinstance(card.number, str)
        ]
        return values + [Value(m.name, m.colour, m.value, m.card, m.when) for m in self.modifiers]

    def app_knows(self, condition: Condition) -> bool:
        """Beside printed cards it knows only the events, and the solutions that have an answer."""
        return condition.kind == "done" and not self.steps[condition.about].is_riddle

    def enforces(self, puzzle: Puzzle, solution: Step, condition: Condition) -> bool:
        """A right answer works however it was found. Only a machine's own solutions keep their order."""
        return (
            bool(puzzle.widget and solution.answers)
            and self.app_knows(condition)
            and condition.about in puzzle.solutions
        )

    def sounds(self) -> set[str]:
        replies = (reply.sound for puzzle in (*self.cards, *self.buttons) for reply in puzzle.replies)
        return {self.music, *replies, *(step.sound for step in self.steps)} - {""}

    def assets(self) -> set[str]:
        pictures = {picture for card in self.cards for picture in (card.art, card.back) if picture}
        return super().assets() | pictures | self.sounds()
