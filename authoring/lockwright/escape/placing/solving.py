"""Solving a puzzle, with a memory of those that have been solved."""

from lockwright.memory import Memory, digest_of
from lockwright.puzzles.kind import Kind, Solved

_SOLVED: Memory[Solved] = Memory(2000)


def solved(puzzle: Kind, wanted: str = "") -> Solved:
    """Returns what `Kind.solve` does. The same pieces are solved only once."""
    digest = digest_of(puzzle.statement(), wanted)
    return _SOLVED.recall(digest, lambda: puzzle.solve(wanted))
