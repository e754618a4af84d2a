"""What Moodle's two formats share: answers that earn a share of the marks, and texts that may be HTML."""

import base64
import binascii
import re
from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import NamedTuple
from urllib.parse import unquote

from lockwright.findings import Phrase
from lockwright.questions.question import CannotUse, Question
from lockwright.questions.wording import Html


class Answer(NamedTuple):
    text: str
    percent: float
    within: str = ""


def from_html(html: str, question: Question | None = None, files: Mapping[str, str] | None = None) -> str:
    """Only a `question`'s own text may have a picture. `files` are in base64, by name."""
    read = Html(html)
    if read.fault:
        raise CannotUse(read.fault)
    if read.pictures[1:] or (read.pictures and question is None):
        raise CannotUse(Phrase("it has more than one picture") if question else Phrase("an answer has a picture"))
    for address, alt in read.pictures:
        assert question
        name = unquote(address.partition("?")[0].rpartition("/")[2]) if address.startswith("@@PLUGINFILE@@") else ""
        data = address.partition(";base64,")[2] if address.startswith("data:") else (files or {}).get(name, "")
        try:
            question.picture, question.alt = base64.b64decode(data), alt
        except binascii.Error:
            question.picture = b""
        if not question.picture:
            raise CannotUse(Phrase("its picture is not in the file"))
    return read.text


def mark_choices(question: Question, answers: list[Answer], has_several: bool) -> None:
    """Where one is to be picked, a choice that earns only some marks is wrong."""
    right = [answer for answer in answers if (answer.percent > 0 if has_several else answer.percent >= 100)]
    question.right = [answer.text for answer in right]
    question.wrong = [answer.text for answer in answers if answer not in right]
    if right[1:] and not has_several:
        raise CannotUse(Phrase("any one of several choices is right, and a lock takes one code"))
    if right and not question.wrong:
        raise CannotUse(Phrase("it has no wrong choice"))


def mark_words(question: Question, answers: list[Answer]) -> None:
    """A star stands for anything at all. In `2*3` it can also be typed as it stands."""
    right = [answer.text for answer in answers if answer.percent >= 100]
    wildcard = re.compile(r"^\*|(?<!\\)\*$|[^\W\d]{2}\*|(?<!\\)\*[^\W\d]{2}")
    question.kind, question.right = "word", [text.replace("\\*", "*") for text in right if not wildcard.search(text)]
    if set(map(str.casefold, right)) & {answer.text.casefold() for answer in answers if answer.percent < 100}:
        raise CannotUse(Phrase("the same answer is marked both right and wrong"))
    if right and not question.right:
        raise CannotUse(Phrase("its answer has a wildcard"))


def decimal_of(text: str) -> Decimal:
    try:
        number = Decimal(text.strip().replace(",", "."))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or abs(number.adjusted()) > 60:
        raise CannotUse(Phrase("its answer is not a number"))
    return number


def mark_numbers(question: Question, answers: list[Answer]) -> None:
    right = [answer for answer in answers if answer.percent >= 100]
    tolerances = {decimal_of(answer.within or "0") for answer in right}
    if len(tolerances) > 1:
        raise CannotUse(Phrase("its answers have different tolerances"))
    question.kind, question.right = "number", [f"{decimal_of(answer.text):f}" for answer in right]
    question.within = "".join(f"{within:f}" for within in tolerances if within)
    question.has_points = True
