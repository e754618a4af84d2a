"""Reading a pack and playing it. It imports no sibling: play.pyz is this package, charset_normalizer and a pack."""
