import re

import pytest

import catalogues
from lockwright.findings.wording import worded
from lockwright.runtime.text.phrases import count
from lockwright.runtime.words import LANGUAGES
from tests.support import checked


def blanks(pattern):
    return set(re.findall(r"\{(\w+)(?::[^} ]*)?\}", pattern.replace("{{", "").replace("}}", "")))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_phrase_is_in_every_catalogue_with_its_values(language):
    saved = catalogues.read_catalogue(language)
    catalogue = catalogues.updated(saved)
    assert len(catalogue) == len(saved) > 2000, "run `python dev.py words`"
    assert catalogues.untranslated(catalogue) == []
    single = [message for message in catalogue if message.id and not message.pluralizable]
    assert [message.id for message in single if blanks(message.id) != blanks(message.string)] == []
    assert (catalogues.CATALOGUES / f"{language}.mo").read_bytes() == catalogues.compiled(saved)


def test_each_language_has_its_own_rule_for_plurals():
    assert [worded(count(0, "solution"), language) for language in ("en", "fr", "es")] == [
        "0 solutions",
        "0 solution",
        "0 soluciones",
    ]


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("fr", "aucune partie ne retourne `attic` (7) : rien ne montre"),
        ("de", "keine Partie deckt `attic` (7) auf: nichts zeigt"),
        ("en", "no play turns over the attic (7): nothing shows"),
    ],
)
def test_a_finding_is_worded_through_and_through(language, message, tmp_path):
    source = "title: T\nstart: hall\ncards:\n  hall: {shows: out}\n  out: {wins: true}\n  attic: {number: 7}\n"
    assert worded(checked(tmp_path, source).findings[0].message, language).startswith(message)
