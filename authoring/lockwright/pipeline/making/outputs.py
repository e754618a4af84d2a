"""Writing what is made from a game."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lockwright.runtime.files import Content, write_together
from lockwright.source.disk.paths import keep_inside


def write_outputs(files: Iterable[tuple[Path, Content]], *games: Path) -> list[Path]:
    """Writes all of these files or none, and never through a link that came with one of these sources or packs."""

    def kept_inside() -> Iterator[tuple[Path, Content]]:
        for path, data in files:
            for game in games:
                keep_inside(path, game.parent)
            yield path, data
            del data  # before the next is made

    return write_together(kept_inside())
