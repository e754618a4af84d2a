"""What players enter, and when two answers are one."""
