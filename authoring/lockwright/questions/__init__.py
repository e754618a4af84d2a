"""A teacher's questions: reading a list in whatever shape it comes, and how each is asked and marked."""
