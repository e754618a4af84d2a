"""What a change does to a game: two states of it compared, and told in a designer's words."""
