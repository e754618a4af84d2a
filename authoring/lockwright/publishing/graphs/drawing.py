"""A game's graph as SVG, PNG, PDF, DOT or Mermaid. Graphviz lays it out if it is installed; `layers` if not."""

import re
import textwrap
from collections.abc import Mapping
from html import escape

import networkx as nx

from lockwright.findings import Phrase
from lockwright.findings.wording import worded
from lockwright.publishing.graphs.chart import PAGE_SIZE, SCREEN_SIZE, chart_svg
from lockwright.publishing.graphs.graphviz_program import has_graphviz, laid_out
from lockwright.publishing.graphs.looks import ALARM_COLOUR, EDGE_STYLES, NODE_STYLES
from lockwright.resources import TEMPLATES

FORMATS = ("svg", "dot", "mmd", "png", "pdf")
GET_GRAPHVIZ = "graphs are tidier with Graphviz installed: https://graphviz.org/download/"
LARGEST_FOR_DOT = 1500  # nodes; beyond this Graphviz would only run into its time limit


def draw(
    graph: "nx.MultiGraph[str]", form: str, waits: Mapping[str, float] | None = None, language: str = "en"
) -> bytes:
    """Draws a graph. In an SVG each node has its `data-card` and its `data-step`. `waits` colour a puzzle chart."""
    if graph.graph.get("is_chart") and form not in ("dot", "mmd"):
        svg = chart_svg(graph, PAGE_SIZE if form == "pdf" else SCREEN_SIZE, waits or {}, language).encode()
        return svg if form == "svg" else _convert(svg, form, on_a4=form == "pdf")
    picture = _picture(graph, language)
    if form == "mmd":
        return _mermaid(picture).encode()
    by_graphviz = form == "dot" or (has_graphviz() and len(picture) <= LARGEST_FOR_DOT)
    if by_graphviz and (drawn := _graphviz(picture, form)):
        return drawn
    from lockwright.publishing.graphs.layers import layered_svg

    svg = layered_svg(picture, NODE_STYLES, EDGE_STYLES, ALARM_COLOUR).encode()
    return svg if form == "svg" else _convert(svg, form)


def _places(picture: "nx.MultiGraph[str]") -> dict[str, list[str]]:
    places: dict[str, list[str]] = {}
    for node in picture:
        if place := picture.nodes[node].get("place"):
            places.setdefault(place, []).append(node)
    return places


def _picture(graph: "nx.MultiGraph[str]", language: str) -> "nx.MultiGraph[str]":
    """Returns what is drawn: short lines, plain ids and a legend.

    Harmless discards are in the cards' text, not arrows.
    """
    picture: nx.MultiGraph[str] = type(graph)(**graph.graph)
    ids = {node: f"n{position}" for position, node in enumerate(graph)}
    for node, data in graph.nodes(data=True):
        lines = [part for line in data["lines"] for part in textwrap.wrap(line, 26, max_lines=3, placeholder=" …")]
        picture.add_node(ids[node], **({"card": node} | data | {"lines": lines}), name=node)
    picture.add_edges_from(
        (ids[a], ids[b], data) for a, b, data in graph.edges(data=True) if data["kind"] in EDGE_STYLES
    )
    kinds = {data["kind"] for _, data in graph.nodes(data=True)}
    kinds |= {data["kind"] for _, _, data in graph.edges(data=True)}
    legend = {kind: style.legend for kind, style in (NODE_STYLES | EDGE_STYLES).items() if kind in kinds}
    notes = list(graph.graph.get("notes", []))
    if kinds & {"discards", "fatal"}:
        notes.append(Phrase("× discards these cards"))
    if any(data["unreachable"] for _, data in graph.nodes(data=True)):
        notes.append(Phrase("dashed outline: unreachable"))
    picture.graph.update(worded({"legend": legend, "notes": notes}, language))
    return picture


