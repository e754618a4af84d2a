"""Colours, themes and layouts."""
