"""Making a new source from a teacher's questions. It never overwrites a file."""

import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lockwright.lessons.plot import Plot, Wishes
from lockwright.lessons.story import Story
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.recording import record_numbers
from lockwright.pipeline.starting.sources import create, laid_out
from lockwright.questions.question import Question
from lockwright.source.yaml.writing import as_text


class Composed(NamedTuple):
    """A lesson that has been written and checked, with how long it is likely to take."""

    checked: Checked
    minutes: int  # that it is likely to take
    allowed: int

    @property
    def is_too_long(self) -> bool:
        return self.minutes > self.allowed + 2

    @property
    def is_too_short(self) -> bool:
        return self.minutes < self.allowed * 0.7


def compose(questions: list[Question], folder: Path, story: Story, wishes: Wishes) -> Composed:
    """Writes a new lesson into a folder, and checks it."""
    plot = Plot(questions, story, replace(wishes, seed=wishes.seed or str(random.randrange(1, 100_000))))
    lesson = plot.lesson()
    file = folder / "scenario.yaml"
    for card in lesson.source["cards"].values():
        for key in [key for key, value in card.items() if not value or (key, value) == ("type", "other")]:
            del card[key]
    files = {folder / path: data for path, data in lesson.files.items()} | {file: laid_out(as_text(lesson.source))}
    create(folder, files)
    checked = check(file, Options())
    record_numbers(checked, is_printed=False)
    return Composed(checked, lesson.minutes, plot.allowed)
