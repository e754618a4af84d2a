"""Cards, values and steps in the designer's words, for messages and the walkthrough."""

from lockwright.escape.discards import Discard
from lockwright.runtime.adventure import Adventure, Modifier, Value
from lockwright.runtime.text import fold


class Narrator:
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

    def value(self, value: Value) -> str:
        if value.name not in self.modifiers:
            return self.card(self.cards[value.name])
        return f"the {value.name}" + ("" if value.number is None else f" (+{value.number})")

    def modifier(self, modifier: Modifier) -> str:
        return self.value(self.values[modifier.name])

    def puzzle(self, name: str) -> str:
        return self.card(self.cards[name]) if name in self.cards else f"the {name} button"

    def step(self, index: int) -> str:
        step = self.adventure.steps[index]
        if step.kind == "find":
            return f"find {self.card(step.reveals[0])} hidden on {self.card(step.card or 0)}"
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
