"""Findings and cards as data for the parts that the report and the studio share (templates/report/)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

from lockwright.deduction.simulation import HardKey
from lockwright.findings import Finding, Phrase
from lockwright.findings.text import excerpt
from lockwright.findings.wording import Wording
from lockwright.runtime.escape.adventure import Adventure, Card
from lockwright.runtime.escape.facts import State, bits
from lockwright.runtime.escape.rules import Rules
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.phrases import Sentence, joined

MOST_FINDINGS = 200


def cards_of(game: AnyGame, rates: Sequence[HardKey] = ()) -> list[dict[str, str]]:
    """Returns the cards as data for a page. Of two rates for one Key, the later is shown."""
    notes = {key.name: f"Won {key.wins / key.games:.0%} of {key.games} games as the Key" for key in rates}
    return [
        {
            "name": card.name,
            "label": "▶" if card.number is None else str(card.number),
            "title": plain(card.title) or card.name,
            "text": plain(card.text) if isinstance(card, Card) else " ".join(card.tags),
            "rate": notes.get(card.name, ""),
            "weakness": next((key.why for key in rates if key.name == card.name and key.why), ""),
        }
        for card in game.cards
    ]


@dataclass
class ShownStep:
    """One step of a finding's play, with the cards that it turns over and discards."""

    step: str  # in script notation
    text: Wording
    turned: list[str]
    gone: list[str]


@dataclass
class ShownFinding:
    """A finding as a page shows it."""

    rule: str
    severity: str
    message: Wording
    hint: Wording
    file: str
    line: int
    ending: Wording
    form: str
    source: object  # the line that it is about, and the marked part of it
    cause: Wording
    lost: str  # the card that a dead end loses
    play: list[ShownStep]
    repairs: list[Wording]
    card: str = ""  # in whose form the studio shows it
    place: list[str | int] = field(default_factory=list)  # of its field in that form


def shown_findings(findings: Sequence[Finding], game: AnyGame | None) -> list[ShownFinding]:
    """Returns the first findings as a page shows them."""
    rules = Rules(game) if isinstance(game, Adventure) else None
    return [
        ShownFinding(
            rule=finding.rule,
            severity=finding.severity,
            message=finding.message,
            hint=finding.hint,
            file=finding.file,
            line=finding.line,
            ending=finding.ending,
            form=finding.form,
            source=excerpt(finding),
            cause=_cause(finding),
            lost=finding.names[0] if finding.rule == "dead-end" else "",
            play=_play(rules, finding) if rules and finding.play is not None else [],
            repairs=[cast(str, repair["advice"]) for repair in finding.repairs],
        )
        for finding in findings[:MOST_FINDINGS]
    ]


def _cause(finding: Finding) -> str:
    """Returns what does a dead end's harm. Its label alone makes sense only under the marked words."""
    if finding.rule == "dead-end" and finding.story:
        return joined(" ", filter(None, [Sentence("players {step}", step=finding.story[-1]), finding.cause]))
    return finding.label


def _play(rules: Rules, finding: Finding) -> list[ShownStep]:
    """Returns what each step turns over and discards."""
    states = [State(), rules.start]
    steps = finding.play or ()
    for line in steps:
        rows = rules.named(line.split())
        # A lucky guess is not possible by the rules, and has just one row.
        states.append(rules.take(states[-1], next((row for row in rows if rules.possible(states[-1], row)), rows[0])))
    return [
        ShownStep(
            step,
            text,
            turned=[rules.cards[card].name for card in bits(after.turned ^ before.turned)],
            gone=[rules.cards[card].name for card in bits(after.discarded ^ before.discarded)],
        )
        for step, text, (before, after) in zip(
            ["", *steps], [Phrase("turn over the start card"), *finding.story], pairwise(states), strict=True
        )
    ]
