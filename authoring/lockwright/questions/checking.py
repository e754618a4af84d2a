"""Whether a question can be asked on a card and marked, and how much of a card it takes."""

import math
import re

from lockwright.findings import Phrase
from lockwright.questions.boxes import boxes_of
from lockwright.questions.question import Blank, CannotUse, Question
from lockwright.questions.rich import as_plain_text
from lockwright.runtime.answers.marking import Box, spelling_of
from lockwright.runtime.answers.quantities import quantity
from lockwright.source.disk.files import Unusable
from lockwright.source.formulas.latex import BadFormula
from lockwright.source.media.assets import recognise

MOST_CHOICES = 10  # since each has a digit of its own
MOST_BLANKS = 8
MOST_WORDS_TYPED = 8
MOST_LETTERS_TYPED = 70
# Lines of a card, and letters in a line: in a type that is easy to read, and in the smallest that is printed.
EASY_LINES = 19
EASY_LETTERS = 29
MOST_LINES = 29
MOST_LETTERS = 41
LONGEST_WORD = 34
LINES_OF_A_PICTURE = 13


def check_question(question: Question, thousands: str) -> None:
    """Raises CannotUse, with the reason, if the question cannot be asked and marked."""
    if not question.text.strip():
        raise CannotUse(Phrase("it has no text"))
    try:
        for text in (*printed_texts(question), question.hint, question.explanation):
            as_plain_text(text)
    except BadFormula as fault:
        raise CannotUse(Phrase("this formula cannot be set: {problem}", problem=fault.problem)) from None
    if question.blanks and (question.choices or question.pairs):
        raise CannotUse(Phrase("it has both choices and an answer to type"))
    if question.pairs:
        _check_pairs(question)
    elif question.choices:
        _check_choices(question)
    elif not question.blanks or not all(blank.answer and all(blank.answer) for blank in question.blanks):
        raise CannotUse(Phrase("it has no answer"))
    if len(question.blanks) > MOST_BLANKS:
        raise CannotUse(Phrase("it has more than {most} gaps or parts", most=MOST_BLANKS))
    for blank, box in zip(question.blanks, boxes_of(question, thousands), strict=True):
        _check_blank(blank, box, thousands)


def check_size(question: Question) -> None:
    """Raises CannotUse if it cannot be printed on one card."""
    try:
        if question.picture:
            recognise(question.picture, "image")
    except Unusable as fault:
        raise CannotUse(Phrase("its picture {problem}", problem=fault.problem)) from None
    words = (word for text in printed_texts(question) for word in as_plain_text(text).split())
    lines = lines_of(question, MOST_LETTERS) + LINES_OF_A_PICTURE * bool(question.picture)
    if lines > MOST_LINES or any(len(word.strip("_.…-")) > LONGEST_WORD for word in words):
        raise CannotUse(Phrase("it is too long for a card"))


def printed_texts(question: Question) -> list[str]:
    """Returns the question's text, and each of its choices and things to match."""
    choices = question.partners if question.pairs else [choice.text for choice in question.choices]
    return [question.text, *(pair[0] for pair in question.pairs), *choices]


def lines_of(question: Question, letters: int) -> float:
    """Returns about how many lines it takes, if so many letters fit into one."""
    lines = 0.6 + 1.9 * len(question.blanks)
    for text in printed_texts(question):
        lines += 0.25 + 0.6 * ("\\frac" in text) + 0.6 * text.count("|\n")
        lines += sum(math.ceil((len(line) + 3) / letters) for line in as_plain_text(text).split("\n"))
    return lines


def _check_pairs(question: Question) -> None:
    if any(len(pair) != 2 or not all(pair) for pair in question.pairs) or len(question.partners) < 2:
        raise CannotUse(Phrase("it needs two whole pairs or more"))
    if len({left for left, _ in question.pairs}) < len(question.pairs):
        raise CannotUse(Phrase("one of its things is to be matched twice"))
    if len(question.partners) > MOST_CHOICES:
        raise CannotUse(Phrase("it has more than {most} choices", most=MOST_CHOICES))


def _check_choices(question: Question) -> None:
    choices = question.choices
    right = question.right_choices
    if not all(choice.text.strip() for choice in choices):
        raise CannotUse(Phrase("one of its choices is empty"))
    if not right:
        raise CannotUse(Phrase("no right answer is marked"))
    if len(choices) > MOST_CHOICES:
        raise CannotUse(Phrase("it has more than {most} choices", most=MOST_CHOICES))
    if question.asked == "order":
        if [choice.place for choice in right] != list(range(1, len(right) + 1)) or len(right) < 2:
            raise CannotUse(Phrase("its places must run 1, 2, 3 and so on"))
    elif len(right) == len(choices):
        raise CannotUse(Phrase("it has no wrong choice"))
    texts = [as_plain_text(choice.text) for choice in choices]
    if any(texts.count(as_plain_text(choice.text)) > 1 for choice in right):
        raise CannotUse(Phrase("the same answer is marked both right and wrong"))


def _check_blank(blank: Blank, box: Box, thousands: str) -> None:
    first = box.right[0]
    shortest = min(blank.answer, key=len)
    if len(re.findall(r"[^\W\d]{2,}", shortest)) > MOST_WORDS_TYPED or len(shortest) > MOST_LETTERS_TYPED:
        raise CannotUse(Phrase("its answer is too long to be typed and marked"))
    spellings = {spelling_of(known.text, known.form) for known in box.right}
    if not all(spellings):
        raise CannotUse(Phrase("its answer cannot be typed"))
    if any(spelling_of(mistake.answer, first.form) in spellings for mistake in blank.mistakes):
        raise CannotUse(Phrase("the same answer is marked both right and wrong"))
    within = quantity(blank.within, thousands) if blank.within else 0
    if within is None or within < 0 or (blank.within and first.form != "amount"):
        raise CannotUse(Phrase("only a number can have a tolerance, which is a number too"))
