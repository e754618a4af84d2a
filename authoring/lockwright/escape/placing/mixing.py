"""How two puzzles can be mixed up, when their pieces can lie before the team at the same time.

A *clash* is a thing that both show, with different meanings: the sign that stands for 3 in one key and for 7 in the
other, or the keys that one puzzle counts and the other merely has lying about. Puzzles of one kind can also be mixed
up by taking a piece of one for a piece of the other. Marks prevent that.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from lockwright.escape.placing.laying import SeenPuzzle
from lockwright.escape.proof.prover import Prover
from lockwright.puzzles.likeness import look_alike
from lockwright.runtime.escape.facts import Condition, State, on_table
from lockwright.runtime.text.plain import fold

_STAND_FOR_CHARACTERS = {"cipher", "equations"}


class PuzzleInPlay(NamedTuple):
    """A puzzle, with the step that solves it."""

    kind: str
    step: int
    seen: SeenPuzzle


class Clash(NamedTuple):
    """A thing that means something different in each of two puzzles."""

    thing: str  # as the first puzzle names it
    cards: tuple[int, int]  # that show it, in each puzzle


class Sight:
    """Which cards a team can have before it at once. One serves every edition of a game."""

    def __init__(self, prover: Prover) -> None:
        self._prover = prover
        self._known: dict[frozenset[Condition], bool] = {}

    def together(self, first: PuzzleInPlay, card: int, second: PuzzleInPlay, other: int) -> bool:
        """Whether a team can have these two pieces before it at once.

        A team that must look for one piece among the discards finds all earlier pieces there too.
        """
        if self._can_hold([*on_table(card), *on_table(other)]):
            return True
        steps = self._prover.rules.steps
        return any(
            steps[placed.step].recalls and self._can_hold([*steps[placed.step].when, Condition("turned", rival)])
            for placed, rival in ((first, other), (second, card))
        )

    @cached_property
    def _one_play(self) -> list[State]:
        walks = self._prover.walks
        return [state for state in walks.states(walks.careful_play(self._prover.rules.start)[0]) if not state.over]

    def _can_hold(self, conditions: list[Condition]) -> bool:
        """Whether these conditions can hold together.

        One play shows most of what can be, and the order of the cards rules out most of what cannot.
        """
        key = frozenset(conditions)
        if key not in self._known:
            past = self._prover.order.meeting(conditions)
            if past is None or any(past.facts.has(*each.fact) for each in conditions if not each.holds):
                self._known[key] = False
            else:
                is_seen = any(state.satisfies(conditions) for state in self._one_play)
                self._known[key] = is_seen or self._prover.can_go_on_with(conditions)
        return self._known[key]


def _own_pieces(placed: PuzzleInPlay, other: PuzzleInPlay) -> list[int]:
    """Returns the positions of the pieces that the other puzzle does not share."""
    shared = [other.seen.face_of(position) for position in range(len(other.seen.cards))]
    return [position for position in range(len(placed.seen.cards)) if placed.seen.face_of(position) not in shared]


def _rival_pieces(first: PuzzleInPlay, second: PuzzleInPlay, sight: Sight) -> Iterator[tuple[int, int]]:
    """Yields the position in each puzzle of two pieces that lie together, and whose things could be taken for each
    other.
    """
    kinds = {first.kind, second.kind}
    is_alike = len(kinds) == 1 or kinds <= _STAND_FOR_CHARACTERS
    if not (is_alike or "count" in kinds):
        return
    for one, other in product(_own_pieces(first, second), _own_pieces(second, first)):
        card = first.seen.cards[one]
        rival = second.seen.cards[other]
        if card == rival or (is_alike and sight.together(first, card, second, rival)):
            yield one, other


def clash_of(first: PuzzleInPlay, second: PuzzleInPlay, sight: Sight, files: Mapping[str, bytes]) -> Clash | None:
    """Returns a thing that the two puzzles give different meanings where a team can see both, if there is one."""
    if not (first.seen.looks and second.seen.looks):
        return None
    pairs = list(_rival_pieces(first, second, sight))
    meanings, rival_meanings = (placed.seen.puzzle.meanings() if pairs else {} for placed in (first, second))
    for one, other in pairs:
        for name, rival in product(first.seen.puzzle.pieces[one].names(), second.seen.puzzle.pieces[other].names()):
            if (
                name not in meanings
                or rival not in rival_meanings
                or _agree(first, meanings[name], second, rival_meanings[rival])
            ):
                continue
            if look_alike(first.seen.looks[name], second.seen.looks[rival], files):
                return Clash(name, (first.seen.cards[one], second.seen.cards[other]))
    return None


def _agree(first: PuzzleInPlay, meaning: str, second: PuzzleInPlay, rival_meaning: str) -> bool:
    """Whether two puzzles give a thing meanings that can stand together.

    A count minds only the things that it asks for, which have no meaning that could be shared.
    """
    if not (meaning and rival_meaning):
        return False
    return meaning == rival_meaning or "count" in (first.kind, second.kind)


def taken_near(placed: PuzzleInPlay, others: list[PuzzleInPlay], sight: Sight) -> dict[str, str]:
    """Returns the meaning of each thing in the puzzles that this one could clash with, for `DealRequest.taken`."""
    taken: dict[str, str] = {}
    for other in (other for other in others if any(_rival_pieces(placed, other, sight))):
        for name, meaning in other.seen.puzzle.meanings().items():
            for spelling in {fold(name), fold(other.seen.looks[name].word)}:
                taken[spelling] = meaning if taken.get(spelling, meaning) == meaning else ""
    return taken


def need_marks(first: PuzzleInPlay, second: PuzzleInPlay, sight: Sight) -> bool:
    """Whether a piece of one could be taken for a piece of the other. A puzzle on one card is plainly whole."""
    is_spread = len(first.seen.cards) > 1 or len(second.seen.cards) > 1
    is_stock = first.seen.puzzle.basis != "rules"  # a designer's own clues say what they are about
    return first.kind == second.kind and is_stock and is_spread and any(_rival_pieces(first, second, sight))
