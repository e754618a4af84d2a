"""report.html: everything that is known about a game, on one self-contained page."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any

from lockwright.escape.narrator import Narrator
from lockwright.escape.overview.pacing import Pacing
from lockwright.escape.overview.walkthrough import Section
from lockwright.findings import Finding, Findings
from lockwright.findings.text import excerpt
from lockwright.publishing.pages import scripted
from lockwright.resources import TEMPLATES, render
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.emphasis import plain
from lockwright.runtime.facts import State, bits
from lockwright.runtime.rules import Rules

if TYPE_CHECKING:
    from lockwright.deduction.simulation import Simulation

MOST_FINDINGS = 200


def report_html(
    *,
    game: Adventure | ClueDeck,
    verdict: str,
    findings: Findings,
    graph: bytes,
    pacing: Pacing | None,
    simulation: "Simulation | None",
    sections: list[Section],
    faces: dict[str, object],
) -> bytes:
    """`verdict` is empty if there are errors."""
    shown = findings[:MOST_FINDINGS]
    plays, stages = {}, []
    if isinstance(game, Adventure):
        rules, narrator = Rules(game), Narrator(game)
        plays = {n: _play(rules, finding) for n, finding in enumerate(shown) if finding.play is not None}
        stages = [(stage, "; ".join(map(narrator.step, stage.steps))) for stage in pacing.stages] if pacing else []
    cards = {
        card.name: f"{'▶' if card.number is None else card.number} {plain(card.title) or card.name}"
        for card in game.cards
    }
    svg = graph.decode()
    return render(
        "report/report.html",
        game=game,
        escape=isinstance(game, Adventure),
        verdict=verdict,
        findings=findings,
        shown=[(finding, excerpt(finding)) for finding in shown],
        graph=svg[svg.index("<svg") :],
        pacing=pacing,
        stages=stages,
        simulation=simulation,
        sections=sections,
        style=(TEMPLATES / "report/report.css").read_text(encoding="utf-8"),
        **scripted("report/report.js", ("report", "app/page"), faces | {"plays": plays, "cards": list(cards.items())}),
    ).encode()


def _play(rules: Rules, finding: Finding) -> list[dict[str, Any]]:
    """What each step turns over and discards."""
    states = [State(), rules.start]
    for line in finding.play or ():
        rows = rules.named(line.split())
        # A lucky guess is not possible by the rules, and has just one row.
        states.append(rules.take(states[-1], next((row for row in rows if rules.possible(states[-1], row)), rows[0])))
    texts = ["turn over the start card", *finding.story]
    return [
        {
            "text": text,
            "turned": list(bits(after.turned ^ before.turned)),
            "gone": list(bits(after.discarded ^ before.discarded)),
        }
        for text, (before, after) in zip(texts, pairwise(states), strict=True)
    ]
