"""Whether something that a team can do beyond the proved steps can leave it stuck.

The deck is proved again with that thing made a step. If some play then gets stuck, the finding about it is an error.
"""

from dataclasses import replace

from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Finding, Phrase
from lockwright.runtime.escape.adventure import Adventure, Step
from lockwright.runtime.escape.facts import Condition, in_deck


def with_card_taken(adventure: Adventure, card: int, when: list[Condition]) -> Adventure:
    """Returns a copy in which players may also take this card from the deck whenever these conditions hold."""
    conditions = list(dict.fromkeys([*when, *in_deck(card)]))
    taking = Step(kind="find", names=[adventure.cards[card].name], when=conditions, reveals=[card])
    return replace(adventure, steps=[*adventure.steps, taking])


def graded(finding: Finding, loosened: Adventure, proof: Proof) -> Finding:
    """Returns the finding, made an error if a team can get stuck in `loosened`, which also allows what it describes."""
    if not proof.solvable or proof.dead_ends:
        return finding  # the game has errors of its own, and they would be blamed on this
    prover = Prover(loosened, proof.prover.deadline)
    if prover.some_win is not None and not DeadEnds(prover).exists():
        return finding
    return replace(finding, message=finding.message + Phrase("; the team can then get stuck"), strands=True)
