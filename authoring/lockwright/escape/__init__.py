"""`game: escape`: lowering to the rule table, lint, proof, numbering, pacing, repair and the graph."""
