"""Numbering around fixed numbers, while moving as few recorded ones as possible."""

from collections import deque
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from functools import cache

from lockwright.deadline import Deadline
from lockwright.escape.numbering.algebra import forced_conflict
from lockwright.escape.numbering.board import Board, Conflict, Slots
from lockwright.escape.numbering.nudging import Nudging
from lockwright.escape.numbering.search import NumberSearch
from lockwright.escape.proof.strays import Stray

# In numbers tried. Half a million take about a second.
FIRST_TRY = 4_000
QUICK = 260_000  # what backtracking gets before nudging has a turn. Less would renumber sources with no lock file
FEWEST_MOVES = 300_000
GIVE_UP = 2_000_000
NUMBERS_A_NUDGE = 1_000


class NoNumbering(Exception):
    """No numbering was found.

    `conflict` follows from the fixed numbers alone. Without one, `certain` says whether the search was complete.
    """

    def __init__(self, certain: bool, conflict: Conflict | None = None, grounds: list[int] | None = None) -> None:
        self.certain = certain
        self.conflict = conflict
        self.grounds = grounds or []


@dataclass
class Task:
    """A numbering to be found: the slots that want numbers, those that are fixed, and the numbers to choose from."""

    deadline: Deadline
    slots: Slots
    pool: list[int]  # the numbers that may be given out, ascending
    wanted: list[int]  # the slots that need one
    fixed: dict[int, int]
    recorded: dict[int, int] = field(default_factory=dict)
    avoid: set[int] = field(default_factory=set)  # not for cards, where there is room
    tolerated: Set[Stray] = frozenset()
    effort: int = GIVE_UP


def number(task: Task) -> dict[int, int]:
    """Returns a number for every wanted slot. Raises NoNumbering."""
    return _Numbering(task).run()


class _Numbering:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.pool = set(task.pool)
        self.exact = self._unless_tolerated(task.slots.strays.can_stray)
        self.safe = self._unless_tolerated(task.slots.strays.passes_first_test)
        self.board = Board(task.slots, self.pool.__contains__, self.exact)
        self.board.avoid = task.avoid
        self.search = NumberSearch(
            self.board, task.pool, task.wanted, " ".join(sorted(task.slots.names)).casefold(), task.deadline
        )
        self.search.preferred = task.recorded
        self._printed = task.fixed | task.recorded
        self.round = FIRST_TRY + 40 * len(task.wanted)

    def _unless_tolerated(self, strays: Callable[[int, int, int], bool]) -> Callable[[int, int, int], bool]:
        tolerated = self.task.tolerated
        return cache(lambda *stray: stray not in tolerated and strays(*stray))

    def run(self) -> dict[int, int]:
        task = self.task
        board = self.board
        for slot, number in task.fixed.items():
            board.put(slot, number)
        constants = [slot for slot, sums in task.slots.sums.items() if any(len(each.slots) == 1 for each in sums)]
        if conflict := board.follow_sums(constants + list(task.fixed)):
            raise NoNumbering(True, conflict, board.grounds(conflict))
        self.base = len(board.numbers)
        cards = sum(slot < task.slots.cards for slot in task.wanted)
        if cards > len(self.pool - {n for slot, n in task.fixed.items() if slot < task.slots.cards}):
            raise NoNumbering(True)
        is_recorded = set(task.wanted) <= set(task.recorded) and self._keep_all_but(frozenset()) is None
        if not is_recorded and (conflict := forced_conflict(task.slots, task.fixed, task.deadline)):
            raise NoNumbering(True, conflict)
        numbers = board.numbers if task.recorded and self._move_fewest() else self._move_many()
        return {slot: numbers[slot] for slot in task.wanted}

    def _move_many(self) -> dict[int, int]:
        """Numbers a deck in which many numbers may change.

        A fresh deck is quickest by backtracking, which can also prove that nothing fits. Nudging is for the rest.
        """
        task = self.task
        board = self.board
        board.back_to(self.base)
        self.search.preferred = {}
        nudging = Nudging(self.search, board.numbers, task.recorded, self._cautious)
        filled = None if task.recorded and task.pool else self._fill(task.effort, QUICK)
        if filled is None:
            if numbers := nudging.run(task.effort // NUMBERS_A_NUDGE):
                return numbers
            filled = self._fill(task.effort)
        if not filled:
            raise NoNumbering(filled is False)
        return board.numbers

    def _cautious(self, red: int, blue: int, card: int) -> bool:
        """Whether these three may make a stray sum.

        This is the cheap over-estimate, except that three numbers already in print get the solver's exact answer.
        """
        printed = self._printed
        slots = self.task.slots.of_value
        numbers = [printed.get(slot, -1) for slot in (slots[red], slots[blue], card)]
        return (self.exact if numbers[0] + numbers[1] == numbers[2] else self.safe)(red, blue, card)

    def _fill(self, effort: int, pause_after: int = GIVE_UP) -> bool | None:
        """Fills the board, with restarts from the strictest and cheapest view of the constraints to the exact one."""
        board = self.board
        filled = None
        pause = board.effort + pause_after
        for apart, strays, share in ((True, self.safe, 0.1), (True, self.exact, 0.1), (False, self.exact, 0.8)):
            board.apart = apart
            board.strays = strays
            limit = board.effort + share * effort
            tries = 0
            filled = None
            while filled is None and (not tries or board.effort < min(limit, pause)):
                # Mostly short tries, and now and then a long one that can prove that nothing fits.
                tries += 1
                filled = self.search.fill(self.round * (tries & -tries), thrifty=tries % 4 != 1)
            if filled:
                break
        board.apart = False
        board.strays = self.exact
        return filled

    def _keep_all_but(self, moved: Set[int]) -> list[int] | None:
        """Puts the other recorded numbers on the board. If they conflict, returns those of which one must move too."""
        self.board.back_to(self.base)
        self.task.deadline.check()
        for slot, number in self.task.recorded.items():
            if slot not in moved and (conflict := self.board.settle(slot, number)):
                return self._movable([slot, *self.board.grounds(conflict)], moved)
        return None

    def _movable(self, slots: list[int], moved: Set[int]) -> list[int]:
        movable = [slot for slot in dict.fromkeys(slots) if slot in self.task.recorded and slot not in moved]
        # A number that takes part in no sum can move alone.
        return sorted(movable, key=lambda slot: len(self.task.slots.sums.get(slot, ())))

    def _obstacles(self, moved: Set[int], effort: int) -> list[int] | None:
        """Tries to fill the board.

        Returns None if it is now full, or else the recorded numbers that stood in the way.
        """
        obstacles = self._keep_all_but(moved)
        if obstacles is not None:
            return obstacles
        self.search.blamed.clear()
        if self._fill(effort):
            return None
        blamed = [slot for slot, _ in self.search.blamed.most_common()]
        return self._movable(blamed + list(self.task.recorded), moved)

    def _move_fewest(self) -> bool:
        """Moves as few recorded numbers as can be.

        It searches breadth first, so the first set that works is a smallest one.
        """
        forced = frozenset(
            s for s, n in self.task.recorded.items() if self.board.numbers.get(s, n) != n or n not in self.pool
        )
        waiting = deque([forced])
        seen = {forced}
        limit = self.board.effort + min(self.task.effort, FEWEST_MOVES)
        while waiting and self.board.effort < limit:
            moved = waiting.popleft()
            obstacles = self._obstacles(moved, self.round * (30 if moved == forced else 1))
            if obstacles is None:
                return True
            wider = [moved | {slot} for slot in obstacles if moved | {slot} not in seen]
            seen.update(wider)
            waiting += wider
        return False
