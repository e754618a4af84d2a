"""One side of a comparison, from a source, a game file, a pack or a git revision. Nothing is written."""

from dataclasses import replace
from pathlib import Path

from lockwright.findings import Finding, Phrase, Refused
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.game_files import is_game_file, unpacked
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.opening import is_pack
from lockwright.runtime.files import file_name
from lockwright.runtime.stored.pack import read_pack
from lockwright.source import search
from lockwright.source.disk.revisions import snapshot_of_revision
from lockwright.source.disk.snapshot import Snapshot


def side_of(path: Path, options: Options) -> Opened:
    """Opens the main file of a source, a game file or a pack. Raises Refused or Damaged."""
    if path.suffix.casefold() != ".pack" and path.suffix.casefold() not in search.SUFFIXES and is_game_file(path):
        source, files = unpacked(path)
        # The game file stands for the folder that it would be unpacked into.
        readers = {path / file_name(str(name)): data.__bytes__ for name, data in files.items()}
        return side_in_snapshot(path / file_name(str(source)), Snapshot.of_files(readers), options)
    if is_pack(path):
        return Opened(path, read_pack(path))
    return side_in_snapshot(path, Snapshot(), options)


def side_in_revision(source: Path, revision: str, options: Options) -> Opened | None:
    """Opens a source as a git revision has it, or returns None if it is not in that revision. Raises Refused."""
    with snapshot_of_revision(source, revision) as snapshot:
        if not snapshot.is_file(source):
            return None
        try:
            return side_in_snapshot(source, snapshot, options)
        except Refused as refused:
            raise Refused(*(_in_revision(finding, revision) for finding in refused.findings)) from None


def side_in_snapshot(source: Path, snapshot: Snapshot, options: Options) -> Opened:
    """Opens a source. Raises Refused with its errors if they leave its cards or their numbers unknown."""
    checked = check(source, options, snapshot)
    lock_faults = [finding for finding in checked.errors if finding.rule == "bad-lock"]
    if checked.pack is None or lock_faults:
        raise Refused(*(lock_faults if checked.pack else checked.errors))
    return Opened(source, checked.pack, checked)


def _in_revision(finding: Finding, revision: str) -> Finding:
    return replace(finding, message=Phrase("in `{revision}`, {message}", revision=revision, message=finding.message))
