"""The model of each game's source."""

from lockwright.source.model.common import Scenario
from lockwright.source.model.deduction import Deduction
from lockwright.source.model.escape import Escape
from lockwright.source.model.shapes import Shape

MODELS: dict[str, type[Scenario]] = {"escape": Escape, "deduction": Deduction}


def shape_of(game: str) -> Shape:
    """A misspelt `game` is reported when it is checked. Until then it counts as the default."""
    return MODELS.get(game, Escape).shape
