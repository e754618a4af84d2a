"""Marking a pupil's answer as a teacher would. templates/app/answers/marking.js is its twin.

    the teacher wrote    right                   almost               wrong
    £8                   8   £8.00                                    9   $8
    5:15 pm              5:15   17:15                                 5:15 am
    schön                Schön                   schon                hübsch
    CO                   CO                      Co                   CO2

An answer that is almost right opens nothing and costs nothing, unless the teacher has chosen to be lenient.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from lockwright.runtime.answers.quantities import from_text, quantity
from lockwright.runtime.answers.spelling import bare_letters
from lockwright.runtime.limits import MOST_ANSWER_CHARACTERS
from lockwright.runtime.text.plain import plain_digits

Result = Literal["right", "almost", "wrong"]
Form = Literal["words", "formula", "list", "amount", "time", "digits", "exact"]

_SAME_SIGN = {
    "'": "’‘ʼ`´",
    "-": "‐‑‒–—−",
    "/": "⁄∕÷",
    "*": "×⋅∗·",
    "|": "∣",
    "°": "º˚",
    "->": "→⟶",
    "<=>": "⇌",
    "<=": "≤",
    ">=": "≥",
    "...": "…",
    "oe": "œ",
}
_KEYBOARDS = str.maketrans({other: usual for usual, others in _SAME_SIGN.items() for other in others})
_TIME = re.compile(r"([0-9]{1,2})(?: ?[:.h]? ?([0-5][0-9]))? ?(?:([ap])\.? ?m\.?|h|uhr)?")
_BETWEEN_ITEMS = re.compile(r"[,;/&]| (?:and|et|und|y|or|ou|oder) ")


@dataclass
class ListedAnswer:
    """An answer that the teacher has written down, as right or as wrong."""

    text: str
    # In a formula, capitals count, and in an exact answer so does every sign. A list may come in any order. Digits are
    # those of choices.
    form: Form = "words"
    says: str = ""  # to a pupil who gives this wrong answer


@dataclass(kw_only=True)
class Box:
    """The place for one answer. A question with gaps or parts has several."""

    question: str  # its number
    label: str = ""
    right: list[ListedAnswer]
    wrong: list[ListedAnswer] = field(default_factory=list)
    within: str = ""  # how far an amount may be from the first right answer
    # An equal amount will not do: it must be in the same notation, or even have the same zeros at its end.
    exactly: Literal["", "notation", "figures"] = ""
    unit: str = ""
    is_unit_first: bool = False


class Amount(NamedTuple):
    """A number with its unit, which may stand before it, as $ does."""

    value: Fraction
    unit: str
    is_unit_first: bool


class Mark(NamedTuple):
    """Whether a typed answer is right, almost right or wrong, and what the app says to it."""

    result: Result
    says: str = ""


def mark(box: Box, typed: str, thousands: str, is_lenient: bool = False) -> Mark:
    """Marks one typed answer. `thousands` is the mark that the game's language puts between them."""
    typed = typed.strip()[:MOST_ANSWER_CHARACTERS]
    if any(spelling_of(typed, known.form, True) == spelling_of(known.text, known.form, True) for known in box.right):
        return Mark("right")
    for known in box.wrong:
        if spelling_of(typed, known.form, True) == spelling_of(known.text, known.form, True):
            return Mark("wrong", known.says)
    if any(_is_right(box, known, typed, thousands) for known in box.right) or _names_only_right_words(box, typed):
        return Mark("right")
    for known in box.wrong:
        if _is_right(Box(question="", right=[known], unit=box.unit), known, typed, thousands):
            return Mark("wrong", known.says)
    near = [known for known in box.right if _is_near(known, typed, thousands)]
    if is_lenient and any(known.form in ("words", "list") for known in near):
        return Mark("right")
    return Mark("almost" if near else "wrong")


def spelling_of(text: str, form: Form, keeps_capitals: bool = False) -> str:
    """Returns the text without what no teacher would mind: a full stop, spaces round signs, and how an
    index is typed.
    """
    text = re.sub("(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])", "^", plain_digits(text).translate(_KEYBOARDS))
    text = unicodedata.normalize("NFKC", text).translate(_KEYBOARDS).strip()
    if form == "exact":
        return re.sub("[“”„]", '"', " ".join(text.split()))
    if not any(character.isalnum() for character in text):
        return "".join(text.split())
    if re.fullmatch(r"[0-9]{1,2}([,.; ]+[0-9]{1,2}){2,}", text):
        return re.sub("[^0-9]+", ",", text)  # an electron structure such as 2,8,7
    text = re.sub(r"""^[¿¡"“”„«»]+|(?<![0-9])!+$|[.?"“”«»]+$""", "", text)
    text = re.sub("(?<=[0-9]) x (?=[0-9])", "*", text)
    text = re.sub(r"(?<=[0-9] r)em(?:ainder|\.)?(?= [0-9])|(?<=[a-z]) and(?= [0-9])", "", text)
    text = re.sub(r"(?<=(?<![A-Za-z])[A-Z])\.(?=[A-Z](?![A-Za-z]))|(?<=[0-9])(?:st|nd|rd|th)(?= [A-Za-z])", "", text)
    text = re.sub(r"(?<![0-9])[,;] | ?[,;](?= [^0-9])", " ", text)
    text = re.sub(r"(?<![0-9])[\^_]", "", " ".join(text.split()))
    if form == "formula":
        return re.sub(r"[ ^]", "", text)
    text = re.sub(r" (?=[^\w\u0300-\u036f])|(?<=\W) |(?<=[0-9]) (?=[^0-9])|(?<=[^0-9]) (?=[0-9])", "", text)
    return text if keeps_capitals else re.sub("^the ", "", text.lower())


