"""The two sheets of a lesson: the teacher's key, and the pupils' rules as a few pictured steps."""

import re

from lockwright.escape.lowering.answer_formulas import answer_of
from lockwright.printing.layout.prose import prose
from lockwright.printing.press import Press
from lockwright.printing.sizes import Size
from lockwright.runtime.escape.adventure import Adventure, Card
from lockwright.runtime.text.emphasis import literal, plain
from lockwright.runtime.widgets.questions import Questions

LONGEST_IN_THE_KEY = 170  # letters of a question, if the key would otherwise not fit one page


def _question_locks(game: Adventure) -> list[Card]:
    return [card for card in game.cards if card.solutions and game.steps[card.solutions[0]].asked]


def has_a_key(game: object) -> bool:
    """Whether the game asks questions, so that it has a teacher's key."""
    return isinstance(game, Adventure) and bool(_question_locks(game))


def steps_pdf(press: Press, paper: Size, steps: dict[str, str], link: dict[str, str] | None) -> bytes:
    """Returns the PDF of the pupils' rules, with a picture for each."""
    words = press.game.wording
    job = {
        "paper": paper,
        "heading": prose(press.game.title, ("", "title")),
        "subtitle": prose(words("how_to_play")),
        "steps": [{"picture": picture, "text": prose(text)} for picture, text in steps.items()],
        "buttons": {name: prose(words(name)) for name in ("machine", "code", "hint")},
        "link": link,
        "credit": press.credit,
    }
    return press.run("steps.typ", job)[0]


def key_pdf(press: Press, paper: Size) -> bytes:
    """Returns the PDF of the teacher's key, with every question and its answer."""
    assert isinstance(press.game, Adventure)
    return press.run("key.typ", key_contents(press.game) | {"paper": paper, "credit": press.credit})[0]


def key_contents(game: Adventure) -> dict[str, object]:
    """Returns all that the teacher's key says, as data for its template."""
    words = game.wording
    questions = [
        (each, lock)
        for lock in _question_locks(game)
        for each in {a.number: a for a in game.steps[lock.solutions[0]].asked}.values()
    ]
    questions.sort(key=lambda entry: [int(n) for n in re.findall("[0-9]{1,9}", entry[0].label)])
    is_crowded = sum(len(plain(each.text)) + 60 for each, _ in questions) > 9000
    rows: list[dict[str, object]] = [
        {
            "number": prose(literal(each.shown_number)),
            "text": prose(_shortened(each.text) if is_crowded else each.text.replace("\n\n", "\n")),
            "answer": prose(each.answer),
            "lock": lock.label,
        }
        for each, lock in questions
    ]
    codes = [
        f"{lock.title} ({lock.label}): **{literal(answer_of(game.steps[step], lock, game.cards))}**"
        for lock in game.cards
        if _has_a_line_of_its_own(lock)
        for step in lock.solutions
        if game.steps[step].answers
    ]
    return {
        "heading": prose(f"{game.title}: {words('key_title')}"),
        "note": prose(words("key_note")),
        "rows": rows,
        "codes": prose(" · ".join(codes)),
    }


def _has_a_line_of_its_own(lock: Card) -> bool:
    """Whether the key gives a lock's whole answer. Answers that pupils type stand beside their questions alone."""
    if lock.widget and lock.widget.boxes:
        return Questions(lock.widget).is_a_code
    return lock.type in ("code", "machine")


def _shortened(text: str) -> str:
    """Returns the end of a long question, which is where it asks something."""
    words = " ".join(plain(text).split())
    return (
        text.replace("\n\n", "\n")
        if len(words) <= LONGEST_IN_THE_KEY
        else literal("… " + words[-LONGEST_IN_THE_KEY:].partition(" ")[2])
    )
