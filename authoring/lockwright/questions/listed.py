"""A list as it was read. Each of its lines or cells ends up in one place: in a question, left out, or skipped."""

import contextlib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.findings import Phrase
from lockwright.questions.checking import check_question, check_size
from lockwright.questions.question import CannotUse, Question
from lockwright.runtime.answers.quantities import thousands_in
from lockwright.source.formulas.latex import BadFormula

MOST_QUESTIONS = 500
MOST_LEFT_OUT = 2000
Place = Hashable  # a line's number, or a cell's row and column


class TooMany(Exception):
    """The list has more questions than can be read."""


class Doubt(Exception):
    """Two readings fit the list. `readings` has each value of the option that settles it, with what that means."""

    def __init__(self, option: str, line: int, question: Phrase, readings: dict[str, Phrase]) -> None:
        self.option = option
        self.line = line
        self.question = question
        self.readings = readings


@dataclass(frozen=True)
class Settings:
    """What the teacher has said about her list."""

    language: str = "en"
    answers: str = ""  # what a column of answers holds: "from-0", "from-1", "letters" or "text"
    commas: str = ""  # what they mean in an answer: "either", "all" or "phrase"
    header: str = ""  # whether the first row is one: "yes" or "no"
    folder: Path | None = None  # in which its pictures lie

    @property
    def thousands(self) -> str:
        return thousands_in(self.language)


@dataclass
class LeftOut:
    """A question that cannot be used, with why, and with as much of it as could be read."""

    line: int
    why: Phrase
    draft: Question | None = None  # what was read of it, for the teacher to mend


@dataclass
class Skipped:
    """A line that is no part of any question, such as a title."""

    line: int
    text: str


@dataclass
class Listed:
    """The questions of a list, and what has become of all its other lines."""

    settings: Settings = field(default_factory=Settings)
    questions: list[Question] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    accounted: Counter[Place] = field(default_factory=Counter)  # how often each line or cell has been given a place
    _met: int = 0  # questions, of which some may have been left out

    def leave_out(self, line: int, why: Phrase, places: Iterable[Place], draft: Question | None = None) -> None:
        self.accounted.update(set(places))
        self.left_out.append(LeftOut(line, why, draft))
        if len(self.left_out) > MOST_LEFT_OUT:
            raise TooMany

    def skip(self, line: int, text: str, places: Iterable[Place]) -> None:
        self.accounted.update(set(places))
        self.skipped.append(Skipped(line, " ".join(text.split())))

    @contextlib.contextmanager
    def reading(self, line: int, places: Iterable[Place], number: str = "") -> Iterator[Question]:
        """Yields a question to fill in from these places. It is then listed whole, or left out whole."""
        self._met += 1
        question = Question(number=number or str(self._met), line=line)
        try:
            try:
                yield question
            except BadFormula as fault:
                raise CannotUse(Phrase("this formula cannot be set: {problem}", problem=fault.problem)) from None
            check_question(question, self.settings.thousands)
            check_size(question)
        except CannotUse as refusal:
            self.leave_out(line, refusal.why, places, question if question.text else None)
        else:
            self.accounted.update(set(places))
            self.questions.append(question)
        if len(self.questions) > MOST_QUESTIONS:
            raise TooMany

    def close(self, places: Mapping[Place, int]) -> None:
        """Ends the reading of a list that has these places, each with its line. None of them may go unmentioned."""
        for line in sorted({line for place, line in places.items() if place not in self.accounted}):
            own = [place for place in places if places[place] == line and place not in self.accounted]
            self.leave_out(line, Phrase("this belongs to no question"), own)
        self.left_out.sort(key=lambda each: each.line)
        self.skipped.sort(key=lambda each: each.line)
        self._tell_numbers_apart()

    def _tell_numbers_apart(self) -> None:
        """Makes the questions' numbers distinct.

        Where the numbers start again in each section, question 3 of the second section becomes 2.3.
        """
        drafts = [each.draft for each in self.left_out if each.draft]
        questions = sorted([*self.questions, *drafts], key=lambda each: each.line)
        if len({each.number for each in questions}) == len(questions):
            return
        section = 1
        seen = set[str]()
        for question in questions:
            if question.number in seen:
                section = section + 1
                seen = set()
            seen.add(question.number)
            question.number = f"{section}.{question.number}"
