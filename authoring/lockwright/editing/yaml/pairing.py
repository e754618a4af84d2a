"""Which new key or item is which old one, so that what has only been changed keeps its place and its style."""

import json
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher


def pair_keys(old: Iterable[str], new: Iterable[str]) -> dict[str, str]:
    """Returns the old key of each new one that has any.

    A new key in the very place of one that has gone is a renaming.
    """
    before = dict.fromkeys(old)
    after = dict.fromkeys(new)
    pairs = {key: key for key in after if key in before}
    if len(before) == len(after):
        pairs |= {b: a for a, b in zip(before, after, strict=True) if a not in after and b not in before}
    return pairs


def pair_items(old: Sequence[object], new: Sequence[object]) -> dict[int, int]:
    """Returns the old position of each new item that has any."""
    before, after = ([json.dumps(item, sort_keys=True) for item in items] for items in (old, new))
    pairs: dict[int, int] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        pairs |= zip(range(new_start, new_end), range(start, end), strict=False)
    return pairs