def amount_of(text: str, thousands: str) -> Amount | None:
    """Returns a number with whatever unit stands before or after it."""
    text = text.strip()
    if money := re.fullmatch(r"([-−–]?) ?([A-Z]{0,2}[£$€¥₹]) ?(.+)", text):
        value = quantity(money[1] + money[3], thousands)
        return None if value is None else Amount(value, money[2], True)
    for end in range(len(text), 0, -1):
        unit = text[end:].strip()
        is_a_unit = not unit or unit[0].isalpha() or unit[0] in "°º%‰£$€¥₹"
        if is_a_unit and (value := quantity(text[:end], thousands)) is not None:
            return Amount(value, unit, False)
    return None


def time_of(text: str) -> tuple[int, int, str] | None:
    """Returns the hour and the minute as they are written, and "a" or "p" if the text says which half of the day."""
    found = _TIME.fullmatch(" ".join(plain_digits(text).lower().split()))
    if not found or not (found[2] or found[3]) or int(found[1]) > (12 if found[3] else 24):
        return None
    return int(found[1]), int(found[2] or 0), found[3] or ""


def _is_right(box: Box, known: ListedAnswer, typed: str, thousands: str) -> bool:
    if known.form == "amount":
        return _is_that_amount(box, known, typed, thousands)
    if known.form == "time":
        return _is_that_time(known.text, typed)
    if known.form == "digits":
        return "".join(plain_digits(typed).split()) == known.text
    if known.form == "list":
        return _items_of(typed) == _items_of(known.text)
    return spelling_of(typed, known.form) == spelling_of(known.text, known.form)


def _unit_spelling(unit: str) -> str:
    return re.sub(r"[ ^*.°]", "", unicodedata.normalize("NFKC", unit.translate(_KEYBOARDS)).replace("−", "-"))


def _is_that_amount(box: Box, known: ListedAnswer, typed: str, thousands: str) -> bool:
    given, wanted, first = (amount_of(text, thousands) for text in (typed, known.text, box.right[0].text))
    if given is None or wanted is None:
        return False
    if _unit_spelling(given.unit or box.unit) != _unit_spelling(wanted.unit or box.unit):
        return False
    if box.exactly and _figures(typed, given.unit, box.exactly) != _figures(known.text, wanted.unit, box.exactly):
        return False
    within = from_text(box.within) or Fraction(0)
    if first and first.value and first.unit != wanted.unit:
        within *= abs(wanted.value / first.value)  # the same distance, in this unit
    return abs(given.value - wanted.value) <= within


def _figures(text: str, unit: str, exactly: str) -> str:
    """Returns the digits with which an amount is written. Those of 1 3/4 are not those of 1.75."""
    number = unicodedata.normalize("NFKC", plain_digits(text.replace(unit, "")))
    if exactly == "notation":
        number = re.sub("0+(?![0-9])", "", number.replace(",", "").replace(".", ""))
    return re.sub("[^0-9]", "", number).lstrip("0")


def _is_that_time(written: str, typed: str) -> bool:
    wanted = time_of(written)
    given = time_of(typed)
    if wanted is None or given is None or wanted[1] != given[1]:
        return False
    hour, _, half = wanted
    if given[0] == hour:
        return not half or given[2] in ("", half)
    return bool(half) and not given[2] and given[0] == hour % 12 + (12 if half == "p" else 0)


def _items_of(text: str) -> list[str]:
    return sorted(spelling_of(item, "words") for item in _BETWEEN_ITEMS.split(text) if item.strip())


def _names_only_right_words(box: Box, typed: str) -> bool:
    """Whether the pupil has given several of the alternatives, such as "big, tall"."""
    items = _items_of(typed)
    return len(items) > 1 and set(items) <= {
        spelling_of(each.text, "words") for each in box.right if each.form == "words"
    }


def _is_near(known: ListedAnswer, typed: str, thousands: str) -> bool:
    """Whether only its spelling is off. A wrong digit or sign is never a matter of spelling."""
    if known.form == "amount":
        given = amount_of(typed, thousands)
        wanted = amount_of(known.text, thousands)
        if given is None or wanted is None or given.value != wanted.value or given.unit in ("", wanted.unit):
            return False
        return _unit_spelling(given.unit).lower() == _unit_spelling(wanted.unit).lower()
    if known.form == "formula":
        return spelling_of(typed, "formula").lower() == spelling_of(known.text, "formula").lower()
    if known.form not in ("words", "list", "exact"):
        return False
    own, right = (
        " ".join(_items_of(text)) if known.form == "list" else spelling_of(text, "words")
        for text in (typed, known.text)
    )
    if _digits_and_signs(own) != _digits_and_signs(right):
        return False
    own = bare_letters(own)
    right = bare_letters(right)
    most_slips = 0 if sum(map(str.isalpha, right)) < 2 else 1 if len(right) < 9 else 2
    return any(map(str.isalpha, own)) and _slips_between(own, right) <= most_slips


def _digits_and_signs(text: str) -> str:
    return "".join(re.findall(r"[0-9+*/=<>^]|-(?=[0-9])|(?<=[0-9])[-.,:]|\b[ivx]{2,}\b", text))


def _slips_between(first: str, second: str) -> int:
    """Returns how many letters must be added, dropped, changed or swapped with the next to make one
    word of the other.
    """
    rows = [list(range(len(second) + 1))]
    for down, one in enumerate(first, 1):
        row = [down]
        for across, other in enumerate(second, 1):
            slips = min(row[-1] + 1, rows[-1][across] + 1, rows[-1][across - 1] + (one != other))
            if down > 1 and across > 1 and one == second[across - 2] and other == first[down - 2]:
                slips = min(slips, rows[-2][across - 2] + 1)
            row.append(slips)
        rows.append(row)
    return rows[-1][-1]
