"""Prints seeded games that have two to four puzzles on shared cards, and solves each puzzle from the page.

python -m tests.benchmarks.read_back [GAMES]
"""

import contextlib
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.puzzles.making import crowded
from tests.puzzles.test_read_back import read_back
from tests.support import write


def one_game(seed):
    """Its puzzles' kinds, and what went wrong, if anything did."""
    deck = crowded(seed)
    kinds = [card["solutions"][0]["puzzle"]["kind"] for card in deck["cards"].values() if "solutions" in card]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        try:
            proved, on_paper = read_back(write(Path(folder), deck), "--card", "tarot")
        except Exception as error:
            return kinds, f"{type(error).__name__}: {str(error)[:200]}"
    return kinds, "" if proved == on_paper else f"proved {proved}, but the cards give {on_paper}"


def main(games):
    kinds, failures = Counter(), 0
    with ProcessPoolExecutor() as pool:
        for seed, (own, fault) in enumerate(pool.map(one_game, range(games))):
            kinds.update(own)
            failures += bool(fault)
            if fault:
                print(f"seed {seed} {own}: {fault}")
    print(f"{games - failures} of {games} games, with {kinds.total()} puzzles, read back rightly: {dict(kinds)}")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if sys.argv[1:] else 500)))
