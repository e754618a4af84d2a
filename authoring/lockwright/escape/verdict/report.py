"""A proof's results as findings: each with its play, the line to change, and a remedy."""

import contextlib
from collections.abc import Iterator

from lockwright.deadline import OutOfTime
from lockwright.escape.discards import Discard
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline, span_for
from lockwright.escape.proof.blame import DeadEnd
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.strays import Stray
from lockwright.escape.proof.symmetry import interchangeable
from lockwright.escape.verdict.losses import loss_of
from lockwright.escape.verdict.repair import Repair, Repairs
from lockwright.findings import Finding, Findings, Phrase, listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import State
from lockwright.runtime.text.phrases import Sentence, joined

MOST_REPAIRED = 20  # findings of each kind; each repair costs a proof of its own


def report(outline: Outline, adventure: Adventure, proof: Proof, findings: Findings) -> None:
    """Adds a finding for each fault that a proof has found, and one more if it did not finish."""
    verdict = Verdict(outline, adventure, proof)
    deadline = proof.prover.deadline
    told = Findings()
    try:
        if proof.unreachable or proof.unreachable_endings or proof.solvable is False:
            # This loads networkx, which a sound deck can do without.
            from lockwright.escape.verdict.unreached import report_unreached

            report_unreached(outline, verdict.narrator, proof, told)
        for stray in proof.strays:
            deadline.progress("explaining stray sums")
            told.append(verdict.stray(stray, repair=len(told) < MOST_REPAIRED))
    except OutOfTime:
        proof.finished = False
    told += [verdict.early_discard(discard, play) for discard, play in proof.early_discards]
    for position, dead_end in enumerate(proof.dead_ends):
        deadline.progress("proving repairs")
        told.append(verdict.dead_end(dead_end, repair=position < MOST_REPAIRED))
    if not proof.finished:
        proof.solvable = None
        told.append(unproved(outline, deadline.seconds))
    findings += told


def unproved(outline: Outline, seconds: float) -> Finding:
    """Returns the finding for a proof that did not finish in so many seconds."""
    message = Phrase(
        "the proof did not finish in {seconds:g} seconds, so this deck is not known to be sound", seconds=seconds
    )
    hint = Phrase("give it longer with `--time-limit SECONDS`")
    span = span_for("game", key="cards")
    names = []
    if alike := interchangeable(outline.adventure):
        names = [outline.adventure.cards[card].name for card in alike]
        span = outline.card_span(alike[0])
        hint = Phrase(
            "{list} are interchangeable, and every way to share them out has to be tried: use fewer, or let each fit "
            "fewer places; or {hint}",
            list=listing(names, most=12),
            hint=hint,
        )
    return Finding("unproved", message, span, hint, names)


class Verdict:
    """Makes the finding for each dead end, stray sum and early discard of a proof."""

    def __init__(self, outline: Outline, adventure: Adventure, proof: Proof) -> None:
        self.outline = outline
        self.adventure = adventure
        self.proof = proof
        self.prover = proof.prover
        self.narrator = Narrator(adventure)
        self.values = adventure.values()
        self.repairs = Repairs(outline, adventure, proof)

    def _proved(self, repairs: Iterator[Repair], wanted: bool) -> list[Repair]:
        proved: list[Repair] = []
        # A repair is only compared with a complete list of errors.
        with contextlib.suppress(OutOfTime):
            for repair in repairs if wanted and self.proof.finished else ():
                proved.append(repair)
        return proved

    def dead_end(self, dead_end: DeadEnd, repair: bool = True) -> Finding:
        loss = loss_of(dead_end, self.outline, self.narrator)
        play = dead_end.play
        repairs = self._proved(self.repairs.of_dead_end(dead_end), repair)
        notation, story = self.narrator.play(play)
        return Finding(
            "dead-end",
            loss.message,
            loss.span,
            _offer(repairs) or loss.hint,
            names=(loss.name, loss.by),
            label=loss.label,
            cause=loss.cause,
            play=notation,
            story=story,
            ending=self._consequence(self.prover.walks.states(play)[-1]),
            repairs=tuple(r._asdict() for r in repairs),
        )

    def _consequence(self, state: State) -> str:
        outlook = self.prover.walks.outlook(state)
        adventure = self.adventure
        if not outlook.has_a_win:
            for index, card in enumerate(adventure.cards):
                wins = card.wins or any(adventure.steps[step].wins for step in card.solutions)
                if wins and index not in self.proof.unreachable:
                    card_named = self.narrator.card(index)
                    if state.has("turned", index) or ("turned", index) in outlook.facts:
                        return Sentence("{card} can now never be solved", card=card_named)
                    return Sentence("{card} can now never be reached", card=card_named)
        return Phrase("From here, no play wins.")

    def stray(self, stray: Stray, repair: bool) -> Finding:
        narrator = self.narrator
        values = self.values
        red = values[stray.red]
        blue = values[stray.blue]
        card = narrator.name(stray.card)
        notation, story = narrator.play(self.prover.witness(self.prover.strays.conditions(stray)))
        repairs = self._proved(self.repairs.of_stray(stray), repair)
        hint = _offer(repairs) or Phrase(
            "change one of the numbers, or leave out the `number` of `{card}` to have one assigned", card=card
        )
        if stray.card not in self.prover.harmless:
            hint += Phrase(
                ". If the sum is meant, add `{red} + {blue}` to the `from` of `{card}`, and it is proved too",
                red=red.name,
                blue=blue.name,
                card=card,
            )
        return Finding(
            "accidental-penalty" if stray.card in self.prover.harmless else "accidental-combination",
            Phrase(
                "{value} and {value2} add up to {card} by accident",
                value=narrator.value(red),
                value2=narrator.value(blue),
                card=narrator.card(stray.card),
            ),
            self.outline.card_span(stray.card, "number"),
            hint,
            names=(card, red.name, blue.name),
            label=f"{red.number} + {blue.number}",
            play=notation,
            story=story,
            ending=Phrase("Players now hold both, and {card} is still in the deck.", card=narrator.card(stray.card)),
            repairs=tuple(r._asdict() for r in repairs),
        )

    def early_discard(self, discard: Discard, play: list[int]) -> Finding:
        narrator = self.narrator
        name = self.narrator.name(discard.card)
        notation, story = narrator.play(play)
        return Finding(
            "early-discard",
            Phrase(
                "{owner} can discard {card} while it is still in the deck",
                owner=narrator.owner(discard),
                card=narrator.card(discard.card),
            ),
            self.outline.discard_span(discard),
            Phrase(
                "discard it on a card that comes after it; if this is meant, add `allow: [early-discard]` to `{name}`",
                name=name,
            ),
            names=(name, narrator.owner_name(discard)),
            play=notation,
            story=story,
            ending=Phrase("Players are told to discard a card that they have not seen."),
        )


def _offer(repairs: list[Repair]) -> Phrase:
    proved = Phrase(" (proved)") if len(repairs) == 1 else Phrase(" (each proved)")
    return joined(Phrase("; or "), (repair.advice for repair in repairs)) + proved if repairs else Phrase()
