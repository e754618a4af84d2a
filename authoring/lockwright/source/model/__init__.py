"""The keys of a source."""
