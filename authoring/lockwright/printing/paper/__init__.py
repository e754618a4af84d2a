"""Faces on sheets, and the other printed pages."""
