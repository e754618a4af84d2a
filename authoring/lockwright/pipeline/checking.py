"""From a source file to its findings and its pack."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lockwright.findings import Findings, Refused, Span, has_errors
from lockwright.findings.catalogue import catalogue
from lockwright.findings.machine import as_json
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.files import shown_path
from lockwright.runtime.pack import Pack
from lockwright.source import search
from lockwright.source.assets import Assets
from lockwright.source.common import Scenario
from lockwright.source.lock import Lock, read_lock
from lockwright.source.reader import Source, read_source
from lockwright.watch import DEFAULT_TIME_LIMIT, Progress, Watch, silent

if TYPE_CHECKING:
    from lockwright.escape.analysis import Analysis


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
    scenario: Scenario | None = None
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
        """Keep the findings that no `allow` silences."""
        self.findings = Findings(
            finding
            for finding in (*self.findings, *findings)
            if finding.severity == "error" or not finding.names or finding.rule not in self.allowed.get(finding.names[0], ())
        ).in_order()

    def summary(self) -> str:
        """What was shown about a source with no error."""
        return f"is sound: {self.analysis.summary()}." if self.analysis else "is well formed."

    def numbers(self) -> dict[str, int | str]:
        game = self.pack.editions[0] if self.pack else None
        numbers = {card.name: card.number for card in game.cards} if game else {}
        numbers |= {modifier.name: modifier.value for modifier in game.modifiers} if isinstance(game, Adventure) else {}
        return {name: number for name, number in numbers.items() if number is not None}

    def as_json(self) -> dict[str, Any]:
        analysis = self.analysis
        solution, pacing = (analysis.solution, analysis.pacing) if analysis else (None, None)
        return {
            "path": shown_path(self.file),
            "game": self.game,
            "cards": self.cards,
            "solvable": analysis.proof.solvable if analysis and analysis.proof else None,
            "solution": [analysis.adventure.steps[s].notation for s in solution] if analysis and solution is not None else None,
            "numbers": self.numbers(),
            "pacing": pacing.as_json(analysis.adventure) if analysis and pacing else None,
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


def _check_escape(checked: Checked, source: Source, assets: Assets, findings: Findings, options: Options, watch: Watch) -> None:
    from lockwright.escape.lower import lower
    from lockwright.source.escape import Escape

    scenario = checked.scenario = Escape.read(source.tree, findings)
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
