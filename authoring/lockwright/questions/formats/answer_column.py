"""What a column of right answers means. That is decided once, from all of its rows."""

import re
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.questions.formats.pointing import positions_by_text
from lockwright.questions.listed import Doubt
from lockwright.questions.ordering import LETTERS

WAYS_TO_NAME_A_CHOICE = {
    "letters": Phrase("the letter of the right choice"),
    "from-1": Phrase("the number of the right choice, where the first is 1"),
    "from-0": Phrase("the number of the right choice, where the first is 0"),
    "text": Phrase("the right choice itself"),
}
_NAMES_A_COLUMN = r"(?i)(option|choice|answer|opci[oó]n|respuesta|réponse|antwort|op)[ _]?(?=[a-j0-9]\b)"


class Row(NamedTuple):
    """One question's choices, and what each column that may name the right one has for it."""

    line: int
    options: list[str]  # with an empty one for each empty cell
    answers: list[str]  # one for each column of answers


def positions(answer: str, options: list[str], reading: str) -> list[int]:
    """Returns the positions of the choices that an answer names under this reading, or none if the reading does not
    fit.
    """
    if reading == "text":
        return [position for position in positions_by_text(answer, options) if options[position]]
    first = 1 if reading == "from-1" else 0
    labels = list(LETTERS) if reading == "letters" else [str(number + first) for number in range(len(options))]
    bare = re.sub(_NAMES_A_COLUMN, "", answer).casefold().strip("[]().,' ")
    led = re.fullmatch(r"(?s)([a-j])[.):] +(.+)", bare)
    if led and reading == "letters":
        return [each for each in positions(led[1], options, reading) if positions_by_text(led[2], options) == [each]]
    # A spreadsheet may have made 1.3 of `1,3`.
    words = re.split(r"""[\s,;.&|/'"]+(?:and )?""", re.sub(r"^([0-9])\.0$", r"\1", bare))
    if reading == "letters" and len(words) == 1 and not positions_by_text(answer, options):
        words = list(bare)
    named = [labels.index(word) for word in words if word in labels]
    fits = len(set(named)) == len(words) and all(each < len(options) and options[each] for each in named)
    return named if fits else []


def reading_of(rows: list[Row], column: int, stated: str) -> list[str]:
    """Returns the readings that fit this column best and that disagree with each other. One, if it is clear."""
    answered = [row for row in rows if row.answers[column] and any(row.options)]
    read = {
        each: [positions(row.answers[column], row.options, each) for row in answered] for each in WAYS_TO_NAME_A_CHOICE
    }
    if stated and any(read[stated]):
        return [stated]
    best = max(WAYS_TO_NAME_A_CHOICE, key=lambda each: sum(map(bool, read[each])))
    fitting = sum(map(bool, read[best]))

    def is_a_rival(other: str) -> bool:
        pairs = list(zip(read[best], read[other], strict=True))
        disagrees = any(own and theirs and own != theirs for own, theirs in pairs)
        explains_more = any(theirs and not own for own, theirs in pairs)
        is_as_good = sum(map(bool, read[other])) == fitting
        return disagrees and (is_as_good or (explains_more and 2 * sum(map(bool, read[other])) >= fitting))

    return [best, *filter(is_a_rival, WAYS_TO_NAME_A_CHOICE)] if fitting else []


def decide(rows: list[Row], stated: str) -> list[str]:
    """Returns the reading of each column of answers, or "" for one that cannot be read. Raises Doubt."""
    columns = range(len(rows[0].answers)) if rows else ()
    readings = [reading_of(rows, column, stated) for column in columns]
    if any(len(each) == 1 for each in readings) or not any(readings):
        return [each[0] if len(each) == 1 else "" for each in readings]
    column = next(column for column in columns if readings[column])
    doubtful = next(
        row
        for row in rows
        if len({tuple(positions(row.answers[column], row.options, each)) for each in readings[column]} - {()}) > 1
    )
    question = Phrase("what does “{answer}” mean in the column of right answers?", answer=doubtful.answers[column])
    raise Doubt(
        "answers",
        doubtful.line,
        question,
        {each: _with_its_choice(each, doubtful, column) for each in readings[column]},
    )


def _with_its_choice(reading: str, row: Row, column: int) -> Phrase:
    named = [row.options[each][:40] for each in positions(row.answers[column], row.options, reading)]
    return (
        WAYS_TO_NAME_A_CHOICE[reading] + Phrase(" ({choice})", choice=", ".join(named))
        if named
        else WAYS_TO_NAME_A_CHOICE[reading]
    )
