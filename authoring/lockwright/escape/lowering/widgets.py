"""Widgets and the answers that they take."""

import re
from dataclasses import replace

from lockwright.escape.lowering.writers import Writers
from lockwright.findings import Findings, count, listing
from lockwright.runtime.answers.entering import PANELS, NoAnswer, canonical, controls
from lockwright.runtime.answers.quantities import as_text, quantity, thousands_in
from lockwright.runtime.escape.adventure import Widget
from lockwright.runtime.text.plain import fold, plain_digits
from lockwright.source.media.assets import Assets
from lockwright.source.model import escape as source
from lockwright.source.yaml.nodes import Items, Scalar

_KEYS = {
    "toggles": ("rows", "columns", "labels"),
    "sequence": ("rows", "columns", "labels"),
    "dials": ("dials", "names"),
    "number": ("unit",),
    "picture": ("art", "alt", "spots", "order"),
}
MOST_SPOTS = 99


def lower_widget(
    written: source.Widget | None, owner: str, language: str, assets: Assets, findings: Findings
) -> Widget | None:
    """None if it is too faulty for answers to be checked against it."""
    if written is None:
        return Widget(thousands=thousands_in(language))
    art = assets.image(written.art)
    before = len(findings)
    kind, labels = written.kind, [str(label) for label in written.labels]

    def fault(key: str, message: str, hint: str) -> None:
        findings.add("schema", written.where(key), message, hint, [owner])

    if written.origin.broken:
        return None
    for key in written.known_keys():
        if written.has(key) and key not in ("kind", *_KEYS.get(kind, ())):
            fault(key, f"a widget of kind `{kind}` has no `{key}`", "remove it, or change the widget's `kind`")
    widget = Widget(kind=kind, signs=kind == "text", unit=str(written.unit or ""), art=art, order=written.order)
    widget.thousands = thousands_in(language)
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
        widget.names = [str(name) for name in written.names]
        if widget.names and len(widget.names) != len(widget.dials):
            message = f"there are {count(len(widget.names), 'name')} for {count(len(widget.dials), 'dial')}"
            fault("names", message, "give one name for each dial")
    elif kind == "picture":
        widget.labels = [str(spot.label or number) for number, spot in enumerate(written.spots, 1)]
        widget.alt = str(written.alt or "")
        widget.places, widget.columns = [spot.at for spot in written.spots], len(written.spots)
        if not written.art:
            fault("kind", "a `picture` widget needs `art`", "add `art: panel.png`")
        if not 2 <= len(written.spots) <= MOST_SPOTS:
            hint = "write `spots: [{at: [0.2, 0.4], label: Lever}, {at: [0.7, 0.5], label: Wheel}]`"
            fault("spots" if written.spots else "kind", f"a `picture` widget needs 2 to {MOST_SPOTS} `spots`", hint)
        for number, spot in enumerate(written.spots):
            if spot.at and spot.at in widget.places[:number]:
                findings.add("schema", spot.where("at"), "an earlier spot is at this place", "move one", [owner])
    return widget if len(findings) == before else None


def machine_answers(
    part: source.Solution | source.Reply, widget: Widget, owner: str, writers: Writers, findings: Findings
) -> list[str]:
    answers = []
    for written in part.answer:
        try:
            answers.append(canonical(replace(widget, thousands=writers.thousands(written)), written))
        except NoAnswer as fault:
            is_control = fault.word and widget.kind in (*PANELS, "dials")
            cause = f": `{fault.word}` is not one control" if is_control else ""
            message = f"`{written}` cannot be entered on this `{widget.kind}` widget{cause}"
            findings.add("schema", written.span, message, _how_to_answer(widget, part.answer), [owner])
            continue
        if widget.kind in ("number", "text"):
            writers.warn_if_ambiguous(written, owner, findings)
        _warn_if_label_twice(written, widget, answers[-1], owner, findings)
    node = part.origin.nodes.get("answer")
    singles = len(answers) > 1 and all(" " not in answer for answer in answers)
    if widget.kind in PANELS and singles and isinstance(node, Items) and node.bracketed:
        message = f"this list is {len(answers)} separate answers, each of one control"
        hint = f"for one answer write `{' '.join(part.answer)}`; for separate ones, put each on a line after a dash"
        findings.add("yaml-slip", node.span, message, hint, [owner])
    return list(dict.fromkeys(answers))


def tolerance(
    solution: source.Solution, widget: Widget | None, owner: str, writers: Writers, findings: Findings
) -> str:
    if solution.within is None:
        return ""
    within = quantity(solution.within, writers.thousands(solution.within), widget.unit if widget else "")
    if widget is None or widget.kind != "number" or not solution.answer:
        message, hint = "only an answer to a `number` widget has `within`", "add `widget: number` to this machine"
    elif within is None or within < 0:
        message, hint = f"`{solution.within}` is not a distance from the answer", "write a number such as 0.1"
    else:
        writers.warn_if_ambiguous(solution.within, owner, findings)
        return as_text(within)
    findings.add("schema", solution.where("within"), message, hint, [owner])
    return ""


def codes(part: source.Solution | source.Reply, owner: str, findings: Findings) -> list[str]:
    written = dict.fromkeys(Scalar(plain_digits(answer), answer.span) for answer in part.answer)
    for code in written:
        if not re.fullmatch("[0-9]{4}", code):
            hint = "for another kind of answer, make the card a `machine`"
            if re.fullmatch("[0-9]{1,3}", code):
                hint = f"if it has lost a leading zero, write `{code.zfill(4)}`; {hint}"
            findings.add("code-format", code.span, f"a code is four digits, and `{code}` is not", hint, [owner])
    return list(map(str, written))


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
    if widget.kind == "number":
        return "write a number such as -5, 0.75, 3/4 or 3e8"
    if widget.kind == "text":
        return "the answer needs a letter, a digit or a sign"
    if widget.kind == "dials":
        example = " ".join(answers) if len(answers) == len(widget.dials) else " ".join("1" * len(widget.dials))
        return f"give one position or label for each of the {len(widget.dials)} dials, in one value: `{example}`"
    labels = f", or the labels {listing(widget.labels, 'or')}" if widget.labels else ""
    return f"write positions from 1 to {len(controls(widget))}{labels}, with spaces between"
