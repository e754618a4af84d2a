"""The whole proof, as plain results."""

from dataclasses import dataclass, field, fields

from lockwright.deadline import OutOfTime
from lockwright.escape.discards import Discard
from lockwright.escape.proof.blame import DeadEnd
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.strays import Stray
from lockwright.runtime.escape.adventure import Adventure


@dataclass(kw_only=True)
class ProofResult:
    """What has been proved of a deck. If the proof did not finish, what it holds is true but may not be all."""

    finished: bool = False
    solvable: bool | None = None
    unreachable: set[int] = field(default_factory=set)
    unreachable_endings: list[int] = field(default_factory=list)
    dead_ends: list[DeadEnd] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    early_discards: list[tuple[Discard, list[int]]] = field(default_factory=list)
    discards_blocking_win: list[Discard] = field(default_factory=list)  # in a deck that no play wins


@dataclass
class Proof(ProofResult):
    """A proof's results, with the solver that found them and can be asked more."""

    prover: Prover
    traps: DeadEnds

    def without_solver(self) -> ProofResult:
        """Returns the results alone, which are plain data."""
        return ProofResult(**{each.name: getattr(self, each.name) for each in fields(ProofResult)})


def prove(prover: Prover, numbered: Adventure) -> Proof:
    """Proves a deck, as far as time allows. `numbered` is the prover's adventure with its assigned numbers."""
    proof = Proof(prover, DeadEnds(prover))
    progress = prover.deadline.progress
    try:
        progress("looking for a win")
        proof.solvable = prover.some_win is not None
        progress("reaching every card")
        proof.unreachable = prover.unreachable
        proof.unreachable_endings = prover.unreachable_endings
        progress("looking for dead ends")
        # One by one, so that what was found is kept if time runs out.
        for dead_end in proof.traps.search() if proof.solvable else ():
            proof.dead_ends.append(dead_end)
        proof.dead_ends = [proof.traps.in_time(dead_end) for dead_end in proof.dead_ends]
        progress("trying every sum")
        for stray in prover.strays.under(numbered.numbers()):
            proof.strays.append(stray)
        for early in prover.early_discards():
            proof.early_discards.append(early)
        proof.finished = True
    except OutOfTime:
        pass
    return proof
