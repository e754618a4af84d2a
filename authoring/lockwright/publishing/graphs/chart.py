"""The puzzle chart laid out to fill a screen or a page: a box for each place, in as many columns as read best."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby, product
from statistics import fmean

import networkx as nx

from lockwright.findings import Phrase
from lockwright.findings.wording import worded
from lockwright.publishing.graphs.looks import ALARM_COLOUR, NODE_STYLES
from lockwright.resources import render
from lockwright.runtime.text.plain import clock

SCREEN_SIZE = (900, 560)
PAGE_SIZE = (560, 800)
BOX_WIDTH = 162
BOX_HEIGHT = 23
BOX_GAP = 8
ROW_PITCH = 44
HEADING_HEIGHT = 30
PADDING = 10
# long arrows run side by side, in the gutters between the columns of boxes
LANE_WIDTH = 4
LANE_COUNT = 7
GUTTER_WIDTH = LANE_WIDTH * (LANE_COUNT + 1)
LETTERS_IN_A_BOX = 25
LINE_COLOUR = "#555a62"
LANE_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#a0459b", "#b58900", "#3aa0d8", "#7a5230")


@dataclass
class PlaceBox:
    """The box of one place in the chart, with its nodes in rows."""

    title: str
    rows: list[list[str]] = field(default_factory=list)
    left: float = 0
    top: float = 0
    width: float = 0

    @property
    def height(self) -> float:
        return HEADING_HEIGHT + ROW_PITCH * len(self.rows)


def chart_svg(chart: "nx.MultiGraph[str]", room: tuple[int, int], waits: Mapping[str, float], language: str) -> str:
    """Draws a puzzle chart. `waits` are the seconds that teams took, by a node's `log` name."""
    count = len({chart.nodes[node]["place"] for node in chart})
    tried = [_arranged(chart, across, columns) for across, columns in product((4, 3, 2), range(1, min(count, 24) + 1))]
    places, width, height = max(
        tried, key=lambda each: round(min(room[0] / each[1], room[1] / each[2], 1), 2), default=([], 0, 60)
    )
    at: dict[str, tuple[float, float]] = {}
    homes = {node: place for place in places for row in place.rows for node in row}
    for place in places:
        for number, row in enumerate(place.rows):
            middle = place.left + place.width / 2
            # Each node as near as it can be to those that lead to it.
            row.sort(key=lambda node: fmean([at[a][0] for a in nx.all_neighbors(chart, node) if a in at] or [0]))
            for position, node in enumerate(row):
                at[node] = (
                    middle + (position - (len(row) - 1) / 2) * (BOX_WIDTH + BOX_GAP),
                    place.top + HEADING_HEIGHT + number * ROW_PITCH,
                )
    longest = max([1, *(waits.get(chart.nodes[node]["log"], 0) for node in chart)])
    nodes = []
    for node, data in chart.nodes(data=True):
        wait = waits.get(data["log"])
        words = textwrap.wrap(data["lines"][0], LETTERS_IN_A_BOX - 6 * (wait is not None), max_lines=1, placeholder="…")
        heat = {"heat": round((wait or 0) / longest, 2), "wait": "" if wait is None else clock(wait)}
        nodes.append(
            data | heat | {"step": node, "at": at[node], "words": "".join(words), "style": NODE_STYLES[data["kind"]]}
        )
    edges = _arrows(list(chart.edges()), at, homes)
    kinds = {chart.nodes[node]["kind"] for node in chart}
    legend = [
        (style, worded(Phrase("event") if kind == "step" else style.legend, language))
        for kind, style in NODE_STYLES.items()
        if kind in kinds
    ]
    notes = [
        worded(note, language)
        for note, applies in (
            (Phrase("red outline: leads to a dead end"), any(node["fatal"] for node in nodes)),
            (Phrase("dashed: unreachable"), any(node["unreachable"] for node in nodes)),
            (Phrase("orange: where teams took longest (median)"), any(node["wait"] for node in nodes)),
        )
        if applies
    ]
    size = {
        "width": round(max(width, 560 if notes else 20 + 92 * len(legend))),
        "height": round(height + 22 + 16 * bool(notes)),
        "foot": height,
    }
    parts = {"places": places, "nodes": nodes, "edges": edges, "legend": legend, "notes": notes}
    return render(
        "chart.svg", title=chart.graph["title"], alarm=ALARM_COLOUR, wide=BOX_WIDTH, high=BOX_HEIGHT, **size, **parts
    )


