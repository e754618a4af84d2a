"""All that checking a source has found out about it."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lockwright.findings import Findings, Span, has_errors
from lockwright.findings.machine import as_json
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.files import shown_path
from lockwright.runtime.pack import Pack
from lockwright.source import search
from lockwright.source.assets import Assets
from lockwright.source.common import Scenario
from lockwright.source.lock import Lock
from lockwright.source.part import Part
from lockwright.source.reader import Source

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.deduction.simulation import Simulation
    from lockwright.escape.analysis import Analysis
    from lockwright.escape.overview.walkthrough import Section
    from lockwright.source.translation import Original


@dataclass
class Checked:
    file: Path
    findings: Findings = field(default_factory=Findings)
    game: str = "escape"
    cards: int = 0
    scenarios: dict[str, Scenario] = field(default_factory=dict)  # by language
    pack: Pack | None = None  # once the source is well formed and numbered
    earlier: Lock = field(default_factory=Lock)
    lock: Lock = field(default_factory=Lock)
    analysis: "Analysis | None" = None
    simulation: "Simulation | None" = None
    allowed: dict[str, set[str]] = field(default_factory=dict)
    source: Source | None = None
    assets: Assets | None = None
    whole: bool = True  # no translation had to be left out

    @property
    def slug(self) -> str:
        return search.slug(self.file)

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    @property
    def complete(self) -> Pack | None:
        """The pack, if nothing that belongs in it is missing."""
        missing = any(finding.rule in ("asset", "limit") for finding in self.findings)
        return self.pack if self.whole and not missing else None

    def add(self, findings: Findings) -> None:
        self.findings = self.unsilenced(Findings((*self.findings, *findings)))

    def place(self, language: str, owner: str, key: str) -> Span:
        """Where a text, an asset or a key of the theme was written."""
        scenario = self.scenarios[language]
        if owner == "asset" and self.assets:
            return self.assets.spans[key]
        if owner == "theme" and scenario.theme and scenario.theme.has(key):
            return scenario.theme.where(key)
        part: Part = getattr(scenario, "cards", {}).get(owner, scenario)
        return part.where(key)

    def originals(self) -> "dict[str, Original]":
        """What can be translated. A picture's title may come from its file's name."""
        from lockwright.source.translation import Original, originals

        game = self.pack.editions[0] if self.pack else None
        titles = (
            {f"cards.{card.name}.title": Original(card.title, True) for card in game.cards}
            if isinstance(game, ClueDeck)
            else {}
        )
        return titles | dict(originals(next(iter(self.scenarios.values()))))

    def graph(self) -> "nx.MultiGraph[str]":
        from lockwright.deduction import graph as links
        from lockwright.escape.overview import graph as steps

        if self.pack and isinstance(self.pack.editions[0], ClueDeck):
            return links.graph_of(self.pack.editions[0])
        assert self.analysis and self.analysis.proof
        return steps.graph_of(self.analysis.adventure, self.analysis.proof)

    def walkthrough(self) -> "list[Section]":
        from lockwright.escape.overview.walkthrough import Section, walkthrough

        if self.game == "deduction":
            return [Section("A clue game has no fixed solution", self.estimate())]
        if self.analysis is None or self.analysis.solution is None:
            return [Section("No way out", ["No winning play is known. `lockwright check` says why."])]
        return walkthrough(self.analysis.adventure, self.analysis.solution, self.analysis.pacing)

    def unsilenced(self, findings: Findings) -> Findings:
        return Findings(
            finding
            for finding in findings
            if finding.severity == "error"
            or not finding.names
            or finding.rule not in self.allowed.get(finding.names[0], ())
        ).in_order()

    def summary(self) -> str:
        """What was shown about a source with no error."""
        return (
            f"is sound: {self.analysis.summary()}."
            if self.analysis
            else f"has {self.cards} cards and can be played. {' '.join(self.estimate())}"
        )

    def estimate(self) -> list[str]:
        from lockwright.deduction.simulation import NOT_RUN

        return self.simulation.told() if self.simulation else [NOT_RUN]

    @property
    def solvable(self) -> bool | None:
        return self.analysis.proof.solvable if self.analysis and self.analysis.proof else None

    @property
    def solution(self) -> list[str] | None:
        if self.analysis is None or self.analysis.solution is None:
            return None
        return [self.analysis.adventure.steps[step].notation for step in self.analysis.solution]

    def as_json(self) -> dict[str, Any]:
        analysis = self.analysis
        return {
            "path": shown_path(self.file),
            "game": self.game,
            "cards": self.cards,
            "solvable": self.solvable,
            "solution": self.solution,
            "numbers": self.pack.numbers() if self.pack else {},
            "pacing": analysis.pacing.as_json(analysis.adventure) if analysis and analysis.pacing else None,
            "simulation": asdict(self.simulation) if self.simulation else None,
            "findings": [as_json(finding) for finding in self.findings],
        }
