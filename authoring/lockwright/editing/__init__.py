"""Changing a source as its designer would: only the characters that must change, and everything that refers to them.

An edit is made on plain data, which `canonical` puts back into the forms in which it was written, and
`splicing` into the file's own text.
"""


class CannotEdit(Exception):
    """An edit has been refused, and nothing has been changed. The message gives the cause and a remedy."""
