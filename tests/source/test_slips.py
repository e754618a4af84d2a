"""Messages that point at the right place, and text that YAML would change without a word."""

import re

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.resources import TEMPLATES
from tests.support import FAULTS, checked, rules_of, write

STARTER = (TEMPLATES / "starters/escape/scenario.yaml").read_text("utf-8").split("\n")


def one_character_slips():
    """The line's number, the line as mistyped, and a word that names the cause."""
    for number, line in enumerate(STARTER, 1):
        if not line.strip() or line.startswith("#"):
            continue
        if key := re.match(r" *\w+:", line):
            yield number, line[: key.end() - 1] + line[key.end() :], "needs a colon"
            if line[key.end() :]:
                yield number, line[: key.end()] + line[key.end() + 1 :], "needs a space"
        yield number, " " + line, "indent"
        if line[0] == " ":
            yield number, line[1:], "indent"


def test_one_character_slips_name_their_line_and_cause(tmp_path):
    clean = checked(tmp_path, "\n".join(STARTER), prove=False).pack.editions
    slips, wrong = list(one_character_slips()), []
    for number, line, cause in slips:
        result = checked(tmp_path, "\n".join([*STARTER[: number - 1], line, *STARTER[number:]]), prove=False)
        if not result.findings:
            assert result.pack.editions == clean, line
        elif result.findings[0].line != number or cause not in result.findings[0].message + result.findings[0].hint:
            wrong.append((line, result.findings[0].line, result.findings[0].message))
    assert len(slips) > 120
    assert len(wrong) <= len(slips) * 0.02, wrong


def test_a_slip_in_an_included_file(tmp_path):
    write(tmp_path, "cards:\n  key:\n    type: blue\n    title A key\n    hints: [Look.]\n", "more.yaml")
    [finding] = checked(tmp_path, "title: T\nstart: key\ninclude: more.yaml").findings
    assert (finding.file.endswith("more.yaml"), finding.line, finding.message) == (
        True,
        4,
        "`title` needs a colon after it",
    )


def test_text_that_yaml_changes():
    findings = check(FAULTS / "files/yaml-slips.yaml", Options()).findings
    assert [(finding.rule, finding.line) for finding in findings] == [("yaml-slip", n) for n in (5, 8, 11)]


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (["text: Dial 5, then # to call."], True),
        (["title: Room # 12"], True),
        (["text: Press #"], True),
        (["text: It goes on", "  to the # key"], True),
        (["hints:", "  Look up", "  It is 1234"], True),
        (["hints:", "  1. Look up", "  2. It is 1234"], True),
        (["hints: |", "  - Look up", "  - It is 1234"], True),
        (["hints:", "  - Look up", "   - It is 1234"], True),
        (["text:", "  • one", "  • two"], True),
        (["hints: [Ask Tom, Dick, Harry]"], True),
        (["hints: [look up, then down]"], True),
        (["text: A key.  # the brass one"], False),
        (["text: A key. # the brass one"], False),
        (["title: A key # the brass one"], False),
        (["text: It goes on", "  To the next line."], False),
        (["text: |", "  • one", "  • two"], False),
        (["hints: [Look up, It is 1234]"], False),
    ],
)
def test_other_slips_of_those_kinds(lines, warned, tmp_path):
    source = "title: T\nstart: a\ncards:\n  a:\n    wins: true\n" + "".join(f"    {line}\n" for line in lines)
    assert rules_of(checked(tmp_path, source)) == (["yaml-slip"] if warned else [])


@pytest.mark.parametrize(
    ("text", "warned"),
    [("a*b*c", True), ("(1+2)*x*3", True), ("2**3 + 4**2", True), ("2*3*4", False), ("**b**old *this*.", False)],
)
def test_stars_inside_a_word(text, warned, tmp_path):
    deck = {"title": "T", "start": "a", "cards": {"a": {"wins": True, "text": text}}}
    assert rules_of(checked(tmp_path, deck)) == (["stray-star"] if warned else [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding, tmp_path):
    (tmp_path / "deck.yaml").write_bytes("title: Où ça\nstart: a\ncards: {a: {wins: true}}".encode(encoding))
    result = check(tmp_path / "deck.yaml", Options())
    assert (result.pack.editions[0].title, rules_of(result)) == ("Où ça", ["encoding"] if encoding == "cp1252" else [])


@pytest.mark.parametrize("title", ["≠r.", "Ã© ☃∑§¶", "ℌ⭬a⇳ệ£"])
def test_valid_utf8_is_never_doubted(title, tmp_path):
    assert checked(tmp_path, f"title: {title}\nstart: a\ncards: {{a: {{wins: true}}}}").pack.editions[0].title == title
