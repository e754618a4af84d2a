"""What every kind of puzzle does. An instance is one puzzle: the data on its pieces, and nothing of how it was made."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, cast

from typing_extensions import TypeVar

from lockwright.deadline import Deadline
from lockwright.findings import Phrase, Span, count
from lockwright.puzzles.wording import PuzzleWording
from lockwright.runtime.escape.pieces import Asked, Entry, MazePlan, PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.source.model.pieces import Piece
from lockwright.source.model.puzzle import Definition

if TYPE_CHECKING:
    from lockwright.puzzles.canvas import Canvas

T = TypeVar("T")
OwnPiece = TypeVar("OwnPiece", bound=Piece, default=Any)  # the model of one kind's pieces
OwnDefinition = TypeVar("OwnDefinition", bound=Definition)
Basis = Literal["clues", "rules", "answers", "trust"]  # docs/puzzles.md says what each means
DIGITS = "0123456789"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class BadData(Exception):
    """The data of a puzzle's pieces is faulty. It has all that a finding needs."""

    def __init__(self, span: Span, message: Phrase, hint: Phrase, rule: str = "schema") -> None:
        self.span = span
        self.message = message
        self.hint = hint
        self.rule = rule
        self.others: list[BadData] = []  # that were found with it


class CannotDeal(Exception):
    """No puzzle of this kind can be made as it was asked for."""

    def __init__(self, message: Phrase, hint: Phrase) -> None:
        self.message = message
        self.hint = hint


class Solved(NamedTuple):
    """The answers that a puzzle's pieces allow."""

    answers: list[str]  # none, the one, or two of several
    why: Phrase = Phrase()  # with none, the clues that clash; with several, a clue that would settle it
    detail: Phrase = Phrase()  # with several, more about how they differ


