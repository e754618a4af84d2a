"""Typed numbers and declared combinations: the golden rule, and sums that must add up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from lockwright.escape.lowering.draft import Draft
from lockwright.findings import Findings, Phrase, Span
from lockwright.runtime.escape.adventure import Card, Step, Term, Value, joining
from lockwright.runtime.escape.facts import in_deck
from lockwright.source.model import escape as source
from lockwright.source.model.values import Pair
from lockwright.source.yaml.nodes import Scalar


def typed_number(name: str, card: source.Card, is_start: bool, findings: Findings) -> int | str | None:
    """Returns the card's `number`, or else the one that its name gives it."""

    def fault(key: str, message: Phrase, hint: Phrase) -> None:
        findings.add("schema", card.where(key), message, hint, [name])

    number = card.number
    if re.fullmatch("[0-9]{1,6}", name):
        if number not in (None, int(name)):
            fault(
                "number",
                Phrase("a card named `{name}` has that number, not {number}", name=name, number=number),
                Phrase("remove `number`, or rename the card"),
            )
        number = int(name)
    elif card.has_fault("number"):
        return None
    elif not isinstance(number, int) and re.fullmatch("[A-Za-z]", name):
        if number not in (None, name.upper()):
            fault(
                "number",
                Phrase("a card named `{name}` has that letter, not {number}", name=name, number=number),
                Phrase("remove `number`, or rename it"),
            )
        number = name.upper()
    if card.type in ("red", "blue") and isinstance(number, str):
        hint = Phrase("give it a whole number as its `number`") + (
            Phrase() if card.number else Phrase(", or a name of more than one letter")
        )
        fault(
            "number",
            Phrase(
                "a {type} card is added to others, so it cannot have the letter {number}",
                type=Phrase(card.type),
                number=number,
            ),
            hint,
        )
        return None
    if card.type in ("red", "blue") and is_start and number is None:
        fault(
            "type",
            Phrase("a red or blue card needs a number, and Lockwright never assigns one to the start card"),
            Phrase("give it a `number`"),
        )
    if card.keypad is not None and not isinstance(number, str) and not (is_start and number is None):
        fault(
            "keypad",
            Phrase("only a letter card has a `keypad` number"),
            Phrase("remove it: players type the card's own number"),
        )
    return number


@dataclass
class Combinations:
    """Makes the steps of each card's `from`, and reports sums that break the rules or do not add up."""

    draft: Draft
    _results: dict[frozenset[str], Card] = field(default_factory=dict)

    def steps(self, index: int) -> Iterator[tuple[Step, Span]]:
        """Yields a row for each combination that gives this card, and for each way in which paint makes it red and
        blue.
        """
        cards = self.draft.cards
        card = cards[index]
        for pair in self.draft.written[index].pairs:
            firsts = self._side(pair.first, card)
            seconds = self._side(pair.second, card)
            if not (firsts and seconds):
                continue
            first = firsts[0]
            second = seconds[0]
            ways = [(a, b) for a, b in product(firsts, seconds) if {a.colour, b.colour} == {"red", "blue"}]
            if not ways or first.name == second.name:
                self._breaks_golden_rule(card, pair, first, second)
                continue
            if not self._adds_up(card, pair, first, second, index in self.draft.starts):
                continue
            earlier = self._results.get(frozenset((first.name, second.name)))
            self._results[frozenset((first.name, second.name))] = card
            if earlier is None:
                names = [first.name, second.name]
                terms = [Term(first.name), Term(second.name)]
                together = joining([card, *(cards[side.card] for side in (first, second) if side.card is not None)])
                for one, other in ways:
                    when = list(dict.fromkeys([*one.when, *other.when, *together, *in_deck(index)]))
                    yield Step(kind="combine", names=names, when=when, reveals=[index], terms=terms), pair.span
            elif earlier is not card and (card.number is None or card.number != earlier.number):
                message = Phrase(
                    "`{card}` and `{earlier}` come from the same sum, so they would have the same number",
                    card=card.name,
                    earlier=earlier.name,
                )
                hint = Phrase("let the sum give one of them, and let that one show the other")
                self.draft.findings.add("duplicate-number", pair.span, message, hint, [earlier.name, card.name])

    def _side(self, name: Scalar, result: Card) -> list[Value]:
        """Returns the values that one side of a sum can count as.

        A card that is never red or blue has its type for a colour.
        """
        draft = self.draft
        named = draft.names.find(name, result.name, "card", "modifier")
        if named is None:
            return []
        if named.kind == "modifier":
            return [draft.modifiers[named.position].as_value] if draft.modifiers[named.position].colour else []
        if draft.written[named.position].has_fault("type"):
            return []
        card = draft.cards[named.position]
        return card.values(named.position) or [Value(card.name, card.type, None, named.position, [])]

    def _breaks_golden_rule(self, card: Card, pair: Pair, first: Value, second: Value) -> None:
        odd = next((side for side in (first, second) if side.colour not in ("red", "blue")), None)
        if odd:
            cause = Phrase("`{odd}` is neither: its type is `{colour}`", odd=odd.name, colour=odd.colour)
            hint = Phrase("make `{odd}` an object, or put a modifier on it and add that", odd=odd.name)
        else:
            cause = Phrase(
                "`{first}` and `{second}` are both {colour}",
                first=first.name,
                second=second.name,
                colour=Phrase(first.colour),
            )
            hint = Phrase("make one of them {value}", value=Phrase("red" if first.colour == "blue" else "blue"))
        message = Phrase("only a red and a blue number can be added, and {cause}", cause=cause)
        self.draft.findings.add("golden-rule", pair.span, message, hint, [card.name, first.name, second.name])

    def _adds_up(self, card: Card, pair: Pair, first: Value, second: Value, is_start: bool) -> bool:
        if isinstance(card.number, str) or (is_start and card.number is None):
            message = Phrase("a sum is a whole number, and `{card}` has ", card=card.name) + (
                Phrase("the letter {number}", number=card.number) if card.number else Phrase("none")
            )
            hint = Phrase("give the card a whole number, or let the sum give another card that shows it")
        elif (
            card.number is None
            or first.number is None
            or second.number is None
            or first.number + second.number == card.number
        ):
            return True
        else:
            total = first.number + second.number
            message = Phrase(
                "{first} + {second} is {number} + {number2} = {total}",
                first=first.name,
                second=second.name,
                number=first.number,
                number2=second.number,
                total=total,
            )
            message += Phrase(", but `{card}` is {number}", card=card.name, number=card.number)
            taken = next((other.name for other in self.draft.cards if other.number == total), None)
            hint = (
                Phrase("{total} belongs to `{taken}`; change one of the three numbers", total=total, taken=taken)
                if taken
                else Phrase("number it {total}", total=total)
            )
            hint += Phrase(", or leave numbers out to have them assigned")
            if card.name.isdecimal() and not taken:
                hint = Phrase("rename the card `{total}`: its name is its number", total=total)
        self.draft.findings.add("wrong-sum", pair.span, message, hint, [card.name, first.name, second.name])
        return False
