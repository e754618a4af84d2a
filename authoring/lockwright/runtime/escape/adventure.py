"""A compiled escape adventure: its cards, and one flat table of steps. Cards and steps are named by index."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, get_args

from lockwright.runtime.escape.facts import ENDING_KINDS, MEET, PLAIN_LOSS, Condition, Effect, Kind, on_table
from lockwright.runtime.escape.pieces import Asked, PuzzlePiece
from lockwright.runtime.game import Game
from lockwright.runtime.looks import Look, Shown
from lockwright.runtime.widgets.widget import Widget

CardType = Literal["red", "blue", "machine", "code", "place", "penalty", "other"]
StepKind = Literal["find", "combine", "solve", "wait"]
CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
STEP_KINDS: tuple[StepKind, ...] = get_args(StepKind)
MOST_TEAMS = 6


@dataclass(kw_only=True)
class WithEffects:
    """A card or a step, which makes facts true."""

    effects: list[Effect] = field(default_factory=list)

    def makes(self, kind: Kind) -> list[int]:
        return [effect.about for effect in self.effects if effect.kind == kind]

    @property
    def discards(self) -> list[int]:
        return self.makes("discarded")

    @property
    def wins(self) -> bool:
        return bool(self.makes("win"))

    @property
    def endings(self) -> list[int]:
        return [effect.about for effect in self.effects if effect.kind in ENDING_KINDS]


@dataclass(kw_only=True)
class Spot:
    """Another card's number, shown or hidden on this one; or one of its own modifiers."""

    card: int  # for a modifier, the card that it is on
    at: list[float] | None = None
    size: float | None = None
    angle: float = 0
    mirrored: bool = False
    across: int | None = None  # it lies on this card's right cut, and that card has its other half on the left
    colour: str = ""
    style: Shown | None = None  # by default the theme's
    hint: str = ""
    delay: int | None = None  # seconds


@dataclass(kw_only=True)
class Reply:
    """Answers that solve nothing, and what the app does when it is given one."""

    answers: list[str]
    says: str = ""
    sound: str = ""
    seconds: int = 0
    when: list[Condition] = field(default_factory=list)
    ending: int | None = None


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
    """One card of an adventure. Its effects happen when it is turned over."""

    type: CardType = "other"
    number: int | str | None = None
    keypad: int | None = None
    text: str = ""
    art: str = ""
    back: str = ""
    landscape: bool = False
    look: Look = field(default_factory=Look)
    shows: list[Spot] = field(default_factory=list)
    hides: list[Spot] = field(default_factory=list)
    presses: int = 0
    paint: str = ""  # the colour that it counts as once it is painted
    team: str = ""  # in whose pile it lies
    pieces: list[PuzzlePiece] = field(default_factory=list)

    @property
    def label(self) -> str:
        """What its back says."""
        return f"▶ {self.team}".strip() if self.number is None else str(self.number)

    def values(self, index: int) -> list["Value"]:
        """Returns a value for each colour that this card can count as. `index` is the card's own."""
        if isinstance(self.number, str) or not (self.paint or self.type in ("red", "blue")):
            return []
        changes = self.paint not in ("", self.type)
        colours: dict[str, list[Condition]] = {}
        if self.type in ("red", "blue"):
            colours[self.type] = [Condition("painted", index, False)] if changes else []
        if changes:
            colours[self.paint] = [Condition("painted", index)]
        return [
            Value(self.name, colour, self.number, index, on_table(index) + more) for colour, more in colours.items()
        ]


def joining(cards: Iterable[Card], how: int = MEET) -> list[Condition]:
    """Returns what it takes to use these cards together: nothing, unless they are in two teams' piles."""
    return [Condition("joined", how)] if len({card.team for card in cards} - {""}) > 1 else []


