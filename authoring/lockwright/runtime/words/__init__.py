"""Lockwright's words in each language.

en.json has the players' phrases, which the terminal, the cards and the app share. Each other language is one gettext
catalogue, which also translates the findings, the puzzles and the studio. `python dev.py words` compiles them.
"""

import json
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from string import Formatter

_FOLDER = files(__name__)
LANGUAGES = ("en", *sorted(file.name.removesuffix(".mo") for file in _FOLDER.iterdir() if file.name.endswith(".mo")))


def _without_region(language: str) -> str:
    return language.partition("-")[0].lower()


def has_words_for(language: str) -> bool:
    """Whether Lockwright's own words exist in this language."""
    return _without_region(language) in LANGUAGES


@cache
def catalogue(language: str) -> NullTranslations:
    """Returns a language's translations. For English, or a language that has none, they change nothing."""
    if _without_region(language) not in LANGUAGES[1:]:
        return NullTranslations()
    with _FOLDER.joinpath(f"{_without_region(language)}.mo").open("rb") as stream:
        return GNUTranslations(stream)


def translate_keyed(english: bytes, context: str, language: str) -> dict[str, str]:
    """Returns the phrases of a JSON file by their keys, in this language. `context` names that file in a catalogue."""
    translations = catalogue(language)
    return {key: translations.pgettext(f"{context}.{key}", text) for key, text in json.loads(english).items()}


@cache
def phrasebook(language: str) -> dict[str, str]:
    """Returns the players' phrases by their keys. English stands in for a language that Lockwright lacks."""
    return translate_keyed(_FOLDER.joinpath("en.json").read_bytes(), "player", language)


def can_stand_for(own: str, english: str) -> bool:
    """Whether a translation of one of these phrases has the same blanks to fill in, and as many lines."""

    def blanks(phrase: str) -> set[tuple[str | None, ...]]:
        return {tuple(blank) for _, *blank in Formatter().parse(phrase) if blank[0] is not None}

    try:
        return blanks(own) == blanks(english) and own.count("\n") == english.count("\n")
    except ValueError:
        return False


class Words:
    """The players' phrases in one language. Call it with a phrase's key and values."""

    def __init__(self, language: str, own: Mapping[str, str] | None = None) -> None:
        """Loads a language's phrases. `own` are the phrases that a game has translated itself."""
        self._phrases = phrasebook(language) | dict(own) if own else phrasebook(language)

    def __call__(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)
