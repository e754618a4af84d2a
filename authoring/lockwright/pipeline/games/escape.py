"""Checking an escape adventure."""

from typing import TYPE_CHECKING

from lockwright.escape.advice.shared_answers import answers_of_two_meanings
from lockwright.escape.analysis import Analysis
from lockwright.escape.lowering.lower import lower
from lockwright.escape.numbering.assign import numbered
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.placing.placement import PuzzlePlacement
from lockwright.findings import Findings, is_well_formed
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.own_words import OwnWords, own_words
from lockwright.pipeline.translating import add_translations
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.stored.pack import Pack
from lockwright.source.lock import LockFile
from lockwright.source.lowering import WHOLE_GAME, allowed_rules
from lockwright.source.media.assets import Assets
from lockwright.source.model.escape import Escape
from lockwright.source.reader import Source
from lockwright.source.yaml.nodes import Mapping, Scalar
from lockwright.watch import Watch

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def check(checked: Checked, source: Source, assets: Assets, options: Options, watch: Watch) -> None:
    findings = assets.findings
    scenario = Escape.read(source.tree, findings)
    earlier = LockFile() if options.fresh else checked.earlier
    words = own_words(source, scenario.language, findings)
    setting = PuzzlePlacement(Deals(earlier.puzzles), watch, words.game, words.puzzles)
    design = lower(scenario, assets, findings, setting.begin)
    design.adventure.words = words.game
    checked.scenarios[scenario.language] = scenario
    checked.cards = len(design.cards)
    checked.allowed = design.allowed | {WHOLE_GAME: allowed_rules(scenario.allow, WHOLE_GAME, findings)}
    if not is_well_formed(findings):
        return
    analysis = checked.analysis = Analysis.number(design, earlier, setting, watch)
    checked.lock = analysis.lock
    checked.pack = Pack(checked.slug, [analysis.adventure], assets.files)

    editions = [analysis.adventure]

    def edition(tree: Mapping, words: OwnWords, findings: Findings) -> Adventure | None:
        translated = Escape.read(tree, findings)
        checked.scenarios[translated.language] = translated
        own = PuzzlePlacement(setting.deals, watch, words.game, words.puzzles, setting)
        for posed in setting.posed:
            _keep_answer(posed, translated)
        adventure = lower(translated, assets, findings, own.begin, original=scenario).adventure
        if not is_well_formed(findings):
            return None
        adventure.words = words.game
        own.finish(analysis.lock.numbers, analysis.prover)
        for other in editions:
            answers_of_two_meanings(adventure, translated, other, findings)
        editions.append(adventure)
        return numbered(adventure, analysis.lock)

    add_translations(checked, source, edition, assets)
    if options.numbered:
        options.numbered(checked)
    if options.prove:
        analysis.prove(findings, options.guesses)


def _keep_answer(posed: PlacedPuzzle, edition: Escape) -> None:
    """Gives a translated quiz its original's answer.

    A quiz that is dealt again in another language must come to the answer that it was assigned.
    """
    solution = (edition.cards | edition.buttons)[Scalar(posed.on, edition.origin.span)].solutions[posed.number - 1]
    if solution.puzzle and solution.puzzle.questions and posed.solution.answer and not solution.answer:
        solution.answer = posed.solution.answer


def graph(checked: Checked, view: str) -> "nx.MultiGraph[str]":
    from lockwright.escape.overview.graph import graph_of
    from lockwright.escape.overview.puzzles import chart_of

    assert checked.analysis and checked.analysis.proof
    return (chart_of if view == "puzzles" else graph_of)(checked.analysis.adventure, checked.analysis.proof)


def walkthrough(checked: Checked) -> "list[Section]":
    from lockwright.escape.overview import walkthrough

    analysis = checked.analysis
    if analysis is None or analysis.solution is None:
        return [walkthrough.Section("No way out", ["No winning play is known. `lockwright check` says why."])]
    return walkthrough.walkthrough(analysis.adventure, analysis.solution, analysis.pacing)
