"""From a source file to its findings and its pack."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lockwright.findings import Findings, Refused, Span, has_errors
from lockwright.findings.catalogue import catalogue
from lockwright.findings.machine import as_json
from lockwright.runtime.files import shown_path
from lockwright.runtime.pack import Pack
from lockwright.source import search
from lockwright.source.assets import Assets
from lockwright.source.common import Scenario
from lockwright.source.lock import Lock, read_lock
from lockwright.source.part import Part
from lockwright.source.reader import Source, read_source
from lockwright.watch import DEFAULT_TIME_LIMIT, Progress, Watch, silent

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.analysis import Analysis
    from lockwright.escape.walkthrough import Section


@dataclass
class Options:
    prove: bool = True
    guesses: bool = False
    fresh: bool = False  # ignore the lock file
    time_limit: float = DEFAULT_TIME_LIMIT
    progress: Progress = silent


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
    allowed: dict[str, set[str]] = field(default_factory=dict)
    asset_spans: dict[str, Span] = field(default_factory=dict)

    @property
    def slug(self) -> str:
        return search.slug(self.file)

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    @property
    def complete(self) -> Pack | None:
        """The pack, if no file that belongs in it is missing."""
        return None if any(finding.rule in ("asset", "limit") for finding in self.findings) else self.pack

    def add(self, findings: Findings) -> None:
        self.findings = self.unsilenced(Findings((*self.findings, *findings)))

    def place(self, language: str, owner: str, key: str) -> Span:
        """Where a text, an asset or a key of the theme was written."""
        scenario = self.scenarios[language]
        if owner == "asset":
            return self.asset_spans[key]
        if owner == "theme" and scenario.theme and scenario.theme.has(key):
            return scenario.theme.where(key)
        part: Part = getattr(scenario, "cards", {}).get(owner, scenario)
        return part.where(key)

    def graph(self) -> "nx.MultiGraph[str]":
        from lockwright.escape.graph import graph_of

        assert self.analysis and self.analysis.proof
        return graph_of(self.analysis.adventure, self.analysis.proof)

    def walkthrough(self) -> "list[Section]":
        from lockwright.escape.walkthrough import Section, walkthrough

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
        return f"is sound: {self.analysis.summary()}." if self.analysis else "is well formed."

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
            "findings": [as_json(finding) for finding in self.findings],
        }


def check(file: Path, options: Options) -> Checked:
    """Never raises for bad input: that becomes findings."""
    checked, findings = Checked(file), Findings()
    watch = Watch(options.time_limit, options.progress)
    try:
        watch.progress("reading")
        source = read_source(file, findings)
        checked.game = source.game
        assets = Assets(file.parent, findings)
        checked.asset_spans = assets.spans
        _check_escape(checked, source, assets, findings, options, watch)
    except Refused as refused:
        findings += refused.findings
    checked.add(findings)
    return checked


def _well_formed(findings: Findings) -> bool:
    return not any(finding.rule != "asset" and catalogue()[finding.rule].severity == "error" for finding in findings)


def _check_escape(
    checked: Checked, source: Source, assets: Assets, findings: Findings, options: Options, watch: Watch
) -> None:
    from lockwright.escape.lower import lower
    from lockwright.source.escape import Escape

    scenario = Escape.read(source.tree, findings)
    checked.scenarios[scenario.language] = scenario
    design = lower(scenario, assets, findings)
    checked.cards, checked.allowed = len(design.cards), design.allowed
    checked.earlier = Lock() if options.fresh else read_lock(checked.file)
    if not _well_formed(findings):
        return
    from lockwright.escape.analysis import Analysis

    analysis = checked.analysis = Analysis.number(design, checked.earlier, watch)
    checked.lock = analysis.lock
    checked.pack = Pack(checked.slug, [analysis.adventure], assets.files)
    if options.prove:
        analysis.prove(findings, options.guesses)
