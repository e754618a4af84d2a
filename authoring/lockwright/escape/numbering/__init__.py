"""Choosing numbers so that every declared sum lands on its card, and no other sum lands anywhere it could be taken.

`board` holds the constraints, `search` fills in what is open, `moves` and `nudging` keep as many earlier numbers as
they can, and `assign` connects them to an adventure.
Effort is counted in steps, not seconds, so that a source always gets the same numbers.
"""
