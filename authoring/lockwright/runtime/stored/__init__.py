"""Packs, saves, and files that are written whole."""
