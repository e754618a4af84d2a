"""Teams' play logs, summed up for the designer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from lockwright.publishing.logs.finding import read_logs
from lockwright.publishing.logs.summary import QuestionResult, Summary, TeamSummary
from lockwright.runtime.record import LoggedQuestion, Move, Record
from lockwright.runtime.text.emphasis import plain


class Stall(NamedTuple):
    """The time from one success to the next, or to the end of an unfinished game."""

    where: str
    seconds: int
    solved: str = ""  # the card or button that ended it


def stalls_of(record: Record) -> list[Stall]:
    """Returns how long a team went without a success, for each success that it had and for the end."""
    stalls = []
    since = 0
    latest = "the start"
    for move in record.moves:
        if move.result == "right" and move.kind != "event":
            latest = _as_printed(record, move.target) or move.answer or move.kind
            stalls.append(Stall(f"before {latest}", max(0, move.at - since), move.target))
            since = move.at
    if record.ending != "won":
        stalls.append(Stall(f"after {latest}, unfinished", max(0, record.elapsed - since)))
    return stalls


def median_waits(records: Iterable[Record]) -> dict[str, float]:
    """Returns the seconds before each success, by card or button.

    A team that got no further counts where it last tried.
    """
    waits: dict[str, list[int]] = defaultdict(list)
    for record in records:
        last = record.moves[-1] if record.moves else Move("")
        for stall in stalls_of(record):
            if name := stall.solved or (last.target if last.result not in ("right", "early") else ""):
                waits[name].append(stall.seconds)
    return {name: median(seconds) for name, seconds in waits.items()}


def _is_wrong_answer(move: Move) -> bool:
    return move.result in ("wrong", "reply", "almost") and bool(move.answer)


def _is_penalty(move: Move) -> bool:
    """Whether the move was the penalty button, or took a card that turned out to be a penalty."""
    return move.kind == "penalty" or (move.kind in ("take", "sum", "step") and move.result == "wrong")


def _as_printed(record: Record, name: str) -> str:
    """Returns a card's title and number. A log of an earlier release has only its name."""
    return record.cards.get(name, name)


def _result(record: Record, question: LoggedQuestion) -> QuestionResult:
    """Returns how a team did on one question. What another phone entered after the lock was open does not count."""
    tries = []
    for move in record.moves:
        is_marked = move.result == "right" or (move.result in ("wrong", "almost") and move.wrong)
        if move.kind == "machine" and move.target == question.lock and is_marked:
            tries.append(move)
            if move.result == "right":
                break
    misses = Counter(move.result for move in tries if question.position in move.wrong)
    is_right = bool(tries) and question.position not in tries[-1].wrong
    return {
        "number": question.number or str(question.position),
        "question": question.text,
        "lock": _as_printed(record, question.lock),
        "result": "right" if is_right else "wrong" if tries else "not answered",
        "wrong_tries": misses["wrong"],
        "near_misses": misses["almost"],
    }


def _results(record: Record) -> list[QuestionResult]:
    questions = sorted(record.questions, key=lambda each: [int(n) for n in re.findall("[0-9]{1,9}", each.number)])
    return [_result(record, question) for question in questions]


def _team(record: Record) -> TeamSummary:
    stuck = max(stalls_of(record), key=lambda stall: stall.seconds, default=Stall("", 0))
    return {
        "team": record.team,
        "ending": record.ending,
        "reached": record.reached,
        "self_declared": any(move.is_self_declared for move in record.moves),
        "went_ahead": [move.target for move in record.moves if move.kind == "ahead"],
        "seconds": record.elapsed,
        "stars": record.stars,
        "gave_up": record.gave_up,
        "penalties": [{"at": m.at, "card": m.target} for m in record.moves if _is_penalty(m)],
        "lost_seconds": record.lost_seconds,
        "stuck": stuck.where,
        "stuck_seconds": stuck.seconds,
        "typed": [{"at": m.at, "card": m.target, "answer": m.answer} for m in record.moves if _is_wrong_answer(m)],
        "hints": [{"at": m.at, "card": m.target, "kind": m.kind} for m in record.moves if m.result in ("hint", "help")],
        "messages": list(map(plain, record.messages)),
        "questions": _results(record),
    }


def summarise(records: list[Record], lesson: str = "") -> Summary:
    """Sums up the logs of one game, in one lesson or in none."""
    stalls: dict[str, list[int]] = defaultdict(list)
    hints: dict[tuple[str, str], list[int]] = defaultdict(list)
    wrong: Counter[tuple[str, str, str]] = Counter()
    missed: Counter[str] = Counter()
    for record in records:
        missed.update(dict.fromkeys((plain(question) for move in record.moves for question in move.missed), 1))
        for stall in stalls_of(record):
            stalls[stall.where].append(stall.seconds)
        for asked, times in Counter((m.target, m.kind) for m in record.moves if m.result in ("hint", "help")).items():
            hints[asked].append(times)
        wrong.update((m.kind, m.target, m.answer) for m in record.moves if _is_wrong_answer(m))
    wins = [record for record in records if record.ending == "won"]
    return {
        "title": records[0].title,
        "lesson": lesson or records[0].lesson,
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
        "questions": [{"question": question, "teams": teams} for question, teams in missed.most_common()],
        "cards": {name: printed for record in records for name, printed in record.cards.items()},
        "teams": [_team(record) for record in records],
    }


class LogReport(NamedTuple):
    """All that is reported of some logs, by the board and by `logs` alike."""

    summaries: list[Summary]  # one for each game and lesson
    left_out: list[str]  # why some files are not in them


def report_on(paths: Sequence[Path]) -> LogReport:
    """Reads and sums up these logs, and those in these folders. Raises Damaged for a named file that is no log."""
    left_out: list[str] = []
    return LogReport([summarise(records) for records in read_logs(paths, left_out)], left_out)
