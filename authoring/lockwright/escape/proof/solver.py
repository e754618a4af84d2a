"""clingo, asked about the states that plays.lp describes."""

import contextlib
import heapq
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import clingo

from lockwright.deadline import Deadline
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.program import given, invariants
from lockwright.escape.proof.questions import Atom, Question
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.adventure import CounterAmount
from lockwright.runtime.escape.facts import Condition, State

K = TypeVar("K")
Q = TypeVar("Q", bound=Question)
_PROGRAM = Path(__file__).with_name("plays.lp")
_PATIENCE = 0.05  # seconds between looks at the time limit and at Ctrl-C


@cache
def _program_parts() -> dict[str, str]:
    """Returns the text of each part of plays.lp, by its name. A solver reads only those that it needs."""
    parts = re.split(r"(?m)^(?=#program )", re.sub(r"(?m)^%.*", "", _PROGRAM.read_text(encoding="utf-8")))
    return {re.split(r"[ (.]", part)[1]: part for part in parts[1:]}


class Solver:
    """Finds plays that go on from one state and reach given facts, or shows that there are none."""

    def __init__(self, walks: Walks, state: State, deadline: Deadline, order: Order | None = None) -> None:
        """Makes a solver for the plays that go on from `state`.

        `order` makes it quicker, if some play reaches that state.
        """
        self.deadline = deadline
        self.state = state
        self.rules = walks.rules
        self.outlook = walks.outlook(state)
        self._control = clingo.Control(["--warn=none", "--heuristic=Domain", "--opt-mode=ignore", "--opt-strategy=usc"])
        self._literals: dict[tuple[str, str, int], int] = {}
        self._core: Sequence[int] = ()
        self._parts = 0
        facts = [*given(walks.rules, state, self.outlook), *(invariants(order, self.outlook) if order else ())]
        if state.over:
            facts.append("over(0). won(0)." if state.won else "over(0).")
        self._unread = dict(_program_parts())
        self._control.add("base", [], "".join(facts))
        self._ground([("base", []), ("next", [])])
        with self._control.backend() as backend:
            self._never: int = backend.add_atom()
        self._solve([self._never])  # clingo does its preprocessing at the first question

    def extend(self, part: str, *arguments: int, given: str = "") -> None:
        """Adds one of the program's further parts, with its facts."""
        self._parts += 1
        self._control.add(f"given{self._parts}", [], given)
        self._ground([(f"given{self._parts}", []), (part, [clingo.Number(n) for n in arguments])])

    def growth_to(self, most: CounterAmount) -> int:
        """Returns by how much a counter must grow, from this solver's state, to reach an amount."""
        return most.amount - self.rules.balance(self.state, most.counter)

    def having_at_most(self, most: CounterAmount, when: Literal["end", "pivot"]) -> Atom:
        """Returns the question whether the team has at most this amount, at the end of a play or before its pivot."""
        question = self._parts + 1
        self.extend("poor", question, given=f"bound({question},{most.counter},{self.growth_to(most)},{when}).")
        return Atom("poor", question)

    def can(self, facts: Iterable[Question]) -> bool:
        return self._solve([self._literal(fact) for fact in facts])

    def play(self, facts: Iterable[Question]) -> list[int] | None:
        """Returns a play that ends in a state with these facts, or None if there is none."""
        pairs: list[tuple[int, int]] = []
        last: list[int] = []

        def keep(model: clingo.Model) -> None:
            for symbol in model.symbols(shown=True):
                first, _, second = str(symbol)[1:-1].partition(",")
                if second:
                    pairs.append((int(first), int(second)))
                else:
                    last.append(int(first))

        return _in_order(pairs, last) if self._solve([self._literal(fact) for fact in facts], keep) else None

    def which(self, goals: Mapping[K, Sequence[Question]], given: Sequence[Question] = ()) -> set[K]:
        """Returns the goals that some state with the given facts meets. Each answer settles as many as it can."""
        if not goals:
            return set()
        bodies = {goal: [self._literal(fact) for fact in facts] for goal, facts in goals.items()}
        assumed = [self._literal(fact) for fact in given]
        with self._control.backend() as backend:
            unmet = {goal: backend.add_atom() for goal in goals}
            for goal, atom in unmet.items():
                backend.add_rule([atom], bodies[goal])

        def settle(model: clingo.Model) -> None:
            for goal in [goal for goal, atom in unmet.items() if model.is_true(atom)]:
                del unmet[goal]

        progress = True
        while unmet and progress:
            with self._control.backend() as backend:
                asking = backend.add_atom()
                backend.add_external(asking, clingo.TruthValue.Free)
                backend.add_rule([], [asking, *(-atom for atom in unmet.values())])
                for atom in unmet.values():
                    backend.add_heuristic(atom, clingo.HeuristicType.True_, 1, 1, [asking])
            progress = self._solve([asking, *assumed], settle)
            self._control.release_external(asking)
        return set(goals) - set(unmet)

    def conflict(self, facts: Sequence[Q], given: Sequence[Question] = ()) -> list[Q]:
        """Given facts that no state has together, returns a part of them that none has either, and from which none can
        be left out.
        """

        def core(trial: list[Q]) -> list[Q] | None:
            if self.can([*given, *trial]):
                return None
            blamed = set(self._core)
            smaller = [fact for fact in trial if self._literal(fact) in blamed]
            # The solver's core is only a suggestion: assumptions that it simplified away can be missing.
            return trial if len(smaller) < len(trial) and self.can([*given, *smaller]) else smaller

        needed = core(list(facts))
        assert needed is not None, "the facts do not conflict"
        for fact in needed[::-1]:
            if fact in needed and (smaller := core([other for other in needed if other != fact])) is not None:
                needed = smaller
        return needed

    def most_on_table(self, cards: Iterable[int], given: Sequence[Question]) -> int:
        question = self._parts + 1
        counted = (f"{'laid' if self.state.on_table(card) else 'counted'}({question},{card})." for card in cards)
        self.extend("crowd", question, given="".join(counted))
        asking = self._literal(Atom("crowd", question))
        best = [0]
        with self._optimising():
            self._solve([asking, *map(self._literal, given)], lambda model: best.append(-sum(model.cost)))
        self._control.release_external(asking)
        return max(best)

    @contextlib.contextmanager
    def _optimising(self) -> Iterator[None]:
        options = self._control.configuration.solve
        options.opt_mode = "opt"  # type: ignore[union-attr]
        try:
            yield
        finally:
            options.opt_mode = "ignore"  # type: ignore[union-attr]

    def _literal(self, question: Question) -> int:
        if isinstance(question, Atom):
            key = (question.name, "", question.about)
            holds = question.holds
        else:
            name, condition = ("holds", question) if isinstance(question, Condition) else ("held_early", question[0])
            key = (name, condition.kind, condition.about)
            holds = condition.holds
            if self.state.has(*condition.fact):
                return -self._never if holds else self._never
        if key not in self._literals:
            name, kind, about = key
            argument = clingo.Function(kind, [clingo.Number(about)]) if kind else clingo.Number(about)
            atom = self._control.symbolic_atoms[clingo.Function(name, [argument])]
            self._literals[key] = (atom.literal if atom else 0) or self._never
        return self._literals[key] if holds else -self._literals[key]

    def _solve(self, assumptions: list[int], on_model: Callable[[clingo.Model], None] | None = None) -> bool:
        self.deadline.check()
        # Leaving the block, as an exception does, cancels the search.
        with self._control.solve(assumptions, on_model=on_model, async_=True) as search:
            while not search.wait(_PATIENCE):
                self.deadline.check()
            result = search.get()
            assert not result.unknown, "the solver stopped without an answer"
            self._core = search.core() if result.unsatisfiable else ()
            return bool(result.satisfiable)

    def _ground(self, parts: list[tuple[str, list[clingo.Symbol]]]) -> None:
        """Grounds parts of the program.

        Grounding cannot be cancelled, so it runs in a thread that the time limit and Ctrl-C can walk away from.
        """
        for name, _ in parts:
            if name in self._unread:
                self._control.add("base", [], self._unread.pop(name))
        failures: list[BaseException] = []

        def ground() -> None:
            try:
                self._control.ground(parts)
            except (RuntimeError, MemoryError) as error:
                failures.append(error)

        self.deadline.check()
        thread = threading.Thread(target=ground, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(_PATIENCE)
            self.deadline.check()
        if failures:
            raise failures[0]


def _in_order(pairs: list[tuple[int, int]], last: list[int]) -> list[int]:
    """Sorts steps topologically, with the step that ends the game last. (S, S) only says that S is taken."""
    waiting = {step: 0 for step, _ in pairs}
    later: dict[int, list[int]] = {}
    for first, second in pairs:
        if first != second:
            waiting[second] += 1
            later.setdefault(first, []).append(second)
    ready = sorted(step for step, count in waiting.items() if not count)
    play = []
    while ready:
        play.append(heapq.heappop(ready))
        for step in later.get(play[-1], ()):
            waiting[step] -= 1
            if not waiting[step]:
                heapq.heappush(ready, step)
    return [step for step in play if step not in last] + last
