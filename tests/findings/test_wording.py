import ast
import re
from string import Formatter

import pytest

from lockwright.findings.wording import patterns, worded
from tests.support import ROOT, checked


def phrases_in_the_code():
    for file in (ROOT / "authoring").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text())):
            name = getattr(getattr(call, "func", None), "id", "")
            if name not in ("Phrase", "Sentence", "count") or len(call.args) <= (name == "count"):
                continue
            given = call.args[name == "count"]
            for key in [given.body, given.orelse] if isinstance(given, ast.IfExp) else [given]:
                if isinstance(key, ast.Constant) and name == "count":
                    yield from ((f"{{number:,}} {key.value}{s}", True) for s in ("", "s"))
                elif isinstance(key, ast.Constant) and re.search("[a-z]", re.sub(r"\{[^}]*\}", "", key.value)):
                    yield key.value, bool(call.keywords)


def fields(pattern):
    return {name for _, name, _, _ in Formatter().parse(pattern) if name}


def test_every_phrase_is_in_every_language_with_its_values():
    phrases = set(phrases_in_the_code())
    assert len(phrases) > 1000
    for language in ("fr", "de", "es"):
        assert {key for key, _ in phrases} - set(patterns(language)) == set()
        assert [
            key for key, has_values in phrases if has_values and fields(key) != fields(patterns(language)[key])
        ] == []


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
