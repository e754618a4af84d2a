"""What players lose in a dead end, where that is written, and what a designer can do about it."""

from typing import NamedTuple

from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.blame import DeadEnd, Paint, Spent, Taken, TooLate
from lockwright.findings import Phrase, Span, listing
from lockwright.runtime.text.phrases import Sentence


class Loss(NamedTuple):
    """The words, the position and the remedy for the finding about one dead end."""

    message: Phrase
    what: str  # players can lose this
    name: str
    by: str
    span: Span
    hint: Phrase
    label: str = ""
    cause: str = ""


def loss_of(dead_end: DeadEnd, outline: Outline, narrator: Narrator) -> Loss:
    """Returns what a dead end costs the team, and what to do about it."""
    cause, lost, _ = dead_end
    if isinstance(cause, TooLate):
        return _too_late(cause, outline, narrator)
    if isinstance(cause, Taken):
        return _taken(cause, lost, outline, narrator)
    if isinstance(cause, Spent):
        return _spent(cause, dead_end.play, outline, narrator)
    assert lost is not None
    what = narrator.card(lost)
    name = narrator.name(lost)
    by = narrator.owner_name(cause)
    if isinstance(cause, Paint):
        card = narrator.adventure.cards[lost]
        message = Phrase("players can paint {what} {paint} too soon", what=what, paint=Phrase(card.paint))
        hint = Phrase(
            "let `{by}` come only after the last use of `{name}` as a {type} object",
            by=by,
            name=name,
            type=Phrase(card.type),
        )
        span = outline.effect_span(cause, "paints", lost)
        return Loss(
            message,
            Phrase("the {type} {name}", type=Phrase(card.type), name=name),
            name,
            by,
            span,
            hint,
            Phrase("it may still be needed in {type}", type=Phrase(card.type)),
            Sentence(
                "{by} paints {card}, which may still be needed in {type}",
                by=narrator.owner(cause),
                card=what,
                type=Phrase(card.type),
            ),
        )
    hint = Phrase(
        "let `{by}` come only after the last use of `{name}`, or add another way on",
        by=by,
        name=narrator.name(cause.card),
    )
    label = (
        Phrase("it may still be needed") if lost == cause.card else Phrase("{what} is hidden on this card", what=what)
    )
    told = Sentence(
        "{by} discards {card}, and {label}", by=narrator.owner(cause), card=narrator.card(cause.card), label=label
    )
    message = Phrase("players can lose {what} for good", what=what)
    return Loss(message, what, name, by, outline.discard_span(cause), hint, label, told)


def _spent(cause: Spent, play: list[int], outline: Outline, narrator: Narrator) -> Loss:
    steps = narrator.adventure.steps
    counter = narrator.adventure.counters[cause.counter].name
    purchases = [
        Phrase("{amount} on {answer}", amount=amount, answer=narrator.answer(step))
        for step in play
        for paid, amount in steps[step].costs
        if paid == cause.counter
    ]
    last = steps[play[-1]]
    return Loss(
        Phrase(
            "players can run out of `{counter}`: they spend {list}", counter=counter, list=listing(purchases, most=12)
        ),
        Phrase("the `{counter}` that they need", counter=counter),
        last.names[0],
        counter,
        outline.step_span(last.makes("done")[0], "costs"),
        Phrase(
            "give them more at the start, let them earn more, or let a purchase come only `after` those that they need"
        ),
        Phrase("too few are left after this"),
    )


def _too_late(cause: TooLate, outline: Outline, narrator: Narrator) -> Loss:
    step = narrator.step(cause.step)
    moment = narrator.moment_name(cause.moment)
    span = outline.step_span(cause.step, "before", moment)
    return Loss(
        Phrase("after {moment} it is too late to {step}", moment=narrator.moment(cause.moment), step=step),
        Phrase("their chance to {step}", step=step),
        narrator.adventure.steps[cause.step].names[0],
        moment.partition(".")[0],
        span,
        Phrase(
            "let `{moment}` come only after this step, or make it lose the game; or give players another way on",
            moment=moment,
        ),
        Phrase("this can come first"),
    )


def _taken(cause: Taken, lost: int | None, outline: Outline, narrator: Narrator) -> Loss:
    fatal = narrator.adventure.steps[cause.step]
    span = outline.step_span(cause.step)
    by = narrator.name(fatal.reveals[0]) if fatal.kind == "combine" else fatal.names[0]
    if lost is None:
        message = Phrase("if players {step} too soon, no win is left", step=narrator.step(cause.step))
        return Loss(
            message, Phrase("every way to win"), by, by, span, Phrase("let this step come later, or add another way on")
        )
    message = Phrase("turning {card} over this way closes a riddle that must be solved", card=narrator.card(lost))
    hint = Phrase("in `after`, name the card `{name}` instead of the riddle that gives it", name=narrator.name(lost))
    return Loss(message, narrator.card(lost), narrator.name(lost), by, span, hint)