def _graphviz(picture: "nx.MultiGraph[str]", form: str) -> bytes | None:
    import graphviz

    def literal(*lines: str) -> str:
        return str(graphviz.nohtml("\\n".join(line.replace("\\", "\\\\").replace("&", "&amp;") for line in lines)))

    dashes = {"solid": "———", "dashed": "– – –", "dotted": "· · · ·"}
    legend = [
        f'<td bgcolor="{NODE_STYLES[k].fill}" border="1"><font color="{NODE_STYLES[k].ink}">{words}</font></td>'
        for k, words in picture.graph["legend"].items()
        if k in NODE_STYLES
    ]
    arrows = [
        f'<td><font color="{e.colour}"><b>{dashes[e.line]}</b> {picture.graph["legend"][k]}</font></td>'
        for k, e in EDGE_STYLES.items()
        if k in picture.graph["legend"]
    ]
    rows = "".join(
        f"<tr>{''.join(row)}</tr>" for row in (legend, arrows, [f"<td>{n}</td>" for n in picture.graph["notes"]]) if row
    )
    directed = picture.is_directed()
    dot = (graphviz.Digraph if directed else graphviz.Graph)("game", engine="dot" if directed else "neato")
    font = {"fontname": "Helvetica", "fontsize": "11"}
    dot.attr(
        rankdir="TB" if _places(picture) else "LR",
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
        style = NODE_STYLES[data["kind"]]
        outline = (
            {"color": ALARM_COLOUR, "penwidth": "3"} if data["unreachable"] else {"color": "#555a62", "penwidth": "0.7"}
        )
        looks = "rounded,filled,dashed" if data["unreachable"] else "rounded,filled"
        colours = {"fillcolor": style.fill, "fontcolor": style.ink, **outline}
        dot.node(node, literal(*data["lines"]), id=node, style=looks, **colours)
    for number, (place, nodes) in enumerate(_places(picture).items()):
        with dot.subgraph(name=f"cluster_{number}") as cluster:
            cluster.attr(label=literal(place))
            for node in nodes:
                cluster.node(node)
    for first, second, data in picture.edges(data=True):
        kind = data["kind"]
        edge = EDGE_STYLES[data["kind"]]
        more = (
            {"constraint": "false", "xlabel": "fatal discard", "fontcolor": ALARM_COLOUR, **font}
            if kind == "fatal"
            else {}
        )
        dot.edge(first, second, color=edge.colour, style=edge.line, penwidth=str(edge.width), arrowsize="0.7", **more)
    if form == "dot":
        return str(dot.source).encode()

    def named(found: re.Match[bytes]) -> bytes:
        data = picture.nodes[found[1].decode()]
        return f'<g class="node" data-card="{escape(data["card"])}" data-step="{escape(data["name"])}"'.encode()

    drawn = laid_out(dot.source, dot.engine, form)
    return re.sub(rb'<g id="(n[0-9]+)" class="node"', named, drawn) if drawn and form == "svg" else drawn


def _mermaid(picture: "nx.MultiGraph[str]") -> str:
    def literal(text: str) -> str:
        return "".join(c if c.isalnum() or c in " .,+-" else f"#{ord(c)};" for c in text)

    lines = ["flowchart TB" if _places(picture) else "flowchart LR"]
    for number, (place, nodes) in enumerate(_places(picture).items()):
        lines += [f'  subgraph place{number}["{literal(place)}"]', *(f"    {node}" for node in nodes), "  end"]
    for node, data in picture.nodes(data=True):
        lines.append(f'  {node}["{"<br>".join(map(literal, data["lines"]))}"]:::{data["kind"]}')
        if data["unreachable"]:
            lines.append(f"  style {node} stroke:{ALARM_COLOUR},stroke-width:3px,stroke-dasharray:6 4")
    for position, (first, second, data) in enumerate(picture.edges(data=True)):
        edge = EDGE_STYLES[data["kind"]]
        arrow = ("-->" if edge.line == "solid" else "-.->") if picture.is_directed() else "---"
        lines += [
            f'  {first} {arrow}|"{edge.legend}"| {second}',
            f"  linkStyle {position} stroke:{edge.colour},stroke-width:{edge.width}px",
        ]
    used = [kind for kind in picture.graph["legend"] if kind in NODE_STYLES]
    lines += [
        "  subgraph Legend",
        *(f'    legend_{kind}["{NODE_STYLES[kind].legend}"]:::{kind}' for kind in used),
        "  end",
    ]
    lines += [
        f"  classDef {kind} fill:{NODE_STYLES[kind].fill},color:{NODE_STYLES[kind].ink},stroke:#555a62" for kind in used
    ]
    return "\n".join(lines) + "\n"


def _convert(svg: bytes, form: str, on_a4: bool = False) -> bytes:
    import typst

    page, size = (
        ('"a4", margin: 8mm', 'width: 100%, height: 100%, fit: "contain"')
        if on_a4
        else ("width: auto, height: auto, margin: 0pt", "")
    )
    source = f'#set page({page})\n#image(bytes(sys.inputs.svg), format: "svg", {size})'.encode()
    fonts = typst.Fonts(font_paths=[TEMPLATES / "fonts"])
    side = max(float(length) for length in svg.split(b'viewBox="')[1].split(b'"')[0].split())
    compiler = typst.Compiler(source, font_paths=fonts, sys_inputs={"svg": svg.decode()})
    output = compiler.compile(format="png" if form == "png" else "pdf", ppi=min(144, 72 * 8000 / side), timestamp=0)
    assert isinstance(output, bytes)
    return output
