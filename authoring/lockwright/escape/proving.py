"""The proof phase: from an outline to all that the solver can say of it."""

import contextlib
from dataclasses import dataclass
from functools import cached_property

from lockwright.deadline import Deadline, OutOfTime
from lockwright.escape.advice.beside_cards import report_spent_modifiers, report_unenforced_befores
from lockwright.escape.advice.discard_order import report_discard_orders
from lockwright.escape.advice.late_events import report_late_events
from lockwright.escape.advice.leftovers import report_leftover_objects
from lockwright.escape.advice.loose_answers import report_early_answers, report_lucky_guesses
from lockwright.escape.advice.revealing import report_revealed_cards, report_revealed_modifiers
from lockwright.escape.advice.together import report_liberties_together
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.overview.pacing import Pacing, measure
from lockwright.escape.proof.proof import Proof, ProofResult, prove
from lockwright.escape.proof.prover import Prover
from lockwright.escape.verdict import report as verdict
from lockwright.findings import Findings
from lockwright.memory import Memory, digest_of


@dataclass(frozen=True)
class Proved:
    """The result of the proof phase. Its findings still have to be located in the source."""

    proof: ProofResult
    errors: Findings  # about the steps themselves
    advice: Findings  # about what players can do besides the steps
    solution: list[int] | None  # a winning play
    is_cut_short: bool  # time ran out after the proof, among the warnings


_PROVED: Memory[Proved] = Memory(16)
_PACINGS: Memory[Pacing | None] = Memory(16)


class Proving:
    """Proves one outline, unless the result is remembered. With `guesses`, every solution may be guessed.

    `wants_pacing` says that the pacing will be asked for, so that work on it can begin early.
    """

    def __init__(self, outline: Outline, guesses: bool, deadline: Deadline, wants_pacing: bool = False) -> None:
        self.wants_pacing = wants_pacing
        self.outline = outline
        self.guesses = guesses
        self.deadline = deadline
        self._digest = digest_of(outline, guesses, deadline.seconds)

    @cached_property
    def proved(self) -> Proved:
        """The verdict and the warnings."""
        return _PROVED.recall(self._digest, lambda: self._afresh[0], is_final=self.deadline.has_time_left)

    @cached_property
    def pacing(self) -> Pacing | None:
        """The pacing of the deck, or None if it cannot be won or time runs out."""
        return _PACINGS.recall(self._digest, self._measure_pacing, is_final=self.deadline.has_time_left)

    @property
    def with_solver(self) -> Proof:
        """The proof with the solver that made it. If its results were only remembered, it is made again."""
        return self._afresh[1]

    def _measure_pacing(self) -> Pacing | None:
        if not self.proved.proof.finished or self.proved.solution is None:
            return None
        proof = self.with_solver
        with contextlib.suppress(OutOfTime):
            return measure(proof) if proof.finished else None
        return None

    @cached_property
    def _afresh(self) -> tuple[Proved, Proof]:
        """Which play a solver gives depends on what it was asked before, so each proof has a solver of its own."""
        outline = self.outline
        prover = Prover(outline.adventure, self.deadline)
        if self.wants_pacing:
            prover.begin_solver()
        proof = prove(prover, outline.numbered)
        errors = Findings()
        verdict.report(outline, outline.numbered, proof, errors)
        advice = Findings()
        is_cut_short = False
        if proof.finished:
            narrator = Narrator(outline.numbered)
            try:
                self._report_liberties(narrator, proof, advice)
            except OutOfTime:
                # Any of those could have shown a play that gets stuck.
                advice.append(verdict.unproved(outline, self.deadline.seconds))
            else:
                is_cut_short = not self._report_nuisances(narrator, proof, advice)
        return Proved(proof.without_solver(), errors, advice, _winning_play(proof), is_cut_short), proof

    def _report_liberties(self, narrator: Narrator, proof: Proof, findings: Findings) -> None:
        """Reports what players can do at a real table that the steps do not allow."""
        outline = self.outline
        is_sound = proof.solvable and not proof.dead_ends
        report_revealed_cards(outline, narrator, proof, findings)
        report_revealed_modifiers(outline, narrator, proof, findings)
        report_discard_orders(outline, narrator, proof, findings)
        report_unenforced_befores(outline, narrator, proof, findings)
        report_spent_modifiers(outline, narrator, proof, findings)
        if is_sound:
            report_early_answers(outline, narrator, proof, findings)
        if proof.solvable:
            report_lucky_guesses(outline, narrator, proof, findings, of_every_puzzle=self.guesses)
        if is_sound:
            report_liberties_together(outline, narrator, proof, findings)

    def _report_nuisances(self, narrator: Narrator, proof: Proof, findings: Findings) -> bool:
        """Reports what cannot strand a team, and returns whether there was time to look for all of it."""
        try:
            if proof.solvable:
                report_late_events(self.outline, narrator, proof, findings)
            if proof.solvable and not proof.dead_ends:
                report_leftover_objects(self.outline, narrator, proof.prover, findings)
        except OutOfTime:
            return False
        return True


def _winning_play(proof: Proof) -> list[int] | None:
    """Returns a winning play, which has no needless step unless time runs out."""
    if not proof.solvable:
        return None
    with contextlib.suppress(OutOfTime):
        return proof.prover.solution
    return proof.prover.some_win
