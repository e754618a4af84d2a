"""A game's editions in other languages. A translation changes no step, so one proof serves them all."""

from collections.abc import Callable, Iterable, Iterator

from lockwright.findings import Finding, Findings, Phrase, Refused
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.own_words import OwnWords, own_words, wanted_words
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.plain import fold
from lockwright.runtime.words import has_words_for
from lockwright.source.media.assets import Assets
from lockwright.source.model.escape import Escape
from lockwright.source.model.widgets import States
from lockwright.source.reader import Source
from lockwright.source.search import translations
from lockwright.source.translation import Original, glossary, open_entries, originals, translated
from lockwright.source.yaml.nodes import Mapping, Scalar

# From a translated tree, and Lockwright's words in its language. None if it is not well formed.
MakeEdition = Callable[[Mapping, OwnWords, Findings], AnyGame | None]


def originals_of(checked: Checked, language: str) -> dict[str, Original]:
    """Returns all that the file for this language can translate.

    For the game's own, that is only Lockwright's words.
    """
    game = checked.pack.editions[0] if checked.pack else None
    wanted: dict[str, Original] = {}
    if language != checked.language:
        pictures = game.cards if isinstance(game, ClueDeck) else []
        wanted |= {f"cards.{card.name}.title": Original(card.title, True) for card in pictures}
        wanted |= originals(checked.scenarios[checked.language])
        wanted |= _printed_names(checked)
    if game and not has_words_for(language):
        wanted |= wanted_words(game, checked.analysis.words_used if checked.analysis else ())
    return wanted


def _printed_names(checked: Checked) -> Iterator[tuple[str, Original]]:
    """Yields names that are printed as they are, since they have no label: of teams, and of the things in puzzles."""
    scenario = checked.scenarios[checked.language]
    if not (checked.analysis and isinstance(scenario, Escape)):
        return
    if scenario.teams:
        yield from _glossary("teams.titles", scenario.teams.titles, list(scenario.teams.starts))
    for name, counter in scenario.counters.items():
        if not counter.title:
            yield f"counters.{name}.title", Original(str(name), True)
    for placed in checked.analysis.placed:
        sort = "cards" if placed.on in scenario.cards else "buttons"
        widget = scenario.value(sort)[placed.on].widget
        if placed.solution.puzzle:
            path = f"{sort}.{placed.on}.solutions.{placed.number}.puzzle.labels"
            yield from _glossary(path, placed.solution.puzzle.own_labels, placed.printed_names)
        elif isinstance(widget, States):
            yield from _glossary(f"{sort}.{placed.on}.widget.titles", widget.titles, placed.printed_names)


def _glossary(path: str, labels: dict[Scalar, Scalar], names: Iterable[str]) -> Iterator[tuple[str, Original]]:
    """Yields the entry for translating these names. A single letter or a number is the same in every language."""
    labelled = set(map(fold, labels))
    distinct = {fold(name): name for name in names}.values()
    words = [name for name in distinct if fold(name) not in labelled and sum(map(str.isalpha, name)) > 1]
    if words:
        yield path, Original(glossary({**labels, **{word: word for word in words}}), True)


def untranslated(checked: Checked, language: str) -> list[str]:
    """Returns the texts that this translation would print in the original, or in an outdated form."""
    file = translations(checked.snapshot, checked.file).get(language)
    return (
        open_entries(checked.snapshot, originals_of(checked, language), file)
        if file and language != checked.language
        else []
    )


def add_translations(checked: Checked, source: Source, edition: MakeEdition, assets: Assets) -> None:
    """Adds an edition for each translation.

    Each finding about a translation is marked with its language, so that it stops only that translation.
    """
    files = translations(checked.snapshot, source.file) if source.has_translations else {}
    findings = assets.findings
    _check_own_language(checked, source, findings)
    known = {_identity(finding) for finding in findings}
    for language, file in files.items():
        if language in checked.scenarios:
            continue
        own = assets.findings = Findings()
        try:
            tree = translated(checked.snapshot, source, originals_of(checked, language), file, language, own)
            game = edition(tree, own_words(checked.snapshot, source, language, own), own)
        except Refused as refused:
            own += refused.findings
            game = None
        assets.findings = findings
        findings += [each.of_translation(language) for each in own if _identity(each) not in known]
        if game and checked.pack:
            checked.pack.editions.append(game)


def _identity(finding: Finding) -> object:
    return finding.rule, finding.file, finding.line, finding.column, finding.message


def _check_own_language(checked: Checked, source: Source, findings: Findings) -> None:
    """Says so if Lockwright's words will be printed in English, in a game that is written in another language."""
    language = checked.language
    if has_words_for(language) or not source.has_translations:
        return
    if file := translations(checked.snapshot, source.file).get(language):
        translated(checked.snapshot, source, originals_of(checked, language), file, language, findings)
        return
    message = Phrase(
        "Lockwright has no words in `{language}`, so its instructions and rules are printed in English",
        language=language,
    )
    hint = Phrase("run `lockwright translate --language {language}`, and fill in each `to:`", language=language)
    findings.add("missing-translation", checked.scenarios[language].where("language"), message, hint)
