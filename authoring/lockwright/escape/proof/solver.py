"""clingo, asked about the states that plays.lp describes."""

import contextlib
import heapq
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import clingo

from lockwright.escape.proof.facts import Fact
from lockwright.runtime.rules import Rules, State, bits
from lockwright.watch import Watch

K = TypeVar("K")
_PROGRAM = Path(__file__).with_name("plays.lp")
_PATIENCE = 0.05  # seconds between looks at the time limit and at Ctrl-C


class Solver:
    def __init__(self, rules: Rules, state: State, steps: Iterable[int], watch: Watch, invariants: str = "") -> None:
        """The plays from `state`. `steps` must include every step that any of them can take."""
        self.watch = watch
        self._control = clingo.Control(["--warn=none", "--heuristic=Domain", "--opt-mode=ignore", "--opt-strategy=usc"])
        self._literals: dict[tuple[str, int], int] = {}
        self._core: Sequence[int] = ()
        self._parts = 0
        self._control.add("base", [], _PROGRAM.read_text(encoding="utf-8"))
        self._control.add("base", [], "".join(_given(rules, state, steps)) + invariants)
        self._ground([("base", [])])
        with self._control.backend() as backend:
            self._never = backend.add_atom()

    def extend(self, part: str, *arguments: int, given: str = "") -> None:
        """Add one of the program's further parts, with its facts."""
        self._parts += 1
        self._control.add(f"given{self._parts}", [], given)
        self._ground([(f"given{self._parts}", []), (part, [clingo.Number(n) for n in arguments])])

    def can(self, facts: Iterable[Fact]) -> bool:
        return self._solve([self._literal(fact) for fact in facts])

    def play(self, facts: Iterable[Fact]) -> list[int] | None:
        """A play that ends in a state with these facts, or None if there is none."""
        pairs: list[tuple[int, int]] = []
        winners: list[int] = []

        def keep(model: clingo.Model) -> None:
            for symbol in model.symbols(shown=True):
                first, _, second = str(symbol)[1:-1].partition(",")
                if second:
                    pairs.append((int(first), int(second)))
                else:
                    winners.append(int(first))

        return _in_order(pairs, winners) if self._solve([self._literal(fact) for fact in facts], keep) else None

    def which(self, goals: Mapping[K, Sequence[Fact]], given: Sequence[Fact] = ()) -> set[K]:
        """The goals that some state with the given facts meets. Each answer settles as many as it can."""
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

    def conflict(self, facts: Sequence[Fact], given: Sequence[Fact] = ()) -> list[Fact]:
        """Of facts that no state has together, a part that none has either, and from which none can be left out."""

        def core(trial: list[Fact]) -> list[Fact] | None:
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

    def most_on_table(self, cards: Iterable[int], given: Sequence[Fact]) -> int:
        question = self._parts + 1
        self.extend("crowd", question, given="".join(f"counted({question},{card})." for card in cards))
        asking = self._literal(Fact("crowd", question))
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

    def _literal(self, fact: Fact) -> int:
        key = fact.kind, fact.about
        if key not in self._literals:
            atom = self._control.symbolic_atoms[clingo.Function(fact.kind, [clingo.Number(fact.about)])]
            self._literals[key] = (atom.literal if atom else 0) or self._never
        return self._literals[key] if fact.true else -self._literals[key]

    def _solve(self, assumptions: list[int], on_model: Callable[[clingo.Model], None] | None = None) -> bool:
        self.watch.check()
        # Leaving the block, as an exception does, cancels the search.
        with self._control.solve(assumptions, on_model=on_model, async_=True) as search:
            while not search.wait(_PATIENCE):
                self.watch.check()
            result = search.get()
            assert not result.unknown, "the solver stopped without an answer"
            self._core = search.core() if result.unsatisfiable else ()
            return bool(result.satisfiable)

    def _ground(self, parts: list[tuple[str, list[clingo.Symbol]]]) -> None:
        """Grounding cannot be cancelled, so it runs in a thread that the time limit and Ctrl-C can walk away from."""
        failures: list[BaseException] = []

        def ground() -> None:
            try:
                self._control.ground(parts)
            except (RuntimeError, MemoryError) as error:
                failures.append(error)

        self.watch.check()
        thread = threading.Thread(target=ground, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(_PATIENCE)
            self.watch.check()
        if failures:
            raise failures[0]


def _given(rules: Rules, state: State, steps: Iterable[int]) -> Iterator[str]:
    for name, cards in (
        ("turned", state.turned),
        ("gone", state.gone),
        ("out", state.turned | state.gone),
        ("done", state.done),
    ):
        yield from (f"{name}({index})." for index in bits(cards))
    if state.won:
        yield "won(0)."
        return
    for index, card in enumerate(rules.cards):
        if state.in_deck(index):
            yield from (f"shows({index},{spot.card})." for spot in card.shows)
            yield from (f"discards({index},{other})." for other in rules.discards(index))
            yield f"wins({index})." * card.wins
    for index in steps:
        step = rules.steps[index]
        yield (
            f"step({index})." + f"recorded({index})." * (step.kind in ("solve", "wait")) + f"ends({index})." * step.wins
        )
        columns = {"table": step.table, "deck": step.deck, "seen": step.turned, "follows": step.done}
        for name, others in (columns | {"reveals": step.reveals, "drops": step.discards}).items():
            yield from (f"{name}({index},{other})." for other in others)


def _in_order(pairs: list[tuple[int, int]], winners: list[int]) -> list[int]:
    """A topological sort, lowest step first, with the winning step last. (S, S) only says that S is taken."""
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
    return [step for step in play if step not in winners] + winners
