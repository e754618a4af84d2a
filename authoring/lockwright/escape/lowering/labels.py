"""Answers to a machine whose controls have labels. Where those are numbers, `4` may be a label or a position."""

from dataclasses import replace

from lockwright.findings import Findings, Phrase
from lockwright.runtime.text.plain import fold, plain_digits
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.widget import Widget
from lockwright.source.model import escape as source
from lockwright.source.model.widgets import Labelled
from lockwright.source.yaml.nodes import Scalar

RULE = "position-or-label"


def is_answered_by_label(widget: Widget, machine: source.CardOrButton, owner: str, findings: Findings) -> bool:
    """Decides once for all of a machine's answers, and reports one that could be read both ways.

    A puzzle gives what the controls show. So does an answer with a number that is no position, such as 0.
    """
    if not (isinstance(machine.widget, Labelled) and (widget.dials or widget.labels)):
        return False
    if machine.widget.by:
        return machine.widget.by == "label"
    if any(solution.puzzle for solution in machine.solutions):
        return True
    parts: list[source.Solution | source.Reply] = [*machine.solutions, *machine.replies]
    doubtful = [answer for part in parts for answer in part.answer if _has_two_readings(widget, answer)]
    if not doubtful or RULE in map(fold, machine.allow):
        return False
    if any(_has_a_number_that_is_no_position(widget, answer) for answer in doubtful):
        return True
    written = doubtful[0]
    shown = controls_of(widget).spoken(controls_of(widget).canonical(written))
    message = Phrase(
        "`{written}` may be these labels, or the positions that are labelled `{shown}`", written=written, shown=shown
    )
    hint = Phrase("add `by: label` to the widget if it is what the controls show, or `by: position` if it counts them")
    findings.add(RULE, written.span, message, hint, [owner])
    return False


def _has_two_readings(widget: Widget, answer: Scalar) -> bool:
    try:
        return controls_of(widget).canonical(answer) != controls_of(replace(widget, by_label=True)).canonical(answer)
    except NoAnswer:
        return False


def _has_a_number_that_is_no_position(widget: Widget, answer: Scalar) -> bool:
    words = plain_digits(answer).replace(",", " ").split()
    controls = widget.dials or [widget.labels] * len(words)
    return any(
        word.isdecimal() and not 1 <= int(word[:9]) <= len(labels)
        for word, labels in zip(words, controls, strict=False)
    )
