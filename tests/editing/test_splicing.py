"""Random sources in random styles, and random edits. LOCKWRIGHT_EDITS=20000 runs that many."""

import copy
import os
import random
import re

import pytest

from lockwright.editing import CannotEdit
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.files import TextFile, YamlFile
from lockwright.source.disk.snapshot import Snapshot
from tests.editing.styles import Styled, as_text
from tests.mixing import mixed
from tests.support import write

EDITS = int(os.environ.get("LOCKWRIGHT_EDITS", "600"))
TEXTS = [
    "Plain", "two words", "a: b #c", "it's \"so\"", "{key} and [x], y", "0420", "- no", "été 🗝", "Δ = 5",
    "one\ntwo\n\n  three", "{$\\frac{a}{b}$}", "“curly”", "*star", "long " * 40 + "end", "yes", "a\tb", "%", "x:",
]  # fmt: skip


def some_edit(chance, cards):
    name, other, text = chance.choice(list(cards)), chance.choice(list(cards)), chance.choice(TEXTS)
    card, solutions = ["cards", name], len(cards[name].get("solutions", ()))
    edits = [
        ([*card, chance.choice(["title", "text"])], text),
        ([*card, "hints"], chance.sample(TEXTS, chance.randrange(4))),
        ([*card, chance.choice(["shows", "hides"]), other], chance.choice([{}, {"at": ["0.5", "0.25"]}])),
        ([*card, "solutions", chance.randrange(solutions + 1)], {"answer": ["1234"], "says": text}),
        (["cards", "fresh"], {"title": text, "shows": {other: {}}}),
        (card, None),
    ]
    for key, value in cards[name].items():
        edits.append(([*card, key], None))
        if isinstance(value, dict | list) and value:
            edits.append(
                ([*card, key, chance.choice(list(value) if isinstance(value, dict) else range(len(value)))], None)
            )
    return chance.choice(edits)


def lines_outside(text, margin, card):
    """Those that belong to no card, or to another."""
    lines, inside, depth = [], False, len(margin)
    for line in text.splitlines():
        indent = len(line) - len(line.lstrip())
        if re.match(rf"""{margin}["']?{card}["']?:""", line):
            inside = True
        elif line.strip() and not line.lstrip().startswith("#") and indent <= depth:
            inside = False
        if line.strip() and (not inside or (line.lstrip().startswith("#") and indent <= depth)):
            lines.append(line)
    return lines


@pytest.mark.parametrize("batch", range(2))
def test_an_edit_changes_what_it_should_and_nothing_else(batch, tmp_path):
    file, compared = tmp_path / "deck.yaml", 0
    for seed in range(batch, EDITS, 2):
        chance, deck = random.Random(seed), as_text(mixed(seed, True))
        for card in deck["cards"].values():
            card |= {"title": chance.choice(TEXTS)} if chance.random() < 0.5 else {}
        file.write_bytes(original := Styled(chance).saved(deck))
        before, editable = TextFile(Snapshot(), file), EditableSource(file)
        place, value = some_edit(chance, editable.data["cards"])
        editable.set(place, value)
        expected, change = copy.deepcopy(editable.data), editable.change()
        change.make(tmp_path)
        after = TextFile(Snapshot(), file)
        assert EditableSource(file).data == expected, seed
        assert value in (None, []) or EditableSource(file).get(place) == value, seed
        assert after.encoding == before.encoding or after.text.isascii(), seed
        assert set(re.findall("\r?\n", after.text)) == set(re.findall("\r?\n", before.text)), seed
        if not re.search(r"""cards["']?: \{""", before.text):
            depth = re.search(r"""(?m)^["']?cards["']?:.*\n(?:\s*(?:#.*)?\n)*( +)""", before.text)[1]
            assert lines_outside(after.text, depth, place[1]) == lines_outside(before.text, depth, place[1]), seed
            compared += 1
        change.undone.make(tmp_path)
        assert file.read_bytes() == original, seed
    assert compared > EDITS / 8


