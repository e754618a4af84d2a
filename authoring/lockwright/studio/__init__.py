"""The studio's server. Its pages are in templates/studio/, and its routes are internal."""
