"""What players lose in a dead end, where that is written, and what a designer can do about it."""

from typing import NamedTuple

from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.blame import DeadEnd, Paint, Taken, TooLate
from lockwright.findings import Span
from lockwright.runtime.text.plain import fold


class Loss(NamedTuple):
    message: str
    what: str  # players can lose this
    name: str
    by: str
    span: Span
    hint: str
    label: str = ""


def loss_of(dead_end: DeadEnd, design: Design, narrator: Narrator) -> Loss:
    cause, lost, _ = dead_end
    if isinstance(cause, TooLate):
        return _too_late(cause, design, narrator)
    if isinstance(cause, Taken):
        return _taken(cause, lost, design, narrator)
    assert lost is not None
    what, name, by = narrator.card(lost), narrator.name(lost), narrator.owner_name(cause)
    if isinstance(cause, Paint):
        card = narrator.adventure.cards[lost]
        message = f"players can paint {what} {card.paint} too soon"
        hint = f"let `{by}` come only after the last use of `{name}` as a {card.type} object"
        span = design.part(cause).where(f"paints.{name}")
        return Loss(message, f"the {card.type} {name}", name, by, span, hint, f"it may still be needed in {card.type}")
    hint = f"let `{by}` come only after the last use of `{narrator.name(cause.card)}`, or add another way on"
    label = "it may still be needed" if lost == cause.card else f"{what} is hidden on this card"
    return Loss(f"players can lose {what} for good", what, name, by, design.discard_span(cause), hint, label)


def _too_late(cause: TooLate, design: Design, narrator: Narrator) -> Loss:
    step, moment, written = narrator.step(cause.step), narrator.moment_name(cause.moment), design.outcomes[cause.step]
    span = next((entry.span for entry in written.before if fold(entry) == fold(moment)), written.where("before"))
    return Loss(
        f"after {narrator.moment(cause.moment)} it is too late to {step}",
        f"their chance to {step}",
        narrator.adventure.steps[cause.step].names[0],
        moment.partition(".")[0],
        span,
        f"let `{moment}` come only after this, or lose the game; or add another way on",
        "this can come first",
    )


def _taken(cause: Taken, lost: int | None, design: Design, narrator: Narrator) -> Loss:
    fatal, span = narrator.adventure.steps[cause.step], design.step_spans[cause.step]
    by = narrator.name(fatal.reveals[0]) if fatal.kind == "combine" else fatal.names[0]
    if lost is None:
        message = f"if players {narrator.step(cause.step)} too soon, no win is left"
        return Loss(message, "every way to win", by, by, span, "let this step come later, or add another way on")
    message = f"turning {narrator.card(lost)} over this way closes a riddle that must be solved"
    hint = f"in `after`, name the card `{narrator.name(lost)}` instead of the riddle that gives it"
    return Loss(message, narrator.card(lost), narrator.name(lost), by, span, hint)
