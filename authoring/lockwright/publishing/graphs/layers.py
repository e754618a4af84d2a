"""A graph laid out without Graphviz: in columns, which are its stages or, if it has no direction, its clusters."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import networkx as nx

from lockwright.resources import render
from lockwright.runtime.text.ink import display_width

LINE_HEIGHT = 14
GAP_ACROSS = 70
GAP_DOWN = 14
MARGIN = 20
LEGEND_HEIGHT = 100


@dataclass
class NodeBox:
    """The size and the centre of one node."""

    width: float
    height: float
    x: float = 0  # its centre
    y: float = 0


def layered_svg(
    picture: "nx.MultiGraph[str]", nodes: Mapping[str, object], edges: Mapping[str, object], alarm: str
) -> str:
    """Returns the SVG of a graph. `nodes` and `edges` have the style of each kind, and faults are in `alarm`."""
    boxes = {
        node: NodeBox(
            20 + 6.4 * max(map(display_width, data["lines"]), default=1), 10 + LINE_HEIGHT * len(data["lines"])
        )
        for node, data in picture.nodes(data=True)
    }
    _lay_out(picture, boxes)
    curves = [(_curve(boxes[a], boxes[b]), data["kind"]) for a, b, data in picture.edges(data=True)]
    width = max([1150, *(box.x + box.width / 2 + GAP_ACROSS for box in boxes.values())])
    height = max(box.y + box.height / 2 for box in boxes.values()) + MARGIN
    values = {"nodes": nodes, "edges": edges, "alarm": alarm, "width": round(width), "height": round(height)}
    return render("graph.svg", picture=picture, boxes=boxes, curves=curves, **values)


def _columns(picture: "nx.MultiGraph[str]", flow: "nx.DiGraph[str]") -> list[set[str]]:
    if not picture.is_directed():
        return nx.community.louvain_communities(picture, seed=1)
    cycles = nx.condensation(flow)
    stages = nx.topological_generations(cycles)
    return [{node for cycle in stage for node in cycles.nodes[cycle]["members"]} for stage in stages]


def _lay_out(picture: "nx.MultiGraph[str]", boxes: dict[str, NodeBox]) -> None:
    flow: nx.DiGraph[str] = nx.DiGraph()
    flow.add_nodes_from(picture)
    flow.add_edges_from((start, end) for start, end, data in picture.edges(data=True) if data["kind"] != "fatal")
    left = float(MARGIN)
    heights: dict[str, float] = {}
    for nodes in _columns(picture, flow):
        column = sorted(nodes, key=lambda node: int(node.removeprefix("n")))
        # Each node lies as near as it can to the height of those that lead to it.
        wanted = {}
        for node in column:
            earlier = [heights[other] for other in flow.predecessors(node) if other in heights]
            wanted[node] = fmean(earlier) if earlier and picture.is_directed() else 0
        width = max(boxes[node].width for node in column)
        top = float(LEGEND_HEIGHT)
        for node in sorted(column, key=wanted.__getitem__):
            box = boxes[node]
            box.width = width
            box.x = left + width / 2
            box.y = heights[node] = max(top + box.height / 2, wanted[node])
            top = box.y + box.height / 2 + GAP_DOWN
        left += width + GAP_ACROSS


def _curve(first: NodeBox, second: NodeBox) -> str:
    leaving = 1 if second.x >= first.x else -1
    entering = -1 if second.x > first.x else 1
    x1 = first.x + leaving * first.width / 2
    x2 = second.x + entering * second.width / 2
    bend = GAP_ACROSS * 0.6
    curve = (x1 + leaving * bend, first.y, x2 + entering * bend, second.y, x2, second.y)
    return f"M{x1:.0f} {first.y:.0f}C" + " ".join(f"{length:.0f}" for length in curve)
