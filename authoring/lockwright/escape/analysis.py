"""Everything that `check` does to a well-formed adventure: number it, prove it, and advise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lockwright.deadline import Deadline
from lockwright.escape.advice.lint import lint
from lockwright.escape.advice.told_answers import report_told_answers
from lockwright.escape.design import Design
from lockwright.escape.outline import locate, outline_of
from lockwright.escape.overview.pacing import Pacing
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.proof.proof import ProofResult
from lockwright.escape.proving import Proving
from lockwright.escape.verdict.answers import Answer, answers_of, how_far_proved
from lockwright.findings import Finding, Findings, count, listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import CardName, Phrase
from lockwright.source.locks.lock_file import LockFile


@dataclass
class Analysis:
    """A numbered adventure, and its proof once `prove` has been called."""

    design: Design
    adventure: Adventure  # with its numbers
    lock: LockFile
    placed: list[PlacedPuzzle]
    words_used: set[str]  # the keys of Lockwright's words that its puzzles print
    proving: Proving | None = None

    def prove(self, findings: Findings, deadline: Deadline, guesses: bool = False, wants_pacing: bool = False) -> None:
        """Proves the adventure, and adds the errors and the warnings to the findings."""
        self.proving = Proving(outline_of(self.design, self.adventure), guesses, deadline, wants_pacing)
        proved = self.proving.proved
        findings += [locate(finding, self.design) for finding in proved.errors]
        lint(self.design, self.adventure, findings)
        report_told_answers(self.design, self.adventure, findings)
        findings += [locate(finding, self.design) for finding in proved.advice]

    @property
    def proof(self) -> ProofResult | None:
        """What has been proved, if a proof was asked for."""
        return self.proving.proved.proof if self.proving else None

    @property
    def solution(self) -> list[int] | None:
        """The steps of a winning play, if one is known."""
        return self.proving.proved.solution if self.proving else None

    @property
    def pacing(self) -> Pacing | None:
        """The pacing of the deck, or None if it cannot be won or time runs out."""
        return self.proving.pacing if self.proving else None

    @cached_property
    def answers(self) -> list[Answer]:
        return answers_of(self.adventure, self.placed, self.design.derived)

    def summary(self, exceptions: Sequence[Finding] = ()) -> Phrase:
        """Returns what was proved. `exceptions` are the plays that get stuck, and that the designer has allowed."""
        cards = count(len(self.adventure.cards), "card")
        decoys = len(self.proof.unreachable) if self.proof else 0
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
        is_cut_short = self.proving and self.proving.proved.is_cut_short
        rest = Phrase(". Time ran out before every warning had been looked for") if is_cut_short else Phrase()
        return proved + how_far_proved(self.answers) + rest
