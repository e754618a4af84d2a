"""What every kind of widget does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.widget import Widget
from lockwright.runtime.words import Words


class NoAnswer(ValueError):
    """What was typed cannot be entered on this widget at all.

    `control` is the word that names no control, if one is at fault.
    """

    def __init__(self, control: str = "") -> None:
        self.control = control


class Fault(NamedTuple):
    """Something that is wrong with one of a widget's keys."""

    key: str
    message: Phrase
    hint: Phrase


class WidgetKind(ABC):
    """The rules of one widget's controls. Each kind of widget is a subclass."""

    takes_figures: ClassVar[bool] = False  # so `1,500` is read as its writer's language has it
    takes_words: ClassVar[bool] = False  # so other spellings of an answer may be right too
    takes_amounts: ClassVar[bool] = False  # so an answer may have a tolerance
    takes_any_digits: ClassVar[bool] = False  # so Lockwright can make up its answer
    asks_questions: ClassVar[bool] = False  # its answer is that to each question on some cards
    is_pressed: ClassVar[bool] = False  # an answer is several presses

    def __init__(self, widget: Widget) -> None:
        self.widget = widget

    def complete(self) -> Iterator[Fault]:
        """Fills in what follows from the keys that the designer wrote."""
        return iter(())

    @abstractmethod
    def canonical(self, typed: str) -> str:
        """Returns an answer in the one form in which it is compared. Raises NoAnswer."""

    @abstractmethod
    def how_to_answer(self, written: list[str]) -> Phrase:
        """Says how to write an answer, to a designer whose answers cannot be entered."""

    def is_canonical(self, answer: str) -> bool:
        """Whether an answer is in its canonical form. A canonical answer counts the controls, whatever they show."""
        try:
            return type(self)(replace(self.widget, by_label=False)).canonical(answer) == answer
        except NoAnswer:
            return False

    def spoken(self, answer: str) -> str:
        """Returns a canonical answer as a person would say it."""
        return ", ".join(self.labels_in(answer))

    def bare(self, answer: str) -> str:
        """Returns only the characters of a canonical answer, with no unit and no commas. Others are made of those."""
        labels = self.labels_in(answer)
        return ("" if all(len(label) == 1 for label in labels) else " ").join(labels)

    def labels_in(self, answer: str) -> list[str]:
        """Returns what is written on each control that a canonical answer names, or else the answer itself."""
        return [answer]

    def possible_answers(self, answer: str) -> float:
        """Returns how many a team would have to try, to come upon this one with no clue."""
        return float("inf")

    def drawn(self, words: Words, state: int = 0) -> list[str]:
        """Returns its controls in a terminal."""
        return []

    @property
    def is_typed(self) -> bool:
        """Whether its answer is one word or number that players type."""
        return self.takes_words or self.takes_amounts or self.takes_any_digits

    @property
    def prompt(self) -> str:
        return f"enter_{self.widget.kind}"

    @property
    def example(self) -> str:
        return "1 2"
