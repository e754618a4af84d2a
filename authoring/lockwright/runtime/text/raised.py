"""Raised and lowered text, in the characters that Unicode has for it."""

_RAISED = str.maketrans("0123456789+-−–=()n°o", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ°°")
_LOWERED = str.maketrans("0123456789+-−–=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ")
_ORDINALS = ("st", "nd", "rd", "th", "er", "re", "ère", "ème", "eme", "®", "™")


def raised(text: str) -> str | None:
    """Returns the text in raised characters, or None if one cannot be raised.

    The end of an ordinal number may stand on the line.
    """
    if text in _ORDINALS:
        return text
    return text.translate(_RAISED) if set(map(ord, text)) <= _RAISED.keys() else None


def lowered(text: str) -> str | None:
    """Returns the text in lowered characters, or None if one cannot be lowered."""
    return text.translate(_LOWERED) if set(map(ord, text)) <= _LOWERED.keys() else None
