"""The proof ignores the clock. So it is asked again, without the events that come when time is up."""

from dataclasses import replace

from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Findings
from lockwright.runtime.adventure import Step
from lockwright.runtime.facts import Condition, State

LONGEST_CHAIN = 8  # of events that are followed back


def late_events(design: Design, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    adventure = narrator.adventure
    late = _late(proof.prover)
    if not late:
        return
    steps = list(adventure.steps)
    for index in late:
        steps[index] = replace(steps[index], when=[*steps[index].when, Condition("done", index)])  # so never possible
    cost = _cost(narrator, proof, Prover(replace(adventure, steps=steps), proof.prover.watch))
    if not cost:
        return
    givers = {modifier.step for modifier in adventure.modifiers}
    useful = [index for index in late if index in givers or steps[index].reveals or steps[index].wins]
    for index in useful or list(late)[:1]:
        [name] = steps[index].names
        message = f"the {name} event comes at minute {late[index] / 60:g} of a {adventure.seconds / 60:g}-minute game"
        hint = "give it an earlier `at`, or allow more `minutes`"
        findings.add("late-event", design.outcomes[index].where("at"), f"{message}, and {cost}", hint, [name])


def _late(prover: Prover) -> dict[int, int]:
    """Each such event's time. One that ends the game may come at the very last second."""
    steps, late = prover.rules.steps, {}
    allowed = prover.adventure.seconds + sum(step.clock or 0 for step in steps)
    for index, step in enumerate(steps):
        if step.kind == "wait":
            at, ends_it = _earliest(steps, index, ()), prover.rules.take(State(), index).over
            if at > allowed or (at == allowed and not ends_it):
                late[index] = at
    return late


def _earliest(steps: list[Step], index: int, waiting: tuple[int, ...]) -> int:
    """An event that follows others comes no sooner than their times together."""
    earlier = (other for other in steps[index].since if other not in waiting and len(waiting) < LONGEST_CHAIN)
    return steps[index].at + max((_earliest(steps, other, (*waiting, index)) for other in earlier), default=0)


def _cost(narrator: Narrator, proof: Proof, in_time: Prover) -> str:
    if in_time.some_win is None:
        return "no play wins without it"
    if missed := sorted(in_time.unreachable - proof.unreachable):
        return f"no play turns over {narrator.card(missed[0])} without it"
    if not proof.dead_ends and next(DeadEnds(in_time).search(), None):
        return "some plays cannot go on without it"
    return ""
