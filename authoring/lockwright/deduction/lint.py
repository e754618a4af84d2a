"""Warnings from tags: cards that no clue can point to, or tell apart."""

from lockwright.deadline import Deadline
from lockwright.deduction.lower import Lowered
from lockwright.findings import Findings, Phrase, listing, quoted
from lockwright.runtime.deduction.links import Links

WEAK_LINK = 2


def lint(lowered: Lowered, findings: Findings, deadline: Deadline) -> None:
    """Reports cards that are linked to no other, and cards that no clue tells apart."""
    cards = lowered.deck.cards
    links = Links(lowered.deck.cards)
    # Two cards are twins if their rows agree but for their own two cells. Those both hold the link between them,
    # so it is enough to try each colour in a card's own cell.
    alike: dict[bytes, list[int]] = {}
    for index, card in enumerate(cards):
        deadline.check()
        row = bytearray(WEAK_LINK if other == index else links.rate_once(index, other) for other in range(len(cards)))
        if min(row) == WEAK_LINK:
            hint = (
                Phrase("let its first or second tag be one that other cards have too")
                if card.tags
                else Phrase("give it `tags`")
            )
            findings.add(
                "isolated-card",
                lowered.spans[index],
                Phrase("`{card}` is linked to no other card", card=card.name),
                hint,
                [card.name],
            )
            continue
        for row[index] in range(3):
            alike.setdefault(bytes(row), []).append(index)
    for twins in (group for group in alike.values() if len(group) > 1):
        names = [cards[index].name for index in twins]
        message = Phrase("no clue card tells {list} apart", list=listing(quoted(name) for name in names))
        findings.add(
            "twin-cards",
            lowered.spans[twins[0]],
            message,
            Phrase("give one of them a first or second tag that the other lacks, and that a third card has"),
            names,
        )
