"""A team's log only ever grows: it is all the moves that any of its tabs or phones has reported, each once."""

from collections.abc import Mapping
from dataclasses import replace

from lockwright.runtime.record import Move, Record
from lockwright.runtime.stored.migrations import with_ids


def _by_id(moves: list[Move]) -> dict[str, Move]:
    return {move.id: move for move in with_ids(moves)}


def merged(kept: Record | None, sent: Record) -> Record:
    """Returns the union of two logs, in the order of time. Its result is that of the one that has every move.

    A team may play on screen on one phone, and beside printed cards on another. Its log has the mode of its first move.
    """
    if kept is None or not (kept.moves or kept.undone):
        kept = replace(sent, moves=[], undone=[])
    undone = _by_id(kept.undone) | _by_id(sent.undone)
    own = _by_id(sent.moves)
    moves = _by_id(kept.moves)
    moves |= {key: move for key, move in own.items() if key not in moves}
    moves = {key: move for key, move in moves.items() if key not in undone}
    newest = sent if moves.keys() <= own.keys() else kept
    in_order = sorted(moves.values(), key=lambda move: move.at)
    return replace(newest, mode=kept.mode, moves=in_order, undone=list(undone.values()))


def lacks_moves(sent: Record | None, kept: Record) -> bool:
    """Whether the phone that has `sent` this log must be given the one that the host has `kept`."""

    def ids(log: Record) -> list[object]:
        return [[(key, move.at) for key, move in _by_id(log.moves).items()], set(_by_id(log.undone))]

    return sent is None or ids(sent) != ids(kept)


def renamed(log: Record, names: Mapping[str, str]) -> Record:
    """Returns a log in which each name is replaced as `names` says."""

    def in_move(move: Move) -> Move:
        answer = move.answer
        if move.kind in ("step", "event"):
            kind, *things = answer.split(" ")
            answer = " ".join([kind, *(names.get(thing, thing) for thing in things)])
        elif move.kind == "hidden":
            answer = names.get(answer, answer)
        return replace(move, target=names.get(move.target, move.target), answer=answer)

    return replace(log, moves=list(map(in_move, log.moves)), undone=list(map(in_move, log.undone)))
