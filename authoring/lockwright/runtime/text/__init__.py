"""Texts, their markup, and phrases."""
