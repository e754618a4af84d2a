"""A question as a row of the studio's table: its data, what pupils will see, and what is accepted."""

import base64
import binascii
import re
from dataclasses import asdict

from pydantic import Field

from lockwright.editing import CannotEdit
from lockwright.findings import Phrase
from lockwright.puzzles.wording import PuzzleWording, puzzle_words
from lockwright.questions.boxes import boxes_of
from lockwright.questions.checking import check_question, check_size
from lockwright.questions.entries import printed
from lockwright.questions.question import CannotUse, Question
from lockwright.questions.rich import FORMULA, compiled
from lockwright.questions.showing import accepted, advice_on, kind_of
from lockwright.runtime.answers.marking import mark
from lockwright.runtime.answers.quantities import thousands_in
from lockwright.runtime.shape import KeyedData, from_data
from lockwright.runtime.text.emphasis import runs
from lockwright.source.disk.records import JsonRecord
from lockwright.studio.messages import QuestionRow, QuestionView

_MARKUP = re.compile(rf"(?s)(?P<kept>\{{\$.*?\$\}}|\{{\{{|\}}\}})|{FORMULA.pattern.removeprefix('(?s)')}|[{{}}]")


class Trying(JsonRecord):
    """A question as it stands in the table, and what the teacher has typed to try it."""

    question: KeyedData
    language: str = "en"
    is_lenient: bool = False
    typed: list[str] = Field(default_factory=list)


def data_of(question: Question) -> KeyedData:
    """Returns a question as plain data for the page."""
    return asdict(question) | {"picture": base64.b64encode(question.picture).decode()}


def question_of(data: KeyedData) -> Question:
    """Returns the question that the teacher has typed into the table. Raises Damaged and CannotEdit."""
    question = from_data(Question, {key: value for key, value in data.items() if key != "picture"})
    try:
        question.picture = base64.b64decode(str(data.get("picture", "")))
    except (binascii.Error, ValueError):
        raise CannotEdit(Phrase("That picture cannot be read.")) from None
    question.number = question.number.strip()
    question.text, question.hint, question.explanation = map(
        _as_markup, (question.text, question.hint, question.explanation)
    )
    question.pairs = [list(map(_as_markup, pair)) for pair in question.pairs if any(pair)]
    question.choices = [choice for choice in question.choices if choice.text.strip()]
    for choice in question.choices:
        choice.text = _as_markup(choice.text)
    for blank in question.blanks:
        blank.answer = [answer.strip() for answer in blank.answer if answer.strip()]
        blank.within = blank.within.strip()
        blank.mistakes = [mistake for mistake in blank.mistakes if mistake.answer.strip()]
        for mistake in blank.mistakes:
            mistake.says = _as_markup(mistake.says)
    return question


def _as_markup(typed: str) -> str:
    r"""Returns a typed text in the markup of a source.

    A teacher types a brace as a brace, and may put a formula between \( and \).
    """

    def mended(found: re.Match[str]) -> str:
        latex = next(filter(None, found.groups()[1:]), None)
        return found["kept"] or (f"{{${latex}$}}" if latex else found[0] * 2)

    return _MARKUP.sub(mended, typed.rstrip().lstrip("\n"))


def fault_of(question: Question, language: str) -> Phrase:
    """Returns why a question cannot be used, or an empty phrase if it can."""
    try:
        check_question(question, thousands_in(language))
        check_size(question)
    except CannotUse as refusal:
        return refusal.why
    return Phrase()


def view_of(question: Question, language: str, is_lenient: bool, typed: list[str] | None = None) -> QuestionView:
    """Returns what the table shows of a question. `marks` has the result of each answer that the teacher has tried."""
    if fault := fault_of(question, language):
        return QuestionView(fault=fault)
    thousands = thousands_in(language)
    entries = printed(question, "", thousands, PuzzleWording(puzzle_words(language), str, {}, {})).entries
    boxes = boxes_of(question, thousands)
    tried = zip(boxes, typed or (), strict=False)
    return QuestionView(
        kind=kind_of(question, thousands),
        lines=[{"style": each.style, "is_right": each.is_right, "runs": _runs_of(each.text)} for each in entries],
        boxes=[{"label": box.label, "accepted": accepted(box, thousands, is_lenient)} for box in boxes],
        marks=[mark(box, answer, thousands, is_lenient)._asdict() if answer.strip() else None for box, answer in tried],
        advice=advice_on(question),
    )


def _runs_of(text: str) -> list[tuple[str, str]]:
    return [(run.text, run.style) for run in runs(compiled(text))]


def row_of(question: Question, language: str, is_lenient: bool = False) -> QuestionRow:
    """Returns a question's row in the table."""
    return QuestionRow(question=data_of(question), view=view_of(question, language, is_lenient))
