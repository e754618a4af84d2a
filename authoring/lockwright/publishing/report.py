"""report.html: everything that is known about a game, on one self-contained page."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lockwright.deduction.simulation import HardKey, Simulation
from lockwright.escape.narrator import Narrator
from lockwright.escape.overview.pacing import Pacing
from lockwright.escape.overview.walkthrough import Section
from lockwright.findings import Findings, count
from lockwright.publishing.page_data import MOST_FINDINGS, cards_of, shown_findings
from lockwright.publishing.pages import Scripts, desk_phrases, scripted_page, styles
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.files import Content, as_bytes
from lockwright.runtime.stored.games import GAMES, AnyGame


@dataclass
class ReportPage:
    """All that the report shows."""

    game: AnyGame
    findings: Findings
    summary: str  # of a game with no error; empty while the cards are still being typeset
    sections: list[Section]
    pacing: Pacing | None = None
    simulation: Simulation | None = None
    rates: Sequence[HardKey] = ()
    graphs: dict[str, bytes] = field(default_factory=dict)  # SVGs, by view
    faces: dict[str, object] = field(default_factory=dict)

    def html(self) -> bytes:
        """Returns the page's bytes."""
        return as_bytes(self.page())

    def page(self) -> Content:
        """Returns the page, to be written."""
        game = self.game
        errors = sum(finding.severity == "error" for finding in self.findings)
        verdict = (
            ("error", f"Not ready to print: {count(errors, 'error')}.")
            if errors
            else ("good", f"This game {self.summary}")
            if self.summary
            else ("pending", "The rules hold no error. The cards are still being typeset…")
        )
        stages = []
        if isinstance(game, Adventure) and self.pacing:
            narrator = Narrator(game)
            stages = [(stage, "; ".join(map(narrator.step, stage.steps))) for stage in self.pacing.stages]
        data = self.faces | {
            "cards": cards_of(game, [*self.rates, *(self.simulation.hardest_keys if self.simulation else ())]),
            "findings": shown_findings(self.findings, game),
            "graphs": {view: svg.decode() for view, svg in self.graphs.items()},
            "phrases": {"en": desk_phrases("en")},
        }
        return scripted_page(
            "report/report.html",
            Scripts("report/report.js", ("report", "app"), data),
            report=self,
            escape=GAMES[game.kind].has_steps,
            verdict=verdict,
            unlisted=len(self.findings) - MOST_FINDINGS,
            stages=stages,
            style=styles("desk.css", "report/parts.css", "report/report.css"),
        )
