"""Texts that print the number of a card which is still in the deck. Players take it, and the proof does not know."""

from lockwright.escape.advice.stranding import graded, with_card_taken
from lockwright.escape.design import Design, Mention
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.proof import Proof
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.facts import Condition, in_deck
from lockwright.source.model.escape import Reply


def sighting(design: Design, narrator: Narrator, mention: Mention) -> list[Condition]:
    """What holds once players may have seen this text."""
    step = _speaker(design, mention)
    if step is not None:
        return [Condition("done", step)]
    is_on_a_card = mention.place != "always" and mention.owner in narrator.cards
    seen = [Condition("turned", narrator.cards[mention.owner])] if is_on_a_card else []
    if isinstance(mention.part, Reply):
        parts = (*design.cards, *design.scenario.buttons.values())
        for puzzle, part in zip(design.adventure.puzzles, parts, strict=True):
            seen += [
                c for r, own in zip(puzzle.replies, part.replies, strict=True) if own is mention.part for c in r.when
            ]
    return seen


def revealing_texts(design: Design, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    prover = proof.prover
    for mention in design.mentions:
        ends_the_game = isinstance(mention.part, Reply) and (mention.part.loses or mention.part.ends)
        if mention.place in ("hint", "ending") or mention.name not in narrator.cards or ends_the_game:
            continue
        other = narrator.cards[mention.name]
        facts = [*sighting(design, narrator, mention), *in_deck(other)]
        if other in _choices(design, narrator, mention) or not prover.can_go_on_with(facts):
            continue
        if mention.place == "card":
            remedy = Phrase("add `{mention}` to this card's `shows`, or name it in words", mention=mention.name)
        elif _speaker(design, mention) is not None:
            remedy = Phrase("add `{mention}` to the `reveals` beside it, or name it in words", mention=mention.name)
        else:
            remedy = Phrase("name the card in words")
        notation, story = narrator.play(prover.witness(facts))
        # `allow` is looked for on the first name, and an event or an insert has none.
        names = (mention.owner, mention.name) if mention.owner in design.allowed else (mention.name, mention.owner)
        finding = Finding(
            "text-reveals-card",
            Phrase("this text prints the number of {card}, which may still be in the deck", card=narrator.card(other)),
            mention.span,
            remedy,
            names=names,
            play=notation,
            story=story,
            ending=Phrase("Players see its number, and take it."),
        )
        findings.append(graded(finding, with_card_taken(narrator.adventure, other, facts), proof))


def _speaker(design: Design, mention: Mention) -> int | None:
    return next((step for step, outcome in design.outcomes.items() if outcome is mention.part), None)


def _choices(design: Design, narrator: Narrator, mention: Mention) -> set[int]:
    """The cards that this text may offer as a riddle's answers: those of its own card, or of one that it brings."""
    adventure, step = narrator.adventure, _speaker(design, mention)
    holders = [narrator.cards[mention.owner]] if mention.place != "always" and mention.owner in narrator.cards else []
    if step is not None:
        holders += adventure.steps[step].reveals
    riddles = (adventure.steps[step] for holder in holders for step in adventure.cards[holder].solutions)
    return {riddle.takes for riddle in riddles if riddle.takes is not None}
