"""The order and the letters of a question's choices."""

import hashlib
import re

from lockwright.findings import Phrase
from lockwright.questions.question import CannotUse, Question
from lockwright.questions.rich import as_plain_text
from lockwright.questions.truth import is_true_or_false

LETTERS = "abcdefghijklmnopqrstuvwxyz"
# These matter only for a list that gives no order, such as a sheet with the columns Answer and Wrong.
_OF_THE_OTHERS = re.compile(
    r"(?i)\b(above|of these|these (choices|answers|options)|ci-dessus|ces réponses|précédent|oben|obigen|genannten"
    r"|anteriores|precedenti)"
)
_BY_LETTER = re.compile(r"(?i)(?<![\w'’-])\(?[a-e]\)?(,| and| or| nor| et| ou| und| oder| y| &) \(?[b-e]\b(?![\w'’-])")


def shuffled(count: int, seed: str) -> list[int]:
    """Returns the numbers below `count`, in an order that this seed gives on every machine."""
    return sorted(range(count), key=lambda number: hashlib.sha256(f"{seed} {number}".encode()).digest())


def give_letters(question: Question, are_capitals: bool = False) -> None:
    """Gives the choices letters.

    That is done where their order is the teacher's, so that one can speak of the others.
    """
    if not is_true_or_false(question):
        for choice, letter in zip(question.choices, LETTERS, strict=False):
            choice.letter = letter.upper() if are_capitals else letter


def refers_to_others(question: Question) -> bool:
    """Whether a choice speaks of the others, as "all of the above" does, so that their order must stay."""
    return any(_OF_THE_OTHERS.search(each.text) or _BY_LETTER.search(each.text) for each in question.choices)


def hide_the_right_choices(question: Question) -> None:
    """Moves the right choices in among the wrong ones, for a list that names them first. Raises CannotUse."""
    if is_true_or_false(question):
        question.choices.sort(key=lambda choice: choice.text.casefold(), reverse=True)  # true comes first
        return
    if any(_BY_LETTER.search(as_plain_text(choice.text)) for choice in question.choices):
        raise CannotUse(Phrase("a choice names others by their letters, and the list gives them none"))
    last = [choice for choice in question.choices if _OF_THE_OTHERS.search(choice.text)]
    right = [choice for choice in question.choices if choice.right and choice not in last]
    choices = [choice for choice in question.choices if not choice.right and choice not in last]
    places = shuffled(len(right) + len(choices), f"{question.number} {question.text}")[: len(right)]
    for place, choice in zip(sorted(places), right, strict=True):
        choices.insert(place, choice)
    question.choices = choices + last


def mix_up_an_order(question: Question) -> None:
    """Shuffles things that are listed in their right order."""
    order = shuffled(len(question.choices), question.text)
    order = order[1:] + order[:1] if order == sorted(order) else order
    question.choices = [question.choices[position] for position in order]