@dataclass(kw_only=True)
class Modifier:
    """A red or blue number that is no card.

    It is held while `card`, if any, is on the table, once `step`, if any, is done.
    """

    name: str
    colour: str
    value: int | None = None
    card: int | None = None
    step: int | None = None
    spot: Spot | None = None  # if it is placed on its card's picture
    hidden: bool = False

    @property
    def as_value(self) -> "Value":
        return Value(self.name, self.colour, self.value, self.card, self.when)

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
    """One part of a sum: the number of a card or a modifier, times and over whole numbers.

    `- map / 2` is Term("map", -1, 2). With no name it is a whole number: `+ 5` is Term("", 5).
    """

    name: str
    times: int = 1
    over: int = 1


@dataclass(kw_only=True)
class Counter:
    """Something that the team has a number of, such as coins. The app keeps count."""

    name: str
    title: str = ""
    start: int = 0


class CounterAmount(NamedTuple):
    """So many of the counter that has this index."""

    counter: int
    amount: int


@dataclass(kw_only=True)
class Step(WithEffects):
    """One thing that a team can do, or an event, with its conditions and what follows."""

    kind: StepKind
    names: list[str]  # what follows the kind in a play: `combine key chest`, `solve panel 1`
    card: int | None = None  # that hides the number, or holds the puzzle
    when: list[Condition] = field(default_factory=list)
    reveals: list[int] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)  # if any, they add up to the number of the card that it takes
    recalls: list[int] = field(default_factory=list)  # clues that may lie among the discards
    backs: list[int] = field(default_factory=list)  # clues on backs, which can be seen until their cards are discarded
    # What only the app deals with.
    enforced: list[Condition] = field(default_factory=list)  # of `when`. Otherwise an answer works however it was found
    costs: list[CounterAmount] = field(default_factory=list)  # it can be taken only while these can be paid
    earns: list[CounterAmount] = field(default_factory=list)  # after the costs have been paid
    answers: list[str] = field(default_factory=list)
    within: str = ""  # how far a number may be from an answer
    written: str = ""  # for an answer in words: the first, as the designer wrote it
    working: str = ""  # how its puzzle is solved
    asked: list[Asked] = field(default_factory=list)  # for each character of the answer, or each box
    says: str = ""
    sound: str = ""
    seconds: int = 0
    clock: int | None = None  # the seconds that are left afterwards
    at: int = 0  # an event's time, in seconds
    since: list[int] = field(default_factory=list)  # the steps from the last of which that is counted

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

    @property
    def changes(self) -> dict[int, int]:
        """By how much it changes each counter that it costs or earns."""
        changes = {counter: -amount for counter, amount in self.costs}
        return changes | {counter: changes.get(counter, 0) + amount for counter, amount in self.earns}

    def requires(self, kind: Kind) -> list[int]:
        return [condition.about for condition in self.when if condition.kind == kind and condition.holds]

    def forbids(self, kind: Kind) -> list[int]:
        return [condition.about for condition in self.when if condition.kind == kind and not condition.holds]

    @property
    def needs(self) -> list[int]:
        """The cards that must be on the table."""
        return [card for card in self.requires("turned") if card in self.forbids("discarded")]

    @property
    def before(self) -> list[Condition]:
        """The moments after which it is too late for this step."""
        own = [("turned", self.takes), *(effect.fact for effect in self.effects)]
        return [c for c in self.when if not c.holds and c.kind in ("turned", "done") and c.fact not in own]


@dataclass(kw_only=True)
class Ending:
    """One way for an adventure to end."""

    name: str = ""
    title: str = ""
    text: str = ""
    art: str = ""
    alt: str = ""
    sound: str = ""
    stars: int = 5  # at most
    loses: bool = False


def plain_endings() -> list[Ending]:
    """Returns the plain win and the plain loss, which every adventure has first."""
    return [Ending(), Ending(loses=True, stars=0)]


@dataclass(kw_only=True)
class Team:
    """One of several teams that begin apart, with its first card."""

    name: str
    start: int


