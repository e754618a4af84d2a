"""A game from a source or from a pack, for the commands that take either."""

from dataclasses import replace
from pathlib import Path

from lockwright.deadline import Progress, silent
from lockwright.findings import Refused
from lockwright.pipeline.opened import Opened
from lockwright.runtime.stored.pack import read_pack


def is_pack(path: Path) -> bool:
    """Whether a file is a pack, by its name or else by its first bytes."""
    if path.suffix.casefold() in (".yaml", ".yml") or not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.casefold() == ".pack" or file.read(4) == b"PK\x03\x04"


def open_game(
    file: Path,
    progress: Progress = silent,
    needs_assets: bool = True,
    time_limit: float | None = None,
    force: bool = False,
) -> Opened:
    """Opens a source or a pack.

    A source is proved only if there is a `time_limit`. A translation that has errors is left out, unless `force` is set
    or only the game's words are needed. Raises Refused for a faulty source, and Damaged for a faulty pack.
    """
    if is_pack(file):
        return Opened(file, read_pack(file))
    from lockwright.pipeline.checked import Options
    from lockwright.pipeline.checking import check

    proving = Options(prove=False) if time_limit is None else Options(scripts=True, time_limit=time_limit)
    checked = check(file, replace(proving, progress=progress))
    pack = checked.pack
    if needs_assets:
        pack = checked.forced if force else checked.complete
    if pack is None:
        raise Refused(*checked.findings)
    return Opened(file, pack, checked)
