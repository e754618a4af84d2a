"""The players' interface in each language. The terminal, the cards and the app all read these files."""

import json
from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "fr", "de", "es")


@cache
def phrasebook(language: str) -> dict[str, str]:
    """English stands in for a language that the interface lacks."""
    code = language.partition("-")[0].lower()
    phrases: dict[str, str] = json.loads(
        files(__name__).joinpath(f"{code if code in LANGUAGES else 'en'}.json").read_bytes()
    )
    return phrases


class Words:
    def __init__(self, language: str) -> None:
        self._phrases = phrasebook(language)

    def __call__(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)
