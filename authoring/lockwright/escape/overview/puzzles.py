"""The puzzle chart: one node for each thing that players work out, and an arrow where one opens the way to another.

Cards that are merely shown are no work, so they get no node. If the chest shows a note, and the door needs the note,
the arrow runs from opening the chest to the door. An arrow that others imply is left out.
"""

from collections.abc import Iterator

import networkx as nx

from lockwright.escape.proof.proof import ProofResult
from lockwright.runtime.escape.adventure import Adventure, Card, Step
from lockwright.runtime.escape.facts import Fact
from lockwright.runtime.text.emphasis import plain


def chart_of(adventure: Adventure, proof: ProofResult) -> "nx.MultiDiGraph[str]":
    """Returns the chart of puzzles.

    Its nodes are like those of `graph_of`, and also have their `place`, their `stage`, and the name by which a play
    `log` knows them.
    """
    chart: nx.MultiDiGraph[str] = nx.MultiDiGraph(title=plain(adventure.title), is_chart=True)
    flow = _Flow(adventure)
    fatal = {dead_end.play[-1] for dead_end in proof.dead_ends if dead_end.play}
    needed = {step for row in adventure.steps if row.kind != "wait" for step in row.requires("done")}
    for index, stage in flow.stages.items():
        step = adventure.steps[index]
        if not _is_work(adventure, step, index in needed):
            continue
        kind, card, words = _described(adventure, step)
        is_fatal = index in fatal or chart.nodes.get(step.notation, {}).get("fatal", False)
        unreachable = index in flow.never or any(card in proof.unreachable for card in step.reveals)
        log = adventure.cards[step.reveals[0]].name if step.reveals and not step.answers else step.names[0]
        marks = {"fatal": is_fatal, "unreachable": unreachable, "card": card, "log": log}
        chart.add_node(step.notation, kind=kind, lines=[words], place=flow.place_of(index), stage=stage, **marks)
    order: nx.DiGraph[str] = nx.DiGraph()
    for index in flow.stages:
        pairs = ((adventure.steps[earlier].notation, adventure.steps[index].notation) for earlier in flow.before(index))
        order.add_edges_from(
            (a, b) for a, b in pairs if a in chart and b in chart and chart.nodes[a]["stage"] < chart.nodes[b]["stage"]
        )
    chart.add_edges_from(sorted(nx.transitive_reduction(order).edges), kind="opens")
    _move_down(chart)
    return chart


def _move_down(chart: "nx.MultiDiGraph[str]") -> None:
    """Moves nodes to later places.

    What has to wait for work in a later place is drawn there, so that no arrow runs upwards.
    """
    places = list(dict.fromkeys(chart.nodes[node]["place"] for node in chart))  # the nodes are in order of stage
    for node in chart:
        candidates = [chart.nodes[each]["place"] for each in (node, *chart.predecessors(node))]
        chart.nodes[node]["place"] = max(candidates, key=places.index)


class _Flow:
    """The earliest stage at which each step could come if nothing were ever lost, and what brings each card."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.stages: dict[int, int] = {}
        self.never: set[int] = set()
        self._cards: dict[int, tuple[int, int]] = {}  # the stage at which each comes, and its place
        self._givers: dict[Fact, list[int]] = {}  # the steps that bring each fact about; none for one of the start
        for start in adventure.starts:
            self._turn(start, start, 0, None)
        waiting = list(range(len(adventure.steps)))
        stage = 0
        while ready := [step for step in waiting if self._is_ready(adventure.steps[step])]:
            stage += 1
            self.stages |= dict.fromkeys(ready, stage)
            for step in ready:
                self._note([effect.fact for effect in adventure.steps[step].effects], step)
                for card in adventure.steps[step].reveals:
                    self._turn(card, self._place(step), stage, step)
            waiting = [step for step in waiting if step not in self.stages]
        self.never = set(waiting)
        self.stages |= dict.fromkeys(waiting, stage + 1)

    def _is_ready(self, step: Step) -> bool:
        return all(condition.fact in self._givers for condition in step.when if condition.holds)

    def _note(self, facts: list[Fact], giver: int | None) -> None:
        for fact in facts:
            self._givers.setdefault(fact, []).extend([] if giver is None else [giver])

    def _turn(self, first: int, place: int, stage: int, giver: int | None) -> None:
        waiting = [(first, place)]
        seen = {first}
        for card, around in waiting:
            own = card if self.adventure.cards[card].type == "place" else around
            if self._cards.setdefault(card, (stage, own))[0] < stage and card != first:
                continue
            self._note([("turned", card), *(effect.fact for effect in self.adventure.cards[card].effects)], giver)
            shown = [spot.card for spot in self.adventure.cards[card].shows if spot.card not in seen]
            seen.update(shown)
            waiting += [(other, own) for other in shown]

    def _place(self, step: int) -> int:
        """Returns the last place to be reached, of those whose cards this step needs."""
        row = self.adventure.steps[step]
        known = [self._cards[card] for card in row.requires("turned") if card in self._cards]
        places = [place for _, place in known] + [self._place(other) for other in row.since if step not in self.never]
        return max(places, key=lambda place: self._cards[place][0], default=self.adventure.start)

    def place_of(self, step: int) -> str:
        card = self.adventure.cards[self._place(step)]
        return plain(card.title) or card.name

    def before(self, step: int) -> Iterator[int]:
        needed = (condition.fact for condition in self.adventure.steps[step].when if condition.holds)
        return (giver for fact in needed for giver in self._givers.get(fact, ()))


def _is_work(adventure: Adventure, step: Step, is_needed: bool) -> bool:
    if step.kind == "wait":
        return bool(step.reveals or step.endings or is_needed)
    return step.takes is None or adventure.cards[step.takes].type != "penalty"


def _described(adventure: Adventure, step: Step) -> tuple[str, str, str]:
    """Returns its kind, the card to show for it, and its words."""

    def named(card: Card) -> str:
        return f"{card.label} {plain(card.title) or card.name}"

    if step.kind == "wait":
        return "step", "", step.names[0]
    if step.kind == "solve" and step.answers:
        nth = "" if step.names[1] == "1" else f"({step.names[1]}) "
        if step.card is None:
            button = next(button for button in adventure.buttons if button.name == step.names[0])
            return "machine", "", nth + (plain(button.title) or button.name)
        return adventure.cards[step.card].type, adventure.cards[step.card].name, nth + named(adventure.cards[step.card])
    given = adventure.cards[step.reveals[0]]
    return {"find": "hidden", "combine": "sum", "solve": "riddle"}[step.kind], given.name, named(given)
