"""From a source file to its findings and its pack."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lockwright.findings import Findings, Refused, Span, has_errors
from lockwright.findings.catalogue import catalogue
from lockwright.findings.machine import as_json
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.files import shown_path
from lockwright.runtime.pack import Pack
from lockwright.source import search
from lockwright.source.assets import Assets
from lockwright.source.common import Scenario
from lockwright.source.lock import Lock, read_lock
from lockwright.source.part import Part
from lockwright.source.reader import Source, read_source
from lockwright.watch import DEFAULT_TIME_LIMIT, OutOfTime, Progress, Watch, silent

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.deduction.simulation import Simulation
    from lockwright.escape.analysis import Analysis
    from lockwright.escape.walkthrough import Section


@dataclass
class Options:
    prove: bool = True
    guesses: bool = False
    games: int = 2000  # simulated, for a clue deck
    seed: int = 1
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
    simulation: "Simulation | None" = None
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
        from lockwright.deduction import graph as links
        from lockwright.escape import graph as steps

        if self.pack and isinstance(self.pack.editions[0], ClueDeck):
            return links.graph_of(self.pack.editions[0])
        assert self.analysis and self.analysis.proof
        return steps.graph_of(self.analysis.adventure, self.analysis.proof)

    def walkthrough(self) -> "list[Section]":
        from lockwright.escape.walkthrough import Section, walkthrough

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
        return f"is sound: {self.analysis.summary()}." if self.analysis else f"has {self.cards} cards and can be played. {' '.join(self.estimate())}"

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
        (_check_escape if source.game == "escape" else _check_deduction)(checked, source, assets, findings, options, watch)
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


def _check_deduction(checked: Checked, source: Source, assets: Assets, findings: Findings, options: Options, watch: Watch) -> None:
    from lockwright.deduction.lint import lint
    from lockwright.deduction.lower import lower
    from lockwright.deduction.simulation import simulate
    from lockwright.source.deduction import Deduction

    scenario = Deduction.read(source.tree, findings)
    checked.scenarios[scenario.language] = scenario
    checked.earlier = Lock() if options.fresh else read_lock(checked.file)
    lowered = lower(scenario, assets, checked.earlier, findings)
    checked.cards, checked.allowed, checked.lock = len(lowered.deck.cards), lowered.allowed, lowered.lock
    if not _well_formed(findings):
        return
    checked.pack = Pack(checked.slug, [lowered.deck], assets.files)
    if options.prove and any(card.tags for card in lowered.deck.cards):
        try:
            watch.progress("simulating games")
            lint(lowered, findings, watch)
            checked.simulation = simulate(lowered.deck, watch, options.games, options.seed)
        except OutOfTime:
            message = f"the simulation did not finish in {watch.seconds:g} seconds"
            findings.add("unproved", scenario.where("cards"), message, "give it longer with `--time-limit SECONDS`")
