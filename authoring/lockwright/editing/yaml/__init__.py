"""Changing a YAML file's own text."""
