"""Changing a designer's own puzzle or machine keeps its rules and its translations in step."""

import pytest

from lockwright.editing import CannotEdit, translating
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.rule_names import rename_in_rules
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.translation import originals
from tests.support import run, write

PUZZLE = ["cards", "door", "solutions", 0, "puzzle"]
CLUES = {"Ada is first.": "Ada == 1", "Ben is last.": "Ben == 3", "Cy is no twin.": "Cy != Ada"}
FRENCH = {"Ada is first.": "Ada est en tête.", "Ben is last.": "Ben est en queue."}


def game(diary, label=()):
    given = {
        card: {"clues": [{"text": text, "rule": CLUES[text]} for text in texts]}
        for card, texts in (("diary", diary), ("label", label))
        if texts
    }
    unknowns = [{"names": ["Ada", "Ben", "Cy"], "values": "1-3", "different": True}]
    puzzle = {"kind": "rules", "unknowns": unknowns, "ask": ["Ada", "Ben", "Cy"], "given": given}
    door = {"type": "machine", "shows": ["diary", "label"], "solutions": {"puzzle": puzzle, "wins": True}}
    return {"title": "T", "start": "door", "cards": {"door": door, "diary": {}, "label": {}}}


@pytest.mark.parametrize("is_refreshed", [False, True])
@pytest.mark.parametrize(
    ("diary", "label"),
    [
        (["Ben is last."], ["Ada is first."]),
        (["Ben is last.", "Ada is first."], []),
        (["Cy is no twin.", "Ada is first.", "Ben is last."], []),
        (["Ben is last.", "Cy is no twin."], []),
    ],
)
def test_a_translation_stays_with_its_clue(tmp_path, diary, label, is_refreshed):
    path = "cards.door.solutions.1.puzzle.given.diary.clues.{}.text"
    texts = {path.format(n): {"from": text, "to": french} for n, (text, french) in enumerate(FRENCH.items(), 1)}
    file = write(tmp_path, {"format": 1, "texts": texts}, "deck.fr.yaml")
    source = write(tmp_path, game(diary, label))
    if is_refreshed:
        assert run("translate", source, "--language", "fr").exit_code == 0
        assert all(french in file.read_text("utf-8") for french in FRENCH.values())
    scenarios = check(source, Options(prove=False)).scenarios
    given = scenarios["fr"].cards["door"].solutions[0].puzzle.given
    assert [clue.text for piece in given.values() for clue in piece.clues] == [FRENCH.get(t, t) for t in diary + label]
    rows = translating.rows_of(EditableSource(source), dict(originals(scenarios["en"])), "fr")
    assert {row.original: row.to for row in rows if row.to} == {t: FRENCH[t] for t in diary + label if t in FRENCH}


def test_an_unknown_is_renamed_in_every_rule(tmp_path):
    editable = EditableSource(write(tmp_path, game(CLUES)))
    editable.set([*PUZZLE, "given", "diary", "clues", 0, "rule"], "ada + Ada-Lee == {=ada} + 'ada'")
    editable.set([*PUZZLE, "labels"], {"Ada": "the countess"})
    rename_in_rules(editable, PUZZLE, "Ada", "Eve")
    puzzle = editable.get(PUZZLE)
    assert puzzle["ask"] == puzzle["unknowns"][0]["names"] == ["Eve", "Ben", "Cy"]
    assert puzzle["labels"] == {"Eve": "the countess"}
    rules = [clue["rule"] for clue in puzzle["given"]["diary"]["clues"]]
    assert rules == ["Eve + Ada-Lee == {=ada} + 'ada'", "Ben == 3", "Cy != Eve"]


def test_a_part_is_renamed_unless_the_name_is_in_use(tmp_path):
    def machine(part):
        buttons = {"Turn": {"if": f"{part} == shut", "set": {part: "open"}}}
        keys = {"never": [{"if": f"{part} == 1"}], "goal": f"{part} == open", "show": {part: {}}}
        return {"kind": "states", "state": {part: "shut"}, "buttons": buttons, **keys}

    editable = EditableSource(write(tmp_path, {"cards": {"door": {"widget": machine("x")}}}))
    place = ["cards", "door", "widget"]
    for taken in ("open", "Shut", "two words", "if"):
        with pytest.raises(CannotEdit):
            rename_in_rules(editable, place, "x", taken)
    rename_in_rules(editable, place, "x", "gate")
    assert editable.get(place) == machine("gate")
