"""From a source file to its findings and its pack."""

from pathlib import Path

from lockwright.findings import Findings, Refused
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.games import game_of
from lockwright.source.disk.files import as_if_saved
from lockwright.source.disk.journal import unfinished_texts
from lockwright.source.lock import read_lock, warn_of_stray_locks
from lockwright.source.media.assets import Assets
from lockwright.source.reader import Source, read_source
from lockwright.watch import Watch


def check(file: Path, options: Options, source: Source | None = None) -> Checked:
    """Checks a source, and writes nothing. It never raises for bad input: that becomes findings."""
    checked, findings = Checked(file), Findings()
    watch, assets = options.watch or Watch(options.time_limit, options.progress), Assets(file.parent, findings)
    try:
        watch.progress("reading")
        with as_if_saved({} if source else unfinished_texts(file.parent, findings)):
            _check_source(checked, source or read_source(file, findings), assets, options, watch)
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


def _check_source(checked: Checked, source: Source, assets: Assets, options: Options, watch: Watch) -> None:
    file, findings = checked.file, assets.findings
    checked.source, checked.game, checked.assets = source, source.game, assets
    try:
        checked.earlier = read_lock(file)
    except Refused as damaged:
        findings += () if options.fresh else damaged.findings
    game_of(checked).check(checked, source, assets, options, watch)
    if checked.pack and not options.fresh:
        warn_of_stray_locks(file, checked.lock.numbers, findings)
    if options.scripts and checked.pack and (file.parent / "tests").is_dir():
        from lockwright.pipeline.scripts import run_scripts

        run_scripts(file, checked.pack, findings)
