"""Widgets and the answers that they take."""

import re
from collections.abc import Iterable

from lockwright.findings import Findings, count, listing
from lockwright.runtime.adventure import Puzzle, Step, Widget
from lockwright.runtime.answers import NoAnswer, canonical, controls
from lockwright.runtime.text import fold, plain_digits
from lockwright.source import escape as source
from lockwright.source.nodes import Items, Scalar

_KEYS = {"toggles": ("rows", "columns", "labels"), "sequence": ("rows", "columns", "labels"), "dials": ("dials",)}


def lower_widget(written: source.Widget | None, owner: str, findings: Findings) -> Widget | None:
    """None if it is too faulty for answers to be checked against it."""
    if written is None:
        return Widget()
    before = len(findings)
    kind, labels = written.kind, [str(label) for label in written.labels]

    def fault(key: str, message: str, hint: str) -> None:
        findings.add("schema", written.where(key), message, hint, [owner])

    if written.origin.broken:
        return None
    for key in ("rows", "columns", "labels", "dials"):
        if written.has(key) and key not in _KEYS.get(kind, ()):
            fault(key, f"a widget of kind `{kind}` has no `{key}`", "remove it, or change the widget's `kind`")
    widget = Widget(kind=kind, signs=kind == "text")
    if kind in ("toggles", "sequence"):
        widget.labels = labels
        widget.rows = written.rows or (max(1, len(labels) // written.columns) if written.columns else 1)
        widget.columns = written.columns or max(1, len(labels) // widget.rows)
        if not (labels or written.rows or written.columns):
            fault("kind", f"a `{kind}` widget needs controls", "add `labels: [...]`, or `rows` and `columns`")
        elif labels and len(labels) != widget.rows * widget.columns:
            message = f"there are {count(len(labels), 'label')} for {widget.rows} × {widget.columns} controls"
            fault("labels", message, "give one label for each control")
    elif kind == "dials":
        widget.dials = [[str(label) for label in dial] for dial in written.dials]
        if not widget.dials or min(map(len, widget.dials)) < 2:
            fault("dials", "each dial needs a list of two labels or more", "write `dials: [[N, E, S, W], [1, 2, 3]]`")
    return widget if len(findings) == before else None


def machine_answers(part: source.Solution | source.Reply, widget: Widget, owner: str, findings: Findings) -> list[str]:
    answers = []
    for written in part.answer:
        try:
            answers.append(canonical(widget, written))
        except NoAnswer as fault:
            cause = (
                f": `{fault.word}` is not one control" if fault.word and widget.kind not in ("keypad", "text") else ""
            )
            message = f"`{written}` cannot be entered on this `{widget.kind}` widget{cause}"
            findings.add("schema", written.span, message, _how_to_answer(widget, part.answer), [owner])
            continue
        _warn_if_label_twice(written, widget, answers[-1], owner, findings)
    node = part.origin.nodes.get("answer")
    singles = len(answers) > 1 and all(" " not in answer for answer in answers)
    if widget.kind in ("toggles", "sequence") and singles and isinstance(node, Items) and node.bracketed:
        message = f"this list is {len(answers)} separate answers, each of one control"
        hint = f"for one answer write `{' '.join(part.answer)}`; for separate ones, put each on a line after a dash"
        findings.add("yaml-slip", node.span, message, hint, [owner])
    return list(dict.fromkeys(answers))


def _warn_if_label_twice(written: Scalar, widget: Widget, answer: str, owner: str, findings: Findings) -> None:
    """On a dial of 0 to 9, `4` is the fourth position, which reads 3. That is the rule, and rarely what is meant."""
    words = fold(written).replace(",", " ").split()
    rows = widget.dials or [widget.labels] * len(words)
    if len(words) != len(rows) or not all(word in row for word, row in zip(words, rows, strict=True)):
        return
    meant = " ".join(str(row.index(word) + 1) for word, row in zip(words, rows, strict=True))
    if canonical(widget, meant) != answer and any(word.isdecimal() for word in words):
        shown = " ".join(row[int(position) - 1] for position, row in zip(answer.split(), rows, strict=False))
        message = f"`{written}` is read as positions, which are labelled `{shown}`"
        hint = f"for the labels `{written}`, write the positions `{meant}`; if this is meant, allow `position-or-label`"
        findings.add("position-or-label", written.span, message, hint, [owner])


def _how_to_answer(widget: Widget, answers: list[Scalar]) -> str:
    if widget.kind == "keypad":
        return "a keypad takes digits; for words add `widget: {kind: text}`"
    if widget.kind == "text":
        return "the answer needs a letter, a digit or a sign"
    if widget.kind == "dials":
        example = " ".join(answers) if len(answers) == len(widget.dials) else " ".join("1" * len(widget.dials))
        return f"give one position or label for each of the {len(widget.dials)} dials, in one value: `{example}`"
    labels = f", or the labels {listing(widget.labels, 'or')}" if widget.labels else ""
    return f"write positions from 1 to {len(controls(widget))}{labels}, with spaces between"


def report_equal_answers(machine: Puzzle, written: source.Puzzle, steps: list[Step], findings: Findings) -> None:
    """The app cannot see the table, so only `after: machine.N` can tell two equal answers apart.

    Without it the app could take a solution that the proof thinks is not possible yet.
    """
    own = {step: part for step, part in zip(machine.solutions, written.solutions, strict=True) if steps[step].answers}

    def behind(step: int) -> set[int]:
        found = [other for other in steps[step].requires("done") if other in own]
        for earlier in found:
            found += [other for other in steps[earlier].requires("done") if other in own and other not in found]
        return set(found)

    def report(part: source.Solution | source.Reply, step: int, answer: str, hint: str) -> None:
        message = f"`{'.'.join(steps[step].names)}` has the answer `{answer}` too, and the app cannot tell them apart"
        findings.add("duplicate-answer", part.where("answer"), message, hint, [machine.name])

    takers: dict[str, list[int]] = {}
    for step, solution in own.items():
        for answer in steps[step].answers:
            earlier = behind(step) if answer in takers else set()
            unordered = (o for o in takers.get(answer, ()) if o not in earlier and step not in behind(o))
            if (other := next(unordered, None)) is not None:
                report(solution, other, answer, f"change one answer, or order the two with `after: {machine.name}.N`")
            takers.setdefault(answer, []).append(step)
    for reply, part in zip(machine.replies, written.replies, strict=True):
        # A reply may share the answer of a later stage, to say "not yet".
        for answer, step in ((a, s) for a in reply.answers for s in takers.get(a, ()) if not behind(s)):
            report(part, step, answer, "change this one; case, punctuation and the order of toggles do not count")


class Codes:
    """Codes are typed with no card number, so all code cards share one set."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self._owners: dict[str, tuple[str, int]] = {}

    def take(self, answers: Iterable[Scalar], owner: str) -> list[str]:
        codes = []
        for code in dict.fromkeys(Scalar(plain_digits(answer), answer.span) for answer in answers):
            if not re.fullmatch("[0-9]{4}", code):
                hint = "for another kind of answer, make the card a `machine`"
                if re.fullmatch("[0-9]{1,3}", code):
                    hint = f"if it has lost a leading zero, write `{code.zfill(4)}`; {hint}"
                self.findings.add(
                    "code-format", code.span, f"a code is four digits, and `{code}` is not", hint, [owner]
                )
            elif code in self._owners:
                other, line = self._owners[code]
                message = f"the code {code} is already used by `{other}`, on line {line}"
                hint = "change one of them: codes are typed with no card number, so the app cannot tell them apart"
                self.findings.add("duplicate-code", code.span, message, hint, [other, owner])
            else:
                self._owners[str(code)] = (owner, code.span.line)
            codes.append(str(code))
        return codes
