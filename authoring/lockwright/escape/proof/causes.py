"""Why cards are never turned: following what each waits for, back to the root."""

from typing import NamedTuple

import networkx as nx

from lockwright.escape.design import Discard, all_discards
from lockwright.escape.proof.facts import Fact, conditions, satisfies
from lockwright.escape.proof.prover import Prover

Node = tuple[str, int]  # ("card", index) or ("step", index)


class Cause(NamedTuple):
    """`kind` is one of:

    orphan     nothing leads to cards[0]
    cycle      each of the cards, or else `step`, waits for another of them
    discarded  `discard` always strikes before `step` can be taken, or before cards[0] can be shown
    taken      cards[0], the card that `step` would give, has always been turned already
    ended      the game is always won before `step` can be taken
    apart      the `facts` that `step` needs never hold in one play
    """

    kind: str
    cards: list[int]
    step: int | None = None
    discard: Discard | None = None
    facts: tuple[Fact, ...] = ()


class Root(NamedTuple):
    cause: Cause
    cards: list[int]  # the unreachable cards that it accounts for, nearest first
    blocks_win: bool


def roots(prover: Prover) -> list[Root]:
    rules = prover.rules
    waits_for: nx.DiGraph[Node] = nx.DiGraph()
    waits_for.add_nodes_from([("card", card) for card in sorted(prover.unreachable)])
    waits_for.add_nodes_from([("step", step) for step in sorted(prover.impossible)])
    links: list[tuple[Node, Node]] = []
    for index, step in enumerate(rules.steps):
        links += [(("card", card), ("step", index)) for card in step.table + step.turned]
        links += [(("step", other), ("step", index)) for other in step.done]
        links += [(("step", index), ("card", card)) for card in step.reveals]
    links += [(("card", index), ("card", spot.card)) for index, card in enumerate(rules.cards) for spot in card.shows]
    waits_for.add_edges_from(
        link for link in links if link[0] != link[1] or link[0][0] == "step" if all(map(waits_for.has_node, link))
    )
    groups = nx.condensation(waits_for)
    origins = sorted(sorted(groups.nodes[group]["members"]) for group in groups if not groups.in_degree(group))
    found, claimed = [], set[int]()
    for members in origins:
        behind: list[Node] = [node for layer in nx.bfs_layers(waits_for, members[0]) for node in sorted(layer)]
        cards = [index for kind, index in behind if kind == "card" and index not in claimed]
        wins = any((rules.cards[index] if kind == "card" else rules.steps[index]).wins for kind, index in behind)
        claimed.update(cards)
        if cards or wins:
            cyclic = len(members) > 1 or waits_for.has_edge(members[0], members[0])
            found.append(Root(_cycle(members) if cyclic else explain(prover, members[0]), cards, wins))
    return found


def _cycle(members: list[Node]) -> Cause:
    step = next((index for kind, index in members if kind == "step"), None)
    return Cause("cycle", [index for kind, index in members if kind == "card"], step)


def explain(prover: Prover, node: Node) -> Cause:
    """The cause for a card or step all of whose prerequisites can be had, each on its own."""
    rules, (kind, index) = prover.rules, node
    if kind == "card":
        ways = [
            Fact("turned", other)
            for other, card in enumerate(rules.cards)
            if other != index
            for spot in card.shows
            if spot.card == index
        ]
        ways += [Fact("do", other) for other, step in enumerate(rules.steps) if index in step.reveals]
        if not ways:
            return Cause("orphan", [index])
        return Cause("discarded", [index], discard=_discard_of(prover, index, ways[:1]))
    facts = prover.solver.conflict(conditions(rules.steps[index], index))
    for fact in facts:
        others = tuple(other for other in facts if other != fact)
        if fact.kind == "gone":
            return Cause("discarded", [fact.about], index, _discard_of(prover, fact.about, list(others)), others)
        if fact.kind == "turned" and not fact.true:
            return Cause("taken", [fact.about], index)
    cards = [fact.about for fact in facts if fact.kind == "turned"]
    return Cause("ended" if any(fact.kind == "won" for fact in facts) else "apart", cards, index, facts=tuple(facts))


def _discard_of(prover: Prover, card: int, facts: list[Fact]) -> Discard:
    """The discard that first strikes this card on the way to these facts."""
    discards = [discard for discard in all_discards(prover.adventure) if discard.card == card]
    for state in prover.walks.states(prover.solver.play(facts) or []):
        for discard in discards:
            if satisfies(state, [Fact("done" if discard.in_outcome else "turned", discard.by)]):
                return discard
    return Discard(card, card)  # a penalty, which discards itself
