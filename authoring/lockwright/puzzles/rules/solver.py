"""Z3, asked for arrangements that meet some conditions."""

import threading
from collections.abc import Sequence

import z3

from lockwright.deadline import Deadline
from lockwright.puzzles.rules.encoding import FEW_VALUES, Encoder
from lockwright.puzzles.rules.problem import Arrangement, RulesProblem
from lockwright.source.expressions.evaluating import holds
from lockwright.source.expressions.tree import Expression

_PATIENCE = 0.05  # seconds between looks at the time limit and at Ctrl-C
_MODEST_EFFORT = 2_000_000  # in the solver's own units, which do not depend on the machine


class TooHard(Exception):
    """The solver has given up, because it was allowed only a modest effort or for a reason of its own."""


class RuleSolver:
    """Finds arrangements of one puzzle's unknowns. Its clues hold only when they are asked to."""

    def __init__(self, problem: RulesProblem, deadline: Deadline, is_modest: bool = False) -> None:
        """Makes a solver. One that `is_modest` gives up on a hard question, for work that can be done without."""
        self.problem = problem
        self.deadline = deadline
        self._encoder = Encoder(problem)
        self._context = z3.Context()  # its own, since the studio checks in several threads
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set(ctrl_c=False, rlimit=_MODEST_EFFORT if is_modest else 0)
        self._switches: dict[Expression, z3.BoolRef] = {}
        self._large = {
            name: z3.Int(self._encoder.number_of(name), self._context)
            for name in problem.domains
            if name not in self._encoder.flags
        }
        # One number has the positions of all the few-valued unknowns as its digits, since each look at a model is slow.
        cases = (
            f"(ite {flag} {position * FEW_VALUES**place} 0)"
            for place, flags in enumerate(self._encoder.flags.values())
            for position, flag in enumerate(flags.values())
        )
        declared = "".join(command for command in self._encoder.commands if command.startswith("(declare-const is"))
        # z3 parses only assertions, so the sum is wrapped in one, and taken out again.
        self._positions = z3.parse_smt2_string(
            f"{declared}(assert (< (+ 0 0 {' '.join(cases)}) 0))", ctx=self._context
        )[0].arg(0)

    def require(self, condition: Expression) -> None:
        """Makes a condition hold from now on."""
        self._encoder.require(condition)

    def arrangement(self, conditions: Sequence[Expression]) -> Arrangement | None:
        """Returns an arrangement in which these conditions hold, or None if there is none.

        Raises OutOfTime or TooHard.
        """
        if not self.can_hold(conditions):
            return None
        model = self._solver.model()
        positions = model.eval(self._positions, model_completion=True).as_long()
        found: Arrangement = {}
        for name, values in self.problem.domains.items():
            if name in self._large:
                number = model.eval(self._large[name], model_completion=True).as_long()
                found[name] = self._encoder.words[number] if isinstance(values[0], str) else number
            else:
                positions, position = divmod(positions, FEW_VALUES)
                found[name] = values[position]
        assert all(holds(condition, found) for condition in conditions), "the solver and the rules disagree"
        return found

    def can_hold(self, conditions: Sequence[Expression]) -> bool:
        """Whether some arrangement meets these conditions. Raises OutOfTime or TooHard."""
        self.deadline.check()
        switches = [self._switch(condition) for condition in conditions]
        if self._encoder.commands:
            self._solver.from_string("\n".join(self._encoder.commands))
            self._encoder.commands.clear()
        results = []
        thread = threading.Thread(target=lambda: results.append(self._solver.check(*switches)), daemon=True)
        thread.start()
        try:
            while thread.is_alive():
                self.deadline.check()
                thread.join(_PATIENCE)
        finally:
            while thread.is_alive():
                self._context.interrupt()
                thread.join(_PATIENCE)
        if results not in ([z3.sat], [z3.unsat]):
            raise TooHard
        return results == [z3.sat]

    def clash(self, conditions: Sequence[Expression], given: Sequence[Expression] = ()) -> list[int]:
        """Returns the positions of some conditions that cannot hold with the `given` ones. None can be left out.

        All of them together must be unable to hold.
        """

        def blamed(positions: list[int]) -> list[int] | None:
            if self.can_hold([*given, *(conditions[position] for position in positions)]):
                return None
            core = {switch.get_id() for switch in self._solver.unsat_core()}
            return [position for position in positions if self._switch(conditions[position]).get_id() in core]

        needed = blamed(list(range(len(conditions))))
        assert needed is not None, "the conditions do not clash"
        for position in needed[::-1]:
            if position in needed and (fewer := blamed([other for other in needed if other != position])) is not None:
                needed = fewer
        return needed

    def _switch(self, condition: Expression) -> z3.BoolRef:
        """Returns the Boolean that, when it is assumed, makes a condition hold."""
        if condition not in self._switches:
            name = f"switch{len(self._switches)}"
            formula = self._encoder.holds(condition)
            self._encoder.commands += [f"(declare-const {name} Bool)", f"(assert (=> {name} {formula}))"]
            self._switches[condition] = z3.Bool(name, self._context)
        return self._switches[condition]
