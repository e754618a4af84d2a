"""The lock file: the numbers that were assigned and the puzzles that were dealt, so that printed cards stay good."""
