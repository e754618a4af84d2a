"""Which way a text, or a language, is read."""

import unicodedata

# invisible letters that have only a direction
LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT_MARK = "\u200f"
_FROM_THE_RIGHT = ("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi")


def is_set_from_right(language: str) -> bool:
    """Whether a language is written from right to left."""
    code, _, script = language.partition("-")
    return script in ("ARAB", "HEBR") or (code in _FROM_THE_RIGHT and script != "LATN")


def _directions(text: str) -> list[bool]:
    """Returns, for each letter that has a direction, whether that is from the right."""
    kinds = map(unicodedata.bidirectional, text)
    return [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]


def runs_from_right(text: str) -> bool:
    """Whether the text runs from the right. Its first letter that has a direction decides, as Unicode lays down."""
    return not text.isascii() and _directions(text)[:1] == [True]


def embedded(text: str, from_right: bool) -> str:
    """Returns a text that is to stand in a sentence of this direction, and must neither turn it round nor change its
    place.
    """
    if (not from_right) not in _directions(text):
        return text
    mark = RIGHT_TO_LEFT_MARK if from_right else LEFT_TO_RIGHT_MARK
    return f"{mark}{text}{mark}"
