"""Findings and cards as data for the parts that the report and the studio share (templates/report/)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from lockwright.deduction.simulation import HardKey
from lockwright.findings import Finding, Phrase
from lockwright.findings.text import excerpt
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure, Card
from lockwright.runtime.escape.facts import State, bits
from lockwright.runtime.escape.rules import Rules
from lockwright.runtime.text.emphasis import plain

MOST_FINDINGS = 200


def cards_of(game: Adventure | ClueDeck, rates: Sequence[HardKey] = ()) -> list[dict[str, str]]:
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


def findings_of(findings: Sequence[Finding], game: Adventure | ClueDeck | None) -> list[dict[str, Any]]:
    rules = Rules(game) if isinstance(game, Adventure) else None
    fields = ("rule", "severity", "message", "hint", "file", "line", "ending", "form")
    return [
        {name: getattr(finding, name) for name in fields}
        | {
            "source": excerpt(finding),
            "cause": _cause(finding),
            "lost": finding.names[0] if finding.rule == "dead-end" else "",
            "play": _play(rules, finding) if rules and finding.play is not None else [],
            "repairs": [repair["advice"] for repair in finding.repairs],
        }
        for finding in findings[:MOST_FINDINGS]
    ]


def _cause(finding: Finding) -> str:
    """Returns the step that does a dead end's harm. Its label alone makes sense only under the marked words."""
    if finding.rule == "dead-end" and finding.story:
        return Phrase(
            "players {step}. Line {line} says what that does, and {label}.",
            step=finding.story[-1],
            line=finding.line,
            label=finding.label,
        )
    return finding.label


def _play(rules: Rules, finding: Finding) -> list[dict[str, Any]]:
    """Returns what each step turns over and discards."""
    states, steps = [State(), rules.start], finding.play or ()
    for line in steps:
        rows = rules.named(line.split())
        # A lucky guess is not possible by the rules, and has just one row.
        states.append(rules.take(states[-1], next((row for row in rows if rules.possible(states[-1], row)), rows[0])))
    return [
        {
            "step": step,
            "text": text,
            "turned": [rules.cards[card].name for card in bits(after.turned ^ before.turned)],
            "gone": [rules.cards[card].name for card in bits(after.discarded ^ before.discarded)],
        }
        for step, text, (before, after) in zip(
            ["", *steps], [Phrase("turn over the start card"), *finding.story], pairwise(states), strict=True
        )
    ]
