"""What the editors of a designer's own puzzles and machines ask, beside the verdict."""

from dataclasses import replace

from lockwright.deadline import Deadline
from lockwright.findings import Document, Findings, Span, has_errors
from lockwright.publishing.pages import data_url
from lockwright.runtime.escape.adventure import Adventure, Puzzle
from lockwright.runtime.shape import KeyedData, to_data
from lockwright.runtime.text.emphasis import plain
from lockwright.serving.requests import JsonReply
from lockwright.source.disk.records import JsonRecord
from lockwright.source.model.puzzle import RulesDefinition
from lockwright.source.yaml.nodes import nodes_of
from lockwright.studio.review import Review

INSIGHT_SECONDS = 4


class RulesAsked(JsonRecord):
    """A puzzle of rules as its form now has it."""

    puzzle: KeyedData
    wanted: str = ""  # the answer that the designer has typed


class RulesInsight(JsonReply):
    """What `insight_into` has found, or nothing for a puzzle with a fault, of which the check will tell."""

    insight: object = None


class MachineOnBench(JsonReply):
    """A machine that moves, as the app has it, or nothing if it has not been compiled."""

    widget: object = None
    pictures: dict[str, str] = {}  # noqa: RUF012 - pydantic copies it


def rules_insight(asked: RulesAsked) -> RulesInsight:
    """Looks into a puzzle of rules, for a few seconds at most."""
    from lockwright.puzzles.kind import BadData
    from lockwright.puzzles.kinds.rules import Rules
    from lockwright.studio.insight import insight_into

    findings = Findings()
    definition = RulesDefinition.read(nodes_of(asked.puzzle, Span(Document(""))), findings)
    if has_errors(findings):
        return RulesInsight()
    try:
        puzzle = Rules.given(definition, Deadline(INSIGHT_SECONDS), False)
        return RulesInsight(insight=to_data(insight_into(puzzle, asked.wanted)))
    except BadData:
        return RulesInsight()


def machine_on_bench(review: Review, name: str) -> MachineOnBench:
    """Returns the machine of a card or a button, once the game has been compiled."""
    review.is_numbered.wait()
    pack = review.numbered.pack if review.numbered else None
    game = pack.editions[0] if pack else None
    locks: list[Puzzle] = game.puzzles if isinstance(game, Adventure) else []
    widget = next((lock.widget for lock in locks if lock.name == name), None)
    if not (pack and widget and widget.table):
        return MachineOnBench()
    assets = {widget.art, *(look.picture for gauge in widget.gauges for look in gauge.looks)} - {""}
    pictures = {asset: data_url(asset, pack.assets[asset]) for asset in assets}
    return MachineOnBench(widget=to_data(replace(widget, texts=list(map(plain, widget.texts)))), pictures=pictures)
