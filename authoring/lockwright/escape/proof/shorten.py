"""Cutting a play down until no step can be left out."""

from collections.abc import Callable, Iterable

from lockwright.deadline import Deadline
from lockwright.escape.proof.clock import Clock
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.facts import Condition, State
from lockwright.runtime.escape.rules import Rules

Claim = Callable[[State, int | None, State], bool]  # of the state before the last step, that step, and the end


def shorten(
    clock: Clock, play: list[int], claim: Claim, deadline: Deadline, aims: Iterable[Condition] = ()
) -> list[int]:
    """Returns the play without any step that the claim does not need.

    A play that the clock allows stays one. `aims`, on which the claim rests, only make the work quicker.
    """
    walks = clock.walks
    rules = clock.rules
    is_timely = clock.allows(play)

    def keeps_time(shorter: list[int]) -> bool:
        return not is_timely or clock.allows(shorter)

    def without(dropped: set[int]) -> list[int] | None:
        deadline.check()
        result = _replay(rules, rules.start, (step for step in play if step not in dropped))
        return result[0] if result and claim(result[1], result[0][-1] if result[0] else None, result[2]) else None

    # First in bulk: the steps that led to nothing, halving where that goes too far.
    batches = [_idle(walks, play, aims)]
    while batches:
        batch = batches.pop()
        if len(batch) > 1:
            shorter = without(set(batch))
            if shorter is None or not keeps_time(shorter):
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
            else:
                play = shorter
    length = -1
    while length != len(play):
        length = len(play)
        states = walks.states(play)
        for position in reversed(range(length)):
            deadline.check()
            result = _replay(rules, states[position], (play[later] for later in range(position + 1, len(play))))
            if result is None:
                continue
            rest, before, end = result
            if not rest:
                before = states[max(0, position - 1)]
            shorter = play[:position] + rest
            if claim(before, shorter[-1] if shorter else None, end) and keeps_time(shorter):
                play = shorter
    return play


def _idle(walks: Walks, play: list[int], aims: Iterable[Condition]) -> list[int]:
    """Returns the steps that gave nothing to the aims or to the last step."""
    states = walks.states(play)
    idle = []
    wanted = {aim.fact for aim in aims if aim.holds}
    for position in reversed(range(len(play))):
        if position == len(play) - 1 or not wanted.isdisjoint(states[position + 1].since(states[position])):
            wanted.update(condition.fact for condition in walks.rules.steps[play[position]].when if condition.holds)
        else:
            idle.append(play[position])
    return idle


def _replay(rules: Rules, state: State, rest: Iterable[int]) -> tuple[list[int], State, State] | None:
    """Returns the steps taken from this state, and the states before and after the last. None if one is impossible."""
    taken = []
    before = state
    for step in rest:
        if not rules.possible(state, step):
            # The same step may still be possible in another row, as on another card that hides the same number.
            twins = rules.named([rules.steps[step].kind, *rules.steps[step].names])
            step = next((twin for twin in twins if rules.possible(state, twin)), -1)
            if step < 0:
                return None
        before = state
        state = rules.take(state, step)
        taken.append(step)
    return taken, before, state
