"""The model of each game's source."""

from lockwright.source.model.common import Scenario
from lockwright.source.model.deduction import Deduction
from lockwright.source.model.escape import Escape

MODELS: dict[str, type[Scenario]] = {"escape": Escape, "deduction": Deduction}


def model_of(game: str) -> type[Scenario]:
    """Returns a game's model. A misspelt `game` counts as the default until a check reports it."""
    return MODELS.get(game, Escape)
