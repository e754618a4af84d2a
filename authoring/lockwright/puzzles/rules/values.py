"""The values of some unknowns, and how each is written: `0715` keeps its zero, and `7:15` is a time of day."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from lockwright.findings import Phrase, Span
from lockwright.puzzles.kind import BadData
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import CLOCK_TIME, minutes_of
from lockwright.source.expressions.tree import Value
from lockwright.source.model.puzzle import Unknowns
from lockwright.source.yaml.nodes import Scalar

LARGEST_VALUE = 1_000_000
MOST_LISTED_VALUES = 1000  # of unknowns whose values are not one range
TIME_REMEDY = Phrase("write a time of day with a colon, as `7:15`, and a length of time in minutes")
_RANGE = re.compile(r"(-?[0-9]{1,30})(?:\s*(?:[-–]|\.\.|to)\s*(-?[0-9]{1,30}))?")


@dataclass
class Domain:
    """What some unknowns can be. A word is held in its folded form, and a time as its minutes."""

    values: Sequence[Value]
    spellings: dict[Value, str] = field(default_factory=dict)  # of the values that are not plain numbers
    digits: int = 0  # to which the numbers of a range such as `00-99` are filled with zeros
    is_of_times: bool = False

    @property
    def is_of_words(self) -> bool:
        """Whether its values are words, and not numbers or times."""
        return isinstance(self.values[0], str)

    @property
    def has_own_notation(self) -> bool:
        """Whether its values are numbers that are not written as arithmetic would write them."""
        return not self.is_of_words and bool(self.spellings or self.digits)

    def spelt(self, value: Value) -> str:
        """Returns one of its values as the designer has written it."""
        return self.spellings.get(value) or str(value).zfill(self.digits)


def too_large(span: Span, key: str, most: int) -> BadData:
    """Returns the fault of a key that is past its limit."""
    message = Phrase("this puzzle's `{key}` is too large: the limit is {most}", key=key, most=most)
    return BadData(span, message, Phrase("make it smaller, or make two puzzles of it"), "limit")


def domain_of(unknowns: Unknowns) -> Domain:
    """Reads the `values` of some unknowns. Raises BadData."""
    span = unknowns.where("values")
    if not unknowns.values:
        raise BadData(span, Phrase("these unknowns have no values"), Phrase("write `{example}`", example="values: 1-6"))
    parts = list(map(_domain_of_one, unknowns.values))
    if len(parts) == 1:
        return parts[0]
    if len({part.is_of_words for part in parts}) > 1:
        message = Phrase("these values mix numbers and words")
        raise BadData(span, message, Phrase("write them all as numbers, or all as words"))
    if len({part.is_of_times for part in parts}) > 1:
        raise BadData(span, Phrase("this compares a time of day with a plain number"), TIME_REMEDY)
    if sum(len(part.values) for part in parts) > MOST_LISTED_VALUES:
        raise too_large(span, "values", MOST_LISTED_VALUES)
    spelt: dict[Value, str] = {}
    for part in parts:
        for value in part.values:
            spelt.setdefault(value, part.spelt(value))
    if parts[0].is_of_words:
        return Domain(list(spelt), spelt)
    if parts[0].is_of_times and _runs_past_midnight(cast(list[int], list(spelt))):
        hint = Phrase('write ten past midnight as `24:10`, and add `labels: {"24:10": "00:10"}`')
        raise BadData(span, Phrase("these times seem to run past midnight"), hint)
    unusual = {value: text for value, text in spelt.items() if text != str(value)}
    return Domain(sorted(spelt), unusual, is_of_times=parts[0].is_of_times)


def _runs_past_midnight(minutes: list[int]) -> bool:
    return min(minutes) < 4 * 60 and max(minutes) >= 20 * 60


def _domain_of_one(written: Scalar) -> Domain:
    """Reads one word, time, number or range. True is 1, and false is 0."""
    if re.fullmatch(CLOCK_TIME, written):
        return Domain([minutes_of(written)], {minutes_of(written): str(written)}, is_of_times=True)
    text = {"true": "1", "false": "0"}.get(written.casefold(), written).replace("−", "-")
    ends = _RANGE.fullmatch(text)
    if ends is None and any(map(str.isalpha, text)):
        return Domain([fold(written)], {fold(written): str(written)})
    if ends is None or int(ends[1]) > int(ends[2] or ends[1]):
        message = Phrase("`{node}` is not a range of numbers", node=written)
        hint = Phrase("write whole numbers, the lowest and the highest: `1-6`")
        raise BadData(written.span, message, Phrase("list the times one by one") if ":" in text else hint)
    if max(abs(int(end)) for end in ends.groups("0")) > LARGEST_VALUE:
        raise too_large(written.span, "values", LARGEST_VALUE)
    has_leading_zero = len(ends[1]) > 1 and ends[1].startswith("0")
    return Domain(range(int(ends[1]), int(ends[2] or ends[1]) + 1), digits=len(ends[1]) if has_leading_zero else 0)
