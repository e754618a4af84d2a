"""From the source's model to cards and one flat table of steps, with every error that needs no proof."""
