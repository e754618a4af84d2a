"""Adding a puzzle to a game: its lock and its two clue cards, joined to the rest."""

from typing import Any

from lockwright.editing import CannotEdit, cards
from lockwright.editing.editable_source import EditableSource
from lockwright.findings import Phrase
from lockwright.puzzles.wording import puzzle_words
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.puzzle import KINDS


def lock_for(kind: str, pieces: list[str], language: str) -> KeyedData:
    """Returns the keys of a new lock with this kind of puzzle. A quiz and a crossword get something to begin with."""
    words = puzzle_words(language)
    puzzle = KeyedData(kind=kind, pieces=pieces)
    solution: KeyedData = {"puzzle": puzzle}
    lock: KeyedData = {"type": "code", "title": words[f"{kind}_cards"].split(",")[0], "solutions": [solution]}
    if kind == "words":
        solution["answer"], *entries = words["words_sample"].split(";")
        puzzle["words"] = dict(entry.split(": ") for entry in entries)
        lock |= {"type": "machine", "widget": {"kind": "text"}}
    elif kind == "rules":
        solution["puzzle"] = _seating_plan(words["rules_sample"].split(";"), pieces)
    elif kind == "quiz":
        rows = (row.split(",") for row in words["quiz_sample"].split(";"))
        puzzle["questions"] = [{"text": text, "right": [right], "wrong": wrong} for text, right, *wrong in rows]
        lock["type"] = "machine"  # so that questions can be added
    return lock


def _seating_plan(sample: list[str], cards: list[str]) -> KeyedData:
    """Returns a small puzzle of rules, for the designer to make her own."""
    names = sample[0].split(",")
    first, second, third, fourth = names
    rules = [f"{first} == 1", f"abs({second} - {first}) == 1", f"{third} > {fourth}"]
    given: dict[str, dict[str, list[object]]] = {card: {"clues": []} for card in cards}
    for card, text, rule in zip([cards[0], cards[0], cards[-1]], sample[1:], rules, strict=False):
        given[card]["clues"].append({"text": text, "rule": rule})
    unknowns = [{"names": names, "values": ["1-4"], "different": True}]
    return {"kind": "rules", "unknowns": unknowns, "ask": [third, first, fourth, second], "given": given}


def _has_a_win(data: Any) -> bool:
    if isinstance(data, dict):
        return bool(data.get("wins") or data.get("ends")) or any(map(_has_a_win, data.values()))
    return isinstance(data, list) and any(map(_has_a_win, data))


def add_puzzle(editable: EditableSource, kind: str, host: str) -> str:
    """Gives the name of its first piece. In a game that cannot be won yet, its lock wins."""
    if kind not in KINDS or not editable.kind.has_steps or editable.get(["cards", host]) is None:
        raise CannotEdit(Phrase("Choose a kind of puzzle, and a card of an adventure to show it."))
    language = str(editable.get(["language"]) or "en")
    wins = not _has_a_win(editable.data)
    titles = puzzle_words(language)[f"{kind}_cards"].split(",")
    pieces = [cards.add(editable, ["cards"], title, {"title": title}, host) for title in titles[1:]]
    name = cards.add(editable, ["cards"], titles[0], lock_for(kind, pieces, language), host)
    outcome = {"wins": True} if wins else {"says": puzzle_words(language)["opens"], "discards": [*pieces, name]}
    for key, value in outcome.items():
        editable.set(["cards", name, "solutions", 0, key], value)
    for card in (*pieces, name):
        editable.set(["cards", host, "shows", card], {})
    return pieces[0]
