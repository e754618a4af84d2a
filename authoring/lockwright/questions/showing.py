"""What pupils will see of a question, and what is accepted: for the studio's table, `--dry-run` and the key."""

import re

from lockwright.findings import Phrase, listing
from lockwright.questions.boxes import boxes_of
from lockwright.questions.listed import Listed
from lockwright.questions.question import Question
from lockwright.questions.rich import as_plain_text
from lockwright.questions.truth import is_true_or_false, truth_of
from lockwright.runtime.answers.marking import Box, ListedAnswer, amount_of, time_of
from lockwright.runtime.answers.quantities import as_text
from lockwright.runtime.text.phrases import joined

_SPEAKS_OF_A_PICTURE = re.compile(
    r"(?i)\b(the|this) (diagram|picture|figure|graph|map|image|photo)\b|\bshown (above|below)\b|\b(le schéma|la figure"
    r"|l['’]image|der abbildung|dem bild|la figura|la imagen)\b"
)


def kind_of(question: Question, thousands: str) -> str:
    """Returns the word for a question's kind, such as "true-false" or "number"."""
    if question.asked != "typed":
        return "true-false" if is_true_or_false(question) else question.asked.removesuffix("s")
    forms = {box.right[0].form for box in boxes_of(question, thousands)}
    return "number" if forms <= {"amount", "time"} else "word"


def line_of(box: Box) -> str:
    """Returns the place for a typed answer, as a card has it."""
    before, after = (box.unit, "") if box.is_unit_first else ("", box.unit)
    return " ".join(filter(None, [box.label, before, "________", after]))


def accepted(box: Box, thousands: str, is_lenient: bool = False) -> Phrase:
    """Returns what opens the lock, in a few words."""
    spellings = dict.fromkeys(text for known in box.right for text in _spellings(known, box, thousands))
    answers = listing(spellings, "or", most=12)
    form = box.right[0].form
    notes = [Phrase("give or take {within}", within=box.within)] if box.within else []
    if form == "formula":
        notes.append(Phrase("capitals count"))
    elif form == "list":
        notes.append(Phrase("in any order"))
    if form in ("words", "list") and is_lenient:
        notes.append(Phrase("or a near spelling"))
    if box.wrong:
        notes.append(Phrase("never {answers}", answers=listing((known.text for known in box.wrong), "or", most=6)))
    return joined("; ", [answers, *notes])


def _spellings(known: ListedAnswer, box: Box, thousands: str) -> list[str]:
    if known.form == "time" and (time := time_of(known.text)) and time[2]:
        hour, minute, half = time
        return [f"{hour}:{minute:02}", f"{hour % 12 + (12 if half == 'p' else 0)}:{minute:02}", known.text]
    if known.form == "amount" and (amount := amount_of(known.text, thousands)) and amount.unit == box.unit:
        number = known.text.replace(amount.unit, "").strip() if amount.unit else known.text
        # 2,500 is written out, so that the teacher sees which of its two meanings it has.
        plainly = [as_text(amount.value)] if re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}", number) else []
        return [number, *plainly, known.text]
    return [known.text]


def advice_on(question: Question) -> Phrase:
    """Returns something that the teacher should look at, though the question can be used."""
    if not question.picture and _SPEAKS_OF_A_PICTURE.search(question.text):
        return Phrase("it speaks of a picture, and the list has none for it")
    return Phrase()


def question_as_json(question: Question, thousands: str) -> dict[str, object]:
    """Returns a question as the JSON of `compose --dry-run` gives it."""
    kind = kind_of(question, thousands)
    boxes = boxes_of(question, thousands)
    right = [as_plain_text(choice.text) for choice in question.right_choices]
    wrong = [as_plain_text(choice.text) for choice in question.choices if choice not in question.right_choices]
    if kind == "true-false":
        right, wrong = ([str(truth_of(texts[0])).lower()] for texts in (right, wrong))
    elif len(boxes) == 1:
        right = question.blanks[0].answer
        wrong = [mistake.answer for mistake in question.blanks[0].mistakes]
    elif boxes:
        right = [blank.answer[0] for blank in question.blanks]
    data: dict[str, object] = {"kind": kind, "text": as_plain_text(question.text), "line": question.line}
    data |= {"right": right, "wrong": wrong, "number": question.number, "asked": question.asked}
    optional = {
        "unit": boxes[0].unit if len(boxes) == 1 else "",
        "within": float(boxes[0].within) if len(boxes) == 1 and boxes[0].within else 0,
        "pairs": [list(map(as_plain_text, pair)) for pair in question.pairs],
        "choices": [{"letter": each.letter, "text": as_plain_text(each.text)} for each in question.choices],
        "parts": [_part_as_json(box) for box in boxes] if boxes[1:] else [],
        "hint": as_plain_text(question.hint),
        "explanation": as_plain_text(question.explanation),
        "picture": bool(question.picture),
    }
    return data | {key: value for key, value in optional.items() if value}


def _part_as_json(box: Box) -> dict[str, object]:
    return {"label": box.label, "right": [known.text for known in box.right], "unit": box.unit}


def list_as_json(listed: Listed) -> dict[str, object]:
    """Returns a whole list as the JSON of `compose --dry-run` gives it."""
    return {
        "format": 1,
        "questions": [question_as_json(each, listed.settings.thousands) for each in listed.questions],
        "left_out": [{"line": each.line, "why": each.why} for each in listed.left_out],
        "skipped": [{"line": each.line, "text": each.text} for each in listed.skipped],
    }
