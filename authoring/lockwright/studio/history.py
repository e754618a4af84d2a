"""Undo and redo. Each tab goes back through its own edits, and leaves everybody else's as they are."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from lockwright.editing.files import Change

MOST_STEPS = 500


@dataclass
class UndoStep:
    """One change that a tab can undo."""

    change: Change  # never to the lock file, since a download may write that at any time
    group: str = ""  # steps of one group, such as the letters of a word, are undone together
    renamed: tuple[str, str] | None = None  # the lock file has to follow that

    @property
    def reversed(self) -> "UndoStep":
        return UndoStep(self.change.undone, renamed=self.renamed and (self.renamed[1], self.renamed[0]))


class History:
    """The steps that each tab can undo and redo."""

    def __init__(self) -> None:
        self.steps: dict[str, dict[str, list[UndoStep]]] = {"undo": defaultdict(list), "redo": defaultdict(list)}

    def record(self, tab: str, step: UndoStep) -> None:
        done = self.steps["undo"][tab]
        last = done[-1] if done and step.group and done[-1].group == step.group else None
        if last and all(last.change.after.get(path, data) == data for path, data in step.change.before.items()):
            step = UndoStep(done.pop().change.then(step.change), step.group, step.renamed or last.renamed)
        done[:] = [*done[-MOST_STEPS:], step]
        self.steps["redo"][tab] = []

    def before_group(self, tab: str, group: str) -> dict[Path, bytes | None]:
        """Returns the files that a tab's last step has changed, as they were before, if it is of this group."""
        done = self.steps["undo"][tab]
        return done[-1].change.before if done and group and done[-1].group == group else {}

    def next(self, tab: str, way: str) -> UndoStep | None:
        """Returns what going this way would do."""
        steps = self.steps[way][tab]
        return steps[-1].reversed if steps else None

    def went(self, tab: str, way: str, made: UndoStep) -> None:
        self.steps[way][tab].pop()
        self.steps["redo" if way == "undo" else "undo"][tab].append(made)

    def tabs_that_can(self, way: str) -> list[str]:
        """Returns the tabs that have a step to "undo", or to "redo"."""
        return [tab for tab, steps in self.steps[way].items() if steps]
