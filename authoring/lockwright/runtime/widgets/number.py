"""A quantity, compared by its value."""

from lockwright.runtime.answers.quantities import as_text, from_text, quantity
from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import NoAnswer, WidgetKind


class Number(WidgetKind):
    """The controls of `kind: number`."""

    takes_amounts = True
    takes_figures = True

    def canonical(self, typed: str) -> str:
        if (number := quantity(typed, self.widget.thousands, self.widget.unit)) is None:
            raise NoAnswer
        return as_text(number)

    def is_canonical(self, answer: str) -> bool:
        return from_text(answer) is not None

    def how_to_answer(self, written: list[str]) -> Phrase:
        return Phrase("write a number such as -5, 0.75, 3/4 or 3e8")

    def spoken(self, answer: str) -> str:
        figures = answer if self.widget.thousands == "," else answer.replace(".", ",")
        return f"{figures} {self.widget.unit}".strip()

    @property
    def example(self) -> str:
        return f"1.5 {self.widget.unit}".strip()