@dataclass
class DealRequest:
    """What a dealer is asked for."""

    definition: Definition
    answer: str
    pieces: int
    seed: str
    deadline: Deadline
    earlier: Sequence[KeyedData] = ()  # the pieces that it is to replace
    taken: Mapping[str, str] = field(default_factory=dict)  # by folded name, the `meanings` of puzzles that lie near

    def __post_init__(self) -> None:
        self.level = self.definition.level
        self.chance = Random(self.seed)

    def keys(self, model: type[OwnDefinition]) -> OwnDefinition:
        """Returns the puzzle's definition as the model of its own kind, which has that kind's keys."""
        assert isinstance(self.definition, model)
        return self.definition

    def need(self, characters: str, most: int) -> None:
        """Raises CannotDeal unless the answer is short enough, and is made of these characters if any are given."""
        if characters and not set(self.answer) <= set(characters):
            message = Phrase("its answer can only be digits, and `{answer}` is not", answer=self.answer)
            raise CannotDeal(message, Phrase("change the answer, or use a cipher, a maze or an overlay"))
        if len(self.answer) > most:
            message = Phrase("its answer can have {most} characters at most", most=most)
            raise CannotDeal(message, Phrase("shorten the answer"))

    def too_many_pieces(self) -> CannotDeal:
        """Returns the error to raise when there are more cards than there are clues to put on them."""
        message = Phrase(
            "it cannot be spread over {cards} so that players need every one", cards=count(self.pieces, "card")
        )
        return CannotDeal(message, Phrase("list fewer `pieces`"))

    @property
    def own_things(self) -> list[str]:
        """Returns the things or signs that the designer wants it dealt with."""
        names = self.definition.own_things
        return list({fold(name): str(name) for name in reversed(names)}.values())[::-1]

    def pick(self, usual: Sequence[str], number: int) -> list[str]:
        """Returns up to so many things that no puzzle near it uses: the designer's own, or if there are none the usual
        ones.
        """
        stock = self.own_things or usual
        return [name for name in self.chance.sample(stock, len(stock)) if fold(name) not in self.taken][:number]

    def shared(self, usual: Sequence[str], meaning: str) -> list[str]:
        """Returns the things that a puzzle near it uses with this same meaning, so that both can have them."""
        return [name for name in self.own_things or usual if self.taken.get(fold(name)) == meaning]

    def too_few_things(self, needed: int) -> CannotDeal:
        """Returns the error to raise when the puzzle needs more things or signs than it has."""
        message = Phrase("it needs {number} different things or signs", number=needed)
        return CannotDeal(message, Phrase("list more under `things`; you may name some of Lockwright's there too"))

    def share(self, items: Sequence[T], pieces: int = 0) -> list[list[T]]:
        """Shares items out over the pieces, in order and as evenly as can be."""
        pieces = pieces or self.pieces
        if len(items) < pieces:
            raise self.too_many_pieces()
        return [list(items[len(items) * n // pieces : len(items) * (n + 1) // pieces]) for n in range(pieces)]

    @property
    def decoys(self) -> str:
        """Returns characters that look as if they could be in the answer."""
        letters = LETTERS if self.answer.isascii() else self.answer
        return DIGITS if self.answer.isdecimal() else letters + "".join(sorted(set(self.answer) - set(letters)))


class Kind(ABC, Generic[OwnPiece]):
    """One puzzle. Each kind of puzzle is a subclass, which checks, solves, explains, draws and deals it."""

    is_in_parts: ClassVar[bool] = True  # each piece says which it is, and of how many
    registers: ClassVar[bool] = False  # its pieces are laid together, so each lies at one place on its card
    basis: ClassVar[Basis] = "clues"  # what its answer rests on, once it has been solved
    is_read_in_rows: ClassVar[bool] = False  # a piece with no `ask` may still have a row that gives the answer in order

    def __init__(self, pieces: list[OwnPiece], deadline: Deadline) -> None:
        self.pieces = pieces
        self.deadline = deadline

    @classmethod
    def given(cls, definition: Definition, deadline: Deadline, has_spaced_answer: bool) -> "Kind":
        """Returns the puzzle that a designer has written. A spaced answer is entered on buttons or dials."""
        return cls(cast(list[OwnPiece], list(definition.given.values())), deadline)

    def with_pieces(self, pieces: list[OwnPiece]) -> "Kind":
        """Returns the same puzzle with other pieces."""
        return type(self)(pieces, self.deadline)

    def statement(self) -> object:
        """Returns all that its answers depend on, as plain data."""
        return type(self).__name__, [piece.as_data() for piece in self.pieces]

    def joined(self, key: str) -> list[Any]:
        """Returns the items that all the pieces list under this key, in the order of the pieces."""
        return [item for piece in self.pieces for item in piece.value(key)]

    def require(self, *keys: str) -> None:
        """Raises BadData unless each of these keys is on some piece."""
        for key in keys:
            if not self.joined(key):
                message = Phrase("no piece of this puzzle has `{key}`", key=key)
                raise BadData(self.pieces[0].origin.span, message, Phrase("add it to one of them"))

    def limit(self, key: str, size: int, most: int) -> None:
        """Raises BadData if what the pieces have under this key is larger than the limit."""
        if size > most:
            span = next(piece for piece in self.pieces if piece.has(key)).where(key)
            message = Phrase("this puzzle's `{key}` is too large: the limit is {most}", key=key, most=most)
            raise BadData(span, message, Phrase("make it smaller, or make two puzzles of it"), "limit")

    @abstractmethod
    def check(self) -> None:
        """Raises BadData if the pieces do not make a puzzle of this kind."""

    def check_given(self) -> None:
        """Raises BadData for what a dealer may have meant, but a designer has more likely mistyped."""
        return

    @abstractmethod
    def solve(self, wanted: str = "") -> Solved:
        """Returns the puzzle's answers.

        It must also work on checked data less one piece. Of several answers, a clue is offered for the `wanted` one.
        """

    @abstractmethod
    def explain(self, say: PuzzleWording) -> list[str]:
        """Returns the steps to its one answer."""

    def hints_of(self, steps: list[str]) -> list[str]:
        """Returns those of its steps that are each a hint, before the last hint tells them all."""
        return steps[:1]

    def report(self) -> dict[str, object]:
        """Returns anything more that `check --format json` says of a puzzle that has one answer."""
        return {}

    def printed_names(self) -> list[str]:
        """Returns any names, besides those of its things, that players read."""
        return []

    def rule(self, piece: OwnPiece, say: PuzzleWording) -> str:
        """Returns the instruction that is printed on a piece, unless the designer has written another."""
        return say(f"{type(self).__name__.lower()}_rule")

    def notes(self, piece: OwnPiece, say: PuzzleWording) -> list[str]:
        """Returns what players must be told on this piece, even if the designer has replaced its rule."""
        return []

    def setting(self, say: PuzzleWording) -> str:
        """Returns what its proof relies on besides its pieces. It is printed if the designer has not told players."""
        return ""

    def easier_level(self, level: int) -> int | None:
        """Returns the lowest level at which it can be solved, if that is below this one."""
        return None

    def meanings(self) -> dict[str, str]:
        """Returns what each of its things stands for.

        Another puzzle on the table must not give one of them another meaning. An empty meaning is one that no other
        puzzle can share.
        """
        return {}

    def order_tells_answer(self) -> bool:
        """Whether the order in which something is listed on a piece gives the answer away."""
        return False

    def reordered(self) -> Self:
        """Returns the same puzzle, listed in an order that does not give its answer away."""
        return self

    def shown_as_labelled(self) -> list[str]:
        """Returns the names that the answer itself is spelt with. Their labels take their place before it is solved."""
        return []

    def pictured(self) -> list[str]:
        """Returns the things and signs that it shows."""
        return []

    def families(self) -> list[list[str]]:
        """Returns groups of its things that are shown as pictures only if all of a group have one."""
        return []

    def entries(self, piece: OwnPiece, say: PuzzleWording) -> list[Entry]:
        """Returns the lines of text on a piece, which are set below its drawing."""
        return []

    def spoken(self, piece: OwnPiece, say: PuzzleWording) -> list[str]:
        """Returns what its drawing shows, besides its entries."""
        return []

    def grid_of(self, piece: OwnPiece) -> list[str]:
        """Returns what a terminal shows in place of that, if anything."""
        return []

    def frame(self) -> list[int]:
        """Returns any numbers that `draw` must know of the whole puzzle. It finds them in `printed.frame`."""
        return []

    def plan(self, piece: OwnPiece) -> MazePlan | None:
        """Returns what a part of a maze must know of its neighbours. Other kinds have no plan."""
        return None

    def marked(self) -> list[list[int]]:
        """Returns the rows and columns that the solution booklet marks on the puzzle's drawing."""
        return []

    def asked(self, say: PuzzleWording) -> list[Asked]:
        """Returns the question that each character of the answer comes from, for the reports on a class."""
        return []

    @staticmethod
    def height_for(piece: OwnPiece) -> float:
        """Returns the millimetres that its drawing should have, besides its entries."""
        return 0

    @staticmethod
    def draw(canvas: "Canvas", piece: OwnPiece, printed: PuzzlePiece) -> None:
        """Draws a piece on the canvas. `printed.style` is the `style` property of the puzzle's definition."""
        canvas.flow_from(0, canvas.height)

    @staticmethod
    def choose(request: DealRequest, length: int) -> str:
        """Returns an answer, where the designer has left it out. A `length` of 0 leaves that open."""
        return str(request.chance.randint(1, 9)) + "".join(request.chance.sample(DIGITS, (length or 4) - 1))

    @staticmethod
    @abstractmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        """Returns the data of each piece of a new puzzle with the requested answer. Raises CannotDeal."""
