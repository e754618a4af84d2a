"""`game: deduction`: lowering, lint, simulation and the graph of links."""
