"""Typed numbers and declared combinations: the golden rule, and sums that must add up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lockwright.escape.lowering.names import Names
from lockwright.findings import Findings, Span
from lockwright.runtime.adventure import Card, Modifier, Step, Term
from lockwright.runtime.facts import in_deck
from lockwright.source import escape as source
from lockwright.source.nodes import Scalar
from lockwright.source.values import Pair


def typed_number(name: str, card: source.Card, is_start: bool, findings: Findings) -> int | str | None:
    """The card's `number`, or else the one that its name gives it."""

    def fault(key: str, message: str, hint: str) -> None:
        findings.add("schema", card.where(key), message, hint, [name])

    number = card.number
    if re.fullmatch("[0-9]{1,6}", name):
        if number not in (None, int(name)):
            fault(
                "number", f"a card named `{name}` has that number, not {number}", "remove `number`, or rename the card"
            )
        number = int(name)
    elif card.unread("number"):
        return None
    elif not isinstance(number, int) and re.fullmatch("[A-Za-z]", name):
        if number not in (None, name.upper()):
            fault("number", f"a card named `{name}` has that letter, not {number}", "remove `number`, or rename it")
        number = name.upper()
    if card.type in ("red", "blue") and isinstance(number, str):
        hint = "give it a whole `number`" + ("" if card.number else ", or a name of more than one letter")
        fault("number", f"a {card.type} card is added to others, so it cannot have the letter {number}", hint)
        return None
    if card.type in ("red", "blue") and is_start and number is None:
        fault("type", "the start card is never assigned a number, and an object needs one", "give it a `number`")
    if card.keypad is not None and not isinstance(number, str) and not (is_start and number is None):
        fault("keypad", "only a letter card has a `keypad` number", "remove it: players type the card's own number")
    return number


@dataclass
class Combinations:
    cards: list[Card]
    written: list[source.Card]
    modifiers: list[Modifier]
    names: Names
    findings: Findings
    _results: dict[frozenset[str], Card] = field(default_factory=dict)

    def steps(self, index: int, is_start: bool) -> Iterator[tuple[Step, Span]]:
        """A row for each combination that gives this card."""
        card = self.cards[index]
        for pair in self.written[index].pairs:
            first, second = self._side(pair.first, card), self._side(pair.second, card)
            if not (first and second and self._obeys_golden_rule(card, pair, first, second)):
                continue
            if not self._adds_up(card, pair, first, second, is_start):
                continue
            earlier = self._results.get(frozenset((first.name, second.name)))
            self._results[frozenset((first.name, second.name))] = card
            if earlier is None:
                when = list(dict.fromkeys([*first.when, *second.when, *in_deck(index)]))
                names = [first.name, second.name]
                yield (
                    Step(kind="combine", names=names, when=when, reveals=[index], terms=list(map(Term, names))),
                    pair.span,
                )
            elif earlier is not card and (card.number is None or card.number != earlier.number):
                message = (
                    f"`{card.name}` and `{earlier.name}` come from the same sum, so they would have the same number"
                )
                hint = "let the sum give one of them, and let that one show the other"
                self.findings.add("duplicate-number", pair.span, message, hint, [earlier.name, card.name])

    def _side(self, name: Scalar, result: Card) -> Modifier | None:
        named = self.names.find(name, result.name, "card", "modifier")
        if named is None:
            return None
        if named.kind == "modifier":
            return self.modifiers[named.position] if self.modifiers[named.position].colour else None
        if self.written[named.position].unread("type"):
            return None
        card = self.cards[named.position]
        value = card.number if isinstance(card.number, int) else None
        return Modifier(name=card.name, colour=card.type, value=value, card=named.position)

    def _obeys_golden_rule(self, card: Card, pair: Pair, first: Modifier, second: Modifier) -> bool:
        if {first.colour, second.colour} == {"red", "blue"}:
            return True
        odd = next((side for side in (first, second) if side.colour not in ("red", "blue")), None)
        if odd:
            cause = f"`{odd.name}` is neither: its type is `{odd.colour}`"
            hint = f"make `{odd.name}` an object, or put a modifier on it and add that"
        else:
            cause = f"`{first.name}` and `{second.name}` are both {first.colour}"
            hint = f"make one of them {'red' if first.colour == 'blue' else 'blue'}"
        message = f"only a red and a blue number can be added, and {cause}"
        self.findings.add("golden-rule", pair.span, message, hint, [card.name, first.name, second.name])
        return False

    def _adds_up(self, card: Card, pair: Pair, first: Modifier, second: Modifier, is_start: bool) -> bool:
        if isinstance(card.number, str) or (is_start and card.number is None):
            message = f"a sum is a whole number, and `{card.name}` has " + (
                f"the letter {card.number}" if card.number else "none"
            )
            hint = "give the card a whole number, or let the sum give another card that shows it"
        elif (
            card.number is None
            or first.value is None
            or second.value is None
            or first.value + second.value == card.number
        ):
            return True
        else:
            total = first.value + second.value
            message = f"{first.name} + {second.name} is {first.value} + {second.value} = {total}"
            message += f", but `{card.name}` is {card.number}"
            taken = next((other.name for other in self.cards if other.number == total), None)
            hint = f"{total} belongs to `{taken}`; change one of the three numbers" if taken else f"number it {total}"
            hint += ", or leave numbers out to have them assigned"
            if card.name.isdecimal() and not taken:
                hint = f"rename the card `{total}`: its name is its number"
        self.findings.add("wrong-sum", pair.span, message, hint, [card.name, first.name, second.name])
        return False
