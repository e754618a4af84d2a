"""Numbers as answers: 0.75, 0,75, 3/4 and ¾ are one. templates/app/rules/quantities.js is its twin."""

import re
import unicodedata
from fractions import Fraction

from lockwright.runtime.text import plain_digits

LONGEST = 40  # characters


def quantity(text: str, unit: str = "") -> Fraction | None:
    """Players may type the unit too."""
    text = text.strip()
    if unit and text.lower().endswith(unit.lower()):
        text = text[: -len(unit)]
    if re.search("[²³¹⁰-⁹]", text) or len(text) > LONGEST:
        return None
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", plain_digits(text)))
    text = re.sub("[−–]", "-", text).replace("⁄", "/").replace("٫", ".").strip()
    sign, text = -1 if text.startswith("-") else 1, re.sub(r"^[-+]\s*", "", text)
    if fraction := re.fullmatch(r"(?:([0-9]+) +)?([0-9]+) ?/ ?(0*[1-9][0-9]*)", text):
        return sign * (int(fraction[1] or 0) + Fraction(int(fraction[2]), int(fraction[3])))
    digits = re.sub("(?<=[0-9]) (?=[0-9]{3})", "", text).replace(",", ".")
    return sign * Fraction(digits) if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", digits) else None


def as_text(number: Fraction) -> str:
    """The one way to write it: with a decimal point if that is exact, and otherwise as a fraction."""
    for places in range(LONGEST):
        if 10**places % number.denominator == 0:
            digits = str(abs(number.numerator) * 10**places // number.denominator).zfill(places + 1)
            whole, decimals = digits[: len(digits) - places], digits[len(digits) - places :]
            return f"{'-' if number < 0 else ''}{whole}.{decimals}".rstrip(".")
    return str(number)


def is_near(first: str, second: str, *tolerances: str) -> bool:
    """Whether two answers, as `as_text` writes them, are one within all these tolerances together."""
    if not any(tolerances):
        return first == second
    one, other = quantity(first), quantity(second)
    allowed = sum(quantity(tolerance) or 0 for tolerance in tolerances)
    return one is not None and other is not None and abs(one - other) <= allowed
