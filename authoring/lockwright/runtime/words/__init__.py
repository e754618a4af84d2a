"""The players' interface in each language. The terminal, the cards and the app all read these files."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from string import Formatter

LANGUAGES = ("en", "fr", "de", "es")


@cache
def phrasebook(language: str) -> dict[str, str]:
    """English stands in for a language that the interface lacks."""
    code = language.partition("-")[0].lower()
    phrases: dict[str, str] = json.loads(
        files(__name__).joinpath(f"{code if code in LANGUAGES else 'en'}.json").read_bytes()
    )
    return phrases


def has_words_for(language: str) -> bool:
    return language.partition("-")[0].lower() in LANGUAGES


def can_stand_for(own: str, english: str) -> bool:
    """Whether a translation of one of these phrases has the same blanks to fill in, and as many lines."""

    def blanks(phrase: str) -> set[tuple[str | None, ...]]:
        return {tuple(blank) for _, *blank in Formatter().parse(phrase) if blank[0] is not None}

    try:
        return blanks(own) == blanks(english) and own.count("\n") == english.count("\n")
    except ValueError:
        return False


class Words:
    def __init__(self, language: str, own: Mapping[str, str] | None = None) -> None:
        """`own` are the phrases that a game has translated itself."""
        self._phrases = phrasebook(language) | dict(own) if own else phrasebook(language)

    def __call__(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)
