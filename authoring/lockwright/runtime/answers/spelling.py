"""Which typed words count as one answer. templates/app/answers/spelling.js is its twin.

Case, accents, spaces and the punctuation of prose do not count. Signs that carry meaning do:

    Crème brûlée!  →  cremebrulee        −5   →  -5         3,14  →  3.14
    Jack-in-the-box → jackinthebox       Na⁺  →  na+        10²   →  10^2

Some marks may be left out, or typed as another. `10:30` is also `1030` and `10.30`, and `R&D` is `rd` and `randd`.
"""

import re
import unicodedata

from lockwright.runtime.answers.quantities import in_plain_figures
from lockwright.runtime.text.plain import plain_digits

# Letters that carry their accent, or their partner, in a way that Unicode does not take apart.
_PLAINER = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"})
# Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
# What one keyboard types for another's sign or letter, and what is only an apostrophe or a way of drawing.
_SAME = {
    "-": "‐‑‒–—−",
    "/": "⁄∕÷",
    "*": "×⋅∗",
    "#": "♯",
    ".": "٫",
    "%": "٪",
    "ي": "یى",
    "ك": "ک",
    "": "ʼʻʹـ\ufe0e\ufe0f",
}
_KEYBOARDS = str.maketrans({other: usual for usual, others in _SAME.items() for other in others})
_SIGNS = "#%&*/@‰"
_BETWEEN_DIGITS = ".,:^"
_BRACKETS = "()[]"

_LISTED = ("", ",", "-", "/", ":")
# What has marks that carry no meaning, those marks, and what may stand for all of them.
_OPTIONAL = [
    (r"(?<![0-9:])[0-9]{1,2}(:[0-5][0-9]){1,2}(?![0-9:])", ":", ("", ".", ",", "h", "-")),  # a time
    (r"(?<![0-9.^])[0-9]+([-/:])[0-9]+(\1[0-9]+)+(?![0-9.])", "[-/:]", _LISTED),  # a date, or three numbers or more
    (r"^[^\W_]+([-/*])[^\W_]+(\1[^\W_]+)+$", "[-/*]", _LISTED),  # a list of anything else
    (r"[0-9](,[0-9]+){2,}", ",", _LISTED),
    (r"[0-9],[0-9]", ",", ("",)),
    (r"^([0-9]{4}[-/][0-9]{2}|[0-9]{3,}[-/][0-9]{4,})$", "[-/]", ("", "-", "/")),  # years, or a telephone number
    (r"[0-9]-[^\W\d_]{2}|^[234]-d$|[^\W\d_]{2}/[^\W\d_]{2}", "[-/]", ("",)),  # 2-propanol, AC/DC
    (r".&.", "&", ("", "and", "et", "und", "y")),
    (r"[0-9]°|^#[0-9]", "[°#]", ("",)),
]


def bare_letters(text: str) -> str:
    """Returns letters and digits alone.

    The first release compared answers so, and its packs and saves hold this form.
    """
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_PLAINER)
    return "".join(c for c in letters if _is_letter_or_digit(c))


def letters_and_signs(text: str, thousands: str) -> str:
    """Returns an answer in the form that is compared: its letters, its digits and the signs that carry meaning."""
    text = _in_one_spelling(text, thousands)
    if not any(map(_is_letter_or_digit, text)):
        return text  # Morse, say: the marks are all there is
    is_formula = bool(re.search(r"[+*/=<>^]|[0-9)]-|-[(]", text))
    kept = []
    for before, c, after in zip(" " + text[:-1], text, text[1:] + " ", strict=True):
        if c == "-":
            # A hyphen joins a word to a word or to a number. Anywhere else it is a minus.
            joins = _is_letter_or_digit(before) and _is_letter_or_digit(after)
            counts = is_formula or not joins
        elif c in _BETWEEN_DIGITS:
            counts = before in "0123456789" and after in ("0123456789" if c == "," else "0123456789-")
        elif c in _BRACKETS:
            counts = is_formula
        else:
            counts = _is_letter_or_digit(c) or c in _SIGNS or unicodedata.category(c) in ("Sm", "Sc", "So")
        if counts:
            kept.append(c)
    return "".join(kept)


def is_respelling(first: str, second: str) -> bool:
    """Whether two answers, as `letters_and_signs` gives them, are one.

    1,23 and 12,3 are both 123, but not each other.
    """
    return first in _spellings(second) or second in _spellings(first)


def is_slip_for(typed: str, answer: str) -> bool:
    """Whether one letter of a longer word is added, lost, changed, or swapped with the next.

    The first must be right.
    """
    if len(answer) < 5 or typed[:1] != answer[0] or not (typed + answer).isalpha():
        return False
    while typed[:1] == answer[:1] != "":
        typed = typed[1:]
        answer = answer[1:]
    return answer in (typed[1:], typed[1::-1] + typed[2:]) or answer[1:] in (typed, typed[1:])


def _spellings(answer: str) -> set[str]:
    spellings = {answer}
    for whole, marks, others in _OPTIONAL:
        for spelling in list(spellings):
            # A time or a date may do without its leading zeros, as long as it keeps its marks.
            shorter = _within(spelling, whole, "(?<![0-9:])0(?=[0-9](?![0-9]))", "") if ":" in marks else spelling
            spellings.update(_within(spelling, whole, marks, other) for other in others)
            spellings.update([shorter], (_within(shorter, whole, marks, other) for other in others if other))
    return spellings


def _within(text: str, whole: str, part: str, replacement: str) -> str:
    return re.sub(whole, lambda found: re.sub(part, replacement, found[0]), text)


def _in_one_spelling(text: str, thousands: str) -> str:
    """Returns the text in lower case, with no accents or spaces, and with one way to write each number."""
    text = plain_digits(text)
    text = re.sub("(?<=[0-9])[º˚]", "°", text)
    text = re.sub("(?<=[0-9])(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻])", "^", text)
    text = re.sub("(?<=[0-9]) ?(?=[¼-¾⅐-⅞])|(?<=[0-9]) (?=[0-9]+/[0-9])", "+", text)
    text = unicodedata.normalize("NFKD", text).lower().replace("=\u0338", "<>").translate(_KEYBOARDS)
    text = _ACCENTS.sub("", text).translate(_PLAINER)
    # What has several marks and is no number is a list or a date.
    text = re.sub(r"[0-9]+(?:[.,][0-9]+)+", lambda n: in_plain_figures(n[0], thousands) or n[0].replace(".", ","), text)
    text = re.sub(r"^([-+ ]*)[.,](?=[0-9])", r"\g<1>0.", text)
    text = re.sub(r"(?<=[0-9])\.\s", " ", text)
    return re.sub(r"^\+(?=[0-9])", "", "".join(text.split()))


def _is_letter_or_digit(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM"
