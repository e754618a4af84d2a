"""Widgets and the answers that they take."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lockwright.escape.lowering.writers import Writers
from lockwright.findings import Findings, Phrase, Span
from lockwright.runtime.answers.quantities import as_text, quantity, thousands_in
from lockwright.runtime.text.plain import plain_digits
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.widget import Widget
from lockwright.source.media.assets import Assets
from lockwright.source.model import escape as source
from lockwright.source.model import widgets as widget_keys
from lockwright.source.yaml.nodes import Items, Scalar


def lower_widget(
    written: widget_keys.Widget | None, owner: str, language: str, assets: Assets, findings: Findings
) -> Widget | None:
    """Returns the compiled widget, or None if it is too faulty for answers to be checked against it."""
    if written is None:
        return Widget(thousands=thousands_in(language))
    art = assets.image(written.art) if isinstance(written, widget_keys.Picture | widget_keys.States) else ""
    if written.origin.broken:
        return None
    widget = replace(written.lowered(), thousands=thousands_in(language), art=art)
    faults = [(written.where(key), message, hint) for key, message, hint in controls_of(widget).complete()]
    if isinstance(written, widget_keys.Picture):
        faults += _faults_of_picture(written)
    for span, message, hint in faults:
        findings.add("schema", span, message, hint, [owner])
    return None if faults else widget


def _faults_of_picture(written: widget_keys.Picture) -> Iterator[tuple[Span, Phrase, Phrase]]:
    if not written.art:
        message = Phrase("a `{kind}` widget needs `art`", kind=written.kind)
        yield written.where("kind"), message, Phrase("add `art: panel.png`")
    places = [spot.at for spot in written.spots]
    for position, spot in enumerate(written.spots):
        if spot.at and spot.at in places[:position]:
            yield spot.where("at"), Phrase("an earlier spot is at this place"), Phrase("move one")


def machine_answers(
    part: source.Solution | source.Reply, widget: Widget, owner: str, writers: Writers, findings: Findings
) -> list[str]:
    """Returns a solution's or a reply's answers as they are compared, and reports those that cannot be entered."""
    answers = []
    controls = controls_of(widget)
    has_puzzle = isinstance(part, source.Solution) and part.puzzle is not None
    for written in part.answer:
        try:
            # Players read a puzzle's answer off their own cards, so it means what it does in their language.
            as_read = widget if has_puzzle or widget.boxes else writers.widget_for(written, widget, owner)
            answers.append(controls_of(as_read).canonical(written))
        except NoAnswer as fault:
            message = Phrase("`{written}` cannot be entered on this `{kind}` widget", written=written, kind=widget.kind)
            if fault.control:
                message += Phrase(": `{control}` is not one control", control=fault.control)
            findings.add("schema", written.span, message, controls.how_to_answer(list(part.answer)), [owner])
            continue
        if controls.takes_figures:
            writers.warn_if_ambiguous(written, owner, findings)
    node = part.origin.nodes.get("answer")
    singles = len(answers) > 1 and all(" " not in answer for answer in answers)
    if controls.is_pressed and singles and isinstance(node, Items) and node.bracketed:
        message = Phrase(
            "this list is read as {number} separate answers, each of which presses only one control",
            number=len(answers),
        )
        hint = Phrase(
            "for one answer write `{list}`; for separate ones, put each on a line after a dash",
            list=" ".join(part.answer),
        )
        findings.add("yaml-slip", node.span, message, hint, [owner])
    return list(dict.fromkeys(answers))


def tolerance(
    solution: source.Solution, widget: Widget | None, owner: str, writers: Writers, findings: Findings
) -> str:
    """Returns a solution's `within` in plain figures, or "" if it has none or that is faulty."""
    if solution.within is None:
        return ""
    within = quantity(solution.within, writers.thousands(solution.within), widget.unit if widget else "")
    if not controls_of(widget).takes_amounts or not solution.answer:
        message = Phrase("only an answer to a `number` widget has `within`")
        hint = Phrase("add `widget: number` to this machine")
    elif within is None or within < 0:
        message = Phrase(
            "`within` must say how far off an answer may be, and `{within}` is no such number", within=solution.within
        )
        hint = Phrase("write a number such as 0.1")
    else:
        writers.warn_if_ambiguous(solution.within, owner, findings)
        return as_text(within)
    findings.add("schema", solution.where("within"), message, hint, [owner])
    return ""


def codes(part: source.Solution | source.Reply, owner: str, findings: Findings) -> list[str]:
    """Returns a solution's or a reply's codes, and reports each that is not four digits."""
    written = dict.fromkeys(Scalar(plain_digits(answer), answer.span) for answer in part.answer)
    for code in written:
        if not re.fullmatch("[0-9]{4}", code):
            hint = Phrase("for another kind of answer, make the card a `machine`")
            if re.fullmatch("[0-9]{1,3}", code):
                hint = Phrase("if it has lost a leading zero, write `{zfill}`; {hint}", zfill=code.zfill(4), hint=hint)
            findings.add(
                "code-format", code.span, Phrase("a code is four digits, and `{code}` is not", code=code), hint, [owner]
            )
    return list(map(str, written))
