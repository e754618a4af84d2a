"""Checking an escape adventure."""

from typing import TYPE_CHECKING

from lockwright.deadline import Deadline
from lockwright.escape.advice.shared_answers import report_answers_of_two_meanings
from lockwright.escape.analysis import Analysis
from lockwright.escape.lowering.lower import lower
from lockwright.escape.numbering.assign import assign, numbered
from lockwright.escape.outline import without_words
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.placement import PuzzlePlacement
from lockwright.escape.proof.prover import Prover
from lockwright.findings import Findings, is_well_formed
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.own_words import OwnWords, own_words
from lockwright.pipeline.translating import add_translations
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.pack import Pack
from lockwright.runtime.text.plain import fold
from lockwright.source.locks.lock_file import LockFile
from lockwright.source.lowering import WHOLE_GAME, allowed_rules
from lockwright.source.media.assets import Assets
from lockwright.source.model.escape import Escape
from lockwright.source.reader import Source, read_model
from lockwright.source.yaml.nodes import Mapping

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def check(checked: Checked, source: Source, assets: Assets, options: Options, deadline: Deadline) -> None:
    """Compiles, numbers and proves an adventure and its translations, into `checked`."""
    findings = assets.findings
    scenario = read_model(Escape, source, findings)
    earlier = LockFile() if options.fresh else checked.earlier
    words = own_words(checked.snapshot, source, scenario.language, findings)
    placement = PuzzlePlacement(Deals(earlier.with_returning().puzzles), deadline, words.game, words.puzzles)
    design = lower(scenario, assets, findings, placement.begin)
    design.adventure.words = words.game
    checked.scenarios[scenario.language] = scenario
    checked.cards = len(design.cards)
    checked.allowed = design.allowed | {WHOLE_GAME: allowed_rules(scenario.allow, WHOLE_GAME, findings)}
    if not is_well_formed(findings):
        return
    prover = Prover(without_words(design.adventure), deadline)
    checked.lock = assign(design, prover, earlier)
    placement.finish(checked.lock.numbers, prover)
    checked.lock.puzzles = placement.deals.recorded
    adventure = numbered(design.adventure, checked.lock)
    analysis = checked.analysis = Analysis(design, adventure, checked.lock, placement.placed, placement.words_used)
    checked.pack = Pack(checked.slug, [analysis.adventure], assets.files)

    editions = [analysis.adventure]
    names = {fold(puzzle.name) for puzzle in adventure.puzzles} | {fold(each.name) for each in adventure.modifiers}
    checked.lock.keep_what_has_gone(earlier, names, set(checked.pack.numbers().values()))

    def edition(tree: Mapping, words: OwnWords, findings: Findings) -> Adventure | None:
        translated = Escape.read(tree, findings)
        checked.scenarios[translated.language] = translated
        own = PuzzlePlacement(placement.deals, deadline, words.game, words.puzzles, placement)
        adventure = lower(translated, assets, findings, own.begin, original=scenario).adventure
        if not is_well_formed(findings):
            return None
        adventure.words = words.game
        own.finish(analysis.lock.numbers, prover)
        for other in editions:
            report_answers_of_two_meanings(adventure, translated, other, findings)
        editions.append(adventure)
        return numbered(adventure, analysis.lock)

    add_translations(checked, source, edition, assets)
    if options.numbered:
        options.numbered(checked)
    if options.prove:
        analysis.prove(findings, deadline, options.guesses, options.wants_pacing)


def graph(checked: Checked, view: str) -> "nx.MultiGraph[str]":
    """Returns the graph of a proved adventure: of its "puzzles", or else of its cards."""
    from lockwright.escape.overview.graph import graph_of
    from lockwright.escape.overview.puzzles import chart_of

    assert checked.analysis and checked.analysis.proof
    return (chart_of if view == "puzzles" else graph_of)(checked.analysis.adventure, checked.analysis.proof)


def walkthrough(checked: Checked) -> "list[Section]":
    """Returns a winning play and the pacing in words, or else that no such play is known."""
    from lockwright.escape.overview import walkthrough

    analysis = checked.analysis
    if analysis is None or analysis.solution is None:
        return [walkthrough.Section("No way out", ["No winning play is known. `lockwright check` says why."])]
    sections = walkthrough.walkthrough(analysis.adventure, analysis.solution, analysis.pacing)
    return sections + walkthrough.rules_beside_texts(analysis.placed)
