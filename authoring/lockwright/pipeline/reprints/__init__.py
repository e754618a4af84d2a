"""What a designer has printed of a game, and what must be printed again."""
