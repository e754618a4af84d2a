"""All that a change does to a game, as data."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lockwright.deadline import DEFAULT_TIME_LIMIT
from lockwright.findings import Finding, Findings, Phrase
from lockwright.pipeline.comparing.answers import ChangedAnswer, changed_answers
from lockwright.pipeline.comparing.faces import FaceChanges, compare_faces, same_edition
from lockwright.pipeline.comparing.play import PacingFigures, changes_of_play, pacing_of
from lockwright.pipeline.comparing.renamings import renamings_between
from lockwright.pipeline.opened import Opened
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.plain import fold

JSON_FORMAT = 1


class EditionChanges(NamedTuple):
    """What a change does to the game in one language."""

    faces: FaceChanges
    answers: list[ChangedAnswer]
    play: list[Phrase]

    def as_json(self) -> dict[str, object]:
        """Returns the keys that the JSON of `diff` has for each language."""
        reprints = self.faces.reprints
        return {
            "reprint": [card.name for card in reprints.cards],
            "sheets": list(dict.fromkeys(sheet.name for sheet in reprints.sheets)),
            "answers": {answer.name: [answer.old, answer.new] for answer in self.answers},
        }


@dataclass
class Comparison:
    """Two states of a game, and how they differ."""

    old: Opened | None  # None if the game is new
    new: Opened
    language: str  # of `edition`
    added: list[str]
    removed: list[str]
    renamed: dict[str, str]  # the new name of each card, button or modifier that has one
    renumbered: dict[str, tuple[int | str | None, int | str | None]]
    edition: EditionChanges
    other_editions: dict[str, EditionChanges]
    # These two are None unless both states are sources, since a pack is not checked.
    new_findings: list[Finding] | None
    gone_findings: list[Finding] | None
    pacing: tuple[PacingFigures | None, PacingFigures | None]

    def as_json(self) -> dict[str, object]:
        """Returns what `diff --format json` prints."""
        findings = None
        if self.new_findings is not None and self.gone_findings is not None:
            findings = {"new": list(map(_brief, self.new_findings)), "gone": list(map(_brief, self.gone_findings))}
        return {
            "format": JSON_FORMAT,
            "added": self.added,
            "removed": self.removed,
            "renamed": self.renamed,
            "renumbered": self.renumbered,
            **self.edition.as_json(),
            "findings": findings,
            "pacing": [figures._asdict() if figures else None for figures in self.pacing],
            "languages": {language: changes.as_json() for language, changes in self.other_editions.items()},
        }


def compare(
    old: Opened | None, new: Opened, language: str | None = None, seconds: float = DEFAULT_TIME_LIMIT
) -> Comparison:
    """Compares two states of a game in this language, by default the original's, and in brief in the others."""
    game = new.pack.edition(language)
    old_cards = old.pack.editions[0].cards if old else []
    old_names = {fold(card.name) for card in old_cards}
    new_names = {fold(card.name) for card in game.cards}
    added = [card.name for card in game.cards if fold(card.name) not in old_names]
    removed = [card.name for card in old_cards if fold(card.name) not in new_names]
    renamed = renamings_between(old.pack.editions[0], new.pack.editions[0]) if old else {}
    old_numbers = _numbers(old.pack.editions[0]) if old else {}
    old_numbers = {fold(renamed.get(name, name)): number for name, number in old_numbers.items()}
    numbers = ((name, old_numbers.get(fold(name), number), number) for name, number in _numbers(game).items())
    editions = {each.language: _edition_changes(old, new, each, renamed) for each in new.pack.editions}
    findings = [side.checked.findings if side.checked else None for side in (old, new) if side]
    before, after = findings if old else (Findings(), findings[0])
    return Comparison(
        old=old,
        new=new,
        language=game.language,
        added=added,
        removed=removed,
        renamed=renamed,
        renumbered={name: (was, now) for name, was, now in numbers if was != now},
        edition=editions.pop(game.language),
        other_editions=editions,
        new_findings=None if before is None or after is None else _beyond(after, before, {}, renamed),
        gone_findings=None if before is None or after is None else _beyond(before, after, renamed, {}),
        pacing=(pacing_of(old, seconds) if old else None, pacing_of(new, seconds)),
    )


def _numbers(game: AnyGame) -> dict[str, int | str | None]:
    """Returns every number that is printed: of cards, of modifiers, and those that stand for a letter on a keypad."""
    numbers: dict[str, int | str | None] = {card.name: card.number for card in game.cards}
    if isinstance(game, Adventure):
        numbers |= {f"{card.name} keypad": card.keypad for card in game.cards if card.keypad is not None}
    return numbers | game.modifier_numbers()


def _edition_changes(old: Opened | None, new: Opened, game: AnyGame, renamed: dict[str, str]) -> EditionChanges:
    earlier = same_edition(old.pack, new.pack, game) if old else None
    answers = []
    if isinstance(earlier, Adventure) and isinstance(game, Adventure):
        answers = changed_answers(earlier, game, renamed)
    play = changes_of_play(earlier, game, renamed) if earlier else []
    return EditionChanges(compare_faces(old.pack if old else None, new.pack, game.language), answers, play)


def _beyond(
    findings: Findings, others: Findings, own_names: Mapping[str, str], their_names: Mapping[str, str]
) -> list[Finding]:
    """Returns the findings that the others lack. One of the same rule about the same names counts, wherever it is."""

    def identity(finding: Finding, renamed: Mapping[str, str]) -> tuple[str, ...]:
        names = sorted(fold(renamed.get(name, name)) for name in finding.names)
        return finding.rule, finding.severity, finding.language, *names

    # Those that are word for word the same are matched first, so that of two alike the right one is left over.
    same = {each.message for each in findings} & {each.message for each in others}
    unmatched = Counter(identity(other, their_names) for other in others if other.message not in same)
    beyond = []
    for finding in (each for each in findings if each.message not in same):
        unmatched[identity(finding, own_names)] -= 1
        if unmatched[identity(finding, own_names)] < 0:
            beyond.append(finding)
    return beyond


def _brief(finding: Finding) -> dict[str, object]:
    return {"rule": finding.rule, "severity": finding.severity, "message": finding.message, "names": finding.names}
