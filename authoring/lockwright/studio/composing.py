"""From my questions: a list as a table that the teacher corrects, and the game that is made of its rows."""

import tempfile
from pathlib import Path

from pydantic import Field

from lockwright.editing import CannotEdit
from lockwright.findings import Findings, Phrase, Refused
from lockwright.lessons.plot import MOST_USED, Wishes
from lockwright.lessons.story import Story, read_story, story_folders
from lockwright.pipeline.starting.composing import compose
from lockwright.publishing.pages import data_url
from lockwright.questions.listed import Doubt, Settings
from lockwright.questions.question import Question
from lockwright.questions.reading import read_questions
from lockwright.runtime.shape import KeyedData
from lockwright.source.disk.records import JsonRecord
from lockwright.studio.messages import LessonMade, QuestionRow, QuestionTable, QuestionView, Stories, StoryOffered
from lockwright.studio.question_rows import data_of, fault_of, question_of, row_of
from lockwright.studio.workshop import Workshop


class Composing(JsonRecord):
    """A request to make a lesson of these questions."""

    story: str
    language: str = "en"
    minutes: int | None = None
    is_lenient: bool = False
    may_cut: bool = False
    questions: list[KeyedData] = Field(default_factory=list)


def table_of(data: bytes, settings: Settings) -> QuestionTable:
    """Returns the rows of a list, and what was skipped.

    If two readings fit the list, it is the question to ask instead.
    """
    with tempfile.TemporaryDirectory(prefix="lockwright-") as scratch:
        (file := Path(scratch, "questions.xlsx" if data.startswith(b"PK") else "questions")).write_bytes(data)
        try:
            listed = read_questions(file, settings, Findings())
        except Doubt as doubt:
            return QuestionTable(rows=[], skipped=[], doubt=vars(doubt))
    rows = [row_of(question, settings.language) for question in listed.questions]
    for each in listed.left_out:
        rows.append(
            QuestionRow(question=data_of(each.draft or Question(line=each.line)), view=QuestionView(fault=each.why))
        )
    rows.sort(key=lambda row: row.question["line"])
    return QuestionTable(rows=rows, skipped=list(map(vars, listed.skipped)))


def _stories(workshop: Workshop) -> dict[str, Path]:
    return story_folders(workshop.folder / "stories")


def offer(workshop: Workshop, language: str) -> Stories:
    """Returns the stories that are told in this language. One that cannot be read is listed with why."""
    stories = []
    for name, folder in _stories(workshop).items():
        try:
            story = read_story(folder)
            title = story.telling(language).title
            stories.append(StoryOffered(name=name, title=title, ages=story.written.ages, cover=_cover(story)))
        except Refused as refused:
            stories.append(StoryOffered(name=name, title=name, problem=refused.findings[0].message))
    return Stories(stories=stories, most=MOST_USED)


def _cover(story: Story) -> str:
    file = story.picture("cover")
    return data_url(file.name, file.read_bytes())


def make(workshop: Workshop, asked: Composing) -> LessonMade:
    """Makes a lesson. Returns the new game or else, by position, why rows cannot be used."""
    questions = list(map(question_of, asked.questions))
    numbers = [question.number for question in questions]
    faults = {position: fault_of(question, asked.language) for position, question in enumerate(questions)}
    for position, number in enumerate(numbers):
        if not number or number in numbers[:position]:
            faults[position] = faults[position] or Phrase("it needs a number of its own")
    if any(faults.values()):
        return LessonMade(faults={position: fault for position, fault in faults.items() if fault})
    stories = _stories(workshop)
    if asked.story not in stories or not 1 <= len(questions) <= MOST_USED:
        raise CannotEdit(Phrase("Choose a story, and from 1 to {most_used} questions.", most_used=MOST_USED))
    story = read_story(stories[asked.story])
    folder = workshop.place_for(story.telling(asked.language).title)
    minutes = asked.minutes and max(5, min(240, asked.minutes))
    made = compose(questions, folder, story, Wishes(asked.language, minutes, "", asked.is_lenient, asked.may_cut))
    misfits = made.is_too_long or made.is_too_short
    return LessonMade(game=workshop.open(made.checked.file), minutes=made.minutes if misfits else None)
