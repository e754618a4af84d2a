"""Pictures made ready for Typst."""
