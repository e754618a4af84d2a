"""What a team at a table may run into, though every play of the steps is sound."""
