"""Reading what designers write, with the position of every value."""
