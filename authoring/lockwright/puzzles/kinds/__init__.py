"""A module for each kind of puzzle. In each the dealer comes last, and may call the solver, but never the reverse."""
