"""Buttons in rows: toggles, whose order does not count, and a sequence, whose order does."""

from collections.abc import Iterator
from itertools import repeat

from lockwright.runtime.text.ink import display_width
from lockwright.runtime.text.phrases import Phrase, count, listing
from lockwright.runtime.text.plain import printable
from lockwright.runtime.widgets.kind import Fault, WidgetKind
from lockwright.runtime.widgets.positions import as_controls, positions_in
from lockwright.runtime.words import Words


class Panel(WidgetKind):
    """The controls that are buttons in rows."""

    is_pressed = True

    @property
    def is_ordered(self) -> bool:
        return True

    @property
    def across(self) -> int:
        return self.widget.columns

    @property
    def labels(self) -> list[str]:
        return self.widget.labels or [str(position + 1) for position in range(self.widget.rows * self.widget.columns)]

    def complete(self) -> Iterator[Fault]:
        widget = self.widget
        labels = len(self.widget.labels)
        if not (labels or widget.rows or widget.columns):
            hint = Phrase("add `labels: [...]`, or `rows` and `columns`")
            yield Fault("kind", Phrase("a `{kind}` widget needs controls", kind=widget.kind), hint)
        widget.rows = widget.rows or (max(1, labels // widget.columns) if widget.columns else 1)
        widget.columns = widget.columns or max(1, labels // widget.rows)
        if labels and labels != widget.rows * widget.columns:
            message = Phrase(
                "there are {labels} for {rows} × {columns} controls",
                labels=count(labels, "label"),
                rows=widget.rows,
                columns=widget.columns,
            )
            yield Fault("labels", message, Phrase("give one label for each control"))

    def canonical(self, typed: str) -> str:
        positions = positions_in(typed, repeat(self.labels), self.widget.by_label)
        return " ".join(map(str, positions if self.is_ordered else sorted(set(positions))))

    def how_to_answer(self, written: list[str]) -> Phrase:
        most = len(self.labels)
        if labels := listing(self.widget.labels, "or"):
            return Phrase(
                "write positions from 1 to {most}, or the labels {labels}, with spaces between",
                most=most,
                labels=labels,
            )
        return Phrase("write positions from 1 to {most}, with spaces between", most=most)

    def spoken(self, answer: str) -> str:
        return super().spoken(answer) if self.widget.labels else answer

    def labels_in(self, answer: str) -> list[str]:
        return [self.labels[int(word) - 1] for word in answer.split()] if self.widget.labels else answer.split()

    def possible_answers(self, answer: str) -> float:
        """Returns how many answers a team would have to try.

        Presses in order could go on for ever, so those count that are no longer than the right answer.
        """
        keys = len(self.labels)
        lengths = range(1, len(answer.split()) + 1)
        tries: int = sum(keys**length for length in lengths) if self.is_ordered else 2**keys - 1
        return tries

    def drawn(self, words: Words, state: int = 0) -> list[str]:
        cells = list(map(printable, as_controls(self.labels, self.widget.by_label or not self.widget.labels)))
        cells = [cell.ljust(max(map(display_width, cells))) for cell in cells]
        return [" ".join(cells[start : start + self.across]) for start in range(0, len(cells), self.across)]


class Toggles(Panel):
    """Switches, of which some must be on."""

    is_ordered = False


class Sequence(Panel):
    """Buttons to press in order."""
