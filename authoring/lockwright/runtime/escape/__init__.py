"""The rules of an escape adventure."""
