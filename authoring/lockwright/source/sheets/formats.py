"""A number as a spreadsheet shows it: 0.75 under the format `0%` is 75%."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from lockwright.source.sheets.cells import LOST_CELL, Cell

_WORDS = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[ $€£¥%()+-])*'
_FORMAT = re.compile(rf"({_WORDS})([#0,]*[#0])(?:\.(0*)(#*))?({_WORDS})")


def number_cell(value: float, number_format: str) -> Cell:
    """Returns the cell that shows this number in this format."""
    bare = f"{value:.15g}"
    if number_format.casefold() in ("", "general", "@"):
        return Cell(bare, value)
    sections = number_format.split(";")
    if (special := _as_a_fraction(value, sections[0]) or _as_a_power(value, sections[0])) is not None:
        return Cell(special, value)
    has_own_sign = value < 0 and len(sections) > 1
    parts = _FORMAT.fullmatch(sections[has_own_sign])
    if not parts or (value == 0 and len(sections) > 2):
        return Cell(bare, value, doubt=number_format)
    before, whole, fixed, optional, after = parts.groups("")
    amount = abs(Decimal(bare))
    if "%" in re.sub(r'"[^"]*"|\\.', "", before + after):
        amount *= 100
    rounded = amount.quantize(Decimal(10) ** -len(fixed + optional), ROUND_HALF_UP, Context(prec=400))
    digits, _, decimals = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    digits = digits.lstrip("0").zfill(whole.count("0"))
    decimals = decimals.rstrip("0").ljust(len(fixed), "0")
    sign = "-" if value < 0 and not has_own_sign else ""
    return Cell(f"{sign}{_words(before)}{digits}{'.' if decimals else ''}{decimals}{_words(after)}", value)


def _as_a_fraction(value: float, number_format: str) -> str | None:
    found = re.fullmatch(r'([#0]+(?:\\? |" "))?[?#0]+/([?#]+|[1-9][0-9]*)', number_format)
    if found is None:
        return None
    size = abs(Fraction(value))
    whole = int(size) if found[1] else 0
    if found[2].isdecimal():
        over = round((size - whole) * int(found[2]))
        under = int(found[2])
    else:
        over, under = (size - whole).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    if found[1] and over in (0, under):
        return str((whole + over // under) * (-1 if value < 0 else 1))
    return f"{'-' if value < 0 else ''}{f'{whole} ' if whole else ''}{over}/{under}"


def _as_a_power(value: float, number_format: str) -> str | None:
    found = re.fullmatch(r"0(?:\.(0+))?E\+0+", number_format)
    return found and f"{value:.{len(found[1] or '')}E}"


def time_cell(time: datetime.time, number_format: str) -> Cell:
    """Returns a time of day as its format shows it."""
    code = re.sub(r"\[[^\]]*\]|[\\\"]|;.*", "", number_format).lower()
    found = re.fullmatch(r"(hh?):mm(:ss)?( ?am/pm)?", code)
    if found is None:
        return LOST_CELL
    hour = (time.hour % 12 or 12) if found[3] else time.hour
    seconds = f":{time.second:02}" if found[2] and time.second else ""
    half = "" if not found[3] else " AM" if time.hour < 12 else " PM"
    return LOST_CELL._replace(time=f"{hour:0{len(found[1])}}:{time.minute:02}{seconds}{half}")


def _words(part: str) -> str:
    """Returns what is written round the digits, without its quotes, padding and language codes."""
    return re.sub(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]', lambda found: "".join(found.groups("")), part)
