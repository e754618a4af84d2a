"""A graph laid out without Graphviz: in columns by stage, or round a circle if it has no direction."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import networkx as nx

from lockwright.resources import render
from lockwright.runtime.text.ink import display_width

LINE, GAP_ACROSS, GAP_DOWN, MARGIN, LEGEND = 14, 70, 14, 20, 100


@dataclass
class Box:
    width: float
    height: float
    x: float = 0  # its centre
    y: float = 0


def layered_svg(
    picture: "nx.MultiGraph[str]", nodes: Mapping[str, object], edges: Mapping[str, object], alarm: str
) -> str:
    boxes = {
        node: Box(20 + 6.4 * max(map(display_width, data["lines"]), default=1), 10 + LINE * len(data["lines"]))
        for node, data in picture.nodes(data=True)
    }
    (_in_columns if picture.is_directed() else _in_a_circle)(picture, boxes)
    curves = [
        (_curve(boxes[a], boxes[b], picture.is_directed()), data["kind"]) for a, b, data in picture.edges(data=True)
    ]
    width = max([1150, *(box.x + box.width / 2 + GAP_ACROSS for box in boxes.values())])
    height = max(box.y + box.height / 2 for box in boxes.values()) + MARGIN
    values = {"nodes": nodes, "edges": edges, "alarm": alarm, "width": round(width), "height": round(height)}
    return render("graph.svg", picture=picture, boxes=boxes, curves=curves, **values)


def _in_columns(picture: "nx.MultiGraph[str]", boxes: dict[str, Box]) -> None:
    flow: nx.DiGraph[str] = nx.DiGraph()
    flow.add_nodes_from(picture)
    flow.add_edges_from((a, b) for a, b, data in picture.edges(data=True) if data["kind"] != "fatal")
    groups = nx.condensation(flow)
    left, placed = float(MARGIN), dict[str, float]()
    for generation in nx.topological_generations(groups):
        column = sorted(
            (node for group in generation for node in groups.nodes[group]["members"]), key=lambda n: int(n[1:])
        )
        # Each node as near as it can be to the height of those that lead to it.
        wanted = {node: fmean([placed[p] for p in flow.predecessors(node) if p in placed] or [0]) for node in column}
        width, top = max(boxes[node].width for node in column), float(LEGEND)
        for node in sorted(column, key=wanted.__getitem__):
            box = boxes[node]
            box.x, box.y = left + width / 2, max(top + box.height / 2, wanted[node])
            box.width, placed[node], top = width, box.y, box.y + box.height / 2 + GAP_DOWN
        left += width + GAP_ACROSS


def _in_a_circle(picture: "nx.MultiGraph[str]", boxes: dict[str, Box]) -> None:
    order = [node for group in nx.community.louvain_communities(picture, seed=1) for node in sorted(group)]
    radius = max(120, sum(box.width + 8 for box in boxes.values()) / math.tau)
    for position, node in enumerate(order):
        angle = math.tau * position / len(order)
        boxes[node].x, boxes[node].y = (
            120 + radius * (1 + math.cos(angle)),
            LEGEND + 30 + radius * (1 + math.sin(angle)),
        )


def _curve(first: Box, second: Box, directed: bool) -> str:
    if not directed:
        return f"M{first.x:.0f} {first.y:.0f}L{second.x:.0f} {second.y:.0f}"
    leaving, entering = (1 if second.x >= first.x else -1), (-1 if second.x > first.x else 1)
    x1, x2 = first.x + leaving * first.width / 2, second.x + entering * second.width / 2
    bend = GAP_ACROSS * 0.6
    curve = (x1 + leaving * bend, first.y, x2 + entering * bend, second.y, x2, second.y)
    return f"M{x1:.0f} {first.y:.0f}C" + " ".join(f"{length:.0f}" for length in curve)
