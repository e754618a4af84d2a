"""A number as a spreadsheet shows it: 0.75 under the format `0%` is 75%."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from lockwright.source.sheets.cells import Cell

_WORDS = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[ $€£¥%()+-])*'
_FORMAT = re.compile(rf"({_WORDS})([#0,]*[#0])(?:\.(0*)(#*))?({_WORDS})")


def number_cell(value: float, number_format: str) -> Cell:
    bare = f"{value:.15g}"
    if number_format.casefold() in ("", "general", "@"):
        return Cell(bare, value)
    sections = number_format.split(";")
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


def _words(part: str) -> str:
    """What is written round the digits, without its quotes, padding and language codes."""
    return re.sub(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]', lambda found: "".join(found.groups("")), part)