@pytest.mark.parametrize(
    ("before", "place", "value", "after"),
    [
        ("Shows: [key,  box]  # two", "shows.lid", {}, "Shows: [key,  box, lid]  # two"),
        ("shows: key, box", "shows.lid", {}, "shows: key, box, lid"),
        ("shows: [key]  # one", "shows.key.at", [0.5, 0.1], "shows:  # one\n  key: {at: [0.5, 0.1]}"),
        ("title:   'Old'  # why", "title", "New", "title:   'New'  # why"),
        ("text: >\n  One {key}\n  two.\nart: a", "text", "One {lid} two.", "text: >\n  One {lid}\n  two.\nart: a"),
        ("widget: dials", "widget.unit", "cm", "widget:\n  kind: dials\n  unit: cm"),
        ("hints: [\n  a,  # A\n  b,  # B\n  c]", "hints", ["a", "c"], "hints: [\n  a,  # A\n  c]"),
        ("text: |  # why\n  Old", "text", "New", "text: |-  # why\n  New"),
        ("text: T", "type", "red", "type: red\ntext: T"),
        ("hints:\n- a  # A\n- b\n- c  # C", "hints", ["a", "c"], "hints:\n- a  # A\n- c  # C"),
        (
            "solutions:\n  answer: 1  # first",
            "solutions.1.answer",
            "2",
            "solutions:\n  - answer: 1  # first\n  - answer: 2",
        ),
        ("hides: {a: {colour: #c33 \n }}", "title", "é", "title: é\nhides: {a: {colour: #c33 \n }}"),
    ],
)
def test_the_exact_characters(before, place, value, after, tmp_path):
    def source(card):
        return "title: T\ncards:\n  room:\n" + re.sub("(?m)^", "    ", card) + "\n"

    editable = EditableSource(file := write(tmp_path, source(before)))
    editable.set(["cards", "room", *(int(step) if step.isdecimal() else step for step in place.split("."))], value)
    assert editable.change().after[file].decode() == source(after)


SHARED = """\
cards:
  one: &usual {type: red, hints: &help [Look.]}
  two: {<<: *usual, title: Two}
  three: {hints: *help}
"""


@pytest.mark.parametrize("place", [["one", "type"], ["two", "type"], ["three", "hints"], ["one", "hints"]])
def test_an_edit_to_a_shared_value_is_refused(place, tmp_path):
    editable = EditableSource(write(tmp_path, SHARED))
    editable.set(["cards", *place], "blue")
    with pytest.raises(CannotEdit, match=r"alias or a merge \(`\*usual` on line 3"):
        editable.change()


def test_an_edit_beside_a_merge_is_made(tmp_path):
    file = YamlFile(Snapshot(), write(tmp_path, SHARED))
    data = copy.deepcopy(file.data)
    data["cards"]["two"] |= {"title": "2", "text": "Hi"}
    assert file.bytes_holding(data).decode() == SHARED.replace("title: Two", "title: 2, text: Hi")


def test_a_file_that_has_changed_is_not_overwritten(tmp_path):
    editable = EditableSource(file := write(tmp_path, "title: T\n"))
    editable.set(["title"], "Mine")
    file.write_text("title: Theirs\n")
    with pytest.raises(CannotEdit, match="changed meanwhile"):
        editable.change().make(tmp_path)
    assert file.read_text() == "title: Theirs\n"


@pytest.mark.parametrize("cards", ["a: {}\n  a: {title: Two}", "a: {}\ncards:\n  b: {}", "a: {text: x, Text: y}"])
def test_what_is_written_twice_is_not_lost(cards, tmp_path):
    editable = EditableSource(write(tmp_path, f"title: T\ncards:\n  {cards}\n"))
    editable.set(["cards", "a", "title"], "New")
    with pytest.raises(CannotEdit, match="written twice"):
        editable.change()


def test_permissions_stay_and_are_obeyed(tmp_path):
    (file := write(tmp_path, "title: T\n")).chmod(0o600)
    (editable := EditableSource(file)).set(["title"], "New")
    (change := editable.change()).make(tmp_path)
    assert file.stat().st_mode & 0o777 == 0o600
    file.chmod(0o400)
    with pytest.raises(CannotEdit, match="read-only"):
        change.undone.make(tmp_path)
