"""A game's graph as SVG, PNG, PDF, DOT or Mermaid. Graphviz lays it out if it is installed; `layers` if not."""

import shutil
import textwrap
from typing import NamedTuple

import networkx as nx

from lockwright.resources import TEMPLATES

FORMATS = ("svg", "dot", "mmd", "png", "pdf")
GET_GRAPHVIZ = "graphs are tidier with Graphviz installed: https://graphviz.org/download/"
ALARM = "#d4145a"
LARGEST_FOR_DOT = 1500  # nodes; beyond this Graphviz takes minutes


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
    "picture": NodeStyle("card", "#dfe1e5", "#23232a"),
}
EDGES = {
    "shows": EdgeStyle("shows", "#555a62"),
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


def has_graphviz() -> bool:
    return shutil.which("dot") is not None


def draw(graph: "nx.MultiGraph[str]", form: str) -> bytes:
    picture = _picture(graph)
    if form == "mmd":
        return _mermaid(picture).encode()
    by_graphviz = form == "dot" or (has_graphviz() and len(picture) <= LARGEST_FOR_DOT)
    if by_graphviz and (drawn := _graphviz(picture, form)):
        return drawn
    from lockwright.publishing.layers import layered_svg

    svg = layered_svg(picture, NODES, EDGES, ALARM).encode()
    return svg if form == "svg" else _convert(svg, form)


def _picture(graph: "nx.MultiGraph[str]") -> "nx.MultiGraph[str]":
    """What is drawn: short lines, plain ids and a legend. Harmless discards are in the cards' text, not arrows."""
    picture: nx.MultiGraph[str] = type(graph)(**graph.graph)
    ids = {node: f"n{position}" for position, node in enumerate(graph)}
    for node, data in graph.nodes(data=True):
        lines = [part for line in data["lines"] for part in textwrap.wrap(line, 26, max_lines=3, placeholder=" …")]
        picture.add_node(ids[node], **(data | {"lines": lines}), name=node)
    picture.add_edges_from((ids[a], ids[b], data) for a, b, data in graph.edges(data=True) if data["kind"] in EDGES)
    kinds = {data["kind"] for _, data in graph.nodes(data=True)}
    kinds |= {data["kind"] for _, _, data in graph.edges(data=True)}
    picture.graph["legend"] = [kind for kind in (*NODES, *EDGES) if kind in kinds]
    notes = picture.graph["notes"] = list(graph.graph.get("notes", []))
    if kinds & {"discards", "fatal"}:
        notes.append("× discards these cards")
    if any(data["unreachable"] for _, data in graph.nodes(data=True)):
        notes.append("dashed outline: unreachable")
    return picture


def _graphviz(picture: "nx.MultiGraph[str]", form: str) -> bytes | None:
    import graphviz

    def literal(*lines: str) -> str:
        return str(graphviz.nohtml("\\n".join(line.replace("\\", "\\\\").replace("&", "&amp;") for line in lines)))

    dashes = {"solid": "———", "dashed": "– – –", "dotted": "· · · ·"}
    legend = [
        f'<td bgcolor="{NODES[k].fill}" border="1"><font color="{NODES[k].ink}">{NODES[k].legend}</font></td>'
        for k in picture.graph["legend"]
        if k in NODES
    ]
    arrows = [
        f'<td><font color="{e.colour}"><b>{dashes[e.line]}</b> {e.legend}</font></td>'
        for k, e in EDGES.items()
        if k in picture.graph["legend"]
    ]
    rows = "".join(
        f"<tr>{''.join(row)}</tr>" for row in (legend, arrows, [f"<td>{n}</td>" for n in picture.graph["notes"]]) if row
    )
    directed = picture.is_directed()
    dot = (graphviz.Digraph if directed else graphviz.Graph)("game", engine="dot" if directed else "neato")
    font = {"fontname": "Helvetica", "fontsize": "11"}
    dot.attr(
        rankdir="LR",
        nodesep="0.16",
        ranksep="0.45",
        pad="0.3",
        overlap="false",
        sep="+6",
        outputorder="edgesfirst",
        **font,
    )
    dot.attr(label=f'<<table border="0" cellspacing="5" cellpadding="4">{rows}</table>>', labelloc="t", labeljust="l")
    dot.attr("node", shape="box", height="0.3", margin="0.12,0.06", **font)
    for node, data in picture.nodes(data=True):
        style = NODES[data["kind"]]
        outline = {"color": ALARM, "penwidth": "3"} if data["unreachable"] else {"color": "#555a62", "penwidth": "0.7"}
        looks = "rounded,filled,dashed" if data["unreachable"] else "rounded,filled"
        dot.node(node, literal(*data["lines"]), style=looks, fillcolor=style.fill, fontcolor=style.ink, **outline)
    for first, second, data in picture.edges(data=True):
        kind, edge = data["kind"], EDGES[data["kind"]]
        more = {"constraint": "false", "xlabel": "fatal discard", "fontcolor": ALARM, **font} if kind == "fatal" else {}
        dot.edge(first, second, color=edge.colour, style=edge.line, penwidth=str(edge.width), arrowsize="0.7", **more)
    if form == "dot":
        return str(dot.source).encode()
    try:
        return bytes(dot.pipe(format=form, quiet=True))
    except (graphviz.CalledProcessError, graphviz.ExecutableNotFound, OSError):
        return None  # a build of Graphviz without this format, say


def _mermaid(picture: "nx.MultiGraph[str]") -> str:
    def literal(text: str) -> str:
        return "".join(c if c.isalnum() or c in " .,+-" else f"#{ord(c)};" for c in text)

    lines = ["flowchart LR"]
    for node, data in picture.nodes(data=True):
        lines.append(f'  {node}["{"<br>".join(map(literal, data["lines"]))}"]:::{data["kind"]}')
        if data["unreachable"]:
            lines.append(f"  style {node} stroke:{ALARM},stroke-width:3px,stroke-dasharray:6 4")
    for position, (first, second, data) in enumerate(picture.edges(data=True)):
        edge = EDGES[data["kind"]]
        arrow = ("-->" if edge.line == "solid" else "-.->") if picture.is_directed() else "---"
        lines += [
            f'  {first} {arrow}|"{edge.legend}"| {second}',
            f"  linkStyle {position} stroke:{edge.colour},stroke-width:{edge.width}px",
        ]
    used = [kind for kind in picture.graph["legend"] if kind in NODES]
    lines += ["  subgraph Legend", *(f'    legend_{kind}["{NODES[kind].legend}"]:::{kind}' for kind in used), "  end"]
    lines += [f"  classDef {kind} fill:{NODES[kind].fill},color:{NODES[kind].ink},stroke:#555a62" for kind in used]
    return "\n".join(lines) + "\n"


def _convert(svg: bytes, form: str) -> bytes:
    import typst

    source = b'#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.svg), format: "svg")'
    fonts = typst.Fonts(font_paths=[TEMPLATES / "fonts"])
    side = max(float(length) for length in svg.split(b'viewBox="')[1].split(b'"')[0].split())
    compiler = typst.Compiler(source, font_paths=fonts, sys_inputs={"svg": svg.decode()})
    output = compiler.compile(format="png" if form == "png" else "pdf", ppi=min(144, 72 * 8000 / side), timestamp=0)
    assert isinstance(output, bytes)
    return output
