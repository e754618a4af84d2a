"""How an adventure flows. Each figure is exact; docs/proof.md defines them."""

from dataclasses import dataclass

from lockwright.escape.overview.crowding import most_on_table
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import WON, Atom, Question
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import Condition, Fact, bits


@dataclass
class Stage:
    """The steps that a team can work on side by side, before any of them has opened up another."""

    steps: list[int]  # what can be worked on at once
    table: int  # cards on the table as it begins


@dataclass
class Pacing:
    """The stages of an adventure, and which of its cards and steps a team can do without."""

    stages: list[Stage]
    longest_chain: list[int]
    most_on_table: int
    needed: list[int]
    skippable: list[int]
    missable: list[int]
    bypassable: list[int]  # steps

    @property
    def bottlenecks(self) -> list[tuple[int, int]]:
        """The number of each stage with only one thing to do, and that step."""
        return [(number, stage.steps[0]) for number, stage in enumerate(self.stages, 1) if len(stage.steps) == 1]

    def as_json(self, adventure: Adventure) -> dict[str, object]:
        def steps(indices: list[int]) -> list[str]:
            return [adventure.steps[step].notation for step in indices]

        def cards(indices: list[int]) -> list[str]:
            return [adventure.cards[card].name for card in indices]

        return {
            "stages": [steps(stage.steps) for stage in self.stages],
            "longest_chain": steps(self.longest_chain),
            "bottlenecks": steps([step for _, step in self.bottlenecks]),
            "most_on_table": self.most_on_table,
            "needed": cards(self.needed),
            "skippable": cards(self.skippable),
            "missable": cards(self.missable),
            "bypassable": steps(self.bypassable),
        }


def measure(proof: Proof) -> Pacing:
    """Measures the pacing, given a finished proof of a deck that can be won."""
    prover = proof.prover
    prover.deadline.progress("measuring the pacing")
    solution = prover.solution or []
    reachable = [card for card in range(len(prover.rules.cards)) if card not in proof.unreachable]
    used = prover.walks.states(solution)[-1].turned
    certain = prover.order.at_any_win().turned
    skippable = {card for card in reachable if not used >> card & 1}
    if doubtful := list(bits(used & ~certain)):
        skippable |= prover.symmetry.which(doubtful, lambda card: [Condition("turned", card, False)], [WON])
    return Pacing(
        stages=_stages(proof),
        longest_chain=_longest_chain(prover, solution),
        most_on_table=most_on_table(prover, prover.some_win or solution),
        needed=[card for card in reachable if card not in skippable],
        skippable=sorted(skippable),
        # Where there is no dead end, whatever every win needs can always still be had.
        missable=_missable(prover, reachable if proof.dead_ends else sorted(skippable)),
        bypassable=_bypassable(prover, solution),
    )


def _missable(prover: Prover, at_risk: list[int]) -> list[int]:
    """Returns the cards that a winning team may never see.

    Nothing can stop the free steps, so what they turn over is never missed.
    """

    def missed(card: int) -> list[Question]:
        return [Condition("turned", card, False), Atom("ahead", card, False)]

    cards = (card for card in at_risk if card not in prover.harmless and not prover.core.start.has("turned", card))
    return sorted(prover.symmetry.which(cards, missed, [Atom("spent")]))


def _stages(proof: Proof) -> list[Stage]:
    """Divides a play into stages.

    A team does at once all that it can, avoids penalties, losses and fatal steps, and waits only when it must.
    """
    prover = proof.prover
    rules = proof.prover.rules
    state = rules.start
    stages = []
    known = set(rules.options(state))
    can_lose = any(part.makes("loss") for part in (*rules.cards, *rules.steps))

    def is_safe(step: int) -> bool:
        return not (proof.traps.is_fatal(state, step) or (can_lose and rules.take(state, step).loss))

    while not state.won:
        prover.deadline.check()
        known = {step for step in known if rules.possible(state, step)}
        safe = sorted(filter(is_safe, known))
        useful = [step for step in safe if not prover.is_harmless(step)]
        steps = [step for step in useful if rules.steps[step].kind != "wait"] or useful or safe
        distinct = {rules.steps[step].notation: step for step in steps}
        stages.append(Stage(list(distinct.values()), state.table.bit_count()))
        for step in sorted(steps, key=prover.walks.risk.__getitem__):
            if rules.possible(state, step) and is_safe(step):
                before = state
                state = rules.take(state, step)
                known.update(prover.walks.enabled_by(before, state))
    return stages


def _longest_chain(prover: Prover, solution: list[int]) -> list[int]:
    states = prover.walks.states(solution)
    giver: dict[Fact, int] = {}
    depth: dict[int, int] = {}
    previous: dict[int, int | None] = {}
    for position, step in enumerate(solution):
        givers = [giver[c.fact] for c in prover.rules.steps[step].when if c.holds and c.fact in giver]
        previous[step] = max(givers, key=depth.__getitem__, default=None)
        depth[step] = 1 + max((depth[other] for other in givers), default=0)
        giver.update(dict.fromkeys(states[position + 1].since(states[position]), step))
    chain = []
    last = max(depth, key=depth.__getitem__, default=None)
    while last is not None:
        chain.append(last)
        last = previous[last]
    return chain[::-1]


def _bypassable(prover: Prover, solution: list[int]) -> list[int]:
    solves = {index for index, step in enumerate(prover.rules.steps) if step.kind == "solve"}
    puzzles = {step for step in solves - prover.impossible if not prover.is_harmless(step)}
    certain = prover.order.at_any_win()
    goals = {
        step: [Condition("done", step, False)] for step in puzzles & set(solution) if not certain.has("done", step)
    }
    return sorted(puzzles - set(solution) | prover.solver.which(goals, [WON]))
