"""A game that is ready to be played or printed."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lockwright.runtime.stored.pack import Pack

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked


@dataclass
class Opened:
    path: Path
    pack: Pack
    checked: "Checked | None" = None  # for a source

    @classmethod
    def of(cls, checked: "Checked") -> "Opened":
        """A source that is not well formed has no editions. It can still be passed on, to be mended."""
        return cls(checked.file, checked.pack or Pack(checked.slug, [], {}), checked)
