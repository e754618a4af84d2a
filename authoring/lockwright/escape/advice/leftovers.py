"""Objects that are never discarded, so that players go on trying them."""

from lockwright.escape.discards import all_discards
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.prover import Prover
from lockwright.escape.verdict.discarding import Discarding
from lockwright.findings import Finding, Findings, Phrase


def report_leftover_objects(outline: Outline, narrator: Narrator, prover: Prover, findings: Findings) -> None:
    """Reports each red or blue card that is never discarded, with the earliest card that could discard it."""
    discarded = {discard.card for discard in all_discards(outline.adventure)}
    discarding = Discarding(prover)
    for index, card in enumerate(outline.adventure.cards):
        if card.type not in ("red", "blue") or index in discarded or "never-discarded" in outline.allowed[card.name]:
            continue
        if index in prover.unreachable or (place := next(discarding.safe_places(index), None)) is None:
            continue
        advice = Phrase("add `{card}` to the `discards` of `{name}`", card=card.name, name=narrator.name(place))
        edit = {"edit": "add-discard", "card": card.name, "on": narrator.name(place)}
        findings.append(
            Finding(
                "never-discarded",
                Phrase("{card} is never discarded, so players will go on trying it", card=narrator.card(index)),
                outline.card_span(index),
                Phrase("{advice}, the earliest card at which no play still needs it", advice=advice),
                names=(card.name, narrator.name(place)),
                repairs=({"advice": advice, "edits": [edit]},),
            )
        )
