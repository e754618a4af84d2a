"""Counters, and what each solution and event costs and earns of them."""

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.lowering.names import Names
from lockwright.findings import Phrase
from lockwright.runtime.escape.adventure import Counter, CounterAmount
from lockwright.source.model import escape as source
from lockwright.source.yaml.nodes import Scalar

MOST_COUNTERS = 20


def lower_counters(draft: Draft) -> list[Counter]:
    """Returns the game's counters, and gives each step its costs and its earnings."""
    written = draft.scenario.counters
    names = Names(draft.names.texts)
    for position, name in enumerate(written):
        names.define(name, "counter", position)
    if len(written) > MOST_COUNTERS:
        message = Phrase("this game has more than {most} counters", most=MOST_COUNTERS)
        draft.findings.add("limit", draft.scenario.where("counters"), message, Phrase("make it smaller"))

    def amounts(by_name: dict[Scalar, int], owner: str) -> list[CounterAmount]:
        found: dict[int, int] = {}
        for name, amount in by_name.items():
            if (named := names.find(name, owner, "counter")) and named.position in found:
                message = Phrase("`{name}` is written twice", name=name)
                draft.fault(name.span, message, Phrase("remove one of the two"), owner)
            elif named:
                found[named.position] = amount
        return [CounterAmount(*entry) for entry in sorted(found.items())]

    for index, outcome in draft.outcomes.items():
        step = draft.steps[index]
        step.earns = amounts(outcome.earns, step.names[0])
        if isinstance(outcome, source.Solution):
            step.costs = amounts(outcome.costs, step.names[0])
    counters = [
        Counter(name=str(name), title=str(each.title or name), start=each.start) for name, each in written.items()
    ]
    for position, counter in enumerate(counters):
        _keep_to_one_team(draft, position, counter)
    return counters


def _keep_to_one_team(draft: Draft, position: int, counter: Counter) -> None:
    """Reports a counter that is used in two piles. Teams that are apart may each have a phone, with its own count."""
    first_of_team: dict[str, int] = {}
    for index, step in enumerate(draft.steps):
        if step.kind == "solve" and position in step.changes:
            first_of_team.setdefault("" if step.card is None else draft.cards[step.card].team, index)
    if len(first_of_team) > 1:
        one, other, *_ = first_of_team.values()
        message = Phrase(
            "`{counter}` is used by `{one}` and by `{other}`, which are not in the same team's pile",
            counter=counter.name,
            one=draft.steps[one].names[0],
            other=draft.steps[other].names[0],
        )
        hint = Phrase("give each team a counter of its own: each may have a phone, which counts by itself")
        draft.findings.add("wrong-pile", draft.step_spans[other], message, hint, [draft.steps[other].names[0]])
