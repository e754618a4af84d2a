"""Spreadsheets: one row a card, and columns named for the keys (docs/spreadsheets.md)."""
