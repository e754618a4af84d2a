"""How a puzzle's answer is entered: as a code, on a machine's controls, or by taking the card of that number."""

import contextlib
from dataclasses import dataclass

from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.widget import Widget


def _without_separators(text: str) -> str:
    return "".join(fold(text).replace(",", " ").split())


@dataclass(frozen=True)
class AnswerInput:
    """The code card, the machine or the riddle that takes one solution's answer."""

    is_code: bool
    is_riddle: bool
    widget: Widget | None
    written: list[str]  # the answers that the designer has typed

    def entered(self, answer: str) -> str:
        """Returns an answer in the form in which it is compared, or "" if it cannot be entered."""
        if self.is_riddle:
            return (answer.lstrip("0") or answer).upper()
        controls = controls_of(self.widget)
        spellings = [answer]
        if not controls.takes_figures:
            # Dials and buttons take a character each, unless the designer has spaced the answer otherwise.
            as_written = [each for each in self.written if _without_separators(each) == _without_separators(answer)]
            spellings = [" ".join(answer.replace(" ", "")), answer, *as_written]
            if " " in answer:
                spellings.insert(0, answer)
        for spelling in spellings:
            with contextlib.suppress(NoAnswer):
                return controls.canonical(spelling)
        return ""

    def characters_of(self, typed: str) -> str:
        """Returns the characters that the pieces must give for this typed answer."""
        if controls_of(self.widget).takes_words:
            return self.entered(typed).upper()
        if self.is_code and self.entered(typed):
            typed = self.entered(typed)
        return "".join(typed.split())

    def accepts(self, found: str, typed: str) -> bool:
        """Whether the answer that the pieces give opens it. With no `typed` answer, any does."""
        accepted = {self.entered(answer) for answer in (typed, *self.written)} - {""}
        return not typed or self.entered(found) in accepted

    def shows(self, found: str) -> bool:
        """Whether a machine that is answered by its labels shows this answer when it opens. Any other one does."""
        if not (self.widget and self.widget.by_label):
            return True
        entered = self.entered(found)
        shown = controls_of(self.widget).spoken(entered) if entered else ""
        return _without_separators(shown) == _without_separators(found)

    @property
    def is_spaced(self) -> bool:
        """Whether an answer names several buttons or dials, with spaces between them."""
        return bool(self.widget and (self.widget.dials or controls_of(self.widget).is_pressed))

    @property
    def counts_controls(self) -> bool:
        """Whether the answer is of positions, though the controls are labelled. No piece tells players that."""
        widget = self.widget
        return bool(widget and (widget.dials or widget.labels) and not widget.by_label)
