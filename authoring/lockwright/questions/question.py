"""One question, whatever it was read from. Its texts are in the markup of a source, and its answers are plain."""

from dataclasses import dataclass, field
from typing import Literal

from lockwright.findings import Phrase
from lockwright.source.model import question as source

Asked = Literal["choices", "typed", "order", "match"]


class CannotUse(Exception):
    """A question cannot be asked on a card. `why` is for the teacher."""

    def __init__(self, why: Phrase) -> None:
        self.why = why


@dataclass
class Choice:
    """One of a question's choices."""

    text: str
    right: bool = False
    letter: str = ""
    place: int = 0  # from 1, if the choices are to be put in order


@dataclass
class Mistake:
    """A wrong answer that the teacher expects, and what the app says to it."""

    answer: str
    says: str = ""


@dataclass
class Blank:
    """One answer that pupils type."""

    answer: list[str] = field(default_factory=list)  # each is right
    label: str = ""
    within: str = ""
    capitals: bool = False
    any_order: bool = False
    mistakes: list[Mistake] = field(default_factory=list)


@dataclass
class Question:
    """A question, with its choices, its pairs to match or its answers to type."""

    text: str = ""
    number: str = ""  # in the teacher's own list
    line: int = 0
    choices: list[Choice] = field(default_factory=list)  # in the order of print
    pairs: list[list[str]] = field(default_factory=list)  # its choices are then partners of nothing
    blanks: list[Blank] = field(default_factory=list)
    hint: str = ""
    explanation: str = ""
    picture: bytes = b""
    alt: str = ""

    @property
    def asked(self) -> Asked:
        if self.pairs:
            return "match"
        if any(choice.place for choice in self.choices):
            return "order"
        return "choices" if self.choices else "typed"

    @property
    def right_choices(self) -> list[Choice]:
        """The right choices, in the order in which pupils must give them."""
        if self.asked == "order":
            return sorted((choice for choice in self.choices if choice.place), key=lambda choice: choice.place)
        return [choice for choice in self.choices if choice.right]

    @property
    def partners(self) -> list[str]:
        """Returns all that the things of a match can be matched with."""
        return list(dict.fromkeys([*(right for _, right in self.pairs), *(choice.text for choice in self.choices)]))


def as_data(question: Question) -> dict[str, object]:
    """Returns the question as it is written on a card in a source. Its picture is the card's own."""
    data: dict[str, object] = {"number": question.number, "text": question.text}
    data["choices"] = [
        _filled({"letter": each.letter, "text": each.text, "right": each.right, "place": each.place})
        for each in question.choices
    ]
    data["pairs"] = question.pairs
    blanks = [_blank_as_data(blank) for blank in question.blanks]
    data |= blanks[0] if len(blanks) == 1 else {"parts": blanks}
    return _filled(data | {"hint": question.hint, "explanation": question.explanation})


def _blank_as_data(blank: Blank) -> dict[str, object]:
    data: dict[str, object] = {"label": blank.label, "answer": blank.answer, "within": blank.within}
    data |= {"capitals": blank.capitals, "any-order": blank.any_order}
    return _filled(data | {"mistakes": [_filled(vars(mistake)) for mistake in blank.mistakes]})


def _filled(data: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in data.items() if value}


def from_source(written: source.CardQuestion) -> Question:
    """Returns the question that a card has.

    Its texts stay the source's own values, which know where they are written.
    """
    own = [written] if written.answer else []
    return Question(
        text=written.text,
        number=str(written.number),
        choices=[Choice(each.text, each.right, str(each.letter or ""), each.place or 0) for each in written.choices],
        pairs=[list(pair) for pair in written.pairs],
        blanks=[_blank_from_source(blank) for blank in (*own, *written.parts)],
        hint=written.hint or "",
        explanation=written.explanation or "",
    )


def _blank_from_source(written: source.Blank) -> Blank:
    return Blank(
        answer=list(map(str, written.answer)),
        label=str(written.label or ""),
        within=str(written.within or ""),
        capitals=written.capitals,
        any_order=written.any_order,
        mistakes=[Mistake(str(each.answer), each.says or "") for each in written.mistakes],
    )
