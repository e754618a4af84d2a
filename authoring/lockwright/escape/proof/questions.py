"""What the solver can be asked of a state: any of the rules' own conditions, or one of these."""

from typing import NamedTuple

from lockwright.runtime.escape.facts import Condition


class Atom(NamedTuple):
    """A predicate of plays.lp that is no fact of the game, such as `do(7)`: the play takes step 7."""

    name: str
    about: int = 0
    holds: bool = True


class BeforePivot(NamedTuple):
    """The condition was met just before the step that `Atom("pivot", step)` names."""

    condition: Condition


Question = Condition | Atom | BeforePivot
WON = Atom("won")
UNFINISHED = Atom("over", holds=False)


def affordable(step: int) -> Atom:
    """Returns the question whether the team can pay for this step, at the end of a play."""
    return Atom("short", step, False)
