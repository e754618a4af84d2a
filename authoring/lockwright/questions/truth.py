"""True and false, in the words of each language that Lockwright knows."""

import re

from lockwright.questions.question import Choice, Question
from lockwright.questions.rich import as_plain_text

_PAIRS = {"en": ("True", "False"), "fr": ("Vrai", "Faux"), "de": ("Richtig", "Falsch"), "es": ("Verdadero", "Falso")}
_SPELLINGS = [*_PAIRS.values(), ("Wahr", "Falsch"), ("Vero", "Falso")]
ASKS_FOR_TRUTH = re.compile(
    r"(?i)\b(true|vrai|richtig|wahr|verdadero|vero|[tvrw]) ?(/|or|ou|oder|o|-) ?(false|faux|falsch|falso|f)\b"
)


def truth_of(text: str) -> bool | None:
    """Returns what a word such as "True" or "Faux" says, or None for any other text."""
    word = text.strip().rstrip(".!").capitalize()
    return next((word == pair[0] for pair in _SPELLINGS if word in pair), None)


def truth_of_letter(text: str) -> bool | None:
    """Returns what a letter such as T or F stands for, or None for any other text."""
    return {"T": True, "V": True, "R": True, "W": True, "F": False}.get(text.strip().rstrip(".").upper())


def truth_choices(is_true: bool, language: str, near: str = "") -> list[Choice]:
    """Returns the two choices, in the words that the text `near` uses, or else in those of the game's language."""
    words = set(re.findall(r"\w+", near.title()))
    usual = _PAIRS.get(language.partition("-")[0], _PAIRS["en"])
    pair = max([usual, *_SPELLINGS], key=lambda each: len(words & set(each)))
    return [Choice(pair[0], is_true), Choice(pair[1], not is_true)]


def is_true_or_false(question: Question) -> bool:
    """Whether a question's two choices are true and false."""
    truths = [truth_of(as_plain_text(choice.text)) for choice in question.choices]
    return question.asked == "choices" and truths in ([True, False], [False, True])
