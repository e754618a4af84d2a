"""All that checking a source has found out about it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lockwright.deadline import DEFAULT_TIME_LIMIT, Deadline, Progress, silent
from lockwright.findings import Finding, Findings, has_errors
from lockwright.runtime.stored.games import USUAL_GAME
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.phrases import Phrase
from lockwright.source import search
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import LockFile
from lockwright.source.locks.merging import Sides
from lockwright.source.lowering import WHOLE_GAME
from lockwright.source.media.assets import Assets
from lockwright.source.model.common import Scenario
from lockwright.source.reader import Source

if TYPE_CHECKING:
    from lockwright.deduction.simulation import Simulation
    from lockwright.escape.analysis import Analysis

_MISSING_FILE = ("asset", "limit")


@dataclass
class Checked:
    """A source's findings and, as far as it could be compiled, its pack, its numbers and its proof."""

    file: Path
    snapshot: Snapshot  # the files that were checked
    findings: Findings = field(default_factory=Findings)
    game: str = USUAL_GAME
    cards: int = 0
    scenarios: dict[str, Scenario] = field(default_factory=dict)  # by language
    pack: Pack | None = None  # once the source is well formed and numbered
    had_lock_file: bool = False
    in_lock_file: LockFile | None = None  # what that has, unless it cannot be read
    sides: Sides | None = None  # what it has for each branch, if it has a merge conflict
    earlier: LockFile = field(default_factory=LockFile)  # the numbers and puzzles that may be in print
    last_printed: LockFile = field(default_factory=LockFile)  # the lock file as it was when cards were last made
    lock: LockFile = field(default_factory=LockFile)  # those that the game has now
    analysis: "Analysis | None" = None
    simulation: "Simulation | None" = None
    allowed: dict[str, set[str]] = field(default_factory=dict)
    source: Source | None = None
    assets: Assets | None = None
    exceptions: Findings = field(default_factory=Findings)  # the plays that get stuck, and that the designer allows

    @property
    def slug(self) -> str:
        return search.slug(self.file)

    @property
    def would_change_lock_file(self) -> bool:
        """Whether the lock file has anything but the numbers and puzzles that the game has now."""
        return self.in_lock_file != self.lock

    @property
    def language(self) -> str:
        """The language of the original."""
        return next(iter(self.scenarios), "en")

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    @property
    def errors(self) -> Findings:
        """The errors of the game itself. Those of a translation stop only that translation."""
        return Findings(each for each in self.findings if each.severity == "error" and not each.language)

    @property
    def translation_errors(self) -> Findings:
        return Findings(each for each in self.findings if each.severity == "error" and each.language)

    @property
    def complete(self) -> Pack | None:
        """Returns the pack, without any translation that has errors. None if a file of the game itself is missing."""
        return self._pack_without({finding.language for finding in self.translation_errors})

    @property
    def forced(self) -> Pack | None:
        """Returns the pack for `--force`, which leaves out only the translations that lack a file."""
        return self._pack_without({each.language for each in self.translation_errors if each.rule in _MISSING_FILE})

    def _pack_without(self, languages: set[str]) -> Pack | None:
        if self.pack is None or any(finding.rule in _MISSING_FILE for finding in self.errors):
            return None
        editions = [game for game in self.pack.editions if game.language not in languages]
        return replace(self.pack, editions=editions) if languages else self.pack

    def add(self, findings: Findings) -> None:
        self.exceptions += [finding for finding in findings if finding.strands and self._is_allowed(finding)]
        self.findings = self.unsilenced(Findings((*self.findings, *findings)))

    def unsilenced(self, findings: Findings) -> Findings:
        return Findings(finding for finding in findings if not self._is_allowed(finding)).in_order()

    def _is_allowed(self, finding: Finding) -> bool:
        owners = (WHOLE_GAME, *finding.names[:1])
        return finding.can_be_allowed and any(finding.rule in self.allowed.get(owner, ()) for owner in owners)

    def summary(self) -> Phrase:
        """Returns what has been shown about a source that has no error."""
        if self.analysis:
            return Phrase("is sound: {proved}.", proved=self.analysis.summary(self.exceptions))
        return Phrase("has {cards} cards and can be played. {odds}", cards=self.cards, odds=" ".join(self.estimate()))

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


@dataclass
class Options:
    """How much a check does, and how long it may take."""

    prove: bool = True
    wants_pacing: bool = False  # it will be asked for, so work on it can begin beside the proof
    guesses: bool = False
    scripts: bool = False  # also play those in the source's tests/ folder
    cards: bool = False  # also typeset everything, and report what goes wrong on the page
    games: int = 2000  # simulated, for a clue deck
    seed: int = 1
    fresh: bool = False  # ignore the lock file
    joins_sides: bool = False  # of a lock file that has a merge conflict
    locked: bool = False  # it is an error if building would change the lock file
    time_limit: float = DEFAULT_TIME_LIMIT
    progress: Progress = silent
    deadline: Deadline | None = None  # in place of those two, to be able to stop it
    numbered: Callable[[Checked], None] | None = None  # called as soon as there is a pack, before the proof
