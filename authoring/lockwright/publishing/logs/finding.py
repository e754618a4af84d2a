"""Finding play logs, and knowing which of them are copies of one game."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lockwright.runtime.files import spelled
from lockwright.runtime.record import Record, read_record
from lockwright.runtime.shape import Damaged


def read_logs(paths: Sequence[Path], left_out: list[str] | None = None) -> list[list[Record]]:
    """Returns the logs in these files and folders, by game and by lesson. A team that has no name gets its file's.

    A file in a folder is passed over if it is no log, or if its team was removed. The reason is added to `left_out`.
    """
    reasons = [] if left_out is None else left_out
    found: dict[Path, Record] = {}
    named = [path.resolve() for path in paths if not path.is_dir()]
    for file in (file for path in paths for file in (_logs_in(path) if path.is_dir() else [path])):
        try:
            found.setdefault(file.resolve(), read_record(file))
        except Damaged as damaged:
            if file.resolve() in named:
                raise
            reasons.append(str(damaged))
    games: dict[tuple[str, str], list[Record]] = {}
    for file, record in _without_copies(found).items():
        if record.is_removed and file not in named:
            reasons.append(f"The team “{record.team}” was removed from its lesson.")
        else:
            record.team = record.team or spelled(file.stem)
            games.setdefault((record.fingerprint, record.lesson), []).append(record)
    return list(games.values())


def _without_copies(found: dict[Path, Record]) -> dict[Path, Record]:
    """Returns the longest log of each game that was played. The host's file says its team and its lesson."""
    lessons = {file.parent.name.rpartition("-")[2]: file.parent.name for file in found if _is_hosted(file)}
    kept: dict[Path, Record] = {}
    for file, record in sorted(found.items(), key=lambda entry: not _is_hosted(entry[0])):
        record.lesson = file.parent.name if _is_hosted(file) else lessons.get(record.lesson, record.lesson)
        twin = next((each for each, other in kept.items() if _is_one_game(record, other)), None)
        if twin is None:
            kept[file] = record
        elif len(record.moves) > len(kept[twin].moves) or (
            not _is_hosted(twin) and (len(record.moves), record.elapsed) > (len(kept[twin].moves), kept[twin].elapsed)
        ):
            first = kept[twin]
            kept[twin] = replace(
                record, team=first.team or record.team, lesson=first.lesson, is_removed=first.is_removed
            )
    return kept


def _is_hosted(file: Path) -> bool:
    return bool(re.fullmatch(r"team-[0-9]+\.json", file.name, re.IGNORECASE))


def _is_one_game(first: Record, second: Record) -> bool:
    """Whether two logs are of the same game as it was played.

    A team may have saved its log twice, or have saved one that the host has too.
    """
    if first.fingerprint != second.fingerprint:
        return False
    if first.lesson and first.team and (first.lesson, first.team) == (second.lesson, second.team):
        return first.is_removed == second.is_removed or bool(_own_ids(first) & _own_ids(second))
    if first.lesson and second.lesson and first.team != second.team:
        return False
    if _own_ids(first) or _own_ids(second):
        return bool(_own_ids(first) & _own_ids(second))
    # Moves of the terminal and of the second release have no ids, but they do have their times.
    shorter, longer = sorted(
        ([(m.kind, m.target, m.answer, m.at) for m in log.moves] for log in (first, second)), key=len
    )
    is_telling = sum(kind != "event" and at > 0 for kind, _, _, at in shorter) >= 2
    is_a_copy = shorter == longer and first.elapsed == second.elapsed > 0
    has_two_names = len({first.team, second.team} - {""}) > 1
    return bool(shorter) and not has_two_names and shorter == longer[: len(shorter)] and (is_telling or is_a_copy)


def _own_ids(log: Record) -> set[str]:
    """Returns the ids that a phone drew at random. An event has the same id in every game."""
    return {
        move.id for move in log.moves if move.kind != "event" and move.id and not re.fullmatch("[0-9]{1,5}", move.id)
    }


def _logs_in(folder: Path) -> list[Path]:
    """Returns the files in a folder, and below it, that may be logs."""
    files = []
    for name, below, names in os.walk(folder):
        below[:] = [each for each in below if each[0] != "." and each != "node_modules"]
        files += [Path(name, each) for each in names if each[0] != "." and each.casefold().endswith((".json", ".save"))]
    return sorted(files)
