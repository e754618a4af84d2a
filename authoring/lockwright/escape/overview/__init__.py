"""An adventure seen as a whole: its pacing, its graph and its walkthrough."""
