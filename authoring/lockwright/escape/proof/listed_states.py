"""Every state of a small game, listed one by one.

The solver finds dead ends by learning traps. Where the ways to fail have little in common, as with fuses that burn
while a team shares out its tools, it needs hundreds, though the game may have only a few thousand states. Listing those
is quicker. For speed, a state is packed into one whole number, with a bit for each fact.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from lockwright.deadline import Deadline
from lockwright.runtime.escape.facts import FIELD_OF, KINDS, Fact, State, bits, mask
from lockwright.runtime.escape.rules import Rules

MOST_STATES = 30_000
MOST_LISTED_STEPS = 80


class TooManyStates(Exception):
    """The game is not small."""


@dataclass(slots=True)
class PackedStep:
    """One step, with the bits of the facts that it looks at."""

    step: int
    tested: int  # by its conditions
    required: int  # those of them that must hold
    minded: int  # all on which its effects depend
    has_costs: bool
    effects: dict[int, int]  # the facts that it has been found to make, by those of `minded` that held


class ListedStates:
    """Knows which states can be won, by trying every step of each. Any question may raise TooManyStates."""

    def __init__(self, rules: Rules, minding: Mapping[int, Iterable[Fact]], deadline: Deadline) -> None:
        """Lists nothing yet. `minding` has the steps to try, each with the facts on which its effects depend."""
        self.rules = rules
        self.deadline = deadline
        self._width = max(len(rules.cards), len(rules.steps), len(rules.adventure.endings))
        self._wins = self.packed(State(win=2**self._width - 1))
        self._losses = self.packed(State(loss=2**self._width - 1))
        self._endings = self._wins | self._losses
        self._discards = self.packed(State(discarded=2**self._width - 1))
        self._steps = [self._packed_step(step, facts) for step, facts in minding.items()]
        self._winnable: dict[int, bool] = {}

    def packed(self, state: State) -> int:
        """Returns a state as one whole number."""
        return sum(field << self._width * position for position, field in enumerate(state))

    def _unpacked(self, packed: int) -> State:
        return State(*(packed >> self._width * position & 2**self._width - 1 for position in range(len(KINDS))))

    def _bits_of(self, facts: Iterable[Fact]) -> int:
        return mask(self._width * FIELD_OF[kind] + about for kind, about in facts)

    def _packed_step(self, step: int, minded: Iterable[Fact]) -> PackedStep:
        row = self.rules.steps[step]
        tested = self._bits_of(condition.fact for condition in row.when)
        required = self._bits_of(condition.fact for condition in row.when if condition.holds)
        is_impossible = required & self._bits_of(condition.fact for condition in row.when if not condition.holds)
        return PackedStep(step, tested, -1 if is_impossible else required, self._bits_of(minded), bool(row.costs), {})

    def _moves_from(self, state: int) -> Iterator[tuple[int, int]]:
        """Yields each step that is possible in a state that is not over, with the state that it leads to."""
        for each in self._steps:
            if state & each.tested != each.required:
                continue
            if each.has_costs and self.rules.unpayable(self._unpacked(state), each.step):
                continue
            minded = state & each.minded
            if minded not in each.effects:
                self.deadline.check()
                # All other facts are left out, so that what it makes holds for any state with these.
                bare = self._unpacked(minded).union(self.rules.start)
                each.effects[minded] = self.packed(self.rules.take(bare, each.step))
            yield each.step, state | each.effects[minded]

    def can_win(self, state: int) -> bool:
        """Whether some play wins from this packed state. No play is longer than there are steps."""
        if state & self._endings:
            return not state & self._losses
        if state not in self._winnable:
            if len(self._winnable) > MOST_STATES:
                raise TooManyStates
            is_winnable = False
            for _, after in self._moves_from(state):
                if is_winnable := self.can_win(after):
                    break
            self._winnable[state] = is_winnable
        return self._winnable[state]

    def fatal_plays(self, start: State, watched: Iterable[Fact]) -> list[list[int]]:
        """Returns a shortest play for each way in which a step can be fatal.

        Two ways are one if the same step makes the same facts, and the same of its discards are to blame. Where none
        is, the ways also differ by which of the `watched` facts hold.
        """
        watched_bits = self._bits_of(watched)
        found: dict[object, list[int]] = {}
        for play, state, step, after in self._fatal(start):
            blamed = self._discards_to_blame(state, after)
            found.setdefault((step, after ^ state, blamed, 0 if blamed else state & watched_bits), [*play, step])
        return list(found.values())

    def fatal_moves(self, start: State) -> Iterator[tuple[State, int]]:
        """Yields each state that can be reached and won, with each step that is fatal in it."""
        return ((self._unpacked(state), step) for _, state, step, _ in self._fatal(start))

    def _fatal(self, start: State) -> Iterator[tuple[list[int], int, int, int]]:
        """Yields each fatal move, the earliest first: a play to it, the state before, its step, and the state after."""
        plays = {self.packed(start): list[int]()}
        waiting = deque(plays)
        while waiting:
            state = waiting.popleft()
            for step, after in self._moves_from(state):
                if after in plays or after & self._endings:
                    continue
                if self.can_win(after):
                    plays[after] = [*plays[state], step]
                    waiting.append(after)
                else:
                    yield plays[state], state, step, after

    def _discards_to_blame(self, before: int, after: int) -> int:
        """Puts a step's discards back one by one, as blame.py does, and returns those that take the win away."""
        discards = (after ^ before) & self._discards
        state = after ^ discards
        blamed = 0
        for bit in bits(discards) if self.can_win(state) else ():
            if self.can_win(state | 1 << bit):
                state |= 1 << bit
            else:
                blamed |= 1 << bit
        return blamed
