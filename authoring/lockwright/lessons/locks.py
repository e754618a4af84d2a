"""Questions as the keys to locks: grouped so that guessing does not pay, and shared over cards so that they fit."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from lockwright.questions.checking import EASY_LETTERS, EASY_LINES, lines_of
from lockwright.questions.entries import by_number
from lockwright.questions.question import Question

LIKELY_ANSWERS = 60  # that a lock of choices is to have at least, so that it is not guessed
# of one lock
USUAL_QUESTIONS = 3
MOST_QUESTIONS = 5
MOST_ON_A_CARD = 3
ENOUGH_LOCKS = 10  # beyond this, each lock gets more questions


@dataclass
class QuestionGroup:
    """The questions that one lock asks, and the cards that they are spread over."""

    form: Literal["questions", "lights", "jugs", "rings"]
    questions: list[Question] = field(default_factory=list)

    @property
    def minutes(self) -> float:
        return 0.7 + sum(map(_minutes_for, self.questions)) if self.questions else 3

    @property
    def cards(self) -> list[list[Question]]:
        """Returns its questions in their order, shared evenly over the fewest cards on which they are easy to read."""
        for cards in range(1, len(self.questions)):
            shares = _shared(self.questions, cards)
            if all(map(fit_on_one_card, shares)):
                return shares
        return [[question] for question in self.questions]


def fit_on_one_card(questions: list[Question]) -> bool:
    """Whether they can share a card. A question that has a picture shares with none."""
    lines = sum(lines_of(question, EASY_LETTERS) for question in questions)
    lines += 2 * any(question.choices for question in questions)
    is_pictured = any(question.picture for question in questions)
    return len(questions) == 1 or (len(questions) <= MOST_ON_A_CARD and lines <= EASY_LINES and not is_pictured)


def _minutes_for(question: Question) -> float:
    if question.asked == "typed":
        return sum(1.6 if any(map(str.isdecimal, blank.answer[0])) else 1 for blank in question.blanks)
    return 0.6 if len(question.choices) == 2 else max(1, 0.5 * len(question.pairs), 0.4 * len(question.right_choices))


def _shared(questions: list[Question], shares: int) -> list[list[Question]]:
    ends = [len(questions) * share // shares for share in range(shares + 1)]
    return [questions[start:end] for start, end in pairwise(ends)]


def likely_answers(questions: list[Question]) -> int:
    """Returns how many sets of answers a team that only guesses would choose among."""
    return math.prod(map(_likely_answers_to, questions))


def _likely_answers_to(question: Question) -> int:
    if question.pairs:
        return math.perm(len(question.partners), min(len(question.pairs), len(question.partners)))
    ways = math.perm if question.asked == "order" else math.comb
    return ways(len(question.choices), len(question.right_choices))


def locks_for(questions: list[Question]) -> list[QuestionGroup]:
    """Groups the questions into locks, in the teacher's order as far as choices and typed answers can be kept apart."""
    size = max(USUAL_QUESTIONS, min(MOST_QUESTIONS, math.ceil(len(questions) / ENOUGH_LOCKS)))
    typed = [each for each in questions if each.asked == "typed"]
    groups = _shared(typed, math.ceil(len(typed) / size)) if typed else []
    groups += _grouped([each for each in questions if each.asked != "typed"], size)
    locks = [QuestionGroup("questions", sorted(group, key=by_number)) for group in groups]
    return sorted(locks, key=lambda lock: by_number(lock.questions[0]))


def _grouped(questions: list[Question], size: int) -> list[list[Question]]:
    """Returns as many runs of about this size as can each have enough likely answers."""
    for number in range(math.ceil(len(questions) / size), 1, -1):
        groups = _shared(questions, number)
        if min(map(likely_answers, groups)) >= LIKELY_ANSWERS or len(questions) / number >= 6:
            return groups
    return [questions] if questions else []
