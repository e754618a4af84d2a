"""Liberties that are each harmless, but that strand a team which takes several.

A team may take every card whose number it reads, add every modifier that it reads, guess every machine that has few
answers, and add any red number that it then holds to any blue one. The deck is proved once with all of that allowed.
"""

from dataclasses import replace

from lockwright.escape.advice.loose_answers import NO_WIN, guessable_steps, unguarded
from lockwright.escape.advice.revealing import is_seen_in_play, offered_cards, printed_sums, sighting
from lockwright.escape.advice.stranding import with_card_taken
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Finding, Findings, Phrase, Span
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import joined


class _Liberties:
    """A copy of an adventure in which a team takes them all."""

    def __init__(self, outline: Outline, narrator: Narrator, reported: set[str]) -> None:
        """Begins with the guesses. A liberty that concerns a `reported` name has its own finding, and is left out."""
        self.adventure: Adventure = replace(narrator.adventure, steps=list(narrator.adventure.steps))
        self.guesses: dict[int, Span] = {}  # by step, where its solution is written
        self.readings: dict[int, tuple[str, Span]] = {}  # by step, whose text gives its number away, and where
        for index in guessable_steps(outline, narrator):
            step = self.adventure.steps[index]
            if step.names[0] not in reported and (guess := unguarded(step)):
                self.adventure.steps[index] = guess
                self.guesses[index] = outline.step_span(index)

    def add_readings(self, outline: Outline, narrator: Narrator, reported: set[str]) -> None:
        """Adds a step for each card that a text gives away, or that a printed modifier adds up to."""
        for mention in filter(is_seen_in_play, outline.mentions):
            if mention.owner in reported or mention.name in reported:
                continue
            card = narrator.cards.get(mention.name)
            if card is None:
                takings = printed_sums(narrator, mention)
            elif card in offered_cards(narrator, mention):
                takings = []  # the riddle is guessed instead
            else:
                takings = [(card, sighting(narrator, mention))]
            for taken, when in takings:
                self.readings[len(self.adventure.steps)] = (mention.owner, mention.span)
                self.adventure = with_card_taken(self.adventure, taken, when)

    def with_stray_sums(self, proof: Proof) -> Prover:
        """Adds each sum that can now land on a card by accident, until there is no new one."""
        added = set(proof.strays)
        while True:
            prover = Prover(self.adventure, proof.prover.deadline)
            strays = [stray for stray in prover.strays.under(self.adventure.numbers()) if stray not in added]
            if not strays:
                return prover
            added.update(strays)
            for stray in strays:
                self.adventure = with_card_taken(self.adventure, stray.card, prover.strays.conditions(stray))


def report_liberties_together(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports a play that several liberties strand together. The deck must have no dead end."""
    has_a_reading = any(finding.rule == "text-reveals-card" and not finding.strands for finding in findings)
    reported = {name for finding in findings if finding.strands for name in finding.names}
    liberties = _Liberties(outline, narrator, reported)
    if not (has_a_reading or liberties.guesses):
        return
    liberties.add_readings(outline, narrator, reported)
    search = DeadEnds(liberties.with_stray_sums(proof))
    dead_end = next(iter(search.search()), None)
    if dead_end is None:
        return
    play = search.in_time(dead_end).play
    proper = len(narrator.adventure.steps)
    story: list[str] = []
    for index in play:
        if index >= proper:
            card = narrator.card(liberties.adventure.steps[index].reveals[0])
            story.append(Phrase("take {card}, whose number they have read or added up", card=card))
        elif index in liberties.guesses:
            story.append(joined(" ", [narrator.step(index), Phrase("by guessing")]))
        else:
            story.append(narrator.step(index))
    taken = [*liberties.guesses, *liberties.readings]
    first = next((index for index in play if index in taken), taken[0])
    if first in liberties.guesses:
        rule = "lucky-guess"
        name = narrator.adventure.steps[first].names[0]
        span = liberties.guesses[first]
        remedy = Phrase("discard that card later, or make the answer too hard to guess and add `allow: [lucky-guess]`")
    else:
        rule = "text-reveals-card"
        (name, span) = liberties.readings[first]
        remedy = Phrase("name the card in words")
    finding = Finding(
        rule,
        Phrase("this gives players a card early; with what they can then take, the team can get stuck"),
        span,
        remedy,
        names=(name,),
        play=tuple(liberties.adventure.steps[index].notation for index in play),
        story=tuple(story),
        ending=NO_WIN,
        strands=True,
    )
    findings.append(finding)
