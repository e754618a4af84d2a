"""Numbers as answers, read as the game's language writes them. templates/app/answers/quantities.js is its twin.

    in any language    0.75  0,75  3/4  ¾        3e8  3×10^8  300 000 000  300,000,000        1,234.5  1.234,5
    2,500              English: 2500             German and French: 2.5
    2.500              English and French: 2.5   German: 2500

Only one mark before exactly three digits needs the language, and `thousands` is all that is asked of it.
"""

import re
import unicodedata
from fractions import Fraction

from lockwright.runtime.limits import MOST_AMOUNT_CHARACTERS, MOST_DECIMAL_PLACES
from lockwright.runtime.text.plain import plain_digits

# The mark between thousands, after Unicode's CLDR. Any other language has a space or an apostrophe there.
_COMMA = "en am ar bn cy fa fil ga gd gu he hi ja kn ko ml mr ms mt my ne pa si so sw ta te th tl ur yo zh zu"
_COMMA += " es-419 es-cu es-do es-gt es-hn es-mx es-ni es-pa es-pe es-pr es-sv es-us"
_POINT = "az bs ca da de el es eu fo hr id is it lb mk nl pt ro sl sr tr vi fr-lu"
_NEITHER = "de-ch de-li en-za es-cr it-ch pt-pt"
_THOUSANDS = (
    dict.fromkeys(_COMMA.split(), ",") | dict.fromkeys(_POINT.split(), ".") | dict.fromkeys(_NEITHER.split(), " ")
)

_GROUPED = r"[1-9][0-9]{0,2}(?:_[0-9]{3})+|[1-9][0-9]?(?:_[0-9]{2})+_[0-9]{3}"  # in threes, or as in India
_POWER = r"(.+?) ?e([-+]?[0-9]{1,2})|(?:(.+?) ?[x×*·⋅.] ?)?10 ?(?:\^|\*\*) ?[({]?([-+]?[0-9]{1,2})[)}]?"


def thousands_in(language: str) -> str:
    """Returns the mark that this language puts between thousands."""
    code = language.lower()
    return _THOUSANDS.get(code) or _THOUSANDS.get(code.partition("-")[0], " ")


def quantity(text: str, thousands: str, unit: str = "") -> Fraction | None:
    """Returns the number that was typed, with or without its unit, or None if the text is no number."""
    text = text.strip().lower()
    if unit:
        text = text.removesuffix(unit.lower()).removeprefix(unit.lower())
    if len(text) > MOST_AMOUNT_CHARACTERS:
        return None
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", re.sub("[⁰¹²³⁴-⁹⁺⁻]+", r"^\g<0>", plain_digits(text)))
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).replace("⁄", "/").strip()
    sign = -1 if text.startswith("-") else 1
    text = re.sub(r"^[-+]\s*", "", text)
    if fraction := re.fullmatch(r"(?:([0-9]+) +)?([^/ ]+) ?/ ?([^/]+)", text):
        over, under = (_number(part, thousands) for part in fraction.group(2, 3))
        return sign * (int(fraction[1] or 0) + over / under) if over is not None and under else None
    scale = Fraction(sign)
    if power := re.fullmatch(_POWER, text):
        text = power[1] or power[3] or "1"
        scale *= Fraction(10) ** int(power[2] or power[4])
        thousands = ""  # nobody writes thousands before a power of ten
    number = _number(text, thousands)
    return None if number is None else scale * number


def _number(text: str, thousands: str) -> Fraction | None:
    digits = in_plain_figures(text, thousands)
    return None if digits is None else Fraction(digits)


def in_plain_figures(text: str, thousands: str) -> str | None:
    """Returns the number with a decimal point and nothing between the thousands, or None if the text
    is not one number.
    """
    text = re.sub("(?<=[0-9])[ '’٬](?=[0-9])", "_", text)
    if text.count("٫") == 1:
        whole, _, decimals = text.partition("٫")
    elif (mark := _decimal_mark(text, thousands)) is not None:
        whole, _, decimals = text.rpartition(mark)
    else:
        whole = text
        decimals = None
    if len(set(re.sub("[0-9]", "", whole))) > 1 or not re.search("[0-9]", text):
        return None
    whole = re.sub("[.,]", "_", whole)
    if not re.fullmatch(f"[0-9]*|{_GROUPED}", whole) or not re.fullmatch("([0-9]{3}_)*[0-9]*", decimals or ""):
        return None
    return (whole if decimals is None else f"{whole}.{decimals}").replace("_", "")


def _decimal_mark(text: str, thousands: str) -> str | None:
    marks = re.findall("[.,]", text)
    if not marks or marks.count(marks[-1]) > 1:
        return None
    if not may_be_thousands(text):
        return str(marks[-1])
    # Where a space parts the thousands, 10.000 is still never meant as ten.
    is_thousands = marks[-1] == thousands or (thousands == " " and text.endswith(".000"))
    return None if is_thousands else str(marks[-1])


def may_be_thousands(text: str) -> bool:
    """Whether a number such as 2,500 is a whole number in one language, and has decimals in another."""
    return bool(re.fullmatch("[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def as_text(number: Fraction) -> str:
    """Returns the one way to store it: with a decimal point if that is exact, and otherwise as a fraction."""
    for places in range(MOST_DECIMAL_PLACES):
        if 10**places % number.denominator == 0:
            digits = str(abs(number.numerator) * 10**places // number.denominator).zfill(places + 1)
            whole = digits[: len(digits) - places]
            decimals = digits[len(digits) - places :]
            return f"{'-' if number < 0 else ''}{whole}.{decimals}".rstrip(".")
    return str(number)


def from_text(stored: str) -> Fraction | None:
    """Returns the number that `as_text` has stored."""
    is_number = re.fullmatch(r"-?[0-9]{1,300}(\.[0-9]{1,300}|/[1-9][0-9]{0,300})?", stored)
    return Fraction(stored) if is_number else None


def is_near(first: str, second: str, *tolerances: str) -> bool:
    """Whether two answers, as `as_text` writes them, are one within all these tolerances together."""
    if not any(tolerances):
        return first == second
    one = from_text(first)
    other = from_text(second)
    allowed = sum(from_text(tolerance) or 0 for tolerance in tolerances)
    return one is not None and other is not None and abs(one - other) <= allowed
