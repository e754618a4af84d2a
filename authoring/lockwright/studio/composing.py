"""From my questions: a list as a table that the teacher corrects, and the game that is made of its rows."""

import base64
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.editing import CannotEdit
from lockwright.findings import Findings, Phrase, Refused
from lockwright.lessons.plot import MOST_USED
from lockwright.lessons.story import Story, read_story, story_folders
from lockwright.pipeline.starting.composing import compose
from lockwright.publishing.pages import data_url
from lockwright.questions import Question, read_questions
from lockwright.questions.question import CannotUse, Kind, settled
from lockwright.studio.workshop import Workshop

PAIR = " → "


@dataclass
class Row:
    """Answers stand one to a line, and a pair has an arrow between its sides."""

    text: str
    right: str = ""
    wrong: str = ""
    within: str = ""
    kind: Kind = "choice"
    picture: str = ""  # in base 64
    alt: str = ""
    has_points: bool = False
    line: int = 0
    why: str = ""  # it was left out

    @staticmethod
    def of(question: Question, why: str = "") -> "Row":
        return Row(
            question.text,
            right=_one_to_a_line([*question.right, *map(PAIR.join, question.pairs)]),
            wrong=_one_to_a_line(question.wrong),
            within=question.within,
            kind=question.kind,
            picture=base64.b64encode(question.picture).decode(),
            alt=question.alt,
            has_points=question.has_points,
            line=question.line,
            why=why,
        )

    def question(self) -> Question:
        """Raises CannotUse."""
        draft = Question(self.text, self.line, self.right.split("\n"), self.wrong.split("\n"), self.within.strip())
        if self.kind == "match":
            draft.pairs = [[side.strip() for side in line.split("→")] for line in draft.right if line.strip()]
            if any(len(pair) != 2 for pair in draft.pairs):
                raise CannotUse(Phrase("each pair needs exactly one →, between its two sides"))
            draft.right = []
        draft.kind = "word" if self.kind == "word" else "number" if draft.within else "choice"
        draft.picture, draft.alt, draft.has_points = base64.b64decode(self.picture), self.alt, self.has_points
        return settled(draft)


def _one_to_a_line(answers: list[str]) -> str:
    return "\n".join(answer.replace("\n", " ") for answer in answers)


@dataclass
class Composing:
    story: str
    language: str = "en"
    minutes: int | None = None
    rows: list[Row] = field(default_factory=list)


def rows_of(data: bytes) -> list[Row]:
    with tempfile.TemporaryDirectory(prefix="lockwright-") as scratch:
        (file := Path(scratch, "questions")).write_bytes(data)
        listed = read_questions(file, Findings())
    left_out = [Row.of(each.draft or Question("", each.line), each.why) for each in listed.left_out]
    return sorted([*map(Row.of, listed.questions), *left_out], key=lambda row: row.line)


def _stories(workshop: Workshop) -> dict[str, Path]:
    return story_folders(workshop.folder / "stories")


def offer(workshop: Workshop, language: str) -> dict[str, object]:
    """The stories that are told in this language. One that cannot be read is listed with why."""
    stories = []
    for name, folder in _stories(workshop).items():
        try:
            story = read_story(folder)
            stories.append({"name": name, "title": story.telling(language).title, "ages": story.written.ages})
            stories[-1]["cover"] = _cover(story)
        except Refused as refused:
            stories.append({"name": name, "title": name, "problem": refused.findings[0].message})
    return {"stories": stories, "most": MOST_USED}


def _cover(story: Story) -> str:
    file = story.picture("cover")
    return data_url(file.name, file.read_bytes())


def make(workshop: Workshop, asked: Composing) -> dict[str, object]:
    """The new game; or else, by position, why rows cannot be used."""
    questions, faults = [], dict[int, Phrase]()
    for position, row in enumerate(asked.rows):
        try:
            questions.append(row.question())
        except CannotUse as refusal:
            faults[position] = refusal.why
    if faults:
        return {"faults": faults}
    stories = _stories(workshop)
    if asked.story not in stories or not 1 <= len(questions) <= MOST_USED:
        raise CannotEdit(f"Choose a story, and from 1 to {MOST_USED} questions.")
    story = read_story(stories[asked.story])
    folder = workshop.place_for(story.telling(asked.language).title)
    minutes = asked.minutes and max(5, min(240, asked.minutes))
    made = compose(questions, folder, story, asked.language, minutes, None)
    misfits = made.is_too_long or made.is_too_short
    return {"game": workshop.open(made.checked.file), "minutes": made.minutes if misfits else None}
