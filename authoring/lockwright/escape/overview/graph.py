"""An adventure as a networkx graph of reveals, hidden numbers, combinations, solutions and discards."""

from collections import Counter

import networkx as nx

from lockwright.escape.discards import Discard, all_discards
from lockwright.escape.narrator import spelled
from lockwright.escape.proof.blame import Paint, TooLate
from lockwright.escape.proof.proof import ProofResult
from lockwright.runtime.escape.adventure import Adventure, Step, WithEffects
from lockwright.runtime.escape.facts import MEET, PLAIN_LOSS, Condition
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.widgets import controls_of


def graph_of(adventure: Adventure, proof: ProofResult) -> "nx.MultiDiGraph[str]":
    """Returns the graph of an adventure's cards.

    Nodes have `kind`, `lines` and `unreachable`; edges have `kind`. A card's node is its name.
    """
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(title=adventure.title)
    names = [card.name for card in adventure.cards]

    def add(node: str, kind: str, *lines: str, part: WithEffects | None = None, unreachable: bool = False) -> None:
        lines += (_crossed_out(adventure, part),) if part else ()
        card = node.split()[1] if node.startswith("solve ") else node
        graph.add_node(node, kind=kind, lines=[line for line in lines if line], unreachable=unreachable, card=card)

    for index, card in enumerate(adventure.cards):
        kind = card.type if card.type in ("red", "blue", "machine", "code", "penalty") else "grey"
        heading = card.name if card.number is None or card.name.upper() == card.label else f"{card.label}  {card.name}"
        unreachable = index in proof.unreachable
        role = "START" if index in adventure.starts else "UNREACHABLE" if unreachable else _role(card)
        team = f"team {card.team}" if card.team else ""
        add(card.name, kind, heading, plain(card.title), team, role, part=card, unreachable=unreachable)
    for index in adventure.named_endings:
        ending = adventure.endings[index]
        lines = (
            f"ending {ending.name}",
            plain(ending.title),
            "LOSES" if ending.loses else f"WINS, {ending.stars} stars",
        )
        add(f"ending {ending.name}", "ending", *lines, unreachable=index in proof.unreachable_endings)
    for button in adventure.buttons:
        add(button.name, "machine", f"{button.name} button", plain(button.title))
    for modifier in adventure.modifiers:
        add(modifier.name, modifier.colour, f"+{modifier.value}  {modifier.name}")
    widgets = {puzzle.name: puzzle.widget for puzzle in adventure.puzzles}
    distinct = {(step.notation, step.card): step for step in adventure.steps}.values()  # paint can give a sum two rows
    sums = Counter(step.reveals[0] for step in distinct if step.kind == "combine")
    for step in distinct:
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
            controls = controls_of(widgets.get(step.names[0]))
            answer = step.written or controls.spoken(step.answers[0]) if step.answers else "riddle"
            time = f"{step.at / 60:g} min later" if step.since else f"at {step.at / 60:g} min"
            heading = f"{step.names[0]} {time}" if step.kind == "wait" else spelled(step.terms) or answer
            add(node, "step", heading, _role(step), part=step)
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
    fatal: set[object] = {dead_end.cause for dead_end in proof.dead_ends}
    if proof.solvable is False:
        fatal |= set(proof.discards_blocking_win)
    _add_effects(graph, adventure, fatal)
    return graph


def _add_effects(graph: "nx.MultiDiGraph[str]", adventure: Adventure, fatal: set[object]) -> None:
    def node(moment: Condition) -> str:
        return adventure.cards[moment.about].name if moment.kind == "turned" else _node(adventure.steps[moment.about])

    def link(first: str, second: str, kind: str, cause: Discard | Paint | TooLate | None = None) -> None:
        graph.add_edge(first, second, kind="fatal" if cause and cause in fatal else kind)

    for discard in all_discards(adventure):
        link(node(discard.reached), adventure.cards[discard.card].name, "discards", discard)
    for in_outcome, parts in ((False, adventure.cards), (True, adventure.steps)):
        for by, part in enumerate(parts):
            source = node(Condition("done" if in_outcome else "turned", by))
            for card in part.makes("painted"):
                link(source, adventure.cards[card].name, "paints", Paint(card, by, in_outcome))
            for ending in (ending for ending in part.endings if ending > PLAIN_LOSS):
                link(source, f"ending {adventure.endings[ending].name}", "solves")
    for index, step in enumerate(adventure.steps):
        for moment in step.before:
            link(node(moment), _node(step), "closes", TooLate(index, moment))
    for puzzle in adventure.puzzles:
        for ending in {reply.ending for reply in puzzle.replies if reply.ending and reply.ending > PLAIN_LOSS}:
            link(puzzle.name, f"ending {adventure.endings[ending].name}", "solves")


def _role(part: WithEffects) -> str:
    joined = "TEAMS MEET" if MEET in part.makes("joined") else "TEAMS TALK" if part.makes("joined") else ""
    return "LOSES" if part.makes("loss") else "WINS" if part.wins else joined


def _crossed_out(adventure: Adventure, part: WithEffects) -> str:
    labels = []
    for kind, card, after in part.effects:
        if kind == "discarded":
            condition = f" (after {' '.join(adventure.cards[other].label for other in after)})" if after else ""
            labels.append(adventure.cards[card].label + condition)
    return "× " + " ".join(labels) if labels else ""


def _node(step: Step) -> str:
    return step.notation  # it has a space, so it is no card's name
