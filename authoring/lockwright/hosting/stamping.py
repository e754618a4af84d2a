"""Putting the host's time on what a phone reports.

A phone that is asleep or out of reach does not hear of a pause, or of the lesson's end, so its own clock runs on.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from lockwright.runtime.record import Move, Record
from lockwright.runtime.stored.migrations import with_ids

_LEEWAY = 2  # seconds by which a phone that is in step may be ahead of the host


def stamped(sent: Record, kept: Record | None, latest: Callable[[Move], float], clock: float) -> Record:
    """Returns a log in which no time is later than it can have been.

    `latest` gives the lesson's clock at the moment when a move was made, and `clock` is the team's clock now. A timed
    event that is not due yet is left out, with any ending that it has brought. The phone sends it again. But if the
    team has solved something since, the event stands at its own time, and so do the moves that follow it.
    """
    known = {move.id: move for move in with_ids(kept.moves)} if kept else {}
    successes = [n for n, move in enumerate(sent.moves) if move.result == "right" and move.kind != "event"]
    moves: list[Move] = []
    ended_at = 0
    has_early_event = False
    for position, move in enumerate(with_ids(sent.moves)):
        if move.id in known:
            moves.append(known[move.id])
        elif move.kind == "event" and move.at > clock + _LEEWAY and position > max(successes, default=-1):
            has_early_event = True
            continue
        else:
            at = move.at if move.kind == "event" else _at_most(move.at, latest(move))
            moves.append(replace(move, at=max(at, moves[-1].at if moves else 0)))
        if move.at <= sent.elapsed:  # another phone may have gone on after the end
            ended_at = moves[-1].at
    log = replace(sent, moves=moves, elapsed=_at_most(sent.elapsed, clock))
    if has_early_event and sent.moves[-1].kind == "event":
        return replace(log, ending="", reached="", stars=None)
    return replace(log, elapsed=ended_at) if log.ending and moves else log


def _at_most(seconds: int, limit: float) -> int:
    return seconds if seconds <= limit + _LEEWAY else math.floor(max(0, limit))
