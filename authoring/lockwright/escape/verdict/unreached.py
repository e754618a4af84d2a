"""`unreachable-card` and `unsolvable`, each told from its root cause."""

from typing import NamedTuple

from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.causes import Cause, roots
from lockwright.escape.proof.proof import Proof
from lockwright.findings import Findings, Span, listing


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
    if proof.solvable:
        return
    if blocking := next((root for root in found if root.blocks_win), None):
        told = _tell(blocking.cause, design, narrator, about_win=True)
        findings.add("unsolvable", told.span, f"no play wins: {told.reason}", told.hint, dict.fromkeys(told.names))
    else:
        hint = "add `wins: true` to the last card, or to the solution of the last code or machine"
        findings.add("unsolvable", design.scenario.where("cards"), "no play wins: nothing has `wins: true`", hint)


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
        return Told(reason, design.card_span(cause.cards[0]), f"give players another way to {cards[0]}", names)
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
    if cause.kind == "ended":
        return Told(
            f"the game is always won before players can {step}",
            span,
            "move `wins` to a later card, or this step earlier",
            names,
        )
    needs = cards + [
        f"to {narrator.step(fact.about)}" for fact in cause.conditions if fact.kind == "done" and fact.holds
    ]
    reason = f"to {step}, players need {listing(needs)}, and no one play gives them all"
    return Told(
        reason, span, "the ways to them shut each other out: ask for fewer, or discard less on those ways", names
    )


def _discarded(cause: Cause, design: Design, narrator: Narrator, step: str) -> Told:
    assert cause.discard
    card, by = narrator.card(cause.cards[0]), narrator.discarder(cause.discard)
    names = [narrator.name(cause.cards[0]), narrator.discarder_name(cause.discard)]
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
