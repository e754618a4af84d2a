"""Lockwright's own printed words, for a game in a language that Lockwright lacks.

Its translation file offers them beside its texts: `lockwright.print_start`, or `lockwright.puzzle.cipher_rule`.
"""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lockwright.findings import Findings, Phrase, Refused
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.mechanics import mechanics_of
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.words import can_stand_for, has_words_for, phrasebook
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.reader import Source
from lockwright.source.search import translations
from lockwright.source.translation import Original, read_entries
from lockwright.source.yaml.nodes import Scalar, lookup

GAME_PHRASE_PREFIX = "lockwright."
PUZZLE_PHRASE_PREFIX = "lockwright.puzzle."
_OF_BOTH_GAMES = "how_to_play box_players box_age box_cards box_glue box_how credits print_address"
_OF_CLUE_DECKS = """rules_deduction then link_strong link_slight link_weak print_remove print_tracker print_removed
    print_base print_base_line print_strong print_slight print_weak"""
_OF_ADVENTURES = """rules_escape box_minutes and print_start print_press_once print_press print_discard_this print_wins
    print_ends"""
_OF_MECHANICS = {
    "teams": "rules_setup_teams teams_talk teams_meet",
    "paint": "painted_red painted_blue",
    "discard pile": "print_recalls",
    "conditional discards": "print_after",
}


@dataclass
class OwnWords:
    """A game's own translations of Lockwright's phrases, by their keys."""

    game: dict[str, str] = field(default_factory=dict)
    puzzles: dict[str, str] = field(default_factory=dict)


def _english(path: str) -> str | None:
    from lockwright.puzzles.wording import puzzle_words

    if path.startswith(PUZZLE_PHRASE_PREFIX):
        return puzzle_words("en").get(path.removeprefix(PUZZLE_PHRASE_PREFIX))
    return phrasebook("en").get(path.removeprefix(GAME_PHRASE_PREFIX)) if path.startswith(GAME_PHRASE_PREFIX) else None


def wanted_words(game: AnyGame, of_puzzles: Iterable[str]) -> dict[str, Original]:
    """Returns the words that this game prints, by their paths. `of_puzzles` are the keys that its puzzles have used."""
    keys = _OF_BOTH_GAMES.split()
    if isinstance(game, Adventure):
        keys += _OF_ADVENTURES.split()
        for mechanic in sorted(mechanics_of(game)):
            keys += [f"rules_{mechanic.replace(' ', '_')}", *_OF_MECHANICS.get(mechanic, "").split()]
        for widget in (puzzle.widget for puzzle in game.puzzles if puzzle.widget and puzzle.widget.table):
            keys += [f"enter_{widget.kind}", "press_hint"]
        if any(card.widget and card.widget.boxes for card in game.cards):
            keys += ["rules_lesson", "machine", "code", "hint", "key_title", "key_note"]
        keys += [key for key in phrasebook("en") if key.startswith("booklet")]
    else:
        keys += _OF_CLUE_DECKS.split()
    paths = [*(PUZZLE_PHRASE_PREFIX + key for key in sorted(of_puzzles)), *(GAME_PHRASE_PREFIX + key for key in keys)]
    return {path: Original(_english(path), required=True, is_in_source=False) for path in paths}


def own_words(snapshot: Snapshot, source: Source, language: str, findings: Findings) -> OwnWords:
    """Returns the words that the game's file for this language gives. English stands in for the rest."""
    file = (
        translations(snapshot, source.file).get(language)
        if source.has_translations and not has_words_for(language)
        else None
    )
    words = OwnWords()
    for path, text in _given_in(snapshot, file) if file else ():
        english = _english(path)
        if english is None:
            continue  # it is reported as an entry that is not needed
        if not can_stand_for(text, english):
            message = Phrase("`{path}` has other `{{blanks}}` or another number of lines than its original", path=path)
            findings.add("changed-clue", text.span, message, Phrase("keep each `{blank}` as it is, and each line"))
        elif path.startswith(PUZZLE_PHRASE_PREFIX):
            words.puzzles[path.removeprefix(PUZZLE_PHRASE_PREFIX)] = str(text)
        else:
            words.game[path.removeprefix(GAME_PHRASE_PREFIX)] = str(text)
    return words


def _given_in(snapshot: Snapshot, file: Path) -> list[tuple[str, Scalar]]:
    with contextlib.suppress(Refused):  # the file's faults are reported when its texts are read
        entries = read_entries(snapshot, file, Findings())[1]
        texts = (
            (path, lookup(entry, "to")) for path, (_, entry) in entries.items() if path.startswith(GAME_PHRASE_PREFIX)
        )
        return [(path, text.part(0, len(text))) for path, text in texts if isinstance(text, Scalar) and text]
    return []
