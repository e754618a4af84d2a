"""What belongs to a label, a solution or a hint stays with it when positions move."""

import random

import pytest

import lockwright
from lockwright.editing import naming
from lockwright.editing.controls import answers_for
from lockwright.editing.editable_source import EditableSource
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.studio.library import search
from tests.studio.running import Running
from tests.support import rules_of, run, write

PANEL = """\
title: Panel
start: panel
cards:
  panel:
    type: machine
    widget: {kind: sequence, labels: [Sun, Moon, Star]}
    solutions: {answer: 3 1 1, wins: true}
    replies: {answer: Moon Sun, says: No.}
"""


def test_an_answer_stays_on_its_buttons_while_labels_are_typed(tmp_path):
    with Running(write(tmp_path, PANEL)) as studio:

        def answers_after(*lists, group):
            for labels in lists:
                reply = studio.set("cards", "panel", "widget", "labels", value=labels.split(), typed=True, group=group)
            panel = reply.json()["state"]["data"]["cards"]["panel"]
            return panel["solutions"][0]["answer"] + panel["replies"][0]["answer"]

        typed = ["CSun Moon Star", "CometSun Moon Star", "Comet Sun Moon Star"]
        assert answers_after(*typed, group="first") == ["4 2 2", "Moon Sun"]
        assert answers_after("Comet Sun Star", "Comet Sun L Star", "Comet Sun Luna Star", group="second") == [
            "4 2 2",
            "Luna Sun",
        ]
        assert studio.state()["review"]["verdict"] == "sound"
        assert answers_after("Comet Sun Luna", group="third") == ["? 2 2", "Luna Sun"]
        assert studio.state()["review"]["verdict"] == "errors"


@pytest.mark.parametrize("seed", range(40))
def test_after_any_shuffle_an_answer_shows_the_same_labels(seed):
    chance = random.Random(seed)
    dials = [chance.sample("ABCDEFGH", 4) for _ in range(3)]
    shown = [chance.choice(dial) for dial in dials]
    answer = " ".join(str(dial.index(label) + 1) for dial, label in zip(dials, shown, strict=True))
    machine = {"widget": {"kind": "dials", "dials": dials}, "solutions": [{"answer": [answer]}]}
    changed = [dial[:] for dial in dials]
    chance.choice(changed).insert(chance.randrange(5), "Z")
    chance.shuffle(chance.choice(changed))
    [[moved]] = answers_for(machine, {"kind": "dials", "dials": changed}).values()
    assert [dial[int(word) - 1] for dial, word in zip(changed, moved.split(), strict=True)] == shown


@pytest.mark.parametrize(("waits_for", "then"), [("poem.1", None), ("poem.2", "poem.1")])
def test_a_riddle_that_goes_with_its_card_moves_no_other(waits_for, then, tmp_path):
    poem = {"text": "{lamp} or {rope}", "shows": ["door"], "solutions": [{"reveals": "lamp"}, {"reveals": "rope"}]}
    door = {"type": "code", "solutions": {"answer": "4711", "after": waits_for, "wins": True}}
    source = write(
        tmp_path, {"title": "T", "start": "poem", "cards": {"poem": poem, "lamp": {}, "rope": {}, "door": door}}
    )
    editable = EditableSource(source)
    conditions = [each.place[-1] for each in naming.dependents(editable, ["cards", "lamp"]) if each.is_condition]
    assert conditions == ([] if then else ["after"])
    naming.remove(editable, ["cards", "lamp"])
    editable.change().make(tmp_path)
    assert lockwright.check(source).ok == bool(then)
    assert then is None or EditableSource(source).get(["cards", "door", "solutions", 0, "after"]) == [then]


def test_a_deleted_hint_takes_its_translation_along(tmp_path):
    def game(*hints):
        return write(tmp_path, {"title": "T", "start": "a", "cards": {"a": {"wins": True, "hints": hints}}})

    texts = {
        "title": {"from": "T", "to": "T"},
        "cards.a.hints": {"from": ["One", "Two", "Three"], "to": ["Un", "Deux", "Trois"]},
    }
    write(tmp_path, {"format": 1, "texts": texts}, "deck.fr.yaml")
    for hints, french, rules in [
        (["Three", "One"], ["Trois", "Un"], []),
        (["New", "Two"], ["Un", "Deux"], ["stale-translation"]),
        (["One", "New", "Two", "Three"], ["Un", "New", "Deux", "Trois"], ["missing-translation"]),
    ]:
        for _ in range(2):
            result = check(game(*hints), Options())
            assert (result.pack.edition("fr").cards[0].hints, rules_of(result)) == (french, rules)
            if not rules:
                run("translate", game(*hints), "--language", "fr")
        write(tmp_path, {"format": 1, "texts": texts}, "deck.fr.yaml")


def test_an_edit_of_a_position_is_made_only_in_the_state_that_the_page_saw(tmp_path):
    with Running(write(tmp_path, PANEL)) as studio:
        seen = studio.state()["version"]
        studio.set("title", value="Changed")
        place = ("cards", "panel", "solutions", 0, "says")
        assert studio.set(*place, value="Hi", typed=True, version=seen).json()["is_behind"]
        assert "changed elsewhere" in studio.set(*place, value="Hi", version=seen).json()["problem"]
        assert "Hi" not in (tmp_path / "deck.yaml").read_text()


@pytest.mark.parametrize(
    ("words", "language", "name"),
    [
        ("coeur", "fr", "cœur"),
        ("chats", "fr", "chat"),
        ("cle", "fr", "clé"),
        ("keys", "en", "key"),
        ("Katzen", "de", "katze"),
    ],
)
def test_the_library_finds_what_people_type(words, language, name):
    assert name in [found["name"].casefold().split()[0] for found in search(words, language)[:3]]


def test_dials_keep_their_names_and_their_answer(tmp_path):
    widget = {"kind": "dials", "dials": [["Red", "Blue"], [1, 2, 3], ["N", "S"]], "names": ["Colour", "Digit", "Way"]}
    safe = {"type": "machine", "widget": widget, "hints": "Look.", "solutions": {"answer": "1 2 2", "wins": True}}
    with Running(write(tmp_path, {"title": "T", "start": "safe", "cards": {"safe": safe}})) as studio:
        studio.set("cards", "safe", "widget", "dials", 1, value=["0", "1", "2", "3"])
        safe = studio.set("cards", "safe", "widget", "dials", 0, value=None).json()["state"]["data"]["cards"]["safe"]
        assert (safe["widget"]["names"], safe["solutions"][0]["answer"]) == (["Digit", "Way"], ["3 2"])
        assert studio.state()["review"]["verdict"] == "sound"
