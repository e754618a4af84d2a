"""Which of a typed question's choices its answer names: by letter, or by spelling one out."""

import re
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.questions.answers import ASKS_FOR_AN_ORDER
from lockwright.questions.question import CannotUse, Question
from lockwright.questions.rich import as_plain_text
from lockwright.questions.truth import truth_of, truth_of_letter

_ASKS_FOR_ALL = re.compile(
    r"(?i)\b(all|two|three|both|tou(s|tes)|deux|alle|zwei|tod[ao]s|dos)\b|\bwhich (of \w+ )?are\b"
)
UNCLEAR_CHOICE = Phrase("it is not clear which choice is right")


class Readings(NamedTuple):
    """The positions of the choices that an answer names, in its own order."""

    by_letter: list[int]
    by_text: list[int]
    remark: str = ""  # that follows the letter


def readings_of(answer: str, letters: list[str], texts: list[str]) -> Readings:
    """Returns the choices that an answer names if it is read as letters, and if it is read as their texts."""
    answer = re.sub(r"(?i)^(options?|choices?) +|\s*[(\[][0-9]+ (marks?|points?)[)\]]", "", answer).strip()
    by_text = positions_by_text(answer, texts)
    words = [
        word
        for word in re.split(r"[\s,;&/+()→>.–-]+", answer.casefold())
        if word not in ("", "and", "et", "und", "y", "then")
    ]
    if (
        len(words) == 1
        and len(set(words[0])) == len(words[0])
        and not by_text
        and answer.isalpha()
        and not answer.istitle()
    ):
        words = list(words[0])  # BDAC
    if words and set(words) <= set(letters) and len(set(words)) == len(words):
        return Readings([letters.index(word) for word in words], by_text)
    led = re.fullmatch(r"(?s)\(?([a-zA-Z0-9])(?:\s*[).:,]\s*|\s+[-–—]\s+|\s+(?=\())(.+)", answer)
    if by_text or not led or led[1].casefold() not in letters:
        return Readings([], by_text)
    position = letters.index(led[1].casefold())
    spelt = positions_by_text(led[2].strip("()"), texts)
    if spelt:
        return Readings([position] if spelt == [position] else [], [])
    names_another = re.search(r"(?:^|[\s,;])\(?[a-j]\)|^[a-jA-J]\b[,.]?(\s|$)", led[2])
    return Readings([] if names_another else [position], [], led[2])


def positions_by_text(answer: str, texts: list[str]) -> list[int]:
    """Returns the position of the one choice that is spelt like the answer, or of several if the answer is a list of
    them.
    """

    def one(said: str) -> int | None:
        truth = truth_of(said) if len(said) > 1 else truth_of_letter(said)
        for is_it in (
            lambda text: text == said,
            lambda text: text.casefold().rstrip(".") == said.casefold().rstrip("."),
            lambda text: truth is not None and truth == truth_of(text),
        ):
            if found := [position for position, text in enumerate(texts) if is_it(" ".join(text.split()))]:
                return found[0] if len(found) == 1 else None
        return None

    answer = " ".join(answer.split())
    if (whole := one(answer)) is not None:
        return [whole]
    several = [one(item) for item in re.split(r"[,;|] *| and | et | und | *[<>→] *", answer)]
    positions = [position for position in several if position is not None]
    return positions if len(set(positions)) == len(several) else []


def mark_choices(question: Question, positions: list[int]) -> None:
    """Marks these choices as right, or as to be put in this order. Raises CannotUse."""
    asked = as_plain_text(question.text)
    is_ascending = positions == sorted(positions)
    names_all = len(positions) == len(question.choices)
    wants_an_order = bool(ASKS_FOR_AN_ORDER.search(asked)) and "any order" not in asked
    if len(positions) > 1 and (
        (names_all and not is_ascending) or (wants_an_order and (names_all or not is_ascending))
    ):
        for place, position in enumerate(positions, 1):
            question.choices[position].place = place
        return
    if len(positions) > 1 and (wants_an_order or not is_ascending) and not _ASKS_FOR_ALL.search(asked):
        raise CannotUse(Phrase("it is not clear whether the order of its answers matters"))
    for position in positions:
        question.choices[position].right = True
