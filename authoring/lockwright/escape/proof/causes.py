"""Why something never happens: following what it waits for, back to the root.

    nothing leads to the key;  key + box gives the note;  the note hides the exit

Three cards and two steps are out of reach. Each is a node, with an arrow from whatever it waits for that is out of
reach too. Only the key has no arrow into it, so it is the one root, and accounts for all the rest.
"""

from typing import Literal, NamedTuple

import networkx as nx

from lockwright.escape.discards import Discard, all_discards
from lockwright.escape.proof.clock import TimeClash
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import UNFINISHED, Atom, Question
from lockwright.runtime.escape.adventure import WithEffects
from lockwright.runtime.escape.facts import Condition

Node = tuple[str, int]  # ("card", index), ("step", index), or one of the other facts
_OTHER_FACTS = ("painted", "joined")  # that steps wait for


class Cause(NamedTuple):
    """`kind` is one of:

    orphan     nothing leads to cards[0]
    cycle      each of the cards, or else `step`, waits for another of them
    discarded  `discard` always strikes before `step` can be taken, or before cards[0] can be shown
    taken      cards[0], the card that `step` would give, has always been turned already
    ended      the game is always over before `step` can be taken
    late       a moment of the `before` of `step`, conditions[0], has always come by then
    painted    cards[0] has always been painted by then
    parted     `step` involves two teams, and no card lets them talk or meet, as conditions[0] asks
    dear       the team can never pay for `step` when it could take it
    apart      the `conditions` of `step` are never met in one play
    clock      only the clock, with these `clashes`, keeps every play from `step`, or from cards[0]
    """

    kind: Literal[
        "orphan", "cycle", "discarded", "taken", "ended", "late", "painted", "parted", "dear", "apart", "clock"
    ]
    cards: list[int]
    step: int | None = None
    discard: Discard | None = None
    conditions: tuple[Condition, ...] = ()
    clashes: tuple[TimeClash, ...] = ()


class Root(NamedTuple):
    """One cause, with all the cards and endings that it keeps out of reach."""

    cause: Cause
    cards: list[int]  # the unreachable cards that it accounts for, nearest first
    endings: list[WithEffects]  # the cards and steps behind it that would end the game

    @property
    def blocks_win(self) -> bool:
        return any(part.wins for part in self.endings)


def roots(prover: Prover) -> list[Root]:
    """Returns the root causes of all that no play reaches."""
    waits_for = _what_waits_for_what(prover)
    groups = nx.condensation(waits_for)
    origins = sorted(sorted(groups.nodes[group]["members"]) for group in groups if not groups.in_degree(group))
    found = []
    claimed = set[int]()
    for members in origins:
        behind: list[Node] = [node for layer in nx.bfs_layers(waits_for, members[0]) for node in sorted(layer)]
        cards = [index for kind, index in behind if kind == "card" and index not in claimed]
        parts: list[WithEffects] = [prover.rules.cards[index] for kind, index in behind if kind == "card"]
        parts += [prover.rules.steps[index] for kind, index in behind if kind == "step"]
        endings = [part for part in parts if part.endings]
        claimed.update(cards)
        if cards or endings:
            cyclic = len(members) > 1 or waits_for.has_edge(members[0], members[0])
            found.append(Root(_cycle(members) if cyclic else _explain(prover, behind), cards, endings))
    return found


def _node(kind: str, about: int) -> Node:
    return {"turned": "card", "done": "step"}.get(kind, kind), about


