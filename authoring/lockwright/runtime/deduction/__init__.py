"""The rules of a clue game."""
