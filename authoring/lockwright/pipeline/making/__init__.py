"""Cards, apps and reports from a checked game."""
