"""`unreachable-card`, `unreachable-ending` and `unsolvable`, each told from its root cause."""

from collections.abc import Sequence
from typing import NamedTuple

from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.causes import Cause, Root, roots
from lockwright.escape.proof.clock import Clash
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import WON
from lockwright.findings import Findings, Span, listing
from lockwright.runtime.escape.facts import MEET, Condition


class Told(NamedTuple):
    reason: str
    span: Span
    hint: str
    names: list[str]


def report_unreached(design: Design, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    found = roots(proof.prover)
    for root in found:
        cards = [card for card in root.cards if "unreachable-card" not in design.allowed[narrator.name(card)]]
        if not cards:
            continue
        told = _tell(root.cause, design, narrator)
        if cards[0] != root.cards[0]:
            reason = f"it lies behind {narrator.card(root.cards[0])}, a decoy"
            hint = "link it from a card that can be reached; if it is a decoy too, add `allow: [unreachable-card]`"
            told = Told(reason, design.card_span(cards[0]), hint, [])
        message = f"no play turns over {narrator.card(cards[0])}: {told.reason}"
        label = f"also out of reach: {listing(map(narrator.name, cards[1:]), most=5)}" if cards[1:] else ""
        findings.add("unreachable-card", told.span, message, told.hint, map(narrator.name, cards), label)
    for ending in proof.unreachable_endings:
        _report_ending(ending, found, proof.prover, design, narrator, findings)
    if proof.solvable:
        return
    adventure = design.adventure
    winning = [design.card_span(index) for index, card in enumerate(adventure.cards) if card.wins]
    winning += [span for span, step in zip(design.step_spans, adventure.steps, strict=True) if step.wins]
    if proof.prover.clock.events and proof.prover.solver.can([WON]):
        told = _too_late(proof.prover.timely.obstacles([WON]), "players can win", design, narrator)
        findings.add("unsolvable", told.span, f"no play wins: {told.reason}", told.hint, told.names)
    elif blocking := next((root for root in found if root.blocks_win), None):
        told = _tell(blocking.cause, design, narrator, about_win=True)
        findings.add("unsolvable", told.span, f"no play wins: {told.reason}", told.hint, dict.fromkeys(told.names))
    elif winning:
        message = "no play wins: every step that reaches a win also reaches a loss, and the loss counts"
        findings.add("unsolvable", winning[0], message, "let the winning and the losing card come by different steps")
    else:
        hint = "add `wins: true` to the last card, or to the solution of the last code or machine"
        hint += ". A reply solves nothing, so it does not count" if adventure.named_endings else ""
        findings.add("unsolvable", design.scenario.where("cards"), "no play wins: nothing has `wins: true`", hint)


def _report_ending(
    ending: int, found: list[Root], prover: Prover, design: Design, narrator: Narrator, findings: Findings
) -> None:
    adventure = design.adventure
    name = adventure.endings[ending].name
    span = next(written.span for written in design.scenario.endings if written == name)
    if way := next((way for way in prover.ways_to(ending) if prover.solver.can(way[0])), None):
        reason, _, hint, _ = _too_late(prover.timely.obstacles(*way), "that", design, narrator)
    elif root := next((root for root in found if any(ending in part.endings for part in root.endings)), None):
        reason, _, hint, _ = _tell(root.cause, design, narrator, about_win=True)
    elif any(ending in part.endings for part in (*adventure.cards, *adventure.steps)):
        reason, hint = (
            "each step that reaches it also reaches one that counts first",
            "let them come by different steps",
        )
    elif any(reply.ending == ending for puzzle in adventure.puzzles for reply in puzzle.replies):
        reason, hint = "its reply can never be given", "look at that reply's `after` and `before`, and at its card"
    else:
        reason, hint = "nothing names it", f"add `ends: {name}` to a card, an outcome or a reply, or remove the ending"
    findings.add("unreachable-ending", span, f"no play reaches the ending `{name}`: {reason}", hint, [name])


def _tell(cause: Cause, design: Design, narrator: Narrator, about_win: bool = False) -> Told:
    cards, names = [narrator.card(card) for card in cause.cards], [narrator.name(card) for card in cause.cards]
    step = "" if cause.step is None else narrator.step(cause.step)
    span = design.card_span(cause.cards[0]) if cause.step is None else design.step_spans[cause.step]
    if cause.step is not None and design.adventure.steps[cause.step].kind == "solve":
        owner = design.adventure.steps[cause.step].names[0]
    else:
        owner = ""
    if cause.kind == "orphan":
        hint = "add it to a card's `shows` or `hides`, to a solution's `reveals`, or give it a `from`"
        hint += "" if about_win else "; if it is a decoy, add `allow: [unreachable-card]`"
        return Told(f"nothing shows, hides, reveals or adds up to {cards[0] if about_win else 'it'}", span, hint, names)
    if cause.kind == "cycle":
        if not cards:
            return Told(
                f"to {step}, players must have done so already", span, "take it out of that circle of `after`", [owner]
            )
        if len(cards) == 1:
            reason = f"{cards[0]} is needed to get itself"
        else:
            reason = (
                f"{listing(cards)} can each be had only after {'the other' if len(cards) == 2 else 'another of them'}"
            )
        if cause.conditions:
            reason += f", since it takes two teams to {step}, and they have not joined by then"
        return Told(reason, design.card_span(cause.cards[0]), f"give players another way to {cards[0]}", names)
    if cause.kind == "clock":
        return _too_late(cause.clashes, f"players can {step or 'get it'}", design, narrator)
    if cause.kind == "discarded":
        return _discarded(cause, design, narrator, step)
    if owner:
        names.append(owner)
    if cause.kind == "taken":
        return Told(
            f"{cards[0]} has always been turned over before players could {step}",
            span,
            "take that solution out of `after`",
            names,
        )
    if cause.kind == "late":
        moment = cause.conditions[0]
        hint = f"take `{narrator.moment_name(moment)}` out of `before`"
        return Told(f"{narrator.moment(moment)} always comes before players can {step}", span, hint, names)
    if cause.kind == "painted":
        return Told(f"{cards[0]} has always been painted before players can {step}", span, "paint it later", names)
    if cause.kind == "parted":
        how = "meet" if cause.conditions[0].about == MEET else "talk"
        hint = f"give those cards one `team`, or name a card under `teams` as `{how}`"
        return Told(f"it takes two teams to {step}, and they never {how}", span, hint, names)
    if cause.kind == "ended":
        return Told(
            f"the game is always over before players can {step}",
            span,
            "move the ending to a later card, or this step earlier",
            names,
        )
    needs = cards + [
        f"to {narrator.step(fact.about)}" for fact in cause.conditions if fact.kind == "done" and fact.holds
    ]
    needs += [f"{narrator.card(fact.about)} painted" for fact in cause.conditions if fact.kind == "painted"]
    needs += ["the teams joined" for fact in cause.conditions if fact.kind == "joined"]
    reason = f"to {step}, players need {listing(needs)}, and no one play gives them all"
    return Told(
        reason, span, "the ways to them shut each other out: ask for fewer, or discard less on those ways", names
    )


def _too_late(clashes: Sequence[Clash], aim: str, design: Design, narrator: Narrator) -> Told:
    steps = design.adventure.steps
    looming = list(dict.fromkeys(event for clash in clashes for event in clash.events))
    awaited = list(dict.fromkeys(event for clash in clashes for event in clash.waited_for if event not in looming))

    def timed(event: int) -> str:
        [name], minutes = steps[event].names, steps[event].at / 60
        moments = listing(f"`{narrator.moment_name(Condition('done', step))}`" for step in steps[event].since)
        when = f"{minutes:g} min after {moments}" if moments else f"at minute {minutes:g}"
        return f"the {name} event ({when})"

    later = listing(map(timed, awaited), most=4) if awaited else aim
    reason = f"by the clock, {listing(map(timed, looming), 'or', most=4)} always comes before {later}"
    names = [steps[event].names[0] for event in looming + awaited]
    remedy = f"`{names[len(looming)]}` an earlier one" if awaited else "let the steps before it cost less time"
    return Told(reason, design.outcomes[looming[0]].where("at"), f"give `{names[0]}` a later `at`, or {remedy}", names)


def _discarded(cause: Cause, design: Design, narrator: Narrator, step: str) -> Told:
    assert cause.discard
    card, by = narrator.card(cause.cards[0]), narrator.owner(cause.discard)
    names = [narrator.name(cause.cards[0]), narrator.owner_name(cause.discard)]
    span = design.discard_span(cause.discard)
    if design.adventure.cards[cause.cards[0]].type == "penalty" and names[0] == names[1]:
        return Told(
            f"{card} is a penalty, which discards itself before players can {step}",
            span,
            "give it another `type`",
            names,
        )
    by = "it discards itself" if names[0] == names[1] and not cause.discard.in_outcome else f"{by} discards it"
    hint = f"discard `{names[0]}` later, or not at all"
    row = None if cause.step is None else design.adventure.steps[cause.step]
    if row is None or cause.cards[0] == row.takes:
        return Told(f"{card} never leaves the deck face up, because {by} first", span, hint, names)
    if row.kind == "solve" and cause.cards[0] != row.card:
        hint += f"; if players need only remember it, move `{names[0]}` from `needs` to `after`"
    return Told(
        f"players need {card} to {step}, but by then {by.replace('discards', 'has discarded')}", span, hint, names
    )
