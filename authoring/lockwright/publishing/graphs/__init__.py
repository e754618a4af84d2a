"""Drawing a game as a graph."""
