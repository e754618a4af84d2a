"""Texts that print a number before players have it. They take that card, or add that modifier, all the same."""

from lockwright.escape.advice.stranding import graded, with_card_taken
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline, PrintedNumber
from lockwright.escape.proof.proof import Proof
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.facts import Condition, in_deck, on_table


def sighting(narrator: Narrator, mention: PrintedNumber) -> list[Condition]:
    """Returns what holds once players may have seen this text."""
    if mention.said_by is not None:
        return [Condition("done", mention.said_by)]
    is_on_a_card = mention.place != "always" and mention.owner in narrator.cards
    seen = [Condition("turned", narrator.cards[mention.owner])] if is_on_a_card else []
    return seen + mention.reply_when


def report_revealed_cards(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports texts that print the number of a card which may still be in the deck."""
    prover = proof.prover
    for mention in outline.mentions:
        if mention.name not in narrator.cards or not is_seen_in_play(mention):
            continue
        other = narrator.cards[mention.name]
        facts = [*sighting(narrator, mention), *in_deck(other)]
        if other in offered_cards(narrator, mention) or not prover.can_go_on_with(facts):
            continue
        if mention.place == "card":
            remedy = Phrase("add `{mention}` to this card's `shows`, or name it in words", mention=mention.name)
        elif mention.said_by is not None:
            remedy = Phrase("add `{mention}` to the `reveals` beside it, or name it in words", mention=mention.name)
        else:
            remedy = Phrase("name the card in words")
        notation, story = narrator.play(prover.witness(facts))
        finding = Finding(
            "text-reveals-card",
            Phrase("this text prints the number of {card}, which may still be in the deck", card=narrator.card(other)),
            mention.span,
            remedy,
            names=_names(outline, mention),
            play=notation,
            story=story,
            ending=Phrase("Players see its number, and take it."),
        )
        findings.append(graded(finding, with_card_taken(narrator.adventure, other, facts), proof))


def offered_cards(narrator: Narrator, mention: PrintedNumber) -> set[int]:
    """Returns the cards that this text may offer as a riddle's answers: those of its own card, or of one that it
    brings.
    """
    adventure = narrator.adventure
    step = mention.said_by
    holders = [narrator.cards[mention.owner]] if mention.place != "always" and mention.owner in narrator.cards else []
    if step is not None:
        holders += adventure.steps[step].reveals
    riddles = (adventure.steps[step] for holder in holders for step in adventure.cards[holder].solutions)
    return {riddle.takes for riddle in riddles if riddle.takes is not None}


def report_revealed_modifiers(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Finds texts that print a modifier's value while players do not hold it. They add it all the same."""
    for mention in outline.mentions:
        if mention.name not in narrator.modifiers or not is_seen_in_play(mention):
            continue
        modifier = narrator.values[mention.name]
        seen = _in_sight(narrator, mention)
        # A message that is still there after the modifier has gone is a spent modifier, which has its own finding.
        lacks = [each._replace(holds=not each.holds) for each in modifier.when if each.holds or mention.place == "card"]
        early = next(([*seen, lack] for lack in lacks if proof.prover.can_go_on_with([*seen, lack])), None)
        if early is None:
            continue
        loosened = narrator.adventure
        for card, when in printed_sums(narrator, mention):
            loosened = with_card_taken(loosened, card, when)
        notation, story = narrator.play(proof.prover.witness(early))
        finding = Finding(
            "text-reveals-card",
            Phrase("this text prints {value}, which players may not hold", value=narrator.value(modifier)),
            mention.span,
            Phrase("put the modifier where this text is, or name it in words"),
            names=_names(outline, mention),
            play=notation,
            story=story,
            ending=Phrase("Players see it, and add it."),
        )
        findings.append(graded(finding, loosened, proof))


def _in_sight(narrator: Narrator, mention: PrintedNumber) -> list[Condition]:
    """Returns what holds while players can read this text.

    A modifier can be added only while the card that prints it lies on the table.
    """
    return on_table(narrator.cards[mention.owner]) if mention.place == "card" else sighting(narrator, mention)


def printed_sums(narrator: Narrator, mention: PrintedNumber) -> list[tuple[int, list[Condition]]]:
    """Returns each card that a printed modifier adds up to, by design or not, and when it does."""
    adventure = narrator.adventure
    modifier = narrator.values[mention.name]._replace(when=_in_sight(narrator, mention), card=None)
    sums = []
    declared = {frozenset(step.names): step.reveals[0] for step in adventure.steps if step.kind == "combine"}
    by_number = {card.number: index for index, card in enumerate(adventure.cards)}
    for other in adventure.values():
        card = declared.get(frozenset((modifier.name, other.name)))
        if card is None and modifier.number is not None and other.number is not None:
            card = by_number.get(modifier.number + other.number)
        if card is not None and other.colour != modifier.colour:
            sums.append((card, adventure.adding(modifier, other, card)))
    return sums


def is_seen_in_play(mention: PrintedNumber) -> bool:
    """Whether players read this text while they can still act, and without asking for a hint."""
    return mention.place not in ("hint", "ending") and not mention.ends_game


def _names(outline: Outline, mention: PrintedNumber) -> tuple[str, str]:
    """Returns the names that a finding about this mention has.

    `allow` is looked for on the first name, and an event or an insert has none.
    """
    return (mention.owner, mention.name) if mention.owner in outline.allowed else (mention.name, mention.owner)
