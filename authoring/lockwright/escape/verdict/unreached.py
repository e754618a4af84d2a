"""`unreachable-card`, `unreachable-ending` and `unsolvable`, each told from its root cause."""

from collections.abc import Sequence
from typing import NamedTuple

from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline, span_for
from lockwright.escape.proof.causes import Cause, Root, roots
from lockwright.escape.proof.clock import TimeClash
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import WON
from lockwright.findings import Findings, Phrase, Span, listing, quoted
from lockwright.runtime.escape.facts import MEET, Condition


class Explanation(NamedTuple):
    """Why something is never reached, where that is written, and what to do about it."""

    reason: Phrase
    span: Span
    hint: Phrase
    names: list[str]


def report_unreached(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports the cards and endings that no play reaches, and a game that no play wins."""
    found = roots(proof.prover)
    proof.discards_blocking_win = [root.cause.discard for root in found if root.blocks_win and root.cause.discard]
    for root in found:
        cards = [card for card in root.cards if "unreachable-card" not in outline.allowed[narrator.name(card)]]
        if not cards:
            continue
        told = _tell(root.cause, outline, narrator)
        if cards[0] != root.cards[0]:
            reason = Phrase("it lies behind {card}, a decoy", card=narrator.card(root.cards[0]))
            hint = Phrase(
                "link it from a card that can be reached; if it is a decoy too, add `allow: [unreachable-card]`"
            )
            told = Explanation(reason, outline.card_span(cards[0]), hint, [])
        message = Phrase("no play turns over {card}: {reason}", card=narrator.card(cards[0]), reason=told.reason)
        label = (
            Phrase("also out of reach: {list}", list=listing(map(narrator.name, cards[1:]), most=5))
            if cards[1:]
            else Phrase()
        )
        findings.add("unreachable-card", told.span, message, told.hint, map(narrator.name, cards), label)
    for ending in proof.unreachable_endings:
        _report_ending(ending, found, proof.prover, outline, narrator, findings)
    if proof.solvable:
        return
    adventure = outline.adventure
    winning = [outline.card_span(index) for index, card in enumerate(adventure.cards) if card.wins]
    winning += [outline.step_span(index) for index, step in enumerate(adventure.steps) if step.wins]
    if proof.prover.clock.events and proof.prover.solver.can([WON]):
        told = _too_late(proof.prover.timely.obstacles([WON]), Phrase("players can win"), outline, narrator)
        findings.add(
            "unsolvable", told.span, Phrase("no play wins: {reason}", reason=told.reason), told.hint, told.names
        )
    elif blocking := next((root for root in found if root.blocks_win), None):
        told = _tell(blocking.cause, outline, narrator, about_win=True)
        findings.add(
            "unsolvable",
            told.span,
            Phrase("no play wins: {reason}", reason=told.reason),
            told.hint,
            dict.fromkeys(told.names),
        )
    elif winning:
        message = Phrase("no play wins: every step that reaches a win also reaches a loss, and the loss counts")
        findings.add(
            "unsolvable", winning[0], message, Phrase("let the winning and the losing card come by different steps")
        )
    else:
        hint = Phrase("add `wins: true` to the last card, or to the solution of the last code or machine")
        hint += Phrase(". A reply solves nothing, so it does not count") if adventure.named_endings else Phrase()
        findings.add(
            "unsolvable", span_for("game", key="cards"), Phrase("no play wins: nothing has `wins: true`"), hint
        )


def _report_ending(
    ending: int, found: list[Root], prover: Prover, outline: Outline, narrator: Narrator, findings: Findings
) -> None:
    adventure = outline.adventure
    name = adventure.endings[ending].name
    span = span_for("ending", ending)
    if way := next((way for way in prover.ways_to(ending) if prover.solver.can(way[0])), None):
        reason, _, hint, _ = _too_late(prover.timely.obstacles(*way), Phrase("that"), outline, narrator)
    elif root := next((root for root in found if any(ending in part.endings for part in root.endings)), None):
        reason, _, hint, _ = _tell(root.cause, outline, narrator, about_win=True)
    elif any(ending in part.endings for part in (*adventure.cards, *adventure.steps)):
        reason = Phrase("whenever it is reached, another ending is reached too, which counts first")
        hint = Phrase("let them come by different steps")
    elif any(reply.ending == ending for puzzle in adventure.puzzles for reply in puzzle.replies):
        reason = Phrase("its reply can never be given")
        hint = Phrase("look at that reply's `after` and `before`, and at its card")
    else:
        reason = Phrase("nothing names it")
        hint = Phrase("add `ends: {name}` to a card, an outcome or a reply, or remove the ending", name=name)
    findings.add(
        "unreachable-ending",
        span,
        Phrase("no play reaches the ending `{name}`: {reason}", name=name, reason=reason),
        hint,
        [name],
    )


def _tell(cause: Cause, outline: Outline, narrator: Narrator, about_win: bool = False) -> Explanation:
    cards = [narrator.card(card) for card in cause.cards]
    names = [narrator.name(card) for card in cause.cards]
    step = "" if cause.step is None else narrator.step(cause.step)
    span = outline.card_span(cause.cards[0]) if cause.step is None else outline.step_span(cause.step)
    if cause.step is not None and outline.adventure.steps[cause.step].kind == "solve":
        owner = outline.adventure.steps[cause.step].names[0]
    else:
        owner = ""
    if cause.kind == "orphan":
        hint = Phrase("add it to a card's `shows` or `hides`, to a solution's `reveals`, or give it a `from`")
        hint += Phrase() if about_win else Phrase("; if it is a decoy, add `allow: [unreachable-card]`")
        return Explanation(
            Phrase(
                "nothing shows, hides, reveals or adds up to {value}", value=cards[0] if about_win else Phrase("it")
            ),
            span,
            hint,
            names,
        )
    if cause.kind == "cycle":
        if not cards:
            return Explanation(
                Phrase("to {step}, players must have done so already", step=step),
                span,
                Phrase("take it out of that circle of `after`"),
                [owner],
            )
        return _in_a_circle(cause, outline, narrator, step)
    if cause.kind == "clock":
        return _too_late(cause.clashes, Phrase("players can {step}", step=step or Phrase("get it")), outline, narrator)
    if cause.kind == "discarded":
        return _discarded(cause, outline, narrator, step)
    if owner:
        names.append(owner)
    if cause.kind == "taken":
        return Explanation(
            Phrase("{card} has always been turned over before players could {step}", card=cards[0], step=step),
            span,
            Phrase("take that solution out of `after`"),
            names,
        )
    if cause.kind == "late":
        moment = cause.conditions[0]
        hint = Phrase("take `{moment_name}` out of `before`", moment_name=narrator.moment_name(moment))
        return Explanation(
            Phrase("{moment} always comes before players can {step}", moment=narrator.moment(moment), step=step),
            span,
            hint,
            names,
        )
    if cause.kind == "painted":
        return Explanation(
            Phrase("{card} has always been painted before players can {step}", card=cards[0], step=step),
            span,
            Phrase("paint it later"),
            names,
        )
    if cause.kind == "parted":
        how = "meet" if cause.conditions[0].about == MEET else "talk"
        hint = Phrase("give those cards one `team`, or name a card under `teams` as `{how}`", how=how)
        return Explanation(
            Phrase("it takes two teams to {step}, and they never {how}", step=step, how=how), span, hint, names
        )
    if cause.kind == "dear":
        assert cause.step is not None
        counters = outline.adventure.counters
        price = listing(f"{amount} {counters[each].name}" for each, amount in outline.adventure.steps[cause.step].costs)
        return Explanation(
            Phrase("players never have the {price} that it costs to {step}", price=price, step=step),
            outline.step_span(cause.step, "costs"),
            Phrase("lower the cost, give them more at the start, or let them earn more before it"),
            names,
        )
    if cause.kind == "ended":
        return Explanation(
            Phrase("the game is always over before players can {step}", step=step),
            span,
            Phrase("move the ending to a later card, or this step earlier"),
            names,
        )
    needs = cards + [
        Phrase("to {step}", step=narrator.step(fact.about))
        for fact in cause.conditions
        if fact.kind == "done" and fact.holds
    ]
    needs += [
        Phrase("{card} painted", card=narrator.card(fact.about)) for fact in cause.conditions if fact.kind == "painted"
    ]
    needs += [Phrase("the teams joined") for fact in cause.conditions if fact.kind == "joined"]
    reason = Phrase("to {step}, players need {list}, and no one play gives them all", step=step, list=listing(needs))
    return Explanation(
        reason,
        span,
        Phrase("getting one of them loses another: list fewer clues, or discard fewer cards on the way to them"),
        names,
    )


def _too_late(clashes: Sequence[TimeClash], aim: str, outline: Outline, narrator: Narrator) -> Explanation:
    steps = outline.adventure.steps
    looming = list(dict.fromkeys(event for clash in clashes for event in clash.events))
    awaited = list(dict.fromkeys(event for clash in clashes for event in clash.waited_for if event not in looming))

    def timed(event: int) -> str:
        [name] = steps[event].names
        minutes = steps[event].at / 60
        moments = listing(quoted(narrator.moment_name(Condition("done", step))) for step in steps[event].since)
        when = (
            Phrase("{minutes:g} min after {moments}", minutes=minutes, moments=moments)
            if moments
            else Phrase("at minute {minutes:g}", minutes=minutes)
        )
        return Phrase("the {name} event ({when})", name=name, when=when)

    later = listing(map(timed, awaited), most=4) if awaited else aim
    reason = Phrase(
        "by the clock, {list} always comes before {later}", list=listing(map(timed, looming), "or", most=4), later=later
    )
    names = [steps[event].names[0] for event in looming + awaited]
    remedy = (
        Phrase("`{name}` an earlier one", name=names[len(looming)])
        if awaited
        else Phrase("let the steps before it cost less time")
    )
    return Explanation(
        reason,
        outline.step_span(looming[0], "at"),
        Phrase("give `{name}` a later `at`, or {remedy}", name=names[0], remedy=remedy),
        names,
    )


def _discarded(cause: Cause, outline: Outline, narrator: Narrator, step: str) -> Explanation:
    assert cause.discard
    card = narrator.card(cause.cards[0])
    by = narrator.owner(cause.discard)
    names = [narrator.name(cause.cards[0]), narrator.owner_name(cause.discard)]
    span = outline.discard_span(cause.discard)
    if outline.adventure.cards[cause.cards[0]].type == "penalty" and names[0] == names[1]:
        return Explanation(
            Phrase("{card} is a penalty, which discards itself before players can {step}", card=card, step=step),
            span,
            Phrase("give it another `type`"),
            names,
        )
    is_own = names[0] == names[1] and not cause.discard.in_outcome
    hint = Phrase("discard `{name}` later, or not at all", name=names[0])
    row = None if cause.step is None else outline.adventure.steps[cause.step]
    if row is None or cause.cards[0] == row.takes:
        how = Phrase("it discards itself") if is_own else Phrase("{by} discards it", by=by)
        reason = Phrase("{card} never leaves the deck face up, because {how} first", card=card, how=how)
        return Explanation(reason, span, hint, names)
    if row.kind == "solve" and cause.cards[0] != row.card:
        hint += Phrase("; if players need only remember it, move `{name}` from `needs` to `after`", name=names[0])
    how = Phrase("it has discarded itself") if is_own else Phrase("{by} has discarded it", by=by)
    reason = Phrase("players need {card} to {step}, but by then {how}", card=card, step=step, how=how)
    return Explanation(reason, span, hint, names)


def _in_a_circle(cause: Cause, outline: Outline, narrator: Narrator, step: str) -> Explanation:
    """Explains that some cards can each be had only after another of them."""
    cards = [narrator.card(card) for card in cause.cards]
    names = [narrator.name(card) for card in cause.cards]
    if len(cards) == 1:
        reason = Phrase("{card} is needed to get itself", card=cards[0])
    else:
        reason = Phrase(
            "{list} can each be had only after {value}",
            list=listing(cards),
            value=Phrase("the other") if len(cards) == 2 else Phrase("another of them"),
        )
    if cause.conditions:
        reason += Phrase(", since it takes two teams to {step}, and they have not joined by then", step=step)
    return Explanation(
        reason, outline.card_span(cause.cards[0]), Phrase("give players another way to {card}", card=cards[0]), names
    )
