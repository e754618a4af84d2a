"""Finding and reading a game's files, and keeping to its folder."""
