"""Wheels, each turned to one of its labels."""

import math
from collections.abc import Iterator

from lockwright.runtime.text.phrases import Phrase, count
from lockwright.runtime.text.plain import printable
from lockwright.runtime.widgets.kind import Fault, NoAnswer, WidgetKind
from lockwright.runtime.widgets.positions import as_controls, positions_in
from lockwright.runtime.words import Words


class Dials(WidgetKind):
    """The controls of `kind: dials`."""

    def complete(self) -> Iterator[Fault]:
        dials = self.widget.dials
        names = self.widget.names
        if not dials or min(map(len, dials)) < 2:
            hint = Phrase("write `dials: [[N, E, S, W], [1, 2, 3]]`")
            yield Fault("dials", Phrase("each dial needs a list of two labels or more"), hint)
        if names and len(names) != len(dials):
            message = Phrase(
                "there are {names} for {dials}", names=count(len(names), "name"), dials=count(len(dials), "dial")
            )
            yield Fault("names", message, Phrase("give one name for each dial"))

    def canonical(self, typed: str) -> str:
        dials = self.widget.dials
        is_run_together = len(dials) > 1 and len(typed) == len(dials) and typed.isalnum()
        if is_run_together and all(len(label) == 1 for dial in dials for label in dial):
            positions = positions_in(" ".join(typed), dials, by_label=True)
        else:
            positions = positions_in(typed, dials, self.widget.by_label)
        if len(positions) < len(self.widget.dials):
            raise NoAnswer
        return " ".join(map(str, positions))

    def how_to_answer(self, written: list[str]) -> Phrase:
        dials = len(self.widget.dials)
        example = " ".join(written) if len(written) == dials else self.example
        return Phrase(
            "give one position or label for each of the {dials} dials, in one value: `{example}`",
            dials=dials,
            example=example,
        )

    def labels_in(self, answer: str) -> list[str]:
        return [dial[int(word) - 1] for dial, word in zip(self.widget.dials, answer.split(), strict=True)]

    def possible_answers(self, answer: str) -> float:
        return math.prod(map(len, self.widget.dials))

    def drawn(self, words: Words, state: int = 0) -> list[str]:
        lines = []
        for number, dial in enumerate(self.widget.dials, 1):
            name = self.widget.names[number - 1] if self.widget.names else words("dial", number=number)
            lines.append(printable("  ".join([name, *as_controls(dial, self.widget.by_label)])))
        return lines

    @property
    def example(self) -> str:
        return " ".join(dial[0] if self.widget.by_label else "1" for dial in self.widget.dials)