def _arranged(chart: "nx.MultiGraph[str]", across: int, columns: int) -> tuple[list[PlaceBox], float, float]:
    """Arranges a chart with at most so many nodes in a row, and so many columns of places.

    Also returns its width and height.
    """
    places: dict[str, PlaceBox] = {}
    stages = {node: chart.nodes[node]["stage"] for node in chart}
    for _, stage in groupby(sorted(chart, key=stages.__getitem__), key=stages.__getitem__):
        begun = set()
        for node in stage:
            place = places.setdefault(title := chart.nodes[node]["place"], PlaceBox(title))
            if place.title not in begun or len(place.rows[-1]) == across:
                place.rows.append([])
            begun.add(place.title)
            place.rows[-1].append(node)
    share = sum(place.height for place in places.values()) / columns
    stacked = 0.0
    stacks: dict[int, list[PlaceBox]] = {}
    for place in places.values():
        stacks.setdefault(int((stacked + place.height / 2) / share), []).append(place)
        stacked += place.height
    left = float(GUTTER_WIDTH)
    bottom = 0.0
    for stack in stacks.values():
        top = float(PADDING)
        width = max(len(row) for place in stack for row in place.rows) * (BOX_WIDTH + BOX_GAP) + PADDING
        for place in stack:
            place.left = left
            place.top = top
            place.width = width
            top += place.height + PADDING
        left = left + width + GUTTER_WIDTH
        bottom = max(bottom, top)
    return list(places.values()), left, bottom


def _arrows(
    edges: list[tuple[str, str]], at: dict[str, tuple[float, float]], homes: dict[str, PlaceBox]
) -> list[tuple[str, str]]:
    """Returns each path with its colour.

    An arrow that passed behind a node would seem to come from it, so a long one runs along a gutter. It has a lane, a
    colour and a point of arrival of its own, and so can be followed.
    """
    arrows = []
    runs = defaultdict[float, list[tuple[float, float, int]]](list)
    for number, (start, end) in enumerate(edges):
        home = homes[start]
        other = homes[end]
        leaving, arriving = (
            [n for n, edge in enumerate(edges) if edge[side] == node] for side, node in enumerate((start, end))
        )
        x = at[start][0] + 12 * (leaving.index(number) - (len(leaving) - 1) / 2)
        to_x = at[end][0] + 12 * (arriving.index(number) - (len(arriving) - 1) / 2)
        y = at[start][1] + BOX_HEIGHT
        to_y = at[end][1]
        if home.left == other.left and 0 < to_y - y <= ROW_PITCH - BOX_HEIGHT + (
            0 if home is other else HEADING_HEIGHT + PADDING
        ):
            arrows.append(
                (f"M{x:.0f} {y:.0f}C{x:.0f} {y + 8:.0f} {to_x:.0f} {to_y - 12:.0f} {to_x:.0f} {to_y:.0f}", LINE_COLOUR)
            )
            continue
        is_left = other.left < home.left or (other.left == home.left and x < home.left + home.width / 2)
        gutter = home.left - GUTTER_WIDTH if is_left else home.left + home.width
        (top, bottom) = sorted((y, to_y))
        taken = [
            lane for above, below, lane in runs[gutter] if above <= bottom + ROW_PITCH and top <= below + ROW_PITCH
        ]
        lane = min(range(LANE_COUNT), key=taken.count)
        runs[gutter].append((top, bottom, lane))
        side = gutter + LANE_WIDTH * (lane + 1)
        out = y + 2 + 2 * (lane % 3)
        back = to_y - 8 - 2 * (lane % 3)
        points = [(x, y), (x, out), (side, out), (side, back), (to_x, back), (to_x, to_y)]
        arrows.append(("M" + "L".join(f"{across:.0f} {down:.0f}" for across, down in points), LANE_COLOURS[lane]))
    return arrows
