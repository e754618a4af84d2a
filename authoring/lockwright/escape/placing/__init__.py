"""Setting an adventure's puzzles: each is dealt or given, is solved, and is put on its cards."""
