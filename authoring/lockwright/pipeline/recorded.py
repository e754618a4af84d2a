"""The numbers and puzzles that a check must keep: from the lock file, or from what is left if that is lost."""

from collections import defaultdict

from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, listing, quoted
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.renumbering import lock_changes, to_print_again
from lockwright.runtime.files import shown_path
from lockwright.runtime.text.plain import fold
from lockwright.source.disk.keeping import PRINT_RECORD, kept
from lockwright.source.locks.lock_file import SECTIONS, LockFile, copy_path, lock_path
from lockwright.source.locks.merging import joined_lock, sides_of
from lockwright.source.locks.reading import (
    ConflictedLock,
    DamagedLock,
    format_of,
    position_of,
    read_lock,
    read_lock_file,
)


def read_recorded(checked: Checked, options: Options, findings: Findings) -> None:
    """Fills in what `checked` has of its lock file, and reports one that is damaged or lost."""
    snapshot = checked.snapshot
    path = lock_path(checked.file)
    checked.had_lock_file = snapshot.exists(path)
    damage: Refused | None = None
    try:
        checked.in_lock_file = checked.earlier = read_lock(snapshot, checked.file)
    except Refused as refused:
        damage = refused
    if options.fresh:
        return
    if isinstance(damage, ConflictedLock) and options.joins_sides:
        checked.sides = sides_of(snapshot, path)
        checked.earlier = joined_lock(checked.sides)
        return
    is_restored = (damage is None or isinstance(damage, DamagedLock)) and _restore(checked, findings)
    if damage and not is_restored:
        findings += damage.findings


def _restore(checked: Checked, findings: Findings) -> bool:
    """Goes by the copy that was kept of the lock file when cards were made, if the file itself has been lost."""
    snapshot = checked.snapshot
    path = lock_path(checked.file)
    if not snapshot.exists(copy_path(checked.file)):
        return False
    try:
        copy = read_lock_file(snapshot, copy_path(checked.file))
    except Refused:
        return False
    checked.last_printed = copy
    if checked.had_lock_file and checked.in_lock_file is not None:
        # Only from format 3 on does a file show that it is whole.
        if format_of(snapshot, path) >= 3 or not _is_the_beginning_of(checked.in_lock_file, copy):
            return False
    elif copy == LockFile():
        return False
    checked.earlier = copy
    message = Phrase(
        "the lock file is missing or not whole, so the numbers and puzzles are those of your last printout"
    )
    hint = Phrase("`lockwright number` writes it again; `lockwright number --fresh` starts over with new numbers")
    findings.add("lost-lock", Span(Document(shown_path(path))), message, hint)
    return True


def _is_the_beginning_of(lock: LockFile, whole: LockFile) -> bool:
    """Whether a lock file is what would be left of another if that were cut short. Its last number may be cut too."""
    own, all_of_it = (
        [
            (section, name, str(entry))
            for section in SECTIONS
            for name, entry in sorted(each.folded().section(section).items())
        ]
        for each in (lock, whole)
    )
    if len(own) > len(all_of_it) or own == all_of_it:
        return False
    return all(one[:2] == other[:2] and other[2].startswith(one[2]) for one, other in zip(own, all_of_it, strict=False))


def report_lock_faults(checked: Checked, options: Options, findings: Findings) -> None:
    """Reports what is wrong with the lock file of a game that has been numbered."""
    _report_shared_numbers(checked, findings)
    if not checked.had_lock_file and checked.earlier == LockFile():
        _report_unrecorded_printout(checked, findings)
    if options.locked and checked.would_change_lock_file:
        changes = lock_changes(checked) or [Phrase("it would be written anew")]
        message = Phrase("building would change the lock file: {changes}", changes=listing(changes, most=40))
        hint = Phrase("run `lockwright number`, and commit the lock file")
        findings.add("outdated-lock", Span(Document(shown_path(lock_path(checked.file)))), message, hint)


def _report_shared_numbers(checked: Checked, findings: Findings) -> None:
    """Reports each number that the lock file has for two names, as a merge can leave it."""
    if checked.in_lock_file != checked.earlier:
        return
    recorded = checked.earlier.folded().numbers
    holders: dict[int, list[str]] = defaultdict(list)
    for name in checked.lock.numbers:
        if fold(name) in recorded:
            holders[recorded[fold(name)]].append(name)
    modifiers = checked.pack.editions[0].modifier_numbers() if checked.pack else {}
    for number, names in holders.items():
        moved = [name for name in names if checked.lock.numbers[name] != number]
        if len(names) < 2 or not moved or all(name in modifiers for name in names):
            continue
        message = Phrase(
            "{names} are recorded with the same number, {number}, so `{name}` must change to {new}",
            names=listing(map(quoted, names)),
            number=number,
            name=moved[0],
            new=checked.lock.numbers[moved[0]],
        )
        cards = listing(map(quoted, to_print_again(checked)), most=12)
        hint = Phrase("run `lockwright number`, and print again {cards}", cards=cards)
        span = position_of(checked.snapshot, lock_path(checked.file), moved[0])
        findings.add("shared-number", span, message, hint, [moved[0], *(name for name in names if name != moved[0])])


def _report_unrecorded_printout(checked: Checked, findings: Findings) -> None:
    """Stops a game whose lock file has been lost, if it has been printed and no copy of that file was kept."""
    has_printout = checked.snapshot.exists(kept(checked.file, PRINT_RECORD))
    if has_printout and checked.lock != LockFile() and not checked.snapshot.exists(copy_path(checked.file)):
        message = Phrase("this game has been printed and its lock file is missing, so numbers and codes could change")
        hint = Phrase(
            "restore it from a copy or from version control; `lockwright number --fresh` starts over with new numbers"
        )
        findings.append(Finding("bad-lock", message, Span(Document(shown_path(lock_path(checked.file)))), hint))