def _what_waits_for_what(prover: Prover) -> "nx.DiGraph[Node]":
    rules = prover.rules
    waits_for: nx.DiGraph[Node] = nx.DiGraph()
    waits_for.add_nodes_from([("card", card) for card in sorted(prover.unreachable)])
    waits_for.add_nodes_from([("step", step) for step in sorted(prover.impossible)])
    links: list[tuple[Node, Node]] = []
    for index, step in enumerate(rules.steps):
        links += [(_node(kind, about), ("step", index)) for kind, about, holds in step.when if holds]
        links += [(("step", index), ("card", card)) for card in step.reveals]
    for index, card in enumerate(rules.cards):
        links += [(("card", index), ("card", spot.card)) for spot in card.shows if spot.card != index]
    parts: list[tuple[Node, WithEffects]] = [(("card", index), card) for index, card in enumerate(rules.cards)]
    parts += [(("step", index), step) for index, step in enumerate(rules.steps)]
    makers = [(node, effect.fact) for node, part in parts for effect in part.effects if effect.kind in _OTHER_FACTS]
    made = {fact for node, fact in makers if node not in waits_for}
    waits_for.add_nodes_from([fact for fact, _ in links if fact[0] in _OTHER_FACTS and fact not in made])
    links += makers
    waits_for.add_edges_from(link for link in links if link[0] in waits_for and link[1] in waits_for)
    return waits_for


def _cycle(members: list[Node]) -> Cause:
    step = next((index for kind, index in members if kind == "step"), None)
    joined = tuple(Condition("joined", how) for kind, how in members if kind == "joined")
    return Cause("cycle", [index for kind, index in members if kind == "card"], step, conditions=joined)


def _explain(prover: Prover, behind: list[Node]) -> Cause:
    """Returns the cause for the first node, all of whose prerequisites can be had, each on its own."""
    kind, index = behind[0]
    if kind == "joined":
        return Cause("parted", [], behind[1][1], conditions=(Condition("joined", index),))
    goal = Condition("turned", index) if kind == "card" else Atom("do", index)
    if prover.clock.events and prover.solver.can([goal]):
        clashes = tuple(prover.timely.obstacles([goal]))
        return (
            Cause("clock", [index], clashes=clashes) if kind == "card" else Cause("clock", [], index, clashes=clashes)
        )
    return _explain_card(prover, index) if kind == "card" else _explain_step(prover, index)


def _explain_card(prover: Prover, card: int) -> Cause:
    rules = prover.rules
    showing = [
        other for other, each in enumerate(rules.cards) if other != card and card in (s.card for s in each.shows)
    ]
    ways: list[Question] = [Condition("turned", other) for other in showing]
    ways += [Atom("do", index) for index, step in enumerate(rules.steps) if card in step.reveals]
    if not ways:
        return Cause("orphan", [card])
    return Cause("discarded", [card], discard=_discard_of(prover, card, ways[:1]))


def _explain_step(prover: Prover, index: int) -> Cause:
    step = prover.rules.steps[index]
    asked: list[Question] = [*step.when, UNFINISHED]
    if step.costs and prover.solver.can(asked):
        return Cause("dear", [], index)
    clash = prover.solver.conflict(asked)
    conditions = [condition for condition in clash if isinstance(condition, Condition)]
    for condition in conditions:
        if condition.kind == "discarded":
            others = [other for other in clash if other != condition]
            return Cause("discarded", [condition.about], index, _discard_of(prover, condition.about, others))
        if condition == ("turned", step.takes, False):
            return Cause("taken", [condition.about], index)
        if condition in step.before:
            return Cause("late", [], index, conditions=(condition,))
        if condition.kind == "painted" and not condition.holds:
            return Cause("painted", [condition.about], index)
    cards = [condition.about for condition in conditions if condition.kind == "turned" and condition.holds]
    return Cause("ended" if UNFINISHED in clash else "apart", cards, index, conditions=tuple(conditions))


def _discard_of(prover: Prover, card: int, aims: list[Question]) -> Discard:
    """Returns the discard that first strikes this card on the way to these aims."""
    discards = [discard for discard in all_discards(prover.adventure) if discard.card == card]
    for state in prover.walks.states(prover.solver.play(aims) or []):
        for discard in discards:
            if state.satisfies(discard.when) and state.has("discarded", card):
                return discard
    return Discard(card, card)  # a penalty, which discards itself
