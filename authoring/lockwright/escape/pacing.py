"""How an adventure flows. Each figure is exact; docs/proof.md defines them."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate

from lockwright.escape.proof.facts import WON, Fact
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.rules import bits


@dataclass
class Stage:
    steps: list[int]  # what can be worked on at once
    table: int  # cards on the table as it begins


@dataclass
class Pacing:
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
    """For a finished proof of a deck that can be won."""
    prover = proof.prover
    prover.watch.progress("measuring the pacing")
    solution = prover.solution or []
    reachable = [card for card in range(len(prover.rules.cards)) if card not in proof.unreachable]
    used, certain = prover.walks.states(solution)[-1].turned, prover.order.at_win.turned
    skippable = {card for card in reachable if not used >> card & 1}
    skippable |= prover.solver.which({card: [Fact("turned", card, False)] for card in bits(used & ~certain)}, [WON])
    # Where there is no dead end, whatever every win needs can always still be had.
    at_risk = reachable if proof.dead_ends else sorted(skippable)
    prover.solver.extend("spent")
    missed = {
        card: [Fact("turned", card, False), Fact("ahead", card, False)]
        for card in at_risk
        if card not in prover.harmless
    }
    return Pacing(
        stages=_stages(proof),
        longest_chain=_longest_chain(prover, solution),
        most_on_table=_most_on_table(prover, solution),
        needed=[card for card in reachable if card not in skippable],
        skippable=sorted(skippable),
        missable=sorted(prover.solver.which(missed, [Fact("spent", 0)])),
        bypassable=_bypassable(prover, solution),
    )


def _is_progress(prover: Prover, step: int) -> bool:
    deck = prover.rules.steps[step].deck
    return not (deck and deck[0] in prover.harmless)


def _stages(proof: Proof) -> list[Stage]:
    """A team does at once all that it can, avoids penalties and fatal steps, and waits only when it must."""
    prover, rules = proof.prover, proof.prover.rules
    state, stages = rules.start, []
    known = set(rules.options(state))
    while not state.won:
        prover.watch.check()
        known = {step for step in known if rules.possible(state, step)}
        safe = sorted(step for step in known if not proof.traps.is_fatal(state, step))
        useful = [step for step in safe if _is_progress(prover, step)]
        steps = [step for step in useful if rules.steps[step].kind != "wait"] or useful or safe
        stages.append(
            Stage(list({rules.steps[step].notation: step for step in steps}.values()), state.table.bit_count())
        )
        for step in sorted(steps, key=prover.walks.haste.__getitem__):
            if rules.possible(state, step) and not proof.traps.is_fatal(state, step):
                before, state = state, rules.take(state, step)
                known.update(prover.walks.woken(before, step, state))
    return stages


def _longest_chain(prover: Prover, solution: list[int]) -> list[int]:
    states = prover.walks.states(solution)
    giver: dict[int, int] = {}
    links: dict[int | None, tuple[int, int | None]] = {None: (0, None)}  # step: its depth, and the step before it
    for position, index in enumerate(solution):
        step = prover.rules.steps[index]
        sources = [None, *(giver.get(card) for card in step.table + step.turned), *step.done]
        previous = max(sources, key=lambda source: links[source][0])
        links[index] = (links[previous][0] + 1, previous)
        giver.update(dict.fromkeys(bits(states[position + 1].turned ^ states[position].turned), index))
    chain, last = [], max(links, key=lambda step: links[step][0])
    while last is not None:
        chain.append(last)
        last = links[last][1]
    return chain[::-1]


def _bypassable(prover: Prover, solution: list[int]) -> list[int]:
    steps = prover.rules.steps
    puzzles = [
        i
        for i, step in enumerate(steps)
        if step.kind == "solve" and i not in prover.impossible and _is_progress(prover, i)
    ]
    goals = {step: [Fact("done", step, False)] for step in set(puzzles) & set(solution)}
    return sorted(set(puzzles) - set(solution) | prover.solver.which(goals, [WON]))


def _most_on_table(prover: Prover, solution: list[int]) -> int:
    """Landmarks, each of which needs the one before, cut all states into stretches. Few need the solver."""
    rules = prover.rules
    pasts = {card: past for card in range(len(rules.cards)) if (past := prover.order.card(card))}
    landmarks: list[int] = []
    for card in sorted(pasts, key=lambda card: -pasts[card].turned.bit_count()):
        if not landmarks or (pasts[landmarks[-1]].turned >> card & 1 and not pasts[card].turned >> landmarks[-1] & 1):
            landmarks.append(card)
    landmarks.reverse()  # the first is a card of the opening table, since every card needs those
    arriving = [0] * len(landmarks)
    for card, past in pasts.items():
        stretch = bisect_left(landmarks, True, key=lambda landmark: not past.turned >> landmark & 1) - 1
        arriving[stretch] |= 1 << card & ~past.gone
    arrived = accumulate(arriving, int.__or__)
    stretches = [cards & ~pasts[landmark].gone for landmark, cards in zip(landmarks, arrived, strict=True)]
    most = max(state.table.bit_count() for state in prover.walks.states(prover.some_win or solution))
    for position in sorted(range(len(stretches)), key=lambda position: -stretches[position].bit_count()):
        if stretches[position].bit_count() <= most:
            break
        bounds = [Fact("turned", card, not step) for step, card in enumerate(landmarks[position : position + 2])]
        most = max(most, prover.solver.most_on_table(bits(stretches[position]), bounds))
    return most
