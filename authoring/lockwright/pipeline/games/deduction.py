"""Checking a clue deck."""

from typing import TYPE_CHECKING

from lockwright.deadline import Deadline, OutOfTime
from lockwright.deduction.lint import lint
from lockwright.deduction.lower import lower
from lockwright.deduction.simulation import remembered_simulation
from lockwright.findings import Findings, Phrase, is_well_formed
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.own_words import OwnWords, own_words
from lockwright.pipeline.translating import add_translations
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.plain import fold
from lockwright.source.locks.lock_file import LockFile
from lockwright.source.lowering import WHOLE_GAME, allowed_rules
from lockwright.source.media.assets import Assets
from lockwright.source.model.deduction import Deduction
from lockwright.source.reader import Source, read_model
from lockwright.source.yaml.nodes import Mapping

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def check(checked: Checked, source: Source, assets: Assets, options: Options, deadline: Deadline) -> None:
    """Compiles a clue deck and its translations into `checked`, and lets model players try it."""
    findings = assets.findings
    scenario = read_model(Deduction, source, findings)
    earlier = LockFile() if options.fresh else checked.earlier
    lowered = lower(scenario, assets, earlier, findings)
    checked.scenarios[scenario.language] = scenario
    checked.cards = len(lowered.deck.cards)
    checked.allowed = lowered.allowed | {WHOLE_GAME: allowed_rules(scenario.allow, WHOLE_GAME, findings)}
    if not is_well_formed(findings):
        return
    lowered.deck.words = own_words(checked.snapshot, source, scenario.language, findings).game
    checked.lock = lowered.lock
    checked.pack = Pack(checked.slug, [lowered.deck], assets.files)
    numbers = checked.pack.numbers()
    checked.lock.keep_what_has_gone(earlier, set(map(fold, numbers)), set(numbers.values()))

    def edition(tree: Mapping, words: OwnWords, findings: Findings) -> ClueDeck | None:
        translated = Deduction.read(tree, findings)
        checked.scenarios[translated.language] = translated
        deck = lower(translated, assets, lowered.lock, findings).deck
        deck.words = words.game
        return deck if is_well_formed(findings) and len(deck.cards) == checked.cards else None

    add_translations(checked, source, edition, assets)
    if options.numbered:
        options.numbered(checked)
    if options.prove and any(card.tags for card in lowered.deck.cards):
        try:
            deadline.progress("simulating games")
            lint(lowered, findings, deadline)
            checked.simulation = remembered_simulation(lowered.deck, deadline, options.games, options.seed)
        except OutOfTime:
            message = Phrase("the simulation did not finish in {seconds:g} seconds", seconds=deadline.seconds)
            findings.add(
                "unproved", scenario.where("cards"), message, Phrase("give it longer with `--time-limit SECONDS`")
            )


def graph(checked: Checked, view: str) -> "nx.MultiGraph[str]":
    """Returns the graph of a clue deck, which has only one view."""
    from lockwright.deduction.graph import graph_of

    deck = checked.pack and checked.pack.editions[0]
    assert isinstance(deck, ClueDeck)
    return graph_of(deck)


def walkthrough(checked: Checked) -> "list[Section]":
    """Returns the model players' results, since a clue game has no solution."""
    from lockwright.escape.overview.walkthrough import Section

    return [Section("A clue game has no fixed solution", checked.estimate())]
