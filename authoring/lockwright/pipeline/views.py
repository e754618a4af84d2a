"""A checked source in the forms that commands give it: a graph, a walkthrough and JSON."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from lockwright.findings.machine import as_json
from lockwright.pipeline.checked import Checked
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.files import shown_path

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def graph_of(checked: Checked) -> "nx.MultiGraph[str]":
    from lockwright.deduction import graph as links
    from lockwright.escape.overview import graph as steps

    if checked.pack and isinstance(checked.pack.editions[0], ClueDeck):
        return links.graph_of(checked.pack.editions[0])
    assert checked.analysis and checked.analysis.proof
    return steps.graph_of(checked.analysis.adventure, checked.analysis.proof)


def walkthrough_of(checked: Checked) -> "list[Section]":
    from lockwright.escape.overview.walkthrough import Section, walkthrough

    analysis = checked.analysis
    if checked.game == "deduction":
        return [Section("A clue game has no fixed solution", checked.estimate())]
    if analysis is None or analysis.solution is None:
        return [Section("No way out", ["No winning play is known. `lockwright check` says why."])]
    return walkthrough(analysis.adventure, analysis.solution, analysis.pacing)


def json_of(checked: Checked) -> dict[str, Any]:
    analysis = checked.analysis
    return {
        "path": shown_path(checked.file),
        "game": checked.game,
        "cards": checked.cards,
        "solvable": checked.solvable,
        "solution": checked.solution,
        "numbers": checked.pack.numbers() if checked.pack else {},
        "pacing": analysis.pacing.as_json(analysis.adventure) if analysis and analysis.pacing else None,
        "simulation": asdict(checked.simulation) if checked.simulation else None,
        "findings": [as_json(finding) for finding in checked.findings],
    }
