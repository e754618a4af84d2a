"""What a new numbering means for cards that are printed already."""

from typing import NamedTuple

from lockwright.escape.numbering import assign
from lockwright.pipeline.checked import Checked
from lockwright.runtime.text import fold


class Change(NamedTuple):
    name: str
    old: int | None
    new: int | str


def changes(checked: Checked) -> list[Change]:
    """Numbers that are newly assigned, and recorded ones that now differ, typed since or not."""
    earlier, now = checked.earlier.folded(), checked.pack.numbers() if checked.pack else {}
    known = [name for name in now if name in checked.lock.numbers or fold(name) in earlier.numbers]
    found = [Change(name, earlier.numbers.get(fold(name)), now[name]) for name in known]
    found += [Change(f"{name} keypad", earlier.keypads.get(fold(name)), n) for name, n in checked.lock.keypads.items()]
    return [change for change in found if change.old != change.new]


def to_print_again(checked: Checked) -> list[str]:
    names = [change.name for change in changes(checked)]
    if checked.analysis is None:
        return names
    stale = assign.to_print_again(checked.analysis.design, set(names))
    return list(dict.fromkeys(stale + [name.removesuffix(" keypad") for name in names if " " in name]))
