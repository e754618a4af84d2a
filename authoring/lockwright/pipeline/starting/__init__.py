"""New games: from a starter, a sheet or a colleague."""
