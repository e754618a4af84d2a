"""From a source file to its findings and its pack."""

from pathlib import Path

from lockwright.deadline import Deadline
from lockwright.findings import Findings, Refused
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.games import game_of
from lockwright.pipeline.recorded import read_recorded, report_lock_faults
from lockwright.source.disk.journal import as_if_finished
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.strays import warn_of_stray_locks
from lockwright.source.media.assets import Assets
from lockwright.source.reader import Source, read_source


def check(file: Path, options: Options, snapshot: Snapshot | None = None, source: Source | None = None) -> Checked:
    """Checks a game. It writes nothing, and never raises for bad input: that becomes findings.

    The files are those of the `snapshot`, or else those on the disk. A `source` that has been made in another way,
    such as from a sheet, takes the place of the YAML files.
    """
    checked = Checked(file, snapshot or Snapshot())
    findings = Findings()
    deadline = options.deadline or Deadline(options.time_limit, options.progress)
    try:
        deadline.progress("reading")
        if source is None:
            checked.snapshot = as_if_finished(checked.snapshot, file.parent, findings)
            source = read_source(checked.snapshot, file, findings)
        _check_source(checked, source, Assets(checked.snapshot, file.parent, findings), options, deadline)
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


def _check_source(checked: Checked, source: Source, assets: Assets, options: Options, deadline: Deadline) -> None:
    file = checked.file
    findings = assets.findings
    checked.source = source
    checked.game = source.game
    checked.assets = assets
    read_recorded(checked, options, findings)
    game_of(checked).check(checked, source, assets, options, deadline)
    if checked.pack and not options.fresh:
        warn_of_stray_locks(checked.snapshot, file, checked.lock.numbers, findings)
        report_lock_faults(checked, options, findings)
    if options.scripts and checked.pack and checked.snapshot.is_folder(file.parent / "tests"):
        from lockwright.pipeline.scripts import run_scripts

        run_scripts(checked.snapshot, file, checked.pack, findings)
