"""How each kind of node and arrow of a graph is drawn, and what the legend calls it."""

from typing import NamedTuple

ALARM = "#d4145a"


class NodeStyle(NamedTuple):
    legend: str
    fill: str
    ink: str = "#ffffff"


class EdgeStyle(NamedTuple):
    legend: str
    colour: str
    line: str = "solid"
    width: float = 1.2


NODES = {
    "red": NodeStyle("red object or modifier", "#c62f2f"),
    "blue": NodeStyle("blue object or modifier", "#1f62b8"),
    "machine": NodeStyle("machine", "#23803f"),
    "code": NodeStyle("code", "#f2c230", "#23232a"),
    "grey": NodeStyle("place or other card", "#dfe1e5", "#23232a"),
    "penalty": NodeStyle("penalty", "#4a4e55"),
    "step": NodeStyle("answer or event", "#ffffff", "#23232a"),
    "ending": NodeStyle("ending", "#71459c"),
    "sum": NodeStyle("red + blue", "#71459c"),
    "riddle": NodeStyle("riddle", "#1f62b8"),
    "hidden": NodeStyle("hidden", "#dfe1e5", "#23232a"),
    "picture": NodeStyle("card", "#dfe1e5", "#23232a"),
}
EDGES = {
    "shows": EdgeStyle("shows", "#555a62"),
    "opens": EdgeStyle("opens", "#555a62"),
    "hides": EdgeStyle("hides", "#555a62", "dashed"),
    "combines": EdgeStyle("adds up to", "#71459c", width=2),
    "solves": EdgeStyle("solved, gives", "#23803f", width=2),
    "needs": EdgeStyle("needed for", "#b07d00", "dotted", 1.6),
    "paints": EdgeStyle("paints", "#0d8a8a", "dashed", 2),
    "closes": EdgeStyle("makes it too late for", "#8a3b12", "dotted", 2),
    "fatal": EdgeStyle("leads to a dead end", ALARM, width=3),
    "strong": EdgeStyle("strong link", "#23803f", width=1.6),
    "slight": EdgeStyle("slight link", "#b07d00", "dashed"),
}
