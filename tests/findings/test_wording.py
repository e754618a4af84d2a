import pytest
from babel.messages import Catalog

import catalogues
from lockwright.findings.wording import worded
from lockwright.runtime.text.phrases import count
from lockwright.runtime.words import LANGUAGES
from tests.support import checked


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_phrase_is_in_every_catalogue_with_its_values(language):
    saved = catalogues.read_catalogue(language)
    catalogue = catalogues.updated(saved)
    assert len(catalogue) == len(saved) > 2000, "run `python dev.py words`"
    assert catalogues.untranslated(catalogue) == []
    assert catalogues.with_wrong_blanks(catalogue) == []
    assert (catalogues.CATALOGUES / f"{language}.mo").read_bytes() == catalogues.compiled(saved)


def test_a_mistyped_blank_is_found_in_any_form():
    catalogue = Catalog("fr")
    catalogue.add("Part {position}", "Partie {positon}")
    catalogue.add(("{n} card", "{n} cards"), ("une carte", "{n} cartes"))
    catalogue.add(("{n} key", "{n} keys"), ("{n} clé", "{m} clés"))
    assert [message.id for message in catalogues.with_wrong_blanks(catalogue)] == [
        "Part {position}",
        ("{n} key", "{n} keys"),
    ]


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
