"""Warnings that take questions to the solver: leftover objects, texts that give cards away, and lucky guesses."""

from dataclasses import replace

from lockwright.escape.design import Design, Telling, all_discards
from lockwright.escape.discarding import Discarding
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.facts import UNFINISHED, in_deck, on_table
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Finding, Findings
from lockwright.runtime.adventure import Adventure


def revealing_texts(design: Design, tell: Telling, prover: Prover, findings: Findings) -> None:
    adventure = design.adventure
    for mention in design.mentions:
        if mention.place != "card" or mention.name not in tell.cards:
            continue
        holder, other = tell.cards[mention.owner], tell.cards[mention.name]
        card = adventure.cards[holder]
        offered = {spot.card for spot in card.shows} | {
            c for step in card.solutions for c in adventure.steps[step].deck
        }
        facts = [on_table(holder)[0], *in_deck(other), UNFINISHED]
        if other not in offered and prover.solver.can(facts):
            notation, story = tell.play(prover.witness(facts))
            findings.append(
                Finding(
                    "text-reveals-card",
                    f"this text prints the number of {tell.card(other)}, which may still be in the deck",
                    mention.span,
                    f"add `{mention.name}` to this card's `shows`, or name it in words",
                    names=(mention.owner, mention.name),
                    play=notation,
                    story=story,
                    ending="Players see its number, and take it.",
                )
            )


def leftover_objects(design: Design, tell: Telling, prover: Prover, findings: Findings) -> None:
    discarded = {discard.card for discard in all_discards(design.adventure)}
    discarding = Discarding(prover)
    for index, card in enumerate(design.adventure.cards):
        if card.type not in ("red", "blue") or index in discarded or "never-discarded" in design.allowed[card.name]:
            continue
        if index in prover.unreachable or (place := next(discarding.safe_places(index), None)) is None:
            continue
        advice = f"add `{card.name}` to the `discards` of `{tell.name(place)}`"
        findings.append(
            Finding(
                "never-discarded",
                f"{tell.card(index)} is never discarded, so players will go on trying it",
                design.card_span(index),
                f"{advice}, the earliest card at which no play still needs it",
                names=(card.name, tell.name(place)),
                repairs=(
                    {"advice": advice, "edits": [{"edit": "add-discard", "card": card.name, "on": tell.name(place)}]},
                ),
            )
        )


def lucky_guesses(design: Design, adventure: Adventure, proof: Proof, findings: Findings) -> None:
    """Prove the deck again with each puzzle's `needs` and `after` dropped in turn."""
    tell, known = Telling(adventure), {dead_end.cause for dead_end in proof.dead_ends}
    for puzzle in (*adventure.cards, *adventure.buttons):
        own = [tell.cards[puzzle.name]] if puzzle.name in tell.cards else []
        for index in puzzle.solutions:
            step = adventure.steps[index]
            # The app itself keeps a machine's own solutions in order.
            staged = [
                other
                for other in step.done
                if other in puzzle.solutions and puzzle.widget and adventure.steps[other].answers
            ]
            guessed = replace(step, table=own, turned=[], done=staged if step.answers else [])
            if guessed == step:
                continue
            proof.prover.watch.progress(f"guessing {puzzle.name}")
            steps = [guessed if row is step else row for row in adventure.steps]
            dead_ends = DeadEnds(Prover(replace(adventure, steps=steps), proof.prover.watch)).search()
            if stranded := next((d for d in dead_ends if d.cause not in known), None):
                notation, story = tell.play(stranded.play)
                findings.append(
                    Finding(
                        "lucky-guess",
                        f"guessing {tell.puzzle(puzzle.name)} early can lose {tell.card(stranded.lost)} for good",
                        design.discard_span(stranded.discard) if stranded.discard else design.step_spans[index],
                        "discard that card later, or make the answer too hard to guess and add `allow: [lucky-guess]`",
                        names=(puzzle.name, tell.name(stranded.lost)),
                        play=notation,
                        story=tuple(
                            s + " by guessing" * (n == index) for n, s in zip(stranded.play, story, strict=True)
                        ),
                        ending="From here, no play wins.",
                    )
                )
