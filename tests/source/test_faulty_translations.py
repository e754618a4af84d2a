"""A translation prints what its original does, or it stops. It never stops another language."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
import yaml

import lockwright
from tests.support import FAULTS, run, write

DECK = """
    title: The hall
    start: hall
    cards:
      hall: {text: "Go to {door}.", shows: door}
      door:
        type: machine
        hints: Up.
        widget: {kind: sequence, labels: [Up, Down]}
        solutions: {answer: 1 2 2 1 1, wins: true}
"""


def translated(source, language, change=str):
    """Every text is filled in with `change` of its original, as JSON."""
    assert run("translate", source, "--language", language).exit_code == 0
    file = source.with_suffix(f".{language}.yaml")
    data = yaml.safe_load(file.read_text("utf-8"))
    for entry in data["texts"].values():
        entry["to"] = json.loads(change(json.dumps(entry["from"])))
    write(file.parent, data, file.name)


def printed(source, *options):
    result = run("print", source, "-o", "out.pdf", *options)
    assert result.exit_code == 0, result.output
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        return " ".join(page.get_textpage().get_text_range() for page in pdf)


@pytest.mark.parametrize(("old", "new"), [("{door}", "la porte"), ("The hall", "{door}"), ('"Up", "Down"', '"Haut"')])
def test_a_changed_clue_stops_only_its_own_language(old, new, tmp_path):
    source = write(tmp_path, DECK)
    translated(source, "fr", lambda text: text.replace(old, new))
    french = run("print", source, "-o", "out.pdf", "--language", "fr")
    assert (french.exit_code, "error[changed-clue]" in french.output, Path("out.pdf").exists()) == (1, True, False)
    assert "Go to" in printed(source)
    assert run("build", source).exit_code == run("check", source).exit_code == 1
    assert lockwright.load("build/deck/deck.pack").languages == ["en"]


def test_a_translation_that_cannot_be_read_is_not_played_in_english(tmp_path):
    source = write(tmp_path, DECK)
    write(tmp_path, "format: 1\ntexts: {title: [", "deck.fr.yaml")
    french = run("play", source, "--language", "fr", "--script", "-", stdin="table")
    assert (french.exit_code, "error[syntax]" in french.output) == (1, True)
    assert run("play", source, "--script", "-", stdin="table").exit_code == 0


@pytest.mark.parametrize("language", ["it", "en"])
def test_lockwrights_own_words_in_a_language_that_it_lacks(language, tmp_path):
    """The game is in English with an Italian translation, or is itself in Italian."""
    source = write(tmp_path, (FAULTS / "puzzles/letter-case.yaml").read_text() + f"language: {language}\n")
    run("translate", source, "--language", "it")
    assert "missing-translation" in run("check", source).output
    translated(source, "it", lambda text: text.replace("ount", "onta").replace(" card", " carta"))
    assert "missing-translation" not in run("check", source).output
    assert "Conta" in printed(source, "--language", "it")
    assert "carta" in printed(source, "--language", "it", "--part", "rules")


def test_a_logic_puzzles_own_words_are_translated(tmp_path):
    source = write(tmp_path, (FAULTS / "puzzles/list-is-the-solution.yaml").read_text())
    translated(source, "fr", lambda text: text.replace(": Nun", ": Nonne").replace(": milk", ": lait"))
    french = printed(source, "--language", "fr").split()
    assert ("Nonne" in french, "lait" in french, "Nun" in french) == (True, True, False)


def test_a_translation_cannot_move_the_numbers_on_a_dial(tmp_path):
    source = write(tmp_path, (FAULTS / "puzzles/dials-of-digits.yaml").read_text())
    translated(source, "fr", lambda text: text.replace("1, 2", "2, 1"))
    assert "error[changed-clue]" in run("check", source).output


def test_a_puzzles_answer_is_entered_as_its_cards_show_it(tmp_path):
    solution = {"answer": "2,500", "wins": True, "puzzle": {"kind": "overlay", "pieces": ["grid", "mask"]}}
    pad = {"type": "machine", "widget": "number", "shows": ["grid", "mask"], "solutions": solution}
    source = write(tmp_path, {"title": "T", "start": "pad", "cards": {"pad": pad, "grid": {}, "mask": {}}})
    translated(source, "fr")
    for language in ("en", "fr"):
        assert (
            run(
                "play", source, "--language", language, "--script", "-", stdin="machine pad 2,500\nexpect won"
            ).exit_code
            == 0
        )


@pytest.mark.parametrize(
    ("machine", "rule"),
    [
        ("widget: text, solutions: [{answer: pain, loses: true}, {answer: bread, wins: true}]", "duplicate-answer"),
        ("widget: {kind: sequence, labels: [bread, loaf]}, solutions: {answer: 1 2 2 1, wins: true}", "changed-clue"),
    ],
)
def test_a_translation_cannot_make_two_things_one(machine, rule, tmp_path):
    source = write(tmp_path, f"title: T\nstart: q\ncards: {{q: {{type: machine, hints: x, {machine}}}}}\n")
    french = {"pain": "douleur", "bread": "pain", "loaf": "pain"}
    translated(source, "fr", lambda text: re.sub("|".join(french), lambda found: french[found[0]], text))
    assert f"error[{rule}]" in run("check", source).output
