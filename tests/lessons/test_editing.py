"""A lesson stays right when it is edited, and only the cards that an edit touches change."""

from random import Random

import pytest

from lockwright.editing import lesson
from lockwright.editing.editable_source import EditableSource
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.questions.question import Blank, Choice, Question
from lockwright.runtime.shape import to_data
from tests.lessons.test_composing import composed
from tests.support import FAULTS, rules_of, run


def edit(file, change, *arguments):
    editable = EditableSource(file)
    change(editable, *arguments)
    for path, data in editable.change().after.items():
        path.write_bytes(data)
    assert run("number", file).exit_code == 0


def faces(file):
    """What is printed on each card, and the card that each question is on."""
    result = check(file, Options())
    assert rules_of(result) == []
    cards, printed = result.pack.editions[0].cards, {}
    for card in cards:
        numbers = [(cards[spot.card].number, spot.at) for spot in (*card.shows, *card.hides)]
        drawn = [(piece.data, to_data(piece.entries)) for piece in card.pieces]
        printed[card.name] = (
            card.number,
            card.title,
            card.text,
            numbers,
            drawn,
            [cards[n].number for n in card.discards],
        )
    asked = {
        each.mark: card.name
        for card in cards
        for piece in card.pieces
        for each in piece.entries
        if each.style == "asked"
    }
    assert {cards[n].name for n in result.analysis.pacing.needed} >= set(asked.values())
    return printed, asked


def some_question(chance, number):
    text = "Which one is it, of all that there are? " * chance.choice([1, 1, 6])
    if chance.random() < 0.5:
        return Question(text.strip(), number, blanks=[Blank([f"word{chance.randrange(99)}"])])
    return Question(text.strip(), number, choices=[Choice("This"), Choice("That", right=True), Choice("Neither")])


@pytest.mark.parametrize("seed", range(3))
def test_an_edit_touches_only_its_own_card_and_lock(seed):
    chance, file = Random(seed), composed(FAULTS / "questions/lesson-primary.txt", "--seed", seed)
    ways = [["add", "change", "remove"], ["add"], ["remove", "change"]][seed]
    before, places = faces(file)
    for step in range(14):
        way, number = chance.choice(ways), chance.choice(list(places))
        if way == "add":
            edit(file, lesson.add_question, some_question(chance, number := str(100 + step)))
        elif way == "change":
            edit(file, lesson.change_question, number, some_question(chance, number))
        else:
            edit(file, lesson.remove_question, number)
        after, now = faces(file)
        assert set(now) == (set(places) - {number} if way == "remove" else {*places, number})
        own = {places.get(number), now.get(number)} - {None}
        changed = {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}
        assert changed <= own | {card.rpartition("-")[0] for card in own}
        before, places = after, now
    assert check(file, Options(cards=True)).findings == []


def test_a_mended_answer_changes_no_card():
    file = composed(FAULTS / "questions/lesson-primary.txt", "--seed", 1)
    before, question = faces(file), lesson.find(EditableSource(file), "3").question
    question.choices[0].right, question.choices[1].right = True, False
    edit(file, lesson.change_question, "3", question)
    hints = [hint for card in check(file, Options()).pack.editions[0].cards for hint in card.hints if "**3.**" in hint]
    assert "**3.** A) 2/3" in hints[-1]
    assert [
        [(e["text"], e["mark"]) for _, entries in face[4] for e in entries] for face in faces(file)[0].values()
    ] == [[(e["text"], e["mark"]) for _, entries in face[4] for e in entries] for face in before[0].values()]
