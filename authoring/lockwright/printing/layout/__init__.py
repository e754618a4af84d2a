"""Where each part of a face goes."""
