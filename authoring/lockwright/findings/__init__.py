"""What Lockwright tells a designer about a source, and the forms in which it is told."""

from lockwright.findings.finding import (
    Document,
    Finding,
    Findings,
    Refused,
    Span,
    has_errors,
    is_well_formed,
    stops_the_game,
)
from lockwright.runtime.text.phrases import Phrase, count, joined, listing, nearest, quoted

__all__ = [
    "Document",
    "Finding",
    "Findings",
    "Phrase",
    "Refused",
    "Span",
    "count",
    "has_errors",
    "is_well_formed",
    "joined",
    "listing",
    "nearest",
    "quoted",
    "stops_the_game",
]
