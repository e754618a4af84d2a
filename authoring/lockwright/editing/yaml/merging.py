"""Two edits of one text, joined line by line.

base      a b c d
ours      a B c d        →   a B c D
theirs    a b c D
"""

from difflib import SequenceMatcher

_Hunk = tuple[int, int, list[bytes]]  # lines of the base, and what replaces them


def merged(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """Merges two changes to one text. Returns None if both have changed the same lines."""
    lines = base.splitlines(keepends=True)
    first = _hunks(lines, ours)
    second = _hunks(lines, theirs)
    hunks = sorted([*first, *(hunk for hunk in second if hunk not in first)])
    result: list[bytes] = []
    done = 0
    last_start = -1
    for start, end, new in hunks:
        if start < done or start == last_start:
            return None
        result += lines[done:start] + new
        done = end
        last_start = start
    return b"".join(result + lines[done:])


def _hunks(base: list[bytes], text: bytes) -> list[_Hunk]:
    lines = text.splitlines(keepends=True)
    steps = SequenceMatcher(None, base, lines, autojunk=False).get_opcodes()
    return [(start, end, lines[new_start:new_end]) for tag, start, end, new_start, new_end in steps if tag != "equal"]
