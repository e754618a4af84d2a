"""Everything that `check` does to a well-formed adventure: number it, prove it, and advise."""

import contextlib
from dataclasses import dataclass
from functools import cached_property

from lockwright.escape.advice.beside_cards import spent_modifiers, unenforced_befores
from lockwright.escape.advice.discard_order import discard_orders
from lockwright.escape.advice.late_events import late_events
from lockwright.escape.advice.leftovers import leftover_objects
from lockwright.escape.advice.lint import lint
from lockwright.escape.advice.loose_answers import early_answers, lucky_guesses
from lockwright.escape.advice.revealing import revealing_texts
from lockwright.escape.advice.told_answers import told_answers
from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.numbering.assign import assign, numbered
from lockwright.escape.overview.pacing import Pacing, measure
from lockwright.escape.proof.proof import Proof, prove
from lockwright.escape.proof.prover import Prover
from lockwright.escape.puzzling.posed import Posed
from lockwright.escape.puzzling.setting import Setting
from lockwright.escape.verdict import report as verdict
from lockwright.findings import Findings, count
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.lock import Lock
from lockwright.watch import OutOfTime, Watch


@dataclass
class Analysis:
    design: Design
    adventure: Adventure  # with its numbers
    lock: Lock
    prover: Prover
    posed: list[Posed]
    proof: Proof | None = None
    cut_short: bool = False  # time ran out after the proof, among the warnings

    @classmethod
    def number(cls, design: Design, earlier: Lock, setting: Setting, watch: Watch) -> "Analysis":
        prover = Prover(design.adventure, watch)
        lock = assign(design, prover, earlier)
        setting.finish(lock.numbers)
        lock.puzzles = setting.deals.recorded
        return cls(design, numbered(design.adventure, lock), lock, prover, setting.posed)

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
            revealing_texts(design, narrator, prover, findings)
            discard_orders(design, narrator, prover, findings)
            unenforced_befores(design, narrator, prover, findings)
            spent_modifiers(design, narrator, proof, findings)
            if proof.solvable:
                late_events(design, narrator, proof, findings)
            if proof.solvable and not proof.dead_ends:
                early_answers(design, narrator, proof, findings)
                leftover_objects(design, narrator, prover, findings)
            if proof.solvable:
                lucky_guesses(design, narrator, proof, findings, of_every_puzzle=guesses)
        except OutOfTime:
            self.cut_short = True
            # The proof stands. But silence about guesses, once asked for, would be read as a yes.
            if guesses:
                findings.append(verdict.unproved(design, prover.watch.seconds))

    @cached_property
    def solution(self) -> list[int] | None:
        if not (self.proof and self.proof.solvable):
            return None
        with contextlib.suppress(OutOfTime):
            return self.prover.solution
        return self.prover.some_win

    @cached_property
    def pacing(self) -> Pacing | None:
        """None for a deck that cannot be won, or if time runs out."""
        if self.proof and self.proof.finished and self.solution is not None:
            with contextlib.suppress(OutOfTime):
                return measure(self.proof)
        return None

    def reach(self) -> Phrase:
        """A worked sum is proved by the numbers of its cards."""
        answers = {index for index, step in enumerate(self.adventure.steps) if step.kind == "solve"}
        proved = {index for index in answers if self.adventure.steps[index].terms}
        proved.update(posed.step for posed in self.posed if posed.is_proved)
        values = {"proved": len(proved), "answers": count(len(answers), "answer"), "trusted": len(answers - proved)}
        head = Phrase(". {proved} of {answers} are proved from their clues", **values)
        if len(proved) == 1 or len(answers) == 1:
            head = Phrase(". {proved} of {answers} is proved from its clues", **values)
        tail = Phrase("; {trusted} are taken on trust", **values)
        if len(answers - proved) == 1:
            tail = Phrase("; 1 is taken on trust")
        return head + tail if answers else Phrase()

    def summary(self) -> Phrase:
        cards, decoys = count(len(self.adventure.cards), "card"), len(self.proof.unreachable) if self.proof else 0
        reached = Phrase("all {cards} can be reached", cards=cards)
        if decoys:
            reached = Phrase("every card but {decoys} can be reached", decoys=count(decoys, "decoy"))
        sums = Phrase("no stray sum lands on a card")
        if self.proof and self.proof.strays:
            sums = Phrase("no stray sum gives more than a penalty")
        proved = Phrase(
            "it can be won in {steps}, no order of play gets stuck, {reached}, and {sums}",
            steps=count(len(self.solution or ()), "step"),
            reached=reached,
            sums=sums,
        )
        rest = Phrase(". Time ran out before every warning had been looked for") if self.cut_short else Phrase()
        return proved + self.reach() + rest
