"""Everything that `check` does to a well-formed adventure: number it, prove it, and advise."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lockwright.escape.advice.beside_cards import spent_modifiers, unenforced_befores
from lockwright.escape.advice.discard_order import discard_orders
from lockwright.escape.advice.late_events import late_events
from lockwright.escape.advice.leftovers import leftover_objects
from lockwright.escape.advice.lint import lint
from lockwright.escape.advice.loose_answers import early_answers, lucky_guesses
from lockwright.escape.advice.revealing import revealed_modifiers, revealing_texts
from lockwright.escape.advice.together import liberties_together
from lockwright.escape.advice.told_answers import told_answers
from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.numbering.assign import assign, numbered
from lockwright.escape.overview.pacing import Pacing, measure
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.placing.placement import PuzzlePlacement
from lockwright.escape.proof.proof import Proof, prove
from lockwright.escape.proof.prover import Prover
from lockwright.escape.verdict import report as verdict
from lockwright.escape.verdict.answers import Answer, answers_of, how_far_proved
from lockwright.findings import Finding, Findings, count, listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import CardName, Phrase
from lockwright.source.lock import LockFile
from lockwright.watch import OutOfTime, Watch


@dataclass
class Analysis:
    design: Design
    adventure: Adventure  # with its numbers
    lock: LockFile
    prover: Prover
    posed: list[PlacedPuzzle]
    words_used: set[str]  # the keys of Lockwright's words that its puzzles print
    proof: Proof | None = None
    cut_short: bool = False  # time ran out after the proof, among the warnings

    @classmethod
    def number(cls, design: Design, earlier: LockFile, setting: PuzzlePlacement, watch: Watch) -> "Analysis":
        prover = Prover(design.adventure, watch)
        lock = assign(design, prover, earlier)
        setting.finish(lock.numbers, prover)
        lock.puzzles = setting.deals.recorded
        return cls(design, numbered(design.adventure, lock), lock, prover, setting.posed, setting.words_used)

    def prove(self, findings: Findings, guesses: bool = False) -> None:
        design, adventure, prover = self.design, self.adventure, self.prover
        proof = self.proof = prove(prover, adventure)
        verdict.report(design, adventure, proof, findings)
        lint(design, adventure, findings)
        told_answers(design, adventure, findings)
        if not proof.finished:
            return
        narrator = Narrator(adventure)
        try:
            revealing_texts(design, narrator, proof, findings)
            revealed_modifiers(design, narrator, proof, findings)
            discard_orders(design, narrator, proof, findings)
            unenforced_befores(design, narrator, proof, findings)
            spent_modifiers(design, narrator, proof, findings)
            if proof.solvable and not proof.dead_ends:
                early_answers(design, narrator, proof, findings)
            if proof.solvable:
                lucky_guesses(design, narrator, proof, findings, of_every_puzzle=guesses)
            if proof.solvable and not proof.dead_ends:
                liberties_together(design, narrator, proof, findings)
        except OutOfTime:
            # Any of those could have shown a play that gets stuck.
            findings.append(verdict.unproved(design, prover.watch.seconds))
            return
        try:
            if proof.solvable:
                late_events(design, narrator, proof, findings)
            if proof.solvable and not proof.dead_ends:
                leftover_objects(design, narrator, prover, findings)
        except OutOfTime:
            self.cut_short = True

    @cached_property
    def solution(self) -> list[int] | None:
        if not (self.proof and self.proof.solvable):
            return None
        with contextlib.suppress(OutOfTime):
            return self.prover.solution
        return self.prover.some_win

    @cached_property
    def pacing(self) -> Pacing | None:
        """The pacing of the deck, or None if it cannot be won or time runs out."""
        if self.proof and self.proof.finished and self.solution is not None:
            with contextlib.suppress(OutOfTime):
                return measure(self.proof)
        return None

    @cached_property
    def answers(self) -> list[Answer]:
        return answers_of(self.adventure, self.posed)

    def summary(self, exceptions: Sequence[Finding] = ()) -> Phrase:
        """Returns what was proved. `exceptions` are the plays that get stuck, and that the designer has allowed."""
        cards, decoys = count(len(self.adventure.cards), "card"), len(self.proof.unreachable) if self.proof else 0
        reached = Phrase("all {cards} can be reached", cards=cards)
        if decoys:
            reached = Phrase("every card but {decoys} can be reached", decoys=count(decoys, "decoy"))
        sums = Phrase("no stray sum lands on a card")
        if self.proof and self.proof.strays:
            sums = Phrase("no stray sum gives more than a penalty")
        stuck = Phrase("no order of play gets stuck")
        if exceptions:
            allowed = dict.fromkeys(
                Phrase("`{rule}` on {card}", rule=each.rule, card=CardName(each.names[0])) for each in exceptions
            )
            stuck = Phrase("a team can get stuck only as you allow ({list})", list=listing(allowed, most=len(allowed)))
        proved = Phrase(
            "it can be won in {steps}, {stuck}, {reached}, and {sums}",
            steps=count(len(self.solution or ()), "step"),
            stuck=stuck,
            reached=reached,
            sums=sums,
        )
        rest = Phrase(". Time ran out before every warning had been looked for") if self.cut_short else Phrase()
        return proved + how_far_proved(self.answers) + rest
