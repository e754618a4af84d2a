"""Phrases in the designer's language. Each file of words/ gives the patterns of one language, by their English."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from lockwright.runtime.text.phrases import CardName, Phrase
from lockwright.runtime.words import LANGUAGES


@cache
def patterns(language: str) -> dict[str, str]:
    words: dict[str, str] = json.loads((Path(__file__).parent / f"words/{language}.json").read_bytes())
    return words


def worded(value: Any, language: str) -> Any:
    """A phrase as a string of this language; or a copy of lists and dicts, with each phrase in them so."""
    if language == "en" or language not in LANGUAGES:
        return value
    if isinstance(value, CardName):
        return f"`{value}`"  # which the studio shows by its title
    if isinstance(value, Phrase):
        pattern = patterns(language).get(value.key, value.key)
        return value.finished(pattern.format(**worded(value.values, language)) if value.values else pattern)
    if isinstance(value, dict):
        return {key: worded(each, language) for key, each in value.items()}
    return [worded(each, language) for each in value] if isinstance(value, list) else value
