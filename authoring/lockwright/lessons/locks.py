"""Questions as the keys to locks: grouped so that guessing does not pay, and shared over cards so that they fit."""

import math
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random
from typing import Literal

from lockwright.puzzles.kinds.words import letters_of
from lockwright.puzzles.telling import puzzle_words
from lockwright.questions import Question
from lockwright.questions.wording import as_read

LIKELY_ANSWERS = 60  # that a lock is to have at least
_MINUTES = {"choice": 1.0, "true-false": 0.6, "word": 1.2, "number": 1.8, "match": 0.6}
_LINES_ON_A_CARD = 17
_MOST_TYPED = 6  # answers in several words, each with a lock of its own


@dataclass
class Lock:
    form: Literal["quiz", "words", "typed", "lights", "jugs", "rings"]
    questions: list[Question] = field(default_factory=list)

    @property
    def minutes(self) -> float:
        return 0.7 + sum(_MINUTES[question.kind] for question in self.questions) if self.questions else 3

    @property
    def cards(self) -> int:
        """The fewest over which an even share of its questions fits."""
        number = len(self.questions)
        for cards in range(math.ceil(number / (2 if self.form == "quiz" else 3)), number):
            ends = [number * n // cards for n in range(cards + 1)]
            if all(sum(map(_lines, self.questions[start:end])) <= _LINES_ON_A_CARD for start, end in pairwise(ends)):
                return cards
        return number


def _lines(question: Question) -> float:
    texts = [question.text, *question.wrong, *question.right]
    lines = sum(math.ceil(len(line) / 28) + 0.3 + ("\\" in line) for text in texts for line in text.split("\n"))
    return math.inf if question.picture else lines


def likely_answers(questions: list[Question]) -> int:
    return math.prod(math.comb(len(each.right) + len(each.wrong), len(each.right)) for each in questions)


def locks_for(questions: list[Question], language: str, chance: Random) -> list[Lock]:
    questions = chance.sample(questions, len(questions))
    words = {each.right[0].casefold(): each for each in questions if _fits_a_crossword(each)}
    crossword = list(words.values()) if len(words) > 2 else []
    typed = [each for each in questions if each.kind in ("word", "number") and each not in crossword]
    choices = [each for question in questions for each in _as_choices(question, language, chance)]
    if len(phrases := [each for each in typed if each.kind == "word"]) > _MOST_TYPED:
        typed = [each for each in typed if each not in phrases]
        choices += [_among_others(each, phrases, chance) for each in phrases]
        typed += [each for each in choices if not each.wrong]
        choices = [each for each in choices if each.wrong]
    groups = math.ceil(len(crossword) / 5)
    locks = [Lock("quiz", group) for group in _grouped(choices)]
    locks += [Lock("words", crossword[n::groups]) for n in range(groups)]
    locks += [Lock("typed", [each]) for each in typed]
    return chance.sample(locks, len(locks))


def _fits_a_crossword(question: Question) -> bool:
    if question.kind != "word" or question.picture or question.right[1:] or len(question.text) > 150:
        return False
    word = question.right[0]
    return (
        bool(re.fullmatch(r"[A-Za-zÀ-ÖØ-öø-ÿ -]+", word))
        and 3 <= len(letters_of(word)) <= 13
        and not set(word) & set("ßÆæØøÐðÞþ")
    )


def _as_choices(question: Question, language: str, chance: Random) -> list[Question]:
    """A match is a question for each of its pairs."""
    if question.kind == "true-false":
        words = dict(zip(("true", "false"), puzzle_words(language)["lesson_truth"].split(","), strict=True))
        return [replace(question, right=[words[question.right[0]]], wrong=[words[question.wrong[0]]])]
    asked = [replace(question, text=f"{question.text}\n{left}", right=[right]) for left, right in question.pairs]
    return [_among_others(each, asked, chance) for each in asked] or ([question] if question.kind == "choice" else [])


def _among_others(question: Question, fellows: list[Question], chance: Random) -> Question:
    """With the answers to other questions as its wrong choices."""
    right = {as_read(text).casefold() for each in fellows if each.text == question.text for text in each.right}
    others = {
        each.right[0].casefold(): each.right[0] for each in fellows if as_read(each.right[0]).casefold() not in right
    }
    wrong = chance.sample(list(others.values()), min(3, len(others)))
    return replace(question, right=question.right[: 1 if wrong else None], wrong=wrong)


def _grouped(questions: list[Question]) -> list[list[Question]]:
    """As many groups as can each have enough likely answers. Each question joins the group that has fewest so far."""
    ordered = sorted(questions, key=lambda each: -likely_answers([each]))
    for number in range(len(questions) // 2, 1, -1):
        groups: list[list[Question]] = [[] for _ in range(number)]
        for question in ordered:
            min(groups, key=likely_answers).append(question)
        if min(map(likely_answers, groups)) >= LIKELY_ANSWERS:
            return groups
    return [questions] if questions else []
