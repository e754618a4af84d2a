"""What a new numbering means for cards that are printed already."""

from typing import NamedTuple

from lockwright.escape.numbering import assign
from lockwright.findings import listing
from lockwright.pipeline.checked import Checked
from lockwright.runtime.text.plain import fold


class NewNumber(NamedTuple):
    """A number that has been assigned, with the one that was recorded before, if any."""

    name: str
    old: int | None
    new: int | str


def changes(checked: Checked) -> list[NewNumber]:
    """Returns numbers that are newly assigned, and recorded ones that now differ, typed since or not."""
    earlier = checked.earlier.folded()
    now = checked.pack.numbers() if checked.pack else {}
    known = [name for name in now if name in checked.lock.numbers or fold(name) in earlier.numbers]
    found = [NewNumber(name, earlier.numbers.get(fold(name)), now[name]) for name in known]
    found += [
        NewNumber(f"{name} keypad", earlier.keypads.get(fold(name)), n) for name, n in checked.lock.keypads.items()
    ]
    return [change for change in found if change.old != change.new]


def departed(checked: Checked) -> dict[str, int]:
    """Returns the recorded numbers of names that the game no longer has: removed, or renamed."""
    now = set(map(fold, checked.pack.numbers())) if checked.pack else set()
    return {name: number for name, number in checked.earlier.numbers.items() if fold(name) not in now}


def renamings(checked: Checked) -> str:
    """Returns what to tell a designer when names have gone and others have come, with other numbers."""
    arrived = {change.name: change.new for change in changes(checked) if change.old is None and " " not in change.name}
    gone = {name: number for name, number in departed(checked).items() if number not in arrived.values()}
    if not (gone and arrived):
        return ""
    was, now = (listing(f"`{name}` ({number})" for name, number in names.items()) for names in (gone, arrived))
    keep = f"number: {next(iter(gone.values()))}" if len(gone) == 1 else "number"
    return (
        f"Gone from the game: {was}. New in it: {now}. A renamed card counts as new, and gets a new number; "
        f"to keep the one that is printed, give it `{keep}`."
    )


def dealt_again(checked: Checked) -> list[str]:
    """Returns the cards whose piece of a puzzle is no longer the recorded one."""
    return [name for placed in checked.analysis.placed for name in placed.changed] if checked.analysis else []


def marked_anew(checked: Checked) -> list[str]:
    """Returns the cards whose piece is the recorded one, and now carries a mark, or another mark."""
    return [name for placed in checked.analysis.placed for name in placed.remarked] if checked.analysis else []


def to_print_again(checked: Checked) -> list[str]:
    """Returns the names of the cards that show a number or a puzzle which has changed."""
    names = [change.name for change in changes(checked)]
    if checked.analysis is None:
        return names
    stale = assign.to_print_again(checked.analysis.design, set(names)) + dealt_again(checked) + marked_anew(checked)
    return list(dict.fromkeys(stale + [name.removesuffix(" keypad") for name in names if " " in name]))
