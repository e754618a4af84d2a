"""An adventure as a networkx graph of reveals, hidden numbers, combinations, solutions and discards."""

from collections import Counter

import networkx as nx

from lockwright.escape.discards import all_discards
from lockwright.escape.proof.proof import Proof
from lockwright.runtime.adventure import Adventure, Step
from lockwright.runtime.answers import spoken
from lockwright.runtime.emphasis import plain


def graph_of(adventure: Adventure, proof: Proof) -> "nx.MultiDiGraph[str]":
    """Nodes have `kind`, `lines` and `unreachable`; edges have `kind`. A card's node is its name."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(title=adventure.title)
    names = [card.name for card in adventure.cards]

    def add(node: str, kind: str, *lines: str, discards: list[int] | None = None, unreachable: bool = False) -> None:
        crossed = "× " + " ".join(adventure.cards[card].label for card in discards) if discards else ""
        graph.add_node(node, kind=kind, lines=[line for line in (*lines, crossed) if line], unreachable=unreachable)

    for index, card in enumerate(adventure.cards):
        kind = card.type if card.type in ("red", "blue", "machine", "code", "penalty") else "grey"
        heading = card.name if card.number is None or card.name.upper() == card.label else f"{card.label}  {card.name}"
        role = "start" if index == adventure.start else "unreachable" if index in proof.unreachable else ""
        if card.wins and not role:
            role = "wins"
        add(
            card.name,
            kind,
            heading,
            plain(card.title),
            role.upper(),
            discards=card.discards,
            unreachable=index in proof.unreachable,
        )
    for button in adventure.buttons:
        add(button.name, "machine", f"{button.name} button", plain(button.title))
    for modifier in adventure.modifiers:
        add(modifier.name, modifier.colour, f"+{modifier.value}  {modifier.name}")
    widgets = {puzzle.name: puzzle.widget for puzzle in (*adventure.cards, *adventure.buttons)}
    sums = Counter(step.reveals[0] for step in adventure.steps if step.kind == "combine")
    for step in adventure.steps:
        node = _node(step)
        if step.kind == "find":
            graph.add_edge(names[step.card or 0], step.names[0], kind="hides")
        elif step.kind == "combine":
            # With two sums for one card, arrows straight to it would not show which sides belong together.
            target = names[step.reveals[0]] if sums[step.reveals[0]] == 1 else node
            if target == node:
                add(node, "step", "+")
                graph.add_edge(node, names[step.reveals[0]], kind="combines")
            graph.add_edges_from(((side, target) for side in step.names), kind="combines")
        else:
            answer = step.written or spoken(widgets[step.names[0]], step.answers[0]) if step.answers else "riddle"
            heading = f"{step.names[0]} at {step.at / 60:g} min" if step.kind == "wait" else answer
            add(node, "step", heading, "WINS" if step.wins else "", discards=step.discards)
            owner = step.names[:1] if step.kind == "solve" else []
            clues = [names[card] for card in step.requires("turned") if [names[card]] != owner]
            graph.add_edges_from(
                [(name, node) for name in owner] + [(node, names[c]) for c in step.reveals], kind="solves"
            )
            graph.add_edges_from(
                ((clue, node) for clue in clues + [_node(adventure.steps[s]) for s in step.requires("done")]),
                kind="needs",
            )
    for card in adventure.cards:
        graph.add_edges_from(((card.name, names[spot.card]) for spot in card.shows), kind="shows")
    for modifier in adventure.modifiers:
        giver = names[modifier.card or 0] if modifier.step is None else _node(adventure.steps[modifier.step])
        graph.add_edge(giver, modifier.name, kind="shows" if modifier.step is None else "solves")
    fatal = {dead_end.discard for dead_end in proof.dead_ends}
    if proof.solvable is False:
        from lockwright.escape.proof.causes import roots

        fatal |= {root.cause.discard for root in roots(proof.prover) if root.blocks_win}
    for discard in all_discards(adventure):
        by = _node(adventure.steps[discard.by]) if discard.in_outcome else names[discard.by]
        graph.add_edge(by, names[discard.card], kind="fatal" if discard in fatal else "discards")
    return graph


def _node(step: Step) -> str:
    return step.notation  # it has a space, so it is no card's name
