"""One question, whatever it was read from. A right answer is never guessed: what is not sure is left out, with why."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from lockwright.findings import Phrase
from lockwright.questions.wording import as_read
from lockwright.runtime.answers.quantities import quantity
from lockwright.runtime.answers.spelling import letters_and_signs
from lockwright.source.disk.files import Unusable
from lockwright.source.formulas.latex import BadFormula
from lockwright.source.media.assets import recognise

MOST_QUESTIONS = 500
MOST_CHOICES, LONGEST, LONGEST_WORD = 10, 760, 34  # what one card can hold
Kind = Literal["choice", "true-false", "word", "number", "match"]
_TRUTH = {"true": "true vrai wahr richtig verdadero", "false": "false faux falsch falso"}
_NUMBER = r"[-−+]?(?!0[0-9])[0-9]+(?:[.,' \u00a0\u202f][0-9]+)*"
_BY_LETTER = re.compile(
    r"(?i:both |neither |only |options? |answers? )?\(?[A-D]\)?(,| and| or| nor| et| und| y| &) \(?[A-E]\)?( only)?\.?"
)


class CannotUse(Exception):
    def __init__(self, why: Phrase) -> None:
        self.why = why


class TooMany(Exception):
    pass


@dataclass
class Question:
    """Its texts are plain, but for formulas, which stand between \\( and \\)."""

    text: str
    line: int
    right: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    within: str = ""
    pairs: list[list[str]] = field(default_factory=list)
    kind: Kind = "choice"
    picture: bytes = b""
    alt: str = ""
    has_points: bool = False  # its numbers have decimal points, whatever the language

    def as_json(self) -> dict[str, Any]:
        data = {"kind": self.kind, "text": as_read(self.text), "line": self.line}
        data |= {"right": list(map(as_read, self.right)), "wrong": list(map(as_read, self.wrong))}
        data |= {"within": float(self.within.replace(",", "."))} if self.within else {}
        return data | ({"pairs": [list(map(as_read, pair)) for pair in self.pairs]} if self.pairs else {})


@dataclass
class LeftOut:
    line: int
    why: Phrase
    draft: Question | None = None  # what was read of it, for the teacher to mend


@dataclass
class Listed:
    questions: list[Question] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)

    def leave_out(self, line: int, why: Phrase, draft: Question | None = None) -> None:
        self.left_out.append(LeftOut(line, why, draft))
        if len(self.left_out) > 4 * MOST_QUESTIONS:
            raise TooMany

    @contextlib.contextmanager
    def reading(self, line: int) -> Iterator[Question]:
        """A question to fill in. It is then listed, or left out."""
        draft = Question("", line)
        try:
            yield draft
            self.questions.append(settled(draft))
        except CannotUse as refusal:
            self.leave_out(line, refusal.why, draft if draft.text else None)
        if len(self.questions) > MOST_QUESTIONS:
            raise TooMany

    def as_json(self) -> dict[str, Any]:
        left_out = [{"line": each.line, "why": each.why} for each in sorted(self.left_out, key=lambda each: each.line)]
        return {"format": 1, "questions": [each.as_json() for each in self.questions], "left_out": left_out}


def truth_of(text: str) -> str:
    return next((truth for truth, words in _TRUTH.items() if text.casefold().rstrip(".") in words.split()), "")


def _tidied(texts: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (text.strip() for text in texts))))


def settled(draft: Question) -> Question:
    """With its kind. A reader sets `kind` only where its format says that it is a word or a number."""
    question = replace(draft, text=draft.text.strip(), right=_tidied(draft.right), wrong=_tidied(draft.wrong))
    right, wrong = question.right, question.wrong
    if not question.text:
        raise CannotUse(Phrase("it has no text"))
    if not (right or question.pairs):
        raise CannotUse(Phrase("no right answer is marked") if wrong else Phrase("it has no answer"))
    is_vocabulary = question.kind == "word" or (not wrong and " " not in question.text)
    truths = [] if is_vocabulary else [truth_of(text) for text in (*right, *wrong)]
    if question.pairs:
        question.kind = "match"
    elif len(right) == 1 and truths in (["true"], ["false"], ["true", "false"], ["false", "true"]):
        question.kind, question.right, question.wrong = "true-false", truths[:1], list(_TRUTH.keys() - truths[:1])
    elif wrong:
        question.kind = "choice"
    elif question.kind not in ("word", "number"):
        is_number = all(re.fullmatch(_NUMBER, text) and _is_a_quantity(text) for text in right)
        question.kind = "number" if is_number else "word"
    _check(question)
    return question


def _is_a_quantity(text: str) -> bool:
    return any(quantity(text, thousands) is not None for thousands in ",. ")


def _check(question: Question) -> None:
    choices = [*question.right, *question.wrong]
    try:
        texts = [
            as_read(text) for text in (question.text, *choices, *(side for pair in question.pairs for side in pair))
        ]
        if question.picture:
            recognise(question.picture, "image")
    except BadFormula as fault:
        raise CannotUse(Phrase("this formula cannot be set: {problem}", problem=fault.problem)) from None
    except Unusable as fault:
        raise CannotUse(Phrase("its picture {problem}", problem=fault.problem)) from None
    if set(question.right) & set(question.wrong):
        raise CannotUse(Phrase("the same answer is marked both right and wrong"))
    if question.kind == "choice" and any(_BY_LETTER.fullmatch(text) for text in choices):
        raise CannotUse(Phrase("a choice names others by their letters, and a card has none"))
    if question.kind == "choice" and len(choices) > MOST_CHOICES:
        raise CannotUse(Phrase("it has more than {most} choices", most=MOST_CHOICES))
    if question.kind == "match" and (
        len({right for _, right in question.pairs}) < 2 or not all(map(all, question.pairs))
    ):
        raise CannotUse(Phrase("it needs two whole pairs or more"))
    if question.kind == "number" and not all(map(_is_a_quantity, filter(None, [*question.right, question.within]))):
        raise CannotUse(Phrase("its answer is not a number"))
    if question.within and (question.kind != "number" or not re.fullmatch(r"[0-9]*[.,]?[0-9]+", question.within)):
        raise CannotUse(Phrase("only a number can have a tolerance, which is a number too"))
    if question.kind == "word" and not all(letters_and_signs(as_read(text), ",") for text in question.right):
        raise CannotUse(Phrase("its answer cannot be typed"))
    shown = texts[: 1 + len(choices)] if question.wrong else texts[:1]
    size = sum(len(text) + 22 * (1 + text.count("\n")) for text in shown) + 300 * bool(question.picture)
    if size > LONGEST or any(len(word) > LONGEST_WORD for text in shown for word in text.split()):
        raise CannotUse(Phrase("it is too long for a card"))
