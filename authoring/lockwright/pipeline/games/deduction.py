"""Checking a clue deck."""

from typing import TYPE_CHECKING

from lockwright.deduction.lint import lint
from lockwright.deduction.lower import lower
from lockwright.deduction.simulation import remembered_simulation
from lockwright.findings import Findings, Phrase, is_well_formed
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.own_words import OwnWords, own_words
from lockwright.pipeline.translating import add_translations
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.stored.pack import Pack
from lockwright.source.lock import LockFile
from lockwright.source.lowering import WHOLE_GAME, allowed_rules
from lockwright.source.media.assets import Assets
from lockwright.source.model.deduction import Deduction
from lockwright.source.reader import Source, read_model
from lockwright.source.yaml.nodes import Mapping
from lockwright.watch import OutOfTime, Watch

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def check(checked: Checked, source: Source, assets: Assets, options: Options, watch: Watch) -> None:
    """Compiles a clue deck and its translations into `checked`, and lets model players try it."""
    findings = assets.findings
    scenario = read_model(Deduction, source, findings)
    lowered = lower(scenario, assets, LockFile() if options.fresh else checked.earlier, findings)
    checked.scenarios[scenario.language] = scenario
    checked.cards = len(lowered.deck.cards)
    checked.allowed = lowered.allowed | {WHOLE_GAME: allowed_rules(scenario.allow, WHOLE_GAME, findings)}
    if not is_well_formed(findings):
        return
    lowered.deck.words = own_words(checked.snapshot, source, scenario.language, findings).game
    checked.lock = lowered.lock
    checked.pack = Pack(checked.slug, [lowered.deck], assets.files)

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
            watch.progress("simulating games")
            lint(lowered, findings, watch)
            checked.simulation = remembered_simulation(lowered.deck, watch, options.games, options.seed)
        except OutOfTime:
            message = Phrase("the simulation did not finish in {seconds:g} seconds", seconds=watch.seconds)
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
