"""How each kind of node and arrow of a graph is drawn, and what the legend calls it."""

from typing import NamedTuple

from lockwright.findings import Phrase

ALARM_COLOUR = "#d4145a"


class NodeStyle(NamedTuple):
    """How one kind of node is drawn and named."""

    legend: Phrase
    fill: str
    ink: str = "#ffffff"


class EdgeStyle(NamedTuple):
    """How one kind of arrow is drawn and named."""

    legend: Phrase
    colour: str
    line: str = "solid"
    width: float = 1.2


NODE_STYLES = {
    "red": NodeStyle(Phrase("red object or modifier"), "#c62f2f"),
    "blue": NodeStyle(Phrase("blue object or modifier"), "#1f62b8"),
    "machine": NodeStyle(Phrase("machine"), "#23803f"),
    "code": NodeStyle(Phrase("code"), "#f2c230", "#23232a"),
    "grey": NodeStyle(Phrase("place or other card"), "#dfe1e5", "#23232a"),
    "penalty": NodeStyle(Phrase("penalty"), "#4a4e55"),
    "step": NodeStyle(Phrase("answer or event"), "#ffffff", "#23232a"),
    "ending": NodeStyle(Phrase("ending"), "#71459c"),
    "sum": NodeStyle(Phrase("red + blue"), "#71459c"),
    "riddle": NodeStyle(Phrase("riddle"), "#1f62b8"),
    "hidden": NodeStyle(Phrase("hidden"), "#dfe1e5", "#23232a"),
    "picture": NodeStyle(Phrase("card"), "#dfe1e5", "#23232a"),
}
EDGE_STYLES = {
    "shows": EdgeStyle(Phrase("shows"), "#555a62"),
    "opens": EdgeStyle(Phrase("opens"), "#555a62"),
    "hides": EdgeStyle(Phrase("hides"), "#555a62", "dashed"),
    "combines": EdgeStyle(Phrase("adds up to"), "#71459c", width=2),
    "solves": EdgeStyle(Phrase("solved, gives"), "#23803f", width=2),
    "needs": EdgeStyle(Phrase("needed for"), "#b07d00", "dotted", 1.6),
    "paints": EdgeStyle(Phrase("paints"), "#0d8a8a", "dashed", 2),
    "closes": EdgeStyle(Phrase("makes it too late for"), "#8a3b12", "dotted", 2),
    "fatal": EdgeStyle(Phrase("leads to a dead end"), ALARM_COLOUR, width=3),
    "strong": EdgeStyle(Phrase("strong link"), "#23803f", width=1.6),
    "slight": EdgeStyle(Phrase("slight link"), "#b07d00", "dashed"),
}
