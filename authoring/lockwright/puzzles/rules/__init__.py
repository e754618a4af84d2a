"""A designer's own puzzle, stated as rules: read, solved by the Z3 solver, explained, and looked into."""
