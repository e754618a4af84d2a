"""Formulas: from the common LaTeX to a tree of terms, which is data. Nothing that a designer writes is evaluated."""
