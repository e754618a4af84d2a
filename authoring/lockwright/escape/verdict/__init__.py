"""The proof's results as findings, each with its cause, its play and its proved repairs."""