@dataclass(kw_only=True)
class Penalties:
    """The seconds that each kind of mistake costs."""

    card: int = 180
    code: int = 120
    machine: int = 60


@dataclass(kw_only=True)
class Stars:
    """The percentages of overtime, and the numbers of hints, that each cost a star when they are exceeded."""

    overtime: list[float] = field(default_factory=lambda: [0, 25, 50])
    hints: list[float] = field(default_factory=lambda: [1, 7])


@dataclass(kw_only=True)
class Adventure(Game):
    """One edition of an escape adventure."""

    kind: ClassVar[str] = "escape"
    start: int
    cards: list[Card]
    steps: list[Step]
    modifiers: list[Modifier] = field(default_factory=list)
    buttons: list[Puzzle] = field(default_factory=list)
    intro: str = ""
    seconds: int = 3600
    penalties: Penalties = field(default_factory=Penalties)
    stars: Stars = field(default_factory=Stars)
    endings: list[Ending] = field(default_factory=plain_endings)
    teams: list[Team] = field(default_factory=list)  # if any, `start` is the first one's
    counters: list[Counter] = field(default_factory=list)

    @property
    def starts(self) -> list[int]:
        return [team.start for team in self.teams] or [self.start]

    @property
    def named_endings(self) -> range:
        return range(PLAIN_LOSS + 1, len(self.endings))

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.cards, *self.buttons]

    def values(self) -> list[Value]:
        """Returns everything that can be added: the objects, then the modifiers."""
        objects = [value for index, card in enumerate(self.cards) for value in card.values(index)]
        return objects + [modifier.as_value for modifier in self.modifiers]

    def numbers(self) -> dict[str, int]:
        """Returns the whole numbers of cards and modifiers, by name."""
        cards = {card.name: card.number for card in self.cards if isinstance(card.number, int)}
        return cards | self.modifier_numbers()

    def modifier_numbers(self) -> dict[str, int]:
        return {modifier.name: modifier.value for modifier in self.modifiers if modifier.value is not None}

    def adding(self, first: Value, second: Value, card: int | None) -> list[Condition]:
        """Returns when players may add these two, and take that card if it is in the deck."""
        involved = (self.cards[index] for index in (first.card, second.card, card) if index is not None)
        return [*first.when, *second.when, *joining(involved)]

    def sounds(self) -> set[str]:
        replies = (reply.sound for puzzle in self.puzzles for reply in puzzle.replies)
        others = [step.sound for step in self.steps] + [ending.sound for ending in self.endings]
        return {self.music, *replies, *others} - {""}

    def app_pictures(self) -> set[str]:
        """Returns the pictures that the app shows by themselves: those of endings, and those at a
        machine's controls.
        """
        pictures = {ending.art for ending in self.endings}
        pictures |= {puzzle.widget.art for puzzle in self.puzzles if puzzle.widget}
        gauges = [gauge for puzzle in self.puzzles if puzzle.widget for gauge in puzzle.widget.gauges]
        pictures |= {look.picture for gauge in gauges for look in gauge.looks}
        pictures |= {card.art for card in self.cards if card.widget and not card.widget.art}
        return pictures - {""}

    def assets(self) -> set[str]:
        pictures = {
            picture for card in self.cards for picture in (card.art, card.back, card.look.layout.frame) if picture
        }
        for piece in (piece for card in self.cards for piece in card.pieces):
            pictures.update(piece.pictures.values(), piece.marks)
        return super().assets() | pictures | self.app_pictures() | self.sounds()


def own_order(machine: Puzzle, solution: Step, steps: list[Step]) -> list[Condition]:
    """Returns the conditions by which a machine keeps its own solutions in order."""
    if not (machine.widget and solution.answers):
        return []
    earlier = (step for step in solution.requires("done") if step in machine.solutions and steps[step].answers)
    return [Condition("done", step) for step in earlier]
