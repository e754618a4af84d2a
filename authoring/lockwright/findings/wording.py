"""Phrases in the designer's language."""

from typing import Annotated, Any

from pydantic import PlainSerializer, SerializationInfo, SkipValidation

from lockwright.runtime.text.phrases import CardName, Counted, Phrase
from lockwright.runtime.words import LANGUAGES, catalogue


def _pattern_of(phrase: Phrase, language: str) -> str:
    if isinstance(phrase, Counted):
        number = phrase.values["number"]
        assert isinstance(number, int)
        return catalogue(language).ngettext(phrase.singular, f"{phrase.singular}s", number)
    return catalogue(language).gettext(phrase.key) if phrase.key else ""


def worded(value: Any, language: str) -> Any:
    """Returns a phrase as a string of this language. A list or a dict is copied, with its phrases translated."""
    if language == "en" or language not in LANGUAGES:
        return value
    if isinstance(value, CardName):
        return f"`{value}`"  # which the studio shows by its title
    if isinstance(value, Phrase):
        pattern = _pattern_of(value, language)
        return value.finished(pattern.format(**worded(value.values, language)) if value.values else pattern)
    if isinstance(value, dict):
        return {key: worded(each, language) for key, each in value.items()}
    return [worded(each, language) for each in value] if isinstance(value, list) else value


def _in_language_of_reply(value: object, info: SerializationInfo) -> object:
    return worded(value, str(info.context or "en"))


# For the fields of a reply. A phrase stays one until the reply is sent, and is then put into the reader's language.
Wording = Annotated[str, SkipValidation, PlainSerializer(_in_language_of_reply)]
WordedData = Annotated[object, SkipValidation, PlainSerializer(_in_language_of_reply)]
