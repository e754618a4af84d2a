"""Reading a pack and playing it. Standard library only, and no sibling: play.pyz is this package and a pack."""
