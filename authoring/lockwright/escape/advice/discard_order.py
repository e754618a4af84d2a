"""Findings about discards whose order matters. verdict/hasty_discards.py finds them."""

from dataclasses import replace

from lockwright.escape.advice.stranding import graded
from lockwright.escape.discards import Discard
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.proof import Proof
from lockwright.escape.verdict.hasty_discards import hasty_discards
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import State, bits


def report_discard_orders(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports each discard that costs a team something if it is made before all new cards are turned over."""
    for haste in hasty_discards(narrator, proof.prover):
        hasty = _never_turning(narrator.adventure, haste.discard.card, haste.step, haste.after)
        finding = _finding(outline, narrator, haste.discard, haste.play, haste.cost)
        findings.append(graded(finding, hasty, proof))


def _never_turning(adventure: Adventure, card: int, step: int | None, after: State) -> Adventure:
    """Returns a copy in which neither this step, nor a card that is turned by the end of it, brings this card out."""
    cards = list(adventure.cards)
    for host in bits(after.turned):
        cards[host] = replace(cards[host], shows=[spot for spot in cards[host].shows if spot.card != card])
    steps = list(adventure.steps)
    if step is not None and steps[step].takes is None:
        steps[step] = replace(steps[step], reveals=[other for other in steps[step].reveals if other != card])
    return replace(adventure, cards=cards, steps=steps)


def _finding(outline: Outline, narrator: Narrator, discard: Discard, play: list[int], cost: str) -> Finding:
    notation, story = narrator.play(play)
    name = narrator.name(discard.card)
    card = narrator.card(discard.card)
    return Finding(
        "discard-order",
        Phrase(
            "{owner} discards {card}, which is turned over at the same time", owner=narrator.owner(discard), card=card
        ),
        outline.discard_span(discard),
        Phrase(
            "discard `{name}` on a later card; the rules sheet says to turn everything first, but players forget",
            name=name,
        ),
        names=(name, narrator.owner_name(discard)),
        play=notation,
        story=story,
        ending=Phrase("A team that discards {card} before turning it {cost}.", card=card, cost=cost),
    )
