"""From a source file to its findings and its pack. Each game's modules are loaded only when it is that game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lockwright.findings import Findings, Refused
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.translating import add_translations
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.pack import Pack
from lockwright.source.lock import Lock, read_lock, warn_of_stray_locks
from lockwright.source.media.assets import Assets
from lockwright.source.reader import Source, read_source
from lockwright.source.yaml.nodes import Mapping
from lockwright.watch import DEFAULT_TIME_LIMIT, OutOfTime, Progress, Watch, silent


@dataclass
class Options:
    prove: bool = True
    guesses: bool = False
    scripts: bool = False  # also play those in the source's tests/ folder
    cards: bool = False  # also typeset everything, and report what goes wrong on the page
    games: int = 2000  # simulated, for a clue deck
    seed: int = 1
    fresh: bool = False  # ignore the lock file
    time_limit: float = DEFAULT_TIME_LIMIT
    progress: Progress = silent
    watch: Watch | None = None  # in place of those two, to be able to stop it
    numbered: Callable[[Checked], None] | None = None  # called as soon as there is a pack, before the proof


def check(file: Path, options: Options, source: Source | None = None) -> Checked:
    """Never raises for bad input: that becomes findings."""
    checked, findings = Checked(file), Findings()
    watch, assets = options.watch or Watch(options.time_limit, options.progress), Assets(file.parent, findings)
    try:
        watch.progress("reading")
        source = source or read_source(file, findings)
        checked.source, checked.game, checked.assets = source, source.game, assets
        try:
            checked.earlier = read_lock(file)
        except Refused as damaged:
            findings += () if options.fresh else damaged.findings
        (_check_escape if source.game == "escape" else _check_deduction)(checked, source, assets, options, watch)
        if checked.pack and not options.fresh:
            warn_of_stray_locks(file, checked.lock.numbers, findings)
        if options.scripts and checked.pack and (file.parent / "tests").is_dir():
            from lockwright.pipeline.scripts import run_scripts

            run_scripts(file, checked.pack, findings)
    except Refused as refused:
        findings += refused.findings
    if checked.source and any(finding.rule == "schema" for finding in findings):
        from lockwright.source.mending import traced

        findings = Findings(traced(findings))
    checked.add(findings)
    if options.cards and checked.complete:
        from lockwright.pipeline.making.printing import typeset_everything

        checked.add(typeset_everything(checked, options.progress))
    return checked


def _well_formed(findings: Findings) -> bool:
    return not any(finding.severity == "error" and finding.rule != "asset" for finding in findings)


def _check_escape(checked: Checked, source: Source, assets: Assets, options: Options, watch: Watch) -> None:
    from lockwright.escape.lowering.lower import lower
    from lockwright.source.model.escape import Escape

    findings = assets.findings
    scenario = Escape.read(source.tree, findings)
    design = lower(scenario, assets, findings)
    checked.scenarios[scenario.language], checked.cards, checked.allowed = scenario, len(design.cards), design.allowed
    if not _well_formed(findings):
        return
    from lockwright.escape.analysis import Analysis
    from lockwright.escape.numbering.assign import numbered

    analysis = checked.analysis = Analysis.number(design, Lock() if options.fresh else checked.earlier, watch)
    checked.lock, checked.pack = analysis.lock, Pack(checked.slug, [analysis.adventure], assets.files)

    def edition(tree: Mapping) -> Adventure | None:
        translated = Escape.read(tree, findings)
        checked.scenarios[translated.language] = translated
        adventure = lower(translated, assets, findings, original=scenario).adventure
        return numbered(adventure, analysis.lock) if _well_formed(findings) else None

    add_translations(checked, source, edition, findings)
    if options.numbered:
        options.numbered(checked)
    if options.prove:
        analysis.prove(findings, options.guesses)


def _check_deduction(checked: Checked, source: Source, assets: Assets, options: Options, watch: Watch) -> None:
    from lockwright.deduction.lint import lint
    from lockwright.deduction.lower import lower
    from lockwright.deduction.simulation import simulate
    from lockwright.source.model.deduction import Deduction

    findings = assets.findings
    scenario = Deduction.read(source.tree, findings)
    lowered = lower(scenario, assets, Lock() if options.fresh else checked.earlier, findings)
    checked.scenarios[scenario.language], checked.cards, checked.allowed = (
        scenario,
        len(lowered.deck.cards),
        lowered.allowed,
    )
    if not _well_formed(findings):
        return
    checked.lock, checked.pack = lowered.lock, Pack(checked.slug, [lowered.deck], assets.files)

    def edition(tree: Mapping) -> ClueDeck | None:
        translated = Deduction.read(tree, findings)
        checked.scenarios[translated.language], deck = (
            translated,
            lower(translated, assets, lowered.lock, findings).deck,
        )
        return deck if _well_formed(findings) and len(deck.cards) == checked.cards else None

    add_translations(checked, source, edition, findings)
    if options.numbered:
        options.numbered(checked)
    if options.prove and any(card.tags for card in lowered.deck.cards):
        try:
            watch.progress("simulating games")
            lint(lowered, findings, watch)
            checked.simulation = simulate(lowered.deck, watch, options.games, options.seed)
        except OutOfTime:
            message = f"the simulation did not finish in {watch.seconds:g} seconds"
            findings.add("unproved", scenario.where("cards"), message, "give it longer with `--time-limit SECONDS`")
