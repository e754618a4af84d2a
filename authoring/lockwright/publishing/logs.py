"""Teams' play logs, summed up for the designer."""

from collections import Counter, defaultdict
from statistics import median
from typing import Any

from lockwright.runtime.record import Record


def summarise(records: list[Record]) -> dict[str, Any]:
    """For logs of one game. A stall is the time from one success to the next, or to the end of an unfinished game."""
    stalls: dict[str, list[int]] = defaultdict(list)
    hints: dict[tuple[str, str], list[int]] = defaultdict(list)
    wrong: Counter[tuple[str, str, str]] = Counter()
    for record in records:
        since, latest = 0, "the start"
        for move in record.moves:
            if move.result == "right" and move.kind != "event":
                latest = move.target or move.answer or move.kind
                stalls[f"before {latest}"].append(move.at - since)
                since = move.at
        if record.ending != "won":
            stalls[f"after {latest}, unfinished"].append(record.elapsed - since)
        for asked, times in Counter((m.target, m.kind) for m in record.moves if m.result in ("hint", "help")).items():
            hints[asked].append(times)
        wrong.update((m.kind, m.target, m.answer) for m in record.moves if m.result in ("wrong", "reply") and m.answer)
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
    }
