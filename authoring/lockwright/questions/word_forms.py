"""The forms of a word that a vocabulary list writes as one, such as ami(e), sportif/ve or der/die Lehrer(in)."""

import re

_SMALL_WORD = (
    "(?:an?|he|she|it|his|her|une?|l[ae]|il|elle|on|ils|elles|[mts]on|[mts]a|de[rnm]|die|das|eine?|er|sie|es|el|él|ella"
    "|una|l[oa]s)"
)
_EITHER_SMALL_WORD = re.compile(rf"(?i)({_SMALL_WORD}(?: ?/ ?{_SMALL_WORD})+)( .+)")
# Each ending, with what it takes the place of at the end of a word.
_ENDINGS = {
    "a": "o?", "as": "(?:os)?", "ve": "f", "trice": "teur", "rice": "eur", "euse": "eu[rx]", "se": "(?:(?<=eu)[rx])?",
    "ère": "er", "e": "", "es": "", "s": "", "ne": "", "le": "", "te": "", "in": "", "n": "",
}  # fmt: skip
_ANY_ENDING = "|".join(_ENDINGS)
# An ending follows a slash, or stands in brackets. Before another word, "le" and "se" are words of their own.
_WITH_AN_ENDING = re.compile(
    rf"([^\W\d_]{{3,}})(?:/(?!(?:le|se|te|ne|in|es) )-?({_ANY_ENDING})\b|\(-?({_ANY_ENDING})\))"
)


def _second_form(found: re.Match[str]) -> str:
    ending = found[2] or found[3]
    return re.sub(f"{_ENDINGS[ending]}$", "", found[1], count=1) + ending


def forms_of(text: str) -> list[str]:
    """Returns each form that the text stands for, or nothing if it has no such ending and no choice of article."""
    forms = [text]
    if not re.search(r"[0-9=]|[A-Z]\w?\(s\)", text):
        forms = list(dict.fromkeys([_WITH_AN_ENDING.sub(r"\1", text), _WITH_AN_ENDING.sub(_second_form, text)]))
    choices = [_EITHER_SMALL_WORD.fullmatch(form) for form in forms]
    if choices[0] and choices[-1] and "/" not in choices[0][2]:
        words = [word.strip() for word in choices[0][1].split("/")]
        return [words[0] + choices[0][2], *(word + choices[-1][2] for word in words[1:])]
    return forms if forms[1:] else []
