"""Teams' play logs, summed up for the designer."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from lockwright.runtime.files import spelled
from lockwright.runtime.record import Move, Record, read_record


class Stall(NamedTuple):
    """The time from one success to the next, or to the end of an unfinished game."""

    where: str
    seconds: int
    solved: str = ""  # the card or button that ended it


def stalls_of(record: Record) -> list[Stall]:
    stalls, since, latest = [], 0, "the start"
    for move in record.moves:
        if move.result == "right" and move.kind != "event":
            latest = move.target or move.answer or move.kind
            stalls.append(Stall(f"before {latest}", move.at - since, move.target))
            since = move.at
    if record.ending != "won":
        stalls.append(Stall(f"after {latest}, unfinished", record.elapsed - since))
    return stalls


def median_waits(records: Iterable[Record]) -> dict[str, float]:
    """The seconds before each success, by card or button. A team that got no further counts where it last tried."""
    waits: dict[str, list[int]] = defaultdict(list)
    for record in records:
        last = record.moves[-1] if record.moves else Move("")
        for stall in stalls_of(record):
            if name := stall.solved or (last.target if last.result != "right" else ""):
                waits[name].append(stall.seconds)
    return {name: median(seconds) for name, seconds in waits.items()}


def _is_wrong_answer(move: Move) -> bool:
    return move.result in ("wrong", "reply") and bool(move.answer)


def _team(record: Record) -> dict[str, Any]:
    stuck = max(stalls_of(record), key=lambda stall: stall.seconds, default=Stall("", 0))
    return {
        "team": record.team,
        "ending": record.ending,
        "reached": record.reached,
        "self_declared": any(move.kind == "finish" for move in record.moves),
        "seconds": record.elapsed,
        "stars": record.stars,
        "stuck": stuck.where,
        "stuck_seconds": stuck.seconds,
        "typed": [{"at": m.at, "card": m.target, "answer": m.answer} for m in record.moves if _is_wrong_answer(m)],
        "hints": [{"at": m.at, "card": m.target, "kind": m.kind} for m in record.moves if m.result in ("hint", "help")],
        "messages": record.messages,
    }


def summarise(records: list[Record]) -> dict[str, Any]:
    """For logs of one game."""
    stalls: dict[str, list[int]] = defaultdict(list)
    hints: dict[tuple[str, str], list[int]] = defaultdict(list)
    wrong: Counter[tuple[str, str, str]] = Counter()
    for record in records:
        for stall in stalls_of(record):
            stalls[stall.where].append(stall.seconds)
        for asked, times in Counter((m.target, m.kind) for m in record.moves if m.result in ("hint", "help")).items():
            hints[asked].append(times)
        wrong.update((m.kind, m.target, m.answer) for m in record.moves if _is_wrong_answer(m))
    wins = [record for record in records if record.ending == "won"]
    return {
        "title": records[0].title,
        "games": len(records),
        "won": len(wins),
        "median_seconds": median(record.elapsed for record in wins) if wins else None,
        "stalls": [
            {"where": where, "teams": len(times), "median_seconds": median(times), "longest_seconds": max(times)}
            for where, times in sorted(stalls.items(), key=lambda entry: -median(entry[1]))
        ],
        "hints": [
            {"card": card, "kind": kind, "teams": len(tiers), "deepest": max(tiers)}
            for (card, kind), tiers in sorted(hints.items(), key=lambda entry: -sum(entry[1]))
        ],
        "wrong_answers": [
            {"kind": kind, "card": card, "answer": answer, "times": n}
            for (kind, card, answer), n in wrong.most_common()
        ],
        "teams": [_team(record) for record in records],
    }


def read_logs(paths: Iterable[Path]) -> list[list[Record]]:
    """Files, or folders of them, game by game. A team that has no name is known by its file's."""
    games: dict[str, list[Record]] = {}
    for path in paths:
        for file in _logs_in(path) if path.is_dir() else [path]:
            record = read_record(file)
            record.team = record.team or spelled(file.stem)
            games.setdefault(record.fingerprint, []).append(record)
    return list(games.values())


def _logs_in(folder: Path) -> list[Path]:
    """Those of `host` lie deeper, in a folder for each lesson."""
    return sorted({*folder.glob("*.json"), *folder.glob("*.save"), *folder.rglob("team-[0-9]*.json")})
