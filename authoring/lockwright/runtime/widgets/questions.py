"""A form with a box for each answer to a lock's questions. A few choices are entered as one code instead."""

import math
import re
from itertools import accumulate, pairwise

from lockwright.runtime.answers.marking import Mark, mark
from lockwright.runtime.limits import MOST_ANSWER_CHARACTERS, MOST_CODE_DIGITS
from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.text.plain import plain_digits
from lockwright.runtime.widgets.kind import NoAnswer, WidgetKind
from lockwright.runtime.words import Words

BETWEEN_BOXES = " | "


class Questions(WidgetKind):
    """The controls of `kind: questions`."""

    asks_questions = True

    @property
    def is_a_code(self) -> bool:
        answers = [box.right[0] for box in self.widget.boxes]
        return (
            all(each.form == "digits" for each in answers)
            and sum(len(each.text) for each in answers) <= MOST_CODE_DIGITS
        )

    def answers_in(self, typed: str) -> list[str]:
        """Returns what was typed for each box. Raises NoAnswer if a box has been left empty."""
        boxes = self.widget.boxes
        if self.is_a_code:
            digits = re.sub(r"[\s|,]", "", plain_digits(typed))
            ends = list(accumulate((len(box.right[0].text) for box in boxes), initial=0))
            if not re.fullmatch(f"[0-9]{{{ends[-1]}}}", digits):
                raise NoAnswer
            return [digits[start:end] for start, end in pairwise(ends)]
        separator = next((each for each in ("|", ";", ", ") if each in typed), "|")
        answers = [
            " ".join(each.split())[:MOST_ANSWER_CHARACTERS]
            for each in (typed.split(separator) if boxes[1:] else [typed])
        ]
        if len(answers) != len(boxes) or not all(answers):
            raise NoAnswer
        return answers

    def marks(self, typed: str) -> list[Mark]:
        """Marks the answer in each box. Raises NoAnswer."""
        widget = self.widget
        answers = zip(widget.boxes, self.answers_in(typed), strict=True)
        return [mark(box, answer, widget.thousands, widget.near) for box, answer in answers]

    def joined(self, answers: list[str]) -> str:
        if self.is_a_code:
            return "".join(answers)
        return BETWEEN_BOXES.join(answer.replace("|", "∣") for answer in answers)

    def canonical(self, typed: str) -> str:
        """Returns the answers with each right one spelt as the teacher spelt it, and each other as it was typed."""
        marked = zip(self.widget.boxes, self.answers_in(typed), self.marks(typed), strict=True)
        return self.joined([box.right[0].text if each.result == "right" else own for box, own, each in marked])

    def how_to_answer(self, written: list[str]) -> Phrase:
        return Phrase("give an answer to each of its questions, with `|` between them")

    def possible_answers(self, answer: str) -> float:
        return 10 ** len(answer) if self.is_a_code else math.inf

    def drawn(self, words: Words, state: int = 0) -> list[str]:
        boxes = [] if self.is_a_code else self.widget.boxes
        return [" ".join(filter(None, [f"{box.question}.", box.label, box.unit and f"({box.unit})"])) for box in boxes]

    @property
    def prompt(self) -> str:
        return "enter_digits" if self.is_a_code else "enter_questions"

    @property
    def example(self) -> str:
        return "123" if self.is_a_code else BETWEEN_BOXES.join("…" for _ in self.widget.boxes)
