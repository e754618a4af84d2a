"""An adventure together with where each piece of it was written, and the words in which messages name them."""

from dataclasses import dataclass
from typing import NamedTuple

from lockwright.findings import Span
from lockwright.runtime.adventure import Adventure, Modifier
from lockwright.runtime.text import fold
from lockwright.source import escape as source


class Discard(NamedTuple):
    """One entry of a `discards`: on card `by`, or in the outcome of step `by`."""

    card: int
    by: int
    in_outcome: bool = False


class Mention(NamedTuple):
    """A `{name}` in a text."""

    owner: str  # the card, button or event that the text belongs to, or a top-level key
    name: str
    span: Span
    place: str  # "card" (printed on its face), "hint", "says", or "always" (in sight from the start)
    part: source.Spoken | None = None  # that says it


def all_discards(adventure: Adventure) -> list[Discard]:
    on_cards = [Discard(card, by) for by, each in enumerate(adventure.cards) for card in each.discards]
    return on_cards + [Discard(card, by, True) for by, step in enumerate(adventure.steps) for card in step.discards]


@dataclass
class Design:
    adventure: Adventure
    scenario: source.Escape
    cards: list[source.Card]
    step_spans: list[Span]
    outcomes: dict[int, source.Outcome]  # by step
    modifier_spans: list[Span]
    mentions: list[Mention]
    allowed: dict[str, set[str]]  # silenced rules, by name

    def card_span(self, card: int) -> Span:
        return self.cards[card].origin.span

    def discard_span(self, discard: Discard) -> Span:
        part = self.outcomes[discard.by] if discard.in_outcome else self.cards[discard.by]
        name = fold(self.adventure.cards[discard.card].name)
        return next((entry.span for entry in part.discards if fold(entry) == name), part.where("type"))


class Telling:
    """Cards, values and steps in the designer's words."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.values = {value.name: value for value in adventure.values()}
        self.modifiers = {modifier.name for modifier in adventure.modifiers}
        self.cards = {card.name: index for index, card in enumerate(adventure.cards)}

    def name(self, card: int) -> str:
        return self.adventure.cards[card].name

    def card(self, index: int) -> str:
        card = self.adventure.cards[index]
        if fold(card.name) == fold(str(card.number)):
            return f"card {card.name}"
        if card.number is None:
            return "the start card" if fold(card.name) == "start" else f"the {card.name}"
        return f"the {card.name} ({card.number})"

    def value(self, value: Modifier) -> str:
        if value.name not in self.modifiers:
            return self.card(self.cards[value.name])
        return f"the {value.name}" + ("" if value.value is None else f" (+{value.value})")

    def puzzle(self, name: str) -> str:
        return self.card(self.cards[name]) if name in self.cards else f"the {name} button"

    def step(self, index: int) -> str:
        step = self.adventure.steps[index]
        if step.kind == "find":
            return f"find {self.card(step.reveals[0])} hidden on {self.card(step.table[0])}"
        if step.kind == "combine":
            return "combine " + " with ".join(self.value(self.values[name]) for name in step.names)
        if step.kind == "wait":
            return f"wait for the {step.names[0]} event"
        if step.is_riddle:
            return f"answer {self.puzzle(step.names[0])} by taking {self.card(step.reveals[0])}"
        return f"solve {self.puzzle(step.names[0])}" + (f", solution {step.names[1]}" if step.names[1] != "1" else "")

    def discarder_name(self, discard: Discard) -> str:
        return self.adventure.steps[discard.by].names[0] if discard.in_outcome else self.name(discard.by)

    def discarder(self, discard: Discard) -> str:
        if not discard.in_outcome:
            return self.card(discard.by)
        step = self.adventure.steps[discard.by]
        return f"the {step.names[0]} event" if step.kind == "wait" else f"solving {self.puzzle(step.names[0])}"

    def play(self, play: list[int]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A play in notation, and as a story."""
        return tuple(self.adventure.steps[step].notation for step in play), tuple(map(self.step, play))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
