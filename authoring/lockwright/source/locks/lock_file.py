"""What a lock file holds, and where it lies."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NotRequired, TypedDict, TypeVar

from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.keeping import kept
from lockwright.source.disk.paths import keep_inside

FORMAT = 3  # format 2 added marks; format 3 added what has gone, and a last line that shows the file to be whole
SECTIONS = ("numbers", "keypads", "puzzles")
GONE_SECTIONS = tuple(f"gone-{section}" for section in SECTIONS)
Entry = TypeVar("Entry")


class Deal(TypedDict):
    """One puzzle as it was dealt."""

    of: str  # a digest of what was asked for
    salt: str  # from which it is dealt again when that changes
    answer: str
    pieces: list[KeyedData]
    mark: NotRequired[str]  # which tells its pieces from those of another puzzle


@dataclass
class LockFile:
    """The recorded numbers and puzzles. Those of names that have left the game are kept in case they come back."""

    numbers: dict[str, int] = field(default_factory=dict)  # cards and modifiers, by name
    keypads: dict[str, int] = field(default_factory=dict)
    puzzles: dict[str, list[Deal]] = field(default_factory=dict)  # by the card that they open
    gone_numbers: dict[str, int] = field(default_factory=dict)
    gone_keypads: dict[str, int] = field(default_factory=dict)
    gone_puzzles: dict[str, list[Deal]] = field(default_factory=dict)

    def section(self, name: str) -> KeyedData:
        """Returns the entries of the section that has this name in the file."""
        entries: KeyedData = getattr(self, name.replace("-", "_"))
        return entries

    def folded(self) -> "LockFile":
        """Returns a copy whose names are in the form in which names are compared."""
        sections = (self.section(name) for name in (*SECTIONS, *GONE_SECTIONS))
        return LockFile(*({fold(name): entry for name, entry in entries.items()} for entries in sections))

    def with_returning(self) -> "LockFile":
        """Returns a folded copy in which each name that has gone has its entries again, unless its number is in use."""
        lock = self.folded()
        in_use = {*lock.numbers.values(), *lock.keypads.values()}
        return LockFile(
            {name: number for name, number in lock.gone_numbers.items() if number not in in_use} | lock.numbers,
            {name: number for name, number in lock.gone_keypads.items() if number not in in_use} | lock.keypads,
            lock.gone_puzzles | lock.puzzles,
        )

    def keep_what_has_gone(self, earlier: "LockFile", names: set[str], numbers: set[int | str]) -> None:
        """Takes over the earlier entries of names that the game no longer has, while their numbers are still free.

        `names` are the game's folded names, and `numbers` all that its cards and modifiers now have.
        """

        def gone(before: dict[str, Entry], gone_before: dict[str, Entry]) -> dict[str, Entry]:
            entries = {fold(name): (name, entry) for name, entry in (*gone_before.items(), *before.items())}
            return dict(entry for name, entry in entries.items() if name not in names)

        taken = numbers | set(self.keypads.values())
        dealt = [deal for deals in self.puzzles.values() for deal in deals]
        self.gone_numbers = {
            name: n for name, n in gone(earlier.numbers, earlier.gone_numbers).items() if n not in taken
        }
        self.gone_keypads = {
            name: n for name, n in gone(earlier.keypads, earlier.gone_keypads).items() if n not in taken
        }
        self.gone_puzzles = {
            name: deals
            for name, deals in gone(earlier.puzzles, earlier.gone_puzzles).items()
            if not any(deal in dealt for deal in deals)
        }

    def renamed(self, old: str, new: str) -> "LockFile":
        """Returns a copy in which what was recorded for the old name belongs to the new one."""
        lock = LockFile()
        for section in (*SECTIONS, *GONE_SECTIONS):
            for name, entry in self.section(section).items():
                if fold(name) == fold(old) and section in SECTIONS:
                    lock.section(section)[new] = entry
                elif fold(name) != fold(new):
                    lock.section(section)[name] = entry
        return lock


def lock_path(source: Path) -> Path:
    """Returns the path of a source's lock file, which need not exist."""
    return keep_inside(source.with_suffix(".lock"), source.parent)


def copy_path(source: Path) -> Path:
    """Returns the path of the copy of the lock file that is kept, on this computer, once cards have been made."""
    return kept(source, "printed.lock")
