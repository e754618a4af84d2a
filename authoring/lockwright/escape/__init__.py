"""`game: escape`, a folder for each phase: lowering, numbering, proof, verdict, advice and overview."""
