"""A game goes on in overtime, so the proof waits as long as it takes. This asks again, without the late events."""

import heapq
from dataclasses import replace
from typing import NamedTuple

from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Findings, Phrase
from lockwright.runtime.escape.facts import Condition, Fact, State


class _Late(NamedTuple):
    seconds: int  # played when it comes, at the earliest
    allowed: int
    placer: int | None  # the step whose `clock` made it that


def report_late_events(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports events that a team needs, and that come only after the time allowed."""
    adventure = narrator.adventure
    late = _late(proof.prover) if proof.prover.clock.events else {}
    if not late:
        return
    steps = list(adventure.steps)
    for index in late:
        steps[index] = replace(steps[index], when=[*steps[index].when, Condition("done", index)])  # so never possible
    cost = _cost(narrator, proof, Prover(replace(adventure, steps=steps), proof.prover.deadline))
    if not cost:
        return
    givers = {modifier.step for modifier in adventure.modifiers}
    awaited = {moment for step in steps if step.kind == "solve" for moment in step.requires("done")}
    useful = [index for index in late if index in givers | awaited or steps[index].reveals or steps[index].wins]
    for index in useful or list(late)[:1]:
        [name] = steps[index].names
        (seconds, allowed, placer) = late[index]
        message = Phrase("the {name} event comes at minute {seconds:g}", name=name, seconds=seconds / 60)
        if placer is None:
            message += Phrase(" of a {allowed:g}-minute game", allowed=allowed / 60)
            hint = Phrase("give it an earlier `at`, or allow more `minutes`")
        else:
            message += Phrase(
                ", but after {moment} time can be up at minute {allowed:g}",
                moment=narrator.moment(Condition("done", placer)),
                allowed=allowed / 60,
            )
            hint = Phrase("give it an earlier `at`, or set that `clock` to more")
        findings.add(
            "late-event",
            outline.step_span(index, "at"),
            Phrase("{message}, and {cost}", message=message, cost=cost),
            hint,
            [name],
        )


def _late(prover: Prover) -> dict[int, _Late]:
    """Returns the events that come late for a team that does everything as soon as it can.

    One that ends the game may come at the last second.
    """
    steps = prover.rules.steps
    earliest = _earliest(prover)
    late = {}
    for event in (event for event in prover.clock.events if event in earliest):
        deadlines = [(earliest[s] + (steps[s].clock or 0), s) for s in _setters_before(prover, event, earliest)]
        allowed, placer = min(deadlines) if deadlines else (prover.adventure.seconds, None)
        ends_it = prover.rules.take(State(), event).over
        if earliest[event] > allowed or (earliest[event] == allowed and not ends_it):
            late[event] = _Late(earliest[event], allowed, placer)
    return late


def _setters_before(prover: Prover, event: int, earliest: dict[int, int]) -> list[int]:
    """Returns the steps that may be the last to set the clock before this event."""
    steps = prover.rules.steps
    placers = [
        step
        for step in earliest
        if steps[step].clock is not None
        and earliest[step] <= earliest[event]
        and prover.can_go_on_with([Condition("done", step), *steps[event].when])
    ]
    pasts = {step: past.facts for step in placers if (past := prover.order.step(step))}
    return [step for step in placers if not any(pasts[other].has("done", step) for other in pasts if other != step)]


def _earliest(prover: Prover) -> dict[int, int]:
    """Returns the seconds played before each step can be taken, if none ever stood in another's way. Soonest first."""
    rules = prover.rules
    requiring = prover.walks.requiring
    reached: dict[Fact, int] = {}
    earliest: dict[int, int] = {}
    coming = [(0, fact) for fact in sorted(rules.start.since(State()))]

    def try_step(index: int) -> None:
        step = rules.steps[index]
        needed = [condition.fact for condition in step.when if condition.holds]
        if index in earliest or not all(fact in reached for fact in needed):
            return
        due = step.at + max((reached["done", moment] for moment in step.since), default=0)
        earliest[index] = max([due, *(reached[fact] for fact in needed)])
        for fact in rules.take(State(), index).since(State()):
            heapq.heappush(coming, (earliest[index] + max(0, -step.seconds), fact))

    for index in prover.walks.steps:
        try_step(index)
    while coming:
        prover.deadline.check()
        seconds, fact = heapq.heappop(coming)
        if fact not in reached:
            reached[fact] = seconds
            for index in requiring.get(fact, ()):
                try_step(index)
    return dict(sorted(earliest.items(), key=lambda entry: entry[1]))


def _cost(narrator: Narrator, proof: Proof, in_time: Prover) -> str:
    if in_time.some_win is None:
        return Phrase("no play wins without it")
    if missed := sorted(in_time.unreachable - proof.unreachable):
        return Phrase("no play turns over {card} without it", card=narrator.card(missed[0]))
    if not proof.dead_ends and next(DeadEnds(in_time).search(), None):
        return Phrase("some plays cannot go on without it")
    return ""
