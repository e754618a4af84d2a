"""The solver's plays, kept to those that the clock allows.

The solver knows nothing of time. So it is asked for a play, the clock looks at that, and each clash that it finds is
forbidden from then on. No allowed play has a clash, so none is lost, and there are only so many clashes.
"""

from collections.abc import Callable, Iterable, Sequence

from lockwright.escape.proof.clock import ANY_STEP, Clock, Sooner, TimeClash, Turns
from lockwright.escape.proof.program import term
from lockwright.escape.proof.questions import Atom, Question, affordable
from lockwright.escape.proof.solver import Solver
from lockwright.runtime.escape.facts import State

MOST_REJECTED = 50  # states that are offered to a caller who wants none of them


class Timely:
    """Asks the solver for plays until it gives one that the clock allows."""

    def __init__(self, solver: Solver, clock: Clock) -> None:
        self.solver = solver
        self.clock = clock
        self._clashes: dict[Atom, TimeClash] = {}  # by the question that forbids each
        self._ordered: set[tuple[int, int]] = set()
        self._forbidden = 0

    def play(self, facts: Iterable[Question], then: int | None = None) -> list[int] | None:
        """Returns a play that ends in a state with these facts, after which the clock also allows the step `then`."""
        facts = [*facts, *([] if then is None else [affordable(then)])]
        then = self._as_timed(then)
        while (play := self.solver.play([*facts, *self._minded(then)])) is not None:
            clash = self.clock.clash(play, then)
            if clash is None:
                return play
            self._clashes[self._forbid(map(self._literal, clash.grounds), self._new_pairs(clash))] = clash
        return None

    def play_that(self, is_wanted: Callable[[list[int]], bool], facts: list[Question], then: int) -> list[int] | None:
        """Returns a play to these facts, with `then` at its end, that the caller wants too."""
        rejected: list[Question] = []
        while len(rejected) < MOST_REJECTED and (play := self.play([*facts, *rejected], then)) is not None:
            if is_wanted([*play, then]):
                return [*play, then]
            rejected.append(self._forbid_state(self.clock.walks.states(play)[-1]))
        return None

    def obstacles(self, facts: Sequence[Question], then: int | None = None) -> list[TimeClash]:
        """Returns the clashes by which the clock alone keeps every play from these facts. None of them is spare."""
        play = self.play(facts, then)
        assert play is None
        return [self._clashes[each] for each in self.solver.conflict(self._minded(self._as_timed(then)), facts)]

    def _as_timed(self, step: int | None) -> int | None:
        """Returns what a last step counts as for the clock.

        At the end of a play, all of a team's steps are alike to the clock.
        """
        return step if step is None or step in self.clock.events else ANY_STEP

    def _minded(self, then: int | None) -> list[Atom]:
        return [question for question, clash in self._clashes.items() if clash.then in (None, then)]

    def _forbid(self, literals: Iterable[str], pairs: Iterable[tuple[int, int]] = ()) -> Atom:
        self._forbidden += 1
        number = self._forbidden
        given = "".join(f"pair({number},{first},{second})." for first, second in pairs)
        given += f":- {', '.join([f'minding({number})', *literals])}."
        self.solver.extend("minding", number, given=given)
        return Atom("minding", number)

    def _forbid_state(self, state: State) -> Atom:
        facts = [f"holds({term(fact)})" for fact in state.since(self.solver.state)]
        return self._forbid([*facts, f"#count {{ F : holds(F) }} <= {len(facts)}"])

    def _new_pairs(self, clash: TimeClash) -> list[tuple[int, int]]:
        orders = (
            (each.step, each.than) for each in clash.grounds if isinstance(each, Sooner) and each.than is not None
        )
        pairs = {(min(order), max(order)) for order in orders} - self._ordered
        self._ordered |= pairs
        return sorted(pairs)

    @staticmethod
    def _literal(ground: Sooner | Turns) -> str:
        if isinstance(ground, Turns):
            return f"turns({ground.step},{ground.card})"
        atom = f"do({ground.step})" if ground.than is None else f"sooner({ground.step},{ground.than})"
        return atom if ground.holds else f"not {atom}"
