"""A game's editions in other languages. A translation changes no step, so one proof serves them all."""

from collections.abc import Callable

from lockwright.findings import Findings, Refused
from lockwright.pipeline.checked import Checked
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure
from lockwright.source.reader import Source
from lockwright.source.search import translations
from lockwright.source.translation import Original, open_entries, originals, translated
from lockwright.source.yaml.nodes import Mapping


def originals_of(checked: Checked) -> dict[str, Original]:
    """What can be translated. A picture's title may come from its file's name."""
    game = checked.pack.editions[0] if checked.pack else None
    pictures = game.cards if isinstance(game, ClueDeck) else []
    titles = {f"cards.{card.name}.title": Original(card.title, True) for card in pictures}
    return titles | dict(originals(next(iter(checked.scenarios.values()))))


def untranslated(checked: Checked, language: str) -> list[str]:
    """The texts that this edition would print in the original, or in an outdated translation."""
    file = translations(checked.file).get(language)
    return open_entries(originals_of(checked), file) if file and language != next(iter(checked.scenarios)) else []


def add_translations(
    checked: Checked, source: Source, edition: Callable[[Mapping], Adventure | ClueDeck | None], findings: Findings
) -> None:
    files = translations(source.file) if source.translated else {}
    for language, file in files.items():
        if language in checked.scenarios:
            continue
        try:
            game = edition(translated(source, originals_of(checked), file, language, findings))
        except Refused as refused:
            findings += refused.findings
            game = None
        if game and checked.pack:
            checked.pack.editions.append(game)
        else:
            checked.whole = False
